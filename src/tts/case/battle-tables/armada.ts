// The Star Wars Armada table: its spawner parses a fleet's text, and a model is in play while it is on the mat.
import { sortedBy, sumOf } from "../../../lib/collections";
import { cut } from "../../../lib/native";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed, lowered, wholeNumber } from "../../../lib/text";
import type { Spot } from "../../../shell/board/board";
import type { SpawnOrder } from "../../../shell/dispatch-case";
import type { Area, Army, BattleTable, Import, Score, States, UnitState } from "./adapter";
import { areaOf, guidsOf, hasFunction, lackOf, objectNamed, objectWith, tableOf } from "./foreign";
import { modelsOf, paired, statesOn, type Model } from "./models";

const SPAWNER = "Armada Spawner";
const SIDES = ["Red", "Blue"];
const FLEET_ZONES = ["4f3ef2", "9923b6"];
const MAT: Area = { x: 0, z: 0, reachX: 36, reachZ: 18 };
/** A fleet's area, in its list spawner's own coordinates. */
const FLEET_AREA = { from: { x: 0, y: 0, z: -5 }, to: { x: 109, y: 0, z: 14 } };

interface ParsedLine {
  readonly original?: string;
  readonly parsed?: string;
  readonly cost?: unknown;
  readonly def?: unknown;
}

interface Fleet {
  readonly totalDead?: unknown;
  readonly objective?: unknown;
  readonly ships?: readonly { readonly numDead?: number }[];
  readonly squads?: readonly { readonly numDead?: number }[];
}

function listSpawner(color: string): GObject | undefined {
  return objectNamed(`List Spawner (${color})`);
}

/** A fleet comes down there, and the table's Clear button deletes whatever lies there. */
export function armadaDangers(): Area[] {
  if (!objectNamed(SPAWNER)) return [];
  return SIDES.flatMap((color, at) => {
    const [zone, anchor] = [objectWith(FLEET_ZONES[at]), listSpawner(color)];
    const areas = zone ? [areaOf(zone)] : [];
    if (!anchor) return areas;
    const [a, b] = [anchor.positionToWorld(FLEET_AREA.from) as Spot, anchor.positionToWorld(FLEET_AREA.to) as Spot];
    const [reachX, reachZ] = [Math.abs(a.x - b.x) / 2, Math.abs(a.z - b.z) / 2];
    return [...areas, { x: (a.x + b.x) / 2, z: (a.z + b.z) / 2, reachX, reachZ }];
  });
}

/** From "Name (cost)" or "3 x Name (cost)". */
function bareName(card: string): string {
  const words = lowered(card).split(" ");
  const from = words[1] === "x" && wholeNumber(words[0]) !== undefined ? 2 : 0;
  const last = words[words.length - 1];
  const hasCost = last.startsWith("(") && wholeNumber(cut(last, 1, last.length - 1)) !== undefined;
  return words.slice(from, hasCost ? -1 : words.length).join(" ");
}

/** Repeats are not numbered, but their cards lie in the order of the list. */
function modelsAmong(fresh: readonly GObject[], anchor: GObject): Model[] {
  const cards = fresh
    .filter(({ type }) => type === "Card")
    .map((card) => ({ card, at: anchor.positionToLocal(card.getPosition()) as Spot }))
    .filter(({ at }) => at.z >= FLEET_AREA.from.z && at.z <= FLEET_AREA.to.z);
  return sortedBy(cards, ({ at }) => at.x).flatMap(({ card }) =>
    guidsOf(card, "spawns").map((guid) => ({ key: bareName(card.getName()), guid })),
  );
}

function prepare({ units }: SpawnOrder, text: string, color: string): Result<Import> {
  const [spawner, anchor] = [objectNamed(SPAWNER), listSpawner(color)];
  if (!spawner || !anchor) return refuse(`This table has changed: the case cannot find ${color}'s list spawner.`);
  const lack = lackOf(spawner, "fleet spawner", ["onClick_fleet_parseFleet", "onClick_fleet_spawn"]);
  if (lack !== undefined) return refuse(lack);

  const remarks: string[] = [];
  // The last parse is shared by all players, so it is spawned in the same frame.
  const run = (): string | undefined => {
    spawner.setTable("fleet_pastes", { ...(tableOf(spawner, "fleet_pastes") ?? {}), [color]: text });
    spawner.call("onClick_fleet_parseFleet", { color });
    const lines = (tableOf(spawner, "lastParsed_lineObjs") ?? []) as ParsedLine[];
    const first = (lines[0] as ParsedLine | undefined)?.original;
    if (first !== undefined && first !== text.split("\n")[0]) return "The fleet spawner did not read the list.";
    const unknown = lines.slice(1).filter(({ cost, def }) => cost !== undefined && def === undefined);
    if (unknown.length > 0)
      remarks.push(`The table does not know ${listed(unknown.map(({ parsed = "" }) => parsed))}.`);
    spawner.call("onClick_fleet_spawn", { color });
    return undefined;
  };
  const keys = units.map(({ key }) => bareName(key));
  return accept({ steps: [{ run }], remarks, models: (fresh) => paired(keys, modelsAmong(fresh, anchor), true) });
}

function states(armies: readonly Army[]): Result<States> {
  // A squadron's name starts with its health.
  const statesOf = (army: Army): UnitState[] =>
    statesOn(MAT, army).map((state, at): UnitState => {
      const spent = modelsOf(army.units[at]).some((model) => model.getName().startsWith("(0/"));
      return state === "alive" && spent ? "lost" : state;
    });
  return accept(armies.map((army) => statesOf(army)));
}

/** The table's score counts undeployed models as dead, and misses deleted ones. It is used only if it counts our losses. */
function score(armies: readonly Army[], seen: States): Result<Score> {
  const spawner = objectNamed(SPAWNER);
  const canScore = spawner !== undefined && hasFunction(spawner, "updateAllScores");
  if (canScore) spawner.call("updateAllScores");
  const all = (canScore ? tableOf<Record<string, Fleet>>(spawner, "FLEETS") : undefined) ?? {};
  const fleets = armies.flatMap(({ color }) => {
    const { totalDead, objective, ships = [], squads = [] } = all[color] ?? {};
    const dead = sumOf([...ships, ...squads], ({ numDead = 0 }) => numDead);
    return typeof totalDead === "number" && typeof objective === "number" ? [{ totalDead, objective, dead }] : [];
  });
  if (fleets.length < 2) return refuse("The table has no score for both fleets. It needs players in Red and Blue.");
  if (fleets.some(({ dead }, at) => dead !== seen[at].filter((state) => state === "lost").length))
    return refuse("The table's score is not used: it miscounts models that were deleted or never deployed.");
  return accept(armies.map(({ color }, at) => ({ color, points: fleets[1 - at].totalDead + fleets[at].objective })));
}

export const ARMADA: BattleTable = {
  id: "armada",
  isHere: () => objectNamed(SPAWNER) !== undefined,
  sides: SIDES,
  prepare,
  battlefield: () => MAT,
  reader: { rule: "A model counts as lost when it has left the mat.", states, score },
};
