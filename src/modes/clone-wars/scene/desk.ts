// What a seat's sheet is made from, and the parts that its pages share.
import type { Answer, Prompt } from "../../../engine/prompt";
import type { Action, Cell, Draft, Outlook, Row } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { button, drafting, grid, promptOf, tabs } from "../../../engine/widgets";
import { actingSide } from "../../../shell/ui/seats";
import { filling } from "../bots/replies";
import { coloursIn } from "../design";
import { placeOf } from "../setup/book";
import type { Colour } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { WarView } from "../view";
import type { CloneWars } from "../world";
import { planetLabel } from "./words";

/** @noSelf */
export interface Desk {
  readonly view: View<CloneWars>;
  readonly war: WarView;
  readonly draft: Draft;
  /** The colour that the seat plays, or that the game master acts for. A spectator has none. */
  readonly side?: Colour;
  /** That colour's, or a guest's. */
  readonly prompts: readonly Prompt[];
  readonly prompt: (id: string) => Prompt | undefined;
}

export function deskOf(outlook: Pick<Outlook<CloneWars>, "view" | "draft">): Desk {
  const { view, draft } = outlook;
  const { side, prompts } = actingSide(outlook, coloursIn(view.game.settings), view.game.active);
  return { view, war: view.game, draft, side, prompts, prompt: (id) => promptOf(prompts, id) };
}

export function sending(prompt: string, picks: readonly [field: string, pick: string][], count?: number): Action {
  return { kind: "answer", prompt, answer: filling(prompt, picks, count).answer };
}

export function answeringWith(prompt: Prompt, fields: Answer["fields"]): Action {
  return { kind: "answer", prompt: prompt.id, answer: { fields } };
}

/** The planet that the draft names under `key`, if it is one of these. */
export function chosenOf(draft: Draft, key: string, planets: readonly number[]): number | undefined {
  const chosen = placeOf(draft[key]);
  return chosen !== undefined && planets.includes(chosen) ? chosen : undefined;
}

const SHOWN = 6;
const SHORTLIST = 12;

function moreButton(key: string, hidden: number): Cell {
  return button(hidden === 0 ? "Fewer planets" : `${hidden} more...`, drafting(key, hidden === 0 ? "" : "all"), {
    tone: "dim",
  });
}

/** The map is the place to pick among many planets, so a panel starts with the likeliest few. */
export function shortlist<T>({ draft }: Desk, { id }: Prompt, items: readonly T[], cell: (item: T) => Cell): Cell[] {
  const key = `${id}|all`;
  const shown = items.length <= SHORTLIST || draft[key] === "all" ? items : items.slice(0, SHORTLIST - 1);
  const cells = shown.map((item) => cell(item));
  return items.length <= SHORTLIST ? cells : [...cells, moreButton(key, items.length - shown.length)];
}

/** The first few planets and the chosen one, with a button for the rest. */
export function planetPicker(
  { war, draft }: Desk,
  key: string,
  planets: readonly number[],
  chosen: number | undefined,
): Row[] {
  const all = planets.length <= SHOWN || draft[`${key} all`] === "all";
  const first = planets.slice(0, SHOWN - 1);
  const shown = all
    ? planets
    : chosen === undefined || first.includes(chosen)
      ? first
      : [chosen, ...first.slice(0, -1)];
  const cells: Cell[] = tabs(
    key,
    shown.map((planet) => ({ id: NAMES[planet], label: planetLabel(war, planet) })),
    chosen === undefined ? "" : NAMES[chosen],
  );
  return grid(planets.length > SHOWN ? [...cells, moreButton(`${key} all`, planets.length - shown.length)] : cells, 3);
}
