// L3: who meets whom, in which game, and who attacks. Each choice is the cheapest by the costs below.
import type { Arena } from "../../../battles/briefing";
import type { Party } from "../../../engine/prompt";
import { sortedBy } from "../../../lib/collections";
import { emptyRecord } from "../../../lib/native";
import { isFiller } from "../setup/commanders";
import { type Commander, type Side, SIDES } from "../setup/settings";
import { type Pairing, playsIn, sideOf } from "./season";

const COSTS = {
  /** A game more outweighs all the rest, so that as many play as can. */
  game: -100000,
  /** The bots that fill in for a game that nobody plays keep to themselves. */
  personAndFiller: 60000,
  /** For each game that the two have had, which makes byes rotate. */
  played: 200,
  sameGameAgain: 12,
  gameImbalance: 3,
  meeting: 8,
  sameOpponentAgain: 6,
  /** Each of these is for the square of attacks less defences. */
  sideInGame: 40,
  side: 6,
  sideThisWeek: 1,
  commander: 3,
  commanderInGame: 2,
  /** For the square of the games running in which a commander has had that part. */
  run: 5,
};

export const ARENAS: readonly Arena[] = ["space", "ground"];

export function playsGame({ plays }: Pick<Commander, "plays">, arena: Arena): boolean {
  return plays === "both" || plays === arena;
}

export function sharedGames(one: Commander, other: Commander): Arena[] {
  return ARENAS.filter((arena) => playsGame(one, arena) && playsGame(other, arena));
}

/** What a commander has played so far. `attacks` is attacks less defences. */
interface Tally {
  readonly games: Record<Arena, number>;
  readonly attacks: Record<Arena, number>;
  readonly met: Record<Party, number | undefined>;
  /** The latest attacks running, or below 0 the defences. */
  run: number;
  last?: { readonly arena: Arena; readonly opponent: Party };
}

class Tallies {
  private readonly all = emptyRecord<Tally>();
  /** Light's attacks less Dark's. */
  readonly sides: Record<Arena, number> = { space: 0, ground: 0 };

  of(commander: Party): Tally {
    return (this.all[commander] ??= {
      games: { space: 0, ground: 0 },
      attacks: { space: 0, ground: 0 },
      met: emptyRecord(),
      run: 0,
    });
  }

  add({ arena, attacker, defender }: Pairing): void {
    this.sides[arena] += sideOf(attacker) === "light" ? 1 : -1;
    this.note(attacker, defender, arena, 1);
    this.note(defender, attacker, arena, -1);
  }

  private note(commander: Party, opponent: Party, arena: Arena, attack: number): void {
    const tally = this.of(commander);
    tally.games[arena]++;
    tally.attacks[arena] += attack;
    tally.run = tally.run * attack > 0 ? tally.run + attack : attack;
    tally.met[opponent] = (tally.met[opponent] ?? 0) + 1;
    tally.last = { arena, opponent };
  }
}

/** A pairing before it is known who attacks. */
interface Meeting {
  readonly light: Party;
  readonly dark: Party;
  readonly arena: Arena;
  readonly cost: number;
}

function gameCost(tallies: Tallies, { id, plays }: Commander, arena: Arena): number {
  if (plays !== "both") return 0;
  const { games, last } = tallies.of(id);
  const ahead = games[arena] - games[arena === "space" ? "ground" : "space"];
  return (last?.arena === arena ? COSTS.sameGameAgain : 0) + COSTS.gameImbalance * Math.max(0, ahead);
}

function meetingOf(tallies: Tallies, light: Commander, dark: Commander): Meeting | undefined {
  const costOf = (arena: Arena): number => gameCost(tallies, light, arena) + gameCost(tallies, dark, arena);
  const games = sortedBy(sharedGames(light, dark), (arena) => costOf(arena));
  if (games.length === 0) return undefined;
  const [one, other] = [tallies.of(light.id), tallies.of(dark.id)];
  const cost =
    COSTS.game +
    costOf(games[0]) +
    COSTS.played * (one.games.space + one.games.ground + other.games.space + other.games.ground) +
    COSTS.meeting * (one.met[dark.id] ?? 0) +
    (one.last?.opponent === dark.id ? COSTS.sameOpponentAgain : 0) +
    (isFiller(light) === isFiller(dark) ? 0 : COSTS.personAndFiller);
  return { light: light.id, dark: dark.id, arena: games[0], cost };
}

