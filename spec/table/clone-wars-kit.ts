// Things that Clone Wars players do again and again, each as the clicks that it takes.
import { bookOf, planetNamed } from "../../src/modes/clone-wars/setup/book";
import { NAMES } from "../../src/modes/clone-wars/setup/map";
import { DEFAULT_SETTINGS } from "../../src/modes/clone-wars/setup/settings";
import { builtSave, openTable, type Person, type Table } from "./harness";

type Piece = ReturnType<Person["piece"]>;

/** The host sits as Red. */
export function hosted(save: string): Table {
  return openTable(builtSave(save), { pause: 0.5, host: { name: "Padme", color: "Red" } });
}

/** Clicks each control, and confirms what it is asked. */
export function click(person: Person, ...controls: string[]): void {
  for (const control of controls) {
    person.click(control);
    if (person.dialog()?.kind === "confirm") person.answer();
  }
}

export function heard(person: Person): string {
  return person.newMessages().join("\n");
}

/** In map order. */
export function plates(person: Person): Piece[] {
  const found: Piece[] = [];
  const all = person.pieces();
  for (const name of NAMES) found.push(all.filter((piece) => piece.name === name)[0]);
  return found;
}

export function touch(person: Person, planet: string): void {
  person.press(person.piece(planet), planet);
}

/** A planet of one of these colours, and an adjacent one of the others. */
export function border(person: Person, own: string[], other: string[]): [from: string, to: string] {
  const colours = plates(person).map(({ labels }) => labels[1].split(" ")[0]);
  for (const from of NAMES) {
    const to = bookOf(DEFAULT_SETTINGS).near[planetNamed(from)].find((planet) => other.includes(colours[planet]));
    if (to !== undefined && own.includes(colours[planetNamed(from)])) return [from, NAMES[to]];
  }
  throw "those colours share no border";
}

/** Clicks the first planet that the panel offers, which is the mod's proposal. */
export function clickProposal(person: Person): void {
  person.click(person.controls().filter(({ text }) => NAMES.includes(text.split(" (")[0]))[0]);
}
