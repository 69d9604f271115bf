// W4: Jedi keep apart, but for Kenobi and Anakin.
import { ANAKIN, isBound, KENOBI, type Figure } from "../setup/figures";
import type { Settings } from "../setup/settings";
import type { Stack } from "./battle/troops";

export function isOfPair(name: string): boolean {
  return name === KENOBI || name === ANAKIN;
}

/** The Jedi of `there` whom the Jedi called `name` may not join. */
export function rivalOf(there: Stack, name: string): string | undefined {
  for (const troop of there) if (troop.jedi && !(isOfPair(troop.name) && isOfPair(name))) return troop.name;
  return undefined;
}

/** Whether a planet has room for only one of this figure. */
export function comesSingly({ options }: Settings, figure: Figure): boolean {
  return figure.unique === true || isBound(figure, options.allJedi);
}

/** W4.1 and W4.2. */
export function crowdingFault(there: Stack, coming: Stack, planet: string): string | undefined {
  for (const { jedi, name, count } of coming) {
    if (jedi && count > 1) return `Only one ${name} can be on ${planet}: a planet has room for one Jedi.`;
    const rival = jedi ? rivalOf(there, name) : undefined;
    if (rival !== undefined) return `${name} cannot join ${rival} on ${planet}: a planet has room for one Jedi.`;
  }
  return undefined;
}

/** W4.3. */
export function partingFault(going: Stack, staying: Stack): string | undefined {
  const parted = going.some(({ name }) => isOfPair(name)) && staying.some(({ name }) => isOfPair(name));
  return parted ? "Kenobi and Anakin move together or not at all." : undefined;
}
