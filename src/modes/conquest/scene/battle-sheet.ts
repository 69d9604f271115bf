// The hand-off: a briefing to take to the battle's table, and the report to bring back.
import { battleTitle, termsOf, type Briefing } from "../../../battles/briefing";
import { cornerRows, listRows } from "../../../battles/briefing-rows";
import { answerWith, deathsIn, reportSummary, type Report } from "../../../battles/report";
import { filledIn, lossRows, outcomeRows } from "../../../battles/report-form";
import type { Prompt } from "../../../engine/prompt";
import type { Row, Sheet } from "../../../engine/scene";
import { listed } from "../../../engine/text";
import {
  answering,
  button,
  closable,
  drafting,
  grid,
  line,
  pickButton,
  tabs,
  writeButton,
} from "../../../engine/widgets";
import { SIDE_NAMES } from "../setup/settings";
import type { BattleView } from "../view";
import type { Desk } from "./desk";
import { MAT_SHOT } from "./places";
import { sideOf } from "./words";

type Parts = Pick<Sheet, "body" | "foot">;

function briefingParts(briefing: Briefing, report: Prompt | undefined): Parts {
  const { number, corners } = briefing;
  const flown = corners
    .filter(({ neutral }) => neutral)
    .map(({ force, player }) => line(`${SIDE_NAMES[sideOf(player) ?? "neutral"]} plays ${force}.`, "warn"));
  const body = [line(termsOf(briefing)), ...flown, ...listRows(briefing)];
  const lists = corners.map(({ force }, at) =>
    button(`Copy the list of ${force}`, { kind: "document", id: `list:${number}:${at}` }),
  );
  const text = button("Copy the briefing", { kind: "document", id: `briefing:${number}` });
  if (!report) return { body, foot: [lists, [text]] };
  const parcel = button(
    "Take a dispatch case",
    { kind: "dispatch", id: `${number}` },
    { tip: "An object that carries this battle to any other table, and its result back", folds: true },
  );
  return {
    body,
    foot: [
      lists,
      [text, parcel, button("Fight here, on the mat", { kind: "look", at: MAT_SHOT }, { folds: true })],
      line("Save the campaign before you load another table.", "dim"),
      [button("Report the result", drafting(`${report.id}|page`, "report"), { tone: "primary" })],
    ],
  };
}

function reportParts({ draft, prompt, side }: Desk, battle: BattleView, briefing: Briefing, asked: Prompt): Parts {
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

function verdictParts({ prompt }: Desk, { number, stage }: BattleView, briefing: Briefing, report: Report): Parts {
  const dead = [0, 1].flatMap((corner) => deathsIn(briefing, report, corner));
  const confirm = prompt(`confirm:${number}`);
  const state =
    stage === "confirmed"
      ? "Confirmed. It takes effect when the other battles are in."
      : (confirm?.title ?? "The report waits for the other side or the game master.");
  const body: Row[] = [
    line(reportSummary(briefing, report)),
    dead.length > 0 ? line(`Dead for good: ${listed(dead)}.`, "bad") : [],
    line(state, "warn"),
  ];
  const answers = [
    ...pickButton(confirm, "reject"),
    ...pickButton(confirm, "confirm", { tone: "primary" }),
    ...pickButton(prompt(`withdraw:${number}`), "withdraw"),
  ];
  return { body, foot: [answers] };
}

export function battleSheet(desk: Desk): Sheet | undefined {
  const { war, draft, side } = desk;
  const open = war.battles.filter(({ briefing }) => briefing !== undefined);
  const chosen = open.find(({ number, stage }) => `${number}` === draft.battle && stage !== "confirmed");
  const battle = chosen ?? open.find(({ stage }) => stage !== "confirmed");
  const briefing = battle?.briefing;
  if (!battle || !briefing) return undefined;

  const asked = desk.prompt(`report:${battle.number}:${side ?? ""}`);
  const page =
    battle.stage !== "fighting" ? "verdict" : asked && draft[`${asked.id}|page`] === "report" ? "report" : "briefing";
  const parts =
    page === "verdict" && battle.report
      ? verdictParts(desk, battle, briefing, battle.report)
      : page === "report" && asked
        ? reportParts(desk, battle, briefing, asked)
        : briefingParts(briefing, asked);
  const others = open
    .filter(({ stage }) => stage !== "confirmed")
    .map(({ number, planet }) => ({ id: `${number}`, label: `${number}: ${planet}` }));
  const corners = cornerRows(briefing, ({ player, neutral }) => (neutral ? "heading" : (sideOf(player) ?? "heading")));
  return {
    key: `battle ${battle.number} ${page}`,
    title: battleTitle(briefing),
    head: [...(others.length > 1 ? grid(tabs("battle", others, `${battle.number}`), 4) : []), ...corners],
    ...parts,
  };
}
