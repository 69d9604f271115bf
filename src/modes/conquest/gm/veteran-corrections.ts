// What a game master can put right about veterans (L6) and planets that differ (L7).
import { askedOf } from "../../../engine/commanders";
import { amountField, formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { correction, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import { type Field, partOf } from "../../../engine/prompt";
import { omitted } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { listed } from "../../../lib/text";
import { replaceTheBarred } from "../league/forces";
import { dropOrders } from "../league/orders";
import { ownerName } from "../rules/commanders";
import { newCallsign } from "../rules/debriefing";
import { deadFor } from "../rules/names";
import { isEngaged, kill, removeTheDead } from "../rules/pilots";
import { rankOf, type ServiceRecord, veteranName } from "../rules/service-record";
import { changeRecord, recordsOf } from "../rules/veterans";
import { planetNamed } from "../setup/settings";
import { TRAIT_IDS, TRAITS } from "../setup/traits";
import type { Correction, Game } from "../world";
import { planetField } from "./map-corrections";

const STATES = ["fit", "wounded", "dead"];

function recordCorrection(game: Game): Correction {
  const { world } = game;
  const { records = [] } = world;
  const options = records.map((own) => ({
    id: `${own.id}`,
    label: `${veteranName(own)}, no. ${own.id}`,
    group: ownerName(world, askedOf(own)),
  }));
  const fields = [
    pickField("unit", "Unit", options),
    { ...amountField("experience", "Experience", 0, 99), optional: true },
    { ...pickField("state", "State", plainOptions(STATES)), optional: true },
  ];
  return correction("forces", "veteran", "Correct a service record", formOf(fields), (answer) => {
    const old = records.filter(({ id }) => `${id}` === pickIn(answer, "unit"))[0];
    const was = old.died !== undefined ? "dead" : old.misses ? "wounded" : "fit";
    const [experience, state] = [
      partOf(answer, "experience").amounts?.[0] ?? old.experience,
      partOf(answer, "state").pick ?? was,
    ];
    const [owner, { named, arena }] = [askedOf(old), old];
    if (state === "dead" && arena === "ground" && world.settings.heroes.includes(named ?? ""))
      return refuse(`${old.name} is a hero, and can only be wounded.`);
    notice(game, `${veteranName(old)} is ruled ${state}, with ${experience} experience.`);
    let now: ServiceRecord = { ...omitted(omitted(old, "misses"), "died"), experience };
    if (rankOf(now) > 0 && named === undefined && now.callsign === undefined)
      now = { ...now, callsign: newCallsign(game, world.records ?? [], now.side) };
    const force = world.forces.find((own) => recordsOf(world, own).includes(old))?.id ?? "";
    if (state === "wounded")
      now = {
        ...now,
        misses: old.misses ?? { force, after: Math.max(0, ...world.battles.map(({ number }) => number)) },
      };
    changeRecord(world, state === "dead" ? { ...now, died: old.died ?? world.round } : now);
    if (named === undefined || (state === "dead") === (was === "dead")) return stay();
    if (state === "dead") kill(game, owner, named, arena);
    else world.dead = world.dead.filter((dead) => dead.name !== named || !deadFor(world, owner, arena).includes(dead));
    if (world.season) for (const { id } of world.forces) replaceTheBarred(world, id);
    else
      removeTheDead(
        game,
        world.forces.filter(({ id }) => !isEngaged(world, id)),
      );
    return stay();
  });
}

function planetCorrection(game: Game): Correction {
  const { world } = game;
  const traits = TRAIT_IDS.map((id) => ({ id, label: TRAITS[id].label }));
  const fields: Field[] = [
    planetField(world),
    { ...pickField("trait", "A trait to add, or to take away", traits), optional: true },
    { ...amountField("income", "Its own income", 0, 100000), optional: true },
  ];
  return correction("map", "traits", "Set a planet's traits and income", formOf(fields), (answer) => {
    const { settings } = world;
    const old = planetNamed(settings, pickIn(answer, "planet"));
    const picked = TRAIT_IDS.filter((id) => (old.traits?.includes(id) === true) !== (id === pickIn(answer, "trait")));
    const income = partOf(answer, "income").amounts?.[0] ?? old.income;
    const planet = { ...omitted(old, "traits"), income, traits: picked.length > 0 ? picked : undefined };
    const pays = income === undefined ? "" : `, and pays ${income}`;
    notice(
      game,
      `${old.name} now has ${picked.length === 0 ? "no trait" : listed(picked.map((id) => `a ${id}`))}${pays}.`,
    );
    world.settings = {
      ...settings,
      options: { ...settings.options, planetTraits: settings.options.planetTraits || picked.length > 0 },
      planets: settings.planets.map((own) => (own === old ? planet : own)),
    };
    if (world.season) dropOrders(game);
    return stay();
  });
}

export function veteranCorrections(game: Game): Correction[] {
  return [...(game.world.settings.options.veterans ? [recordCorrection(game)] : []), planetCorrection(game)];
}
