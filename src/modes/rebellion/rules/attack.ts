// One attack and its block (R7.8 to R7.17), with the tactic cards.
import { formOf, pickField, pickIn } from "../../../engine/forms";
import { decision, done, stay } from "../../../engine/game";
import { sortedBy } from "../../../lib/collections";
import { nameOf } from "../data/cards";
import { TACTIC } from "../data/tactics";
import { distinct, enemyOf, repeated, THEATERS, without, type Side } from "../data/terms";
import { UNIT, worthOf } from "../data/units";
import { disclose, say } from "../events";
import type { Blow, Decision, Game, Procedures, Step, World } from "../world";
import { asking, doing, pick, picks, type Pick } from "./ask";
import { changeCamp, changeCombat } from "./changes";
import { attackOf, canHarm, combatOf, dealtBy, fightersOf, isLost, proposal, volleyOf, type Volley } from "./damage";
import { drawTactics } from "./decks";
import { framesOf, type Frame } from "./frames";
import { isQuiet, refusals } from "./reactions";
import { hasYoda, readyDice, setFace } from "./rolls";

/** The cards of this battle's theater that the side may play at all. Their number is open to everyone. */
function handOf(world: World, side: Side): string[] {
  const { theater, round, edges } = combatOf(world);
  const trapped = side === "empire" && theater === "space" && round === 1 && edges.includes("trap");
  return trapped ? [] : world[side].tactics.filter((card) => TACTIC[card].theater === theater);
}

function discard({ world }: Game, side: Side, card: string): void {
  changeCamp(world, side, { tactics: without(world[side].tactics, [card]) });
  changeCombat(world, { discards: [...combatOf(world).discards, card] });
}

function specialOf(world: World, side: Side): number {
  return world.rolls[side].findIndex(({ face }) => face === "special");
}

function cardFault(world: World, side: Side, card: string): string | undefined {
  const { use, effects } = TACTIC[card];
  const { kind } = effects[0];
  if (use === "special" && specialOf(world, side) < 0) return "It needs an unspent special.";
  if (kind === "pay" && handOf(world, side).length < 2) return "It needs a second card of this theater to discard.";
  if (kind === "reroll" && world.rolls[side].every(({ face }) => face === "spent")) return "No die can be rerolled.";
  return undefined;
}

function cardPicks(game: Game, side: Side, blocking: boolean): Pick[] {
  const { world } = game;
  const cards = distinct(handOf(world, side)).filter((card) => (TACTIC[card].use === "block") === blocking);
  return cards.map((card) => {
    const play = (): Step => {
      if (TACTIC[card].use === "special") setFace(world, side, specialOf(world, side), "spent");
      discard(game, side, card);
      disclose(game, "played", side, card);
      return stay(framesOf(TACTIC[card].effects, { side, card, here: combatOf(world).at, leaders: [] }));
    };
    return pick(card, nameOf(card), play, { group: "card", closed: cardFault(world, side, card) });
  });
}

function deal(game: Game, { targets, blows }: Volley, aims: readonly string[]): Step {
  const combat = combatOf(game.world);
  const fresh = dealtBy(blows, aims);
  const damage = { ...combat.damage };
  const struck = targets.filter(({ id }) => fresh[id] !== undefined);
  for (const target of struck) damage[target.id] = target.damage + (fresh[target.id] ?? 0);
  changeCombat(game.world, { damage, fresh });
  const words = struck.map(({ id, label }) => `${label} by ${fresh[id] ?? 0}`);
  if (words.length > 0) say(game, "hit", combat.attacker, words);
  else say(game, "missed", combat.attacker);
  return done();
}

function aiming(game: Game, side: Side, volley: Volley): Decision[] {
  const { targets, blows } = volley;
  if (blows.length === 0) return [];
  const options: Record<string, { id: string; label: string }[] | undefined> = {};
  const fields = blows.map((blow, at) => {
    const color = blow.color ?? "any";
    const own = options[color] ?? targets.filter((unit) => canHarm(blow, unit)).map(({ id, label }) => ({ id, label }));
    options[color] = own;
    return pickField(`${at + 1}`, blow.label, own);
  });
  return [
    decision({ verb: "aim", side, title: "Give each hit to a unit" }, formOf(fields), (answer) => {
      const aims = fields.map(({ id }) => pickIn(answer, id));
      return deal(game, volley, aims);
    }),
  ];
}

function addBlows(world: World, blows: readonly Blow[]): void {
  changeCombat(world, { blows: [...combatOf(world).blows, ...blows] });
}

type Kinds = "volley" | "attack" | "block" | "pay" | "cancel" | "tactics" | "harm" | "bombard" | "pierce";

