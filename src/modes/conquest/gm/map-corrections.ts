// What a game master can put right on the map. Each correction must leave a position that play could have reached.
import { type Muster, pointsOf } from "../../../battles/fielded-list";
import { withIdsOf } from "../../../battles/unit-ids";
import { askedOf, sideOfParty } from "../../../engine/commanders";
import { formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../../engine/forms";
import { correction, stay } from "../../../engine/game";
import { notice, record } from "../../../engine/log";
import { type Answer, type Field, GM, type Party } from "../../../engine/prompt";
import { omitted, present } from "../../../lib/collections";
import { accept, refuse, type Result } from "../../../lib/result";
import { PASTE_LIMIT, readFor } from "../../../lists/read/read";
import { commandersOf } from "../rules/commanders";
import { addForce, changeForce, enter, remove, setRoster, travel } from "../rules/forces";
import { arenaOf, forceOf, forcesAt, hostileTo, ownerOf, roomFault } from "../rules/map";
import { barFor, entryFault } from "../rules/names";
import { guardName } from "../rules/opening";
import { joinPilots, reservedFor } from "../rules/pilots";
import { arenaOfList, expectedOf, factionFault, limitOfRole } from "../rules/staging";
import { enemyOf, homeSideOf, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Allegiance, Correction, Force, Game, Outcome, Role, World } from "../world";

const LIST = textField("list", "The list", PASTE_LIMIT);

export function planetField({ settings }: World): Field {
  return pickField("planet", "Planet", plainOptions(settings.planets.map(({ name }) => name)));
}

export function forceField(forces: readonly Force[]): Field {
  return pickField("force", "Force", plainOptions(forces.map(({ id }) => id)));
}

function forceIn(world: World, answer: Answer): Force {
  return present(forceOf(world, pickIn(answer, "force")), "the force");
}

/** Hostile squadrons never share an orbit, and no army waits in orbit beside one (G5.1, G5.4). */
function systemFault(world: World, planet: string): string | undefined {
  const owner = ownerOf(world, planet);
  const exposed = ({ kind, side }: Force): boolean =>
    kind === "squadron" || (arenaOf(kind) === "ground" && side !== owner);
  const caught = forcesAt(world, planet).find(
    (force) => force.side !== "neutral" && exposed(force) && hostileTo(world, force.side)(planet),
  );
  return (
    caught &&
    `That would leave ${caught.id} in orbit of ${planet} with a hostile squadron. Move or remove one of them first.`
  );
}

function checked(game: Game, planet: string): Outcome {
  joinPilots(game);
  const fault = systemFault(game.world, planet);
  return fault === undefined ? stay() : refuse(fault);
}

function owner(game: Game): Correction {
  const { world } = game;
  const owners = [...SIDES.map((id) => ({ id, label: SIDE_NAMES[id] })), { id: "nobody", label: "Nobody" }];
  return correction(
    "map",
    "owner",
    "Set a planet's owner",
    formOf([planetField(world), pickField("side", "Owner", owners)]),
    (answer) => {
      const planet = pickIn(answer, "planet");
      const side = SIDES.find((own) => own === pickIn(answer, "side"));
      const first = homeSideOf(world.settings, planet);
      const guard = forcesAt(world, planet).find((force) => force.side === "neutral");
      if (side !== undefined && guard) return refuse(`${planet} is neutral. Remove ${guard.id} first.`);
      if (
        first !== undefined &&
        side !== first &&
        (side !== enemyOf(first) || world.settings.options.victory !== "conquest")
      ) {
        return refuse(`${planet} is ${SIDE_NAMES[first]}'s home. To finish the war, end the campaign early.`);
      }
      notice(game, `The owner of ${planet} is corrected to ${side === undefined ? "nobody" : SIDE_NAMES[side]}.`);
      const others = world.holdings.filter((holding) => holding.planet !== planet);
      world.holdings = side === undefined ? others : [...others, { planet, owner: side }];
      record(game, side === undefined ? { kind: "released", planet } : { kind: "captured", planet, side });
      return checked(game, planet);
    },
  );
}

function place(game: Game, own: readonly Force[]): Correction {
  const { world } = game;
  return correction(
    "forces",
    "place",
    "Put a force somewhere else",
    formOf([forceField(own), planetField(world)]),
    (answer) => {
      const [force, planet] = [forceIn(world, answer), pickIn(answer, "planet")];
      const fault =
        force.at === planet
          ? `${force.id} is there already.`
          : roomFault(world, force.side as Side, force.kind, planet);
      if (fault !== undefined) return refuse(fault);
      notice(game, `${force.id} is put at ${planet}.`);
      travel(game, force.id, [force.at, planet]);
      return checked(game, planet);
    },
  );
}

function hindrance(game: Game, own: readonly Force[]): Correction {
  const { world } = game;
  return correction(
    "forces",
    "sabotaged",
    "Sabotage or free a force",
    formOf([forceField(own), pickField("is", "Sabotaged", plainOptions(["yes", "no"]))]),
    (answer) => {
      const { id } = forceIn(world, answer);
      const stopped = pickIn(answer, "is") === "yes";
      notice(game, `${id} is ${stopped ? "now sabotaged" : "free to move"}.`);
      if (stopped) changeForce(world, id, { sabotaged: true });
      else
        world.forces = world.forces.map((force) =>
          force.id === id ? omitted(omitted(force, "sabotaged"), "halted") : force,
        );
      return stay();
    },
  );
}

function removal(game: Game): Correction {
  return correction(
    "forces",
    "remove",
    "Take a force off the map",
    formOf([forceField(game.world.forces)]),
    (answer) => {
      const { id, side } = forceIn(game.world, answer);
      notice(game, `${id} is taken off the map. Nobody in it dies or is wounded.`);
      remove(game, id, side === "neutral" ? "beaten" : "staged");
      return stay();
    },
  );
}

/** `world` holds no force that this list replaces, and `reserved` points are on their way to it. */
function listFor(world: World, owner: Party, text: string, reserved = 0): Result<Muster> {
  const side = sideOfParty(owner) as Allegiance;
  const { settings } = world;
  const read = readFor(
    text,
    [settings.options.spaceEdition, settings.options.groundEdition],
    side === "neutral" ? [] : expectedOf(settings, side),
  );
  if (!read.ok) return read;
  const { roster } = read.value;
  const arena = arenaOfList(roster);
  const role: Role =
    side === "neutral" ? (arena === "space" ? "neutral" : "garrison") : arena === "space" ? "squadron" : "army";
  const [points, limit] = [pointsOf(roster.units) + reserved, limitOfRole(settings, role)];
  if (points > limit) return refuse(`That makes ${points} points, ${points - limit} over the limit of ${limit}.`);
  const fault =
    side === "neutral"
      ? undefined
      : (factionFault(settings, side, role, roster) ?? entryFault(roster.units, barFor(world, owner, arena)));
  return fault === undefined ? accept(roster) : refuse(fault);
}

function relist(game: Game, side: Allegiance): Correction {
  const { world } = game;
  const own = world.forces.filter(
    (force) => force.side === side && (force.kind === "squadron" || force.kind === "army"),
  );
  return correction(
    "forces",
    ["list", side],
    `Replace a ${SIDE_NAMES[side]} force's list`,
    formOf([forceField(own), LIST]),
    (answer) => {
      const force = forceIn(world, answer);
      const without = { ...world, forces: world.forces.filter((other) => other !== force) };
      const roster = listFor(without, askedOf(force), textIn(answer, "list"), pointsOf(reservedFor(world, force)));
      if (!roster.ok) return roster;
      if (arenaOfList(roster.value) !== arenaOf(force.kind))
        return refuse(`That list is for another game than ${force.id}.`);
      notice(game, `The list of ${force.id} is corrected.`);
      setRoster(world, force.id, { ...roster.value, units: withIdsOf(force.roster.units, roster.value.units) });
      changeForce(world, force.id, { losses: [] });
      return stay();
    },
  );
}

function raise(game: Game, side: Allegiance): Correction {
  const { world } = game;
  const commander = commandersOf(world).find((own) => own.side === side)?.id;
  return correction(
    "forces",
    ["raise", side],
    `Add a ${SIDE_NAMES[side]} force`,
    formOf([planetField(world), LIST]),
    (answer) => {
      const [at, read] = [pickIn(answer, "planet"), listFor(world, commander ?? side, textIn(answer, "list"))];
      if (!read.ok) return read;
      const roster = read.value;
      const kind = arenaOfList(roster) === "space" ? "squadron" : "army";
      notice(game, `A ${SIDE_NAMES[side]} ${kind} is added at ${at}.`);
      if (side !== "neutral") {
        const fault = roomFault(world, side, kind, at);
        if (fault !== undefined) return refuse(fault);
        enter(game, { side, commander, kind, at, roster });
        return checked(game, at);
      }
      const id = guardName(at, kind);
      if (ownerOf(world, at) !== undefined || forceOf(world, id))
        return refuse(`Neutrals guard only an unowned planet that has no such guard.`);
      addForce(world, { id, side, kind, number: 0, at, roster });
      record(game, { kind: "entered", force: id, at });
      return checked(game, at);
    },
  );
}

export function mapCorrections(game: Game): Correction[] {
  const own = game.world.forces.filter(({ side }) => side !== "neutral");
  const lists = (["light", "dark", "neutral"] as const).flatMap((side) => {
    const secretOf: Party = side === "neutral" ? GM : side;
    return [relist(game, side), raise(game, side)].map((fix) => ({ ...fix, secretOf }));
  });
  return [owner(game), place(game, own), hindrance(game, own), removal(game), ...lists];
}

/** All of these that a league has. */
export function listCorrections(game: Game): Correction[] {
  return SIDES.map((side) => ({ ...relist(game, side), secretOf: side }));
}
