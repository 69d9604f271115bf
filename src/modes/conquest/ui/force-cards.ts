// A force as a card.
import { pointsOf } from "../../../battles/fielded-list";
import { eachOf } from "../../../lib/memo";
import type { Action } from "../../../shell/ui/action";
import type { Card, Row } from "../../../shell/ui/sheet";
import { card, line } from "../../../shell/ui/widgets";
import type { Side } from "../setup/settings";
import type { ForceView, WarView } from "../view";
import { shortName } from "./words";

function doing({ at, side, kind, sabotaged }: ForceView, { planets }: WarView): string {
  const owner = planets.find(({ name }) => name === at)?.owner;
  if (sabotaged) return `Sabotaged at ${at}`;
  if (kind === "squadron" && owner !== undefined && owner !== side) return `Blockades ${at}`;
  return kind === "army" && owner === side ? `Holds ${at}` : `At ${at}`;
}

const faceOf = eachOf((force: ForceView, detail: string, options: WarView["settings"]["options"]): Card => {
  const { side, kind, number, secrets } = force;
  const units = secrets?.roster.units ?? [];
  const points = pointsOf(units);
  if (kind !== "squadron" && kind !== "army") return { detail, note: `${points} points`, icon: "person", accent: side };
  const limit = kind === "squadron" ? options.squadronPoints : options.armyPoints;
  return {
    detail,
    value: `${kind === "army" ? "A" : "S"}${number}`,
    valueTone: side,
    note: `${points}/${limit}`,
    bar: points / limit,
    accent: points < limit * 0.75 ? "warn" : side,
    portrait: side === "neutral" ? undefined : `portrait-${side}-${kind}`,
  };
});

export function forceCard(war: WarView, force: ForceView, action: Action, chosen: boolean): Row {
  const title = force.side === "neutral" ? force.id : shortName(force);
  const face = faceOf(force, doing(force, war), war.settings.options);
  return card(title, face, { key: force.id, action, tone: chosen ? "chosen" : "plain" });
}

/** The side's forces, each leading to its roster. */
export function forceCards(war: WarView, side: Side): Row[] {
  const own = war.forces.filter((force) => force.side === side);
  const cards = own.map((force) =>
    forceCard(war, force, { kind: "draft", values: { tab: "forces", force: force.id } }, false),
  );
  return own.length === 0 ? [] : [line("Forces", "heading"), ...cards];
}
