// A combat from its start to its end (R7.1 to R7.7, R7.16, R7.18 to R7.20).
import { shuffled } from "../../../engine/dice";
import { done } from "../../../engine/game";
import { sortedBy } from "../../../lib/collections";
import { nameOf } from "../data/cards";
import { TACTICS } from "../data/tactics";
import { countOf, enemyOf, pairId, repeated, type Side, SIDES, type Theater, THEATERS } from "../data/terms";
import { UNFINISHED, UNIT } from "../data/units";
import { say } from "../events";
import type { Holder } from "../sentences";
import { type Galaxy, type Game, POOL, type Procedures, type Site, type Step } from "../world";
import { windowFrame } from "./actions";
import { asking, doing, picks, skip } from "./ask";
import { changeCamp, changeCombat, changeLeaders, destroyUnits, sendLeader, settle } from "./changes";
import { combatOf, fightersOf, isLost } from "./damage";
import { drawTactics } from "./decks";
import type { Frame } from "./frames";
import { hasTactics, holds, idsOf, inTheater, isShared, leadersAt, poolOf, profileOf } from "./galaxy";
import { afterLosses } from "./losses";

function deckOf(theater: Theater): string[] {
  return TACTICS.filter((card) => card.theater === theater).flatMap(({ id, copies }) => repeated(id, copies));
}

const DECKS = { space: deckOf("space"), ground: deckOf("ground") };

function inOrder(galaxy: Galaxy): Side[] {
  const { first } = combatOf(galaxy);
  return [first, enemyOf(first)];
}

function isFighting({ sites }: Galaxy, at: string): boolean {
  return isShared(sites[at], "space") || isShared(sites[at], "ground");
}

function holderOf({ rebels, empire }: Site): Holder {
  if (rebels.length > 0) return empire.length > 0 ? "both" : "rebels";
  return empire.length > 0 ? "empire" : "nobody";
}

/** R9.7 */
function subside(game: Game, at: string): void {
  game.world.contested = undefined;
  settle(game, [at]);
}

/** R7.16. The survivors of a kind are numbered anew, the least damaged first, so the worst hurt are the first to leave. */
function removeLost(game: Game): Step {
  const { world } = game;
  const { at } = combatOf(world);
  const before = world.sites[at];
  const damage: Record<string, number> = {};
  for (const side of SIDES) {
    const fighters = THEATERS.flatMap((theater) => fightersOf(world, side, theater));
    const numbers: Record<string, number | undefined> = {};
    const survivors = fighters.filter((fighter) => !isLost(fighter));
    for (const { unit, damage: own } of sortedBy(survivors, (fighter) => fighter.damage)) {
      const number = (numbers[unit] ?? 0) + 1;
      numbers[unit] = number;
      if (own > 0) damage[pairId(unit, number)] = own;
    }
    const lost = fighters.filter((fighter) => isLost(fighter)).map(({ unit }) => unit);
    destroyUnits(game, side, at, lost);
  }
  changeCombat(world, { damage, fresh: {}, blows: [] });
  world.rolls = { rebels: [], empire: [] };
  settle(game, [at]);
  return afterLosses(before);
}

/** R7.18. True if the Empire lost anything. */
function removeHelpless(game: Game): boolean {
  const { at } = combatOf(game.world);
  const site = game.world.sites[at];
  const [troops, ships] = [inTheater(site.rebels, "ground"), inTheater(site.empire, "space")];
  if (isShared(site, "ground") && troops.every((unit) => UNIT[unit].role === "structure"))
    destroyUnits(game, "rebels", at, troops);
  const abandoned = ships.length === 1 && ships[0] === UNFINISHED && holds(site.rebels, "space");
  if (abandoned) destroyUnits(game, "empire", at, ships);
  settle(game, [at]);
  return abandoned;
}

type Kinds = "combat" | "command" | "dealTactics" | "combatRound" | "battle" | "casualties" | "carryOn" | "endCombat";

