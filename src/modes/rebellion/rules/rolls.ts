// Dice (R1.5), and the cards and rings that change them.
import { drawn } from "../../../engine/dice";
import { decision, done, stay } from "../../../engine/game";
import { replacedAt, sumOf } from "../../../lib/collections";
import { type Die, dieName, type Face } from "../data/dice";
import { type Color, distinct, pairId, repeated, type Side } from "../data/terms";
import { say } from "../events";
import type { Galaxy, Game, Procedures, World } from "../world";
import { windowFrame } from "./actions";
import { asking, doing, pick, type Pick, skip } from "./ask";
import { changeLeaders, changeSpell } from "./changes";
import type { Frame } from "./frames";
import { wearerAt } from "./galaxy";

export const FACES: readonly Face[] = ["hit", "hit", "direct hit", "special", "blank", "blank"];
const CHOICES: readonly Face[] = ["direct hit", "special", "hit", "blank"];

/** R5.8 */
export function successesOf(dice: readonly Die[]): number {
  return sumOf(dice, ({ face }) => (face === "special" ? 2 : face === "blank" ? 0 : 1));
}

function setRoll(world: World, side: Side, dice: readonly Die[]): void {
  world.rolls = { ...world.rolls, [side]: dice };
}

export function setFace(world: World, side: Side, at: number, face: Die["face"]): void {
  const dice = world.rolls[side];
  setRoll(world, side, replacedAt(dice, at, { color: dice[at].color, face }));
}

/** Lays the dice out, and gives the window that comes before they are thrown. */
export function readyDice(world: World, side: Side, here: string, black: number, red: number): Frame[] {
  const of = (color: Color, count: number): Die[] => repeated<Die>({ color, face: "unrolled" }, Math.min(5, count));
  setRoll(world, side, [...of("black", black), ...of("red", red)]);
  return side === "rebels" && world.rolls.rebels.length > 0 ? [windowFrame(side, "before-own-roll", here)] : [];
}

function reroll(game: Game, side: Side, places: readonly number[]): void {
  const names = (): string[] => places.map((at) => dieName(game.world.rolls[side][at]));
  const before = names();
  for (const at of places) setFace(game.world, side, at, drawn(game, FACES));
  say(game, "rerolled", side, before, names());
}

/** One pick for each kind of die, but for those that are spent or show the face `unless`. */
function diePicks(dice: readonly Die[], verb: string, act: (at: number) => void, unless?: Face): Pick[] {
  const names = dice.map((die) => dieName(die));
  const open = dice.filter(({ face }) => face !== "spent" && face !== unless).map((die) => dieName(die));
  return distinct(open).map((name) => pick(name, `${verb} a ${name}`, () => act(names.indexOf(name))));
}

export function hasYoda(galaxy: Galaxy, here: string): boolean {
  const rollable = galaxy.rolls.rebels.some(({ face }) => face !== "spent");
  return rollable && !galaxy.spell.yodaUsed && wearerAt(galaxy, "yoda", here) !== undefined;
}

export function spendRing(game: Game, leader: string, ring: string): void {
  changeLeaders(game.world, [leader], { ring: "none" });
  say(game, "ringSpent", leader, ring);
}

export const ROLLS: Procedures<"throw" | "rig" | "reroll" | "yoda" | "astromech"> = {
  throw: doing((game, { side }) => {
    const dice = game.world.rolls[side].map((die): Die =>
      die.face === "unrolled" ? { color: die.color, face: drawn(game, FACES) } : die,
    );
    setRoll(game.world, side, dice);
    const names = dice.map((die) => dieName(die));
    if (dice.length > 0) say(game, "rolled", side, names);
  }),
  rig: asking((game, frame) => {
    const dice = game.world.rolls.rebels;
    const options = (["red", "black"] as Color[]).flatMap((color) => {
      const at = dice.findIndex((die) => die.color === color && die.face === "unrolled");
      return (at < 0 ? [] : CHOICES).map((face) =>
        pick(pairId(color, face), `A ${color} ${face}`, () => {
          setFace(game.world, "rebels", at, face);
          say(game, "rigged", `${color} ${face}`);
          frame.count--;
          return stay();
        }),
      );
    });
    if (frame.count === 0 || options.length === 0) return undefined;
    return { side: "rebels", title: "Set a die", awaited: "setting dice", picks: [...options, skip("Roll the rest")] };
  }),
  reroll: {
    ask: (game, { cast: { side } }) => {
      const dice = game.world.rolls[side];
      const options = dice
        .map((die, at) => ({ id: `${at + 1}`, label: dieName(die), at }))
        .filter(({ at }) => dice[at].face !== "spent");
      const heading = { verb: "reroll", side, title: "Reroll 1 or 2 dice", awaited: "rerolling dice" };
      const listed = options.map(({ id, label }) => ({ id, label }));
      return [
        decision(heading, { kind: "several", options: listed, least: 1, most: 2 }, (answer) => {
          const places = options.filter(({ id }) => (answer.picks ?? []).includes(id)).map(({ at }) => at);
          reroll(game, side, places);
          return done();
        }),
      ];
    },
  },
  yoda: asking((game, { here }) => {
    if (!hasYoda(game.world, here)) return undefined;
    const options = diePicks(game.world.rolls.rebels, "Reroll", (at) => {
      changeSpell(game.world, { yodaUsed: true });
      reroll(game, "rebels", [at]);
    });
    const all = [skip("Keep the roll"), ...options];
    return { side: "rebels", title: "Yoda: reroll a die?", awaited: "deciding on Yoda's reroll", picks: all };
  }),
  astromech: asking((game, { here }) => {
    const { world } = game;
    const wearer = wearerAt(world, "r2-d2", here);
    if (!wearer) return undefined;
    const options = diePicks(
      world.rolls.empire,
      "Blank",
      (at) => {
        spendRing(game, wearer.id, "r2-d2");
        say(game, "blanked", dieName(world.rolls.empire[at]));
        setFace(world, "empire", at, "blank");
      },
      "blank",
    );
    return {
      side: "rebels",
      title: "R2-D2: turn an Imperial die blank?",
      awaited: "deciding on R2-D2",
      auto: true,
      picks: [skip("Keep R2-D2"), ...options],
    };
  }),
};
