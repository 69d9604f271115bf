// Carries out what a click, a drop or a menu asks for. A refusal goes to that player alone.
import type { Kinds } from "../engine/game";
import { GM, type Answer, type Party } from "../engine/prompt";
import { today } from "../lib/dates";
import { submit } from "../shell/gm/corrections";
import { debtsText } from "../shell/gm/deadlines";
import { REPLY_LIMIT } from "../shell/messages/reply";
import type { Action } from "../shell/ui/action";
import { promptOf } from "../shell/ui/widgets";
import { shift } from "./board/models";
import { adviceAction, changeBot } from "./bot-actions";
import type { Campaign } from "./campaign";
import { handOut } from "./case/hand-out";
import { warn } from "./chat";
import { showDocument, showHistory, showRecap } from "./documents";
import { showOrders, takeReply } from "./messages";
import { beforeChange, publish } from "./publish";
import { look, sit } from "./seating";
import { nameOf, playerWith } from "./seats";
import { stirDice } from "./seeds";
import { selfCheck } from "./self-check/self-check";
import { packArchive } from "./storage/archive";
import { keepRefused, showBox, type Box } from "./text-box";

/** Text longer than this is a paste, and gets the large box. */
const ONE_LINE = 1000;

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

function answer<K extends Kinds>(request: Request<K>, party: Party, prompt: string, given: Answer): boolean {
  const { campaign, player } = request;
  const { session } = campaign;
  const was = beforeChange(campaign);
  stirDice(session);
  const verdict = submit(session, party, prompt, given, today());
  if (verdict.ok) {
    campaign.drafts.keepSent(request.copy, prompt);
    // A correction's form stays filled in while it is only proposed, in case the other side declines.
    const made = prompt === "motion" && given.pick === "agree" ? was.office.motion?.prompt : prompt;
    if (session.state.office.motion?.prompt !== prompt) campaign.drafts.prune((other) => other !== made);
    publish(campaign, player, verdict.news, was);
  } else if (verdict.confirm) {
    askFirst(request, party, prompt, given, `${verdict.reason} Go ahead?`);
  } else {
    warn(player, verdict.reason);
  }
  return verdict.ok;
}

function askFirst<K extends Kinds>(
  request: Request<K>,
  party: Party,
  prompt: string,
  given: Answer,
  question: string,
): void {
  const { session } = request.campaign;
  // What the other side stages or renames meanwhile does not change the question.
  const progress = (): string => session.rules.gameMaster.progress(session.state);
  const asked = progress();
  const confirmed = later(request, (again) => {
    if (progress() === asked) answer(again, party, prompt, { ...given, confirmed: true });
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
  askForText(request, { id: action.prompt, title, long, initial: action.initial }, (again, text) =>
    answer(again, party, action.prompt, action.fields ? { fields: { ...action.fields, text: { text } } } : { text }),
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
  publish(campaign, player, verdict.news, was, party === GM ? `Undone by ${nameOf(player)}: ` : "Undone: ");
}

export function perform<K extends Kinds>(request: Request<K>, action: Action): void {
  const { campaign, player, copy } = request;
  const party = campaign.partyFor(player, copy);
  switch (action.kind) {
    case "answer":
      if (action.offer === undefined) answer(request, party, action.prompt, action.answer);
      else askFirst(request, party, action.prompt, action.answer, action.offer);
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
      return showOrders(campaign, player, party, action.party);
    case "reply": {
      const box = {
        id: `reply ${action.party}`,
        title: `Paste ${campaign.seats.nameOfRole(action.party)}'s reply`,
        long: true,
      };
      return askForText(request, box, (again, text) => takeReply(campaign, again.player, party, action.party, text));
    }
    case "bot":
      return changeBot(campaign, player, party, action);
    case "advice":
      return perform(request, adviceAction(campaign, party, action.side));
    case "debts":
      return showDocument(player, { title: "Anyone may read this", text: debtsText(campaign.session, today()) });
    case "undo":
      return undo(request, party);
    case "document":
      return showDocument(player, campaign.mode.presenter.document(campaign.view(party), action.id));
    case "history":
      return showHistory(player, campaign.session, party);
    case "dispatch":
      return handOut(player, campaign.fixtures, campaign.mode.presenter.parcel(campaign.view(party), action.id));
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
    case "check":
      return selfCheck(player);
    case "explain":
      return warn(player, action.text);
  }
}
