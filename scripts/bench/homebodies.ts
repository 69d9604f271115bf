// Opponents who never leave home, for the strategist to finish off.
import type { Bot } from "../../src/engine/bot";
import { owedBy, raising, type Taste } from "../../src/modes/conquest/bots/common-answers";
import { Staff } from "../../src/modes/conquest/bots/own-forces";
import { strategist } from "../../src/modes/conquest/bots/strategist";
import type { Conquest } from "../../src/modes/conquest/view";
import { picking } from "../../src/shell/bots/answers";

const first: Taste = (lists) => lists[0];

/** Passes every turn. */
export const sleeper: Bot<Conquest> = (view, dice) =>
  owedBy(view)?.id === "pass" ? picking("pass", view.game.phase) : strategist(view, dice);

/** Fills his home with forces, keeps both bonuses waiting, and replaces whatever he loses. */
export const hermit: Bot<Conquest> = (view, dice) => {
  const staff = new Staff(view);
  const bonus = ["buy:space", "buy:ground"].find((id) => staff.may(id, "buy"));
  const full = (arm: "squadron" | "army"): boolean => staff.forces(staff.side, arm).length >= staff.options.room;
  const shopping = owedBy(view)?.id === "pass" && view.game.phase === "transactions";
  const force = shopping ? (raising(staff, "squadron", first) ?? raising(staff, "army", first)) : undefined;
  return force ?? (bonus && full("squadron") && full("army") ? picking(bonus, "buy") : sleeper(view, dice));
};
