// The sides as a panel shows them: who sits for each, who is awaited, and for whom the game master acts.
import type { ListedBot } from "../../engine/bot";
import type { Kinds } from "../../engine/game";
import { botOf } from "../../engine/gm-records";
import { GM, type Party, type Prompt } from "../../engine/prompt";
import type { View } from "../../engine/view";
import { clipped, listed } from "../../lib/text";
import type { Icon } from "./icons";
import type { Screen } from "./screen";
import type { Cell, Row, Tone } from "./sheet";
import { button, grid, line, tabs, text } from "./widgets";

export interface SideLook<S extends Party = Party> {
  readonly id: S;
  readonly label: string;
  readonly tone?: Tone;
}

/** Whose eyes a seat's panel has. */
export interface Acting<S extends Party> {
  /** The side that the seat plays, or that the game master acts for. A spectator or a guest has none. */
  readonly side?: S;
  /** That side's, or a guest's. */
  readonly prompts: readonly Prompt[];
}

/** The game master follows whoever is awaited, unless told otherwise. With nobody awaited that is `idle`. */
export function actingSide<K extends Kinds, S extends Party>(
  { view, draft }: Pick<Screen<K>, "view" | "draft">,
  sides: readonly S[],
  idle: Party = sides[0],
): Acting<S> {
  const playing = (party: Party | undefined): S | undefined => sides.find((side) => side === party);
  if (view.viewer !== GM) return { side: playing(view.viewer), prompts: view.prompts };
  const side = playing(draft.acting) ?? playing(view.awaited[0]?.side) ?? playing(idle);
  return { side, prompts: view.prompts.filter((prompt) => prompt.side === side) };
}

export function actingRows(sides: readonly SideLook[], acting: string | undefined): Row[] {
  const few = sides.length <= 2;
  const choices = sides.map(({ id, label }) => ({ id, label: `${few ? "Act for" : "For"} ${label}` }));
  const chosen = sides.find(({ id }) => id === acting)?.id ?? "follow";
  return grid(tabs("acting", [{ id: "follow", label: "Follow" }, ...choices], chosen), 3);
}

export function botAt<K extends Kinds>(
  view: View<K>,
  bots: readonly ListedBot<K>[],
  side: Party,
): ListedBot<K> | undefined {
  const seated = botOf(view, side);
  return seated === undefined ? undefined : bots.find(({ id }) => id === seated);
}

/** A button for each side and one for the game master. A seat that is taken names whoever has it. */
export function seatButtons<K extends Kinds>(
  { seated, view }: Screen<K>,
  sides: readonly SideLook[],
  bots: readonly ListedBot<K>[],
  verb: "Sit as" | "Join as",
): Cell[] {
  const few = sides.length <= 2 && !view.commanders;
  const seat = ({ id, label, tone }: SideLook, tip?: string): Cell => {
    const bot = botAt(view, bots, id);
    const names = bot ? [few ? bot.name : "a bot"] : seated(id);
    const taken = (): string => `${label}: ${few ? listed(names) : clipped(names[0], 12)}`;
    return button(names.length === 0 ? `${verb} ${label}` : taken(), { kind: "sit", role: id }, { tone, tip });
  };
  const tip = "The game master is optional, sees everything, and may answer for any side.";
  const seats = sides.flatMap((side) => {
    const team = (view.commanders ?? []).filter((own) => own.side === side.id && own.seat !== undefined);
    return team.length === 0 ? [side] : team.map(({ id, name }) => ({ id, label: name, tone: side.tone }));
  });
  return [...seats.map((own) => seat(own)), seat({ id: GM, label: "GM" }, tip)];
}

/** Who plays a side: people or one of the bots. The present choice is lit. */
export function playerButtons<K extends Kinds>(view: View<K>, bots: readonly ListedBot<K>[], side: Party): Cell[] {
  const tone = (id?: string): Tone => (id === botOf(view, side) ? "chosen" : "plain");
  return [
    button("People", { kind: "bot", side }, { tone: tone() }),
    ...bots.map(({ id, label, help }) => button(label, { kind: "bot", side, bot: id }, { tone: tone(id), tip: help })),
  ];
}

export function playerRows<K extends Kinds>(
  view: View<K>,
  sides: readonly SideLook[],
  bots: readonly ListedBot<K>[],
): Row[] {
  if (bots.length === 0 || view.ending) return [];
  // Four in a row would break a long name.
  const columns = bots.length > 2 ? 2 : 3;
  return sides.flatMap(({ id, label, tone }) => [
    line(`Who plays ${label}`, tone),
    ...grid(playerButtons(view, bots, id), columns),
  ]);
}

export function adviceButton(side: Party, more: Partial<Cell> = {}): Cell {
  return button("Advice", { kind: "advice", side }, { tip: "What would the strategist do?", ...more });
}

/** Says so when the game waits only on sides that nobody is sitting for, and offers a way on. */
export function absenceRows<K extends Kinds>(
  { view, seated, maySit }: Screen<K>,
  sides: readonly SideLook[],
  bots: readonly ListedBot<K>[],
  offersSeat: (side: Party) => boolean,
): Row[] {
  // Commanders come and go as they please, so an empty seat is nothing to remark on.
  if (view.viewer === GM || view.commanders || view.awaited.some(({ side }) => side === view.viewer)) return [];
  const absent = sides.find(
    ({ id }) =>
      view.awaited.some(({ side }) => side === id) && botOf(view, id) === undefined && seated(id).length === 0,
  );
  if (!absent) return [];
  const { id: side, label } = absent;
  const standIns = bots.filter(({ advises }) => advises);
  const offer = (bot: string): Cell =>
    button(
      `Let the ${bot} play ${label}`,
      { kind: "bot", side, bot },
      { tip: "Its players can take it back at any time." },
    );
  return [
    [
      text(`Nobody is seated as ${label}.`, "warn"),
      ...(offersSeat(side) && maySit(side) ? [button(`Sit as ${label}`, { kind: "sit", role: side })] : []),
      ...standIns.map(({ id }) => offer(id)),
    ],
  ];
}

export function emblemOf(tone: Tone | undefined): Icon {
  return tone === "light" || tone === "dark" || tone === "neutral" ? tone : "flag";
}
