// A battle: its briefing and odds, and the report to bring back.
import { checkingRows } from "../../../battles/report-rows";
import type { Prompt } from "../../../engine/prompt";
import type { Action } from "../../../shell/ui/action";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import { abreast, button, drafting, line, optionButtons, text, writeButton } from "../../../shell/ui/widgets";
import {
  battleTitle,
  type Briefing,
  cornersOf,
  forceLine,
  groupLabel,
  groupsOf,
  roleLine,
} from "../rules/battle-orders";
import { answerWith, reportSummary } from "../rules/report";
import { ADJECTIVES, enemyOf, sideOf, subject } from "../setup/units";
import type { Battle } from "../world";
import { roundRows, ruleRows } from "./mission-rows";
import { oddsLine } from "./odds-line";
import { MAT_SHOT } from "./places";
import { fateRows, filledIn, TONES, verdictLine } from "./report-form";
import type { SeatContext } from "./seat";

type Parts = Pick<Sheet, "head" | "body" | "foot">;

function cornerRows(briefing: Briefing): Row[] {
  const sides = cornersOf(briefing);
  return [
    sides.map((side) => text(roleLine(briefing, side), TONES[side])),
    sides.map((side) => text(forceLine(briefing, side), "dim")),
  ];
}

function briefingParts({ prompt }: SeatContext, { number, willing }: Battle, briefing: Briefing): Parts {
  const report = prompt("report");
  const [left, right] = cornersOf(briefing).map((side) =>
    groupsOf(briefing, side).map((group) => text(groupLabel(group))),
  );
  const copies = [
    ...cornersOf(briefing).map((side) =>
      button(`Copy the ${ADJECTIVES[side]} list`, { kind: "document", id: `list:${side}` }),
    ),
    button("Copy the briefing", { kind: "document", id: "briefing" }),
  ];
  const offer = willing === undefined ? "" : ` ${subject(willing)} offers to auto-resolve it.`;
  const tip = "An object that carries this battle to any other table, and its result back";
  const steps: Row[] = report
    ? [
        [
          button("Take a dispatch case", { kind: "dispatch", id: `${number}` }, { tip, folds: true }),
          button("Fight here, on the mat", drafting(`${report.id}|page`, "mat")),
        ],
        line("Save the campaign before you load another table.", "dim"),
        [
          button("Report the result", drafting(`${report.id}|page`, "report")),
          ...optionButtons(prompt("auto"), { tone: "primary" }),
          ...optionButtons(prompt("fight")),
        ],
      ]
    : [];
  return {
    head: cornerRows(briefing),
    body: abreast(left, right),
    foot: [line(oddsLine(briefing) + offer, "warn"), copies, ...steps],
  };
}

function reportParts({ system, draft, prompt }: SeatContext, battle: Battle, briefing: Briefing, asked: Prompt): Parts {
  const form = { briefing, draft, prefix: `${asked.id}|`, earlier: battle.report };
  const report = filledIn(form);
  // Alone, nobody else checks it.
  const alone = system[enemyOf(sideOf(asked.side) ?? "rebels")].admiral;
  const offer = alone ? `${reportSummary(briefing, report)} File this report?` : undefined;
  const file: Action = { kind: "answer", prompt: asked.id, answer: answerWith(report), offer };
  return {
    head: [line("A click on a fate gives it one more unit of that row.", "dim")],
    body: fateRows(form, report),
    foot: [
      line(verdictLine(briefing, report), "warn"),
      [
        button("Briefing", drafting(`${asked.id}|page`, "")),
        button("Mission", drafting(`${asked.id}|page`, "mat")),
        ...writeButton(prompt("code"), "Paste a result code"),
        button("File the report", file, { tone: "primary" }),
      ],
    ],
  };
}

function matParts({ draft }: SeatContext, battle: Battle, briefing: Briefing, asked: Prompt): Parts {
  const form = { briefing, draft, prefix: `${asked.id}|`, earlier: battle.report };
  return {
    head: roundRows(form),
    body: ruleRows(form),
    foot: [
      [
        button("Briefing", drafting(`${asked.id}|page`, "")),
        button("Look at the mat", { kind: "look", at: MAT_SHOT }, { folds: true }),
        button("Report the result", drafting(`${asked.id}|page`, "report"), { tone: "primary" }),
      ],
    ],
  };
}

function disputeParts({ draft }: SeatContext, battle: Battle, briefing: Briefing, asked: Prompt): Parts {
  const form = { briefing, draft, prefix: `${asked.id}|`, earlier: battle.report };
  const report = filledIn(form);
  const dispute: Action = { kind: "write", prompt: asked.id, fields: answerWith(report).fields };
  return {
    head: [line("Correct it to what you say happened. The game master decides between the two.", "warn")],
    body: fateRows(form, report),
    foot: [
      [
        button("Back to the report", drafting(`${asked.id}|page`, "")),
        button("Add a note, and dispute", dispute, { tone: "primary" }),
      ],
    ],
  };
}

function checkParts({ view, prompt }: SeatContext, battle: Battle, briefing: Briefing): Parts {
  const dispute = prompt("dispute");
  const rows = checkingRows({
    viewer: view.viewer,
    number: battle.number,
    battle,
    prompts: { dispute, confirm: prompt("confirm"), withdraw: prompt("withdraw"), yield: prompt("yield") },
    nameOf: subject,
    rowsOf: (report) => [line(reportSummary(briefing, report)), line(verdictLine(briefing, report), "good")],
    dispute: dispute && drafting(`${dispute.id}|page`, "open"),
  });
  return { head: cornerRows(briefing), ...rows };
}

function pageOf(seat: SeatContext, battle: Battle, briefing: Briefing): [page: string, parts: Parts] {
  const dispute = seat.prompt("dispute");
  if (dispute && seat.draft[`${dispute.id}|page`] === "open")
    return ["dispute", disputeParts(seat, battle, briefing, dispute)];
  if (battle.stage !== "fighting") return ["check", checkParts(seat, battle, briefing)];
  const asked = seat.prompt("report");
  const page = asked && seat.draft[`${asked.id}|page`];
  if (asked && page === "mat") return [page, matParts(seat, battle, briefing, asked)];
  if (asked && page === "report") return ["report", reportParts(seat, battle, briefing, asked)];
  return ["briefing", briefingParts(seat, battle, briefing)];
}

export function battleSheet(seat: SeatContext): Sheet | undefined {
  const { battle, briefing } = seat.system;
  if (!battle || !briefing) return undefined;
  const [page, parts] = pageOf(seat, battle, briefing);
  return { key: `battle ${battle.number} ${page}`, title: battleTitle(briefing), ...parts };
}