export const ATTACK: Procedures<Kinds | "bar" | "unburden"> = {
  volley: doing(({ world }, { side }) => {
    changeCombat(world, { attacker: side, blows: [], fresh: {}, pierced: false });
    const { at, theater } = combatOf(world);
    const { black, red } = attackOf(world, side, theater);
    world.rolls = { rebels: [], empire: [] };
    const windows = readyDice(world, side, at, black, red);
    return done([...windows, { kind: "throw", side }, { kind: "attack" }, { kind: "block" }]);
  }),
  /** R7.10 to R7.12. Cards add their damage to the dice, and all of it is assigned together. */
  attack: asking((game) => {
    const { world } = game;
    const { attacker: side, theater, at } = combatOf(world);
    const volley = volleyOf(world);
    const extras: Pick[] = [];
    if (specialOf(world, side) >= 0) {
      extras.push(
        pick("draw", "Draw a card for a special", () => {
          setFace(world, side, specialOf(world, side), "spent");
          drawTactics(game, side, theater, 1);
          return stay();
        }),
      );
    }
    if (side === "rebels" && hasYoda(world, at))
      extras.push(pick("yoda", "Reroll with Yoda", () => stay<Frame>([{ kind: "yoda", here: at }])));
    if (volley.blows.length + extras.length + handOf(world, side).length === 0) return undefined;
    const accept = pick("accept", "Accept the proposed damage", () => deal(game, volley, proposal(volley)));
    return {
      side,
      title: `Your ${theater} attack in ${nameOf(at)}`,
      awaited: `making its ${theater} attack`,
      picks: [accept, ...extras, ...cardPicks(game, side, false)],
      offers: aiming(game, side, volley),
    };
  }),
  /** R7.13. It asks whenever the defender holds a card of the theater, of any kind (R15.10). */
  block: asking((game) => {
    const { world } = game;
    const { attacker, theater, pierced } = combatOf(world);
    const side = enemyOf(attacker);
    if (pierced || handOf(world, side).length === 0 || isQuiet(world, side, "block")) return undefined;
    if (!fightersOf(world, side, theater).some(({ fresh }) => fresh > 0)) return undefined;
    const all = [...refusals(game, side, "block", "Take the damage"), ...cardPicks(game, side, true)];
    return { side, title: "Block any of this damage?", awaited: "deciding whether to block", picks: all };
  }),
  pay: asking((game, { cast: { side } }) => ({
    side,
    title: "Discard a second card",
    awaited: "discarding a tactic card",
    picks: picks("card", distinct(handOf(game.world, side)), (card) => {
      discard(game, side, card);
      disclose(game, "discarded", side, card);
    }),
  })),
  /** R7.14. The units that the card can save come first. */
  cancel: asking((game, frame) => {
    const { world } = game;
    const { side } = frame.cast;
    const combat = combatOf(world);
    const struck = frame.amount === 0 ? [] : fightersOf(world, side, combat.theater).filter(({ fresh }) => fresh > 0);
    const ranked = sortedBy(struck, (fighter) => {
      const { unit, damage, health } = fighter;
      return isLost(fighter) ? (damage - frame.amount < health ? -100 : 100) - worthOf(unit) : -worthOf(unit);
    });
    const options = ranked.map(({ id, unit, label, damage, health, fresh }) =>
      pick(id, `${label}: ${damage} damage of ${health}`, () => {
        changeCombat(world, {
          damage: { ...combat.damage, [id]: damage - 1 },
          fresh: { ...combat.fresh, [id]: fresh - 1 },
        });
        say(game, "blocked", side, unit);
        frame.amount--;
        return stay();
      }),
    );
    return { side, title: "Block 1 damage to which unit?", awaited: "blocking damage", auto: true, picks: options };
  }),
  tactics: asking((game, frame) => {
    const { side } = frame.cast;
    const count = frame.together ? frame.count : 1;
    const options = (frame.count === 0 ? [] : THEATERS).map((theater) =>
      pick(theater, `Draw from the ${theater} deck`, () => {
        drawTactics(game, side, theater, count);
        frame.count -= count;
        return stay();
      }),
    );
    return { side, title: "Choose a tactic deck", awaited: "drawing tactic cards", picks: options };
  }),
  harm: doing(({ world }, { cast, amount, twice }) => {
    const blow = { label: nameOf(cast.card), amount };
    addBlows(world, twice ? [blow, { ...blow, apart: true }] : [blow]);
  }),
  bombard: doing(({ world }, { cast: { side, card, here } }) => {
    const reds = world.sites[here][side].map((unit) => (UNIT[unit].theater === "space" ? UNIT[unit].red : 0));
    addBlows(world, repeated({ label: nameOf(card), amount: 1 }, Math.max(0, ...reds)));
  }),
  pierce: doing(({ world }) => changeCombat(world, { pierced: true })),
  bar: doing(({ world }, { cast }) => changeCombat(world, { barred: [...combatOf(world).barred, enemyOf(cast.side)] })),
  unburden: doing(({ world }, { cast }) =>
    changeCombat(world, { unburdened: [...combatOf(world).unburdened, cast.side] }),
  ),
};
