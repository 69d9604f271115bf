// What the bots answer in a league.
import type { BotAnswer } from "../../../engine/bot";
import { type Dice, drawn, roll, shuffled } from "../../../engine/dice";
import { firstAnswer } from "../../../engine/forms";
import { type Answer, fieldOf, openPicks, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { present } from "../../../lib/collections";
import { picking } from "../../../shell/bots/answers";
import { RAID } from "../league/order-form";
import { costOf } from "../league/purses";
import type { GameBonus, Order } from "../league/season";
import { KINDS } from "../league/state";
import type { SeasonView } from "../league/view";
import type { Side } from "../setup/settings";
import type { Conquest } from "../view";
import { owedBy } from "./common-answers";
import { planOrder, type Shop } from "./league-orders";
import { unitsOf } from "./own-forces";

export function orderAnswer({ planet, buys, sabotage }: Order): Answer {
  const fields = { planet: { pick: planet ?? RAID }, buy: buys.length > 0 ? { picks: buys } : undefined };
  return { fields: sabotage === undefined ? fields : { ...fields, sabotage: { pick: sabotage } } };
}

function shopOf(season: SeasonView, { battle, commander, question }: Prompt): Shop {
  const { credits, prices } = present(
    season.budgets.find((own) => own.number === battle && own.commander === commander),
    "the budget",
  );
  return {
    credits,
    prices,
    bonuses: openPicks(fieldOf(question, "buy")) as GameBonus[],
    victims: openPicks(fieldOf(question, "sabotage")),
  };
}

/** Any legal order, and each purchase that is within the purse half the time. */
function chanceOrder(owed: Prompt, shop: Shop, dice: Dice): Order {
  let order: Order = { planet: drawn(dice, openPicks(fieldOf(owed.question, "planet"))), buys: [] };
  for (const item of shuffled(dice, [...shop.bonuses, ...(shop.victims.length > 0 ? (["sabotage"] as const) : [])])) {
    const more =
      item === "sabotage"
        ? { ...order, sabotage: drawn(dice, shop.victims) }
        : { ...order, buys: [...order.buys, item] };
    if (roll(dice, 2) === 0 && costOf(shop.prices, more) <= shop.credits) order = more;
  }
  return order;
}

function deployReply({ prompts, game }: View<Conquest>, owed: Prompt, dice: Dice): BotAnswer {
  const own = (verb: string): Prompt | undefined =>
    prompts.find((prompt) => prompt.verb === verb && prompt.commander === owed.commander);
  const review = own("review");
  if (review) return picking(review.id, "cancel");
  const answer = owed.closed === undefined ? firstAnswer(owed.question) : undefined;
  const why = "Any starter list will do, and the front is the place to start.";
  if (answer) return { prompt: owed.id, answer: { ...answer, confirmed: true }, why };
  return picking(present(own("starters"), "the starters").id, drawn(dice, game.settings.factions[owed.side as Side]));
}

/** The list whose fit veterans are worth more. A staged one shows none, so it is picked only to rest the wounded. */
function listReply({ game }: View<Conquest>, owed: Prompt): BotAnswer {
  const arena = game.season?.fixtures.find(({ number }) => number === owed.battle)?.arena ?? "space";
  const force = game.forces.find(({ commander, kind }) => commander === owed.commander && kind === KINDS[arena]);
  const units = force ? unitsOf(force) : [];
  const rests =
    units.some(({ veteran }) => veteran?.wounded) &&
    !units.some(({ veteran }) => veteran && veteran.rank > 0 && !veteran.wounded);
  return rests
    ? picking(owed.id, "second", "It rests the wounded.")
    : picking(owed.id, "first", "It has your veterans.");
}

/** Undefined for all that a league shares with the classic turn order. With `byChance`, orders are random. */
export function leagueReply(view: View<Conquest>, dice: Dice, byChance: boolean): BotAnswer | undefined {
  const [owed, { season }] = [owedBy(view), view.game];
  if (!owed || !season) return undefined;
  if (owed.verb === "deploy") return deployReply(view, owed, dice);
  if (owed.verb === "list") return listReply(view, owed);
  const fixture = season.fixtures.find(({ number }) => owed.verb === "order" && number === owed.battle);
  if (!fixture) return undefined;
  const shop = shopOf(season, owed);
  if (byChance) return { prompt: owed.id, answer: orderAnswer(chanceOrder(owed, shop, dice)) };
  const { order, why } = planOrder(view.game, fixture, owed.side as Side, dice, shop);
  return { prompt: owed.id, answer: orderAnswer(order), why };
}
