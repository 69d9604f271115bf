// What the engine must know of Galactic Conquest to let a game master run it.
import { WINNERS } from "../../../battles/report";
import { REPORT_VERBS } from "../../../battles/reporting";
import { type State, stay } from "../../../engine/game";
import type { Obligation } from "../../../engine/gm-records";
import type { Answer, Party, Prompt } from "../../../engine/prompt";
import type { GameMasterRules } from "../../../engine/rules";
import { refuse } from "../../../lib/result";
import { closedIf, officialName } from "../../../shell/gm/common-corrections";
import { deployStarters } from "../league/forces";
import { planetOf } from "../league/games";
import { fixtureOf } from "../league/state";
import { gamesMatter, ordersMatter } from "../league/view";
import { commanderOf } from "../rules/commanders";
import { forceOf, forcesAt, ownerOf } from "../rules/map";
import { changeBattle } from "../rules/preparation";
import { enemyOf, type Side, SIDE_NAMES } from "../setup/settings";
import type { Conquest } from "../view";
import type { Battle, Correction, Outcome, World } from "../world";
import { commanderCorrections } from "./commander-corrections";
import { ledgerCorrections } from "./corrections";
import { deathCorrections, fallenCorrections } from "./fallen-corrections";
import { calendar, giveLateOrder } from "./league-calendar";
import { leagueCorrections } from "./league-corrections";
import { listCorrections, mapCorrections } from "./map-corrections";
import { standingAnswer } from "./standing-orders";
import { veteranCorrections } from "./veteran-corrections";

function nameOf(party: Party): string {
  return party === "light" || party === "dark" ? SIDE_NAMES[party] : officialName(party);
}

function battleOf({ battles }: World, { battle }: Prompt): Battle | undefined {
  return battles.find(({ number }) => number === battle);
}

function matter(world: World, prompt: Prompt): Obligation {
  const { phase, round, turns, active } = world;
  const fixture = fixtureOf(world, prompt.battle);
  if (fixture?.stage === "orders") return ordersMatter(round);
  if (fixture)
    return {
      id: `battle ${fixture.number}`,
      label: `battle ${fixture.number} at ${planetOf(fixture)}`,
      within: gamesMatter(round),
    };
  const battle = battleOf(world, prompt);
  if (battle) return { id: `battle ${battle.number}`, label: `battle ${battle.number} at ${battle.planet}` };
  if (round === 0) return { id: "start", label: "the staging of lists" };
  if (phase === "reinforcement") return { id: `refill ${round}`, label: `the refills of round ${round}` };
  if (phase === "update") return { id: `update ${round}`, label: "the points update" };
  if (phase === "week") return gamesMatter(round);
  if (prompt.side === active) return { id: `turn ${turns}`, label: `${SIDE_NAMES[active]}'s turn in round ${round}` };
  return { id: `defence ${turns} ${world.battleCount}`, label: `${nameOf(prompt.side)}'s defence in round ${round}` };
}

/** G7.9: the side that does not turn up loses by forfeit, with no ship lost. */
function forfeit(state: State<Conquest>, prompt: Prompt): Outcome | undefined {
  const { world } = state;
  const [fixture, commander] = [fixtureOf(world, prompt.battle), commanderOf(world, prompt.commander)];
  // L4.1, and before the season starter lists.
  if (fixture && prompt.verb === "order") return giveLateOrder(state, fixture, prompt.side as Side);
  if (world.season && commander && prompt.verb === "deploy") {
    deployStarters(state, commander);
    return stay();
  }
  const battle = prompt.verb === "report" ? battleOf(world, prompt) : undefined;
  if (!battle) return undefined;
  const winner = WINNERS[battle.corners.findIndex(({ player }) => player !== (prompt.side as Side))];
  changeBattle(world, battle.number, {
    stage: "confirmed",
    report: { winner, finish: "forfeited", lost: [], spared: [] },
  });
  return stay();
}

/** Why a correction that led from `before` to `after` would pull the ground from under an open battle. */
function disturbance(before: World, after: World): string | undefined {
  const fighting = before.battles.flatMap(({ corners }) => corners.map(({ force }) => force));
  const engaged = [...fighting, ...before.assaults.map(({ attacker }) => attacker)].find(
    (id) => forceOf(before, id) !== forceOf(after, id),
  );
  if (engaged !== undefined) return `${engaged} is committed to a battle.`;
  const ids = (world: World, planet: string): string =>
    `${ownerOf(world, planet) ?? ""} ${forcesAt(world, planet)
      .map(({ id }) => id)
      .join(",")}`;
  const contested = before.assaults.find(({ planet }) => ids(before, planet) !== ids(after, planet));
  return contested && `${contested.planet} is under attack.`;
}

