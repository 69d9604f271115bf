// Galactic Conquest's forces and owners, as a story's map shows them.
import { pointsOf } from "../../../src/battles/fielded-list";
import { commanderIn } from "../../../src/modes/conquest/league/season";
import { partsOfForce } from "../../../src/modes/conquest/rules/force-ids";
import { guardName } from "../../../src/modes/conquest/rules/opening";
import { isLeague, type Side, SIDES } from "../../../src/modes/conquest/setup/settings";
import type { WarView } from "../../../src/modes/conquest/view";
import type { Position, Token } from "../story";

export function sideOf(force: string): Side | undefined {
  return partsOfForce(force)?.side;
}

type Look = Pick<Token, "icon" | "kind">;

/** By the word in a force's id, such as "Light Squadron #1". */
const LOOKS: Record<"squadron" | "army" | "pilot" | "hero", Look> = {
  squadron: { icon: "fighter", kind: "Squadron" },
  army: { icon: "walker", kind: "Army" },
  pilot: { icon: "star", kind: "Lone pilot" },
  hero: { icon: "person", kind: "Lone hero" },
};
const NEUTRALS: Look = { icon: "interceptor", kind: "Neutral squadron" };
const GARRISON: Look = { icon: "trooper", kind: "Garrison" };

/** A longer name is cut short on a token. */
const MARK_LENGTH = 12;

function markOf(name: string): string {
  const letters = [...name];
  return letters.length > MARK_LENGTH
    ? `${letters
        .slice(0, MARK_LENGTH - 1)
        .join("")
        .trim()}…`
    : name;
}

/** Those who have left a season keep their line in the standings. */
export function commanderName({ standings }: WarView, id: string | undefined): string | undefined {
  return standings.find(({ commander }) => commander === id)?.name;
}

export interface Stationed {
  at: string;
  /** The name that its players gave it. */
  name?: string;
  commander?: string;
}

/** "Light Squadron #1, Red Flight, Ana". */
export function titleOf(force: string, { name, commander }: Omit<Stationed, "at">): string {
  return [force, name, commander].filter(Boolean).join(", ");
}

export function tokenOf(force: string, stationed: Stationed): Token {
  const [parts, place, name] = [partsOfForce(force), stationed.at, titleOf(force, stationed)];
  if (!parts) return { place, name, mark: "", ...(force === guardName(place, "squadron") ? NEUTRALS : GARRISON) };
  const { side: camp, kind, number } = parts;
  const mark = stationed.commander ? markOf(stationed.commander) : `${kind.charAt(0).toUpperCase()}${number}`;
  return { place, camp, name, mark, ...LOOKS[kind] };
}

/** A hostile squadron blockades a planet (G3.3). In a league the holder of its orbit does (L2.3). */
export function ownersOf(held: Map<string, Side>, tokens: Token[], orbits?: Map<string, Side>): Position["owners"] {
  const squadrons = tokens.filter(({ kind }) => kind === LOOKS.squadron.kind || kind === NEUTRALS.kind);
  return [...held].map(([place, camp]) => {
    const above = orbits
      ? [orbits.get(place) ?? camp]
      : squadrons.flatMap((own) => (own.place === place ? [own.camp ?? "neutral"] : []));
    return { place, camp, blockader: above.find((other) => other !== camp) };
  });
}

/** This week's targets and stations. The view has only those that the reader may know (L4.1). */
function ordersIn(war: WarView): Token[] {
  return (war.season?.fixtures ?? []).flatMap((fixture) =>
    SIDES.flatMap((camp): Token[] => {
      const [place, commander] = [fixture.orders[camp]?.planet, commanderIn(fixture, camp)];
      if (place === undefined) return [];
      const [icon, kind] =
        commander === fixture.attacker
          ? (["target", "Attacks here"] as const)
          : (["shield", "Defends from here"] as const);
      const name = commanderName(war, commander) ?? "";
      return [{ place, camp, icon, kind, name, mark: markOf(name), secret: fixture.stage === "orders" }];
    }),
  );
}

/** A force's points are known to its side alone. */
export function presentOf(war: WarView): Partial<Position> {
  const tokens = war.forces.map(({ id, side, at, name, commander, secrets }): Token => {
    const camp = side === "neutral" ? undefined : side;
    const token = { ...tokenOf(id, { at, name, commander: commanderName(war, commander) }), camp };
    if (!secrets) return token;
    return { ...token, mark: [token.mark, pointsOf(secrets.roster.units)].filter(Boolean).join(": "), secret: true };
  });
  const holders = (of: "owner" | "orbit"): Map<string, Side> =>
    new Map(war.planets.flatMap((planet) => (planet[of] ? [[planet.name, planet[of]]] : [])));
  const owners = ownersOf(holders("owner"), tokens, isLeague(war.settings) ? holders("orbit") : undefined);
  return { owners, tokens: [...tokens, ...ordersIn(war)] };
}
