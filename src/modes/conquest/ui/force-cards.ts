// A force as a card.
import { pointsOf } from "../../../battles/fielded-list";
import type { Party } from "../../../engine/prompt";
import { eachOf, eachOne, lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import type { Card, Row } from "../../../shell/ui/sheet";
import { card, line } from "../../../shell/ui/widgets";
import { belongsTo, commanderOf } from "../rules/commanders";
import { isLeague, type Side } from "../setup/settings";
import type { ForceView, WarView } from "../view";
import { veteransText } from "./veteran-rows";
import { shortName } from "./words";

const ownersOf = lastOf((planets: WarView["planets"]) => {
  const owners = emptyRecord<Side>();
  for (const { name, owner } of planets) owners[name] = owner;
  return owners;
});

function doing({ at, side, kind, sabotaged }: ForceView, owner: Side | undefined): string {
  if (sabotaged) return `Sabotaged at ${at}`;
  if (kind === "squadron" && owner !== undefined && owner !== side) return `Blockades ${at}`;
  return kind === "army" && owner === side ? `Holds ${at}` : `At ${at}`;
}

function faceOf(force: ForceView, detail: string, options: WarView["settings"]["options"]): Card {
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
}

export const PICK_KEY = "pass|force";

/** A pick lapses once its force has moved. */
export const pickOf = eachOne(({ id, at }: ForceView): string => `${id} at ${at}`);

/** What a click on a card does: open the force's roster, or pick it for a move. A chosen card is lit. */
export type CardUse = "show" | "shown" | "pick" | "picked";

const rowOf = eachOf((force: ForceView, owner: Side | undefined, use: CardUse, settings: WarView["settings"]): Row => {
  const { id, side } = force;
  const values = use === "show" || use === "shown" ? { tab: "forces", force: id } : { [PICK_KEY]: pickOf(force) };
  const tone = use === "shown" || use === "picked" ? "chosen" : "plain";
  // A league's squadron blockades nothing by standing there, and its army holds nothing.
  const place = doing(force, isLeague(settings) ? undefined : owner);
  const more = [
    commanderOf({ settings }, force.commander)?.name ?? "",
    settings.options.veterans ? veteransText(force.secrets?.roster.units ?? []) : "",
  ];
  const face = faceOf(force, [place, ...more.filter((part) => part !== "")].join(" · "), settings.options);
  return card(side === "neutral" ? id : shortName(force), face, { key: id, action: { kind: "draft", values }, tone });
});

export function forceCard({ planets, settings }: WarView, force: ForceView, use: CardUse): Row {
  return rowOf(force, ownersOf(planets)[force.at], use, settings);
}

/** The Orders tab shows this many of the forces that have nothing to do now. The Forces tab has all. */
const FEW = 4;

export function fewCards(war: WarView, forces: readonly ForceView[], heading: string): Row[] {
  if (forces.length === 0) return [];
  const rows = [line(heading, "heading")];
  for (const force of forces.slice(0, FEW)) rows.push(forceCard(war, force, "show"));
  if (forces.length > FEW) rows.push(line(`The Forces tab has ${forces.length - FEW} more.`, "dim"));
  return rows;
}

const forcesOf = eachOf((owner: Party, forces: WarView["forces"]) => forces.filter((force) => belongsTo(force, owner)));

export function ownForceCards(war: WarView, owner: Party): Row[] {
  return fewCards(war, forcesOf(owner, war.forces), "Forces");
}
