// What a seat's sheet is made from, and the parts that its pages share.
import type { Answer, Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import type { Action, Draft } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { actingSide } from "../../../shell/ui/seats";
import type { Cell, Row } from "../../../shell/ui/sheet";
import { button, drafting, grid, promptOf, tabs } from "../../../shell/ui/widgets";
import { filling } from "../bots/common-answers";
import { coloursIn } from "../rules/design";
import { placeOf } from "../setup/book";
import type { Colour } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { CloneWars, WarView } from "../view";
import { planetLabel } from "./words";

/** @noSelf */
export interface SeatContext {
  readonly view: View<CloneWars>;
  readonly war: WarView;
  readonly draft: Draft;
  /** The colour that the seat plays, or that the game master acts for. A spectator has none. */
  readonly side?: Colour;
  /** That colour's, or a guest's. */
  readonly prompts: readonly Prompt[];
  readonly prompt: (id: string) => Prompt | undefined;
}

export function seatContext(screen: Pick<Screen<CloneWars>, "view" | "draft">): SeatContext {
  const { view, draft } = screen;
  const { side, prompts } = actingSide(screen, coloursIn(view.game.settings), view.game.active);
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
export function shortlist<T>(
  { draft }: SeatContext,
  { id }: Prompt,
  items: readonly T[],
  cell: (item: T) => Cell,
): Cell[] {
  const key = `${id}|all`;
  const shown = items.length <= SHORTLIST || draft[key] === "all" ? items : items.slice(0, SHORTLIST - 1);
  const cells = shown.map((item) => cell(item));
  return items.length <= SHORTLIST ? cells : [...cells, moreButton(key, items.length - shown.length)];
}

/** The first few planets and the chosen one, with a button for the rest. */
export function planetPicker(
  { war, draft }: SeatContext,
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
