// What a mode gives to the seat's panel: its tabs' pages, and the rest of its part.
import type { ListedBot } from "../../engine/bot";
import type { Kinds } from "../../engine/game";
import type { Party } from "../../engine/prompt";
import type { View } from "../../engine/view";
import type { CameraShot } from "../board/board";
import type { BattleScreen, Leaders } from "./display";
import type { Screen } from "./screen";
import type { SideLook } from "./seats";
import type { Ask, DiceTray, Row, Sheet, Tone } from "./sheet";

/** What one tab shows. */
export interface Page {
  /** When it changes, the panel unfolds and turns to its first page. */
  readonly key?: string;
  readonly tray?: DiceTray;
  readonly head?: readonly Row[];
  readonly body: readonly Row[];
  readonly foot?: readonly Row[];
  /** For the prompt bar, which follows the Orders tab. */
  readonly ask?: Ask;
  /** The buttons that carry the game on. The main one is last. */
  readonly next?: Row;
  /** The adviser has something to say here. */
  readonly advised?: boolean;
}

/** @noSelf */
export interface Tab<K extends Kinds> {
  readonly id: string;
  readonly label: string;
  /** Spectators have it too. */
  readonly open?: boolean;
  readonly page: (screen: Screen<K>) => Page;
}

/**
 * A mode's part of the panel. Orders, Log and More are there without being listed.
 * @noSelf
 */
export interface SeatPanelParts<K extends Kinds> {
  /** Those that play in this game. */
  readonly sides: (view: View<K>) => readonly SideLook[];
  readonly actingSide: (screen: Screen<K>) => Party | undefined;
  readonly bots: readonly ListedBot<K>[];
  /** Whatever the side is being asked. */
  readonly orders: (screen: Screen<K>) => Page;
  /** Who is doing what, in a sentence or two that anyone may read. */
  readonly awaitedLine: (view: View<K>) => string;
  /** A sheet that needs room of its own, at the left. It comes before a battle. */
  readonly aside?: (screen: Screen<K>) => Sheet | undefined;
  readonly battle?: (screen: Screen<K>) => BattleScreen | undefined;
  /** The id of the board's close-up that the seat needs, outside a battle's screen and the ending. */
  readonly closeUp?: (screen: Screen<K>) => string | undefined;
  /** Cards along the bottom, in the prompt bar's place. Its buttons then stand in the panel. */
  readonly hand?: (screen: Screen<K>) => Row | undefined;
  /** Below the panel, while its Orders tab is open. */
  readonly leaders?: (screen: Screen<K>) => Leaders | undefined;
  /** The map needs the prompt bar's place, so all of that bar stands in the panel. */
  readonly barless?: boolean;
  /** Whether the panel stands at the left. */
  readonly standsLeft?: (view: View<K>) => boolean;
  /** A tip for a newcomer, at the foot of the panel. */
  readonly tip?: (screen: Screen<K>) => readonly Row[];
  /** Those that get messages and have a say in corrections, where that is not all. */
  readonly gmSides?: (screen: Screen<K>) => readonly SideLook[];
  /** Whether that side has won. Without this, only the ending's winner has. */
  readonly hasWon?: (view: View<K>, side: Party) => boolean;
  /** Spectators and guests follow the Orders tab too, since the mode has no other panel for its battles. */
  readonly openOrders?: boolean;
  readonly tabs: (view: View<K>) => readonly Tab<K>[];
  /** The mode's own rows under More. */
  readonly more: (screen: Screen<K>) => readonly Row[];
  /** Places for the camera, each named as in "the galaxy". */
  readonly sights: (view: View<K>) => readonly { readonly name: string; readonly at: CameraShot }[];
  readonly describe: (event: K["event"]) => string;
  /** Without one, secret entries are dimmed. */
  readonly logTone?: (event: K["event"]) => Tone | undefined;
  /** Whether a player is offered the empty seat of that side. Without this, any is offered. */
  readonly offersSeat?: (view: View<K>, side: Party) => boolean;
}
