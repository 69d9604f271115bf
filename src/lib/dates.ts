// Days since 1970 in UTC, since players live in different time zones. The game's os.date follows the host's.
import { eachOne } from "./memo";
import { clocks } from "./native";
import { accept, refuse, type Result } from "./result";
import { lowered, trimmed, wholeNumber } from "./text";

export function today(): number {
  return Math.floor(clocks()[0] / 86400);
}

function dayOf(year: number, month: number, day: number): number {
  // Counting from March puts the leap day last.
  const [y, m] = month <= 2 ? [year - 1, month + 9] : [year, month - 3];
  const leaps = Math.floor(y / 4) - Math.floor(y / 100) + Math.floor(y / 400);
  return y * 365 + leaps + Math.floor((153 * m + 2) / 5) + day - 719469;
}

/** "2027-01-15". */
export const dateOf = eachOne((day: number): string => {
  let year = 1970 + Math.floor(day / 366);
  while (dayOf(year + 1, 1, 1) <= day) year++;
  let month = 12;
  while (dayOf(year, month, 1) > day) month--;
  const two = (value: number): string => `${value < 10 ? "0" : ""}${value}`;
  return `${year}-${two(month)}-${two(day - dayOf(year, month, 1) + 1)}`;
});

/** A date, "tomorrow", the coming weekday of that name, or a number of days from `now`. */
export function readDay(typed: string, now: number): Result<number> {
  const text = lowered(trimmed(typed));
  const word = text.replace("by ", "").replace("on ", "").replace(".", "");
  // Day 0 was a Thursday.
  const weekday = "thursday friday saturday sunday monday tuesday wednesday".split(" ").indexOf(word);
  if (weekday >= 0) return accept(now + 1 + ((weekday + 6 - (now % 7)) % 7));
  const named = word === "in a week" || word === "a week" ? 7 : ["today", "tomorrow"].indexOf(word);
  const days =
    named >= 0 ? named : wholeNumber(text.replace("in", "").replace("days", "").replace("day", "").replaceAll(" ", ""));
  if (days !== undefined && days >= 0 && days <= 3650) return accept(now + days);
  const [year, month, date, ...more] = text
    .replaceAll("/", "-")
    .split("-")
    .map((part) => wholeNumber(part) ?? 0);
  const fits = date !== undefined && more.length === 0 && year >= 2000 && year < 3000 && month >= 1 && month <= 12;
  const next = fits ? dayOf(year + Math.floor(month / 12), (month % 12) + 1, 1) : 0;
  if (fits && date >= 1 && dayOf(year, month, date) < next) return accept(dayOf(year, month, date));
  return refuse(
    'Give a date as year-month-day, such as 2027-01-15, a weekday, "tomorrow", or a number of days from today.',
  );
}
