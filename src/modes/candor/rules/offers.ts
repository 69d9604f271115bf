// What a side may do at any time: change who commands it, give standing orders, and name its cards.
import { firstAnswer, formOf, pickField, pickIn, textField, textIn } from "../../../engine/forms";
import { choice, decision, lazyChoice, stay } from "../../../engine/game";
import type { Answer, Prompt } from "../../../engine/prompt";
import { replacedAt } from "../../../lib/collections";
import { readText } from "../../../shell/setup/campaign-file";
import { type Side, sideOf, SIDES, unitName } from "../setup/units";
import type { Choice, Decision, Game, Step, World } from "../world";
import { resultCodeDecision } from "./battle";
import { conceding } from "./ending";
import { changeCamp, changeUnit, deed } from "./forces";

const CARD_NAME_LIMIT = 32;

function handOver(game: Game, side: Side): Decision {
  const { admiral } = game.world[side];
  const take = (): Step => {
    changeCamp(game.world, side, { admiral: !admiral });
    deed(game, side, `is now commanded by ${admiral ? "a player" : "the admiral"}`);
    return stay();
  };
  const warning = "The admiral then plays this side by his dice, until someone takes command again.";
  return choice({ verb: "command", subject: side, side, title: "Who commands" }, [
    admiral
      ? { id: "player", label: "Take command", take }
      : { id: "admiral", label: "Hand over to the admiral", warning, take },
  ]);
}

/** Each answers the prompts with these verbs by their first option. */
export const STANDING_ORDERS = [
  { topic: "rep", title: "Roll my REP for me", verbs: ["roll"] },
  { topic: "picks", title: "Place cards and pick ships as the admiral would", verbs: ["card", "reassign"] },
  { topic: "convoy", title: "Always send the fleet to aid my convoy", verbs: ["relief"] },
  { topic: "battles", title: "Auto-resolve my battles", verbs: ["auto"] },
];

export function standingAnswer(world: World, { verb, side, question }: Prompt): Answer | undefined {
  const own = sideOf(side);
  const order = STANDING_ORDERS.find(({ verbs }) => verbs.includes(verb));
  return own !== undefined && order && world[own].standing.includes(order.topic) ? firstAnswer(question) : undefined;
}

function standingOrders(game: Game, side: Side): Decision {
  const { standing } = game.world[side];
  const choices = (): Choice[] =>
    STANDING_ORDERS.flatMap(({ topic }) =>
      ["on", "off"].map((state): Choice => {
        const take = (): Step => {
          const others = standing.filter((own) => own !== topic);
          changeCamp(game.world, side, { standing: state === "on" ? [...others, topic] : others });
          deed(game, side, `turns its standing order "${topic}" ${state}`);
          return stay();
        };
        return { id: `${topic} ${state}`, label: `${topic} ${state}`, take };
      }),
    );
  return lazyChoice({ verb: "standing", subject: side, side, title: "Standing orders" }, choices);
}

/** A name only tells the battle's table which upgrade to use. Alone, a player names the admiral's cards too. */
function naming(game: Game, side: Side): Decision[] {
  const { world } = game;
  const cards = world.units
    .filter((unit) => unit.cards.length > 0 && (unit.side === side || world[unit.side].admiral))
    .flatMap((unit) =>
      unit.cards.map(({ kind }, at) => ({
        id: `${unit.id}-${at}`,
        label: `${unitName(unit)} card ${at + 1}, ${kind}`,
        unit,
        at,
      })),
    );
  if (cards.length === 0) return [];
  const options = cards.map(({ id, label }) => ({ id, label }));
  const heading = { verb: "name", subject: side, side, title: "Which upgrade is this card? Leave it empty for none." };
  return [
    decision(heading, formOf([pickField("card", "Card", options), textField("text", "Upgrade")]), (answer) => {
      const name = readText(textIn(answer, "text"), CARD_NAME_LIMIT);
      if (!name.ok) return name;
      const { unit, at } = cards.filter(({ id }) => id === pickIn(answer, "card"))[0];
      const { kind } = unit.cards[at];
      changeUnit(world, {
        ...unit,
        cards: replacedAt(unit.cards, at, name.value === "" ? { kind } : { kind, name: name.value }),
      });
      deed(
        game,
        side,
        `${name.value === "" ? "clears the name of" : `names ${name.value} as`} a card of ${unitName(unit)}`,
      );
      return stay();
    }),
  ];
}

export function anytime(game: Game): Decision[] {
  if (game.world.phase === "design") return [];
  return SIDES.flatMap((side) =>
    game.world[side].admiral
      ? [handOver(game, side)]
      : [
          handOver(game, side),
          standingOrders(game, side),
          resultCodeDecision(game, side),
          ...naming(game, side),
          conceding(game, side),
        ],
  );
}
