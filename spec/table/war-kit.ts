// Things that players do again and again, each as the clicks and drops that it takes.
import { loadSave } from "../../src/engine/save";
import type { Session } from "../../src/engine/session";
import { sortedBy } from "../../src/lib/collections";
import { CONQUEST } from "../../src/modes/conquest/conquest";
import type { Conquest } from "../../src/modes/conquest/view";
import { builtSave, expect, openTable, type Person, type Save, type Table, type TableOptions } from "./harness";
import { openCorrection } from "./office-kit";

export interface War {
  table: Table;
  /** The host. */
  gm: Person;
  light: Person;
  dark: Person;
}

export function seated(save: Save, options: TableOptions = {}): War {
  const table = openTable(save, { ...options, host: { name: "Mon", color: "Black" } });
  return {
    table,
    gm: table.host,
    light: table.join({ name: "Leia", color: "Blue" }),
    dark: table.join({ name: "Tarkin", color: "Red" }),
  };
}

/** Light's first Transactions, with the starter lists. */
export function started(fixture = "lightFirst", options: TableOptions = {}): War {
  const war = seated(builtSave(fixture), options);
  war.gm.click("Quick start");
  for (const player of [war.light, war.dark]) player.click("Close the tour");
  hush(war);
  return war;
}

export function hush({ gm, light, dark }: War): void {
  for (const person of [gm, light, dark]) person.newMessages();
}

export function heard(person: Person): string {
  return person.newMessages().join("\n");
}

/** Clicks, and confirms if asked to. */
export function insist(person: Person, control: string): void {
  person.click(control);
  if (person.dialog()?.kind === "confirm") person.answer();
}

export function write(person: Person, control: string, text: string): void {
  person.click(control);
  person.answer(text);
}

/** Pastes a reply, and agrees to how it is understood. */
export function relayReply(person: Person, control: string, reply: string): void {
  write(person, control, reply);
  person.answer();
}

/** Turns the pages of the panel until it shows this control. */
export function leafTo(person: Person, control: string): void {
  for (let page = 0; page < 8 && !person.canClick(control); page++) person.click("Next");
}

type Piece = ReturnType<Person["piece"]>;

export function planet(person: Person, name: string): Piece {
  return person.pieces().filter((piece) => piece.name === name && piece.labels.length === 0)[0];
}

export function plate(person: Person, name: string): Piece {
  return person.pieces().filter((piece) => piece.name === name && piece.labels.length > 0)[0];
}

/** The planet that a token stands at: the nearest one. */
export function whereIs(person: Person, token: string): string {
  const { x, z } = person.piece(token).position;
  const planets = person.pieces().filter(({ kind, tags }) => kind !== "BlockSquare" && tags.includes("gc-piece"));
  const away = ({ position }: Piece): number =>
    (position.x - x) * (position.x - x) + (position.z - z) * (position.z - z);
  const [nearest] = sortedBy(planets, (piece) => away(piece));
  return away(nearest) < 150 ? nearest.name : "nowhere";
}

/** What the chip nearest to a token says. */
export function chipOf(person: Person, token: string): string {
  const { x, z } = person.piece(token).position;
  const chips = person.pieces().filter(({ name, labels }) => name === "" && labels.length === 1);
  return sortedBy(chips, ({ position }) => Math.abs(position.x - x) + Math.abs(position.z + 3 - z))[0].labels[0];
}

export function dropOn(person: Person, piece: string, name: string): void {
  expect(person.move(piece, planet(person, name))).toBe(true);
}

/** Drops a token, and confirms if asked to. */
export function send(person: Person, token: string, name: string): void {
  dropOn(person, token, name);
  if (person.dialog()?.kind === "confirm") person.answer();
}

/** Passes whatever is left of the turn. */
export function endTurn(person: Person): void {
  for (const step of ["Done buying", "Done with squadrons", "End the turn"])
    if (person.canClick(step)) insist(person, step);
}

export function reinforce({ light, dark }: War): void {
  for (const player of [light, dark]) {
    while (player.sees("Reinforcement") && player.canClick("Accept this refill")) player.click("Accept this refill");
    if (player.canClick("Ready for the next round")) player.click("Ready for the next round");
  }
}

/** Brings back the battle's screen, if it was put aside. */
export function toBattle(person: Person): void {
  if (person.canClick("Back to the battle")) person.click("Back to the battle");
}

