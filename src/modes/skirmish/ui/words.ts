// Sentences that the panels and the orders by message share.
import { SOLO_RULE } from "../../../battles/missions/engagement";
import { missionOf, scoreLine, scoreOf } from "../../../battles/missions/score";
import type { View } from "../../../engine/view";
import { costOf, factionOf } from "../../../lists/catalogue/figures";
import type { Document } from "../../../shell/mode";
import { verdictOf } from "../rules/bouts";
import { costLeft } from "../rules/losses";
import { heatOf } from "../rules/steps";
import { scenarioOf } from "../scenarios";
import type { MapKind } from "../setup/options";
import { namesOf } from "../setup/settings";
import type { Skirmish, SkirmishView } from "../view";
import type { Bout, Squad } from "../world";

export function headline(game: SkirmishView): string {
  const { name } = scenarioOf(game.settings);
  const { sortie, bouts } = game;
  if (!game.begun || game.ending) return name;
  if (sortie && sortie.round > 0) return `${name}: round ${sortie.round} of ${missionOf(sortie.operation).rounds ?? 0}`;
  if (game.step !== "bouts") return `${name}: set-up${bouts.length > 0 ? ` of skirmish ${heatOf(game) + 1}` : ""}`;
  return bouts.length === 1 ? `${name}: ${roundOf(bouts[0])}` : `${name}: skirmish ${heatOf(game)}`;
}

export function roundOf({ round, lastRound }: Bout): string {
  if (round === 0) return "before round 1";
  return lastRound === undefined ? `round ${round}` : `round ${round} of ${lastRound}`;
}

export function awaitedLine({ awaited, ending, game }: View<Skirmish>): string {
  if (ending) return ending.reason;
  if (!game.begun) return "The host is picking a scenario.";
  const doings = awaited.map(({ text }) => text).filter((text, at, all) => all.indexOf(text) === at);
  const sentences = doings.map((doing) => {
    const players = awaited.filter(({ text }) => text === doing).map(({ side }) => side);
    return `${namesOf(players)} ${players.length === 1 ? "is" : "are"} ${doing}.`;
  });
  return sentences.join(" ");
}

export function scoreSentence({ sortie, ending }: SkirmishView): string[] {
  if (!sortie) return [];
  const { operation, marks, stage } = sortie;
  return [
    `${scoreLine(operation, scoreOf(operation, marks, ending !== undefined || stage === "reported" || stage === "disputed"))}.`,
  ];
}

export function boutLine(game: SkirmishView, bout: Bout): string {
  const sides = bout.teams.map((team) => `${namesOf(team.players)} (${costLeft(game, team)} points left)`);
  const ahead = bout.winner === undefined ? [] : [bout.winner];
  const state = bout.stage === "over" ? verdictOf(bout, ahead) : roundOf(bout);
  return `${game.maps.length > 1 ? `Map ${bout.map + 1}: ` : ""}${sides.join(" against ")}, ${state}.`;
}

export function termsLine({ terms, figures }: Squad): string {
  const { limit, faction, least, most, only } = terms;
  const parts = [`${costOf(figures)} of ${limit} points`, faction ?? factionOf(figures) ?? "any one faction"];
  if (least !== undefined) parts.push(`each figure at least ${least}`);
  if (most !== undefined) parts.push(`each figure at most ${most}`);
  if (only !== undefined) parts.push(`${only} characters only`);
  return parts.join(", ");
}

const MINIATURES =
  "A squad is of one faction and Fringe, and has each unique character once. The mod rolls initiative, and you mark the " +
  "figures that fall. A skirmish that is stopped goes to the side that lost less cost, then to the one with more hit points.";
const MAPS: Record<MapKind, string> = {
  agreed: "Agree on a map, and set up at its opposite ends.",
  random: "Set up on your starting tile, or as near to it as there is room.",
  tiles:
    "Each player picks a starting tile in secret, and sets up on it or as near as there is room. Starting tiles go in " +
    "the corners, and the rest anywhere, in turn. No tile may overlap another, put a wall on a door, or leave a " +
    "square with no way out.",
};

export function rulesOf({ settings, sortie }: SkirmishView): string[] {
  const scenario = scenarioOf(settings);
  const own = sortie ? missionOf(sortie.operation).rules(sortie.operation) : scenario.rules(settings);
  if (scenario.mission === undefined)
    return [...own, ...(scenario.rim === undefined ? [MAPS[settings.options.map]] : []), MINIATURES];
  return scenario.mission === "mkbuto" ? own : [...own, SOLO_RULE];
}

export function rulebook(game: SkirmishView): Document {
  return { title: "Scenario rules", text: [scenarioOf(game.settings).name, ...rulesOf(game)].join("\n\n") };
}
