// What the forms of several corrections share.
import { pickField } from "../../../engine/forms";
import { stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import type { Field } from "../../../engine/prompt";
import { optionsFor } from "../setup/book";
import { COLOUR_NAMES, type Colour } from "../setup/colours";
import { EVERY_PLANET } from "../setup/map";
import type { Game, Step, World } from "../world";

export function colourField(colours: readonly Colour[]): Field {
  return pickField(
    "colour",
    "Colour",
    colours.map((id) => ({ id, label: COLOUR_NAMES[id] })),
  );
}

/** A battle holds on to its planets. */
export function planetField({ battles }: World): Field {
  const closed = "A battle is being fought over it or from it. Settle that first, or take the game back.";
  const fought = (planet: number): boolean =>
    battles.some(({ planets, from }) => from === planet || planets.includes(planet));
  return pickField(
    "planet",
    "Planet",
    optionsFor(EVERY_PLANET).map((option, planet) => (fought(planet) ? { ...option, closed } : option)),
  );
}

export function corrected(game: Game, text: string): Step {
  notice(game, `Correction: ${text}.`);
  return stay();
}
