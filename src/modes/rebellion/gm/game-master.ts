// What a game master can correct, and what the engine must know to let one run the game.
import { amountField, amountIn, formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { correction, type Correction, done, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import type { Answer, Field, GmTask, Party } from "../../../engine/prompt";
import type { GameMasterRules } from "../../../engine/rules";
import { refuse } from "../../../lib/result";
import { officialName } from "../../../shell/gm/common-corrections";
import { nameOf } from "../data/cards";
import { BASE, CORUSCANT } from "../data/map";
import { countOf, repeated, type Side, SIDE_NAMES, sideOf, SIDES, without } from "../data/terms";
import { UNIT, UNITS } from "../data/units";
import { confide } from "../events";
import {
  addUnits,
  changeCamp,
  changeFront,
  changeLeaders,
  changeQueue,
  changeSite,
  LAST_SPACE,
  removeUnits,
  settle,
} from "../rules/changes";
import { draw } from "../rules/decks";
import type { Frame } from "../rules/frames";
import { idsOf, isCaptive, isPopulous, leaderOf, supplyOf } from "../rules/galaxy";
import { optionsFor, PLACE_OPTIONS, SYSTEM_OPTIONS } from "../rules/round";
import type { Rebellion } from "../view";
import { ASSIGNED, type Leader, POOL, type State, type World } from "../world";

/** It gives a notice for everyone and then the change, or else the reason for refusing. */
type Mend = (answer: Answer) => string | readonly [notice: string, change: () => void];

const UNIT_FIELD = pickField("unit", "Unit", optionsFor("unit", idsOf(UNITS)));
const COUNT_FIELD = amountField("count", "How many there should be", 0, 30);
const SYSTEM_FIELD = pickField("place", "System", SYSTEM_OPTIONS);
const SIDE_OPTIONS = SIDES.map((id) => ({ id, label: SIDE_NAMES[id] }));

function supplyFault(world: World, unit: string, more: number): string | undefined {
  const supply = supplyOf(world, unit);
  return more > supply ? `The supply of ${nameOf(unit)} has only ${supply} left.` : undefined;
}

function mendUnits(state: State): Mend {
  return (answer) => {
    const { world } = state;
    const [place, unit, count] = [pickIn(answer, "place"), pickIn(answer, "unit"), amountIn(answer, "count")];
    const { side } = UNIT[unit];
    const more = count - countOf(world.sites[place][side], unit);
    if (place === BASE && (side === "empire" || world.exposed !== undefined))
      return "Only Rebel units stand in the base space, and only while the base is hidden.";
    const change = (): void => {
      addUnits(world, side, place, repeated(unit, more));
      removeUnits(world, side, place, repeated(unit, -more));
      settle(state, place === BASE ? [] : [place]);
    };
    return (
      supplyFault(world, unit, more) ?? [`The count of ${nameOf(unit)} in ${nameOf(place)} is set to ${count}.`, change]
    );
  };
}

function mendQueue({ world }: State): Mend {
  return (answer) => {
    const [unit, space, count] = [pickIn(answer, "unit"), amountIn(answer, "space"), amountIn(answer, "count")];
    const { side } = UNIT[unit];
    const more = count - countOf(world.fronts[side].queue[space], unit);
    const change = (): void => changeQueue(world, side, space, repeated(unit, more), repeated(unit, -more));
    return (
      supplyFault(world, unit, more) ?? [`The count of ${nameOf(unit)} on queue ${space} is set to ${count}.`, change]
    );
  };
}

function mendLoyalty(state: State): Mend {
  return (answer) => {
    const [place, loyalty] = [pickIn(answer, "place"), sideOf(pickIn(answer, "loyalty"))];
    if (place === CORUSCANT || !isPopulous(state.world, place)) return `The loyalty of ${nameOf(place)} cannot change.`;
    const change = (): void => {
      changeSite(state.world, place, { loyalty: loyalty ?? "none" });
      settle(state, [place]);
    };
    return [
      `${nameOf(place)} is set to ${loyalty === undefined ? "neutral" : `loyal to the ${SIDE_NAMES[loyalty]}`}.`,
      change,
    ];
  };
}

/** R5.16, R5.17 */
function takeOffMission(state: State, { id, side }: Leader): void {
  const { world } = state;
  const { plans, missions } = world[side];
  for (const plan of plans.filter(({ leaders }) => leaders.includes(id))) {
    changeCamp(world, side, { plans: plans.filter((other) => other !== plan), missions: [...missions, plan.card] });
    changeLeaders(world, plan.leaders, { at: POOL });
  }
}

function mendLeader(state: State): Mend {
  return (answer) => {
    const { world } = state;
    const [leader, at] = [leaderOf(world, pickIn(answer, "leader")) as Leader, pickIn(answer, "place")];
    if (at === BASE && (leader.side === "empire" || world.exposed !== undefined))
      return "Only Rebel leaders stand in the base space, and only while the base is hidden.";
    const change = (): void => {
      if (leader.at === ASSIGNED) takeOffMission(state, leader);
      changeLeaders(world, [leader.id], { at, ring: isCaptive(leader) ? "none" : leader.ring, detained: false });
    };
    return [`${nameOf(leader.id)} is put in ${at === POOL ? "the pool" : nameOf(at)}.`, change];
  };
}

function corrections(state: State): Correction<Frame>[] {
  const { world, stack } = state;
  const { kind } = stack[stack.length - 1];
  const closed =
    kind === "assign" || kind === "turn" || kind === "prepare"
      ? undefined
      : "The game can be corrected during assignment or between turns. Answer what is open first, or take it back.";
  const fix = (task: GmTask, verb: string, title: string, fields: readonly Field[], mend: Mend): Correction<Frame> => {
    const own = correction<Frame>(task, verb, title, formOf(fields), (answer) => {
      const mended = mend(answer);
      if (typeof mended === "string") return refuse(mended);
      notice(state, mended[0]);
      world.beat++;
      mended[1]();
      // Closing corrections while an action card is being aimed would betray it (R15.10), so the aiming is dropped.
      return kind === "prepare" ? done() : stay();
    });
    return { take: own.take, prompt: { ...own.prompt, closed } };
  };
  const spaces = (id: string, label: string): Field => amountField(id, label, 1, LAST_SPACE);
  const loyalties = pickField("loyalty", "Loyalty", [...SIDE_OPTIONS, { id: "none", label: "Neutral" }]);
  const leaders = pickField("leader", "Leader", optionsFor("leader", idsOf(world.leaders)));
  const sides = pickField("side", "Side", SIDE_OPTIONS);
  const discards = SIDES.flatMap((side) => world.fronts[side].discards);
  const discarded = discards.filter((card, at) => discards.indexOf(card) === at);
  return [
    fix(
      "forces",
      "units",
      "Set the units in a place",
      [pickField("place", "Place", PLACE_OPTIONS), UNIT_FIELD, COUNT_FIELD],
      mendUnits(state),
    ),
    fix(
      "forces",
      "queue",
      "Set the units on a queue",
      [UNIT_FIELD, amountField("space", "Space", 1, 3), COUNT_FIELD],
      mendQueue(state),
    ),
    fix("map", "loyalty", "Set a system's loyalty", [SYSTEM_FIELD, loyalties], mendLoyalty(state)),
    fix(
      "map",
      "marker",
      "Set or clear sabotage",
      [SYSTEM_FIELD, pickField("change", "Change", plainOptions(["set", "clear"]))],
      (answer) => {
        const [place, sabotaged] = [pickIn(answer, "place"), pickIn(answer, "change") === "set"];
        if (!isPopulous(world, place)) return `${nameOf(place)} is not populous.`;
        const change = (): void => changeSite(world, place, { sabotaged });
        return [`Sabotage is ${sabotaged ? "set" : "cleared"} in ${nameOf(place)}.`, change];
      },
    ),
    fix(
      "forces",
      "leader",
      "Move or free a leader",
      [leaders, pickField("place", "To", [{ id: POOL, label: "Pool" }, ...PLACE_OPTIONS])],
      mendLeader(state),
    ),
    fix(
      "ledger",
      "track",
      "Set time and reputation",
      [spaces("time", "Time"), spaces("reputation", "Reputation")],
      (answer) => {
        const [time, reputation] = [amountIn(answer, "time"), amountIn(answer, "reputation")];
        if (reputation < time) return "Reputation cannot stand below time.";
        const change = (): void => {
          [world.time, world.reputation] = [time, reputation];
          settle(state);
        };
        return [`Time is set to ${time}, and reputation to ${reputation}.`, change];
      },
    ),
    fix(
      "ledger",
      "restore",
      "Return a discarded mission",
      [pickField("card", "Mission", optionsFor("card", discarded))],
      (answer) => {
        const card = pickIn(answer, "card");
        const side: Side = world.fronts.rebels.discards.includes(card) ? "rebels" : "empire";
        const change = (): void => {
          changeFront(world, side, { discards: without(world.fronts[side].discards, [card]) });
          changeCamp(world, side, { missions: [...world[side].missions, card] });
          confide(state, side, "drew", card);
        };
        return [`${nameOf(card)} returns to its owner's hand.`, change];
      },
    ),
    fix(
      "ledger",
      "deal",
      "Deal a side a card",
      [sides, pickField("deck", "Deck", plainOptions(["missions", "objectives", "probes", "projects"]))],
      (answer) => {
        const [side, deck] = [pickIn(answer, "side") as Side, pickIn(answer, "deck") as Parameters<typeof draw>[2]];
        if (deck !== "missions" && (deck === "objectives") !== (side === "rebels"))
          return `The ${SIDE_NAMES[side]} draws no ${deck}.`;
        return [`The ${SIDE_NAMES[side]} is dealt one of the ${deck}.`, () => draw(state, side, deck, 1)];
      },
    ),
  ];
}

function partyName(party: Party): string {
  const side = sideOf(party);
  return side !== undefined ? SIDE_NAMES[side] : officialName(party);
}

export const GAME_MASTER_RULES: GameMasterRules<Rebellion> = {
  nameOf: partyName,
  corrections,
  obligation: ({ world: { phase, time } }, { side }) => ({
    id: `${phase} ${time} ${side}`,
    label: `the ${partyName(side)}'s part in ${phase === "design" || phase === "set-up" ? "the set-up" : `round ${time}'s ${phase}`}`,
  }),
  progress: ({ world }) => `${world.beat}`,
  delegable: () => false,
  forfeit: () => undefined,
  standing: () => undefined,
};
