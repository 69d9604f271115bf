// What the log records, and how each entry reads. A planet is its place in map order.
import { describeReport, type ReportEvent } from "../../battles/reporting";
import type { Notice } from "../../engine/gm-records";
import { counted, listed } from "../../lib/text";
import { lossesText } from "./rules/battle/briefing";
import {
  CLASSES,
  type Fleet,
  fleetText,
  sizeOf,
  type Stack,
  stackText,
  troopText,
  valueOf,
} from "./rules/battle/troops";
import { COLOUR_NAMES, type Colour } from "./setup/colours";
import { NAMES } from "./setup/map";

interface By {
  readonly colour: Colour;
}
interface At extends By {
  readonly planet: number;
}
interface In extends By {
  readonly battle: number;
}

/** The public map at one moment, from which a chronicle redraws it. */
export interface Survey {
  /** One digit a planet: see `ownersOf`. */
  readonly owners: string;
  /** The cost of each planet's figures. A tournament has none. */
  readonly values: readonly number[];
  readonly mains: readonly At[];
}

/** How a battle ended for its first corner, or for `colour` in a tournament. */
export type Result = "taken" | "held" | "withdrew" | "mutual" | "won";

export type Event =
  /** With `character`, a correction has destroyed or restored that unique. */
  | (Notice & { readonly character?: string })
  | ({ kind: "round"; round: number } & Survey)
  | { kind: "ended"; reason: string; owners: string }
  | ({ kind: "drafted"; name: string; roll?: number; throws?: number } & By)
  | ({ kind: "claimed" } & At)
  | ({ kind: "placed" | "bought"; name: string; count: number } & At)
  | ({ kind: "income"; points: number; turn: number } & By)
  | { kind: "track"; roll: number; space: number; advanced: boolean }
  | ({ kind: "tokenLaid" | "tokenKept" } & At)
  | ({ kind: "tokenDrawn"; name: string } & By)
  | ({ kind: "tokenUsed"; name: string } & At)
  | ({ kind: "tokenWon"; name: string; points: number } & By)
  | ({ kind: "traded"; cards: Fleet; points: number } & By)
  | ({ kind: "launched"; ship: number } & At)
  | ({ kind: "drew"; count: number } & By)
  | ({ kind: "cards" | "discarded"; cards: Fleet } & By)
  | ({ kind: "fortified"; from: number; troops: Stack; ships: Fleet } & At)
  | ({ kind: "battle"; foe: Colour; terrain: string; values: readonly number[] } & In & At)
  | ({ kind: "asked" | "insisted" | "joined" | "pleaded" | "barred" } & In)
  | (ReportEvent & { readonly side: Colour })
  /** Only released logs have these two. */
  | ({ kind: "reported"; text: string } & In)
  | ({ kind: "rejected" } & In)
  | ({ kind: "shot"; ship: number; roll?: number; total?: number } & In)
  | {
      kind: "rolled";
      battle: number;
      exchanges: number;
      faces: readonly (readonly number[])[];
      values: readonly number[];
    }
  | ({
      kind: "settled";
      result: Result;
      colours: readonly Colour[];
      forces: readonly Stack[];
      losses: readonly Stack[];
      planets: readonly number[];
    } & In)
  | ({ kind: "eliminated"; ally: Colour } & By)
  | ({ kind: "order66"; space: number; turnsOn: number; planets: readonly number[]; rolls: readonly number[] } & By)
  /** `lost` are the uniques who are destroyed there without a save. Old logs have neither them nor `from`. */
  | ({ kind: "turned"; from?: Colour; lost?: readonly string[] } & At)
  | { kind: "fled"; name: string; roll: number; to?: number }
  | ({ kind: "lent" | "willing"; on: boolean } & By)
  | ({ kind: "squad"; troops: Stack } & By)
  | { kind: "order"; colours: readonly Colour[] }
  | ({ kind: "moved" | "withdrew" | "returned" | "queued" } & At)
  | ({ kind: "skipped" } & By)
  | { kind: "time"; round: number };

function resultText(result: Result, name: string, planet: string): string {
  if (result === "won") return `${name} wins at ${planet}`;
  if (result === "taken") return `${name} takes ${planet}`;
  if (result === "withdrew") return `${name} withdraws from ${planet}`;
  return result === "held" ? `${planet} holds` : `Both sides are wiped out, and ${planet} holds`;
}

