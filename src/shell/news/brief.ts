// Short orders: what is new, what is asked, and ready lines to send back, in one chat message.
import { askedOf } from "../../engine/commanders";
import { firstAnswer } from "../../engine/forms";
import type { Kinds } from "../../engine/game";
import { optionsOf, partOf, requiredIn, type Party, type Prompt } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { View } from "../../engine/view";
import { distinctBy } from "../../lib/collections";
import { clipped, counted, cutAt, replaced } from "../../lib/text";
import { inWords } from "../bots/advice";
import { proposalPrompt } from "../gm/corrections";
import { debtsOf, dueLine } from "../gm/deadlines";
import { ownPrompts, referenceOf, usualHint, type Messages } from "../messages/orders";
import { applyReply } from "../messages/reply";
import { stepWordOf } from "../messages/reply-reading";
import { placeInLog } from "../messages/reply-repeats";
import { fitting, MESSAGE_LIMIT, paged, unpinged } from "./pages";

/** Each is tried out before it is offered, which takes time. */
const READY_LINES = 8;
/** For one who has not replied yet. */
const NEWS_LINES = 6;
/** The most characters that each part may take. What they leave goes to the other replies' shapes. */
const ROOM = { head: 550, asked: 350, ready: 550, news: 400 };

export interface Brief {
  readonly text: string;
  /** The replies that the text offers. Each is accepted as it stands. */
  readonly ready: readonly string[];
  /** Each is a message of its own. */
  readonly lists: readonly string[];
}

interface Ready {
  readonly reply: string;
  readonly line: string;
}

/** Each open option, or a form's first answer. */
function usualReplies(prompt: Prompt): string[] {
  const { question, battle } = prompt;
  const verb = `${stepWordOf(prompt)}${battle === undefined ? "" : ` battle ${battle}`}`;
  const answer = firstAnswer(question);
  if (question.kind === "form" && answer)
    return [
      [verb, ...requiredIn(question).map(({ id, question: part }) => inWords(part, partOf(answer, id)))].join(" "),
    ];
  const open = optionsOf(question).filter(({ closed }) => closed === undefined);
  return open.map(({ label }) =>
    label.includes(" ") && battle === undefined && open.length <= 3 ? label : `${verb} ${label}`,
  );
}

function readyReplies<K extends Kinds>(
  session: Session<K>,
  messages: Messages<K>,
  party: Party,
  asked: readonly Prompt[],
  now: number,
): Ready[] {
  const view = session.view(party);
  const reference = referenceOf(session, view);
  const share = Math.ceil(READY_LINES / Math.max(1, asked.length));
  const offers = asked.flatMap((prompt) => (messages.ready?.(view, prompt) ?? usualReplies(prompt)).slice(0, share));
  return distinctBy(offers, (offer) => offer)
    .slice(0, READY_LINES)
    .flatMap((offer) => {
      const reply = unpinged(replaced(`ref ${reference}; ${offer}`, "`", "'"));
      const tried = (text: string): Ready[] => {
        const trial = applyReply(session, messages, party, text, now, "wary");
        if (!trial.ok || trial.value.unapplied.length > 0) return [];
        const notes = text === reply ? [] : trial.value.remarks.map((remark) => unpinged(remark.text));
        return [{ reply: text, line: [`- \`${text}\``, ...notes].join(" ") }];
      };
      const plain = tried(reply);
      // Of the choices that carry a warning, only the first is offered.
      return plain.length === 0 && offer === offers[0] ? tried(`${reply} anyway`) : plain;
    });
}

/** Newest first, back to the receipt of the party's last reply. */
function newsFor<K extends Kinds>(session: Session<K>, view: View<K>, party: Party): string[] {
  const seen = session.lastReplies.find((reply) => reply.party === party)?.seen;
  const known =
    seen === undefined ? NEWS_LINES : view.log.findIndex((_entry, at) => placeInLog(session, view, at) === seen);
  return view.log.slice(0, known < 0 ? view.log.length : known).map((entry) => `- ${session.rules.describe(entry)}`);
}

/** Like the full orders, it is made from that party's view alone. */
export function briefFor<K extends Kinds>(
  session: Session<K>,
  messages: Messages<K>,
  party: Party,
  now: number,
): Brief {
  const view = session.view(party);
  const safe = (lines: readonly string[], most: number): string[] => lines.map((line) => clipped(unpinged(line), most));
  const situation = messages.brief ? [] : messages.situation(view).filter((line) => line !== "");
  const own = messages.brief?.(view) ?? { lines: situation.slice(0, 1), lists: [situation.slice(1)] };
  const motion = proposalPrompt(session, party, now);
  const prompts = [...ownPrompts(session, view), ...(motion ? [motion] : [])];
  const asked = prompts.filter((prompt) => prompt.awaited !== undefined || prompt === motion);
  const debts = debtsOf(session);
  const due = debts
    .filter((debt) => asked.some((prompt) => askedOf(prompt) === askedOf(debt)))
    .map((debt) => dueLine(debt, now));
  const waiting = debts.map((debt) => `${session.nameOf(askedOf(debt))} is ${debt.text}.`).join(" ");
  const questions =
    asked.length === 0
      ? [view.ending?.reason ?? `Nothing is asked of you now. ${waiting}`]
      : distinctBy(
          [...asked.map(({ title }) => `**Asked of you:** ${title}`), ...due.filter((line) => line !== "")],
          (line) => line,
        );

  const head = fitting(safe(own.lines, 250), ROOM.head);
  const offers = readyReplies(session, messages, party, asked, now);
  const ready = fitting(
    offers.map(({ line }) => line),
    ROOM.ready,
  );
  const cutOff = own.lines.slice(head.length);
  const lists = [cutOff, ...own.lists].flatMap((list) => paged(list.flatMap((line) => cutAt(unpinged(line), "\n"))));
  const allNews = safe(newsFor(session, view, party), 300);
  const news = fitting(allNews, ROOM.news).reverse();
  const earlier =
    allNews.length > news.length ? `, after ${counted(allNews.length - news.length, "earlier event")}` : "";
  const start = [
    ...head,
    ...(news.length > 0 ? [`**New${earlier}:**`, ...news] : []),
    ...fitting(safe(questions, 300), ROOM.asked),
    ...(ready.length > 0 ? ["**Ready to send:**", ...ready] : []),
  ];
  const end = lists.length > 0 ? [`Lists: ${counted(lists.length, "more message")}.`] : [];
  const hints = asked.length === 0 ? [] : prompts.flatMap((prompt) => messages.hint(view, prompt) ?? usualHint(prompt));
  const room = MESSAGE_LIMIT - [...start, ...end].join("\n").length;
  const shapes = fitting(
    [
      "**Or in your own words:**",
      ...safe(
        hints.map((hint) => `- ${hint}`),
        220,
      ),
    ],
    room,
  );
  return {
    text: [...start, ...(shapes.length > 1 ? shapes : []), ...end].join("\n"),
    ready: offers.slice(0, ready.length).map(({ reply }) => reply),
    lists,
  };
}
