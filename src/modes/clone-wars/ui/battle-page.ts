// A battle on a seat's panel: its briefing, its dice, the ships' markers and the report.
import {
  checkingPage,
  dispatchButton,
  DISPUTING,
  formPrompt,
  noteButton,
  openDispute,
  sendingButtons,
} from "../../../battles/report-rows";
import { reportPrompts } from "../../../battles/reporting";
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import { counted, wholeNumber } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Row } from "../../../shell/ui/sheet";
import {
  button,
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

/** The briefing and the report, on one page. */
function reportPage(seat: SeatContext, battle: Battle, briefing: Briefing, asked: Prompt): Page {
  const { number } = battle;
  const form = { briefing, draft: seat.draft, prefix: `${asked.id}|`, earlier: battle.report };
  const { report, fault } = filledIn(form);
  const send = sendingButtons(asked, answerWith(report), fault);
  const head = [line(briefing.title, "heading")];
  if (asked.verb === "dispute")
    return { key: `dispute ${number}`, head, body: formRows(form), ask: DISPUTING, next: send };
  return {
    key: `report ${number}`,
    head,
    body: [...formRows(form), ...shipRows(seat, battle, briefing), ...briefing.terms.map((term) => line(term, "dim"))],
    foot: [
      noteButton(asked, answerWith(report), fault),
      [
        button("Copy the briefing", { kind: "document", id: "briefing", battle: number }),
        { ...dispatchButton(number), folds: false },
      ],
      [
        button("Fight here", { kind: "look", at: matShot(battle.mat) }, { tip: "On the mat" }),
        button("Back to the galaxy", { kind: "look", at: OVERVIEW }),
      ],
    ],
    ask: { title: "Fight it, then report", detail: "Say on the right how it ended, and who fell." },
    next: [
      ...writeButton(promptIn(seat, battle, "code"), "Paste a result code"),
      ...pickButton(promptIn(seat, battle, "dice"), "dice"),
      ...send,
    ],
  };
}

export function battlePage(seat: SeatContext, battle: Battle): Page {
  const { number } = battle;
  const briefing = briefingOf(seat.war.settings, battle);
  const prompts = reportPrompts(seat.prompts, number);
  const form = formPrompt(prompts, seat.draft);
  if (form) return reportPage(seat, battle, briefing, form);
  const head = [line(briefing.title, "heading")];
  if (battle.stage !== "fighting") {
    const page = checkingPage({
      viewer: seat.view.viewer,
      number,
      battle,
      prompts,
      nameOf: (colour) => COLOUR_NAMES[colour],
      summary: (filed) => reportText(briefing, filed),
      dispute: openDispute(prompts),
    });
    return { ...page, key: `check ${number}`, head, body: [...cornerRows(briefing), ...page.body] };
  }
  const asked = ["ambush", "consent", "roll"].flatMap((verb) => promptIn(seat, battle, verb) ?? []);
  const lead = asked.find(({ awaited }) => awaited !== undefined);
  const [first, ...others] = optionButtons(lead);
  const lesser = asked.filter((prompt) => prompt !== lead).flatMap((prompt) => optionButtons(prompt));
  return {
    key: `battle ${number}`,
    head,
    body: [
      ...cornerRows(briefing),
      ...diceRows(battle),
      ...shipRows(seat, battle, briefing).slice(0, battle.wounds ? 0 : 2),
    ],
    foot: grid([...others, ...lesser], 2),
    ask: lead && { title: lead.title },
    next: lead ? [{ ...first, tone: first.tone === "closed" ? first.tone : "primary" }] : [],
  };
}
