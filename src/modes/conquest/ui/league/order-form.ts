// The form on which a commander gives the week's order: a planet, and what to buy.
import { fieldOf, type Option, optionsOf, type Party, type Prompt } from "../../../../engine/prompt";
import { distinctBy, present, sortedBy } from "../../../../lib/collections";
import { counted, listed } from "../../../../lib/text";
import { type Action, fieldKey } from "../../../../shell/ui/action";
import type { Icon } from "../../../../shell/ui/icons";
import type { Card, Cell, Row } from "../../../../shell/ui/sheet";
import { answering, card, closable, drafting, grid, line, picksIn, tabs } from "../../../../shell/ui/widgets";
import { orderAnswer } from "../../bots/league";
import { EDGE, targetLines } from "../../league/edge";
import { type Front, type Mover, stationsFor, targetsFor } from "../../league/front";
import { RAID } from "../../league/order-form";
import { costOf } from "../../league/purses";
import { worthOf } from "../../league/score";
import { commanderIn, GAME_BONUSES, type GameBonus, type Order, sideOf } from "../../league/season";
import { attacks, KINDS, moverOf, otherAttacks, targetOf } from "../../league/state";
import type { Budget, FixtureView, SeasonView } from "../../league/view";
import { jumpsBetween } from "../../setup/lanes";
import { enemyOf, planetNamed, type Side } from "../../setup/settings";
import { TRAITS } from "../../setup/traits";
import { commanderName, type SeatContext } from "../seat";

const ICONS: Record<GameBonus, Icon> = { reinforcements: "chevrons", intelligence: "eye", logistics: "plus" };

interface OrderForm {
  readonly seat: SeatContext;
  readonly season: SeasonView;
  readonly fixture: FixtureView;
  readonly prompt: Prompt;
  readonly budget: Budget;
  readonly order: Order;
}

function openOptions({ question }: Prompt, field: string): Option[] {
  return optionsOf(fieldOf(question, field)).filter(({ closed }) => closed === undefined);
}

/** What is drafted, over the order that is in. */
function drafted({ draft }: SeatContext, prompt: Prompt, given: Order | undefined): Order {
  const value = (key: string): string | undefined => draft[fieldKey(prompt.id, key)];
  const open = (field: string, id: string | undefined): string | undefined =>
    openOptions(prompt, field).find((own) => own.id === id)?.id;
  const planets = openOptions(prompt, "planet");
  const wanted = value("buy") === undefined ? (given?.buys ?? []) : picksIn(draft, `${prompt.id}|buy`);
  return {
    planet: planets.length === 1 ? planets[0].id : open("planet", value("planet") ?? given?.planet),
    buys: GAME_BONUSES.filter((bonus) => wanted.includes(bonus) && open("buy", bonus) !== undefined),
    sabotage: open("sabotage", value("sabotage") ?? given?.sabotage),
    list: open("list", value("list") ?? given?.list),
  };
}

function moverIn({ seat: { war }, fixture }: OrderForm, commander: Party): Mover {
  return moverOf(
    present(
      war.forces.find((force) => force.commander === commander && force.kind === KINDS[fixture.arena]),
      "the force",
    ),
  );
}

/** What the planet itself adds to either side's edge, and how far the defender stands from it now. */
function targetDetail(form: OrderForm, planet: string): string {
  const { front } = form.season;
  const { arena, attacker, defender } = form.fixture;
  const edges = targetLines(front, arena, sideOf(attacker), planet).map(
    (own) => `${own.for === "attacker" ? "+" : "-"}${own.percent}% ${own.reason}`,
  );
  // A fortress that matters in this game is among the edges.
  const traits = (planetNamed(front.settings, planet).traits ?? []).flatMap((id) =>
    TRAITS[id].groundEdge === undefined ? [TRAITS[id].label] : [],
  );
  const covered = stationsFor(front, moverIn(form, defender)).includes(planet);
  return [...traits, ...edges, ...(covered ? [] : ["out of the defender's reach"])].join(" · ");
}

