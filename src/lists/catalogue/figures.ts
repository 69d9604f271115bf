// Star Wars Miniatures: the catalogue, and what makes a squad legal (S5.1).
import { drawn, type Dice } from "../../engine/dice";
import { sumOf } from "../../lib/collections";
import { emptyRecord } from "../../lib/native";
import { tallied, wholeNumber } from "../../lib/text";
import { figureRows } from "../generated/figures";
import { keyOf } from "../names";
import { nameLike } from "./lookalikes";

export const FRINGE = "Fringe";
export const MAIN_FACTIONS: readonly string[] = ["Rebel", "Imperial", "Republic", "Separatist"];
export const FIGURE_LIMIT = 60;

/** One model. A squad holds an entry for each copy. */
export interface Figure {
  readonly name: string;
  readonly cost: number;
  /** Absent on a typed figure that names none, which fits any squad. */
  readonly faction?: string;
  /** Set on a unique figure: the character, spelt the same on every version. */
  readonly character?: string;
  readonly hp?: number;
}

let all: Figure[] | undefined;
const byKey = emptyRecord<Figure>();

export function allFigures(): readonly Figure[] {
  all ??= figureRows.map((row) => {
    const [key, name, cost, hp, faction, character] = row.split("|");
    const figure = {
      name,
      cost: wholeNumber(cost) ?? 0,
      hp: wholeNumber(hp),
      faction,
      character: character === "" ? undefined : character,
    };
    byKey[key] = figure;
    return figure;
  });
  return all;
}

/** By a name's key, which may be a plural. */
export function figureKeyed(key: string): Figure | undefined {
  allFigures();
  return byKey[key] ?? (key.endsWith("s") ? byKey[key.slice(0, -1)] : undefined);
}

export function costOf(figures: readonly Figure[]): number {
  return sumOf(figures, ({ cost }) => cost);
}

/** That of the first figure that is not Fringe. */
export function factionOf(figures: readonly Figure[]): string | undefined {
  return figures.find(({ faction = FRINGE }) => faction !== FRINGE)?.faction;
}

/** The first unique character among `figures` who is there twice, or is among `others`. */
export function repeated(figures: readonly Figure[], others: readonly Figure[] = []): string | undefined {
  const cast = (some: readonly Figure[]): string[] =>
    some.flatMap(({ character }) => (character === undefined ? [] : [character]));
  const seen = cast(others);
  for (const character of cast(figures)) {
    if (seen.includes(character)) return character;
    seen.push(character);
  }
  // A typed figure is no other character for being spelt another way, or for not being called unique.
  const all = [...others, ...figures];
  for (const figure of all.filter(({ name }) => !figureKeyed(keyOf(name)))) {
    const rest = cast(all.filter((other) => other !== figure));
    const twin = nameLike(figure.character ?? figure.name.split(",")[0], rest);
    if (twin !== undefined && (figures.includes(figure) || cast(figures).includes(twin))) return twin;
  }
  return undefined;
}

/** Why these figures are no squad of `limit` points. Without a `faction`, they may be of any one. */
export function squadFault(figures: readonly Figure[], limit: number, faction?: string): string | undefined {
  if (figures.length > FIGURE_LIMIT) return `A squad has at most ${FIGURE_LIMIT} figures.`;
  const own = faction ?? factionOf(figures) ?? FRINGE;
  const stranger = figures.find(({ faction: its = own }) => its !== own && its !== FRINGE);
  if (stranger) return `${stranger.name} is ${stranger.faction ?? ""}, and this squad is ${own}.`;
  const twice = repeated(figures);
  if (twice !== undefined) return `${twice} is unique, and may be in a squad only once.`;
  const cost = costOf(figures);
  return cost > limit ? `That makes ${cost} points, which is ${cost - limit} over the limit of ${limit}.` : undefined;
}

/** "3x ARC Trooper (18)". */
export function squadLines(figures: readonly Figure[]): string[] {
  return tallied(figures.map(({ name, cost }) => `${name} (${cost})`));
}

/** Lines that read back as the same squad. */
export function squadText(figures: readonly Figure[]): string {
  const lines = figures.map(({ name, cost, faction, character, hp }) =>
    [name, `cost ${cost}`, faction ?? "", character === undefined ? "" : "unique", hp === undefined ? "" : `${hp} hp`]
      .filter((part) => part !== "")
      .join(", "),
  );
  return tallied(lines).join("\n");
}

/** `kept`, filled up at random from the catalogue with figures that `allows` lets in. */
export function randomSquad(
  dice: Dice,
  limit: number,
  faction: string,
  allows: (figure: Figure) => boolean = () => true,
  kept: readonly Figure[] = [],
): Figure[] {
  const squad = kept.slice();
  const fits = (figure: Figure, room: number, taken: readonly Figure[]): boolean =>
    figure.cost <= room && (figure.character === undefined || taken.every((own) => own.character !== figure.character));
  let room = limit - costOf(squad);
  let pool = allFigures().filter(
    (figure) =>
      (figure.faction === faction || figure.faction === FRINGE) && fits(figure, room, squad) && allows(figure),
  );
  while (pool.length > 0 && squad.length < FIGURE_LIMIT) {
    // The faction's own figures come first, so that the squad looks the part.
    const own = pool.filter((figure) => figure.faction === faction);
    const recruit = drawn(dice, own.length > 0 ? own : pool);
    squad.push(recruit);
    room -= recruit.cost;
    pool = pool.filter((figure) => fits(figure, room, [recruit]));
  }
  return squad;
}
