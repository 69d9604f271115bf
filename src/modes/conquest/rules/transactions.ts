// G4: what credits buy.
import type { Arena } from "../../../battles/briefing";
import { askedOf } from "../../../engine/commanders";
import { choice, done, lazyChoice, stay } from "../../../engine/game";
import { record, reveal } from "../../../engine/log";
import type { Heading, Party } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { eachOne, lastOf } from "../../../lib/memo";
import { type Purchase, PURCHASE_NAMES } from "../events";
import { enemyOf, type Side, SIDE_NAMES } from "../setup/settings";
import type { Choice, Decision, Force, Game, Procedure, Staged, Step, World } from "../world";
import { declare } from "./assaults";
import { changeCamp, changeForce, sight } from "./forces";
import { defendersAt, forceOf, holdsHome, roomFault } from "./map";
import { barFor, entryFault } from "./names";
import { castStandIns } from "./neutrals";
import { raise } from "./opening";
import { relistDecisions } from "./relisting";
import { hasRetreat, NO_RETREAT } from "./retreat";
import { isInUse, listLabel, stagedBy } from "./staging";
import { logisticsPrice } from "./traits";
import { decorated } from "./veterans";

/** Why a staged list cannot be raised, when a copy with other cards could be. */
export const BARRED_CARD = "barred card";

const priceList = lastOf((options: World["settings"]["options"], logistics: number, spiesFree: boolean) => ({
  logistics,
  space: options.reinforcementsPrice,
  ground: options.reinforcementsPrice,
  sabotage: options.sabotagePrice,
  intelligence: spiesFree ? 0 : options.intelligencePrice,
}));

/** For the side whose turn it is, or was last. Its planets' traits count (L7.2). */
export function pricesOf(world: World): Readonly<Record<Purchase, number>> {
  const { settings, active } = world;
  return priceList(settings.options, logisticsPrice(world, active), world[active].freeIntelligence === true);
}

/** The same, from a view. */
export function priceOf({ prices }: { readonly prices: Readonly<Record<Purchase, number>> }, what: Purchase): number {
  return prices[what];
}

function offer(world: World, what: Purchase, closed?: string): Heading {
  const side = world.active;
  const price = pricesOf(world)[what];
  const lacking = price - world[side].credits;
  const poor = `${PURCHASE_NAMES[what]} costs ${price}, and ${SIDE_NAMES[side]} lacks ${lacking} credits.`;
  return {
    verb: "buy",
    subject: what,
    side,
    title: PURCHASE_NAMES[what],
    closed: closed ?? (lacking > 0 ? poor : undefined),
  };
}

function pay(game: Game, what: Purchase, target?: string): void {
  const { world } = game;
  const [side, price] = [world.active, pricesOf(world)[what]];
  changeCamp(world, side, { credits: world[side].credits - price });
  if (price === 0) changeCamp(world, side, { freeIntelligence: false });
  record(game, { kind: "bought", side, what, price, target });
}

function blockadeWarning(world: World, side: Side): string {
  const home = world.settings.homes[side];
  const warning = `The enemy is in orbit of ${home}: this squadron must fight at once, and cannot withdraw.`;
  return hasRetreat(world, side, home) ? warning : `${warning} ${NO_RETREAT}`;
}

