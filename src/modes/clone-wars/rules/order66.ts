// W9: the track, the Order, and the Sith whom it brings.
import { choice, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { bookOf, figureNamed } from "../setup/book";
import { MEMBERS, type Army } from "../setup/colours";
import { ANAKIN, APPRENTICE, BASIC, SIDIOUS } from "../setup/figures";
import { NAMES } from "../setup/map";
import type { Frame, Game, Procedure, Step, World } from "../world";
import { joinedBy, less, NO_SHIPS, type Stack } from "./battle/troops";
import { changeHolding, die, planetsOf, planetsOfFaction, setHolding, troopOf, whereIs } from "./galaxy";
import { headingFor } from "./heading";
import { bury } from "./invasion";
import { judgeLoss } from "./victory";

/** W9.2: on the last space the Order must be issued. */
export function isForced({ settings, track, ordered }: Pick<World, "settings" | "track" | "ordered">): boolean {
  return !ordered && track >= settings.order66.length - 1;
}

/** W9.1. */
export function rollTrack(game: Game): void {
  const { world } = game;
  if (world.ordered || isForced(world)) return;
  const roll = die(game, 20);
  const advanced = roll >= world.settings.options.trackSave;
  if (advanced) world.track++;
  record(game, { kind: "track", roll, space: world.track, advanced });
}

/** W9.5. Gives the frames that carry it out. */
export function issueOrder(game: Game): Frame[] {
  const { world } = game;
  const { settings, track } = world;
  world.ordered = true;
  const found = whereIs(world, ANAKIN);
  if (found !== undefined) {
    const rest = less(world.holdings[found].troops, ANAKIN);
    changeHolding(world, found, { troops: rest.length > 0 ? rest : [troopOf(settings, BASIC.republic)] });
  }
  const planets = planetsOfFaction(world, "republic");
  const rolls = planets.map(() => die(game, settings.options.orderDie));
  const turnsOn = settings.order66[track];
  record(game, { kind: "order66", colour: world.active, space: track, turnsOn, planets, rolls });
  return [
    { kind: "purge", turning: planets.filter((_planet, at) => rolls[at] <= turnsOn) },
    ...(found === undefined ? [] : [{ kind: "sith" as const, name: APPRENTICE }]),
    { kind: "sith", name: SIDIOUS },
  ];
}

function flee(game: Game, jedi: Stack, roll: number, to: number | undefined): void {
  const { world } = game;
  if (to === undefined) bury(world, jedi);
  else changeHolding(world, to, { troops: joinedBy(world.holdings[to].troops, jedi) });
  record(game, { kind: "fled", name: jedi[0].name, roll, to });
}

/** W9.6: one planet at a time, in map order. */
export const purge: Procedure<"purge"> = {
  run: (game, frame) => {
    const { world } = game;
    const { settings } = world;
    while (frame.turning.length > 0) {
      const [planet, ...later] = frame.turning;
      frame.turning = later;
      const { troops } = world.holdings[planet];
      const army = world.holdings[planet].owner as Army;
      const clones = troops.filter(({ name, jedi }) => !jedi && figureNamed(settings, name).clone);
      const jedi = troops.filter((troop) => troop.jedi && troop.unique);
      setHolding(world, planet, {
        owner: world.active,
        troops: clones.length > 0 ? clones : [troopOf(settings, BASIC.republic)],
        ships: NO_SHIPS,
      });
      const slain = troops.filter((troop) => !jedi.includes(troop) && !clones.includes(troop));
      bury(world, slain);
      const lost = slain.filter(({ unique }) => unique).map(({ name }) => name);
      record(game, { kind: "turned", colour: world.active, planet, from: army, lost });
      const roll = jedi.length > 0 ? die(game, 20) : 0;
      const havens = bookOf(settings).near[planet].filter((other) => {
        const { owner, troops: there } = world.holdings[other];
        return (
          roll >= settings.options.fleeSave &&
          owner === army &&
          !later.includes(other) &&
          !there.some((own) => own.jedi)
        );
      });
      if (havens.length > 1) return stay([{ kind: "flight", army, roll, jedi, havens }]);
      if (jedi.length > 0) flee(game, jedi, roll, havens[0]);
      if (planetsOf(world, army).length === 0) judgeLoss(game, army);
    }
    return done();
  },
};

export const flight: Procedure<"flight"> = {
  ask: (game, { army, jedi, roll, havens }) => {
    const take = (to: number): Step => {
      flee(game, jedi, roll, to);
      return done();
    };
    const heading = headingFor(
      game.world,
      army,
      "flee",
      `Where ${jedi[0].name} flees to`,
      `choosing where ${jedi[0].name} flees`,
    );
    return [
      choice(
        heading,
        havens.map((to) => ({ id: NAMES[to], label: NAMES[to], take: () => take(to) })),
      ),
    ];
  },
};

/** W9.3 and W9.4. */
export const sith: Procedure<"sith"> = {
  ask: (game, { name }) => {
    const { world } = game;
    const take = (planet: number): Step => {
      changeHolding(world, planet, {
        troops: joinedBy(world.holdings[planet].troops, [troopOf(world.settings, name)]),
      });
      record(game, { kind: "placed", colour: world.active, planet, name, count: 1 });
      return done();
    };
    const planets = MEMBERS.separatists.flatMap((army) => planetsOf(world, army));
    const heading = headingFor(
      world,
      world.active,
      name === SIDIOUS ? "sidious" : "apprentice",
      `Place ${name}`,
      `placing ${name}`,
    );
    return [
      choice(
        heading,
        planets.map((planet) => ({ id: NAMES[planet], label: NAMES[planet], take: () => take(planet) })),
      ),
    ];
  },
};
