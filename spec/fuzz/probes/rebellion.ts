import type { Bot } from "../../../src/engine/bot";
import { type Dice, drawn, roll, shuffled } from "../../../src/engine/dice";
import { HOST, type Party } from "../../../src/engine/prompt";
import { randomBot } from "../../../src/modes/rebellion/bots/random";
import { strategist } from "../../../src/modes/rebellion/bots/strategist";
import { ACTION, ACTIONS } from "../../../src/modes/rebellion/data/actions";
import { MISSION, MISSIONS } from "../../../src/modes/rebellion/data/cards";
import { BASE, CORUSCANT, SYSTEM_IDS } from "../../../src/modes/rebellion/data/map";
import { OBJECTIVE, OBJECTIVES } from "../../../src/modes/rebellion/data/objectives";
import { TACTIC } from "../../../src/modes/rebellion/data/tactics";
import { countOf, distinct, type Side, SIDES, without } from "../../../src/modes/rebellion/data/terms";
import { UNITS } from "../../../src/modes/rebellion/data/units";
import { REBELLION_MODE } from "../../../src/modes/rebellion/mode";
import { newRebellion } from "../../../src/modes/rebellion/rebellion";
import { holds, idsOf, isCaptive, isPopulous, supplyOf } from "../../../src/modes/rebellion/rules/galaxy";
import type { Rebellion } from "../../../src/modes/rebellion/view";
import { ASSIGNED, type State, type World } from "../../../src/modes/rebellion/world";
import { insist, type Probe } from "../probe";

/** Chance alone seldom reveals a mission or meets the enemy, so the strategist gives some of the answers. */
const mixedBot: Bot<Rebellion> = (view, dice) => {
  const eager = view.prompts.some(({ id }) => id === "finish" || id === "pass" || id === "move");
  return (roll(dice, 4) < (eager ? 3 : 1) ? strategist : randomBot)(view, dice);
};

function checkCards(world: World): void {
  for (const side of SIDES) {
    const { missions, missionDeck, plans } = world[side];
    const all = [...missions, ...missionDeck, ...plans.map(({ card }) => card), ...world.fronts[side].discards];
    if (side === "empire") all.push(...world.projectDeck);
    if (world.mission?.side === side) all.push(world.mission.card);
    for (const card of MISSIONS.filter((own) => own.side === side))
      insist(countOf(all, card.id) === card.copies, `the copies of ${card.id} do not add up`);
    const assigned = world.leaders.filter((leader) => leader.side === side && leader.at === ASSIGNED);
    insist(assigned.length === plans.flatMap(({ leaders }) => leaders).length, "a leader is on no mission");
  }
  const objectives = [...world.objectives, ...world.objectiveDeck, ...world.scored];
  insist(
    objectives.length === OBJECTIVES.length && distinct(objectives).length === OBJECTIVES.length,
    "objectives are lost",
  );
  const { combat, tacticDecks, rebels, empire } = world;
  const tactics = [tacticDecks.space, tacticDecks.ground, rebels.tactics, empire.tactics, combat?.discards ?? []];
  insist(tactics.flatMap((cards) => cards).length === (combat ? 30 : 0), "tactic cards are lost");
}

function check(before: World, { world, stack }: State, corrected: boolean): void {
  if (world.base === "") return;
  const { sites, base, exposed } = world;
  const top = stack[stack.length - 1];
  checkCards(world);
  for (const { id } of UNITS) insist(supplyOf(world, id) >= 0, `there are too many of ${id}`);
  insist(world.suspects.includes(base) && !world.probed.includes(base), "the probe map rules out the base");
  const probes = distinct([...world.probeDeck, ...world.probes, ...world.removed, base]);
  insist(top.kind === "mislead" || probes.length === 31, "probe cards are lost");
  insist(world.leaders.filter(({ ring }) => ring === "captured").length <= 1, "two leaders wear the captured ring");
  insist(world.time <= world.reputation && world.reputation <= 16, "reputation is off the track");
  insist(corrected || world.time >= before.time, "time ran backwards");
  insist(
    sites[BASE].empire.length === 0 && (exposed === undefined || sites[BASE].rebels.length === 0),
    "the base space is misused",
  );
  insist(sites[CORUSCANT].loyalty === "empire" || sites[CORUSCANT].destroyed, "Coruscant changed sides");
  if (world.ending || top.kind === "destroy") return;
  insist(
    exposed !== undefined || (!holds(sites[base].empire, "ground") && sites[base].loyalty !== "empire"),
    "the base stays hidden",
  );
  for (const leader of world.leaders)
    insist(!isCaptive(leader) || sites[leader.at].empire.length > 0, "a captive is unguarded");
  for (const id of SYSTEM_IDS) {
    const due = isPopulous(world, id) && sites[id].loyalty !== "empire" && holds(sites[id].empire, "ground");
    insist(sites[id].subjugated === due || world.contested === id, `the subjugation of ${id} is wrong`);
  }
}

