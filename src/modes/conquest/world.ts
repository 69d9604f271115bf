// The state of a Galactic Conquest. All of it goes into saves.
import type { Arena, Corner } from "../../battles/briefing";
import type { FieldedUnit, Muster } from "../../battles/fielded-list";
import type { Refit } from "../../battles/refit/refit";
import type { Report } from "../../battles/report";
import type { Filed, ReportStage } from "../../battles/reporting";
import type * as engine from "../../engine/game";
import type { Party } from "../../engine/prompt";
import type { Event } from "./events";
import type { GameResult, Holding, Season } from "./league/season";
import type { ServiceRecord } from "./rules/service-record";
import type { Options } from "./setup/options";
import type { Commander, Galaxy, Settings, Side } from "./setup/settings";

export type Allegiance = Side | "neutral";

/** A squadron, an army, or a lone pilot or hero. */
export interface Force {
  /** Its label, such as "Light Squadron #1". It is never used again. */
  readonly id: string;
  readonly side: Allegiance;
  readonly commander?: Party;
  readonly kind: "squadron" | "army" | "pilot" | "hero";
  readonly number: number;
  readonly name?: string;
  readonly at: string;
  readonly roster: Muster;
  /** The last serial number that one of its units was given. */
  readonly serial: number;
  /** The staged list that it was raised from. */
  readonly list?: string;
  /** Ships lost since the last Reinforcement. */
  readonly losses?: readonly FieldedUnit[];
  readonly sabotaged?: boolean;
  /** It has fought or invaded this turn, or is regrouping around a hero who came from another army (G9.2). */
  readonly halted?: true | "regrouping";
  /** A lone pilot's squadron. */
  readonly boundFor?: string;
  /** L8: it stands in for an army, for one battle. */
  readonly garrison?: true;
  /** L4.5: the staged list that it may field instead. */
  readonly second?: string;
  /** L6.5: its list at its last battle, once it has been pasted again since. */
  readonly lastFielded?: Pick<Muster, "units">;
}

export type Role = "squadron" | "army" | "neutral" | "garrison" | "spares";

export interface Staged {
  readonly id: string;
  readonly side: Side;
  readonly commander?: Party;
  readonly role: Role;
  readonly roster: Muster;
}

export interface Camp {
  readonly credits: number;
  /** The Reinforcements bonuses that wait for a battle. */
  readonly bonuses: readonly Arena[];
  /** The last number given to each kind of force, and to a staged list. */
  readonly numbers: Readonly<Record<Force["kind"] | "list", number>>;
  /** Rounds running that it has ended with every planet but the enemy's home. */
  readonly dominion: number;
  /** Its standing orders, such as "refills accept". */
  readonly standing: readonly string[];
  /** L7.2: a listening post's report, which lasts for this round. */
  readonly freeIntelligence?: boolean;
}

export interface Death {
  readonly name: string;
  readonly side: Allegiance;
  readonly round: number;
  /** L1.5: the name is dead for this commander alone. */
  readonly commander?: Party;
  /** L6.3: it is the Legion character, and not the pilot (G7.6). */
  readonly ground?: true;
}

export interface Wounded {
  readonly name: string;
  readonly side: Side;
  readonly commander?: Party;
  readonly roster: Muster;
  /** The round, or with `woundClock: turns` the player turn, at whose start he is back. */
  readonly due: number;
}

export interface Sighting {
  readonly by: Side;
  readonly force: string;
  readonly round: number;
  readonly how: "battle" | "intelligence";
  readonly points: number;
  readonly lines: readonly string[];
}

/** An attack on one system, which lasts until the attacker or its last defender is out of the way. */
export interface Assault {
  readonly attacker: string;
  readonly side: Side;
  readonly planet: string;
  readonly arena: Arena;
  readonly mayWithdraw: boolean;
  /** C10.7: the admiral has declared it the end of a raid. */
  readonly raid?: boolean;
  /** Who spent a Reinforcements bonus on it, once that is settled. */
  readonly bought?: { readonly attacker: boolean; readonly defender: boolean };
  /** The defender that fights next, and the one that has the bought bonus. */
  readonly next?: string;
  readonly holder?: string;
}

