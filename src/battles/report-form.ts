// Filling in a report, the same on a panel and on a dispatch case.
import { trimmed, wholeNumber, wordsIn } from "../lib/text";
import type { Action } from "../shell/ui/action";
import type { Cell, Row } from "../shell/ui/sheet";
import { abreast, button, drafting, line, picksIn, tabs } from "../shell/ui/widgets";
import { type Briefing, isDeathMatch } from "./briefing";
import { calledName, type FieldedUnit, unitLabel, unitLine } from "./fielded-list";
import { sheetFilledIn, sheetMarkRows, sheetOf, sheetOutcomeRows } from "./missions/scored-form";
import type { Form } from "./outcome";
import {
  type Finish,
  FINISH_LABELS,
  FINISHES,
  isMortal,
  type Report,
  reportFault,
  SCORE_LIMIT,
  shipIds,
  type Winner,
  winnerLabel,
  WINNERS,
} from "./report";

export type { Form };

type Ticked = Omit<Report, "winner"> & { readonly winner?: Winner };

/** "20-14", "20:14" or "20 to 14". */
function scoreIn(typed: string): number[] | undefined {
  const words = wordsIn(typed.replaceAll("-", " ").replaceAll(":", " ")).filter((word) => word !== "to");
  const points = words.map((word) => wholeNumber(word) ?? -1);
  return points.length === 2 && points.every((own) => own >= 0 && own <= SCORE_LIMIT) ? points : undefined;
}

export function ticked({ draft, prefix, earlier }: Form): Ticked {
  const picks = (key: "lost" | "spared" | "honoured"): readonly string[] =>
    draft[prefix + key] === undefined ? (earlier?.[key] ?? []) : picksIn(draft, prefix + key);
  return {
    winner: (draft[`${prefix}winner`] as Winner | undefined) ?? earlier?.winner,
    finish: (draft[`${prefix}finish`] as Finish | undefined) ?? earlier?.finish ?? "played",
    lost: picks("lost"),
    spared: picks("spared"),
    honoured: picks("honoured").length > 0 ? picks("honoured") : undefined,
    score: draft[`${prefix}score`] === undefined ? earlier?.score : scoreIn(draft[`${prefix}score`] ?? ""),
  };
}

/** The loser of a death-match that was played out has lost every ship, so nobody need tick them. */
function implied(briefing: Briefing, { winner, finish }: Ticked): string[] {
  if (winner === undefined || !isDeathMatch(briefing) || finish !== "played") return [];
  return [0, 1].filter((corner) => WINNERS[corner] !== winner).flatMap((corner) => shipIds(briefing, corner));
}

export const NO_WINNER = "Pick the winner first.";

/** The report as far as it goes, and what keeps it from being filed. */
export function filledIn(form: Form): { report?: Report; fault?: string } {
  const operation = sheetOf(form);
  if (operation) return sheetFilledIn(form, operation);
  const ticks = ticked(form);
  if (ticks.winner === undefined) return { fault: NO_WINNER };
  if (!ticks.score && trimmed(form.draft[`${form.prefix}score`] ?? "") !== "")
    return { fault: "Give the score as two numbers, such as 20-14." };
  const lost = [...ticks.lost, ...implied(form.briefing, ticks).filter((id) => !ticks.lost.includes(id))];
  const report = { ...ticks, winner: ticks.winner, lost };
  return { report, fault: reportFault(form.briefing, report) };
}

/** One for each side, and a second click takes it back. */
function honour(form: Form, corner: number, id: string): Action {
  const { honoured = [] } = ticked(form);
  const others = honoured.filter((other) => !shipIds(form.briefing, corner).includes(other));
  const values = {
    [`${form.prefix}honoured`]: [...others, ...(honoured.includes(id) ? [] : [id])].join(","),
    [`${form.prefix}honouring`]: "",
  };
  return { kind: "draft", values };
}

/** For the game's own score, where the campaign keeps standings. A mission's sheet gives its own. */
export function scoreButton(form: Form): Cell[] {
  if (!form.briefing.scored || sheetOf(form)) return [];
  const { score } = ticked(form);
  const title = "The game's score, the attacker's first, such as 20-14";
  return [
    button(
      score ? `Score ${score[0]}-${score[1]}` : "Add the score",
      { kind: "jot", key: `${form.prefix}score`, title, long: false },
      { key: "score" },
    ),
  ];
}

