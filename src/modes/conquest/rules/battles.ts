// The hand-off: a briefing goes out, and a report comes back that the other side confirms.
import type { Briefing, Corner } from "../../../battles/briefing";
import { reportFault, reportFields, reportIn, reportSummary, type Report } from "../../../battles/report";
import { CODE_LIMIT, readCode, reportFrom, resultCode } from "../../../battles/result-code";
import { formOf, textField, textIn } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { notice, record, reveal } from "../../../engine/log";
import { refuse } from "../../../lib/result";
import { lowered } from "../../../lib/text";
import { editionFor, enemyOf, SIDE_NAMES, SIDES, type Side } from "../setup/settings";
import { readText } from "../setup/values";
import type { Battle, Decision, Frame, Game, Outcome, Procedure, Step, World } from "../world";
import { sight } from "./forces";
import { strandingIn } from "./losses";
import { withMission } from "./missions";
import { changeBattle, preparationDecisions, prepare } from "./preparation";
import { agreedAhead, agreesToRoll, isAgreed, rollBattle, rollDecision } from "./rolls";

const NOTE = textField("text", "Note", 1000);

export function briefingOf({ settings, round }: World, { number, planet, arena, mission, corners }: Battle): Briefing {
  return withMission(settings, {
    number,
    round,
    planet,
    arena,
    edition: editionFor(settings, arena),
    mission,
    conditions: settings.planets.filter(({ name }) => name === planet)[0].conditions,
    corners: corners.map(({ force, player, roster, limit, bonuses, commander, neutral }): Corner => {
      // The title that a list has in staging stays secret.
      return { force, player, roster: { ...roster, title: force }, limit, bonuses, commander, neutral };
    }),
  });
}

function brief(game: Game, battle: Battle): void {
  const { world } = game;
  const { number, planet, arena, corners } = battle;
  changeBattle(world, number, { stage: "fighting", rolling: agreedAhead(world, battle) });
  reveal(game, { kind: "battle", number, planet, arena, attacker: corners[0].force, defender: corners[1].force });
  for (const { force, roster, player, neutral } of corners) {
    for (const side of SIDES) if (neutral || side !== player) sight(world, side, force, roster.units, "battle");
  }
}

function file(game: Game, battle: Battle, side: Side, report: Report, typed = ""): Outcome {
  const briefing = briefingOf(game.world, battle);
  const fault = reportFault(briefing, report);
  if (fault !== undefined) return refuse(fault);
  const note = readText(typed);
  if (!note.ok) return note;
  changeBattle(game.world, battle.number, { stage: "reported", report, reporter: side, reportNote: note.value });
  record(game, {
    kind: "reported",
    number: battle.number,
    side,
    verdict: "filed",
    summary: reportSummary(briefing, report) + (note.value === "" ? "" : ` Its note: ${note.value}`),
  });
  // A report that turns out wrong is put right by going back to where it could still be rejected.
  const label = `the report of battle ${battle.number}, before it was confirmed`;
  bookmark(game, { group: "report", key: `report ${battle.number}`, label }, 2);
  return stay();
}

/** A rejection with a note and a counter-report, between which the game master decides. */
function dispute(game: Game, battle: Battle, side: Side): Decision {
  const { number, report } = battle;
  const briefing = briefingOf(game.world, battle);
  const heading = {
    verb: "dispute",
    battle: number,
    side,
    title: "Say what is wrong with the report. Everyone sees this note.",
  };
  return decision(heading, formOf([...reportFields(briefing), NOTE]), (answer) => {
    const [counter, note] = [reportIn(answer), readText(textIn(answer, "text"))];
    const fault = reportFault(briefing, counter);
    if (fault !== undefined) return refuse(fault);
    if (!note.ok) return note;
    if (report && resultCode("", briefing, counter) === resultCode("", briefing, report)) {
      return refuse("That is the same as the report. Change the winner or the losses, or confirm it.");
    }
    changeBattle(game.world, number, { stage: "disputed", counter, note: note.value });
    notice(
      game,
      `${SIDE_NAMES[side]} disputes the report of battle ${number}. Its own: ${reportSummary(briefing, counter)} Its note: ${note.value}`,
    );
    return stay();
  });
}

