// Filling in a report, the same on a panel and on a dispatch case.
import type { Action, Draft } from "../shell/ui/action";
import type { Cell, Row } from "../shell/ui/sheet";
import { abreast, button, picksIn, tabs, text } from "../shell/ui/widgets";
import { isDeathMatch, type Briefing } from "./briefing";
import { unitLabel, unitLine } from "./fielded-list";
import { sheetFilledIn, sheetMarkRows, sheetOf, sheetOutcomeRows } from "./missions/scored-form";
import { FINISH_LABELS, FINISHES, isMortal, reportFault, shipIds, winnerLabel, WINNERS } from "./report";
import type { Finish, Report, Winner } from "./report";

export interface Form {
  readonly briefing: Briefing;
  readonly draft: Draft;
  /** What this form's keys in the draft start with. */
  readonly prefix: string;
  /** An earlier report, which stands until it is changed. */
  readonly earlier?: Report;
}

type Ticked = Omit<Report, "winner"> & { readonly winner?: Winner };

function ticked({ draft, prefix, earlier }: Form): Ticked {
  const picks = (key: "lost" | "spared"): readonly string[] =>
    draft[prefix + key] === undefined ? (earlier?.[key] ?? []) : picksIn(draft, prefix + key);
  return {
    winner: (draft[`${prefix}winner`] as Winner | undefined) ?? earlier?.winner,
    finish: (draft[`${prefix}finish`] as Finish | undefined) ?? earlier?.finish ?? "played",
    lost: picks("lost"),
    spared: picks("spared"),
  };
}

/** The loser of a death-match that was played out has lost every ship, so nobody need tick them. */
function implied(briefing: Briefing, { winner, finish }: Ticked): string[] {
  if (winner === undefined || !isDeathMatch(briefing) || finish !== "played") return [];
  return [0, 1].filter((corner) => WINNERS[corner] !== winner).flatMap((corner) => shipIds(briefing, corner));
}

/** The report as far as it goes, and what keeps it from being filed. */
export function filledIn(form: Form): { report?: Report; fault?: string } {
  const operation = sheetOf(form);
  if (operation) return sheetFilledIn(form, operation);
  const ticks = ticked(form);
  if (ticks.winner === undefined) return { fault: "Pick the winner first." };
  const lost = [...ticks.lost, ...implied(form.briefing, ticks).filter((id) => !ticks.lost.includes(id))];
  const report = { ...ticks, winner: ticks.winner, lost };
  return { report, fault: reportFault(form.briefing, report) };
}

/** Each click moves a ship on: flying, lost, and for a named pilot, fled but alive. */
function shipButtons(form: Form, corner: number): Cell[] {
  const { briefing, prefix } = form;
  const ticks = ticked(form);
  const doomed = implied(briefing, ticks);
  return shipIds(briefing, corner).map((id, at) => {
    const unit = briefing.corners[corner].roster.units[at];
    const mortal = isMortal(briefing, unit);
    const [lost, spared] = [ticks.lost.includes(id) || doomed.includes(id), ticks.spared.includes(id)];
    const next = { lost: !lost || (mortal && !spared), spared: lost && mortal && !spared };
    const keys = (key: "lost" | "spared"): string =>
      [...ticks[key].filter((other) => other !== id), ...(next[key] ? [id] : [])].join(",");
    const action: Action = {
      kind: "draft",
      values: { [`${prefix}lost`]: keys("lost"), [`${prefix}spared`]: keys("spared") },
    };
    const fate = spared ? "FLED, lives: " : !lost ? "" : mortal ? "DEAD: " : "LOST: ";
    return button(`${fate}${unit.name} (${unit.points})`, action, {
      tone: spared ? "warn" : lost ? "bad" : "plain",
      tip: unit.upgrades.length > 0 ? unitLine(unit) : unitLabel(unit),
    });
  });
}

export function outcomeRows(form: Form): Row[] {
  const operation = sheetOf(form);
  if (operation) return sheetOutcomeRows(form, operation);
  const { briefing, prefix } = form;
  const { winner, finish } = ticked(form);
  const winners = WINNERS.slice(0, 2).map((id) => ({ id, label: `Winner: ${winnerLabel(briefing, id)}` }));

  const [attacker, defender, draw] = tabs(`${prefix}winner`, [...winners, { id: "draw", label: "A draw" }], winner);
  const finishes = FINISHES.map((id) => ({ id, label: FINISH_LABELS[id] }));
  return [[attacker, { ...draw, width: 80 }, defender], tabs(`${prefix}finish`, finishes, finish)];
}

export function lossRows(form: Form): Row[] {
  const operation = sheetOf(form);
  if (operation) return sheetMarkRows(form, operation);
  if (form.briefing.arena === "ground") return [];
  return [
    [text("Click each ship that was lost. Click a named pilot again if he fled and lives.", "dim")],
    ...abreast(shipButtons(form, 0), shipButtons(form, 1)),
  ];
}
