// Keeps the refits that are open. Each rule that opens one says how it ends.
import type { Arena } from "../../../battles/briefing";
import type { FieldedUnit, Muster } from "../../../battles/fielded-list";
import { refitDecisions, type RefitRules } from "../../../battles/refit/prompts";
import { toppedUp } from "../../../battles/refit/proposal";
import { anonymous, type Bar, overLimit, type Refit, withoutBarred } from "../../../battles/refit/refit";
import { askedOf } from "../../../engine/commanders";
import type { Party } from "../../../engine/prompt";
import { recognised } from "../../../lists/catalogue/lookalikes";
import { standIn } from "../../../lists/catalogue/recruits";
import { EDITIONS } from "../../../lists/editions";
import { parentOf } from "../../../lists/factions";
import type { Faction } from "../../../lists/list";
import { factionsFor } from "../setup/factions";
import { editionFor, type Side } from "../setup/settings";
import type { Decision, Frame, Game, Outcome, World } from "../world";
import { ownedBy } from "./commanders";
import { barFor } from "./names";

type Particulars = Pick<Refit, "id" | "purpose" | "subject" | "title" | "base" | "plan" | "limit"> & Partial<Refit>;

/** Those from which a force may recruit: its own, and in the first edition those of its side that fly with them. */
export function factionsOf({ settings }: World, side: Side, arena: Arena, roster: Muster): readonly Faction[] {
  const allowed = factionsFor(settings, side, arena);
  const own = roster.factions.length > 0 ? roster.factions : allowed.slice(0, 1);
  if (editionFor(settings, arena) !== "xwing-1e" && roster.factions.length > 0) return own;
  const kin = allowed.filter((faction) => parentOf(faction) === parentOf(own[0]));
  return kin.length > 0 ? kin : own;
}

export function newRefit(world: World, owner: Party, arena: Arena, particulars: Particulars): Refit {
  const { side, commander } = ownedBy(owner);
  const edition = editionFor(world.settings, arena);
  return {
    side,
    commander,
    edition,
    factions: factionsOf(world, side, arena, particulars.plan),
    notes: [],
    reserved: [],
    ...particulars,
  };
}

export function refitOf(world: World, id: string): Refit | undefined {
  return world.refits.find((refit) => refit.id === id);
}

export function closeRefit(world: World, id: string): void {
  world.refits = world.refits.filter((refit) => refit.id !== id);
}

export function keepRefit(world: World, refit: Refit): void {
  closeRefit(world, refit.id);
  world.refits = [...world.refits, refit];
}

export function arenaOfRefit({ edition }: Refit): Arena {
  return EDITIONS[edition].game === "legion" ? "ground" : "space";
}

/** The units without their barred cards. An unnamed pilot takes a barred one's place, where there is one. */
export function cleared(
  units: readonly FieldedUnit[],
  bar: Bar,
  pool: Pick<Refit, "edition" | "factions">,
): FieldedUnit[] {
  return recognised(units, bar.names).flatMap((unit) => {
    const kept = withoutBarred(unit, bar);
    if (unit.named === undefined || bar.against({ name: unit.named, leads: true }) === undefined) return [kept];
    const other = standIn(anonymous(kept), pool.edition, pool.factions);
    return other ? [other] : [];
  });
}

/** G1.7: any ship or unit in the side's staging area may be picked. */
export function sparesFor(world: World, { side, plan, factions }: Refit): FieldedUnit[] {
  return world.staged
    .filter((list) => list.side === side && list.roster.game === plan.game)
    .filter(({ role }) => role !== "neutral" && role !== "garrison")
    .filter(({ roster }) => roster.factions.every((faction) => factions.includes(faction)))
    .flatMap(({ roster }) => roster.units);
}

/** G10.1: the refit as the mod proposes it, filled up from the catalogue and the side's spares. */
export function proposed(world: World, refit: Refit, likes: readonly FieldedUnit[] = []): Refit {
  const { names } = barFor(world, askedOf(refit), arenaOfRefit(refit));
  return toppedUp(refit, { likes, spares: recognised(sparesFor(world, refit), names) });
}

export function askRefit(
  game: Game,
  refit: Refit,
  finish: (units: readonly FieldedUnit[]) => Outcome,
  rules: Partial<RefitRules<Frame>>,
): Decision[] {
  const { world } = game;
  return refitDecisions<Frame>(refit, {
    spares: sparesFor(world, refit),
    keep: (changed) => keepRefit(world, changed),
    ...rules,
    bar: rules.bar ?? barFor(world, askedOf(refit), arenaOfRefit(refit)),
    fault: rules.fault ?? (refit.purpose === "trim" ? undefined : overLimit(refit)),
    finish: () => {
      closeRefit(world, refit.id);
      return finish(refit.plan.units);
    },
  });
}
