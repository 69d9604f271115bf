// Moments of random games, loaded into the built save and clicked at random.
import { saveFixture } from "../../scripts/specs/fixtures";
import { drawn, seeded, type Dice } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import { GM, type Party } from "../../src/engine/prompt";
import { loadSave, SaveWriter } from "../../src/engine/save";
import type { Session } from "../../src/engine/session";
import type { Mode } from "../../src/shell/mode";
import type { Person } from "../../src/testing/standin/person";
import { Table, type Identity } from "../../src/testing/standin/table";
import { valueOf } from "../engine/kit";
import { difference } from "./compare";
import { insistAlike, type Twins } from "./leaks";
import { insist } from "./probe";

const CLICKS = 8;

function tableWith<K extends Kinds>({ rules }: Mode<K>, session: Session<K>, table: object): Table {
  const save = { ...saveFixture(rules.mode, "js"), LuaScriptState: new SaveWriter(session).write(table) };
  return new Table(save, { pause: 0.6 });
}

function identityFor<K extends Kinds>({ seats }: Mode<K>, role: Party, name = role): Identity {
  return { name, color: seats.find((own) => own.role === role)?.colors[0], promoted: role === GM };
}

function seat<K extends Kinds>(mode: Mode<K>, table: Table, role: Party): Person {
  const identity = identityFor(mode, role);
  const person = table.letIn(identity);
  insist(person.color === (identity.color ?? "Grey"), `${role} was not let in`);
  return person;
}

function sessionAt<K extends Kinds>({ rules }: Mode<K>, table: Table): Session<K> {
  return valueOf(loadSave(rules, table.save().LuaScriptState ?? "")).session;
}

/** Gives the same click to each of these people, who see the same. */
function clickAll(people: Person[], dice: Dice): void {
  const controls = people[0].controls().filter(({ enabled, text }) => enabled && !/self-check|screenshot/i.test(text));
  if (controls.length === 0) return;
  const { id } = drawn(dice, controls);
  for (const person of people) person.click(id);
}

function answerDialog(person: Person): void {
  for (let boxes = 0; boxes < 3 && person.dialog(); boxes++) {
    person.answer(person.dialog()?.kind === "confirm" ? undefined : "Rookie Pilot");
  }
}

function insistNoFault(table: Table): void {
  const told = table.people().flatMap((person) => person.messages());
  const faults = [...table.errors(), ...table.warnings(), ...told.filter((text) => text.includes("hit a fault"))];
  insist(faults.length === 0, faults.join("\n"));
}

/** Without the GUIDs, which TTS draws at random. */
function piecesOf(person: Person, ignored: object = {}): string[] {
  return person
    .pieces()
    .map((piece) => JSON.stringify({ ...piece, ...ignored, guid: "" }))
    .sort();
}

function sightOf(person: Person): object {
  const look = person.look();
  return { ...look, messages: person.messages(), panels: look.panels[0], pieces: piecesOf(person) };
}

/** No click raises an error, and a reload changes nothing in the game, the panels or the pieces. */
export function monkeyAt<K extends Kinds>(mode: Mode<K>, session: Session<K>, seed: number): void {
  const dice = seeded([seed, session.revision]);
  const table = tableWith(mode, session, {});
  const awaited = session.awaitedDecisions().map(({ prompt }) => prompt.side);
  const people = [...new Set([...awaited, mode.rules.sides[0], GM])].map((role) => seat(mode, table, role));
  for (let count = 0; count < CLICKS * 2; count++) {
    const person = count % 2 === 0 ? people[0] : drawn(dice, people);
    clickAll([person], dice);
    answerDialog(person);
  }
  const seen = (): unknown[] => [
    sessionAt(mode, table).state,
    people.map((person) => person.texts()),
    // TTS does not save a highlight.
    piecesOf(people[0], { highlight: undefined }),
  ];
  const { state } = sessionAt(mode, table);
  // Pieces come to rest. Nobody else moves, unless a click has seated a bot.
  table.wait(3);
  const before = seen();
  if (difference(state, before[0]) === undefined) {
    table.reload();
    const path = difference(before, seen());
    insist(path === undefined, `a reload at the table changed ${path}`);
  }
  insistNoFault(table);
}

/** A rival, a spectator and someone in the absent side's seat see and hear the same at both tables. */
export function compareAtTable<K extends Kinds>(mode: Mode<K>, { games, side, rivals }: Twins<K>): void {
  // A bot would play on, by its own secrets.
  if (games[0].state.office.bots?.length) return;
  const dice = seeded(games[0].state.dice);
  const members = [{ steam: "76561198000000007", name: "Away", role: side }];
  const tables = games.map((game) => tableWith(mode, game, { members }));
  const intruders = tables.map((table) => table.join(identityFor(mode, side, "Intruder")));
  const players = rivals.slice(0, 1).map((rival) => tables.map((table) => seat(mode, table, rival)));
  const onlookers = [intruders, tables.map(({ host }) => host), ...players];
  const compare = (): void => {
    for (const [a, b] of onlookers) insistAlike(sightOf(a), sightOf(b), `what ${a.name} sees at the table, at `);
  };
  compare();
  for (const { id } of intruders[0].controls().filter(({ enabled }) => enabled)) {
    for (const intruder of intruders) if (intruder.color !== "Grey") intruder.send(id);
  }
  const path = difference(games[0].state, sessionAt(mode, tables[0]).state);
  insist(path === undefined, `someone in an empty seat changed ${path}`);
  const revealed = (): boolean =>
    tables
      .map((table) => sessionAt(mode, table).state)
      .some(({ reveals, office }) => reveals !== games[0].state.reveals || office.bots?.length);
  for (let count = 0; count < CLICKS && players.length > 0; count++) {
    clickAll(players[0], dice);
    if (revealed()) return;
    compare();
    players[0].forEach(answerDialog);
    if (revealed()) return;
  }
  tables.forEach(insistNoFault);
}
