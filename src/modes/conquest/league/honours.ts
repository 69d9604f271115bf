// Whom a season remembers. Those who tie share an honour.
import { counted } from "../../../lib/text";
import { type ServiceRecord, veteranName } from "../rules/service-record";
import type { Commander, Side } from "../setup/settings";
import { type GameResult, victorOf } from "./season";

export interface Honour {
  readonly title: string;
  readonly names: readonly string[];
  /** The side of the first of them. */
  readonly side: Side;
  readonly deed: string;
  /** It goes to a ship or a Legion unit, and not to a commander. */
  readonly unit: boolean;
  /** The commander of the first such unit. */
  readonly of?: string;
}

interface Candidate {
  readonly name: string;
  readonly side: Side;
  readonly count: number;
  readonly unit?: boolean;
  readonly of?: string;
}

/** With more than these level, nobody stood out. */
const SHARED_BY = 3;

function honour(title: string, candidates: readonly Candidate[], deed: (count: number) => string): Honour[] {
  let most = 0;
  for (const { count } of candidates) most = Math.max(most, count);
  const best = candidates.filter(({ count }) => count === most);
  if (most === 0 || best.length > SHARED_BY) return [];
  return [
    {
      title,
      names: best.map(({ name }) => name),
      side: best[0].side,
      deed: deed(most),
      unit: best[0].unit === true,
      of: best[0].of,
    },
  ];
}

export function honoursOf(
  commanders: readonly Commander[],
  results: readonly GameResult[],
  records: readonly ServiceRecord[],
): Honour[] {
  const wins = (counts: (result: GameResult) => boolean): Candidate[] =>
    commanders.map(({ id, name, side }) => ({
      name,
      side,
      count: results.filter((result) => victorOf(result) === id && counts(result)).length,
    }));
  const units = (count: (record: ServiceRecord) => number): Candidate[] =>
    records.map((record) => {
      const owner = commanders.find(({ id }) => id === record.commander);
      return {
        name: veteranName(record),
        of: owner?.name,
        side: record.side,
        count: count(record),
        unit: true,
      };
    });
  return [
    ...honour(
      "Top commander",
      wins(() => true),
      (count) => counted(count, "win"),
    ),
    ...honour(
      "The spearhead",
      wins(({ winner, raid }) => winner === "attacker" && !raid),
      (count) => counted(count, "conquest"),
    ),
    ...honour(
      "The shield",
      wins(({ winner }) => winner === "defender"),
      (count) => `${counted(count, "attack")} beaten off`,
    ),
    ...honour(
      "Greatest veteran",
      units(({ experience, honours, died }) => (died === undefined && experience > 0 ? experience + honours / 100 : 0)),
      (count) => `${Math.floor(count)} experience`,
    ),
    ...honour(
      "Most honoured",
      units(({ honours }) => honours),
      (count) => counted(count, "honour"),
    ),
    ...honour(
      "Hardest to kill",
      units(({ wounds, died }) => (died === undefined ? wounds : 0)),
      (count) => `${counted(count, "wound")} survived`,
    ),
    ...honour(
      "Most missed",
      units(({ experience, died }) => (died === undefined ? 0 : experience)),
      (count) => `fell with ${count} experience`,
    ),
  ];
}
