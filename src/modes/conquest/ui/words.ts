// How the map is put into words.
import { STANDARD_GAME } from "../../../battles/briefing";
import { HOST, type Party } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { distinctBy } from "../../../lib/collections";
import { eachOne, lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { clipped, counted, listed } from "../../../lib/text";
import { MOVING } from "../rules/jumps";
import { neighboursOf } from "../setup/lanes";
import { type Settings, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import { traitLines } from "../setup/traits";
import type { Conquest, ForceView, PlanetView, WarView } from "../view";

export function sideOf(party: Party | undefined): Side | undefined {
  return SIDES.find((side) => side === party);
}

export function forceName({ id, name }: ForceView): string {
  return name === "" ? id : `${id}, ${name}`;
}

/** Without the side, for that side's own panel. */
export const shortName = eachOne((force: ForceView): string =>
  forceName(force).replace(`${SIDE_NAMES[force.side]} `, ""),
);

const neutralOrbits = lastOf((forces: readonly ForceView[]) => {
  const held = emptyRecord<boolean>();
  for (const { at, side, kind } of forces) if (side === "neutral" && kind === "squadron") held[at] = true;
  return held;
});

/** G3.2. */
function isNeutral({ phase, forces }: WarView, { name, neutrals }: PlanetView): boolean {
  if (phase === "design" || phase === "muster") return neutrals;
  return neutralOrbits(forces)[name] === true;
}

export function standingOf(war: WarView, planet: PlanetView): string {
  const { name, owner, home, blockaded } = planet;
  const holder =
    owner === undefined
      ? isNeutral(war, planet)
        ? "Neutral"
        : "Unowned"
      : `${SIDE_NAMES[owner]}${home === undefined ? "" : "'s home"}`;
  return war.contested.includes(name) ? `${holder}: BATTLE` : blockaded ? `${holder}: BLOCKADE` : holder;
}

export function missionLine({ space, ground, conditions }: PlanetView): string {
  const short = (mission: string): string => (mission === STANDARD_GAME ? "Standard" : clipped(mission, 16));
  const missions = space === ground ? clipped(space, 32) : `${short(space)} / ${short(ground)}`;
  return conditions === "" ? missions : `${missions} *`;
}

export function planetText(planet: PlanetView, standing: string, settings: Settings): string {
  const { name, space, ground, conditions } = planet;
  const lanes = neighboursOf(settings.lanes, name);
  const terms = `In space: ${space}. On the ground: ${ground}.${conditions === "" ? "" : ` Conditions: ${conditions}`}`;
  const pays = planet.income === undefined ? [] : [`It pays ${planet.income}.`];
  const own = [...pays, ...traitLines(planet.traits)].map((sentence) => ` ${sentence}`).join("");
  return `${standing}.${own} ${lanes.length === 0 ? "No lanes" : `Lanes to ${listed(lanes)}`}. ${terms}`;
}

export function describePlanet(war: WarView, planet: PlanetView): string {
  return planetText(planet, standingOf(war, planet), war.settings);
}

/** Whose turn it is, and what is awaited. */
export function awaitedLine({ awaited, ending, game, commanders }: View<Conquest>): string {
  if (ending) return ending.reason;
  if (commanders && awaited.some(({ commander }) => commander !== undefined)) {
    const names = awaited.map(
      ({ side, commander }) => commanders.find(({ id }) => id === commander)?.name ?? SIDE_NAMES[side as Side],
    );
    return awaited.length === 1
      ? `${names[0]} is ${awaited[0].text}.`
      : `Waiting for ${listed(distinctBy(names, (name) => name))}.`;
  }
  const texts = awaited.map(({ text }) => text).filter((text, at, all) => all.indexOf(text) === at);
  const sentences = texts.map((text) => {
    const sides = awaited
      .filter((own) => own.text === text)
      .map(({ side }) => (side === HOST ? "The host" : SIDE_NAMES[side as Side]));
    const jumps = text === MOVING[game.phase] ? `, with ${counted(game.jumps, "jump")} left` : "";
    return sides.length > 1 ? `Each side is ${text}.` : `${sides[0]} is ${text}${jumps}.`;
  });
  return sentences.length > 2
    ? `${sentences[0]} ${counted(sentences.length - 1, "other matter")} are open.`
    : sentences.join(" ");
}

const PHASES = {
  design: "Set-up",
  muster: "Staging lists",
  transactions: "Transactions",
  squadrons: "Squadron movement",
  armies: "Army movement",
  reinforcement: "Reinforcement",
  week: "Orders and games",
  update: "Points update",
};

/** "Round 3. Light's turn: Transactions". */
export function turnLine({ game, ending }: View<Conquest>): string {
  const { round, phase, active, settings } = game;
  if (round === 0) return PHASES[phase];
  if (game.season) return `Week ${round} of ${game.season.weeks}. ${ending ? "The season is over" : PHASES[phase]}`;
  const { roundLimit } = settings.options;
  const last = roundLimit > 0 && roundLimit - round < 10 ? ` of ${roundLimit}` : "";
  const shared = phase === "reinforcement" || phase === "update";
  return `Round ${round}${last}. ${ending ? "The war is over" : shared ? PHASES[phase] : `${SIDE_NAMES[active]}'s turn: ${PHASES[phase]}`}`;
}
