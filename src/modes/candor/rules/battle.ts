// A battle is auto-resolved, or fought and reported. Between two players either takes both of them.
import { CODE_LIMIT, readCode } from "../../../battles/result-code";
import { choice, decision, done, stay } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { record } from "../../../engine/log";
import { omitted, present } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { lowered } from "../../../lib/text";
import { enemyOf, type Side } from "../setup/units";
import type { Battle, Decision, Game, Outcome, Procedure, Step } from "../world";
import { settle } from "./aftermath";
import { autoResolve } from "./auto-resolve";
import { battleTitle } from "./battle-orders";
import { briefingOf } from "./briefing";
import { d6, deed, playersOf } from "./forces";
import { lightspeedDecisions } from "./lightspeed";
import { reportFault, reportIn, reportQuestion, reportSummary, type Report } from "./report";
import { reportFrom } from "./result-code";

function rollOut(game: Game, open: Battle): Step {
  const briefing = briefingOf(game.world, open);
  const { report, rolls } = autoResolve(briefing, () => d6(game));
  for (const roll of rolls) record(game, { kind: "roll", ...roll });
  settle(game, briefing, report);
  return done();
}

function file(game: Game, open: Battle, side: Side, report: Report): Outcome {
  const briefing = briefingOf(game.world, open);
  const fault = reportFault(briefing, report);
  if (fault !== undefined) return refuse(fault);
  game.world.battle = { ...omitted(open, "willing"), report, reporter: side };
  if (!game.world[enemyOf(side)].admiral)
    deed(game, side, `reports battle ${open.number}. ${reportSummary(briefing, report).slice(0, -1)}`);
  return stay();
}

function fighting(game: Game, open: Battle, side: Side): Decision[] {
  const { world } = game;
  const { number, willing } = open;
  const title = battleTitle(open);
  const briefing = briefingOf(world, open);
  const report = decision(
    { verb: "report", battle: number, subject: side, side, title: `Report battle ${number}` },
    reportQuestion(briefing),
    (answer) => file(game, open, side, reportIn(briefing, answer)),
  );
  if (willing === side) {
    const take = (): Step => {
      world.battle = omitted(open, "willing");
      deed(game, side, `would rather fight battle ${number}`);
      return stay();
    };
    return [
      choice({ verb: "fight", battle: number, subject: side, side, title }, [
        { id: "fight", label: "Fight it after all", take },
      ]),
      report,
    ];
  }
  const take = (): Step => {
    if (willing !== undefined || world[enemyOf(side)].admiral) return rollOut(game, open);
    world.battle = { ...open, willing: side };
    deed(game, side, `offers to auto-resolve battle ${number}`);
    return stay();
  };
  const heading = { verb: "auto", battle: number, subject: side, side, title, awaited: `fighting battle ${number}` };
  return [choice(heading, [{ id: "auto", label: "Auto-resolve", take }]), report];
}

function checking(game: Game, open: Battle, reporter: Side, report: Report): Decision[] {
  const { number } = open;
  const side = enemyOf(reporter);
  const back = (by: Side, verb: string): Step => {
    game.world.battle = omitted(open, "reporter");
    deed(game, by, `${verb} the report of battle ${number}`);
    return stay();
  };
  const confirm = (): Step => {
    settle(game, briefingOf(game.world, open), report);
    return done();
  };
  const title = `Is this how battle ${number} ended?`;
  return [
    choice({ verb: "confirm", battle: number, side, title, awaited: `checking the report of battle ${number}` }, [
      { id: "confirm", label: "Confirm", take: confirm },
      { id: "reject", label: "Reject", take: () => back(side, "rejects") },
    ]),
    choice({ verb: "withdraw", battle: number, side: reporter, title: `Your report of battle ${number}` }, [
      { id: "withdraw", label: "Withdraw the report", take: () => back(reporter, "withdraws") },
    ]),
  ];
}

export const battle: Procedure<"battle"> = {
  run: (game, frame) => {
    const { world } = game;
    const open = present(world.battle, "the battle");
    const { number, report, reporter, willing } = open;
    if (report && reporter !== undefined) {
      if (!world[enemyOf(reporter)].admiral) return stay();
      settle(game, briefingOf(world, open), report);
      return done();
    }
    const agreed = playersOf(world).every((side) => side === willing || world[side].standing.includes("battles"));
    if (world.settings.options.autoResolve || agreed) return rollOut(game, open);
    // A wrong report is put right by going back to the briefing.
    if (!frame.marked)
      bookmark(game, { group: "battle", key: `battle ${number}`, label: `the briefing of battle ${number}` }, 2);
    frame.marked = true;
    return stay();
  },
  ask: (game) => {
    const open = present(game.world.battle, "the battle");
    if (open.report && open.reporter !== undefined) return checking(game, open, open.reporter, open.report);
    return playersOf(game.world).flatMap((side) => [
      ...fighting(game, open, side),
      ...lightspeedDecisions(game, open, side),
    ]);
  },
};

function fileCode(game: Game, side: Side, text: string): Outcome {
  const { battle: open, battleCount } = game.world;
  const code = readCode(text);
  if (!code.ok) return code;
  const { campaign, battle: number } = code.value;
  if (campaign !== lowered(game.id)) return refuse(`That result of battle ${number} belongs to another campaign.`);
  if (number <= battleCount && open?.number !== number)
    return refuse(`That result is stale: battle ${number} is already settled.`);
  const report = open?.number === number ? reportFrom(code.value, briefingOf(game.world, open)) : undefined;
  if (!open || !report)
    return refuse(`That result is stale: it is of a battle ${number} from before a rewind or an older save.`);
  return open.reporter === undefined
    ? file(game, open, side, report)
    : refuse(`Battle ${number} has already been reported.`);
}

/** Always on offer, so that a stale code is told why. */
export function codeDecision(game: Game, side: Side): Decision {
  const heading = { verb: "code", subject: side, side, title: "Paste the battle's result code" };
  return decision(heading, { kind: "text", limit: CODE_LIMIT }, ({ text }) => fileCode(game, side, text ?? ""));
}
