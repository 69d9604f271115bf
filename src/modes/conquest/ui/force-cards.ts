// A force as a card.
import { pointsOf } from "../../../battles/fielded-list";
import { eachOf } from "../../../lib/memo";
import type { Card, Row } from "../../../shell/ui/sheet";
import { card, line } from "../../../shell/ui/widgets";
import type { Side } from "../setup/settings";
import type { ForceView, WarView } from "../view";
import { shortName } from "./words";

const doing = eachOf(({ at, side, kind, sabotaged }: ForceView, planets: WarView["planets"]): string => {
  const owner = planets.find(({ name }) => name === at)?.owner;
  if (sabotaged) return `Sabotaged at ${at}`;
  if (kind === "squadron" && owner !== undefined && owner !== side) return `Blockades ${at}`;
  return kind === "army" && owner === side ? `Holds ${at}` : `At ${at}`;
});

const faceOf = eachOf((force: ForceView, detail: string, options: WarView["settings"]["options"]): Card => {
  const { side, kind, number, secrets } = force;
  const units = secrets?.roster.units ?? [];
  const points = pointsOf(units);
  if (kind !== "squadron" && kind !== "army") return { detail, note: `${points} points`, icon: "person", accent: side };
  const limit = kind === "squadron" ? options.squadronPoints : options.armyPoints;
  return {
    detail,
    value: side === "neutral" ? undefined : `${kind === "army" ? "A" : "S"}${number}`,
    valueTone: side,
    note: `${points}/${limit}`,
    bar: points / limit,
    accent: points < limit * 0.75 ? "warn" : side,
    portrait: side === "neutral" ? undefined : `portrait-${side}-${kind}`,
  };
});

const rowOf = eachOf((force: ForceView, face: Card, chosen: boolean, leadsTo: "forces" | "move"): Row => {
  const values = leadsTo === "move" ? { "pass|force": force.id } : { tab: "forces", force: force.id };
  const title = force.side === "neutral" ? force.id : shortName(force);
  return card(title, face, { key: force.id, action: { kind: "draft", values }, tone: chosen ? "chosen" : "plain" });
});

/** A click opens the force's roster, or picks it for a move. */
export function forceCard(war: WarView, force: ForceView, chosen: boolean, leadsTo: "forces" | "move"): Row {
  return rowOf(force, faceOf(force, doing(force, war.planets), war.settings.options), chosen, leadsTo);
}

/** Each card leads to its force's roster. */
export function forceCards(war: WarView, forces: readonly ForceView[], heading: string): Row[] {
  const cards = forces.map((force) => forceCard(war, force, false, "forces"));
  return forces.length === 0 ? [] : [line(heading, "heading"), ...cards];
}

export function ownForceCards(war: WarView, side: Side): Row[] {
  return forceCards(
    war,
    war.forces.filter((force) => force.side === side),
    "Forces",
  );
}
