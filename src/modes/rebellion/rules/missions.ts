// A mission from its reveal to its discard (R5.3 to R5.17), through the windows of R14.9.
import { done } from "../../../engine/game";
import { sumOf } from "../../../lib/collections";
import { MISSION, nameOf } from "../data/cards";
import { enemyOf, type Side, SIDES, SKILL_NAMES, SKILLS } from "../data/terms";
import { disclose, say } from "../events";
import type { Galaxy, Game, Leader, Procedures, Step } from "../world";
import { windowFrame } from "./actions";
import { asking, doing, pick, picks, skip } from "./ask";
import { changeCamp, changeFront, changeLeaders, changeSpell, free, sendLeader } from "./changes";
import { hasPortrait } from "./decks";
import { type Cast, type Frame, framesOf, type Plan } from "./frames";
import { captivesAt, idsOf, leadersAt, poolOf, profileOf, wearerAt } from "./galaxy";
import { isQuiet, refusals } from "./reactions";
import { readyDice, spendRing, successesOf } from "./rolls";
import { missionTargets, targetPicks } from "./targets";

const MOST_DICE = 10;

/** R5.3 */
export function skillFault(galaxy: Galaxy, { card, leaders }: Plan): string | undefined {
  const { skill, need } = MISSION[card];
  const icons = sumOf(galaxy.leaders, (leader) => (leaders.includes(leader.id) ? profileOf(leader)[skill] : 0));
  return icons >= need ? undefined : `It needs ${need} ${SKILL_NAMES[skill]}, and its leaders have ${icons}.`;
}

export function revealFault(galaxy: Galaxy, plan: Plan): string | undefined {
  const fault = skillFault(galaxy, plan);
  return fault ?? (missionTargets(galaxy, plan.card).length === 0 ? "It has no legal target." : undefined);
}

/** R5.11, R5.12 */
export function iconsFor(card: string, leader: Leader): number {
  const { skill, allSkills } = MISSION[card];
  const profile = profileOf(leader);
  return allSkills ? sumOf(SKILLS, (own) => profile[own]) : profile[skill];
}

/** R5.7, R5.14, R11.2 */
function partyOf(galaxy: Galaxy, { here, target }: Cast, side: Side): Leader[] {
  const captive = side === "rebels" ? captivesAt(galaxy, here).filter(({ id }) => id === target) : [];
  return [...leadersAt(galaxy, side, here), ...captive];
}

/** R5.8 */
export function diceFor(galaxy: Galaxy, cast: Cast, side: Side): number {
  const escorted = side === cast.side && galaxy.sites[cast.here][side].length > 0;
  const icons = sumOf(partyOf(galaxy, cast, side), (leader) => iconsFor(cast.card, leader));
  return Math.min(MOST_DICE, icons + (escorted ? (MISSION[cast.card].escortDice ?? 0) : 0));
}

/** R5.9, and Contingency Plan. */
export function bonusFor({ spell }: Galaxy, cast: Cast): number {
  return (hasPortrait(cast) ? 2 : 0) + (cast.leaders.includes(spell.lucky ?? "") ? 2 : 0);
}

function succeed(game: Game, cast: Cast): Step {
  const { side, card, here } = cast;
  say(game, "succeeded", card);
  const after: Frame[] = [
    { kind: "afterRescue" },
    windowFrame(side, "after-own-success", here),
    { kind: "falcon", here },
  ];
  return done([...framesOf(MISSION[card].effects, cast), ...(side === "rebels" ? after : [])]);
}

function begin(game: Game, plan: Plan, cast: Cast): Step {
  const { world } = game;
  const { side, card, here, leaders, target } = cast;
  changeCamp(world, side, { plans: world[side].plans.filter((own) => own.leaders[0] !== plan.leaders[0]) });
  world.mission = cast;
  world.rolls = { rebels: [], empire: [] };
  if (here === "") disclose(game, "revealed", side, card, leaders);
  else {
    changeLeaders(world, leaders, { at: here });
    disclose(game, "revealedAt", side, card, leaders, here);
  }
  if (target !== undefined) say(game, "aimed", target);
  const attempt: Frame[] = [
    { kind: "oppose", cast },
    windowFrame(enemyOf(side), "before-enemy-roll", here),
    { kind: "contest", cast },
  ];
  const mission = MISSION[card];
  return done([...(mission.attempt ? attempt : framesOf(mission.effects, cast)), { kind: "finish", cast }]);
}

