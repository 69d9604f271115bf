// Carries out what a click, a drop or a menu asks for. A refusal goes to that player alone.
import type { Kinds } from "../engine/game";
import { type Answer, GM, type Party } from "../engine/prompt";
import { Session, type Verdict } from "../engine/session";
import { today } from "../lib/dates";
import { submit } from "../shell/gm/corrections";
import { debtsText } from "../shell/gm/deadlines";
import { REPLY_LIMIT } from "../shell/messages/reply";
import type { Action } from "../shell/ui/action";
import { REFUSAL_KEY } from "../shell/ui/game-master-sheet";
import { promptOf } from "../shell/ui/widgets";
import { look } from "./board/camera";
import { shift } from "./board/models";
import { adviceAction, changeBot } from "./bot-actions";
import type { Campaign } from "./campaign";
import { handOut } from "./case/hand-out";
import { warn } from "./chat";
import { manageWebhook } from "./discord/news-desk";
import { pageOfLog, showDocument, showRecap } from "./documents";
import { askForReply, showOrders } from "./messages";
import { beforeChange, passTime, publish } from "./publish";
import { turnDown } from "./refusals";
import { sit } from "./seating";
import { nameOf, playerWith } from "./seats";
import { stirDice } from "./seeds";
import { selfCheck } from "./self-check/self-check";
import { packArchive } from "./storage/archive";
import { type Box, keepRefused, showBox } from "./text-box";
import { think } from "./thinking";

/** Text longer than this is a paste, and gets the large box. */
const ONE_LINE = 1000;
const SCREENSHOT_SECONDS = 10;

export interface Request<K extends Kinds> {
  readonly campaign: Campaign<K>;
  readonly player: Player;
  /** The copy of the panels that the player acts through. */
  readonly copy: string;
}

/** A dialog stays open for as long as its player likes, so its callback checks again who that is. */
function later<K extends Kinds>(
  { campaign, player, copy }: Request<K>,
  run: (request: Request<K>, text: string) => void,
): (text: string) => void {
  const [steam, color] = [player.steam_id, player.color];
  return (text) =>
    campaign.guarded(() => {
      const now = playerWith(steam, color);
      if (now && campaign.mayUse(now, copy)) run({ campaign, player: now, copy }, text);
      else if (now) warn(now, "You have changed seats since that box opened, so nothing was done.");
    });
}

type Answering = Omit<Action & { kind: "answer" }, "kind">;

/** Gives an answer and its sequel as one. Unless they are `confirmed`, a warning of either holds back both. */
function submitBoth<K extends Kinds>(
  session: Session<K>,
  party: Party,
  { prompt, answer, sequel }: Answering,
): Verdict<K> {
  if (!sequel) return submit(session, party, prompt, answer, today());
  const putBack = session.hold();
  const warnings: string[] = [];
  const give = (id: string, given: Answer): Verdict<K> => {
    const verdict = submit(session, party, id, given, today());
    if (verdict.ok || !verdict.confirm) return verdict;
    warnings.push(verdict.reason);
    return submit(session, party, id, { ...given, confirmed: true }, today());
  };
  const first = give(prompt, answer);
  const second = first.ok ? give(sequel.prompt, sequel.answer) : first;
  const taken = first.ok && (second.ok || sequel.optional === true);
  if (taken && (warnings.length === 0 || answer.confirmed))
    return second.ok ? { ...second, news: [...first.news, ...second.news] } : first;
  putBack();
  return taken ? { ok: false, confirm: true, reason: warnings.join(" ") } : second;
}

