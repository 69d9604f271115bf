// The screens of a league: its set-up, a commander's week, and the end of the season.
import { seeded } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import { HOST } from "../../src/engine/prompt";
import { Session } from "../../src/engine/session";
import { BOTS } from "../../src/modes/conquest/bots/bots";
import { playOnce } from "../../src/shell/bots/turns";
import type { Person } from "../../src/testing/standin/person";
import { Table } from "../../src/testing/standin/table";
import { BUILDABLE } from "../modes/conquest";
import { walkSave } from "./looks";
import type { Screen } from "./walk";

const TEAMS = { light: ["Red Leader", "Gold Leader", "Green Leader"], dark: ["Black One", "Blizzard One", "Onyx One"] };
const CAMPAIGN = JSON.stringify({ preset: "league", commanders: TEAMS });

function shown(table: Table, name: string, person: Person): Screen {
  // Long enough for broadcasts to fade.
  table.wait(15);
  if (table.errors().length > 0) throw new Error(table.errors().join("\n"));
  return { name: `league-${name}`, person };
}

function* setUp(): Generator<Screen> {
  const table = new Table(walkSave({}), { host: { name: "Mon" } });
  const { host } = table;
  host.click("League");
  host.click("Add or change commanders");
  for (const [side, names] of [
    ["Light", TEAMS.light],
    ["Dark", TEAMS.dark.slice(0, 2)],
  ] as const) {
    for (const name of names) {
      host.click(`Add to ${side}`);
      host.answer(name);
    }
  }
  yield shown(table, "teams", host);
  host.click("Start");
  yield shown(table, "start", host);
  const leia = table.join({ name: "Leia", color: "Blue" });
  host.click("Start with our own lists");
  leia.click("Close the tour");
  leia.click("Rebel Alliance");
  yield shown(table, "muster", leia);
}

/** Bots have played until that week begins. */
function inWeek(week: number): { table: Table; people: Person[] } {
  const session = BUILDABLE.plan(CAMPAIGN).fresh();
  session.seed([4]);
  session.answer(HOST, "design", { pick: "quick" });
  const dice = seeded([4]);
  while (session.state.world.round < week && playOnce(session, [BOTS[0].play, BOTS[0].play], dice));
  const table = new Table(walkSave({ campaign: CAMPAIGN, session: session as unknown as Session<Kinds> }), {
    host: { name: "Mon", color: "Black" },
  });
  const fixture = session.state.world.season?.fixtures[0];
  const colors = { light: ["Blue", "Teal", "Purple"], dark: ["Red", "Orange", "Yellow"] };
  const ids = fixture ? [fixture.attacker, fixture.defender] : ["light/1"];
  const people = ids.map((id) => {
    const { name, side, seat = 0 } = session.commanders().filter((own) => own.id === id)[0];
    return table.letIn({ name, color: colors[side as keyof typeof colors][seat] });
  });
  return { table, people };
}

function order(person: Person): void {
  person.click("Advice");
  person.answer();
}

export function* leagueScreens(): Generator<Screen> {
  yield* setUp();
  const { table, people } = inWeek(7);
  const [attacker, defender] = people;
  yield shown(table, "attack", attacker);
  defender.click("Sabotage");
  yield shown(table, "defence", defender);
  order(attacker);
  attacker.click("Season");
  yield shown(table, "season", attacker);
  attacker.click("Forces");
  yield shown(table, "veterans", attacker);
  order(defender);
  yield shown(table, "game", attacker);
  const finale = inWeek(10);
  yield shown(finale.table, "finale", finale.people[0]);
  const end = inWeek(11);
  yield shown(end.table, "honours", end.people[0]);
}
