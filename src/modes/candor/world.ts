// The state of a Candor campaign. All of it goes into saves, and none of it is secret (C1.2).
import type { Filed, ReportStage } from "../../battles/reporting";
import type { Point } from "../../battles/missions/geometry";
import type * as engine from "../../engine/game";
import type { Event } from "./events";
import type { Space } from "./rules/battle-orders";
import type { Report } from "./rules/report";
import type { Settings } from "./setup/settings";
import { AREAS, type AreaId, type Berth, type CardKind, type Side, type Theatre, type Unit } from "./setup/units";

export interface Camp {
  /** The admiral commands it. */
  readonly admiral: boolean;
  readonly score: number;
  readonly fleet: Berth;
  /** Its standing orders, by their topics. */
  readonly standing: readonly string[];
}

/** What a side has done in the present turn. */
export interface Activity {
  /** The faces of its REP dice, once they are rolled. */
  readonly rep?: string;
  readonly actions: number;
  readonly acted?: boolean;
  readonly assigned?: Theatre;
  /** Its fleet has fought. */
  readonly fought?: boolean;
}

export interface Area {
  readonly id: AreaId;
  readonly holder?: Side;
  readonly containers: Readonly<Record<Side, number>>;
}

/** Its units are those of the map, which stands still until the battle is settled. */
export interface Battle extends Filed<Report, Side> {
  readonly number: number;
  readonly theatre: Theatre;
  readonly attacker: Side;
  /** The owner's fleet comes to its convoy's aid. */
  readonly relieved: boolean;
  readonly space?: Space;
  /** The last lightspeed arrival on the mat. */
  readonly arrival?: { readonly aim: Point; readonly landed: Point };
  /** The side that has asked for an auto-resolve. */
  readonly willing?: Side;
  readonly stage: ReportStage;
}

export interface World {
  settings: Settings;
  phase: "design" | "muster" | "actions" | "battles";
  turn: number;
  rebels: Camp;
  empire: Camp;
  activity: Readonly<Record<Side, Activity>>;
  areas: readonly Area[];
  /** Oldest first. */
  units: readonly Unit[];
  unitCount: number;
  battle?: Battle;
  battleCount: number;
  ending?: engine.Ending;
}

export const IDLE: World["activity"] = { rebels: { actions: 0 }, empire: { actions: 0 } };

/** C2.3, before any unit is placed. */
export function newWorld(settings: Settings): World {
  const camp = (fleet: Berth): Camp => ({ admiral: false, score: 0, fleet, standing: [] });
  const containers = { rebels: 0, empire: 0 };
  return {
    settings,
    phase: "design",
    turn: 0,
    rebels: camp("5"),
    empire: camp("1"),
    activity: IDLE,
    areas: AREAS.map((id, at): Area =>
      at === 2 ? { id, containers } : { id, holder: at < 2 ? "empire" : "rebels", containers },
    ),
    units: [],
    unitCount: 0,
    battleCount: 0,
  };
}

export type Frame =
  | { kind: "design" }
  | { kind: "arrivals"; side: Side; dice: number; left: number; rolled?: boolean }
  | { kind: "card"; side: Side; card: CardKind; among: "fleet" | "convoy" }
  | { kind: "reassign"; side: Side; to: Theatre }
  | { kind: "turn" }
  | { kind: "command"; begun?: boolean }
  | { kind: "actions"; side: Side }
  | { kind: "area"; area: AreaId }
  | { kind: "raid"; raider: Side }
  | { kind: "battle"; marked?: boolean }
  | { kind: "reckoning" };

export interface CandorGame {
  world: World;
  frame: Frame;
  event: Event;
}

export type Game = engine.Game<CandorGame>;
export type Step = engine.Step<Frame>;
export type Outcome = engine.Outcome<Frame>;
export type Decision = engine.Decision<Frame>;
export type Correction = engine.Correction<Frame>;
export type Choice = engine.Choice<Frame>;
export type Procedure<Kind extends Frame["kind"]> = engine.Procedure<CandorGame, Extract<Frame, { kind: Kind }>>;
