// The hand-off on one screen: the briefing to take to the battle's table, and the report to bring back.
import { oddsOf } from "../../../battles/auto-resolve";
import { type Briefing, type Corner, termsOf } from "../../../battles/briefing";
import { type CornerLook, cornerSheet } from "../../../battles/corner-sheet";
import { sheetOf, sheetStanding } from "../../../battles/missions/scored-form";
import { scoreDecides } from "../../../battles/missions/scored-report";
import { answerWith, FINISH_LABELS, FINISHES, type Report, reportSummary, WINNERS } from "../../../battles/report";
import { filledIn, type Form, scoreButton, ticked } from "../../../battles/report-form";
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
import { isGuest } from "../../../engine/gm-records";
import { GM, optionsOf, type Prompt } from "../../../engine/prompt";
import { sortedBy } from "../../../lib/collections";
import type { BattleScreen, PromptBar } from "../../../shell/ui/display";
import { botAt } from "../../../shell/ui/seats";
import type { Cell, Row, Versus } from "../../../shell/ui/sheet";
import { button, drafting, grid, optionButtons, pickButton, tabs, text, writeButton } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { type Side, SIDE_NAMES } from "../setup/settings";
import type { BattleView } from "../view";
import { MAT_SHOT } from "./places";
import { openRefit, type SeatContext } from "./seat";
import { awaitedLine, sideOf } from "./words";

function lookOf({ player, playedBy, neutral }: Corner, { arena }: Briefing): CornerLook {
  const side = sideOf(player);
  const craft = arena === "space" ? "squadron" : "army";
  if (neutral || side === undefined)
    return {
      name: "Neutral",
      tone: "neutral",
      portrait: `portrait-neutral-${craft}`,
      note: side === undefined ? undefined : `${SIDE_NAMES[side]} plays this force.`,
    };
  return {
    name: playedBy?.name ?? SIDE_NAMES[side],
    tone: side,
    portrait: `portrait-${side}-${craft}`,
  };
}

function playerOf({ corners }: Briefing, side: Side): string {
  return corners.find(({ player }) => player === side)?.playedBy?.name ?? SIDE_NAMES[side];
}

/** L5.1: the picks that the edge bought, and an army's commander, can be changed until the report. */
function pickRows({ prompts, draft }: SeatContext, { number }: BattleView, { player }: Corner): Row[] {
  const own = (verb: string, part?: string): Prompt | undefined =>
    prompts.find(
      (asked) =>
        asked.battle === number &&
        asked.side === player &&
        asked.verb === verb &&
        asked.part === part &&
        asked.awaited === undefined,
    );
  const command = own("command");
  const choosing = command !== undefined && draft[`${command.id}|open`] === "yes";
  const others = command && (choosing || optionsOf(command.question).length > 1) ? command : undefined;
  return [
    [
      ...pickButton(own("picks", "edit"), "edit", { text: "Spend the edge" }),
      ...writeButton(own("picks"), "Paste the list"),
    ],
    ...(!others
      ? []
      : choosing
        ? grid(optionButtons(others), 1)
        : [[button("Name another commander", drafting(`${others.id}|open`, "yes"))]]),
  ];
}

/** G13.4: the odds stand beside the button. */
function oddsBar({ rolling = [] }: BattleView, briefing: Briefing, looks: readonly CornerLook[]): Versus {
  const odds = oddsOf(briefing);
  const agreed = rolling.map((side) => `${playerOf(briefing, side)} agrees to roll.`);
  return {
    left: text(`${odds}% ${looks[0].name}`, looks[0].tone),
    right: text(`${looks[1].name} ${100 - odds}%`, looks[1].tone),
    caption: ["The odds if you roll it.", ...agreed].join(" "),
    share: odds / 100,
  };
}

function handOffRow({ number }: Briefing, reporting: boolean): Row {
  const copy = button("Copy the briefing", { kind: "document", id: "briefing", battle: number });
  if (!reporting) return [copy];
  return [
    dispatchButton(number),
    button("Fight here", { kind: "look", at: MAT_SHOT }, { folds: true, tip: "On the mat" }),
    copy,
  ];
}

/** The picks of the winner, the way it ended, and the button that sends them. */
function formParts(
  form: Form,
  asked: Prompt,
  looks: readonly CornerLook[],
): { title: string; buttons: Row; finishes: Row } {
  const { report, fault } = filledIn(form);
  const names = [looks[0].name, looks[1].name, "Draw"];
  const winner = report && WINNERS.indexOf(report.winner);
  const label =
    winner === undefined ? "Report the result" : winner === 2 ? "Report the draw" : `Report ${names[winner]}'s victory`;
  const answer = report ? answerWith(report) : {};
  const send = [...noteButton(asked, answer, fault), ...sendingButtons(asked, answer, fault, label)];
  const operation = sheetOf(form);
  const ticks = ticked(form);
  const pick = (at: number): Cell =>
    button(at === 2 ? "Draw" : `${names[at]} won`, drafting(`${form.prefix}winner`, WINNERS[at]), {
      tone: ticks.winner === WINNERS[at] ? "chosen" : "plain",
    });
  const picks = [pick(0), pick(2), pick(1)];
  const finishesWith = (chosen: string | undefined): Row =>
    tabs(
      `${form.prefix}finish`,
      FINISHES.map((id) => ({ id, label: FINISH_LABELS[id] })),
      chosen,
    );
  if (!operation) return { title: "Who won?", buttons: [...picks, ...send], finishes: finishesWith(ticks.finish) };
  const { finish, score } = sheetStanding(form, operation);
  const open = finish !== undefined && !scoreDecides(form.briefing, finish);
  return { title: score, buttons: open ? [...picks, ...send] : send, finishes: finishesWith(finish) };
}

