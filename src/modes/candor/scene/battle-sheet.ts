// A battle: its briefing and odds, and the report to bring back.
import type { Prompt } from "../../../engine/prompt";
import type { Action, Row, Sheet } from "../../../engine/scene";
import { abreast, button, drafting, line, optionButtons, pickButton, text, writeButton } from "../../../engine/widgets";
import { battleTitle, cornersOf, forceLine, groupLabel, groupsOf, roleLine, type Briefing } from "../battle/briefing";
import { oddsLine } from "../battle/odds-line";
import { answerWith, reportSummary, type Report } from "../battle/report";
import { fateRows, filledIn, TONES, verdictLine } from "../battle/report-form";
import { ADJECTIVES, enemyOf, sideOf, subject } from "../units";
import type { Battle } from "../world";
import type { Desk } from "./desk";
import { roundRows, ruleRows } from "./mission-rows";
import { MAT_SHOT } from "./places";

type Parts = Pick<Sheet, "head" | "body" | "foot">;

function cornerRows(briefing: Briefing): Row[] {
  const sides = cornersOf(briefing);
  return [
    sides.map((side) => text(roleLine(briefing, side), TONES[side])),
    sides.map((side) => text(forceLine(briefing, side), "dim")),
  ];
}

function briefingParts({ prompt }: Desk, { number, willing }: Battle, briefing: Briefing): Parts {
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

function reportParts({ system, draft, prompt }: Desk, battle: Battle, briefing: Briefing, asked: Prompt): Parts {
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

function matParts({ draft }: Desk, battle: Battle, briefing: Briefing, asked: Prompt): Parts {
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

function checkParts({ prompt }: Desk, briefing: Briefing, report: Report): Parts {
  const confirm = prompt("confirm");
  return {
    head: cornerRows(briefing),
    body: [
      line(reportSummary(briefing, report)),
      line(verdictLine(briefing, report), "good"),
      line(confirm?.title ?? "The report waits for the other side or the game master.", "warn"),
    ],
    foot: [
      [
        ...pickButton(confirm, "reject"),
        ...pickButton(confirm, "confirm", { tone: "primary" }),
        ...optionButtons(prompt("withdraw")),
      ],
    ],
  };
}

function pageOf(desk: Desk, battle: Battle, briefing: Briefing): [page: string, parts: Parts] {
  if (battle.report && battle.reporter !== undefined) return ["check", checkParts(desk, briefing, battle.report)];
  const asked = desk.prompt("report");
  const page = asked && desk.draft[`${asked.id}|page`];
  if (asked && page === "mat") return [page, matParts(desk, battle, briefing, asked)];
  if (asked && page === "report") return ["report", reportParts(desk, battle, briefing, asked)];
  return ["briefing", briefingParts(desk, battle, briefing)];
}

export function battleSheet(desk: Desk): Sheet | undefined {
  const { battle, briefing } = desk.system;
  if (!battle || !briefing) return undefined;
  const [page, parts] = pageOf(desk, battle, briefing);
  return { key: `battle ${battle.number} ${page}`, title: battleTitle(briefing), ...parts };
}
