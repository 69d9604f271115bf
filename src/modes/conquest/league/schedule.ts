// L3: this week's fixtures and the next's, kept in step with who is there.
import { formOf, pickIn, textField, textIn } from "../../../engine/forms";
import { choice, decision, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import type { Option, Party } from "../../../engine/prompt";
import { withLazy } from "../../../lib/native";
import { accept, type Result } from "../../../lib/result";
import { tidy } from "../../../lib/spelling";
import { wholeNumber } from "../../../lib/text";
import { personIn } from "../../../shell/gm/seat-corrections";
import { commandersOf, ownerName } from "../rules/commanders";
import type { Commander } from "../setup/settings";
import { readName } from "../setup/values";
import type { Choice, Decision, Game, Step, World } from "../world";
import { type Billing, billingText } from "./events";
import { pairingsFor, playsGame } from "./fixtures";
import { fillPurses } from "./purses";
import { type Absence, type Fixture, type Pairing, playsIn, type Season } from "./season";
import { changeSeason, seasonOf } from "./state";

export function absenceOf({ absences }: Pick<Season, "absences">, commander: Party, week: number): Absence | undefined {
  return absences.find((own) => own.commander === commander && own.week === week);
}

/** A guest plays in an absent commander's place, so only a bye takes anyone out. */
function presentIn(world: World, week: number): Commander[] {
  return commandersOf(world).filter(({ id }) => {
    const absence = absenceOf(seasonOf(world), id, week);
    return !absence || absence.guest !== undefined;
  });
}

function stands(present: readonly Commander[], pairing: Pairing): boolean {
  return present.filter((own) => playsIn(pairing, own.id) && playsGame(own, pairing.arena)).length === 2;
}

export function newFixture(world: World, { arena, attacker, defender }: Pairing): Fixture {
  return {
    arena,
    attacker,
    defender,
    number: ++world.battleCount,
    week: world.round,
    stage: "orders",
    orders: {},
    spied: [],
    picking: [],
  };
}

/** People have arranged their evenings, so every pairing that still can stands, and only the rest are paired anew. */
export function planNextWeek(world: World): void {
  const { fixtures, next } = seasonOf(world);
  const week = world.round + 1;
  const present = week > world.settings.options.weeks ? [] : presentIn(world, week);
  const kept = next.filter((pairing) => stands(present, pairing));
  const added = pairingsFor(present, [...(world.results ?? []), ...fixtures], kept, world.first);
  changeSeason(world, { next: [...kept, ...added] });
}

/** After a change of commanders or absences. A game whose orders are both in is not touched. */
export function replan(world: World): void {
  const present = presentIn(world, world.round);
  const kept = seasonOf(world).fixtures.filter((fixture) => fixture.stage !== "orders" || stands(present, fixture));
  const [old, now] = [kept.filter(({ week }) => week < world.round), kept.filter(({ week }) => week === world.round)];
  const added = pairingsFor(present, [...(world.results ?? []), ...old], now, world.first);
  changeSeason(world, { fixtures: [...kept, ...added.map((pairing) => newFixture(world, pairing))] });
  fillPurses(world);
  planNextWeek(world);
}

export function billingOf(world: World, { arena, attacker, defender }: Pairing): Billing {
  return { arena, attacker: ownerName(world, attacker), defender: ownerName(world, defender) };
}

/** Replans, and tells everyone of each game that is off or new. */
export function announceReplan(game: Game): void {
  const { world } = game;
  const games = (): string[] => {
    const { fixtures, next } = seasonOf(world);
    const line = (pairing: Pairing, when: string): string => `${billingText(billingOf(world, pairing))} ${when}`;
    return [...fixtures.map((own) => line(own, "this week")), ...next.map((own) => line(own, "next week"))];
  };
  const before = games();
  replan(world);
  const after = games();
  for (const line of before) if (!after.includes(line)) notice(game, `This game is off: ${line}.`);
  for (const line of after) if (!before.includes(line)) notice(game, `A new fixture: ${line}.`);
}

/** L3.4: why a commander can no longer announce or take back an absence in that week. */
function tooLate({ fixtures }: Season, commander: Party, week: number): string | undefined {
  const begun = fixtures.some((own) => own.week === week && own.stage !== "orders" && playsIn(own, commander));
  return begun
    ? "The orders of your game are in. Ask the game master to roll it, carry it over, or invite a guest."
    : undefined;
}

function guestIn(text: string): Result<Pick<Absence, "guest" | "steam">> {
  if (tidy(text) === "") return accept({});
  const person = personIn(text);
  if (person.ok) return accept({ guest: person.value.name, steam: person.value.steam });
  const name = readName(text);
  return name.ok ? accept({ guest: name.value }) : name;
}

/** L3.4. The same prompt takes an absence back. */
export function absenceDecisions(game: Game, { id, side, name }: Commander): Decision[] {
  const { world } = game;
  const [season, first, last] = [seasonOf(world), world.round, world.settings.options.weeks];
  const { absences } = season;
  const change = (week: number, added: Absence[], text: string): Step => {
    notice(game, text);
    changeSeason(world, {
      absences: [...absences.filter((own) => own.commander !== id || own.week !== week), ...added],
    });
    announceReplan(game);
    return stay();
  };
  const weeks = (): Option[] => {
    const options: Option[] = [];
    for (let week = first; week <= last; week++)
      options.push({ id: `${week}`, label: `Week ${week}`, closed: tooLate(season, id, week) });
    return options;
  };
  const otherwise = `Name a week from ${first} to ${last}.`;
  const question = formOf([
    { id: "week", label: "Week", question: withLazy({ kind: "one", otherwise } as const, "options", weeks) },
    { ...textField("text", "A guest who plays instead"), optional: true },
  ]);
  const heading = { subject: id, side, commander: id };
  const away = decision({ ...heading, verb: "absent", title: "Announce an absence" }, question, (answer) => {
    const [week, guest] = [wholeNumber(pickIn(answer, "week")) ?? 0, guestIn(textIn(answer, "text"))];
    if (!guest.ok) return guest;
    const instead = guest.value.guest === undefined ? "has a bye" : `${guest.value.guest} plays instead`;
    return change(week, [{ commander: id, week, ...guest.value }], `${name} is away in week ${week}, and ${instead}.`);
  });
  const own = absences.filter((absence) => absence.commander === id && absence.week >= first);
  if (own.length === 0) return [away];
  const returns = own.map(({ week }): Choice => ({
    id: `${week}`,
    label: `Week ${week}`,
    closed: tooLate(season, id, week),
    take: () => change(week, [], `${name} can play in week ${week} after all.`),
  }));
  return [away, choice({ ...heading, verb: "present", title: "Take an absence back" }, returns)];
}
