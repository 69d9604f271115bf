// The steps that scenarios are written in.
import { randomMap } from "../../../battles/terrain/placing";
import { roll } from "../../../engine/dice";
import { bookmark } from "../../../engine/gm-records";
import { record, reveal } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import { present, sortedBy } from "../../../lib/collections";
import { costOf, type Figure, squadLines } from "../../../lists/catalogue/figures";
import type { Bearing, Event, Kind, Parts } from "../events";
import { nameOf, namesOf, playersOf } from "../setup/settings";
import type { Ballot, Bout, Frame, Game, Picked, Squad, Terms, Troop, World } from "../world";

/** What a figure starts with when its hit points were not given: the least on any card. */
const USUAL_HP = 10;

/** `teams` are handed on to that stage. */
export function stage(name: string, teams: readonly (readonly Party[])[] = []): Frame {
  return { kind: "stage", name, teams };
}

export const FIRST_CHAPTER = "Set-up";

export function say<K extends Kind>(game: Game, kind: K, ...parts: Parts<K>): void {
  record(game, { kind, parts } as Event);
}

/** Says it with what the chronicle needs to know. */
export function tell<K extends Kind>(game: Game, bearing: Bearing, kind: K, ...parts: Parts<K>): void {
  record(game, { ...bearing, kind, parts } as Event);
}

/** Says something that was secret. */
export function disclose<K extends Kind>(game: Game, kind: K, ...parts: Parts<K>): void {
  reveal(game, { kind, parts } as Event);
}

export function everyone({ world }: Game): Party[] {
  return playersOf(world.settings);
}

/** S5.2 and S5.4: a d20 each, all rolled again while any two tie. `order` is their places, the highest first. */
export function rollOff(game: Game, names: readonly string[]): { rolls: number[]; order: number[] } {
  let rolls: number[] = [];
  for (let tries = 0; tries < 1000 && (tries === 0 || rolls.some((die, at) => rolls.indexOf(die) < at)); tries++)
    rolls = names.map(() => roll(game, 20) + 1);
  const order = sortedBy(
    names.map((_name, at) => at),
    (at) => -rolls[at],
  );
  return { rolls, order };
}

/** The players in the order of a roll-off, which is announced. */
export function rollFor(game: Game, what: string, players: readonly Party[]): Party[] {
  const names = players.map((player) => nameOf(player));
  const { order, rolls } = rollOff(game, names);
  say(game, "rolledFor", what, names, rolls);
  return order.map((at) => players[at]);
}

/** Everyone picks in secret. The next stage gets the answers from `takePicks`. */
export function choose(title: string, awaited: string, ballots: readonly Ballot[]): Frame {
  return { kind: "choose", title, awaited, ballots };
}

export function takePicks({ world }: Game): readonly Picked[] {
  const { picks } = world;
  world.picks = [];
  return picks;
}

export function pickOf(picks: readonly Picked[], player: Party): string | undefined {
  return picks.find((own) => own.player === player)?.pick;
}

export function pickSides(factions: readonly string[], distinct = false): Frame {
  return { kind: "sides", factions, distinct };
}

export function startOf({ squads }: World, { from }: Terms): readonly Figure[] {
  return from === undefined ? [] : squads[from].figures;
}

/** Gives a player a squad to build, which the next `build` asks for. Its faction is the player's side, if any. */
export function order({ world }: Game, player: Party, label: string, terms: Terms): void {
  const figures = startOf(world, terms);
  const own = { ...terms, faction: terms.faction ?? pickOf(world.factions, player) };
  world.squads = [...world.squads, { id: world.squads.length, player, label, terms: own, figures, status: "building" }];
}

export function build(): Frame {
  return { kind: "build" };
}

export function squadsOf({ squads }: Pick<World, "squads">, player: Party): Squad[] {
  return squads.filter((squad) => squad.player === player);
}

export function changeSquad(world: World, id: number, change: Partial<Squad>): void {
  world.squads = world.squads.map((squad) => (squad.id === id ? { ...squad, ...change } : squad));
}

export function titleOf({ player, label }: Squad): string {
  return `${nameOf(player)}'s ${label}`;
}

