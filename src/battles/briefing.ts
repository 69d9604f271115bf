// All that one battle reveals, which is all that goes out to its table.
import type { Party } from "../engine/prompt";
import { EDITIONS, type EditionId } from "../lists/editions";
import { musterLines, pointsOf, type Muster } from "./fielded-list";
import type { Operation } from "./missions/mission";
import { missionOf } from "./missions/score";

export type Arena = "space" | "ground";

export const DEATH_MATCH = "Death-match";
export const STANDARD_GAME = "Standard game";

export interface Corner {
  /** The force's public name. */
  readonly force: string;
  /** Who plays it. */
  readonly player: Party;
  /** Where the side has commanders, the one whose force it is. */
  readonly playedBy?: { readonly id: Party; readonly name: string };
  readonly roster: Muster;
  readonly limit: number;
  /** Where the points above the standard come from. */
  readonly bonuses: readonly string[];
  /** Who commands an army, and how. */
  readonly commander?: string;
  /** It belongs to neither side. */
  readonly neutral?: boolean;
}

export interface Briefing {
  readonly number: number;
  readonly round: number;
  readonly planet: string;
  readonly arena: Arena;
  readonly edition: EditionId;
  readonly mission: string;
  /** Set where the mission has rules of its own. */
  readonly operation?: Operation;
  readonly conditions: string;
  /** What else bears on it, such as the planet's traits and the sum of a league's edge. */
  readonly notes?: readonly string[];
  /** Units keep records: losses count on the ground too, each side may honour one, and nobody dies by the report alone. */
  readonly veterans?: boolean;
  /** A report may carry the game's score. */
  readonly scored?: boolean;
  /** It is a league's game: its round is a week, and if it is rolled each list counts as filled to its limit. */
  readonly league?: boolean;
  /** The attacker, then the defender. */
  readonly corners: readonly Corner[];
}

export function isDeathMatch({ mission, operation }: Pick<Briefing, "mission" | "operation">): boolean {
  return mission === DEATH_MATCH || operation?.own?.deathMatch === true;
}

export function missionRules({ operation }: Briefing): string[] {
  return operation ? missionOf(operation).rules(operation) : [];
}

export function battleTitle({ number, arena, planet }: Pick<Briefing, "number" | "arena" | "planet">): string {
  return `Battle ${number}: ${arena === "space" ? "in orbit of" : "on"} ${planet}`;
}

export function termsOf({ edition, mission, conditions }: Briefing): string {
  const terms = `${EDITIONS[edition].label}. Mission: ${mission}.`;
  return conditions === "" ? terms : `${terms} Conditions: ${conditions}`;
}

/** "150 of 150 points (+50 home)". */
export function strengthOf({ roster, limit, bonuses }: Corner): string {
  const strength = `${pointsOf(roster.units)} of ${limit} points`;
  return bonuses.length === 0 ? strength : `${strength} (${bonuses.join(", ")})`;
}

/** "Light Squadron #1 (Red Leader)". */
function cornerName({ force, playedBy }: Corner): string {
  return playedBy ? `${force} (${playedBy.name})` : force;
}

export function briefingText(briefing: Briefing): string {
  const lines = [
    `${battleTitle(briefing)}, ${briefing.league ? "week" : "round"} ${briefing.round}`,
    termsOf(briefing),
    ...(briefing.notes ?? []),
    ...missionRules(briefing),
  ];
  briefing.corners.forEach((corner, at) => {
    lines.push("", `${at === 0 ? "Attacker" : "Defender"}: ${cornerName(corner)}, ${strengthOf(corner)}`);
    if (corner.commander !== undefined) lines.push(`Commander: ${corner.commander}`);
    for (const line of musterLines(corner.roster.units)) lines.push(`- ${line}`);
  });
  return lines.join("\n");
}