export interface Contender extends Corner {
  readonly player: Side;
  readonly bonus: number;
  /** What its player has yet to settle in secret. */
  readonly todo: readonly ("trim" | "bonus" | "command")[];
}

export interface Battle extends Filed<Report, Side> {
  readonly number: number;
  readonly planet: string;
  readonly arena: Arena;
  readonly mission: string;
  /** A league's game has its week, and the sum of its edge. */
  readonly week?: number;
  readonly notes?: readonly string[];
  readonly corners: readonly Contender[];
  readonly stage: "preparing" | ReportStage;
  /** The sides that have agreed to roll it. */
  readonly rolling?: readonly Side[];
}

export type Phase = "design" | "muster" | "transactions" | "squadrons" | "armies" | "reinforcement" | "update" | "week";

export interface World {
  settings: Settings;
  phase: Phase;
  round: number;
  /** Player turns begun so far. */
  turns: number;
  first: Side;
  /** Whose turn it is, or was last. */
  active: Side;
  jumps: number;
  light: Camp;
  dark: Camp;
  holdings: readonly Holding[];
  forces: readonly Force[];
  staged: readonly Staged[];
  refits: readonly Refit[];
  assaults: readonly Assault[];
  battles: readonly Battle[];
  battleCount: number;
  dead: readonly Death[];
  wounded: readonly Wounded[];
  /** The armies that each hero has left this turn. */
  departures: readonly { readonly name: string; readonly armies: readonly string[] }[];
  sightings: readonly Sighting[];
  /** House rules that take effect when the round ends, and whether a points update does. */
  nextOptions?: Options;
  updateDue?: boolean;
  /** L7.2: the forces that have yet to use a hub's jump in this phase. */
  boosted?: readonly string[];
  /** L7.2: the fortresses that were not blockaded when this turn began. */
  fortified?: readonly string[];
  /** Where there are commanders: every battle so far, and those who have left. */
  results?: readonly GameResult[];
  departed?: readonly Commander[];
  /** Where there are veterans. */
  records?: readonly ServiceRecord[];
  recordCount?: number;
  /** In a league. */
  season?: Season;
  ending?: engine.Ending;
}

export type Frame =
  /** `stock` is the last ready or random galaxy. What differs from it was made by hand. */
  | { kind: "design"; stock?: Galaxy }
  | { kind: "muster" }
  | { kind: "round" }
  | { kind: "turn"; side: Side }
  | { kind: "transactions" }
  | { kind: "movement"; phase: "squadrons" | "armies" }
  | { kind: "squadrons" }
  | { kind: "armies" }
  | { kind: "fill" }
  | { kind: "endTurn" }
  | { kind: "reinforcement" }
  /** `sides` are the sides or commanders that have yet to finish; `asked` have answered something; `seen` are the forces dealt with. */
  | { kind: "refill"; sides: readonly Party[]; asked: readonly Party[]; seen: readonly string[] }
  | { kind: "endRound" }
  | { kind: "recess" }
  /** `seen` are the forces and staged lists that are up to date. */
  /** `lists` were staged when it began. A save of format 1 does not say. */
  | { kind: "update"; seen: readonly string[]; lists?: readonly string[] }
  | { kind: "war" }
  | { kind: "battles" }
  | { kind: "aftermath"; number: number }
  | { kind: "keepShip"; force: string; ships: readonly FieldedUnit[] }
  | { kind: "retreat"; force: string }
  | { kind: "pressOn"; attacker: string }
  | { kind: "secure"; planet: string }
  | { kind: "enlist" }
  | { kind: "week" }
  | { kind: "games" }
  | { kind: "endWeek" };

export interface ConquestGame {
  world: World;
  frame: Frame;
  event: Event;
}

export type Game = engine.Game<ConquestGame>;
export type Step = engine.Step<Frame>;
export type Outcome = engine.Outcome<Frame>;
export type Decision = engine.Decision<Frame>;
export type Correction = engine.Correction<Frame>;
export type Choice = engine.Choice<Frame>;
export type Procedure<Kind extends Frame["kind"]> = engine.Procedure<ConquestGame, Extract<Frame, { kind: Kind }>>;
