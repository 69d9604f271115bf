// Scoring objectives (R14.1 to R14.4), and the run on a Death Star (R13.5, R13.6).
import { done } from "../../../engine/game";
import { sumOf } from "../../../lib/collections";
import { CORUSCANT, PLACE, SYSTEM_IDS } from "../data/map";
import { OBJECTIVE, OBJECTIVES, type Objective, type Occasion } from "../data/objectives";
import { distinct, without, type Theater } from "../data/terms";
import { UNIT } from "../data/units";
import { disclose, say } from "../events";
import { ELIMINATED, type Galaxy, type Game, type Procedures, type Site, type Step } from "../world";
import { asking, picks } from "./ask";
import { changeCombat, changeLeaders, gainReputation } from "./changes";
import { combatOf } from "./damage";
import type { Frame } from "./frames";
import { belongsTo, idsOf, isCaptive, isPopulous, leadersAt, rebelsWon, systemsWhere } from "./galaxy";
import { loseInCombat } from "./losses";
import { isQuiet, refusals } from "./reactions";
import { readyDice } from "./rolls";

function count(galaxy: Galaxy, test: (site: Site) => boolean): number {
  return systemsWhere(galaxy, test).length;
}

/** The Empire's losses in a combat that the Rebels began. */
function spoilsOf(galaxy: Galaxy): string[] {
  const { first, losses } = combatOf(galaxy);
  return first === "rebels" ? losses.filter((unit) => UNIT[unit].side === "empire") : [];
}

function healthLost(galaxy: Galaxy, theater: Theater): number {
  return sumOf(spoilsOf(galaxy), (unit) => (UNIT[unit].theater === theater ? UNIT[unit].health : 0));
}

/** Vader or Palpatine is in the combat, or has retreated from it. */
function facedSith(galaxy: Galaxy): boolean {
  const { at, departed = [] } = combatOf(galaxy);
  const leaders = [...idsOf(leadersAt(galaxy, "empire", at)), ...departed];
  return leaders.includes("darth-vader") || leaders.includes("emperor-palpatine");
}

function stationsOf(galaxy: Galaxy): string[] {
  return galaxy.sites[combatOf(galaxy).at].empire.filter((unit) => UNIT[unit].role === "station");
}

function canMakeRun(galaxy: Galaxy): boolean {
  const { at, plansShown } = combatOf(galaxy);
  const fighter = galaxy.sites[at].rebels.some((unit) => UNIT[unit].role === "fighter");
  return fighter && !plansShown && stationsOf(galaxy).length > 0;
}

function holdsRegion(galaxy: Galaxy): boolean {
  const loyal: Record<number, boolean | undefined> = {};
  for (const id of SYSTEM_IDS) {
    const { region } = PLACE[id];
    if (isPopulous(galaxy, id)) loyal[region] = loyal[region] !== false && galaxy.sites[id].loyalty === "rebels";
  }
  return SYSTEM_IDS.some((id) => loyal[PLACE[id].region] === true);
}

export const IS_MET: Record<string, (galaxy: Galaxy) => boolean> = {
  "crippling-blow": (galaxy) => healthLost(galaxy, "ground") >= 3,
  "rebel-assault": (galaxy) =>
    spoilsOf(galaxy).some((unit) => unit === "star-destroyer" || unit === "super-star-destroyer"),
  "cut-supply-lines": (galaxy) =>
    count(galaxy, (site) => belongsTo(site, "empire") && (site.sabotaged || site.rebels.length > 0)) >= 3,
  "defend-the-people": (galaxy) => count(galaxy, (site) => belongsTo(site, "rebels") && site.rebels.length > 0) >= 4,
  "regional-support": holdsRegion,
  "death-star-plans-2": canMakeRun,
  "heart-of-the-empire": ({ sites }) => sites[CORUSCANT].rebels.length > 0 && sites[CORUSCANT].empire.length === 0,
  "leave-no-one-behind": ({ leaders }) => !leaders.some((leader) => isCaptive(leader)),
  liberation: (galaxy) => combatOf(galaxy).start.subjugated && rebelsWon(galaxy, "ground"),
  "popular-support": (galaxy) => count(galaxy, (site) => site.loyalty === "rebels") >= 6,
  "death-star-plans-3": canMakeRun,
  "establish-outposts": (galaxy) => count(galaxy, (site) => site.rebels.length > 0) >= 5,
  "inspire-sympathy": () => true,
  "major-victory": (galaxy) => healthLost(galaxy, "space") >= 3,
  "return-of-the-jedi": (galaxy) => (rebelsWon(galaxy, "space") || rebelsWon(galaxy, "ground")) && facedSith(galaxy),
};