/** Puts aside the screen of a battle or of the ending, to reach the tabs. */
export function toPanel(person: Person): void {
  for (const exit of ["Map and orders", "Look at the map"]) if (person.canClick(exit)) person.click(exit);
}

/** `winner` starts with "Light", "Dark" or "Neutral". */
export function pickWinner(person: Person, winner: string): void {
  toBattle(person);
  person.click(`${winner.split(" ")[0]} won`);
}

export function sendButton(person: Person): ReturnType<Person["control"]> {
  return person.controls().filter(({ text }) => text.startsWith("Report "))[0];
}

/** What the top bar says of a side: its credits, and its next income. */
export function treasury(person: Person, side: string): { credits: string; income: string } {
  const texts = person.texts();
  const at = texts.indexOf(side);
  return { credits: texts[at + 1], income: texts[at + 3] };
}

export function report(person: Person, winner: string, lost: string[] = []): void {
  pickWinner(person, winner);
  for (const ship of lost) person.click(person.controlsLike(ship).filter(({ text }) => text.startsWith(ship))[0]);
  person.click(sendButton(person));
}

/** Light's Squadron #1 attacks the neutrals at Hoth, and the briefing is out. */
export function atHoth(fixture = "lightFirst"): War {
  const war = started(fixture);
  war.light.click("Done buying");
  send(war.light, "Light Squadron #1", "Hoth");
  hush(war);
  return war;
}

/** Light's Army #2 invades Dark's home, and both sides are to pick their commanders. */
export function invadingScarif(): War {
  const war = started("neighbours");
  const { light, dark } = war;
  for (const step of ["Improved Logistics", "Line Battalion", "Reinforce on land", "Done buying"]) light.click(step);
  send(light, "Light Squadron #1", "Scarif");
  dark.click("Accept these picks");
  report(light, "Light Squadron #1");
  dark.click("Confirm");
  send(light, "Light Army #2", "Scarif");
  insist(light, "Invade Scarif");
  insist(light, "Fight, and end the turn");
  for (const player of [light, dark]) player.click("Accept these picks");
  return war;
}

/** All that a person sees of the panels and the board. */
export function screenOf(person: Person): string[] {
  const pieces = person.pieces().map(({ name, labels, position, locked, menu }) => {
    const spot = `${Math.round(position.x * 10)} ${Math.round(position.z * 10)}`;
    return `${name} ${labels.join("/")} ${spot} ${locked} ${menu.join("/")}`;
  });
  return [...person.texts(), ...pieces];
}

export function sessionIn(save: Save): Session<Conquest> {
  const loaded = loadSave(CONQUEST, save.LuaScriptState ?? "");
  if (!loaded.ok) throw `${loaded.reason}`;
  return loaded.value.session;
}

/** The saved game, without the table's part: seats and drafts. */
export function gameOf(table: Table): string {
  return (table.save().LuaScriptState ?? "").split("\n")[1];
}

/** The action is refused with this reason, to that person alone, and changes nothing. */
export function expectRefusal(war: War, person: Person, reason: string, action: () => void): void {
  const before = gameOf(war.table);
  hush(war);
  action();
  expect(heard(person)).toContain(reason);
  for (const other of [war.gm, war.light, war.dark]) if (other !== person) expect(heard(other)).toBe("");
  expect(gameOf(war.table)).toBe(before);
}

/** Opens the sheet of messages and corrections, as the game master or as a side. */
export function openOffice(person: Person): void {
  if (person.canClick("All corrections")) person.click("All corrections");
  if (person.sees("Running the campaign")) return;
  toPanel(person);
  if (!person.canClick("Messages, due dates")) person.click("More");
  person.click("Messages");
}

/** Fills in a correction and sends it. A value that starts with "=" is typed, and any other is clicked. */
export function correct(person: Person, title: string, ...values: string[]): void {
  openOffice(person);
  openCorrection(person, title);
  for (const value of values) {
    if (value.startsWith("=")) write(person, person.canClick("Type...") ? "Type..." : "Paste...", value.substring(1));
    else person.click(person.controlsLike(value).filter(({ id }) => id.startsWith("command"))[0]);
  }
  insist(person, "this correction");
  if (person.canClick("All corrections")) person.click("Close");
}

/** Changes one sign of the last snapshot or old page, which a load does not open. */
export function withBadRecord(state: string): string {
  const at = state.length - 20;
  return state.substring(0, at) + (state.charAt(at) === "A" ? "B" : "A") + state.substring(at + 1);
}