export const COMBAT: Procedures<Kinds | "edge" | "visit"> = {
  combat: doing((game, frame) => {
    const { world } = game;
    const { side, at, origins } = frame;
    if (world.alarm === at) world.alarm = undefined;
    if (!isFighting(world, at)) return subside(game, at);
    // R14.9: the Falcon comes before a combat that the mission causes.
    if (world.mission?.side === "rebels" && !world.falconOffered) return done([{ kind: "falcon", here: at }, frame]);
    world.contested = at;
    world.combat = {
      at,
      first: side,
      origins,
      round: 0,
      theater: "space",
      attacker: side,
      start: world.sites[at],
      damage: {},
      fresh: {},
      blows: [],
      pierced: false,
      edges: [],
      discards: [],
      losses: [],
      retreated: [],
      barred: [],
      unburdened: [],
      plansShown: false,
      scored: false,
    };
    world.rolls = { rebels: [], empire: [] };
    world.tacticDecks = { space: shuffled(game, DECKS.space), ground: shuffled(game, DECKS.ground) };
    say(game, "combat", side, at, world.sites[at][side], world.sites[at][enemyOf(side)]);
    return done([
      ...inOrder(world).map((own): Frame => ({ kind: "command", side: own })),
      ...inOrder(world).map((own) => windowFrame(own, "combat-start", at)),
      { kind: "dealTactics" },
      { kind: "combatRound" },
      { kind: "score", window: "combat-end" },
      { kind: "endCombat" },
      { kind: "lull", side },
    ]);
  }),
  /** R7.3, R7.4 */
  command: asking((game, { side }) => {
    const { at } = combatOf(game.world);
    if (leadersAt(game.world, side, at).some((leader) => hasTactics(leader))) return undefined;
    const pool = idsOf(poolOf(game.world, side));
    return {
      side,
      title: `Send a leader to the combat in ${nameOf(at)}?`,
      awaited: "choosing a leader for the combat",
      auto: true,
      picks: [skip("Send nobody"), ...picks("leader", pool, (id) => sendLeader(game, id, at))],
    };
  }),
  edge: doing(({ world }, { edge }) => changeCombat(world, { edges: [...combatOf(world).edges, edge] })),
  visit: doing(({ world }, { cast }) => changeCombat(world, { visitor: cast.leaders[0] })),
  /** R7.5 */
  dealTactics: doing((game) => {
    const { world } = game;
    const { at } = combatOf(world);
    for (const side of inOrder(world)) {
      for (const theater of THEATERS) {
        const values = leadersAt(world, side, at).map((leader) => profileOf(leader)[theater]);
        if (isShared(world.sites[at], theater)) drawTactics(game, side, theater, Math.max(0, ...values));
      }
    }
  }),
  /** R7.6 */
  combatRound: doing(({ world }) => {
    changeCombat(world, { round: combatOf(world).round + 1, barred: [], unburdened: [], plansShown: false });
    return done([
      { kind: "battle", theater: "space" },
      { kind: "battle", theater: "ground" },
      ...inOrder(world).flatMap((side): Frame[] =>
        side === "rebels" ? [{ kind: "retreat", side }, { kind: "strand" }] : [{ kind: "retreat", side }],
      ),
      { kind: "carryOn" },
    ]);
  }),
  /** R7.7 */
  battle: doing((game, { theater }) => {
    const { world } = game;
    const { at, round } = combatOf(world);
    const site = world.sites[at];
    if (!isShared(site, theater)) return done();
    changeCombat(world, { theater });
    say(game, "battle", round, theater);
    if (theater === "ground") drawTactics(game, "rebels", theater, countOf(site.rebels, "shield-generator"));
    return done([
      ...inOrder(world).map((side): Frame => ({ kind: "volley", side })),
      { kind: "casualties" },
      { kind: "score", window: theater === "space" ? "space-battle-end" : "battle-end" },
    ]);
  }),
  casualties: doing((game) => removeLost(game)),
  /** R7.18, R7.19, R14.4 */
  carryOn: doing((game) => {
    const window: Frame[] = removeHelpless(game) ? [{ kind: "score", window: "battle-end" }] : [];
    return done(isFighting(game.world, combatOf(game.world).at) ? [...window, { kind: "combatRound" }] : window);
  }),
  /** R7.19, R7.20 */
  endCombat: doing((game) => {
    const { world } = game;
    const { at, visitor, losses } = combatOf(world);
    if (visitor !== undefined && idsOf(leadersAt(world, "empire", at)).includes(visitor))
      changeLeaders(world, [visitor], { at: POOL });
    for (const side of SIDES) changeCamp(world, side, { tactics: [] });
    world.tacticDecks = { space: [], ground: [] };
    world.rolls = { rebels: [], empire: [] };
    world.combat = undefined;
    const [rebels, empire] = SIDES.map((side) => losses.filter((unit) => UNIT[unit].side === side));
    say(game, "combatOver", at, rebels, empire, holderOf(world.sites[at]));
    subside(game, at);
  }),
};
