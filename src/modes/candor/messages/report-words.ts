// A report in plain words: "destroyed 3 E2 E4, boarded R1, withdrew all R3, rebels retrieved 2".
import { accept, refuse, type Result } from "../../../lib/result";
import { clipped, wholeNumber } from "../../../lib/text";
import { type Claim, isNothing, WE } from "../../../shell/messages/claims";
import { listHas, tokensOf, wordKey } from "../../../shell/messages/phrases";
import { type Briefing, type Group, groupCode, groupLabel, groupsOf } from "../rules/battle-orders";
import { type Fate, type Report, shifted, type Tally, untouched } from "../rules/report";
import type { Side } from "../setup/units";

export const FATE_KEYS = [
  "destroyed lost losses killed",
  "boarded captured",
  "withdrew withdrawn withdraws",
  "saved",
  "stayed",
  "retrieved retrieves",
];

function sideNamed(token: string | undefined): Side | undefined {
  if (["rebels", "rebel", "alliance"].includes(token ?? "")) return "rebels";
  return ["empire", "imperial", "imperials"].includes(token ?? "") ? "empire" : undefined;
}

class ReportReader {
  readonly tallies: Tally[];
  /** How many units of each group have been given a fate. */
  private readonly told: number[];
  readonly retrieved = { rebels: 0, empire: 0 };
  private key: Fate | "retrieved" | undefined;

  constructor(
    private readonly briefing: Briefing,
    private readonly writer: string,
  ) {
    this.tallies = briefing.groups.map((group) => untouched(group));
    this.told = briefing.groups.map(() => 0);
  }

  private mark(group: Group, fate: Fate, wanted: number | "all" | undefined): string | undefined {
    const at = this.briefing.groups.indexOf(group);
    const name = `${groupCode(this.briefing, group)} (${groupLabel(group)})`;
    const free = group.ids.length - this.told[at];
    if (wanted === undefined && group.ids.length > 1) return `Say how many of ${name}, or "all".`;
    const count = wanted === "all" ? free : (wanted ?? 1);
    if (count > free) return `That gives ${name} more fates than it has units.`;
    this.told[at] += count;
    this.tallies[at] = shifted(this.tallies[at], group.type === "transport" ? "saved" : "stayed", fate, count);
    return undefined;
  }

  private units(tokens: readonly string[], fate: Fate): string | undefined {
    let count: number | "all" | undefined;
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at];
      const [whole, lettered] = [
        sideNamed(token),
        token === "e" ? "empire" : token === "r" ? "rebels" : undefined,
      ] as const;
      let fault: string | undefined;
      if (whole !== undefined && count === "all") {
        for (const group of groupsOf(this.briefing, whole).filter(({ type }) => type !== "transport"))
          fault ??= this.mark(group, fate, "all");
        count = undefined;
      } else if (lettered !== undefined) {
        const number = wholeNumber(tokens[++at] ?? "") ?? 0;
        const group = groupsOf(this.briefing, lettered).find((_group, index) => index + 1 === number);
        fault = group
          ? this.mark(group, fate, count)
          : `This battle has no group ${token === "e" ? "E" : "R"}${number}.`;
        count = undefined;
      } else if (count === undefined && (token === "all" || wholeNumber(token) !== undefined)) {
        count = wholeNumber(token) ?? "all";
      } else {
        fault = `"${clipped(token, 30)}" names no units. Use the codes of the orders, such as E2 or 3 R1.`;
      }
      if (fault !== undefined) return fault;
    }
    return count === undefined ? undefined : `Put a group's code after "${count}".`;
  }

  /** Says what is wrong with the claim, if anything is. One without a key word carries the last one on. */
  take({ key, before, after }: Claim): string | undefined {
    if (key !== "") this.key = key as Fate;
    if (this.key === undefined) return "Start with a fate: destroyed, boarded or withdrew.";
    // A group's code says whose it is.
    const we = listHas(WE, wordKey(before[0] ?? ""));
    const said = [...(we ? (this.key === "retrieved" ? [this.writer] : []) : before), ...after];
    const tokens = tokensOf(said.join(" ")).filter((token) => !listHas("x container containers", token));
    if (isNothing(tokens)) return undefined;
    if (tokens.length === 0 || (we && before.length > 1))
      return `Say what was ${this.key}, with a comma between fates.`;
    if (this.key !== "retrieved") return this.units(tokens, this.key);
    const side = sideNamed(tokens[0]) ?? sideNamed(tokens[1]);
    const count = wholeNumber(tokens[0]) ?? wholeNumber(tokens[1] ?? "");
    if (side === undefined || count === undefined || tokens.length > 2)
      return 'Say who took how many, as in "rebels retrieved 2".';
    this.retrieved[side] = count;
    return undefined;
  }
}

/** An armed unit that is not named stayed, and such a transport was saved. */
export function readReport(briefing: Briefing, claims: readonly Claim[], writer: string): Result<Report> {
  if (claims.length === 0) return refuse('Say what became of the units, or "no losses".');
  const reading = new ReportReader(briefing, writer);
  for (const claim of claims) {
    const fault = reading.take(claim);
    if (fault !== undefined) return refuse(fault);
  }
  return accept({ tallies: reading.tallies, retrieved: reading.retrieved });
}