type Kinds = "target" | "oppose" | "contest" | "compare" | "translate" | "falcon" | "finish" | "foil";

export const MISSION_STEPS: Procedures<Kinds> = {
  /** The card is still face down, so this asks even when there is one target (R15.10). */
  target: asking((game, { side, plan }) => ({
    side,
    title: `${nameOf(plan.card)}: choose its target`,
    awaited: "taking a turn",
    picks: targetPicks(missionTargets(game.world, plan.card), ({ here, leader }) =>
      begin(game, plan, { side, card: plan.card, here, leaders: plan.leaders, target: leader }),
    ),
  })),
  /** R5.5 */
  oppose: asking((game, { cast }) => {
    const { world } = game;
    const side = enemyOf(cast.side);
    const pool = idsOf(poolOf(world, side));
    const concealed = cast.leaders.some((id) => world.spell.concealed.includes(id));
    if (pool.length === 0 || concealed || isQuiet(world, side, "oppose")) return undefined;
    return {
      side,
      title: `Send a leader against ${nameOf(cast.card)}?`,
      awaited: "deciding whether to oppose",
      picks: [
        ...refusals(game, side, "oppose", "Send nobody"),
        ...picks("leader", pool, (id) => sendLeader(game, id, cast.here)),
      ],
    };
  }),
  foil: doing(({ world }) => {
    world.foiled = true;
  }),
  contest: doing((game, { cast }) => {
    const { world } = game;
    const { side, here } = cast;
    if (world.foiled) return say(game, "failed", cast.card);
    if (partyOf(world, cast, enemyOf(side)).length === 0) return succeed(game, cast);
    const windows = SIDES.flatMap((own) => {
      const count = diceFor(world, cast, own);
      return readyDice(world, own, here, count, count - 5);
    });
    return done([
      ...windows,
      { kind: "throw", side },
      { kind: "throw", side: enemyOf(side) },
      { kind: "yoda", here },
      { kind: "astromech", here },
      { kind: "compare", cast },
    ]);
  }),
  /** R5.10 */
  compare: doing((game, { cast }) => {
    const { world } = game;
    const own = successesOf(world.rolls[cast.side]) + bonusFor(world, cast);
    const against = successesOf(world.rolls[enemyOf(cast.side)]);
    say(game, "tally", own, against);
    if (own > against) return succeed(game, cast);
    say(game, "failed", cast.card);
    return done([{ kind: "translate", cast }]);
  }),
  translate: asking((game, { cast }) => {
    const wearer = wearerAt(game.world, "c-3po", cast.here);
    if (!wearer || cast.side !== "rebels" || MISSION[cast.card].skill !== "diplomacy") return undefined;
    const use = pick("use", "Use C-3PO", () => {
      spendRing(game, wearer.id, "c-3po");
      return succeed(game, cast);
    });
    const all = [skip("Keep C-3PO"), use];
    return { side: "rebels", title: "C-3PO: succeed after all?", awaited: "deciding on C-3PO", picks: all };
  }),
  /** R14.9: it is offered once, and not for a rescuer whom the Empire has just captured. */
  falcon: asking((game, { here }) => {
    const { world } = game;
    if (world.falconOffered) return undefined;
    const keep = pick("none", "Keep the Falcon", () => {
      world.falconOffered = true;
    });
    const wearer = wearerAt(world, "falcon", here);
    const captives = idsOf(captivesAt(world, here)).filter((id) => id !== world.seized);
    const rescues = !wearer
      ? []
      : picks("leader", captives, (id) => {
          world.falconOffered = true;
          spendRing(game, wearer.id, "falcon");
          free(game, id);
          return done([{ kind: "afterRescue" }]);
        });
    return {
      side: "rebels",
      title: "The Falcon: rescue a captive?",
      awaited: "deciding on the Falcon",
      auto: true,
      picks: [keep, ...rescues],
    };
  }),
  /** R5.13 */
  finish: doing(({ world }, { cast: { side, card, leaders } }) => {
    const { deck, attempt } = MISSION[card];
    if (deck === "starting") changeCamp(world, side, { missions: [card, ...world[side].missions] });
    else changeFront(world, side, { discards: [...world.fronts[side].discards, card] });
    if (attempt && leaders.includes(world.spell.lucky ?? "")) changeSpell(world, { lucky: "" });
    world.mission = undefined;
    world.foiled = undefined;
    world.rescued = undefined;
    world.seized = undefined;
    world.falconOffered = undefined;
  }),
};
