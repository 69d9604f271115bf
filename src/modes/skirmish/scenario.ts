// What a scenario is: data, the stages of its play, and the few rules that are its own.
import type { MissionId } from "../../battles/missions/mission";
import type { Party } from "../../engine/prompt";
import type { Figure } from "../../lists/catalogue/figures";
import type { Roster } from "../../lists/list";
import type { MapKind, Options } from "./setup/options";
import type { Settings } from "./setup/settings";
import type { Bout, Frame, Game, Squad, World } from "./world";

/** @noSelf */
export interface Scenario {
  readonly id: string;
  readonly name: string;
  readonly game: "X-Wing" | "Miniatures";
  /** Its place in the host's list. */
  readonly order: number;
  readonly summary: string;
  /** How many may play. Two, unless it says. */
  readonly players?: readonly number[];
  readonly options?: readonly (keyof Options)[];
  /** The kinds of map that it may be played on, the default first. */
  readonly maps?: readonly MapKind[];
  /** A paragraph each. */
  readonly rules: (settings: Settings) => string[];
  /** Play begins with `start`. Each stage gives what happens next, and one of them ends the game. */
  readonly stages: Readonly<Record<string, (game: Game, teams: readonly (readonly Party[])[]) => Frame[]>>;

  /** Why a finished squad is illegal, besides its terms. */
  readonly squadFault?: (world: World, squad: Squad, figures: readonly Figure[]) => string | undefined;
  /** Whether a team's reserve comes in now. */
  readonly reserve?: (bout: Bout, team: number) => "may" | "must" | undefined;
  /** A score for each team in a skirmish that is stopped, in place of S5.4's. The highest wins. */
  readonly stopped?: (bout: Bout) => number[];
  /** How many rows at the map's rim are set apart for deploying. */
  readonly rim?: number;
  /** Lines for everyone, from what is public. */
  readonly standings?: (world: Readonly<World>) => string[];

  /** X-Wing: the mission, whose layout is shown from the start. */
  readonly mission?: MissionId;
  /** What the list of the attacker (0) or the defender (1) must be, why one is not, and some that are. */
  readonly listRule?: (corner: number, settings: Settings) => string;
  readonly listFault?: (roster: Roster, corner: number, settings: Settings) => string | undefined;
  readonly starters?: (corner: number, settings: Settings) => readonly Roster[];
  /** The least and the most that each of the defender's three waves may cost. */
  readonly waves?: readonly [number, number];
}
