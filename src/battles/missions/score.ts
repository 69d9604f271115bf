// Every mission by its id, and the score and the winner that a sheet gives.
import { CODE_SIGNS } from "../../engine/dice";
import { sumOf } from "../../lib/collections";
import { charAt } from "../../lib/native";
import { lowered } from "../../lib/text";
import { CONVOY } from "./convoy";
import { ENGAGEMENT } from "./engagement";
import { ATTACKER, CORNERS, DEFENDER } from "./layout";
import {
  type Deed,
  type Fate,
  FATES,
  fightsOn,
  type Marks,
  type Mission,
  type MissionId,
  type Operation,
  type Ship,
} from "./mission";
import { MKBUTO } from "./mkbuto";

const COUNT_LIMIT = 99;

/** It has no layout, and scores by its lines alone. */
const OWN: Mission = {
  name: "",
  summary: "",
  layout: () => ({ zones: [], exits: [], tokens: [] }),
  rules: ({ own }) => [
    ...(own && own.text !== "" ? [own.text] : []),
    ...(own?.deathMatch ? ["It is a death-match, fought until one side is destroyed."] : []),
    ...(own?.scoring ?? []).map(({ text, points }) => `${points} VP: ${text}`),
  ],
  fates: () => [],
  counters: ({ own }) =>
    (own?.scoring ?? []).flatMap((line) => CORNERS.map((corner) => ({ ...line, corner, most: COUNT_LIMIT }))),
  deeds: () => [],
  isOver: (operation, marks) => CORNERS.some((corner) => !fightsOn(operation, marks, corner)),
};

export const MISSIONS: Record<MissionId, Mission> = {
  mkbuto: MKBUTO,
  engagement: ENGAGEMENT,
  convoy: CONVOY,
  own: OWN,
};

export function missionOf({ mission }: Operation): Mission {
  return MISSIONS[mission];
}

export function blankMarks(operation: Operation): Marks {
  return {
    fates: operation.ships.map(() => "stayed"),
    bombers: operation.ships.map(({ bomber }) => bomber === true),
    counts: missionOf(operation)
      .counters(operation)
      .map(() => 0),
  };
}

/** All that may become of the ship, if it does not stay. */
export function fatesOf(operation: Operation, ship: Ship): Fate[] {
  const lost: Fate[] = ship.mortal ? ["destroyed", "fled"] : ["destroyed"];
  return [...lost, ...missionOf(operation).fates(ship)];
}

export interface Score {
  /** The attacker's, then the defender's. */
  readonly points: readonly number[];
  readonly deeds: readonly Deed[];
  /** The corner with more. Absent in a draw. */
  readonly winner?: number;
}

/** Unless it is `final`, ships that are still on the mat score nothing. */
export function scoreOf(operation: Operation, marks: Marks, final = true): Score {
  const mission = missionOf(operation);
  const counted = mission.counters(operation).flatMap(({ corner, text, points }, at): Deed[] => {
    const count = marks.counts[at];
    return count === 0 ? [] : [{ corner, points: points * count, text: `${text} (${count})` }];
  });
  const deeds = [...mission.deeds(operation, marks, final), ...counted];
  const points = CORNERS.map((corner) => sumOf(deeds, (deed) => (deed.corner === corner ? deed.points : 0)));
  const lead = points[ATTACKER] - points[DEFENDER];
  return { points, deeds, winner: lead === 0 ? undefined : lead > 0 ? ATTACKER : DEFENDER };
}

/** "Empire 7, Rebels 6". */
export function scoreLine({ names }: Operation, { points }: Score): string {
  return `${names[ATTACKER]} ${points[ATTACKER]}, ${names[DEFENDER]} ${points[DEFENDER]}`;
}

const BOMBER = 8;
const SIGNS = lowered(CODE_SIGNS);

/** A sheet as text, for drafts and result codes: a sign for each ship, and two for each counter. */
export function sheetText({ fates, bombers, counts }: Marks): string {
  const values = [
    ...fates.map((fate, at) => FATES.indexOf(fate) + (bombers[at] ? BOMBER : 0)),
    ...counts.flatMap((count) => [Math.floor(count / 10), count % 10]),
  ];
  return values.map((value) => charAt(CODE_SIGNS, value)).join("");
}

/** The sheet, if the text is one that could be filled in for this game. */
export function marksIn(operation: Operation, text: string): Marks | undefined {
  const { ships, improvised = false } = operation;
  const counters = missionOf(operation).counters(operation);
  if (text.length !== ships.length + 2 * counters.length) return undefined;
  const values = lowered(text)
    .split("")
    .map((sign) => SIGNS.indexOf(sign));
  if (values.some((value, at) => value < 0 || value >= (at < ships.length ? 2 * BOMBER : 10))) return undefined;
  if (ships.some((_ship, at) => values[at] % BOMBER >= FATES.length)) return undefined;
  const fates = ships.map((_ship, at) => FATES[values[at] % BOMBER]);
  const bombers = ships.map((_ship, at) => values[at] >= BOMBER);
  const counts = counters.map((_counter, at) => values[ships.length + 2 * at] * 10 + values[ships.length + 2 * at + 1]);
  const sound = ships.every(
    (ship, at) =>
      (fates[at] === "stayed" || fatesOf(operation, ship).includes(fates[at])) &&
      (bombers[at] === (ship.bomber === true) || (improvised && ship.corner === ATTACKER)),
  );
  return sound && counters.every(({ most }, at) => counts[at] <= most) ? { fates, bombers, counts } : undefined;
}
