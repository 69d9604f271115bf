// A battle is auto-resolved, or fought and reported. Between two players either takes both of them.
import { GALACTIC } from "../../../battles/codes";
import { codeDecision, ReportFlow, staleCode } from "../../../battles/report-flow";
import type { ReportFormat } from "../../../battles/reporting";
import { choice, done, endingAfter, stay } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { record } from "../../../engine/log";
import { omitted, present } from "../../../lib/collections";
import { enemyOf, type Side, SIDES, subject } from "../setup/units";
import type { Battle, Decision, Frame, Game, Procedure, Step, World } from "../world";
import { settle } from "./aftermath";
import { autoResolve } from "./auto-resolve";
import { battleTitle, type Briefing } from "./battle-orders";
import { briefingOf } from "./briefing";
import { judgeSurvival } from "./ending";
import { d6, deed, playersOf } from "./forces";
import { lightspeedDecisions } from "./lightspeed";
import { type Report, reportFault, reportFields, reportIn, reportSummary } from "./report";
import { reportFrom, resultCode } from "./result-code";

function rollOut(game: Game, open: Battle): Step {
  const briefing = briefingOf(game.world, open);
  const { report, rolls } = autoResolve(briefing, () => d6(game));
  for (const roll of rolls) record(game, { kind: "roll", ...roll });
  settle(game, briefing, report);
  return done();
}

const FORMAT: ReportFormat<Briefing, Report> = {
  fields: reportFields,
  read: reportIn,
  fault: reportFault,
  summary: reportSummary,
  code: { write: resultCode, read: reportFrom },
};
const TEAMS = SIDES.map((side) => [side]);

type Flow = ReportFlow<Frame, Briefing, Report, Side>;

export function reportFlow(game: Game, open: Battle): Flow {
  const { world } = game;
  return new ReportFlow({
    game,
    number: open.number,
    format: FORMAT,
    briefing: () => briefingOf(world, open),
    teams: TEAMS,
    nameOf: subject,
    ids: "battle",
    stage: open.stage,
    filed: open,
    change: (stage, filed) => {
      world.battle = { ...omitted(open, "willing"), ...filed, stage };
      return stay();
    },
    unchecked: playersOf(world).length < 2,
    ending: (report) =>
      endingAfter(game, (trial) => {
        settle(trial, briefingOf(world, open), report);
        judgeSurvival(trial);
      }),
  });
}

function fighting(game: Game, open: Battle, flow: Flow, side: Side): Decision[] {
  const { world } = game;
  const { number, willing } = open;
  const title = battleTitle(open);
  const report = flow.reporting(side);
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

/** The report that stands. The admiral agrees to anything, also when he has taken over since it was filed. */
function standingReport(world: World, { stage, report, reporter = "rebels", counter }: Battle): Report | undefined {
  if (stage === "fighting") return undefined;
  if (stage === "confirmed" || world[enemyOf(reporter)].admiral) return report;
  return stage === "disputed" && world[reporter].admiral ? counter : undefined;
}

export const battle: Procedure<"battle"> = {
  run: (game, frame) => {
    const { world } = game;
    const open = present(world.battle, "the battle");
    const { number, willing } = open;
    const report = standingReport(world, open);
    if (report) {
      settle(game, briefingOf(world, open), report);
      return done();
    }
    if (open.stage !== "fighting") return stay();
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
    const flow = reportFlow(game, open);
    if (open.stage !== "fighting") return SIDES.flatMap((side) => flow.checking(side));
    return playersOf(game.world).flatMap((side) => [
      ...fighting(game, open, flow, side),
      ...lightspeedDecisions(game, open, side),
    ]);
  },
};

/** Always on offer, so that a stale code is told why. */
export function resultCodeDecision(game: Game, side: Side): Decision {
  return codeDecision(game, { side }, GALACTIC, (code) => {
    const { battle: open, battleCount } = game.world;
    if (open?.number === code.battle) return reportFlow(game, open).fileCode(side, code);
    return staleCode(code, code.battle <= battleCount ? "settled" : "unknown");
  });
}