/** Either side can end a dispute by giving way. */
function yielding(game: Game, battle: Battle, side: Side): Decision {
  const { number, reporter } = battle;
  const report = side === reporter ? battle.counter : battle.report;
  const take = (): Step => {
    changeBattle(game.world, number, { stage: "confirmed", report });
    notice(game, `${SIDE_NAMES[side]} gives way over battle ${number}.`);
    return stay();
  };
  const awaited = `in dispute over battle ${number}, for the game master to decide`;
  const heading = {
    verb: "yield",
    battle: number,
    subject: side,
    side,
    title: `Battle ${number} is disputed`,
    awaited,
  };
  const label = `Give way to ${SIDE_NAMES[enemyOf(side)]}'s report`;
  return choice(heading, [{ id: "yield", label, warning: strandingIn(game.world, battle, report), take }]);
}

function reporting(game: Game, battle: Battle, side: Side): Decision[] {
  const { number, stage, reporter } = battle;
  const back = (verdict: "rejected" | "withdrawn"): Step => {
    changeBattle(game.world, number, { stage: "fighting" });
    record(game, { kind: "reported", number, side, verdict });
    return stay();
  };
  if (stage === "fighting") {
    const heading = {
      verb: "report",
      battle: number,
      subject: side,
      side,
      title: `Report battle ${number}`,
      // A side that has agreed to roll owes nothing more.
      awaited: agreesToRoll(battle, side) ? undefined : `fighting battle ${number} at ${battle.planet}`,
    };
    return [
      decision(
        heading,
        formOf([...reportFields(briefingOf(game.world, battle)), { ...NOTE, optional: true }]),
        (answer) => file(game, battle, side, reportIn(answer), textIn(answer, "text")),
      ),
      rollDecision(game, battle, side),
    ];
  }
  if (stage === "disputed") return [yielding(game, battle, side)];
  if (stage !== "reported") return [];
  if (side === reporter) {
    const heading = { verb: "withdraw", battle: number, side, title: `Your report of battle ${number}` };
    return [choice(heading, [{ id: "withdraw", label: "Withdraw the report", take: () => back("withdrawn") }])];
  }
  const confirm = (): Step => {
    changeBattle(game.world, number, { stage: "confirmed" });
    return stay();
  };
  const heading = {
    verb: "confirm",
    battle: number,
    side: enemyOf(reporter ?? side),
    title: `Is this how battle ${number} ended?`,
    awaited: `checking the report of battle ${number}`,
  };
  return [
    choice(heading, [
      { id: "confirm", label: "Confirm", warning: strandingIn(game.world, battle, battle.report), take: confirm },
      { id: "reject", label: "Reject", take: () => back("rejected") },
    ]),
    dispute(game, battle, side),
  ];
}

function fileCode(game: Game, side: Side, text: string): Outcome {
  const { world } = game;
  const code = readCode(text);
  if (!code.ok) return code;
  const { campaign, battle: number } = code.value;
  if (campaign !== lowered(game.id)) return refuse(`That result of battle ${number} belongs to another campaign.`);
  const battle = world.battles.find((open) => open.number === number && open.stage !== "preparing");
  if (!battle && number <= world.battleCount && !world.battles.some((open) => open.number === number)) {
    return refuse(`That result is stale: battle ${number} is already settled.`);
  }
  const report = battle && reportFrom(code.value, briefingOf(world, battle));
  if (!battle || !report)
    return refuse(`That result is stale: it is of a battle ${number} from before a rewind or an older save.`);
  return battle.stage === "fighting"
    ? file(game, battle, side, report)
    : refuse(`Battle ${number} has already been reported.`);
}

/** Always on offer, so that a stale code is told why. */
export function codeDecision(game: Game, side: Side): Decision {
  const heading = { verb: "code", subject: side, side, title: "Paste the battle's result code" };
  return decision(heading, { kind: "text", limit: CODE_LIMIT }, ({ text }) => fileCode(game, side, text ?? ""));
}

/** G2.5: the consequences follow once all reports are in, in the order declared. */
export const battles: Procedure<"battles"> = {
  run: (game) => {
    const { world } = game;
    for (const battle of world.battles.filter(({ stage }) => stage === "preparing")) {
      for (const corner of battle.corners) prepare(world, battle, corner);
      if (battle.corners.every(({ todo }) => todo.length === 0)) brief(game, battle);
    }
    for (const battle of world.battles) {
      if (battle.stage === "fighting" && isAgreed(battle)) rollBattle(game, briefingOf(world, battle));
    }
    if (world.battles.some(({ stage }) => stage !== "confirmed")) return stay();
    return done(world.battles.map(({ number }): Frame => ({ kind: "aftermath", number })));
  },
  ask: (game) =>
    game.world.battles.flatMap((battle) => [
      ...[0, 1].flatMap((at) => preparationDecisions(game, battle, at)),
      ...SIDES.flatMap((side) => reporting(game, battle, side)),
    ]),
};