function uncovered({ settings }: Front, targets: readonly string[], station: string): string[] {
  return targets.filter((target) => jumpsBetween(settings.lanes, station, target) >= 2);
}

/** L5.1: which of the attacker's possible targets a station covers, and which it leaves open. */
function stationDetail({ season: { front } }: OrderForm, targets: readonly string[], planet: string): string {
  const far = uncovered(front, targets, planet);
  const here = targets.includes(planet) ? [`+${EDGE.stationed}% if attacked here`] : [];
  const there = far.length === 0 ? "near every target" : `-${EDGE.outOfPosition}% if they attack ${listed(far, "or")}`;
  return [...here, there].join(" · ");
}

/** What counts wherever the two meet: the commander's veterans, and the score for either. */
function standingRows({ seat, season: { scoreEdge }, budget: { veterans } }: OrderForm): Row[] {
  const parts = veterans > 0 ? [`Your veterans give you ${veterans}%.`] : [];
  if (scoreEdge)
    parts.push(
      `${scoreEdge.side === seat.side ? "You get" : "They get"} ${scoreEdge.percent}% for being ${scoreEdge.reason}.`,
    );
  return parts.length > 0 ? [line(parts.join(" "), "dim")] : [];
}

function planetRows(form: OrderForm): Row[] {
  const { seat, season, fixture, prompt, order } = form;
  const attacking = prompt.commander === fixture.attacker;
  const options = openOptions(prompt, "planet");
  if (attacking && !seat.war.planets.some(({ name }) => name === options[0].id))
    return [line("No target is left, so this game is a raid. Only the win counts.", "warn")];
  const targets = attacking ? [] : targetsFor(season.front, moverIn(form, fixture.attacker));
  const open = (planet: string): number => uncovered(season.front, targets, planet).length;
  const sorted = sortedBy(options, ({ id }) => 2 * open(id) - (targets.includes(id) ? 1 : 0));
  const cards = sorted.map(({ id }) => {
    const worth = worthOf(season.front.settings, fixture.arena, id);
    const face: Card = attacking
      ? { detail: targetDetail(form, id), value: counted(worth, "pt"), icon: "target", accent: "warn" }
      : {
          detail: stationDetail(form, targets, id),
          value: targets.includes(id) ? counted(worth, "pt") : undefined,
          icon: "shield",
          accent: seat.side,
        };
    return card(id, face, {
      action: drafting(`${prompt.id}|planet`, id),
      tone: id === order.planet ? "chosen" : "plain",
    });
  });
  const taken = otherAttacks(season.fixtures, fixture).filter(() => attacking);
  return [
    line(attacking ? "Your target" : "Your station", "heading"),
    moverIn(form, seat.owner).pinned
      ? line(`Sabotage pins your force: it ${attacking ? "has one jump" : "stays where it is"}.`, "bad")
      : [],
    ...cards,
    ...taken.map((other) =>
      line(`${commanderName(seat.war, other.attacker)} attacks ${targetOf(other) ?? ""}.`, "dim"),
    ),
  ];
}

function shopCard(title: string, face: Card, action: Action, chosen: boolean, closed: string | undefined): Row {
  const shown = {
    ...face,
    detail: closed ?? face.detail,
    valueTone: chosen ? "good" : closed === undefined ? "warn" : "dim",
  } as const;
  return [
    closable(title, action, closed, {
      card: chosen ? { ...shown, note: "Ordered" } : shown,
      tone: chosen ? "chosen" : "plain",
    }),
  ];
}

