// S5.2 to S5.4: the mod rolls initiative and names the winner. The players fight, and mark the figures that fall.
import { ReportFlow } from "../../../battles/report-flow";
import { amountField, amountIn, formOf, pickField, pickIn } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import type { Option, Party } from "../../../engine/prompt";
import { omitted, replacedAt } from "../../../lib/collections";
import { eachOne } from "../../../lib/memo";
import { refuse } from "../../../lib/result";
import { wholeNumber } from "../../../lib/text";
import { STAT_LIMIT } from "../../../lists/read/squad-paste";
import { scenarioOf } from "../scenarios";
import { nameOf, namesOf } from "../setup/settings";
import type { Bout, Choice, Decision, Game, Outcome, Procedure, Squad, Step, Team, World } from "../world";
import { costLost, figureNames, hpLeft, stands, withHp } from "./losses";
import { MARKED_FORMAT, type MarkedFlow } from "./reports";
import { lastHeat, leaders, rollOff, say, titleOf, troopOf } from "./steps";

export function changeBout(world: World, { id }: Bout, change: Partial<Bout>): Bout {
  world.bouts = replacedAt(world.bouts, id, { ...world.bouts[id], ...change });
  return world.bouts[id];
}

function changeTeam(world: World, bout: Bout, at: number, team: Team): Bout {
  return changeBout(world, bout, { teams: replacedAt(bout.teams, at, team) });
}

export function teamOf({ teams }: Bout, player: Party): number {
  return teams.findIndex(({ players }) => players.includes(player));
}

function standing({ teams }: Bout): number[] {
  return teams.flatMap((team, at) => (stands(team) ? [at] : []));
}

/** S5.4: the teams that win or draw as things stand. Defeating the most cost is losing the least. */
export function leadersOf(world: Readonly<World>, bout: Bout): number[] {
  const { teams } = bout;
  const left = standing(bout);
  if (left.length === 1) return left;
  const own = scenarioOf(world.settings).stopped?.(bout);
  const scores = own
    ? [(at: number): number => own[at]]
    : [(at: number): number => -costLost(world, teams[at]), (at: number): number => hpLeft(teams[at])];
  return leaders(left.length > 0 ? left : teams.map((_team, at) => at), scores);
}

export function verdictOf(bout: Bout, ahead: readonly number[]): string {
  if (ahead.length === 1) return `a win for ${namesOf(bout.teams[ahead[0]].players)}`;
  return bout.decisive ? "a tie, to be rolled off" : "a draw";
}

function settle(game: Game, bout: Bout): Step {
  const { world } = game;
  let ahead = leadersOf(world, bout);
  if (ahead.length > 1 && bout.decisive) {
    const names = ahead.map((at) => namesOf(bout.teams[at].players));
    const { order, rolls } = rollOff(game, names);
    say(game, "rolledOff", names, rolls);
    ahead = [ahead[order[0]]];
  }
  changeBout(world, bout, { stage: "over", winner: ahead.length === 1 ? ahead[0] : undefined });
  const losses = bout.teams.map((team) => `${namesOf(team.players)} ${costLost(world, team)}`);
  say(game, "heatOver", bout.heat, verdictOf(bout, ahead), losses);
  return stay();
}

/** S5.2 and S13.3: only the dice that settle it are added to the totals. */
function rollInitiative(game: Game, bout: Bout): Step {
  const rolling = standing(bout);
  const names = rolling.map((at) => namesOf(bout.teams[at].players));
  const { rolls, order } = rollOff(game, names);
  const teams = bout.teams.map((team, at) => ({
    ...omitted(team, "waits"),
    total: team.total + (rolls[rolling.indexOf(at)] ?? 0),
  }));
  changeBout(game.world, bout, { round: bout.round + 1, teams, first: rolling[order[0]] });
  say(game, "initiativeRolled", bout.round + 1, names, rolls, names[order[0]]);
  return stay();
}

export function concede(game: Game, bout: Bout, at: number): Step {
  const team = bout.teams[at];
  const troops = team.troops.map((troop) =>
    withHp(
      troop,
      troop.hp.map(() => 0),
    ),
  );
  const now = changeTeam(game.world, bout, at, { ...omitted(team, "reserve"), troops });
  say(game, "conceded", team.players);
  return standing(now).length > 1 ? stay() : settle(game, now);
}

export function boutFlow(game: Game, bout: Bout): MarkedFlow {
  const { world } = game;
  const isAlone = world.bouts.every((other) => other.heat !== bout.heat || other === bout);
  return new ReportFlow({
    game,
    number: bout.id + 1,
    called: isAlone ? `skirmish ${bout.heat}` : `skirmish ${bout.heat} on map ${bout.map + 1}`,
    format: MARKED_FORMAT,
    briefing: () => `It is ${verdictOf(bout, leadersOf(world, bout))}.`,
    teams: bout.teams.map(({ players }) => players),
    nameOf,
    ids: "side",
    stage: bout.stage === "over" ? "confirmed" : bout.stage,
    filed: bout,
    change: (stage, filed) => {
      if (stage === "confirmed") return settle(game, bout);
      changeBout(world, bout, { ...filed, stage });
      return stay();
    },
  });
}

