// W10 and W1.4: how a colour leaves the war, and how the war ends.
import { record } from "../../../engine/log";
import { sumOf } from "../../../lib/collections";
import { concession } from "../../../shell/gm/common-corrections";
import {
  ALLY,
  type Army,
  COLOUR_NAMES,
  FACTION,
  type Faction,
  FACTION_NAMES,
  FACTIONS,
  FOE,
  MEMBERS,
} from "../setup/colours";
import type { Decision, Game } from "../world";
import { NO_SHIPS, plus, valueOf } from "./battle/troops";
import { changeCamp, ownersOf, planetsOf, planetsOfFaction } from "./galaxy";

const WINS: Record<Faction, string> = { republic: "The Republic wins", separatists: "The Separatists win" };

/** A faction's first colour stands for it as the winner. */
export function end(game: Game, winner: Faction | undefined, why: string): void {
  const { world } = game;
  if (world.ending) return;
  const reason = `${winner === undefined ? "The war is a draw" : WINS[winner]}: ${why}.`;
  world.ending = { winner: winner === undefined ? undefined : MEMBERS[winner][0], reason };
  record(game, { kind: "ended", reason, owners: ownersOf(world) });
}

/** After `army` has lost planets. */
export function judgeLoss(game: Game, army: Army): void {
  const { world } = game;
  if (planetsOf(world, army).length > 0) return;
  const [ally, faction] = [ALLY[army], FACTION[army]];
  if (planetsOf(world, ally).length === 0)
    return end(game, FOE[faction], `no force of ${FACTION_NAMES[faction]} is left`);
  const [own, theirs] = [world.camps[army], world.camps[ally]];
  changeCamp(world, ally, { points: theirs.points + own.points, trophies: theirs.trophies + own.trophies });
  changeCamp(world, army, { points: 0, trophies: 0 });
  world.hands = { ...world.hands, [ally]: plus(world.hands[ally], world.hands[army]), [army]: NO_SHIPS };
  record(game, { kind: "eliminated", colour: army, ally });
}

export function judgeLastRound(game: Game): void {
  const { world } = game;
  const [republic, separatists] = FACTIONS.map((faction) => planetsOfFaction(world, faction));
  const worth = (planets: number[]): number => sumOf(planets, (planet) => valueOf(world.holdings[planet].troops));
  const leads: [string, number][] = [
    ["more planets", republic.length - separatists.length],
    ["the higher cost of figures", worth(republic) - worth(separatists)],
  ];
  const lead = leads.find(([, margin]) => margin !== 0);
  const when = `after round ${world.round}`;
  if (lead) end(game, lead[1] > 0 ? "republic" : "separatists", `${lead[0]} ${when}`);
  else end(game, undefined, `planets and figures are level ${when}`);
}

export function conceding(game: Game, army: Army): Decision {
  const faction = FACTION[army];
  const why = `${COLOUR_NAMES[army]} concedes for ${FACTION_NAMES[faction]}`;
  return concession(army, "your ally loses too", () => end(game, FOE[faction], why));
}