function sparingBattles(state: State<Conquest>, fix: Correction, closed: string | undefined): Correction {
  const take = (answer: Answer): Outcome => {
    const before = { ...state.world };
    const outcome = fix.take(answer);
    const fault = outcome.ok ? disturbance(before, state.world) : undefined;
    return fault === undefined ? outcome : refuse(`${fault} Correct this once the battle is settled.`);
  };
  return { ...fix, prompt: { ...fix.prompt, closed }, take };
}

/** A refusal to change such a force would tell who is in it (G12.2). */
function hasUnseenCombatant({ assaults, battles, forces }: World): boolean {
  const briefed = battles.flatMap(({ corners }) => corners.map(({ force }) => force));
  return forces.some(
    ({ id, at, kind }) =>
      !briefed.includes(id) &&
      assaults.some(
        ({ attacker, planet }) => attacker === id || (planet === at && (kind === "pilot" || kind === "hero")),
      ),
  );
}

/** A game's lists are copied into its briefing, so a league's forces can be corrected while it is open. */
function seasonCorrections(state: State<Conquest>, inWeek: boolean): Correction[] {
  const closed = inWeek ? undefined : "That can be corrected while a week's orders and games are open.";
  const own = [
    ...leagueCorrections(state),
    ...commanderCorrections(state),
    ...veteranCorrections(state),
    ...deathCorrections(state),
    ...listCorrections(state),
  ];
  return [...ledgerCorrections(state), ...closedIf(closed, own)];
}

/** Retreats, refills and secret picks hold on to their forces, and are soon over. A battle may be open for weeks. */
function corrections(state: State<Conquest>, party: Party): Correction[] {
  const { world, stack } = state;
  const { kind } = stack[stack.length - 1];
  if (world.season) return seasonCorrections(state, kind === "games");
  const calm =
    ["transactions", "squadrons", "armies"].includes(kind) ||
    (kind === "battles" && world.battles.every(({ stage }) => stage !== "preparing"));
  // Whether the active side is at a secret refill, or filling a hero's gap, must not show (G12.2).
  const shopping = world.settings.options.turnRules !== "standard" && world.phase === "transactions";
  const veiled = party === enemyOf(world.active) && (shopping || kind === "armies" || kind === "fill");
  const closed = veiled
    ? `In this phase, only ${SIDE_NAMES[world.active]} or the game master can correct the map.`
    : calm
      ? undefined
      : "The map can be corrected while a side buys, moves or fights. Answer what is open first, or take the campaign back.";
  const unseen = hasUnseenCombatant(world)
    ? "The fallen can be corrected once every declared attack has its briefing."
    : undefined;
  return [
    ...ledgerCorrections(state),
    ...mapCorrections(state).map((fix) => sparingBattles(state, fix, closed)),
    ...fallenCorrections(state).map((fix) => sparingBattles(state, fix, closed ?? unseen)),
    ...veteranCorrections(state).map((fix) => sparingBattles(state, fix, closed ?? unseen)),
    ...closedIf(closed, commanderCorrections(state)),
  ];
}

export const GAME_MASTER_RULES: GameMasterRules<Conquest> = {
  nameOf,
  corrections,
  obligation: ({ world }, prompt) => matter(world, prompt),
  progress: ({ world }) => {
    const places = world.forces.map(({ side, at }) => (side === "neutral" ? "" : at)).join("");
    const reports = world.battles
      .flatMap(({ report, counter }) => [...(report ? [report] : []), ...(counter ? [counter] : [])])
      .map(({ winner, finish, lost, spared }) => `${winner} ${finish} ${lost.join("")} fled ${spared.join("")}`);
    const credits = `${world.light.credits} and ${world.dark.credits}`;
    return `${world.season ? world.round : world.turns} ${world.phase} ${world.jumps} battle ${world.battleCount} of ${credits} ${places} ${reports.join("")}`;
  },
  delegable: ({ verb }) => verb === "roll" || REPORT_VERBS.includes(verb),
  forfeit,
  calendar,
  standing: (game, prompt) => standingAnswer(game, prompt),
};