export function describe(event: Event): string {
  const { colour, planet } = event as Partial<At>;
  const name = colour === undefined ? "" : COLOUR_NAMES[colour];
  const where = planet === undefined ? "" : NAMES[planet];
  switch (event.kind) {
    case "notice":
      return event.text;
    case "round":
      return `Round ${event.round} begins.`;
    case "ended":
      return event.reason;
    case "drafted":
      return event.roll === undefined
        ? `${name} takes ${event.name}.`
        : `${name} takes ${event.name} with a roll of ${event.roll}, after ${counted(event.throws ?? 0, "throw")}.`;
    case "claimed":
      return `${name} claims ${where}.`;
    case "placed":
      return `${name} places ${troopText(event)} on ${where}.`;
    case "bought":
      return `${name} buys ${troopText(event)} on ${where}.`;
    case "income":
      return `${name}'s turn, with an income of ${event.points} points.`;
    case "track":
      return `The Order 66 roll is ${event.roll}: the track ${event.advanced ? "advances to" : "stays on"} ${event.space}.`;
    case "tokenDrawn":
      return `${name} draws the token of ${event.name}.`;
    case "tokenLaid":
      return `${name} lays a token face down on ${where}.`;
    case "tokenKept":
      return `${name} leaves the token on ${where} face down.`;
    case "tokenUsed":
      return `${name} turns up the token on ${where}: ${event.name} defends.`;
    case "tokenWon":
      return `${name} wins the token of ${event.name}, and ${event.points} points.`;
    case "traded":
      return `${name} trades cards, ${fleetText(event.cards)}, for ${event.points} points.`;
    case "launched":
      return `${name} plays a card for a ${CLASSES[event.ship]} on ${where}.`;
    case "drew":
      return `${name} draws ${counted(event.count, "card")}.`;
    case "cards":
      return `${name} has drawn ${fleetText(event.cards)}.`;
    case "discarded":
      return `${name} discards a card, ${fleetText(event.cards)}, for its printed event.`;
    case "fortified": {
      const parts = [
        ...(event.troops.length > 0 ? [stackText(event.troops)] : []),
        ...(sizeOf(event.ships) > 0 ? [fleetText(event.ships)] : []),
      ];
      return `${name} moves ${parts.join(", with ")} from ${NAMES[event.from]} to ${where}.`;
    }
    case "battle":
      return `Battle ${event.battle}: ${name} attacks ${COLOUR_NAMES[event.foe]} on ${where}, ${event.values.join(" points against ")}. Map: ${event.terrain}.`;
    case "asked":
      return `${name} asks to settle battle ${event.battle} by dice.`;
    case "insisted":
      return `${name} wants battle ${event.battle} fought with miniatures.`;
    case "reported":
      return "text" in event
        ? `${name} reports battle ${event.battle}: ${event.text}`
        : describeReport(event, COLOUR_NAMES[event.side]);
    case "rejected":
      return `${name} sets the report of battle ${event.battle} aside.`;
    case "pleaded":
      return `${name} asks to join battle ${event.battle}.`;
    case "barred":
      return `${name} keeps battle ${event.battle} as it is.`;
    case "joined":
      return `${name} joins battle ${event.battle}.`;
    case "shot":
      return event.roll === undefined
        ? `${name} uses a ${CLASSES[event.ship]}.`
        : `${name} uses a ${CLASSES[event.ship]}: the d20 is ${event.roll}, and the total ${event.total ?? 0}.`;
    case "rolled": {
      const lead = event.exchanges === 1 ? "The dice are" : `After ${event.exchanges} exchanges the last dice are`;
      return `${lead} ${event.faces.map((faces) => faces.join(", ")).join(" against ")}, which leaves ${event.values.join(" against ")}.`;
    }
    case "settled": {
      const { result, colours, losses } = event;
      // A tournament's squads are whole again, so only the cost of their losses counts.
      const costs = colours.map((own, at) => `${COLOUR_NAMES[own]} ${valueOf(losses[at])}`);
      const toll = result === "won" ? `Points lost: ${costs.join(", ")}.` : lossesText(colours, losses);
      return `${resultText(result, name, listed(event.planets.map((own) => NAMES[own])))}. ${toll}`;
    }
    case "eliminated":
      return `${name} has no planet left. Its points, cards and tokens go to ${COLOUR_NAMES[event.ally]}.`;
    case "order66": {
      const rolls = event.planets.map((own, at) => `${NAMES[own]} ${event.rolls[at]}`);
      return `${name} issues Order 66 on space ${event.space}. A planet turns on ${event.turnsOn} or less: ${rolls.join(", ")}.`;
    }
    case "turned":
      return `${where} turns, and goes to ${name}.`;
    case "fled":
      return `${event.name} rolls ${event.roll}, and ${event.to === undefined ? "is destroyed" : `flees to ${NAMES[event.to]}`}.`;
    case "lent":
      return event.on ? `${name} is now run by its ally's player.` : `${name} has its own player again.`;
    case "willing":
      return event.on ? `${name} will agree to dice whenever asked.` : `${name} will be asked before dice are rolled.`;
    case "squad":
      return `${name} enters with ${stackText(event.troops)}.`;
    case "order":
      return `The d20s give the turn order: ${listed(event.colours.map((own) => COLOUR_NAMES[own]))}.`;
    case "moved":
      return `${name} moves to ${where}.`;
    case "withdrew":
      return `${name} withdraws to ${where}.`;
    case "returned":
      return `${name} goes back to ${where}.`;
    case "queued":
      return `${name} waits on ${where} until its holder is free.`;
    case "skipped":
      return `${name} is in a battle, and misses the turn.`;
    case "time":
      return `The organiser calls time: round ${event.round} is the last.`;
  }
}
