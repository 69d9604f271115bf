// The hand-off: a briefing to take to the battle's table, and the report to bring back.
import { oddsText } from "../../../battles/auto-resolve";
import { battleTitle, type Briefing, missionRules, termsOf } from "../../../battles/briefing";
import { cornerRows, listRows } from "../../../battles/briefing-rows";
import { answerWith, deathsIn, type Report, reportSummary } from "../../../battles/report";
import { filledIn, lossRows, outcomeRows } from "../../../battles/report-form";
import { checkingRows } from "../../../battles/report-rows";
import { reportPrompts } from "../../../battles/reporting";
import type { Prompt } from "../../../engine/prompt";
import { listed } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  closable,
  drafting,
  grid,
  line,
  optionButtons,
  tabs,
  text,
  writeButton,
} from "../../../shell/ui/widgets";
import { SIDE_NAMES } from "../setup/settings";
import type { BattleView } from "../view";
import { MAT_SHOT } from "./places";
import type { SeatContext } from "./seat";
import { sideOf } from "./words";

type Parts = Pick<Sheet, "body" | "foot">;

function promptAbout({ prompts }: SeatContext, verb: string, { number }: BattleView): Prompt | undefined {
  return prompts.find((prompt) => prompt.verb === verb && prompt.battle === number);
}

/** G13.4: the odds stand beside the button. */
function rollRows(seat: SeatContext, battle: BattleView, briefing: Briefing): Row[] {
  const agreed = (battle.rolling ?? []).map((side) => `${SIDE_NAMES[side]} agrees to roll.`);
  const odds = text([`If rolled: ${oddsText(briefing)}.`, ...agreed].join(" "), agreed.length > 0 ? "warn" : "dim");
  const tip = "The dice settle it once both sides agree. Named pilots can die.";
  return [[odds, ...optionButtons(promptAbout(seat, "roll", battle), { tip, width: 130 })]];
}

function briefingParts(seat: SeatContext, battle: BattleView, briefing: Briefing, report: Prompt | undefined): Parts {
  const { number, corners } = briefing;
  const roll = rollRows(seat, battle, briefing);
  const flown = corners
    .filter(({ neutral }) => neutral)
    .map(({ force, player }) => line(`${SIDE_NAMES[sideOf(player) ?? "neutral"]} plays ${force}.`, "warn"));
  const body = [
    line(termsOf(briefing)),
    ...flown,
    ...listRows(briefing),
    ...missionRules(briefing).map((rule) => line(rule, "dim")),
  ];
  const lists = corners.map(({ force }, at) =>
    button(`Copy the list of ${force}`, { kind: "document", id: `list:${number}:${at}` }),
  );
  const copy = button("Copy the briefing", { kind: "document", id: `briefing:${number}` });
  if (!report) return { body, foot: [lists, [copy], ...roll] };
  const parcel = button(
    "Take a dispatch case",
    { kind: "dispatch", id: `${number}` },
    { tip: "An object that carries this battle to any other table, and its result back", folds: true },
  );
  return {
    body,
    foot: [
      lists,
      [copy, parcel, button("Fight here, on the mat", { kind: "look", at: MAT_SHOT }, { folds: true })],
      line("Save the campaign before you load another table.", "dim"),
      ...roll,
      [button("Report the result", drafting(`${report.id}|page`, "report"), { tone: "primary" })],
    ],
  };
}

function reportParts(
  { draft, prompt, side }: SeatContext,
  battle: BattleView,
  briefing: Briefing,
  asked: Prompt,
): Parts {
  const form = { briefing, draft, prefix: `${asked.id}|`, earlier: battle.report };
  const { report, fault } = filledIn(form);
  const file = closable("File the report", answering(asked, report ? answerWith(report) : {}), fault, {
    tone: "primary",
  });
  return {
    body: [...outcomeRows(form), ...lossRows(form)],
    foot: [
      fault === undefined ? [] : line(fault, "dim"),
      [
        button("Back to the briefing", drafting(`${asked.id}|page`, "")),
        ...writeButton(prompt(`code:${side ?? ""}`), "Paste a result code"),
        file,
      ],
    ],
  };
}

function disputeParts({ draft }: SeatContext, battle: BattleView, briefing: Briefing, asked: Prompt): Parts {
  const form = { briefing, draft, prefix: `${asked.id}|`, earlier: battle.report };
  const { report, fault } = filledIn(form);
  const action: Action = { kind: "write", prompt: asked.id, fields: report && answerWith(report).fields };
  return {
    body: [
      line("Correct it to what you say happened. The game master decides between the two.", "warn"),
      ...outcomeRows(form),
      ...lossRows(form),
    ],
    foot: [
      [
        button("Back to the report", drafting(`${asked.id}|page`, "")),
        closable("Add a note, and dispute", action, fault, { tone: "primary" }),
      ],
    ],
  };
}

function summaryRows(briefing: Briefing, report: Report): Row[] {
  const dead = [0, 1].flatMap((corner) => deathsIn(briefing, report, corner));
  return [line(reportSummary(briefing, report)), dead.length > 0 ? line(`Dead for good: ${listed(dead)}.`, "bad") : []];
}

function checkingParts({ view, prompts }: SeatContext, battle: BattleView, briefing: Briefing): Parts {
  const asked = reportPrompts(prompts, battle.number);
  const warning = battle.warning === undefined ? [] : line(battle.warning, "bad");
  return checkingRows({
    viewer: view.viewer,
    number: battle.number,
    battle,
    prompts: asked,
    nameOf: (side) => SIDE_NAMES[side],
    rowsOf: (report) => [...summaryRows(briefing, report), warning],
    dispute: asked.dispute && drafting(`${asked.dispute.id}|page`, "open"),
  });
}

function pageOf(seat: SeatContext, battle: BattleView, briefing: Briefing): [page: string, parts: Parts] {
  const { stage, report } = battle;
  const asked = promptAbout(seat, stage === "fighting" ? "report" : "dispute", battle);
  const open = asked && (seat.draft[`${asked.id}|page`] ?? "") !== "" ? asked : undefined;
  if (stage === "fighting" || !report)
    return open
      ? ["report", reportParts(seat, battle, briefing, open)]
      : ["briefing", briefingParts(seat, battle, briefing, asked)];
  if (stage === "disputed") return [stage, checkingParts(seat, battle, briefing)];
  return open
    ? ["dispute", disputeParts(seat, battle, briefing, open)]
    : ["verdict", checkingParts(seat, battle, briefing)];
}

export function battleSheet(seat: SeatContext): Sheet | undefined {
  const { war, draft } = seat;
  const open = war.battles.filter(({ briefing, stage }) => briefing !== undefined && stage !== "confirmed");
  const battle = open.find(({ number }) => `${number}` === draft.battle) ?? open.find(() => true);
  const briefing = battle?.briefing;
  if (!battle || !briefing) return undefined;

  const [page, parts] = pageOf(seat, battle, briefing);
  const others = open.map(({ number, planet }) => ({ id: `${number}`, label: `${number}: ${planet}` }));
  const corners = cornerRows(briefing, ({ player, neutral }) => (neutral ? "heading" : (sideOf(player) ?? "heading")));
  return {
    key: `battle ${battle.number} ${page}`,
    title: battleTitle(briefing),
    head: [...(others.length > 1 ? grid(tabs("battle", others, `${battle.number}`), 4) : []), ...corners],
    ...parts,
  };
}
