// Named pilots: their deaths (G7.4) and their flights from home (G10.3).
import type { Arena } from "../../../battles/briefing";
import { type FieldedUnit, pilotOf, pointsOf } from "../../../battles/fielded-list";
import { askedOf, sideOfParty } from "../../../engine/commanders";
import { choice, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import { eachOne } from "../../../lib/memo";
import { editionFor, type Side } from "../setup/settings";
import type { Allegiance, Choice, Death, Decision, Force, Game, World } from "../world";
import { commanderOf, nameScope, soleOwner } from "./commanders";
import { changeForce, recordRefit, remove, setUnits } from "./forces";
import { arenaOf, forceOf, forcesOf } from "./map";
import { barAgainst, deadFor, entryFault } from "./names";
import { cleared, factionsOf } from "./refits";

/** A force whose battle has been reported, but not yet settled, must stay as the report knows it. */
export function isEngaged({ battles }: World, id: string | undefined): boolean {
  return battles.some(({ corners }) => corners.some(({ force }) => force === id));
}

/** `owner` is the commander or the side that fielded the name, or "neutral". */
export function kill(game: Game, owner: Party, name: string, arena: Arena = "space"): void {
  const { world } = game;
  if (deadFor(world, owner, arena).some((dead) => dead.name === name)) return;
  const commander = soleOwner(world, owner);
  const death: Death = { name, side: sideOfParty(owner) as Allegiance, round: world.round, commander };
  world.dead = [...world.dead, arena === "ground" ? { ...death, ground: true } : death];
  record(game, { kind: "died", name, commander: commanderOf(world, commander)?.name });
}

/** A card that the catalogue lacks may be a known name in another spelling. */
const mayHoldNames = eachOne((units: readonly FieldedUnit[]) =>
  units.some((unit) =>
    [unit, ...unit.upgrades].some(({ named, unlisted }) => named !== undefined || unlisted === true),
  ),
);

/** A dead name is gone from every unit of these forces, as pilot and as crew. Neutrals see to it before they fight. */
export function removeTheDead(game: Game, forces: readonly Force[]): void {
  const { world } = game;
  if (world.dead.length === 0) return;
  for (const force of forces.filter(({ roster }) => mayHoldNames(roster.units))) {
    const arena = arenaOf(force.kind);
    const names = deadFor(world, askedOf(force), arena).map(({ name }) => name);
    const bar = names.length > 0 ? barAgainst(names, "dead") : undefined;
    if (force.side !== "neutral" && bar && entryFault(force.roster.units, bar) !== undefined) {
      const pool = {
        edition: editionFor(world.settings, arena),
        factions: factionsOf(world, force.side, arena, force.roster),
      };
      const units = cleared(force.roster.units, bar, pool);
      if (units.length > 0) setUnits(world, force, units);
      else remove(game, force.id, "destroyed");
    }
  }
}

/** The pilots on their way to a squadron, whose points are reserved in it. */
export function reservedFor(world: World, squadron: Force): FieldedUnit[] {
  return world.forces.filter(({ boundFor }) => boundFor === squadron.id).flatMap(({ roster }) => roster.units);
}

export function roomIn(world: World, squadron: Force): number {
  return (
    world.settings.options.squadronPoints - pointsOf(squadron.roster.units) - pointsOf(reservedFor(world, squadron))
  );
}

/** Every lone pilot who shares a system with his squadron joins it. */
export function joinPilots(game: Game): void {
  const { world } = game;
  for (const pilot of world.forces.filter(({ kind }) => kind === "pilot")) {
    const squadron = forceOf(world, pilot.boundFor);
    const engaged = isEngaged(world, pilot.id) || isEngaged(world, pilot.boundFor);
    if (squadron?.at === pilot.at && !engaged) {
      setUnits(world, squadron, [...squadron.roster.units, ...pilot.roster.units]);
      remove(game, pilot.id, "joined", squadron.id);
      recordRefit(game, squadron, pilot.roster.units, []);
    }
  }
}

export function orphansOf(world: World, owner: Party): Force[] {
  return forcesOf(world, owner, "pilot").filter(({ boundFor }) => !forceOf(world, boundFor));
}

/** `wait` is offered where the game cannot go on without an answer. */
export function orphanDecision(game: Game, pilot: Force, wait?: { awaited: string; take: Choice["take"] }): Decision {
  const { world } = game;
  const side = pilot.side as Side;
  const [ship] = pilot.roster.units;
  const [name, points] = [pilotOf(ship) ?? ship.name, ship.points];
  const choices = forcesOf(world, nameScope(world, askedOf(pilot)), "squadron").map((squadron): Choice => {
    const room = Math.max(0, roomIn(world, squadron));
    const factions = factionsOf(world, side, "space", squadron.roster);
    const foreign = pilot.roster.factions.some((faction) => !factions.includes(faction));
    const full = room < points ? `${name} costs ${points}, and ${squadron.id} has ${room} points free.` : undefined;
    return {
      id: squadron.id,
      label: `Give to ${squadron.id}`,
      closed: foreign ? `${squadron.id} is of another faction than ${name}.` : full,
      take: () => {
        changeForce(world, pilot.id, { boundFor: squadron.id });
        joinPilots(game);
        return stay();
      },
    };
  });
  choices.push({
    id: "staging",
    label: "Send back to staging",
    take: () => {
      remove(game, pilot.id, "staged");
      return stay();
    },
  });
  if (wait) choices.push({ id: "wait", label: "Decide later", take: wait.take });
  const title = `${name} (${pilot.id}) has lost his squadron`;
  return choice({ verb: "orphan", subject: pilot.id, side, title, awaited: wait?.awaited }, choices);
}
