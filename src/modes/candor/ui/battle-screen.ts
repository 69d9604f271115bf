// A battle on one screen: both forces, the odds, and the report to bring back.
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
import { capitalised } from "../../../lib/text";
import type { BattleScreen, PromptBar } from "../../../shell/ui/display";
import { emblemOf } from "../../../shell/ui/seats";
import type { Sheet } from "../../../shell/ui/sheet";
import { button, card, drafting, line, optionButtons, writeButton } from "../../../shell/ui/widgets";
import { battleTitle, cornersOf, forceParts, groupLabel, groupsOf, isRaid, roleLine } from "../rules/battle-orders";
import { answerWith, type Report, reportSummary } from "../rules/report";
import { ADJECTIVES, enemyOf, placeName, type Side, sideOf, SIDES, subject } from "../setup/units";
import type { Battle } from "../world";
import { roundRows, ruleRows } from "./mission-rows";
import { oddsLine } from "./odds-line";
import { MAT_SHOT } from "./places";
import { filledIn, type Form, sideRows, TONES, verdictLine } from "./report-form";
import type { SeatContext } from "./seat";
import { awaitedLine } from "./words";

function forceSheet(form: Form, side: Side, open: boolean): Sheet {
  const { briefing } = form;
  const tone = TONES[side];
  const units = groupsOf(briefing, side).map((group) =>
    card(capitalised(groupLabel(group)), { icon: group.type === "fighter" ? "fighter" : "capital", accent: tone }),
  );
  const [figure, ...more] = forceParts(briefing, side);
  // The title has the role.
  const [role, ...fates] = open ? sideRows(form, filledIn(form), side) : [];
  return {
    key: `${briefing.number}`,
    title: roleLine(briefing, side),
    tone,
    icon: emblemOf(tone),
    headline: {
      name: subject(side),
      figure,
      note: more.join(", "),
      portrait: `portrait-${side === "rebels" ? "light" : "dark"}-capital`,
    },
    body: open ? [line("A click on a fate gives it one more unit.", "dim"), role.slice(1), ...fates] : units,
    foot: [
      [button(`Copy the ${ADJECTIVES[side]} list`, { kind: "document", id: "list", corner: SIDES.indexOf(side) })],
    ],
  };
}

function fightingBar(
  { view, system, prompt, whenKnown }: SeatContext,
  { number, willing }: Battle,
  form: Form,
  asked: Prompt | undefined,
): PromptBar {
  const { briefing, prefix } = form;
  const copy = button("Copy the briefing", { kind: "document", id: "briefing" });
  const odds = whenKnown ? (whenKnown(briefing, oddsLine) ?? "Working out the odds.") : oddsLine(briefing);
  const story = odds + (willing === undefined ? "" : ` ${subject(willing)} offers to auto-resolve it.`);
  if (!asked) return { title: awaitedLine(view), story, buttons: [copy] };
  const report = filledIn(form);
  const detail = verdictLine(briefing, report);
  // Alone, nobody else checks it.
  const alone = system[enemyOf(sideOf(asked.side) ?? "rebels")].admiral;
  const offer = alone ? `${reportSummary(briefing, report)} File this report?` : undefined;
  const send = sendingButtons(asked, answerWith(report), undefined, undefined, offer);
  if (asked.verb === "dispute")
    return { title: DISPUTING.title, detail, story: DISPUTING.detail, urgent: true, buttons: send };

  const begun = briefing.groups.some((_group, at) => form.draft[`${prefix}${at}`] !== undefined);
  const auto = optionButtons(prompt("auto"), { tone: begun ? "plain" : "primary" });
  const rolls = auto.length > 0 && !begun;
  const mat = button("Fight here", { kind: "draft", values: { [`${prefix}page`]: "mat" } }, { tip: "On the mat" });
  return {
    title: rolls ? "Roll it, or mark the losses" : "Mark the losses",
    detail: rolls ? undefined : detail,
    story,
    urgent: true,
    buttons: [
      ...optionButtons(prompt("fight")),
      ...(rolls ? [{ ...send[0], tone: "plain" as const }, ...auto] : [...auto, ...send]),
    ],
    rows: [
      [
        dispatchButton(number),
        mat,
        copy,
        ...writeButton(prompt("code"), "Paste a result code"),
        ...(alone ? [] : noteButton(asked, answerWith(report))),
      ],
    ],
  };
}

/** Whether the seat has chosen to play the battle on the mat. */
export function isAtMat({ draft, prompt }: SeatContext): boolean {
  const asked = prompt("report");
  return asked !== undefined && draft[`${asked.id}|page`] === "mat";
}

/** The mission's rounds and rules, while the battle is played on the mat. */
export function matSheet(seat: SeatContext): Sheet | undefined {
  const {
    system: { battle, briefing },
    draft,
    prompt,
  } = seat;
  const asked = prompt("report");
  if (!battle || !briefing || !asked || !isAtMat(seat)) return undefined;
  const form = { briefing, draft, prefix: `${asked.id}|`, earlier: battle.report };
  return {
    key: `mat ${battle.number}`,
    title: battleTitle(briefing),
    icon: "swords",
    head: roundRows(form),
    body: ruleRows(form),
    foot: [
      [
        button("Look at the mat", { kind: "look", at: MAT_SHOT }),
        button("Report the result", drafting(`${asked.id}|page`, ""), { tone: "primary" }),
      ],
    ],
  };
}

export function battleScreen(seat: SeatContext): BattleScreen | undefined {
  const { view, system, draft } = seat;
  const { battle, briefing } = system;
  if (!battle || !briefing) return undefined;
  const { number, stage } = battle;
  const prompts = reportPrompts(seat.prompts, number);
  const asked = formPrompt(prompts, draft);
  const form = { briefing, draft, prefix: `${asked?.id ?? ""}|`, earlier: battle.report };
  const [attacker, defender] = cornersOf(briefing).map((side) => forceSheet(form, side, asked !== undefined));
  const summary = (report: Report): string => `${reportSummary(briefing, report)} ${verdictLine(briefing, report)}`;
  return {
    key: `battle ${number} ${stage}`,
    number,
    banner: {
      title: isRaid(briefing) ? "Convoy raid" : `Battle of ${placeName(briefing.theatre)}`,
      subtitle: `${battleTitle(briefing)}.`,
    },
    attacker,
    defender,
    prompt:
      stage === "fighting" || asked
        ? fightingBar(seat, battle, form, asked)
        : checkingBar({
            viewer: view.viewer,
            number,
            battle,
            prompts,
            nameOf: subject,
            summary,
            dispute: openDispute(prompts),
          }),
  };
}
