// What a report is made of, filed or half filled in.
import type { Draft } from "../shell/ui/action";
import type { Briefing } from "./briefing";

/** In the order of the corners. */
export const WINNERS = ["attacker", "defender", "draw"] as const;
export const FINISHES = ["played", "conceded", "forfeited", "time"] as const;
export type Winner = (typeof WINNERS)[number];
export type Finish = (typeof FINISHES)[number];

export interface Report {
  readonly winner: Winner;
  readonly finish: Finish;
  /** Ships destroyed or fled, by `shipId`. */
  readonly lost: readonly string[];
  /** Those of them that fled with a named pilot who lives (G7.4). */
  readonly spared: readonly string[];
  /** A mission's score sheet, as `sheetText` writes it. A rolled or worded report has none. */
  readonly sheet?: string;
  /** The attacker's points in the game, then the defender's. */
  readonly score?: readonly number[];
  /** At most one unit a side, by `shipId`. */
  readonly honoured?: readonly string[];
}

/** A report that is being filled in, on a panel or on a dispatch case. */
export interface Form<B = Briefing, R = Report> {
  readonly briefing: B;
  readonly draft: Draft;
  /** What this form's keys in the draft start with. */
  readonly prefix: string;
  /** An earlier report, which stands until it is changed. */
  readonly earlier?: R;
}
