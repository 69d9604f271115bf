// W8: the Separatists' face-down tokens.
import { drawn } from "../../../engine/dice";
import { choice, done, stay } from "../../../engine/game";
import { record, reveal } from "../../../engine/log";
import { omitted, present } from "../../../lib/collections";
import type { Army } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { Battle, Decision, Game, Procedure, Step, World } from "../world";
import { putBattle, unhurt } from "./battle/fight";
import { joinedBy } from "./battle/troops";
import { changeCamp, changeHolding, planetsOf, playerOf, setHolding, troopOf } from "./galaxy";
import { headingFor } from "./heading";

function bare(world: World): number[] {
  return planetsOf(world, world.active).filter((planet) => !world.holdings[planet].token);
}

function faceOn({ faces }: World, planet: number): string {
  return present(
    faces.find((face) => face.planet === planet),
    "the token's face",
  ).name;
}

export function layToken(world: World, planet: number, name: string): void {
  world.faces = [...world.faces, { planet, name }];
  changeHolding(world, planet, { token: true });
}

/** Takes the token off the planet, and gives its character. */
export function liftToken(world: World, planet: number): string {
  const name = faceOn(world, planet);
  world.faces = world.faces.filter((face) => face.planet !== planet);
  setHolding(world, planet, omitted(world.holdings[planet], "token"));
  return name;
}

/** W8.1. */
export const token: Procedure<"token"> = {
  run: (game) => {
    const { world } = game;
    if (world.drawn !== undefined) return stay();
    if (world.ordered || world.pool.length === 0 || bare(world).length === 0) return done();
    const name = drawn(game, world.pool);
    world.drawn = name;
    world.pool = world.pool.filter((other) => other !== name);
    record(game, { kind: "tokenDrawn", colour: world.active, name }, playerOf(world, world.active));
    return stay();
  },
  ask: (game) => {
    const { world } = game;
    const name = present(world.drawn, "the token");
    const lay = (planet: number): Step => {
      layToken(world, planet, name);
      world.drawn = undefined;
      record(game, { kind: "tokenLaid", colour: world.active, planet });
      return done();
    };
    const heading = headingFor(world, world.active, "token", `Lay the token of ${name} face down`, "laying a token");
    return [
      choice(
        heading,
        bare(world).map((planet) => ({ id: NAMES[planet], label: NAMES[planet], take: () => lay(planet) })),
      ),
    ];
  },
};

/** W8.2. The token stays on the planet until the battle shows who gets it. */
export function useToken(game: Game, battle: Battle): Battle {
  const { world } = game;
  const [[planet], [attacker, defender]] = [battle.planets, battle.corners];
  const name = faceOn(world, planet);
  const corners = [attacker, { ...defender, troops: joinedBy(defender.troops, [troopOf(world.settings, name)]) }];
  const reinforced: Battle = { ...battle, corners, token: "used", wounds: battle.wounds && unhurt(corners) };
  putBattle(world, reinforced);
  reveal(game, { kind: "tokenUsed", colour: defender.colour, planet, name });
  return reinforced;
}

/** W8.4. */
export function ambush(game: Game, battle: Battle): Decision {
  const { world } = game;
  const [[planet], { colour }] = [battle.planets, battle.corners[1]];
  const use = (): Step => {
    useToken(game, battle);
    return stay();
  };
  const keep = (): Step => {
    putBattle(world, { ...battle, token: "kept" });
    record(game, { kind: "tokenKept", colour, planet });
    return stay();
  };
  const title = `The token of ${faceOn(world, planet)} on ${NAMES[planet]}`;
  return choice(
    {
      ...headingFor(world, colour, "ambush", title, `deciding on the token on ${NAMES[planet]}`),
      battle: battle.number,
    },
    [
      { id: "use", label: "Use the token", take: use },
      { id: "keep", label: "Keep it face down", take: keep },
    ],
  );
}

/** W8.3 and W8.5. */
export function winToken(game: Game, army: Army, name: string): void {
  const { world } = game;
  const { tokenTroops, pointsPerTroop } = world.settings.options;
  const [{ points, trophies }, prize] = [world.camps[army], tokenTroops * pointsPerTroop];
  changeCamp(world, army, { points: points + prize, trophies: trophies + 1 });
  reveal(game, { kind: "tokenWon", colour: army, name, points: prize });
}
