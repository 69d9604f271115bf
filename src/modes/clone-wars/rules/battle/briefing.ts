// What one battle reveals, which is all that goes out to its table, and the report that comes back.
import { counted } from "../../../../lib/text";
import { COLOUR_NAMES, type Colour } from "../../setup/colours";
import { countOf, fleetText, sizeOf, stackText, taken, troopText, valueOf, type Fleet, type Stack } from "./troops";

export interface Corner {
  readonly colour: Colour;
  readonly troops: Stack;
  readonly ships: Fleet;
}

/** One way that a battle can end. Both lists hold corners. */
export interface Verdict {
  readonly id: string;
  readonly label: string;
  readonly wiped: readonly number[];
  readonly standing: readonly number[];
}

export interface Briefing {
  readonly number: number;
  readonly round: number;
  readonly title: string;
  /** The map, the set-up and the special rules. */
  readonly terms: readonly string[];
  /** The attacker, the defender, and whoever joined. */
  readonly corners: readonly Corner[];
  /** What a ship of each class adds to one attack roll. */
  readonly bonuses: Fleet;
  readonly verdicts: readonly Verdict[];
}

export interface Report {
  readonly verdict: string;
  /** For each corner, the defeated figures of each of its troops. */
  readonly lost: readonly (readonly number[])[];
}

/** Without those who have yet to appear. */
export function fielded({ troops }: Corner): Stack {
  return troops.filter(({ after }) => after === undefined);
}

export function strengthOf(corner: Corner): string {
  const stack = fielded(corner);
  const strength = `${COLOUR_NAMES[corner.colour]}: ${counted(countOf(stack), "figure")}, ${valueOf(stack)} points`;
  return sizeOf(corner.ships) === 0 ? strength : `${strength}, ${fleetText(corner.ships)}`;
}

export function briefingText({ title, round, terms, corners }: Briefing): string {
  const lines = [`${title}, round ${round}`, ...terms];
  corners.forEach((corner, at) => {
    lines.push("", `${at === 1 ? "Defender" : "Attacker"}, ${strengthOf(corner)}`);
    for (const troop of fielded(corner).slice().reverse()) lines.push(`- ${troopText(troop)} (${troop.cost})`);
  });
  return lines.join("\n");
}

/** W7.7: why no real game could have ended like this. */
export function reportFault({ corners, verdicts }: Briefing, { verdict, lost }: Report): string | undefined {
  const { wiped, standing, label } = verdicts.filter(({ id }) => id === verdict)[0];
  for (let at = 0; at < corners.length; at++) {
    const [{ troops, colour }, own] = [corners[at], lost[at]];
    const early = troops.find(
      ({ after }, line) =>
        after !== undefined && own[line] > 0 && own[troops.findIndex(({ name }) => name === after)] === 0,
    );
    if (early) return `${early.name} appears only when ${early.after ?? ""} is defeated.`;
    const survivors = troops.some(({ count }, line) => own[line] < count);
    if (survivors && wiped.includes(at))
      return `${COLOUR_NAMES[colour]} has survivors, so "${label}" cannot be. A battle goes on until one side is gone or gives way.`;
    if (!survivors && standing.includes(at)) return `${COLOUR_NAMES[colour]} has no survivor, so "${label}" cannot be.`;
  }
  return undefined;
}

/** The report with every figure lost that its verdict says must be. */
export function completed({ corners, verdicts }: Briefing, { verdict, lost }: Report): Report {
  const wiped = verdicts.find(({ id }) => id === verdict)?.wiped ?? [];
  return {
    verdict,
    lost: corners.map(({ troops }, at) => (wiped.includes(at) ? troops.map(({ count }) => count) : lost[at])),
  };
}

export function lossesText(colours: readonly Colour[], losses: readonly Stack[]): string {
  return colours.map((colour, at) => `${COLOUR_NAMES[colour]} loses ${stackText(losses[at])}.`).join(" ");
}

export function reportText({ corners, verdicts }: Briefing, { verdict, lost }: Report): string {
  const losses = corners.map(({ troops }, at) => taken(troops, lost[at]));
  return `${verdicts.filter(({ id }) => id === verdict)[0].label}. ${lossesText(
    corners.map(({ colour }) => colour),
    losses,
  )}`;
}
