// What a seat's sheets are made from, and the rows that several of them share.
import { type Option, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import type { Action, Draft } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { actingSide } from "../../../shell/ui/seats";
import type { Cell, Row, Tone } from "../../../shell/ui/sheet";
import { button, grid, line, optionButton, promptOf } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { PROFILE } from "../data/leaders";
import { BASE, PLACE } from "../data/map";
import { pairIn, type Side, SIDES } from "../data/terms";
import { belongsTo, leaderOf, profileOf } from "../rules/galaxy";
import type { Rebellion, WarView } from "../view";
import { cardLine, skillsLine, unitLine } from "./words";

export const TONES: Record<Side, Tone> = { rebels: "light", empire: "dark" };

/** @noSelf */
export interface SeatContext {
  readonly view: View<Rebellion>;
  readonly war: WarView;
  readonly draft: Draft;
  readonly side: Side;
  /** The prompt that the game waits on this side for. */
  readonly owed?: Prompt;
  readonly prompt: (id: string) => Prompt | undefined;
}

/** A spectator has none. */
export function seatContext(screen: Screen<Rebellion>): SeatContext | undefined {
  const { view, draft } = screen;
  const { side, prompts } = actingSide(screen, SIDES, "rebels");
  if (side === undefined) return undefined;
  const owed = prompts.find(({ awaited }) => awaited !== undefined);
  return { view, war: view.game, draft, side, owed, prompt: (id) => promptOf(prompts, id) };
}

export function cardRow(card: string, tone: Tone = "plain", name = nameOf(card)): Row {
  return [{ text: name, tone, card: { detail: cardLine(card), accent: tone } }];
}

export function skillsOf(war: WarView, id: string): string {
  const leader = leaderOf(war, id);
  return skillsLine(leader ? profileOf(leader) : PROFILE[id]);
}

function placeTone({ sites }: WarView, id: string): Tone {
  if (id === BASE || belongsTo(sites[id], "rebels")) return "light";
  return belongsTo(sites[id], "empire") ? "dark" : "plain";
}

/** Buttons for places. Many of them are laid out a region to a row, as on the map. */
export function placeRows(
  war: WarView,
  ids: readonly string[],
  action: (id: string) => Action,
  toneOf = (id: string): Tone => placeTone(war, id),
): Row[] {
  const cell = (id: string): Cell => button(PLACE[id].name, action(id), { tone: toneOf(id) });
  return grid(
    ids.map((id) => cell(id)),
    3,
  );
}

function detailOf(war: WarView, { id, group }: Option): string {
  const [first, second] = pairIn(id);
  if (group === "leader") return skillsOf(war, first);
  if (group === "unit") return unitLine(first);
  // A recruit is a card and a leader who is not in play yet.
  return second !== undefined && !leaderOf(war, second)
    ? `${skillsOf(war, second)}. ${cardLine(first)}`
    : cardLine(first);
}

/** A row for each card, leader or unit, with what it does, and then the places. */
export function optionRows(war: WarView, prompt: Prompt | undefined): Row[] {
  if (!prompt) return [];
  const options = optionsOf(prompt.question);
  const places = options.filter(({ group }) => group === "place").map(({ id }) => id);
  const things = options
    .filter(({ group }) => group !== undefined && group !== "place")
    .map((option) => [optionButton(prompt, option, { card: { detail: detailOf(war, option), accent: "warn" } })]);
  if (places.length === 0) return things;
  const answer = (pick: string): Action => ({ kind: "answer", prompt: prompt.id, answer: { pick } });
  return [...things, line("Click its name here or on the map.", "dim"), ...placeRows(war, places, answer)];
}

/** The options that are neither cards, leaders, units nor places. */
export function plainButtons(prompt: Prompt, except: readonly string[] = []): Cell[] {
  return optionsOf(prompt.question)
    .filter(({ id, group }) => group === undefined && !except.includes(id))
    .map((option) => optionButton(prompt, option));
}
