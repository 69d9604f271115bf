// W3.5: claiming the planets and placing the armies, by hand or by chance.
import { drawn } from "../../../engine/dice";
import { amountField, amountIn, formOf, pickField, pickIn } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { refuse } from "../../../lib/result";
import { optionsFor, planetNamed } from "../setup/book";
import { ARMIES, MEMBERS, type Army } from "../setup/colours";
import { ANAKIN, KENOBI } from "../setup/figures";
import { EVERY_PLANET, NAMES } from "../setup/map";
import type { Decision, Frame, Game, Procedure, Step, World } from "../world";
import { countOf, holds, joinedBy, less, NO_SHIPS, type Troop } from "./battle/troops";
import { changeCamp, planetsOf, setHolding } from "./galaxy";
import { headingFor } from "./heading";
import { crowdingFault, isOfPair } from "./jedi";

type Deploy = Frame & { kind: "deploy" };

function armyAt(step: number): Army {
  return step < 2 ? MEMBERS.republic[step] : ARMIES[(step - 2) % ARMIES.length];
}

function isClaiming({ step }: Deploy): boolean {
  return step < NAMES.length;
}

function freePlanets({ holdings }: World): number[] {
  return EVERY_PLANET.filter((planet) => holdings[planet].owner === undefined);
}

function put(world: World, army: Army, planet: number, troop: Troop): void {
  setHolding(world, planet, { owner: army, troops: joinedBy(world.holdings[planet].troops, [troop]), ships: NO_SHIPS });
  changeCamp(world, army, { reserve: less(world.camps[army].reserve, troop.name, troop.count) });
}

/** Kenobi and Anakin go together. */
function scatter(game: Game, army: Army): void {
  const { world } = game;
  const own = planetsOf(world, army);
  for (const troop of world.camps[army].reserve) {
    const room = own.filter(
      (planet) => !troop.jedi || crowdingFault(world.holdings[planet].troops, [troop], "") === undefined,
    );
    const partner = troop.name === KENOBI ? ANAKIN : KENOBI;
    const beside = isOfPair(troop.name) ? room.filter((planet) => holds(world.holdings[planet].troops, partner)) : [];
    const counts = EVERY_PLANET.map(() => 0);
    for (let copy = 0; copy < troop.count; copy++) counts[drawn(game, beside.length > 0 ? beside : room)]++;
    for (const planet of room) if (counts[planet] > 0) put(world, army, planet, { ...troop, count: counts[planet] });
  }
}

function byHand(game: Game, frame: Deploy): Decision {
  const { world } = game;
  const army = armyAt(frame.step);
  const { reserve } = world.camps[army];
  const claiming = isClaiming(frame);
  const fields = [
    pickField(
      "figure",
      "Figure",
      reserve.map(({ name }) => ({ id: name, label: name })),
    ),
    pickField("planet", "Planet", optionsFor(claiming ? freePlanets(world) : planetsOf(world, army))),
  ];
  const heading = claiming
    ? headingFor(world, army, "claim", "Claim a planet", "claiming a planet")
    : headingFor(world, army, "place", "Place figures", "placing figures");
  // Placing several at once only shows the others more, so a player may.
  return decision(
    heading,
    formOf(claiming ? fields : [amountField("count", "Number", 1, countOf(reserve)), ...fields]),
    (answer) => {
      const troop = reserve.filter(({ name }) => name === pickIn(answer, "figure"))[0];
      const [planet, count] = [planetNamed(pickIn(answer, "planet")), claiming ? 1 : amountIn(answer, "count")];
      if (count > troop.count) return refuse(`Only ${troop.count} of ${troop.name} can still be placed.`);
      const fault = crowdingFault(world.holdings[planet].troops, [troop], NAMES[planet]);
      if (fault !== undefined) return refuse(fault);
      put(world, army, planet, { ...troop, count });
      record(
        game,
        claiming
          ? { kind: "claimed", colour: army, planet }
          : { kind: "placed", colour: army, planet, name: troop.name, count },
      );
      frame.step++;
      return stay();
    },
  );
}

export const deploy: Procedure<"deploy"> = {
  run: (game, frame) => {
    const { world } = game;
    let free = freePlanets(world);
    for (; isClaiming(frame) || ARMIES.some((own) => world.camps[own].reserve.length > 0); frame.step++) {
      const army = armyAt(frame.step);
      const { reserve } = world.camps[army];
      world.active = army;
      if (reserve.length > 0 && !frame.hasty.includes(army)) return stay();
      if (isClaiming(frame)) {
        const planet = drawn(game, free);
        free = free.filter((other) => other !== planet);
        put(world, army, planet, { ...reserve[0], count: 1 });
        if (frame.hasty.length < ARMIES.length) record(game, { kind: "claimed", colour: army, planet });
      } else scatter(game, army);
    }
    world.phase = "play";
    return done();
  },
  ask: (game, frame) => {
    const army = armyAt(frame.step);
    const take = (): Step => {
      frame.hasty = [...frame.hasty, army];
      return stay();
    };
    const chance = choice(headingFor(game.world, army, "chance", "Set up by chance"), [
      { id: "chance", label: "Leave the rest of my set-up to chance", take },
    ]);
    return [byHand(game, frame), chance];
  },
};
