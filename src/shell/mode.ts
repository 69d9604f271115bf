// All that the table needs in order to run a mode.
import type { Entry, Kinds } from "../engine/game";
import { GM, type Party } from "../engine/prompt";
import type { Rules } from "../engine/rules";
import type { Session } from "../engine/session";
import type { View } from "../engine/view";
import type { Board, BoardLook, CameraShot, Model, Piece, Reach, Spot, Trail } from "./board/board";
import type { Messages } from "./messages/orders";
import { OptionTable } from "./setup/option-table";
import type { Action, DocumentName } from "./ui/action";
import type { SheetPanel } from "./ui/components/panels";
import type { SeatDisplay, Status, Summary } from "./ui/display";
import type { Screen } from "./ui/screen";
import type { Sheet } from "./ui/sheet";

export interface Document {
  readonly title: string;
  readonly text: string;
}

/** A dispatch case: its name, its script's state, and where it is put. */
export interface Parcel extends Spot {
  readonly name: string;
  readonly state: string;
}

/** @noSelf */
export interface Presenter<K extends Kinds> {
  /** From the public view. */
  readonly status: (screen: Screen<K>) => Status;
  /** The host's, until the game begins. */
  readonly setup: (screen: Screen<K>) => Sheet | undefined;
  readonly seat: (screen: Screen<K>) => SeatDisplay;
  /** Takes the place of `RIGHT_SHEET`. */
  readonly sheet?: SheetPanel;
  /** Seats have cards in hand and leaders, and no sheet at the left. */
  readonly hasHands?: boolean;
  /** The finished game in figures, from the public view and the whole public log. */
  readonly summary: (view: View<K>, history: readonly Entry<K["event"]>[]) => Summary;
  /** From the public view. */
  readonly board: (view: View<K>, look: BoardLook) => Board;
  /** Where a public event has moved something, for an arrow and a ping. */
  readonly trail?: (view: View<K>, event: K["event"]) => Trail | undefined;
  /** From a side's view. */
  readonly secrets?: (view: View<K>) => readonly Piece[];
  readonly reach: (view: View<K>, piece: string) => Reach | undefined;
  readonly drop: (view: View<K>, piece: string, at: Spot) => Action | undefined;
  /** A click on a piece's button, or an item of its menu. */
  readonly touch: (screen: Screen<K>, piece: string, item: string) => Action | undefined;
  /** A player put down one of the players' own objects. */
  readonly measure?: (screen: Screen<K>, model: Model) => Action | undefined;
  /** A dispatch case was dropped on the table. */
  readonly receive: (view: View<K>, code: string, at: Spot) => Action;
  readonly document: (view: View<K>, name: DocumentName) => Document | undefined;
  readonly parcel: (view: View<K>, id: string) => Parcel | undefined;
  readonly notebook: (view: View<K>) => readonly Document[];
  /** Frames the game for someone who sits down. */
  readonly shot: (view: View<K>) => CameraShot;
}

export interface Seat {
  readonly role: Party;
  readonly name: string;
  readonly colors: readonly string[];
  /** Another role whose secrets this one sees. Its players guard the seat while it is empty. */
  readonly ally?: Party;
  /** Lets partners share a hidden zone. */
  readonly team?: string;
}

export const GM_SEAT: Seat = { role: GM, name: "Game master", colors: ["Black"] };

/**
 * All that the table needs in order to run a mode.
 * @noSelf
 */
export interface Mode<K extends Kinds> {
  readonly rules: Rules<K>;
  readonly fresh: () => Session<K>;
  readonly options: OptionTable<object>;
  readonly seats: readonly Seat[];
  readonly presenter: Presenter<K>;
  readonly messages: Messages<K>;
  /** Work that some click would otherwise have to do first, such as unpacking cards. It is done after a load and each step of the set-up, a job a frame. */
  readonly warmUp?: (world: K["world"]) => readonly (() => void)[];
  /** The part of reading a long paste that can be done a frame before it is given as an answer. */
  readonly readAhead?: (text: string) => void;
}