/** Deals a hand anew from itself and a deck. `back` is what the other side can tell of a card. */
function redealt(
  hand: readonly string[],
  deck: readonly string[],
  back: (card: string) => string,
  dice: Dice,
): [string[], string[]] {
  let rest = shuffled(dice, [...hand, ...deck]);
  const dealt = hand.map((old) => {
    const card = rest.filter((own) => back(own) === back(old))[0];
    rest = without(rest, [card]);
    return card;
  });
  return [dealt, rest];
}

/** R15.6: another base, other hands, other face-down missions and other probes. */
function disguise(state: State, party: Party, dice: Dice): State | undefined {
  const side = party as Side;
  const world = { ...state.world };
  if (world.base === "" || world.ending) return undefined;
  const kinds = state.stack.map(({ kind }) => kind as string);
  const camp = { ...world[side] };
  const cards = [...camp.missions, ...camp.plans.map(({ card }) => card)];
  const loose = cards.filter((card) => MISSION[card].deck === "mission");
  const [others, missionDeck] = redealt(loose, camp.missionDeck, () => "", dice);
  // A mission whose target is being chosen has been checked already.
  if (!kinds.includes("target")) {
    const mixed = shuffled(dice, [...without(cards, loose), ...others]);
    camp.missions = mixed.slice(camp.plans.length);
    camp.plans = camp.plans.map(({ leaders }, at) => ({ card: mixed[at], leaders }));
    camp.missionDeck = missionDeck;
  }
  if (!kinds.includes("prepare") && !kinds.includes("recruit")) {
    const unseen = idsOf(ACTIONS.filter((card) => card.side === side && card.deck === "starting"));
    const spare = [...camp.actionDeck, ...without(unseen, [...camp.actions, ...world.fronts[side].played])];
    const [actions, rest] = redealt(camp.actions, spare, (card) => ACTION[card].deck, dice);
    camp.actions = actions;
    camp.actionDeck = rest.filter((card) => ACTION[card].deck === "recruit");
  }
  if (world.combat && !(side === "rebels" && world.combat.edges.includes("open-hand"))) {
    const decks = [...world.tacticDecks.space, ...world.tacticDecks.ground];
    const [tactics, rest] = redealt(camp.tactics, decks, (card) => TACTIC[card].theater, dice);
    camp.tactics = tactics;
    const of = (theater: string): string[] => rest.filter((card) => TACTIC[card].theater === theater);
    world.tacticDecks = { space: of("space"), ground: of("ground") };
  }
  world[side] = camp;
  if (side === "rebels") {
    if (!kinds.includes("bury") && !kinds.includes("trench")) {
      const stage = (card: string): string => `${OBJECTIVE[card].stage}`;
      [world.objectives, world.objectiveDeck] = redealt(world.objectives, world.objectiveDeck, stage, dice);
    }
    const hideouts = world.suspects.filter((id) => !world.probed.includes(id) && world.probeDeck.includes(id));
    if (hideouts.length > 0) {
      const [old, base] = [world.base, drawn(dice, hideouts)];
      world.probeDeck = world.probeDeck.map((id) => (id === base ? old : id));
      world.base = base;
    }
  } else if (!kinds.includes("relocate")) {
    [world.probes, world.probeDeck] = redealt(world.probes, world.probeDeck, () => "", dice);
    world.probed = world.probes;
  }
  return { ...state, world };
}

export const PROBE: Probe<Rebellion> = {
  mode: REBELLION_MODE,
  start: (dice) => {
    const session = newRebellion({
      name: "Rebellion",
      options: { setup: drawn(dice, ["basic", "advanced"] as const) },
    });
    session.seed(dice.dice);
    insist(session.answer(HOST, "design", { pick: "start" }).ok, "the war does not start");
    return session;
  },
  bot: mixedBot,
  answerLimit: 8000,
  check,
  disguise,
};