function fightingBar(
  seat: SeatContext,
  battle: BattleView,
  form: Form,
  asked: Prompt | undefined,
  looks: readonly CornerLook[],
): PromptBar {
  const { view, side, prompts } = seat;
  const { briefing } = form;
  const roll = prompts.find((prompt) => prompt.verb === "roll" && prompt.battle === battle.number);
  const tip = "The dice settle it once both sides agree. Named pilots can die.";
  const odds = oddsBar(battle, briefing, looks);
  if (!asked)
    return {
      title: awaitedLine(view),
      odds,
      buttons: optionButtons(roll, { tip }),
      rows: [handOffRow(briefing, false)],
    };
  const { title, buttons, finishes } = formParts(form, asked, looks);
  if (asked.verb === "dispute")
    return {
      title: "Your version",
      urgent: true,
      buttons,
      story: DISPUTING.detail,
      rows: [[...finishes, ...scoreButton(form)]],
    };

  const code = writeButton(reportPrompts(prompts, battle.number).code, "Paste a result code");
  const waitedOn =
    (battle.rolling ?? []).some((other) => other !== side) ||
    briefing.corners.some(({ player, playedBy }) => botAt(view, BOTS, playedBy?.id ?? player));
  // Against a bot nobody goes to a table, so rolling is the main button until a report is begun.
  const rolls = roll !== undefined && waitedOn && ticked(form).winner === undefined && !sheetOf(form);
  const rolling = optionButtons(roll, { tip, tone: rolls ? "primary" : "plain" });
  return {
    title: rolls ? "Roll it, or say who won" : title,
    urgent: true,
    odds,
    buttons: rolls ? [...buttons.slice(0, -1), ...rolling] : buttons,
    rows: [
      [...finishes, ...scoreButton(form), ...code],
      [text("Not fought yet?", "dim", 130), ...handOffRow(briefing, true), ...(rolls ? [] : rolling)],
    ],
  };
}

function summaryOf(battle: BattleView, briefing: Briefing, report: Report): string {
  const summary = reportSummary(briefing, report);
  return battle.warning === undefined ? summary : `${summary} ${battle.warning}`;
}

/** The seat's own battles come first. */
function battlesFor({ view, war, prompts, draft, owner }: SeatContext): BattleView[] {
  // A league's game takes over only the screens of those who play it, or ask to see it.
  const concerns = ({ number, briefing }: BattleView): boolean =>
    `${number}` === draft.battle ||
    (isGuest(view.viewer) && prompts.some(({ battle }) => battle === number)) ||
    (view.viewer !== GM && briefing?.corners.some(({ playedBy }) => playedBy?.id === owner) === true);
  const open = war.battles.filter(
    (own) => own.briefing !== undefined && own.stage !== "confirmed" && (!war.season || concerns(own)),
  );
  return open.length < 2
    ? open
    : sortedBy(open, ({ number }) =>
        prompts.some(({ battle, awaited }) => battle === number && awaited !== undefined) ? 0 : 1,
      );
}

export function battleScreen(seat: SeatContext): BattleScreen | undefined {
  const { view, draft } = seat;
  // The picks are changed in the seat's panel.
  const open = openRefit(seat)?.purpose === "edge" ? [] : battlesFor(seat);
  const battle = open.find(({ number }) => `${number}` === draft.battle) ?? open.find(() => true);
  const briefing = battle?.briefing;
  if (!battle || !briefing) return undefined;

  const { number, stage, planet, arena } = battle;
  const prompts = reportPrompts(seat.prompts, number);
  const asked = formPrompt(prompts, draft);
  const form = { briefing, draft, prefix: `${asked?.id ?? ""}|`, earlier: battle.report };
  const looks = briefing.corners.map((corner) => ({
    ...lookOf(corner, briefing),
    rows: pickRows(seat, battle, corner),
  }));
  const [attacker, defender] = looks.map((look, at) => cornerSheet(form, at, look, asked !== undefined));
  const others = open.map((own) => ({ id: `${own.number}`, label: `${own.number}: ${own.planet}` }));
  const summary = (report: Report): string => summaryOf(battle, briefing, report);
  return {
    key: `battle ${number} ${stage}`,
    number,
    banner: {
      title: `Battle of ${planet}`,
      subtitle: `Battle ${number}, ${arena === "space" ? "in orbit" : "on the ground"}. ${termsOf(briefing)}`,
    },
    attacker: others.length > 1 ? { ...attacker, head: grid(tabs("battle", others, `${number}`), 3) } : attacker,
    defender,
    prompt:
      stage === "fighting" || asked
        ? fightingBar(seat, battle, form, asked, looks)
        : checkingBar({
            viewer: view.viewer,
            number,
            battle,
            prompts,
            nameOf: (side) => playerOf(briefing, side),
            summary,
            dispute: openDispute(prompts),
          }),
  };
}
