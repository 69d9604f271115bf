// What the engine must know of the Candor campaign to let a game master run it.
import { disputeCorrection } from "../../../battles/dispute-ruling";
import { REPORT_VERBS } from "../../../battles/reporting";
import type { State } from "../../../engine/game";
import type { Obligation } from "../../../engine/gm-records";
import type { Party, Prompt } from "../../../engine/prompt";
import type { GameMasterRules } from "../../../engine/rules";
import { closedIf, officialName } from "../../../shell/gm/common-corrections";
import { reportFlow } from "../rules/battle";
import { playersOf } from "../rules/forces";
import { standingAnswer } from "../rules/offers";
import { FATES } from "../rules/report";
import { SIDE_NAMES, sideOf, SIDES, subject } from "../setup/units";
import type { Candor } from "../view";
import type { Correction, World } from "../world";
import { ledgerCorrections, mapCorrections } from "./corrections";

const FIGHTING = ["auto", "fight", "lightspeed", ...REPORT_VERBS];

function nameOf(party: Party): string {
  const side = sideOf(party);
  return side !== undefined ? subject(side) : officialName(party);
}

function isOfBattle({ verb }: Prompt): boolean {
  return FIGHTING.includes(verb);
}

function matter({ battle, turn }: World, prompt: Prompt): Obligation {
  if (battle && isOfBattle(prompt)) return { id: `battle ${battle.number}`, label: `battle ${battle.number}` };
  const side = sideOf(prompt.side);
  if (side === undefined || turn === 0) return { id: "start", label: "the set-up" };
  return { id: `turn ${turn} ${side}`, label: `the ${SIDE_NAMES[side]}'s turn ${turn}` };
}

/** A briefing, and a pick among ships, hold on to their units. */
function corrections(state: State<Candor>): Correction[] {
  const { kind } = state.stack[state.stack.length - 1];
  const closed =
    kind === "command" || kind === "actions"
      ? undefined
      : "The map can be corrected while a side is to roll or to give orders. Answer what is open first, or take the campaign back.";
  const { battle } = state.world;
  return [
    disputeCorrection(battle ? [reportFlow(state, battle)] : []),
    ...ledgerCorrections(state),
    ...closedIf(closed, mapCorrections(state)),
  ];
}

function progress(world: World): string {
  const { turn, battle, battleCount, unitCount, units, activity } = world;
  const sides = SIDES.map(
    (side) => `${world[side].score} at ${world[side].fleet} ${activity[side].rep ?? ""} left ${activity[side].actions}`,
  );
  const report =
    battle?.stage === "disputed" ? battle.counter : battle?.stage === "reported" ? battle.report : undefined;
  const fates = report?.tallies.map((tally) => FATES.map((fate) => tally[fate]).join("")).join("") ?? "";
  const retrieved = report ? `${report.retrieved.rebels} and ${report.retrieved.empire}` : "";
  const cards = units.map((unit) => (unit.cards.length > 0 ? `${unit.cards.length}` : "")).join("");
  return `${turn} battle ${battleCount} of ${unitCount} ${sides.join(" ")} ${cards} ${fates} ${retrieved}`;
}

export const GAME_MASTER_RULES: GameMasterRules<Candor> = {
  nameOf,
  corrections,
  obligation: ({ world }, prompt) => matter(world, prompt),
  progress: ({ world }) => progress(world),
  delegable: isOfBattle,
  // The admiral agrees to anything.
  opposes: ({ world }, side) => playersOf(world).some((own) => own === side),
  // A side that misses a battle's date agrees to auto-resolve it, which is the first option.
  forfeit: () => undefined,
  standing: ({ world }, prompt) => standingAnswer(world, prompt),
};
