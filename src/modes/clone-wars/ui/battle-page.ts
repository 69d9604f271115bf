// A battle on a seat's panel: its briefing, its dice, the ships' markers and the report.
import { checkingRows } from "../../../battles/report-rows";
import { reportPrompts } from "../../../battles/reporting";
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import { counted, wholeNumber } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/seat-panel";
import type { Row } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  closable,
  drafting,
  grid,
  line,
  optionButtons,
  pickButton,
  stepper,
  text,
  writeButton,
} from "../../../shell/ui/widgets";
import { valueLeft } from "../rules/battle/auto-resolve";
import { type Briefing, fielded, lossesText, reportText, strengthOf } from "../rules/battle/briefing";
import { answerWith } from "../rules/battle/report";
import { briefingOf } from "../rules/battle/terms";
import { CLASSES, stackText, taken } from "../rules/battle/troops";
import { COLOUR_NAMES } from "../setup/colours";
import type { Battle } from "../world";
import { matShot, OVERVIEW } from "./places";
import { filledIn, formRows } from "./report-form";
import { answeringWith, type SeatContext, sending } from "./seat";
import { LOOKS } from "./words";

function promptIn({ prompts }: SeatContext, { number }: Battle, verb: string): Prompt | undefined {
  return prompts.find((prompt) => prompt.verb === verb && prompt.battle === number);
}

function cornerRows({ corners }: Briefing): Row[] {
  return corners.flatMap((corner) => [
    line(strengthOf(corner), LOOKS[corner.colour].tone),
    line(stackText(fielded(corner)), "dim"),
  ]);
}

function diceRows({ corners, wounds, faces }: Battle): Row[] {
  if (!wounds || !faces) return [];
  const losses = corners.map(({ troops }, at) => taken(troops, wounds[at].lost));
  return [
    corners.map(({ colour, troops }, at) =>
      text(`${COLOUR_NAMES[colour]} rolled ${faces[at].join(", ")}: ${valueLeft(troops, wounds[at])} left`, "heading"),
    ),
    line(
      lossesText(
        corners.map(({ colour }) => colour),
        losses,
      ),
    ),
  ];
}

/** W6.5: everyone sees the markers, and the owner turns them. */
function shipRows(seat: SeatContext, battle: Battle, { bonuses }: Briefing): Row[] {
  const markers = battle.corners.flatMap(({ colour, ships }, at) => {
    const parts = CLASSES.flatMap((name, kind) =>
      ships[kind] > 0 ? [`${counted(ships[kind], name)} (+${bonuses[kind]}), ${battle.used[at][kind]} used`] : [],
    );
    return parts.length > 0 ? [line(`${COLOUR_NAMES[colour]}: ${parts.join("; ")}.`, "good")] : [];
  });
  const [use, fire] = [promptIn(seat, battle, "use"), promptIn(seat, battle, "fire")];
  const unused = optionsOf(fieldOf(use?.question, "ship")).filter(({ closed }) => closed === undefined);
  if (!use || !fire || unused.length === 0) return markers;
  const attack = wholeNumber(seat.draft.attack ?? "") ?? 6;
  const set = (to: number): Action => drafting("attack", `${Math.max(0, Math.min(40, to))}`);
  return [
    ...markers,
    stepper(`Your figure's attack is +${attack}`, set(attack - 1), set(attack + 1)),
    ...unused.map(({ id }) => [
      button(`Roll it with a ${id}`, answeringWith(fire, { ship: { pick: id }, attack: { amounts: [attack] } })),
      button(`Mark a ${id} used`, sending(use.id, [["ship", id]])),
    ]),
  ];
}

function reportPage(seat: SeatContext, battle: Battle, briefing: Briefing, report: Prompt): Page {
  const form = { briefing, draft: seat.draft, prefix: `${report.id}|`, earlier: battle.report };
  const { report: filled, fault } = filledIn(form);
  const dispute: Action = { kind: "write", prompt: report.id, fields: answerWith(filled).fields };
  const disputing = report.verb === "dispute";
  const [label, action] = disputing
    ? ["Add a note, and dispute", dispute]
    : ["File the report", answering(report, answerWith(filled))];
  return {
    key: `report ${battle.number}`,
    head: [line(`${briefing.title}: the report`, "heading")],
    body: formRows(form),
    foot: [
      [
        button(disputing ? "Back to the report" : "Back to the briefing", drafting(`${report.id}|open`, "")),
        ...writeButton(promptIn(seat, battle, "code"), "Paste a result code"),
      ],
      [closable(label, action, fault, { tone: "primary" })],
    ],
  };
}

export function battlePage(seat: SeatContext, battle: Battle): Page {
  const { number } = battle;
  const briefing = briefingOf(seat.war.settings, battle);
  const prompts = reportPrompts(seat.prompts, number);
  const { report, dispute } = prompts;
  const form = report ?? dispute;
  if (form && seat.draft[`${form.id}|open`] === "open") return reportPage(seat, battle, briefing, form);
  const head = [line(briefing.title, "heading")];
  if (battle.stage !== "fighting") {
    const { body, foot } = checkingRows({
      viewer: seat.view.viewer,
      number,
      battle,
      prompts,
      nameOf: (colour) => COLOUR_NAMES[colour],
      rowsOf: (filed) => [line(reportText(briefing, filed))],
      dispute: dispute && drafting(`${dispute.id}|open`, "open"),
    });
    return { key: `check ${number}`, head, body: [...cornerRows(briefing), ...body], foot };
  }
  const asked = ["ambush", "consent", "roll"].flatMap((verb) => promptIn(seat, battle, verb) ?? []);
  if (!report) {
    const buttons = asked.flatMap((prompt) =>
      optionButtons(prompt).map((cell, at) =>
        at === 0 && prompt.awaited !== undefined ? { ...cell, tone: "primary" as const } : cell,
      ),
    );
    return {
      key: `battle ${number}`,
      head,
      body: [
        ...cornerRows(briefing),
        ...diceRows(battle),
        ...shipRows(seat, battle, briefing).slice(0, battle.wounds ? 0 : 2),
      ],
      foot: [
        ...asked.filter(({ verb }) => verb === "ambush").map(({ title }) => line(title, "warn")),
        ...grid(buttons, 2),
      ],
    };
  }
  return {
    key: `briefing ${number}`,
    head,
    body: [
      ...cornerRows(briefing),
      ...shipRows(seat, battle, briefing),
      ...briefing.terms.map((term) => line(term, "dim")),
    ],
    foot: [
      [
        button("Copy the briefing", { kind: "document", id: `briefing:${number}` }),
        button("Take a dispatch case", { kind: "dispatch", id: `${number}` }),
      ],
      [
        button("Fight here, on the mat", { kind: "look", at: matShot(battle.mat) }),
        button("Back to the galaxy", { kind: "look", at: OVERVIEW }),
      ],
      [
        ...pickButton(promptIn(seat, battle, "dice"), "dice"),
        button("Report the result", drafting(`${report.id}|open`, "open"), { tone: "primary" }),
      ],
    ],
  };
}