/** At most one meeting from each row, and none of Dark's commanders twice. There are at most five a side. */
function cheapest(rows: readonly (readonly Meeting[])[]): readonly Meeting[] {
  let best = { cost: 0, meetings: [] as readonly Meeting[] };
  const taken = emptyRecord<boolean>();
  const search = (row: number, chosen: readonly Meeting[], cost: number): void => {
    if (row === rows.length) {
      if (cost < best.cost) best = { cost, meetings: chosen };
      return;
    }
    for (const meeting of rows[row]) {
      if (!taken[meeting.dark]) {
        taken[meeting.dark] = true;
        search(row + 1, [...chosen, meeting], cost + meeting.cost);
        taken[meeting.dark] = false;
      }
    }
    search(row + 1, chosen, cost);
  };
  search(0, [], 0);
  return best.meetings;
}

function matched(tallies: Tallies, free: readonly Commander[]): readonly Meeting[] {
  const row = (light: Commander): Meeting[] =>
    free.flatMap((dark) => {
      const meeting = dark.side === "dark" ? meetingOf(tallies, light, dark) : undefined;
      return meeting ? [meeting] : [];
    });
  return cheapest(free.filter(({ side }) => side === "light").map((light) => row(light)));
}

/** `signs` has 1 where Light attacks, and -1 where Dark does. */
function attackCost(tallies: Tallies, meetings: readonly Meeting[], signs: readonly number[]): number {
  const sides = { ...tallies.sides };
  let [cost, week] = [0, 0];
  const own = (commander: Party, arena: Arena, sign: number): number => {
    const { attacks, run } = tallies.of(commander);
    return (
      COSTS.run * Math.max(0, run * sign) ** 2 +
      COSTS.commander * (attacks.space + attacks.ground + sign) ** 2 +
      COSTS.commanderInGame * (attacks[arena] + sign) ** 2
    );
  };
  meetings.forEach(({ light, dark, arena }, at) => {
    sides[arena] += signs[at];
    week += signs[at];
    cost += own(light, arena, signs[at]) + own(dark, arena, -signs[at]);
  });
  const { space, ground } = sides;
  return (
    cost +
    COSTS.sideInGame * (space ** 2 + ground ** 2) +
    COSTS.side * (space + ground) ** 2 +
    COSTS.sideThisWeek * week ** 2
  );
}

/** Where two ways cost the same, `first` attacks. */
function withAttackers(tallies: Tallies, meetings: readonly Meeting[], first: Side): Pairing[] {
  const lead = first === "light" ? 1 : -1;
  let ways: number[][] = [[]];
  for (let count = 0; count < meetings.length; count++)
    ways = ways.flatMap((way) => [
      [...way, lead],
      [...way, -lead],
    ]);
  const signs = sortedBy(ways, (way) => attackCost(tallies, meetings, way))[0];
  return meetings.map(({ light, dark, arena }, at) =>
    signs[at] > 0 ? { arena, attacker: light, defender: dark } : { arena, attacker: dark, defender: light },
  );
}

/**
 * The fixtures to add to a week that has those in `fixed` already. `present` are the commanders who can play in it,
 * and `past` is every earlier fixture, oldest first.
 */
export function pairingsFor(
  present: readonly Commander[],
  past: readonly Pairing[],
  fixed: readonly Pairing[],
  first: Side,
): Pairing[] {
  const tallies = new Tallies();
  for (const pairing of [...past, ...fixed]) tallies.add(pairing);
  const added: Pairing[] = [];
  const games = ({ id }: Commander): number => [...fixed, ...added].filter((pairing) => playsIn(pairing, id)).length;
  const pairOff = (free: readonly Commander[]): void => {
    for (const pairing of withAttackers(tallies, matched(tallies, free), first)) {
      added.push(pairing);
      tallies.add(pairing);
    }
  };
  pairOff(present.filter((commander) => games(commander) === 0));
  // L3.3: whoever is left over meets a volunteer of the other side.
  for (const side of SIDES) {
    const left = present.filter((own) => own.side === side && games(own) === 0 && !isFiller(own));
    const volunteers = present.filter((own) => own.side !== side && own.volunteer === true && games(own) === 1);
    if (left.length > 0 && volunteers.length > 0) pairOff([...left, ...volunteers]);
  }
  return added;
}
