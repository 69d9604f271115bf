// The log. An event that dice decided holds their faces, one digit a die.
import { describeReport, type ReportEvent } from "../../battles/reporting";
import type { Notice } from "../../engine/gm-records";
import { counted } from "../../lib/text";
import { battleTitle } from "./rules/battle-orders";
import { placeName, SIDE_NAMES, subject, type AreaId, type Berth, type Side, type Theatre } from "./setup/units";

interface Rolled {
  readonly side: Side;
  readonly dice: string;
}

export type Event =
  | Notice
  | (ReportEvent & { readonly side: Side })
  | { readonly kind: "turn"; readonly turn: number; readonly of: number; readonly position: Position }
  | ({ readonly kind: "arrivals"; readonly rolls: number } & Rolled)
  | ({ readonly kind: "rep"; readonly actions: number; readonly admiral: boolean } & Rolled)
  | ({ readonly kind: "move"; readonly to: Theatre } & Rolled)
  /** With `instead`, it was rolled as a Move. */
  | ({ readonly kind: "reinforce"; readonly effect: string; readonly instead?: boolean } & Rolled)
  | ({ readonly kind: "consolidate"; readonly at: Theatre; readonly effect: string } & Rolled)
  /** A step without dice, such as a card being placed. */
  | { readonly kind: "deed"; readonly side: Side; readonly text: string }
  | {
      readonly kind: "battle";
      readonly number: number;
      readonly theatre: Theatre;
      readonly attacker: Side;
      readonly forces: Readonly<Record<Side, readonly string[]>>;
    }
  /** A roll of an auto-resolve. */
  | ({ readonly kind: "roll"; readonly purpose: string; readonly effect: string } & Rolled)
  /** The `fallen` are the lost flagships and units with cards. */
  | {
      readonly kind: "result";
      readonly number: number;
      readonly summary: string;
      readonly fallen: readonly { readonly side: Side; readonly name: string }[];
    }
  | {
      readonly kind: "score";
      readonly side: Side;
      readonly points: number;
      readonly total: number;
      readonly why: string;
    }
  | { readonly kind: "hold"; readonly side: Side; readonly area: AreaId }
  | { readonly kind: "ended"; readonly reason: string };

export function faces(dice: string): string {
  return dice.split("").join(" ");
}

function rolling({ side, dice }: Rolled, action: string, unrolled = "orders"): string {
  return `${subject(side)} ${dice === "" ? unrolled : `rolls ${faces(dice)}:`} ${action}`;
}

export function describe(event: Event): string {
  switch (event.kind) {
    case "notice":
      return event.text;
    case "reported":
      return describeReport(event, subject(event.side));
    case "turn":
      return `Turn ${event.turn} of ${event.of}.`;
    case "arrivals":
      return rolling(event, `${counted(event.rolls, "roll")} on the Reinforce table.`, "has");
    case "rep":
      return `${subject(event.side)} rolls ${faces(event.dice)} for REP: ${event.actions === 0 ? "no action" : counted(event.actions, "action")}.`;
    case "move":
      return rolling(
        event,
        `Move. Its fleet ${event.to === "convoy" ? "raids the enemy's convoy" : `goes to ${placeName(event.to)}`}.`,
      );
    case "reinforce":
      return rolling(event, `${event.instead ? "Move becomes " : ""}Reinforce. ${event.effect}.`);
    case "consolidate":
      return rolling(event, `Consolidate ${placeName(event.at)}. ${event.effect}.`);
    case "deed":
      return `${subject(event.side)} ${event.text}.`;
    case "battle":
      return `${battleTitle(event)}.`;
    case "roll":
      return `${event.purpose}, the ${SIDE_NAMES[event.side]} rolls ${faces(event.dice)}: ${event.effect}.`;
    case "result":
      return `Battle ${event.number} is over. ${event.summary}`;
    case "score":
      return `${subject(event.side)} scores ${event.points} VP, and has ${event.total}: ${event.why}.`;
    case "hold":
      return `${subject(event.side)} now holds ${placeName(event.area)}.`;
    case "ended":
      return event.reason;
  }
}

export interface Stand {
  readonly score: number;
  readonly held: readonly AreaId[];
  readonly fleet: Berth;
  readonly fleetStrength: number;
  /** The strength of each garrison, and last the escort's. */
  readonly garrisons: readonly number[];
}

export type Position = Readonly<Record<Side, Stand>>;
