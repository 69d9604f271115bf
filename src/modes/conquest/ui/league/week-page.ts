// The Orders tab of a league: a commander's own week.
import { fieldOf, optionsOf } from "../../../../engine/prompt";
import { lowered, trimmed } from "../../../../lib/text";
import type { Page } from "../../../../shell/ui/page";
import { adviceButton } from "../../../../shell/ui/seats";
import type { Card, Row } from "../../../../shell/ui/sheet";
import {
  answering,
  button,
  card,
  closable,
  drafting,
  grid,
  line,
  optionButtons,
  pickButton,
  tabs,
  writeButton,
} from "../../../../shell/ui/widgets";
import { orderText } from "../../league/events";
import { finaleWorth } from "../../league/score";
import { commanderIn, playsIn, sideOf } from "../../league/season";
import { KINDS } from "../../league/state";
import type { FixtureView, SeasonView } from "../../league/view";
import { enemyOf } from "../../setup/settings";
import { commanderName, isOwners, type SeatContext } from "../seat";
import { proxyRows, teamRows } from "../team-rows";
import { awaitedLine } from "../words";
import { orderForm } from "./order-form";
import { watching } from "./season-page";
import { dueText, gameName, lastWeekOf, pairingName, progressOf } from "./words";

function gameCard({ war, owner }: SeatContext, season: SeasonView, fixture: FixtureView): Row {
  const { arena, attacker, defender, stage, number } = fixture;
  const opponent = attacker === owner ? defender : attacker;
  const due =
    stage === "orders"
      ? dueText("Orders", season.due.orders)
      : fixture.winner === undefined
        ? dueText("Game", season.due.games)
        : "";
  const face: Card = {
    detail: trimmed(`${gameName(war, arena)}, ${progressOf(war, fixture)}. ${due}`),
    portrait: `portrait-${sideOf(opponent)}-${KINDS[arena]}`,
    accent: sideOf(opponent),
  };
  const title = `${attacker === owner ? "You attack" : "You defend against"} ${commanderName(war, opponent)}`;
  return card(title, face, {
    key: `${number}`,
    action: stage === "game" ? watching(number) : drafting("game", `${number}`),
  });
}

function finaleCard({ war }: SeatContext, { needs, totals: { light, dark } }: SeasonView): Row {
  const face: Card = {
    value: `${light.points} : ${dark.points}`,
    detail: `Each game scores ${finaleWorth(war.settings)}. ${needs.light} ${needs.dark}`,
    icon: "star",
    accent: "warn",
  };
  return card("THE FINALE", face, { tone: "chosen", key: "finale" });
}

function lastWeekRows({ war, owner }: SeatContext): Row[] {
  const told = lastWeekOf(war, owner);
  return told ? [line(told.text, told.won ? "good" : "dim")] : [];
}

function nextWeekRows({ war, owner }: SeatContext, { next, week, weeks }: SeasonView): Row[] {
  if (week === weeks) return [];
  const own = next.filter((game) => playsIn(game, owner));
  const lines = own.map(({ arena, attacker, defender }) =>
    attacker === owner
      ? `You attack ${commanderName(war, defender)} in ${gameName(war, arena)}.`
      : `You defend against ${commanderName(war, attacker)} in ${gameName(war, arena)}.`,
  );
  return [
    line(week + 1 === weeks ? "Next week: the finale" : "Next week", "heading"),
    line(own.length === 0 ? "You have a bye." : lines.join(" ")),
  ];
}

/** L3.4. */
function absenceForm({ prompt, draft, owner }: SeatContext): Row[] {
  const asked = prompt(`absent:${owner}`);
  if (!asked) return [];
  const key = `${asked.id}|week`;
  const back = optionButtons(prompt(`present:${owner}`)).map((cell) => [
    { ...cell, text: `I can play after all: ${lowered(cell.text)}` },
  ]);
  if ((draft[key] ?? "") === "") return [[button("I will be away...", drafting(key, "pick"))], ...back];
  const weeks = optionsOf(fieldOf(asked.question, "week")).filter(({ closed }) => closed === undefined);
  const week = weeks.find(({ id }) => id === draft[key])?.id;
  const [fields, closed] = [{ week: { pick: week } }, week === undefined ? "Pick the week first." : undefined];
  return [
    line("Which week are you away?", "heading"),
    ...grid(tabs(key, weeks, week), 4),
    [
      closable("Take a bye", answering(asked, { fields }), closed),
      closable("Name a guest", { kind: "write", prompt: asked.id, title: "Who plays in your place?", fields }, closed),
      button("Cancel", drafting(key, "")),
    ],
  ];
}

