// A battle with miniatures on one screen: both forces, the terms, and the report to bring back.
import {
  checkingBar,
  dispatchButton,
  DISPUTING,
  formPrompt,
  noteButton,
  openDispute,
  sendingButtons,
} from "../../../battles/report-rows";
import { reportPrompts } from "../../../battles/reporting";
import type { Prompt } from "../../../engine/prompt";
import { counted } from "../../../lib/text";
import type { BattleScreen, PromptBar } from "../../../shell/ui/display";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import { button, card, grid, line, optionButtons, pickButton, writeButton } from "../../../shell/ui/widgets";
import { fielded, reportText, strengthOf } from "../rules/battle/briefing";
import { answerWith } from "../rules/battle/report";
import { briefingOf } from "../rules/battle/terms";
import { countOf, troopText, valueOf } from "../rules/battle/troops";
import { COLOUR_NAMES } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { Battle } from "../world";
import { promptIn, shipRows } from "./battle-page";
import { battleShown, planetPrompt } from "./orders-page";
import { matShot } from "./places";
import { filledIn, type Form, lossRows, verdictButtons } from "./report-form";
import type { SeatContext } from "./seat";
import { awaitedLines, hasMiniatures, liveryOf, LOOKS } from "./words";

function troopRows(form: Form, at: number, open: boolean): Row[] {
  if (open) return lossRows(form, at);
  const corner = form.briefing.corners[at];
  const accent = LOOKS[corner.colour].tone;
  const cards = fielded(corner).map((troop) =>
    card(troopText(troop), { value: `${troop.cost}`, icon: "trooper", accent }),
  );
  return cards.reverse();
}

function forceSheet(form: Form, at: number, open: boolean, more: readonly Row[]): Sheet {
  const { number, corners } = form.briefing;
  const { colour } = corners[at];
  const [name, stack] = [COLOUR_NAMES[colour], fielded(corners[at])];
  return {
    key: `${number}`,
    title: `${name} ${at === 0 ? "attacks" : "defends"}`,
    tone: LOOKS[colour].tone,
    icon: "flag",
    headline: {
      name,
      figure: `${valueOf(stack)} points`,
      note: counted(countOf(stack), "figure"),
      portrait: `portrait-${liveryOf(colour)}-army`,
    },
    body: [...troopRows(form, at, open), ...more],
  };
}

function fightingBar(seat: SeatContext, battle: Battle, form: Form, asked: Prompt | undefined): PromptBar {
  const copy = button("Copy the briefing", { kind: "document", id: "briefing", battle: battle.number });
  const ambush = promptIn(seat, battle, "ambush");
  if (ambush) return { title: ambush.title, urgent: true, buttons: optionButtons(ambush) };
  if (!asked) return { title: awaitedLines(seat.view)[0] ?? "", buttons: [copy] };
  const { report, fault } = filledIn(form);
  const buttons = sendingButtons(asked, answerWith(report), fault);
  const verdicts = grid(verdictButtons(form), 4);
  if (asked.verb === "dispute") return { ...DISPUTING, urgent: true, buttons, rows: verdicts };
  const mat = button("Fight here", { kind: "look", at: matShot(battle.mat) }, { folds: true, tip: "On the mat" });
  const code = writeButton(promptIn(seat, battle, "code"), "Paste a result code");
  return {
    title: "Fight it, then report",
    detail: "Say below how it ended, and at the sides who fell.",
    urgent: true,
    buttons: [...pickButton(promptIn(seat, battle, "dice"), "dice"), ...buttons],
    rows: [
      ...verdicts,
      [dispatchButton(battle.number), mat, copy, ...code, ...noteButton(asked, answerWith(report), fault)],
    ],
  };
}

export function battleScreen(seat: SeatContext): BattleScreen | undefined {
  const { view, war, draft, side = "" } = seat;
  const battle = battleShown(seat);
  // In the tournament a player may be asked something else meanwhile.
  if (!battle || !hasMiniatures(battle) || planetPrompt(seat) || seat.prompt(`admit:${side}`)) return undefined;
  const { number, stage, planets } = battle;
  const briefing = briefingOf(war.settings, battle);
  const prompts = reportPrompts(seat.prompts, number);
  const asked = formPrompt(prompts, draft);
  const [form, open] = [
    { briefing, draft, prefix: `${asked?.id ?? ""}|`, earlier: battle.report },
    asked !== undefined,
  ];
  const joined = briefing.corners.flatMap((corner, at) =>
    at < 2 ? [] : [line(strengthOf(corner), "heading"), ...troopRows(form, at, open)],
  );
  const terms = briefing.terms.map((term) => line(term, "dim"));
  return {
    key: `battle ${number} ${stage}`,
    number,
    banner: { title: `Battle of ${NAMES[planets[0]]}`, subtitle: `${briefing.title}, in round ${briefing.round}.` },
    attacker: forceSheet(form, 0, open, [...joined, ...shipRows(seat, battle, briefing)]),
    defender: forceSheet(form, 1, open, terms),
    prompt:
      stage === "fighting" || asked
        ? fightingBar(seat, battle, form, asked)
        : checkingBar({
            viewer: view.viewer,
            number,
            battle,
            prompts,
            nameOf: (colour) => COLOUR_NAMES[colour],
            summary: (filed) => reportText(briefing, filed),
            dispute: openDispute(prompts),
          }),
  };
}