function fighting(game: Game, bout: Bout, side: Party): Decision {
  const { round, lastRound, heat } = bout;
  const at = teamOf(bout, side);
  const decided = standing(bout).length < 2;
  const over = decided ? "Only one side is left." : round === lastRound ? `Round ${round} is the last.` : undefined;
  const file = (): Outcome => boutFlow(game, bout).file(side, "marked");
  const early = over === undefined ? "It is then decided by what has been marked so far." : undefined;
  const out = !stands(bout.teams[at]) && !decided;
  return choice(
    {
      verb: "fight",
      subject: side,
      side,
      title: `Skirmish ${heat}`,
      awaited: out ? undefined : `fighting skirmish ${heat}`,
    },
    [
      { id: "roll", label: `Roll for round ${round + 1}`, closed: over, take: () => rollInitiative(game, bout) },
      { id: "report", label: over === undefined ? "Stop here" : "Report the result", warning: early, take: file },
      {
        id: "concede",
        label: "Concede",
        closed: stands(bout.teams[at]) ? undefined : "You have no figure left.",
        warning: "All your side's figures count as defeated.",
        take: () => concede(game, bout, at),
      },
    ],
  );
}

/** A figure on the map is known by its squad and its place there. */
export function figureId(squad: number, at: number): string {
  return `${squad}.${at}`;
}

function figureIn(id: string): number[] {
  return id.split(".").map((part) => wholeNumber(part) ?? 0);
}

function wound(game: Game, bout: Bout, id: string, left: number): Outcome {
  const { world } = game;
  const [number, at] = figureIn(id);
  const squad = world.squads[number];
  const [name, most] = [
    `${nameOf(squad.player)}'s ${figureNames(squad.figures)[at]}`,
    squad.figures[at].hp ?? STAT_LIMIT,
  ];
  const place = teamOf(bout, squad.player);
  const team = bout.teams[place];
  const was = team.troops.filter((troop) => troop.squad === number)[0].hp[at];
  if (left > most) return refuse(`${name} has at most ${most} hit points.`);
  if (left === was) return refuse(left === 0 ? `${name} is already defeated.` : `${name} already has ${left}.`);
  const troops = team.troops.map((troop) =>
    troop.squad === number ? withHp(troop, replacedAt(troop.hp, at, left)) : troop,
  );
  changeTeam(world, bout, place, { ...team, troops });
  say(game, "wounded", name, left);
  return stay();
}

const figureOptions = eachOne(({ id, player, figures }: Squad): Option[] =>
  figureNames(figures).map((name, at) => ({ id: figureId(id, at), label: `${nameOf(player)} ${name}` })),
);

function marking(game: Game, bout: Bout, players: readonly Party[]): Decision[] {
  const options = bout.teams.flatMap(({ troops }) =>
    troops.flatMap(({ squad }) => figureOptions(game.world.squads[squad])),
  );
  const form = formOf([pickField("figure", "Figure", options), amountField("hp", "Hit points left", 0, STAT_LIMIT)]);
  return players.flatMap((side) => [
    decision(
      { verb: "defeat", subject: side, side, title: "Mark a figure as defeated" },
      { kind: "one", options },
      ({ pick = "" }) => wound(game, bout, pick, 0),
    ),
    decision({ verb: "hp", subject: side, side, title: "Set a figure's hit points" }, form, (answer) =>
      wound(game, bout, pickIn(answer, "figure"), amountIn(answer, "hp")),
    ),
  ]);
}

/** S10.3 and S13.3: the game waits for a reserve that is due, the initiative winner's first. */
function reinforcing(game: Game, bout: Bout): Decision[] {
  const { world } = game;
  const due = (at: number): string | undefined => {
    const { reserve, waits } = bout.teams[at];
    return reserve === undefined || waits ? undefined : scenarioOf(world.settings).reserve?.(bout, at);
  };
  const at = [bout.first, ...bout.teams.map((_team, own) => own)].find((own) => due(own) !== undefined);
  if (at === undefined) return [];
  const team = bout.teams[at];
  const squad = world.squads[team.reserve ?? 0];
  const come = (): Step => {
    say(game, "reinforced", titleOf(squad));
    changeTeam(world, bout, at, { ...omitted(team, "reserve"), troops: [...team.troops, troopOf(game, squad.id)] });
    return stay();
  };
  const wait = (): Step => {
    changeTeam(world, bout, at, { ...team, waits: true });
    say(game, "heldBack", titleOf(squad));
    return stay();
  };
  const choices: Choice[] = [{ id: "bring", label: "Bring it in", take: come }];
  if (due(at) === "may") choices.push({ id: "wait", label: "Not yet", take: wait });
  const side = squad.player;
  return [
    choice(
      { verb: "reserve", subject: side, side, title: `Your ${squad.label} is due`, awaited: "calling in a reserve" },
      choices,
    ),
  ];
}

function decisionsOf(game: Game, bout: Bout): Decision[] {
  if (bout.stage === "over") return [];
  const players = bout.teams.flatMap((team) => team.players);
  if (bout.stage !== "fighting") {
    const flow = boutFlow(game, bout);
    return players.flatMap((side) => flow.checking(side));
  }
  const reserve = reinforcing(game, bout);
  return [
    ...(reserve.length > 0 ? reserve : players.map((side) => fighting(game, bout, side))),
    ...marking(game, bout, players),
  ];
}

export const bouts: Procedure<"bouts"> = {
  run: ({ world }) => (world.bouts.every(({ stage }) => stage === "over") ? done() : stay()),
  ask: (game) => lastHeat(game.world).flatMap((bout) => decisionsOf(game, bout)),
};
