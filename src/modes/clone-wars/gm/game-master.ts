// What the engine must know of the Clone Wars to let a game master run it.
import { disputeCorrection } from "../../../battles/dispute-ruling";
import { REPORT_VERBS } from "../../../battles/reporting";
import { stay } from "../../../engine/game";
import type { Obligation } from "../../../engine/gm-records";
import type { Party, Prompt } from "../../../engine/prompt";
import type { GameMasterRules } from "../../../engine/rules";
import { closedIf, endCorrection, officialName, ruleCorrection } from "../../../shell/gm/common-corrections";
import { giveWay, putBattle, reportFlow, rollOn, unhurt } from "../rules/battle/fight";
import { placeOfBattle } from "../rules/battle/terms";
import { coloursIn } from "../rules/design";
import { playerOf } from "../rules/galaxy";
import { judgeLastRound } from "../rules/victory";
import { COLOUR_NAMES, colourOf, FACTION } from "../setup/colours";
import { rulesFor } from "../setup/options";
import type { CloneWars } from "../view";
import type { Battle, Correction, Frame, Outcome, State, World } from "../world";
import { ledgerCorrections } from "./ledger-corrections";
import { mapCorrections } from "./map-corrections";
import { tournamentCorrections } from "./tournament-corrections";

const DELEGABLE = ["code", "use", "fire", ...REPORT_VERBS];

export function nameOf(party: Party): string {
  const colour = colourOf(party);
  return colour !== undefined ? COLOUR_NAMES[colour] : officialName(party);
}

function battleOf({ battles }: World, { battle }: Prompt): Battle | undefined {
  return battles.find(({ number }) => number === battle);
}

function matter(world: World, prompt: Prompt): Obligation {
  const { round, turns, active } = world;
  const battle = battleOf(world, prompt);
  if (battle) return { id: `battle ${battle.number}`, label: `battle ${battle.number} at ${placeOfBattle(battle)}` };
  if (round === 0) return { id: "start", label: "the set-up" };
  if (prompt.side === playerOf(world, active))
    return { id: `turn ${turns}`, label: `${COLOUR_NAMES[active]}'s turn in round ${round}` };
  return { id: `choice ${turns} ${prompt.side}`, label: `${nameOf(prompt.side)}'s choice in round ${round}` };
}

/** An attacker who does not turn up withdraws. Against a defender who does not, the dice decide. */
function forfeit(state: State, prompt: Prompt): Outcome | undefined {
  const { world } = state;
  const battle = prompt.verb === "report" ? battleOf(world, prompt) : undefined;
  if (!battle || battle.corners.length > 2) return undefined;
  const rolling: Battle = { ...battle, wounds: unhurt(battle.corners), run: "decided" };
  if (playerOf(world, battle.corners[0].colour) === prompt.side) giveWay(world, battle);
  else if (battle.from === undefined) rollOn(state, rolling);
  else putBattle(world, rolling);
  return stay();
}

/** The set-up, a force being named and the Order hold on to planets and figures, and are soon over. */
function corrections(state: State): Correction[] {
  const { world, stack } = state;
  const { settings } = world;
  const isCalm = ["orders", "invasion", "tournament"].includes(stack[stack.length - 1].kind);
  const closed = "Corrections are made during a turn or a battle. Answer what is open first, or take the game back.";
  const ending = endCorrection<Frame>(state, "by planets, then by the cost of figures", () => judgeLastRound(state));
  const own =
    settings.game === "campaign"
      ? [...mapCorrections(state), ...ledgerCorrections(state), ending]
      : tournamentCorrections(state);
  return [
    disputeCorrection(world.battles.map((battle) => reportFlow(state, battle))),
    ...closedIf(isCalm ? undefined : closed, own),
    ruleCorrection(state, {
      rules: rulesFor(settings),
      options: settings.options,
      fields: ["option", "text"],
      adopt: (options) => (world.settings = { ...settings, options }),
    }),
  ];
}

function progress({ world, stack }: State): string {
  const { turns, turn, battleCount, camps, battles, active, journey, entrants } = world;
  const frame = stack[stack.length - 1];
  const step =
    frame.kind === "deploy" ? frame.step : frame.kind === "draft" ? frame.lots.length : (journey?.entered.length ?? 0);
  const fights = battles.map((battle) => {
    const { number, stage, wounds, corners } = battle;
    const report = stage === "fighting" ? undefined : stage === "disputed" ? battle.counter : battle.report;
    const lost = report?.lost ?? wounds?.map((own) => [...own.lost, own.damage]) ?? [];
    return `${number} ${corners.length} ${report?.verdict ?? ""} ${lost.map((counts) => counts.join("x")).join("y")}`;
  });
  const points = `${camps.red.points}r${camps.gold.points}g${camps.blue.points}b${camps.black.points}`;
  return `${turns} ${active} ${frame.kind} ${step} ${turn.step} ${battleCount} p${points} ${entrants.map(({ at }) => at ?? "").join("a")} ${fights.join(" ")}`;
}

export const GAME_MASTER_RULES: GameMasterRules<CloneWars> = {
  nameOf,
  corrections,
  obligation: ({ world }, prompt) => matter(world, prompt),
  progress,
  opposes: ({ world }, side, by) => {
    const colour = colourOf(side);
    if (colour === undefined || !coloursIn(world.settings).includes(colour) || playerOf(world, colour) !== colour)
      return false;
    return world.settings.game === "tournament" || FACTION[side] !== FACTION[by];
  },
  delegable: ({ verb }) => DELEGABLE.includes(verb),
  forfeit,
  standing: () => undefined,
};