export function rewardOf(galaxy: Galaxy, card: string): number {
  return card === "inspire-sympathy" ? count(galaxy, (site) => site.destroyed) : OBJECTIVE[card].reputation;
}

function score(game: Game, card: string): void {
  const { world } = game;
  if (world.ending) return;
  if (card !== "heart-of-the-empire") {
    world.objectives = without(world.objectives, [card]);
    world.scored = [...world.scored, card];
  }
  if (world.combat) changeCombat(world, { scored: true });
  disclose(game, "scored", card);
  gainReputation(game, rewardOf(world, card));
}

function play(game: Game, card: string): Step {
  const { world } = game;
  if (OBJECTIVE[card].window !== "space-battle-end") {
    score(game, card);
    return done(card === "return-of-the-jedi" ? [{ kind: "eliminate" }] : []);
  }
  const { at } = combatOf(world);
  changeCombat(world, { plansShown: true });
  disclose(game, "played", "rebels", card);
  return done<Frame>([
    ...readyDice(world, "rebels", at, 0, 3),
    { kind: "throw", side: "rebels" },
    { kind: "yoda", here: at },
    { kind: "trench", card },
    { kind: "score", window: "battle-end" },
  ]);
}

function fits({ window }: Objective, now: Occasion): boolean {
  return window === now || (window === "battle-end" && now === "space-battle-end");
}

export const SCORING: Procedures<"score" | "trench" | "eliminate"> = {
  /** R15.10: it opens whenever the backs of the cards in hand allow one whose condition is met. */
  score: asking((game, { window }) => {
    const { world } = game;
    if (world.combat?.scored || isQuiet(world, "rebels", "objective")) return undefined;
    const stages = world.objectives.map((card) => OBJECTIVE[card].stage);
    const possible = idsOf(OBJECTIVES.filter((card) => fits(card, window) && stages.includes(card.stage))).filter(
      (card) => !world.scored.includes(card) && IS_MET[card](world),
    );
    if (possible.length === 0) return undefined;
    const held = possible.filter((card) => world.objectives.includes(card));
    return {
      side: "rebels",
      title: held.length > 0 ? "Score an objective?" : "None of your objectives can be scored now",
      awaited: "deciding on an objective",
      picks: [
        ...picks("card", held, (card) => play(game, card)),
        ...refusals(game, "rebels", "objective", "Score nothing"),
      ],
    };
  }),
  trench: asking((game, { card }) => {
    const { world } = game;
    if (!world.rolls.rebels.some(({ face }) => face === "direct hit")) return undefined;
    const options = picks("unit", distinct(stationsOf(world)), (unit) => {
      const step = loseInCombat(game, "empire", [unit]);
      score(game, card);
      return step;
    });
    return {
      side: "rebels",
      title: "Destroy which station?",
      awaited: "choosing a station",
      auto: true,
      picks: options,
    };
  }),
  eliminate: asking((game) => {
    const { world } = game;
    const { at } = combatOf(world);
    if (!leadersAt(world, "rebels", at).some(({ jedi }) => jedi === true)) return undefined;
    const options = picks("leader", idsOf(leadersAt(world, "empire", at)), (id) => {
      changeLeaders(world, [id], { at: ELIMINATED, ring: "none" });
      say(game, "eliminated", id);
    });
    return { side: "rebels", title: "Eliminate a leader", awaited: "choosing a leader", auto: true, picks: options };
  }),
};