function offerRows(seat: SeatContext, fixture: FixtureView | undefined): Row[] {
  const { prompt, owner, side = "" } = seat;
  const gifts = optionButtons(prompt(`give:${owner}`)).filter(({ tone }) => tone !== "closed");
  const tip = "Everyone sees that you buy it. You may then change your list before you give your order.";
  const spying = pickButton(prompt(`spy:${fixture?.number ?? 0}:${side}`), "buy", {
    text: "Buy Intelligence now, to see the list",
    tip,
  });
  return [
    writeButton(prompt(`relist:${owner}`), "Paste a changed list", {
      tip: "Any upgrades, and a third of the units. Before its first game, any list.",
    }),
    spying.filter(({ tone }) => tone !== "closed"),
    ...gifts.map((cell) => [{ ...cell, text: `Give my credits to ${cell.text}` }]),
    ...absenceForm(seat),
    ...teamRows(seat),
  ];
}

function idleAsk({ view, war, owner }: SeatContext, season: SeasonView, own: readonly FixtureView[]): Page["ask"] {
  const waiting = awaitedLine(view);
  if (view.ending) return { title: waiting };
  if (own.length === 0) return { title: `You have a bye in week ${season.week}`, detail: waiting };
  const open = own.find(({ winner }) => winner === undefined);
  if (open) return { title: `Battle ${open.number}: ${pairingName(war, open)}`, detail: waiting };
  const { winner } = own[own.length - 1];
  const title =
    winner === "draw"
      ? "Your game was a draw"
      : own[own.length - 1][winner ?? "attacker"] === owner
        ? "You won your game"
        : "You lost your game";
  return { title, detail: `The map changes when the week's games are all in. ${waiting}` };
}

export function weekPage(seat: SeatContext, season: SeasonView): Page {
  const { view, war, owner, prompt, draft, side = "light" } = seat;
  const own = season.fixtures.filter((fixture) => playsIn(fixture, owner));
  const ordering = own.filter(({ stage }) => stage === "orders");
  const fixture =
    ordering.find(({ number }) => `${number}` === draft.game) ??
    ordering.find(({ given }) => !given.includes(side)) ??
    ordering.find(() => true);
  const finale = season.week === season.weeks && !view.ending ? [finaleCard(seat, season)] : [];
  const top = [
    ...proxyRows(seat),
    ...finale,
    ...own.map((game) => gameCard(seat, season, game)),
    ...(fixture || (own.length === 0 && !view.ending) ? lastWeekRows(seat) : []),
  ];
  const rest = view.ending ? [] : [...nextWeekRows(seat, season), line("Also", "heading"), ...offerRows(seat, fixture)];
  const key = `${season.week} ${owner} ${fixture?.number ?? 0}`;

  const picking = seat.prompts.find((asked) => asked.verb === "list" && isOwners(seat, asked));
  if (picking) return { key, ask: { title: picking.title }, body: [...top, ...rest], next: optionButtons(picking) };
  const asked = fixture && prompt(`order:${fixture.number}:${side}`);
  if (!fixture || !asked) return { key, ask: idleAsk(seat, season, own), body: [...top, ...rest] };

  const { body, send } = orderForm(seat, season, fixture, asked);
  const given = fixture.orders[side];
  const opponent = commanderName(war, commanderIn(fixture, enemyOf(side)));
  const ask = given
    ? {
        title: `Your order is in: ${orderText(given, fixture.arena, fixture.attacker === owner)}`,
        detail: `You can change it until ${opponent}'s is in too.`,
      }
    : { title: asked.title, detail: `It stays secret until ${opponent}'s order is in too.` };
  // The order's form fills a page, so all else is a click away.
  const aside = draft[`${asked.id}|also`] === "yes";
  const turn = button(
    aside ? "Back to the order" : "Lists, credits, absence, team-mates",
    drafting(`${asked.id}|also`, aside ? "" : "yes"),
  );
  const shown = aside ? offerRows(seat, fixture) : [...body, ...nextWeekRows(seat, season)];
  return {
    key: aside ? `${key} also` : key,
    ask,
    body: [...top, ...shown],
    foot: [[turn]],
    next: given ? [send] : [adviceButton(owner), send],
  };
}
