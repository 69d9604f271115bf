import type { Heading } from "../../../engine/prompt";
import { COLOUR_NAMES, type Colour } from "../setup/colours";
import type { World } from "../world";
import { playerOf } from "./galaxy";

/** A prompt about one colour, put to whoever runs it. */
export function headingFor(world: World, colour: Colour, verb: string, title: string, doing?: string): Heading {
  const side = playerOf(world, colour);
  const awaited = doing === undefined || side === colour ? doing : `${doing} for ${COLOUR_NAMES[colour]}`;
  return { verb, side, title, awaited };
}