function answer<K extends Kinds>(request: Request<K>, party: Party, given: Answering): boolean {
  const { campaign, player, copy } = request;
  const { session, drafts } = campaign;
  const { prompt } = given;
  // Midnight may have passed while the table was open.
  passTime(campaign);
  const was = beforeChange(campaign);
  stirDice(session);
  const verdict = submitBoth(session, party, given);
  if (verdict.ok) {
    drafts.keepSent(copy, prompt);
    // A correction's form stays filled in while it is only proposed, in case the other side declines.
    const made = prompt === "motion" && given.answer.pick === "agree" ? was.office.motion?.prompt : prompt;
    if (session.state.office.motion?.prompt !== prompt) drafts.prune((other) => other !== made);
    if (drafts.of(copy)[REFUSAL_KEY] !== undefined) drafts.set(copy, { [REFUSAL_KEY]: "" });
    const isTyped = (given.answer.text ?? given.answer.fields?.text) !== undefined;
    publish(campaign, player, verdict.news, was, isTyped ? { isLong: true } : {});
  } else if (verdict.confirm) askFirst(request, party, given, `${verdict.reason} Go ahead?`);
  else turnDown(campaign, player, verdict.reason);
  return verdict.ok;
}

/** A sequel is tried out first, so that one question holds the offer and any warning, and a refusal needs none. */
function offer<K extends Kinds>(request: Request<K>, party: Party, given: Answering, question: string): void {
  if (!given.sequel) return askFirst(request, party, given, question);
  const { session } = request.campaign;
  const putBack = session.hold();
  const verdict = submitBoth(session, party, given);
  putBack();
  if (!verdict.ok && !verdict.confirm) warn(request.player, verdict.reason);
  else askFirst(request, party, given, verdict.ok ? question : `${question} ${verdict.reason}`);
}

function askFirst<K extends Kinds>(request: Request<K>, party: Party, given: Answering, question: string): void {
  const { session } = request.campaign;
  // What the other side stages or renames meanwhile does not change the question.
  const progress = (): string => session.rules.gameMaster.progress(session.state);
  const asked = progress();
  const confirmed = later(request, (again) => {
    if (progress() === asked) answer(again, party, { ...given, answer: { ...given.answer, confirmed: true } });
    else warn(again.player, "The game has moved on since you were asked, so nothing was done.");
  });
  request.player.showConfirmDialog(question, () => confirmed(""));
}

function askForText<K extends Kinds>(
  request: Request<K>,
  box: Box,
  take: (request: Request<K>, text: string) => boolean,
): void {
  showBox(
    request.player,
    box,
    later(request, (again, text) => {
      if (!take(again, text)) keepRefused(again.player, box, text);
    }),
  );
}

function jot<K extends Kinds>(request: Request<K>, { key, title, long }: Action & { kind: "jot" }): void {
  askForText(
    request,
    { id: key, title, long, initial: request.campaign.drafts.of(request.copy)[key] },
    (again, text) => {
      if (text.length > REPLY_LIMIT) warn(again.player, `That is too long: the limit is ${REPLY_LIMIT} characters.`);
      else perform(again, { kind: "draft", values: { [key]: text } });
      return true;
    },
  );
}

function write<K extends Kinds>(request: Request<K>, party: Party, action: Action & { kind: "write" }): void {
  const { campaign, player } = request;
  const prompt = promptOf(campaign.view(party).prompts, action.prompt);
  if (!prompt || prompt.closed !== undefined) {
    warn(player, prompt?.closed ?? "That is not being asked of you now.");
    return;
  }
  const { question } = prompt;
  const title = action.title ?? prompt.title;
  const long = question.kind === "text" && question.limit > ONE_LINE;
  const readAhead = (text: string): void => campaign.guarded(() => campaign.mode.readAhead?.(text));
  askForText(request, { id: action.prompt, title, long, initial: action.initial, readAhead }, (again, text) =>
    answer(again, party, {
      prompt: prompt.id,
      answer: action.fields ? { fields: { ...action.fields, text: { text } } } : { text },
    }),
  );
}

function undo<K extends Kinds>(request: Request<K>, party: Party): void {
  const { campaign, player } = request;
  const was = beforeChange(campaign);
  const verdict = campaign.session.undo(party);
  if (!verdict.ok) {
    warn(player, verdict.reason);
    return;
  }
  campaign.drafts.restoreSent(request.copy);
  const prefix = party === GM ? `Undone by ${nameOf(player)}: ` : "Undone: ";
  publish(campaign, player, verdict.news, was, { prefix, isLong: true });
}

