// Answers that a side gives ahead of time, so that the other side's turn need not wait for it.
import { pointsOf } from "../../../battles/fielded-list";
import { choice, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { type Answer, fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import { sortedBy } from "../../../lib/collections";
import { partsOfForce } from "../rules/force-ids";
import { changeCamp } from "../rules/forces";
import { forceOf } from "../rules/map";
import { isAgreed } from "../rules/rolls";
import { routesFrom } from "../setup/lanes";
import { enemyOf, type Side } from "../setup/settings";
import type { Choice, Decision, Game, World } from "../world";

/** Each topic's first order is to ask. */
export const STANDING_ORDERS: readonly {
  readonly topic: string;
  readonly title: string;
  readonly orders: readonly string[];
}[] = [
  { topic: "refills", title: "Refills", orders: ["ask", "accept"] },
  { topic: "quiet", title: "Accept refills after a round without your battles", orders: ["ask", "once", "always"] },
  { topic: "retreats", title: "Retreats with a choice", orders: ["ask", "homeward", "forward"] },
  { topic: "defenders", title: "First of two defenders", orders: ["ask", "strongest", "weakest"] },
  { topic: "picks", title: "Bonus picks and commanders when attacked", orders: ["ask", "accept"] },
  { topic: "rolls", title: "Agree to roll battles", orders: ["ask", "neutrals", "always", "never"] },
];

export function standingDecision(game: Game, side: Side): Decision {
  const { world } = game;
  const choices = STANDING_ORDERS.flatMap(({ topic, orders }) =>
    orders.map((order): Choice => ({
      id: `${topic} ${order}`,
      label: `${topic} ${order}`,
      take: () => {
        const others = world[side].standing.filter((other) => !orders.some((own) => other === `${topic} ${own}`));
        changeCamp(world, side, { standing: order === "ask" ? others : [...others, `${topic} ${order}`] });
        record(game, { kind: "notice", text: `Your standing order for ${topic} is now: ${order}.` }, side);
        return stay();
      },
    })),
  );
  return choice({ verb: "standing", subject: side, side, title: "Standing orders" }, choices);
}

function retreat(world: World, prompt: Prompt, toward: Side): Answer {
  const { lanes, homes, planets } = world.settings;
  const routes = routesFrom(lanes, homes[toward], planets.length);
  return {
    pick: sortedBy(optionsOf(prompt.question), ({ id }) => routes.find(({ to }) => to === id)?.jumps ?? 0)[0].id,
  };
}

/** Whoever fights first has the bought bonus too. */
function defenders(world: World, prompt: Prompt, sign: number): Answer {
  const strength = (id: string): number => pointsOf(forceOf(world, id)?.roster.units ?? []);
  const first = { pick: sortedBy(optionsOf(fieldOf(prompt.question, "next")), ({ id }) => sign * strength(id))[0].id };
  return { fields: { next: first, holder: first } };
}

/** Everyone knows who has fought, so a side that is not waited for betrays nothing of its lists (G12.2). */
function hadQuietRound({ world, recent }: Game, side: Side): boolean {
  if (
    world.phase !== "reinforcement" ||
    !["quiet once", "quiet always"].some((order) => world[side].standing.includes(order))
  )
    return false;
  for (let at = recent.length - 1; at >= 0; at--) {
    const entry = recent[at];
    if (entry.kind === "round") return true;
    if (entry.kind === "battle" && [entry.attacker, entry.defender].some((force) => partsOfForce(force)?.side === side))
      return false;
  }
  return false;
}

export function standingAnswer(game: Game, prompt: Prompt): Answer | undefined {
  const { world } = game;
  if (prompt.side !== "light" && prompt.side !== "dark") return undefined;
  const side = prompt.side;
  const { standing } = world[side];
  if (standing.length === 0 && world.battles.length === 0) return undefined;
  const { verb } = prompt;
  const first = (): Answer => ({ pick: optionsOf(prompt.question)[0].id });
  if (standing.includes("refills accept") || hadQuietRound(game, side)) {
    if (verb === "refill" || verb === "rested") return first();
    if (verb === "orphan") return { pick: "wait" };
  }
  if (verb === "move" && standing.includes("retreats homeward")) return retreat(world, prompt, side);
  if (verb === "move" && standing.includes("retreats forward")) return retreat(world, prompt, enemyOf(side));
  if (world.season) return undefined;
  if (verb === "order" && standing.includes("defenders strongest")) return defenders(world, prompt, -1);
  if (verb === "order" && standing.includes("defenders weakest")) return defenders(world, prompt, 1);
  const attacked = side !== world.active && standing.includes("picks accept");
  // The game master has ordered it rolled, and waits for nobody's picks.
  const decreed = world.battles.some((battle) => battle.number === prompt.battle && isAgreed(battle));
  return (attacked || decreed) && ["trim", "bonus", "command"].includes(verb) ? first() : undefined;
}