/** Whether the next click on one of the corner's units honours it. */
export function isHonouring({ briefing, draft, prefix }: Form, corner: number): boolean {
  return briefing.veterans === true && draft[`${prefix}honouring`] === `${corner}`;
}

export function honourButton(form: Form, corner: number, name: string): Cell {
  const honouring = isHonouring(form, corner);
  return button(`Honour one of ${name}'s units`, drafting(`${form.prefix}honouring`, honouring ? "" : `${corner}`), {
    tone: honouring ? "chosen" : "plain",
    tip: "It earns 1 more experience.",
  });
}

export interface ShipTick {
  readonly id: string;
  readonly unit: FieldedUnit;
  /** A named pilot who is lost is killed, unless he fled. */
  readonly fate: "flying" | "lost" | "killed" | "fled";
  readonly honoured: boolean;
  /** Moves the ship on: flying, lost, and for a named pilot, fled but alive. Or it honours the ship. */
  readonly action: Action;
}

export function shipTicks(form: Form, corner: number): ShipTick[] {
  const { briefing, prefix } = form;
  const ticks = ticked(form);
  const doomed = implied(briefing, ticks);
  return shipIds(briefing, corner).map((id, at): ShipTick => {
    const unit = briefing.corners[corner].roster.units[at];
    const mortal = isMortal(briefing, unit);
    const [lost, spared] = [ticks.lost.includes(id) || doomed.includes(id), ticks.spared.includes(id)];
    const next = { lost: !lost || (mortal && !spared), spared: lost && mortal && !spared };
    const keys = (key: "lost" | "spared"): string =>
      [...ticks[key].filter((other) => other !== id), ...(next[key] ? [id] : [])].join(",");
    const values = { [`${prefix}lost`]: keys("lost"), [`${prefix}spared`]: keys("spared") };
    return {
      id,
      unit,
      fate: spared ? "fled" : !lost ? "flying" : mortal && !briefing.veterans ? "killed" : "lost",
      honoured: ticks.honoured?.includes(id) === true,
      action: isHonouring(form, corner) ? honour(form, corner, id) : { kind: "draft", values },
    };
  });
}

const FATE_WORDS = { flying: "", lost: "LOST: ", killed: "DEAD: ", fled: "FLED, lives: " };
export const FATE_TONES = { flying: "plain", lost: "bad", killed: "bad", fled: "warn" } as const;

function shipButtons(form: Form, corner: number): Cell[] {
  return shipTicks(form, corner).map(({ unit, fate, honoured, action }) =>
    button(`${honoured ? "HONOURED " : ""}${FATE_WORDS[fate]}${calledName(unit)} (${unit.points})`, action, {
      tone: FATE_TONES[fate],
      tip: unit.upgrades.length > 0 ? unitLine(unit) : unitLabel(unit),
    }),
  );
}

export function outcomeRows(form: Form): Row[] {
  const operation = sheetOf(form);
  if (operation) return sheetOutcomeRows(form, operation);
  const { briefing, prefix } = form;
  const { winner, finish } = ticked(form);
  const winners = WINNERS.slice(0, 2).map((id) => ({ id, label: `Winner: ${winnerLabel(briefing, id)}` }));

  const [attacker, defender, draw] = tabs(`${prefix}winner`, [...winners, { id: "draw", label: "A draw" }], winner);
  const finishes = FINISHES.map((id) => ({ id, label: FINISH_LABELS[id] }));
  return [
    [attacker, { ...draw, width: 80 }, defender],
    [...tabs(`${prefix}finish`, finishes, finish), ...scoreButton(form)],
  ];
}

export function tickingHelp({ briefing }: Form, honouring: boolean): string {
  if (honouring) return "Click the unit that earned an honour.";
  return briefing.arena === "ground"
    ? "Click each unit that was destroyed."
    : "Click each ship that was lost. Click a named pilot again if he fled and lives.";
}

export function lossRows(form: Form): Row[] {
  const operation = sheetOf(form);
  if (operation) return sheetMarkRows(form, operation);
  const { arena, veterans, corners } = form.briefing;
  if (arena === "ground" && !veterans) return [];
  const honours = corners.map(({ playedBy, force }, at) => honourButton(form, at, playedBy?.name ?? force));
  return [
    line(tickingHelp(form, isHonouring(form, 0) || isHonouring(form, 1)), "dim"),
    ...abreast(shipButtons(form, 0), shipButtons(form, 1)),
    ...(veterans ? [honours] : []),
  ];
}