/** Works something out over as many frames as it takes, and then checks again who has asked for it. */
function workOut<K extends Kinds, T>(
  request: Request<K>,
  work: () => T,
  then: (request: Request<K>, result: T) => void,
): void {
  let outcome: { readonly result: T } | undefined;
  const finish = later(request, (again) =>
    outcome ? then(again, outcome.result) : warn(again.player, "The game has just moved on. Please click again."),
  );
  think(request.campaign, work, (thought) => {
    outcome = thought;
    finish("");
  });
}

/** The whole log, newest page first. */
function showLog<K extends Kinds>(request: Request<K>, party: Party, last?: number): void {
  workOut(
    request,
    () => pageOfLog(request.campaign.session, party, last),
    (again, page) => {
      if (!page.ok) return warn(again.player, page.reason);
      const { before } = page.value;
      const turn = later(again, (reader) => showLog(reader, party, before));
      showDocument(again.player, page.value, before < 0 ? undefined : () => turn(""));
    },
  );
}

function screenshot<K extends Kinds>({ campaign, player, copy }: Request<K>): void {
  campaign.screens.setHidden(copy, true);
  campaign.scene.frameMap(player);
  // A broadcast would be in the picture.
  player.print("The panels are back in ten seconds. Leave the chat out of your picture, since it may show secrets.");
  Wait.time(() => campaign.guarded(() => campaign.screens.setHidden(copy, false)), SCREENSHOT_SECONDS);
}

export function perform<K extends Kinds>(request: Request<K>, action: Action): void {
  const { campaign, player, copy } = request;
  const party = campaign.partyFor(player, copy);
  switch (action.kind) {
    case "answer":
      if (action.offer === undefined) answer(request, party, action);
      else offer(request, party, action, action.offer);
      return;
    case "write":
      return write(request, party, action);
    case "draft":
      campaign.drafts.set(copy, action.values);
      campaign.changed(false);
      return campaign.drawPanels(copy);
    case "jot":
      return jot(request, action);
    case "orders":
    case "brief":
      return showOrders(campaign, player, party, action.party, action.kind === "brief");
    case "reply":
      return askForReply(campaign, player, party, action.party, (run) =>
        later(request, (again, text) => run(again.player, text)),
      );
    case "webhook":
      return manageWebhook(campaign, player);
    case "bot":
      return changeBot(campaign, player, party, action);
    case "advice":
      return workOut(request, () => adviceAction(campaign, party, action.side), perform);
    case "debts":
      return showDocument(player, { title: "Anyone may read this", text: debtsText(campaign.session, today()) });
    case "undo":
      return undo(request, party);
    case "document":
      return showDocument(player, campaign.mode.presenter.document(campaign.view(party), action));
    case "history":
      return showLog(request, party);
    case "dispatch":
      return workOut(
        request,
        () => campaign.mode.presenter.parcel(campaign.view(party), action.id),
        (again, parcel) => handOut(again.player, campaign.fixtures, parcel, campaign.session.state.id, action.id),
      );
    case "sit":
      return sit(campaign, player, action.role);
    case "look":
      return look(player, action.at);
    case "shift":
      shift(player, action);
      return campaign.drawPanels(copy);
    case "recap":
      return showRecap(campaign, player);
    case "archive":
      return packArchive(campaign, player);
    case "resume":
      return warn(player, "The campaign has loaded, so there is nothing to resume.");
    case "anew":
      return warn(player, "Click New campaign to clear the table.");
    case "screenshot":
      return screenshot(request);
    case "copy":
      return showDocument(player, { title: "Copy this", text: action.text });
    case "check":
      return selfCheck(player);
    case "explain":
      return warn(player, action.text);
  }
}