export function show(game: Game, id: number): void {
  const squad = game.world.squads[id];
  if (squad.status === "shown") return;
  changeSquad(game.world, id, { status: "shown" });
  disclose(game, "squadShown", titleOf(squad), costOf(squad.figures), squadLines(squad.figures));
}

export function troopOf(game: Game, squad: number): Troop {
  show(game, squad);
  return { squad, hp: game.world.squads[squad].figures.map(({ hp = USUAL_HP }) => hp) };
}

/** The maps that the host asked for. Tiles are dealt and placed only where there is one. */
export function prepareMaps(game: Game, count = 1): Frame[] {
  const { world } = game;
  const { map } = world.settings.options;
  const starters = count === 1 ? everyone(game) : [];
  const maps = [];
  for (let i = 0; i < count; i++) {
    const random = map === "random";
    maps.push({ tiles: random ? randomMap(game, Math.max(2, starters.length)) : [], starters: random ? starters : [] });
  }
  world.maps = maps;
  return map === "tiles" ? [{ kind: "deal" }] : [];
}

/** One side of a skirmish. */
export interface Entrant {
  readonly squads: readonly Squad[];
  readonly reserve?: Squad;
}

export function heatOf({ bouts }: Pick<World, "bouts">): number {
  return bouts[bouts.length - 1]?.heat ?? 0;
}

export function lastHeat(world: Pick<World, "bouts">): Bout[] {
  return world.bouts.filter(({ heat }) => heat === heatOf(world));
}

/** Shows the squads and plays one skirmish on each map, in order. */
export function fight(
  game: Game,
  pairings: readonly (readonly Entrant[])[],
  { lastRound, decisive = false }: { lastRound?: number; decisive?: boolean } = {},
): Frame {
  const { world } = game;
  const heat = heatOf(world) + 1;
  const name = `skirmish ${heat}`;
  tell(game, { chapter: `Skirmish ${heat}` }, "heatBegun", heat);
  pairings.forEach((entrants, map) => {
    const teams = entrants.map(({ squads, reserve }) => ({
      players: squads.map(({ player }) => player).filter((player, at, all) => all.indexOf(player) === at),
      troops: squads.map(({ id }) => troopOf(game, id)),
      reserve: reserve?.id,
      total: 0,
    }));
    const id = world.bouts.length;
    world.bouts = [
      ...world.bouts,
      { id, heat, map, teams, round: 0, lastRound, first: 0, decisive, stage: "fighting" },
    ];
  });
  const maps = lastHeat(world).map(({ teams }) => teams.map(({ players }) => players));
  tell(game, { mark: name }, "paired", maps);
  bookmark(game, { group: "heat", key: name, label: `the start of ${name}` }, 2);
  return { kind: "bouts" };
}

/** Everyone against everyone, each with the squad that they built last. */
export function fightAll(game: Game, terms: { decisive?: boolean } = {}): Frame {
  const entrants = everyone(game).map((player) => ({ squads: squadsOf(game.world, player).slice(-1) }));
  return fight(game, [entrants], terms);
}

export function winnersOf({ teams, winner }: Bout): readonly Party[] {
  return winner === undefined ? [] : teams[winner].players;
}

/** Those with the highest score. Each further score breaks the ties that are left. */
export function leaders<T>(all: readonly T[], scores: readonly ((one: T) => number)[]): T[] {
  let best = all.slice();
  for (const score of scores) {
    const values = best.map((one) => score(one));
    const top = Math.max(values[0], ...values);
    best = best.filter((_one, at) => values[at] === top);
  }
  return best;
}

/** Ends the game. Several winners share it, which counts as a draw. */
export function crown(game: Game, winners: readonly Party[], why: string): Frame[] {
  const sole = winners.length === 1;
  const verdict = sole
    ? `${nameOf(winners[0])} wins`
    : winners.length === 0
      ? "It is a draw"
      : `${namesOf(winners)} share the win`;
  game.world.ending = { winner: sole ? winners[0] : undefined, reason: `${verdict}: ${why}.` };
  say(game, "ended", game.world.ending.reason);
  return [];
}

/** The last stage of a scenario that is one skirmish. */
export function crownVictor(game: Game): Frame[] {
  const bout = present(lastHeat(game.world)[0], "the skirmish");
  return crown(game, winnersOf(bout), `the skirmish ended in round ${Math.max(1, bout.round)}`);
}
