// A list as it goes out to a community table: its text, and what a dispatch case needs in order to spawn it.
import { EDITIONS, type EditionId } from "../lists/editions";
import type { Roster } from "../lists/list";
import type { Export } from "../lists/write/export";
import { exportRoster } from "../lists/write/write";
import type { BattleTableId, ListDocument, SpawnOrder } from "../shell/dispatch-case";

const POINTS: Partial<Record<EditionId, SpawnOrder["points"]>> = {
  "xwing-2.0": "X2PO",
  "xwing-2.5-20": "AMG",
  "xwing-2.5-50": "XWA",
};

function tableFor(edition: EditionId): BattleTableId {
  const { game } = EDITIONS[edition];
  if (game !== "xwing") return game;
  return edition === "xwing-1e" ? "xwing1" : "xwing2";
}

/** Each unit's `at` is its place in the roster. */
export function spawnOrder({ units }: Export, roster: Roster, edition: EditionId, force: string): SpawnOrder {
  const listed = units.map(({ at, key }) => ({ at, key, name: roster.units[at].name }));
  const omitted = roster.units.filter((_unit, at) => !units.some((sent) => sent.at === at)).map(({ name }) => name);
  return { table: tableFor(edition), force, points: POINTS[edition], units: listed, omitted };
}

export function rosterDocument(roster: Roster, edition: EditionId, force: string): ListDocument {
  const exported = exportRoster(roster, edition, force);
  const { text, steps, warnings } = exported;
  return { title: [steps, ...warnings].join(" "), text, order: spawnOrder(exported, roster, edition, force) };
}
