// A battle on a seat's panel: its briefing, its dice, the ships' markers and the report.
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
import { fielded, lossesText, reportText, strengthOf, type Briefing } from "../rules/battle/briefing";
import { answerWith } from "../rules/battle/fight";
import { briefingOf } from "../rules/battle/terms";
import { CLASSES, stackText, taken } from "../rules/battle/troops";
import { COLOUR_NAMES } from "../setup/colours";
import type { Battle } from "../world";
import { matShot, OVERVIEW } from "./places";
import { filledIn, formRows } from "./report-form";
import { answeringWith, sending, type SeatContext } from "./seat";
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
  const form = { briefing, draft: seat.draft, prefix: `${report.id}|`, earlier: battle.setAside };
  const { report: filled, fault } = filledIn(form);
  return {
    key: `report ${battle.number}`,
    head: [line(`${briefing.title}: the report`, "heading")],
    body: formRows(form),
    foot: [
      [
        button("Back to the briefing", drafting(`${report.id}|open`, "")),
        ...writeButton(promptIn(seat, battle, "code"), "Paste a result code"),
      ],
      [closable("File the report", answering(report, answerWith(filled)), fault, { tone: "primary" })],
    ],
  };
}

export function battlePage(seat: SeatContext, battle: Battle): Page {
  const { number, report: filed, reporter } = battle;
  const briefing = briefingOf(seat.war.settings, battle);
  const report = promptIn(seat, battle, "report");
  if (report && seat.draft[`${report.id}|open`] === "open") return reportPage(seat, battle, briefing, report);
  const head = [line(briefing.title, "heading")];
  const asked = ["ambush", "consent", "roll", "confirm", "retract"].flatMap(
    (verb) => promptIn(seat, battle, verb) ?? [],
  );
  if (!report) {
    const told =
      filed && reporter !== undefined
        ? [line(`${COLOUR_NAMES[reporter]} reports: ${reportText(briefing, filed)}`, "warn")]
        : [];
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
        ...told,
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
