// Carries out what a click, a drop or a menu asks for. A refusal goes to that player alone.
import type { Kinds } from "../engine/game";
import { clocks } from "../engine/native";
import { GM, type Answer, type Party } from "../engine/prompt";
import type { Action } from "../engine/scene";
import { promptOf } from "../engine/widgets";
import type { Campaign } from "./campaign";
import { warn } from "./chat";
import { showDocument, showHistory } from "./documents";
import { handOut } from "./dispatch";
import { publish, standing } from "./publish";
import { look, sit } from "./seating";
import { nameOf, playerWith } from "./seats";
import { selfCheck } from "./self-check";

/** Text longer than this is a paste, and gets the large box. */
const ONE_LINE = 1000;
const KEPT_LIMIT = 10000;

let refused: { steam?: string; prompt: string; text: string } | undefined;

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
  const steam = player.steam_id;
  return (text) => {
    const now = playerWith(steam);
    if (now && campaign.mayUse(now, copy)) run({ campaign, player: now, copy }, text);
    else if (now) warn(now, "You have changed seats since that box opened, so nothing was done.");
  };
}

function forgetDrafts<K extends Kinds>(campaign: Campaign<K>, answered?: string): void {
  campaign.drafts.prune((prompt) => prompt !== answered && campaign.session.isOpen(prompt));
}

function answer<K extends Kinds>(request: Request<K>, party: Party, prompt: string, given: Answer): boolean {
  const { campaign, player } = request;
  const { session } = campaign;
  const was = standing(campaign);
  if (!was.begun) session.seed([...clocks(), Math.floor(Time.time * 1000), session.state.dice]);
  const verdict = session.answer(party, prompt, given);
  if (verdict.ok) {
    forgetDrafts(campaign, prompt);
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
  const asked = session.revision;
  const confirmed = later(request, (again) => {
    if (session.revision === asked) answer(again, party, prompt, { ...given, confirmed: true });
    else warn(again.player, "The game has moved on since you were asked, so nothing was done.");
  });
  request.player.showConfirmDialog(question, () => confirmed(""));
}

function write<K extends Kinds>(request: Request<K>, party: Party, action: Action & { kind: "write" }): void {
  const { campaign, player } = request;
  const prompt = promptOf(campaign.view(party).prompts, action.prompt);
  if (!prompt || prompt.closed !== undefined) {
    warn(player, prompt?.closed ?? "That is not being asked of you now.");
    return;
  }
  const { question, title } = prompt;
  const written = later(request, (again, text) => {
    const given = action.fields ? { fields: { ...action.fields, text: { text } } } : { text };
    if (!answer(again, party, action.prompt, given) && text.length <= KEPT_LIMIT)
      refused = { steam: player.steam_id, prompt: action.prompt, text };
  });
  const long = question.kind === "text" && question.limit > ONE_LINE;
  // Refused text is offered once more, so that a typing slip does not cost the whole of it.
  const initial =
    long && refused?.steam === player.steam_id && refused?.prompt === action.prompt
      ? refused.text
      : (action.initial ?? "");
  refused = undefined;
  if (long) player.showMemoDialog(title, initial, (text) => written(text));
  else player.showInputDialog(title, initial, (text) => written(text));
}

function undo<K extends Kinds>(request: Request<K>, party: Party): void {
  const { campaign, player } = request;
  const was = standing(campaign);
  const verdict = campaign.session.undo(party);
  if (!verdict.ok) {
    warn(player, verdict.reason);
    return;
  }
  forgetDrafts(campaign);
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
    case "check":
      return selfCheck(player);
    case "explain":
      return warn(player, action.text);
  }
}