function shopRows(form: OrderForm): Row[] {
  const { seat, season, prompt, budget, order } = form;
  const { prices, credits } = budget;
  const left = credits - costOf(prices, order);
  const key = (part: string): string => fieldKey(prompt.id, part);
  const dear = (price: number): string | undefined => (price > left ? `You lack ${price - left} credits.` : undefined);
  const helps = {
    reinforcements: `+${EDGE.reinforcements}% edge`,
    intelligence:
      prompt.commander === form.fixture.attacker ? "They count as a jump further off" : "You count as a jump nearer",
    logistics: "A second list, for good",
  };
  const bonuses = optionsOf(fieldOf(prompt.question, "buy")).flatMap(({ id, label, closed }) => {
    const bonus = id as GameBonus;
    const chosen = order.buys.includes(bonus);
    const toggled = chosen ? order.buys.filter((other) => other !== bonus) : [...order.buys, bonus];
    const face = { detail: helps[bonus], value: `${prices[bonus]}`, icon: ICONS[bonus] };
    const lists = chosen && bonus === "logistics" ? openOptions(prompt, "list") : [];
    return [
      shopCard(
        label,
        face,
        drafting(key("buy"), toggled.join(",")),
        chosen,
        chosen ? undefined : (dear(prices[bonus]) ?? closed),
      ),
      ...grid(tabs(key("list"), lists, order.list ?? lists[lists.length - 1]?.id), 1),
    ];
  });
  // Only a force that plays next week is worth pinning, and a defender most.
  const victims = sortedBy(season.next, (game) => (attacks(game, prompt.side as Side) ? 0 : 1)).flatMap((game) => {
    const enemy = commanderIn(game, enemyOf(prompt.side as Side));
    const force = seat.war.forces.find(({ commander, kind }) => commander === enemy && kind === KINDS[game.arena]);
    const label = `${commanderName(seat.war, enemy)}, who ${game.attacker === enemy ? "attacks" : "defends against"} ${commanderName(seat.war, commanderIn(game, prompt.side as Side))}`;
    return force && openOptions(prompt, "sabotage").some(({ id }) => id === force.id) ? [{ id: force.id, label }] : [];
  });
  const pinning = order.sabotage !== undefined;
  const sabotage = shopCard(
    "Sabotage",
    { detail: "Pins a force next week", value: `${prices.sabotage}`, icon: "bolt" },
    drafting(key("sabotage"), pinning ? "" : (victims[0]?.id ?? "")),
    pinning,
    pinning
      ? undefined
      : (dear(prices.sabotage) ?? (victims.length === 0 ? "No enemy force is left to pin next week." : undefined)),
  );
  return [
    line(`Your share: ${left} of ${credits} credits`, "heading"),
    ...bonuses,
    sabotage,
    ...(pinning
      ? grid(
          tabs(
            key("sabotage"),
            distinctBy(victims, ({ id }) => id),
            order.sabotage,
          ),
          1,
        )
      : []),
  ];
}

export function orderForm(
  seat: SeatContext,
  season: SeasonView,
  fixture: FixtureView,
  prompt: Prompt,
): { body: Row[]; send: Cell } {
  const budget = present(
    season.budgets.find(({ number, commander }) => number === fixture.number && commander === prompt.commander),
    "the budget",
  );
  const given = fixture.orders[prompt.side as Side];
  const order = drafted(seat, prompt, given);
  const form = { seat, season, fixture, prompt, budget, order };
  const { fields } = orderAnswer(order);
  const answer = { fields: order.list === undefined ? fields : { ...fields, list: { pick: order.list } } };
  const attacking = prompt.commander === fixture.attacker;
  const closed = order.planet === undefined ? `Pick your ${attacking ? "target" : "station"} first.` : undefined;
  const label = given
    ? "Change the order"
    : order.planet === undefined
      ? "Give the order"
      : attacking
        ? `Attack ${order.planet}`
        : `Defend from ${order.planet}`;
  const send = closable(order.planet === RAID ? "Raid" : label, answering(prompt, answer), closed, {
    tone: given ? "plain" : "primary",
    key: "order",
  });
  return { body: [...standingRows(form), ...planetRows(form), ...shopRows(form)], send };
}