/** G4.2. */
function logistics(game: Game): Decision {
  const { world } = game;
  const side = world.active;
  const home = world.settings.homes[side];
  const now = { ...world };
  const blockaded = defendersAt(world, side, home, "space").length > 0;
  const buy = (list: Staged): Step => {
    pay(game, "logistics");
    const id = raise(game, list);
    if (list.role === "army") return stay();
    if (!blockaded) return stay([{ kind: "secure", planet: home }]);
    // G5.2.
    changeForce(world, id, { halted: true });
    declare(world, { attacker: id, side, planet: home, arena: "space", mayWithdraw: false });
    return stay([{ kind: "war" }]);
  };
  const choices = (): Choice[] => {
    const bars = {
      squadron: eachOne((owner: Party) => barFor(now, owner, "space")),
      army: eachOne((owner: Party) => barFor(now, owner, "ground")),
    };
    return stagedBy(now, side)
      .filter((list) => (list.role === "squadron" || list.role === "army") && !isInUse(now, list))
      .map((list): Choice => {
        const kind = list.role === "army" ? "army" : "squadron";
        const crowded = roomFault(now, side, kind, home);
        const closed = crowded ?? entryFault(list.roster.units, bars[kind](askedOf(list)));
        const cause = closed !== undefined && crowded === undefined ? BARRED_CARD : undefined;
        const warning = blockaded && kind === "squadron" ? blockadeWarning(now, side) : undefined;
        return { id: list.id, label: listLabel(list), group: kind, closed, cause, warning, take: () => buy(list) };
      });
  };
  const fallen = holdsHome(world, side) ? undefined : `${home} has fallen: no force can be raised until it is retaken.`;
  return lazyChoice(
    offer(world, "logistics", fallen),
    choices,
    "Only a staged squadron or army that is not on the map can be raised.",
  );
}

/** G4.3. */
function reinforcements(game: Game, arena: Arena): Decision {
  const { world } = game;
  const side = world.active;
  const waiting = world[side].bonuses.includes(arena)
    ? `${PURCHASE_NAMES[arena]} are already waiting for the next battle.`
    : undefined;
  const kind = arena === "space" ? "squadron" : "army";
  const idle = !world.forces.some((force) => force.side === side && force.kind === kind);
  const take = (): Step => {
    pay(game, arena);
    changeCamp(world, side, { bonuses: [...world[side].bonuses, arena] });
    return stay();
  };
  const warning = idle ? `You have no ${kind} on the map to use this bonus.` : undefined;
  return choice(offer(world, arena, waiting), [{ id: "buy", label: "Buy", warning, take }]);
}

function isForce({ kind }: Force): boolean {
  return kind === "squadron" || kind === "army";
}

/** G4.4. */
function sabotage(game: Game): Decision {
  const { world } = game;
  const targets = world.forces.filter((force) => force.side === enemyOf(world.active) && isForce(force));
  const choices = (): Choice[] =>
    targets.map(({ id, at, sabotaged }): Choice => ({
      id,
      label: `${id} at ${at}`,
      closed: sabotaged ? `${id} is already sabotaged.` : undefined,
      take: () => {
        pay(game, "sabotage", id);
        changeForce(world, id, { sabotaged: true });
        return stay();
      },
    }));
  return lazyChoice(
    offer(world, "sabotage", targets.length === 0 ? "The enemy has no force on the map." : undefined),
    choices,
  );
}

/** G4.5. */
function intelligence(game: Game): Decision {
  const { world } = game;
  const side = world.active;
  const targets = world.forces.filter((force) => force.side !== side && isForce(force));
  const { sightings, round } = world;
  const fresh = (id: string): boolean => {
    // The newest come last, and there may be hundreds.
    for (let at = sightings.length - 1; at >= 0 && sightings[at].round === round; at--) {
      if (sightings[at].by === side && sightings[at].force === id) return true;
    }
    return false;
  };
  const choices = (): Choice[] =>
    targets.map(({ id, at, side: owner }): Choice => ({
      id,
      label: owner === "neutral" ? id : `${id} at ${at}`,
      warning: fresh(id) ? `You have already seen ${id} this round.` : undefined,
      take: () => {
        pay(game, "intelligence", id);
        castStandIns(world, id);
        sight(world, side, id, decorated(world, present(forceOf(world, id), id)), "intelligence");
        reveal(game, { kind: "spied", force: id }, side);
        return stay();
      },
    }));
  return lazyChoice(
    offer(world, "intelligence", targets.length === 0 ? "No other force is on the map." : undefined),
    choices,
  );
}

export const BUYING = "making its transactions";

export const transactions: Procedure<"transactions"> = {
  ask: (game) => [
    choice({ verb: "pass", side: game.world.active, title: "Transactions", awaited: BUYING }, [
      { id: "transactions", label: "Done buying", take: () => done() },
    ]),
    logistics(game),
    reinforcements(game, "space"),
    reinforcements(game, "ground"),
    sabotage(game),
    intelligence(game),
    ...relistDecisions(game),
  ],
};
