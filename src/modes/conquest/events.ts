// The log. Its public events are enough to redraw the map of any past round.
import { type Arena, battleTitle } from "../../battles/briefing";
import { RANK_NAMES } from "../../battles/fielded-list";
import { describeReport, type ReportEvent } from "../../battles/reporting";
import type { Notice } from "../../engine/gm-records";
import { listed } from "../../lib/text";
import { describeLeague, type LeagueEvent } from "./league/events";
import type { Survival } from "./rules/service-record";
import { type Side, SIDE_NAMES } from "./setup/settings";

export type Purchase = "logistics" | "space" | "ground" | "sabotage" | "intelligence";

export const PURCHASE_NAMES: Record<Purchase, string> = {
  logistics: "Improved Logistics",
  space: "Reinforcements in space",
  ground: "Reinforcements on the ground",
  sabotage: "Sabotage",
  intelligence: "Intelligence",
};

export type Fate = "destroyed" | "caught" | "stranded" | "beaten" | "staged" | "joined";

/** What a squadron has left after a rolled battle, without its bonus ships. */
export interface Remnant {
  readonly force: string;
  readonly points: number;
}

export interface Promotion {
  /** The id of the service record. */
  readonly record: number;
  readonly name: string;
  readonly rank: number;
}

export type Event =
  | { kind: "began"; first: Side; weeks?: number }
  | { kind: "round"; round: number; light: number; dark: number; week?: true }
  | { kind: "turn"; side: Side }
  | { kind: "bought"; side: Side; by?: string; what: Purchase; price: number; target?: string }
  | { kind: "entered"; force: string; at: string; from?: string; commander?: string }
  | { kind: "moved"; force: string; path: readonly string[]; retreat?: boolean }
  | { kind: "left"; force: string; at: string; fate: Fate; into?: string; garrison?: true }
  | { kind: "renamed"; force: string; name: string }
  /** `by` are the commanders, and `odds` the attacker's in 100. Saves of format 1 have no odds. */
  | {
      kind: "battle";
      number: number;
      planet: string;
      arena: Arena;
      attacker: string;
      defender: string;
      by?: readonly string[];
      odds?: number;
      neutral?: true;
    }
  | (ReportEvent & { side: Side })
  | { kind: "rolled"; number: number; story: readonly string[]; left: readonly Remnant[] }
  | { kind: "result"; number: number; summary: string }
  | { kind: "captured"; planet: string; side: Side }
  | { kind: "released"; planet: string }
  | { kind: "died"; name: string; commander?: string }
  | { kind: "wounded"; name: string }
  | { kind: "recovered"; name: string }
  | { kind: "staged"; title: string; added: boolean }
  | { kind: "spied"; force: string }
  | { kind: "refitted"; force: string; gained: readonly string[]; lost: readonly string[] }
  | { kind: "ended"; reason: string }
  | { kind: "honoured"; record: number; name: string }
  | { kind: "casualty"; record: number; name: string; die: number; bonus: number; fate: Survival }
  | { kind: "promoted"; force: string; units: readonly Promotion[] }
  | LeagueEvent
  | Notice;

const FATES: Record<Exclude<Fate, "beaten">, string> = {
  destroyed: "is destroyed",
  caught: "meets a hostile squadron and is destroyed",
  stranded: "has nowhere to retreat to and is lost",
  staged: "goes back to staging",
  joined: "joins",
};

function journey({ force, path, retreat }: Event & { kind: "moved" }): string {
  const way = path.length > 2 ? ` by way of ${listed(path.slice(1, -1))}` : "";
  return `${force} ${retreat ? "retreats" : "moves"} from ${path[0]} to ${path[path.length - 1]}${way}.`;
}

function change({ force, gained, lost }: Event & { kind: "refitted" }): string {
  const parts = gained.length > 0 ? [`gains ${listed(gained)}`] : [];
  if (lost.length > 0) parts.push(`loses ${listed(lost)}`);
  return `${force} ${parts.join(", and ")}.`;
}

const SURVIVALS: Record<Survival, string> = {
  dead: "is killed",
  wounded: "misses the next battle",
  returns: "gets away",
};

function promotions({ force, units }: Event & { kind: "promoted" }): string {
  const lines = [3, 2, 1].flatMap((rank) => {
    const names = units.filter((unit) => unit.rank === rank).map(({ name }) => name);
    return names.length === 0 ? [] : [`${RANK_NAMES[rank]}: ${listed(names)}.`];
  });
  return `New ranks in ${force}. ${lines.join(" ")}`;
}

function withName(force: string, commander = ""): string {
  return commander === "" ? force : `${force} (${commander})`;
}

export function describe(event: Event): string {
  switch (event.kind) {
    case "began":
      if (event.weeks !== undefined) return `The season begins. It has ${event.weeks} weeks.`;
      return `The war begins. ${SIDE_NAMES[event.first]} goes first.`;
    case "round":
      return `${event.week ? "Week" : "Round"} ${event.round}. Light gains ${event.light} credits and Dark ${event.dark}.`;
    case "turn":
      return `${SIDE_NAMES[event.side]}'s turn.`;
    case "bought": {
      const target = event.target === undefined ? "" : ` on ${event.target}`;
      return `${event.by ?? SIDE_NAMES[event.side]} buys ${PURCHASE_NAMES[event.what]}${target} for ${event.price === 0 ? "nothing" : event.price}.`;
    }
    case "entered":
      return `${withName(event.force, event.commander)} ${event.from === undefined ? "appears" : `leaves ${event.from}`} at ${event.at}.`;
    case "moved":
      return journey(event);
    case "left":
      if (event.fate === "beaten") return `${event.at} is rid of its ${event.garrison ? "garrison" : "neutrals"}.`;
      return `${event.force} ${FATES[event.fate]}${event.into === undefined ? "" : ` ${event.into}`} at ${event.at}.`;
    case "renamed":
      return event.name === "" ? `${event.force} loses its name.` : `${event.force} is now called ${event.name}.`;
    case "battle":
      return `${battleTitle(event)}. ${withName(event.attacker, event.by?.[0])} attacks ${withName(event.defender, event.by?.[1])}.`;
    case "reported":
      return describeReport(event, event.by ?? SIDE_NAMES[event.side]);
    case "rolled":
      return `Battle ${event.number} is rolled. ${event.story.join(" ")}`;
    case "result":
      return `Battle ${event.number}: ${event.summary}`;
    case "captured":
      return `${SIDE_NAMES[event.side]} takes ${event.planet}.`;
    case "released":
      return `${event.planet} is unowned.`;
    case "notice":
      return event.text;
    case "died":
      return `${event.name} is dead${event.commander === undefined ? "" : `, for ${event.commander}`}.`;
    case "wounded":
      return `${event.name} is wounded.`;
    case "recovered":
      return `${event.name} has recovered.`;
    case "staged":
      return `${event.title} ${event.added ? "is staged" : "is removed from staging"}.`;
    case "spied":
      return `The list of ${event.force} is now in your dossier.`;
    case "refitted":
      return change(event);
    case "ended":
      return event.reason;
    case "honoured":
      return `${event.name} earns an honour.`;
    case "casualty":
      return `${event.name} rolls ${event.die}${event.bonus > 0 && event.die > 1 ? ` + ${event.bonus}` : ""}, and ${SURVIVALS[event.fate]}.`;
    case "promoted":
      return promotions(event);
    default:
      return describeLeague(event);
  }
}
