// What a game master can put right about the dead and the wounded.
import { askedOf } from "../../../engine/commanders";
import { formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../../engine/forms";
import { correction, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import { distinctBy } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { recruits } from "../../../lists/catalogue/recruits";
import { oneMeant } from "../../../shell/messages/phrases";
import { replaceTheBarred } from "../league/forces";
import { ownersOf } from "../rules/commanders";
import { remove, setUnits } from "../rules/forces";
import { heroesIn, returnHeroes, without, wound } from "../rules/heroes";
import { arenaOf } from "../rules/map";
import { deadFor } from "../rules/names";
import { kill, removeTheDead } from "../rules/pilots";
import { factionsFor } from "../setup/factions";
import { editionFor, type Side, SIDE_NAMES } from "../setup/settings";
import { readName } from "../setup/values";
import type { Correction, Game } from "../world";
import { SIDE_FIELD } from "./corrections";

/** The name is looked up in the catalogue and not in the lists, so that a refusal tells nothing about those. */
function death(game: Game): Correction {
  const { settings, dead } = game.world;
  return correction(
    "forces",
    "dead",
    "Mark a pilot as dead",
    formOf([SIDE_FIELD, textField("name", "Name")]),
    (answer) => {
      const [side, typed] = [pickIn(answer, "side") as Side, readName(textIn(answer, "name"), 60)];
      if (!typed.ok) return typed;
      const pilots = recruits(editionFor(settings, "space"), factionsFor(settings, side, "space")).filter(
        ({ named }) => named !== undefined,
      );
      const names = plainOptions(pilots.map(({ named }) => named ?? ""));
      const homebrew = typed.value.startsWith("*");
      const known = oneMeant(typed.value, names, `a named pilot of ${SIDE_NAMES[side]}`);
      if (!known.ok && !homebrew) return refuse(`${known.reason} For homebrew, put a * before the exact name.`);
      const name = known.ok && !homebrew ? known.value.id : typed.value.substring(1);
      if (deadFor({ dead }, side, "space").some((other) => other.name === name))
        return refuse(`${name} is dead already.`);
      notice(game, `${name} is ruled dead.`);
      kill(game, side, name);
      if (game.world.season) for (const { id } of game.world.forces) replaceTheBarred(game.world, id);
      else removeTheDead(game, game.world.forces);
      return stay();
    },
  );
}

function revival(game: Game): Correction {
  const { world } = game;
  return correction(
    "forces",
    "alive",
    "Bring a pilot back to life",
    formOf([
      pickField("name", "Pilot", plainOptions(distinctBy(world.dead, ({ name }) => name).map(({ name }) => name))),
    ]),
    (answer) => {
      const name = pickIn(answer, "name");
      notice(game, `${name} is ruled alive, and may fly again.`);
      world.dead = world.dead.filter((other) => other.name !== name);
      return stay();
    },
  );
}

function wounding(game: Game): Correction {
  const { world } = game;
  const { settings, wounded } = world;
  const fit = settings.heroes.filter((hero) => !wounded.some(({ name }) => name === hero));
  return correction(
    "forces",
    "wounded",
    "Mark a hero as wounded",
    formOf([SIDE_FIELD, pickField("name", "Hero", plainOptions(fit))]),
    (answer) => {
      const [side, name] = [pickIn(answer, "side") as Side, pickIn(answer, "name")];
      const factions = factionsFor(settings, side, "ground");
      const force = world.forces.find(
        (own) =>
          own.side === side && arenaOf(own.kind) === "ground" && heroesIn(world, own.roster.units).includes(name),
      );
      const units =
        force?.roster.units ?? recruits(editionFor(settings, "ground"), factions).filter(({ named }) => named === name);
      if (units.length === 0) return refuse(`${name} is no hero of ${SIDE_NAMES[side]}.`);
      notice(game, `${name} is ruled wounded.`);
      wound(
        game,
        force ? askedOf(force) : ownersOf(world, side)[0],
        name,
        force?.roster ?? { game: "legion", title: name, factions, units },
      );
      const rest = without(units, name);
      if (force && rest.length > 0) setUnits(world, force, rest);
      else if (force) remove(game, force.id, "destroyed");
      return stay();
    },
  );
}

function healing(game: Game): Correction {
  const { world } = game;
  return correction(
    "forces",
    "healed",
    "Heal a hero at once",
    formOf([pickField("name", "Hero", plainOptions(world.wounded.map(({ name }) => name)))]),
    (answer) => {
      const name = pickIn(answer, "name");
      notice(game, `${name} is ruled fit.`);
      world.wounded = world.wounded.map((hero) => (hero.name === name ? { ...hero, due: 0 } : hero));
      returnHeroes(game, world.settings.options.woundClock);
      return stay();
    },
  );
}

export function deathCorrections(game: Game): Correction[] {
  return [death(game), revival(game)];
}

export function fallenCorrections(game: Game): Correction[] {
  return [...deathCorrections(game), wounding(game), healing(game)];
}
