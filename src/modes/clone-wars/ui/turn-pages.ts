// A colour's turn: buying, invading and fortifying, each with its likeliest choices first.
import { fieldOf, type Option, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { sortedBy } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { counted } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Cell, Row } from "../../../shell/ui/sheet";
import { turnNews } from "../../../shell/ui/turn-news";
import {
  button,
  closable,
  drafting,
  grid,
  line,
  optionButton,
  pickButton,
  tabs,
  text,
} from "../../../shell/ui/widgets";
import { Appraisal } from "../bots/appraisal";
import { describe, type Event } from "../events";
import { CLASSES, fleetText, NO_SHIPS, sizeOf, taken, valueOf } from "../rules/battle/troops";
import { roomFault } from "../rules/cards";
import { allButOne, canSpare, forceFault, type Route, routesOf, supplyLine } from "../rules/forces";
import { comesSingly } from "../rules/jedi";
import { homeOf } from "../rules/purchases";
import { CHOOSE } from "../rules/turn";
import { figureNamed, placeOf } from "../setup/book";
import type { Army, Colour } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { CloneWars, WarView } from "../view";
import type { Detail } from "../world";
import { countRow, countsIn } from "./report-form";
import { answeringWith, chosenOf, planetPicker, type SeatContext, sending } from "./seat";
import { garrisonText, planetLabel } from "./words";

/** These last for one turn. */
export const [STEP_KEY, PLANET_KEY, FROM_KEY, TO_KEY] = ["end|step", "end|planet", "end|from", "end|to"];
const PLAN_KEY = "plan";
const ROUTES_KEY = "invade|all";
const BATCH = 5;
const BEST_ROUTES = 5;

function open(options: readonly Option[]): Option[] {
  return options.filter(({ closed }) => closed === undefined);
}

function openIn(prompt: Prompt | undefined, field: string): Option[] {
  return prompt?.closed === undefined ? open(optionsOf(fieldOf(prompt?.question, field))) : [];
}

/** The front first, strongest first. */
function frontFirst(map: Appraisal): number[] {
  return sortedBy(map.own, (planet) => (map.isFront(planet) ? 0 : 100000) - valueOf(map.game.holdings[planet].troops));
}

function cardRows({ war, prompt }: SeatContext, planet: number): Row[] {
  const [trade, hand] = [prompt("trade"), war.hands[war.active as Army] ?? NO_SHIPS];
  if (!trade) return [];
  const sets = open(optionsOf(trade.question)).map((option) =>
    optionButton(trade, option, { text: `Trade: ${option.label}`, tone: "good" }),
  );
  const ships = openIn(prompt("launch"), "ship").map(({ id }) =>
    closable(
      `Launch a ${id}`,
      sending("launch", [
        ["ship", id],
        ["planet", NAMES[planet]],
      ]),
      roomFault(war, planet, 1),
    ),
  );
  return [line(`Cards: ${fleetText(hand)}.`, "dim"), ...grid(sets, 1), ships];
}

function buyRows(seat: SeatContext, map: Appraisal): Row[] {
  const { war, draft } = seat;
  const { points } = war.camps[map.army];
  const planets = frontFirst(map);
  const chosen = chosenOf(draft, PLANET_KEY, planets) ?? planets[0];
  const figures = openIn(seat.prompt("buy"), "figure").map(({ id }): Row => {
    const figure = figureNamed(war.settings, id);
    const planet = NAMES[homeOf(figure) ?? chosen];
    const most = comesSingly(war.settings, figure) ? 1 : Math.min(999, Math.floor(points / figure.cost));
    const buy = (label: string, count: number, width?: number): Cell =>
      button(
        label,
        sending(
          "buy",
          [
            ["figure", id],
            ["planet", planet],
          ],
          count,
        ),
        { width },
      );
    const where = planet === NAMES[chosen] ? "" : ` on ${planet}`;
    return [
      buy(`${id} (${figure.cost})${where}`, 1),
      most > BATCH ? buy(`x${BATCH}`, BATCH, 44) : text("", "dim", 44),
      most > 1 ? buy(`x${most}`, most, 44) : text("", "dim", 44),
    ];
  });
  return [
    line(
      `${points} points to spend on ${NAMES[chosen]}. Pick another planet here or on the map. Unspent points are kept.`,
    ),
    ...planetPicker(seat, PLANET_KEY, planets, chosen),
    ...cardRows(seat, chosen),
    line(figures.length > 0 ? "Buy one, or several:" : "No figure is within your means.", "dim"),
    ...figures,
  ];
}

function invadeRows(seat: SeatContext, map: Appraisal): Row[] {
  const { war, draft } = seat;
  const plans = openIn(seat.prompt("invade"), "plan").filter(({ id }) => id !== CHOOSE && id !== "once");
  const plan = plans.find(({ id }) => id === draft[PLAN_KEY])?.id ?? plans[0].id;
  const focus = placeOf(draft[PLANET_KEY]);
  const routes = routesOf(war, map.army).filter(({ closed }) => closed === undefined);
  const last = war.turn.routes.length > 0 ? seat.view.log.find(({ kind }) => kind === "settled") : undefined;
  const news = last ? line(describe(last), "heading") : [];
  if (routes.length === 0)
    return [news, line("No invasion is open. A planet needs a figure to spare and an enemy beside it.", "dim")];
  const oddsOf = ({ from, to }: Route): number => map.spare(from) / map.defence(to);
  const ranked = sortedBy(routes, (route) => (route.from === focus || route.to === focus ? -1000 : 0) - oddsOf(route));
  const shown = draft[ROUTES_KEY] === "all" || ranked.length <= BEST_ROUTES + 1 ? ranked : ranked.slice(0, BEST_ROUTES);
  const rows = shown.map((route): Row => {
    const { id, from, to } = route;
    const odds = oddsOf(route);
    const attack = (how: string): Action =>
      sending("invade", [
        ["route", id],
        ["plan", how],
      ]);
    return [
      button(`${planetLabel(war, to)} from ${NAMES[from]} (${map.spare(from)})`, attack(plan), {
        tone: odds >= 1.5 ? "good" : odds >= 1 ? "warn" : "bad",
      }),
      button("Choose", attack(CHOOSE), { width: 66, tip: "Choose the figures and ships." }),
    ];
  });
  if (shown !== ranked)
    rows.push([
      button(`${ranked.length - shown.length} more, or click a planet`, drafting(ROUTES_KEY, "all"), { tone: "dim" }),
    ]);
  return [
    last
      ? news
      : line(
          "A click attacks with all but one. Brackets hold each side's points. You can also drag a stack onto its target.",
        ),
    tabs(PLAN_KEY, plans, plan),
    ...rows,
  ];
}

function fortifyOrigins(war: WarView, map: Appraisal): number[] {
  const able = map.own.filter((planet) => canSpare(war, planet) || sizeOf(war.holdings[planet].ships) > 0);
  return sortedBy(able, (planet) => (map.isFront(planet) ? 100000 : 0) - valueOf(war.holdings[planet].troops));
}

function fortifyRows(seat: SeatContext, map: Appraisal): Row[] {
  const { war, draft } = seat;
  const origins = fortifyOrigins(war, map);
  if (origins.length === 0) return [line("No planet has anything to spare.", "dim")];
  const from = chosenOf(draft, FROM_KEY, origins) ?? origins[0];
  const goals = sortedBy(supplyLine(war, from), (planet) => (map.isFront(planet) ? 0 : 1));
  const head = [
    line("One move along your faction's planets. It ends your invasions. From:"),
    ...planetPicker(seat, FROM_KEY, origins, from),
  ];
  if (goals.length === 0) return [...head, line(`${NAMES[from]} is cut off from your other planets.`, "dim")];
  const to = chosenOf(draft, TO_KEY, goals) ?? goals[0];
  const detail: Detail = { purpose: "fortify", from, to };
  const move = (plan: string): Action =>
    sending("fortify", [
      ["from", NAMES[from]],
      ["to", NAMES[to]],
      ["plan", plan],
    ]);
  return [
    ...head,
    line("To:"),
    ...planetPicker(seat, TO_KEY, goals, to),
    [
      closable("Move all but one", move("all"), forceFault(war, detail, allButOne(war, detail)), { tone: "good" }),
      button("Choose what moves", move(CHOOSE)),
    ],
  ];
}

/** The step that the seat is looking at. Once nothing can be bought, that is invading. */
export function stepOf({ draft, prompt }: SeatContext): "buy" | "invade" | "fortify" | "done" {
  const wish = draft[STEP_KEY];
  if (!prompt("invade")) return "done";
  if (wish === "invade" || wish === "fortify") return wish;
  const spends = openIn(prompt("buy"), "figure").length > 0 || open(optionsOf(prompt("trade")?.question)).length > 0;
  return prompt("buy") && (wish === "buy" || spends || openIn(prompt("launch"), "ship").length > 0) ? "buy" : "invade";
}

const NEWS: readonly Event["kind"][] = ["settled", "order66", "eliminated"];

/** The battles since this colour's last turn, as far back as the view's log reaches. */
const othersTurns = lastOf((log: View<CloneWars>["log"], colour: Colour): Row[] => {
  const starts = log.filter((entry) => entry.kind === "income");
  const [now, next] = [starts[0], starts.findIndex((entry, at) => at > 0 && entry.colour === colour) - 1];
  const others = log.slice(log.indexOf(now) + 1, next < 0 ? log.length : log.indexOf(starts[next]));
  const news = others.filter(({ kind }) => NEWS.includes(kind));
  return starts.length === 0 || news.length === 0 ? [] : turnNews("Since your last turn", news, describe);
});

const ASKS = {
  buy: { title: "Buy figures", detail: "Spend your points on the right, then invade." },
  invade: { title: "Invade", detail: "Pick a target on the right, or drag a stack onto it." },
  fortify: { title: "Fortify", detail: "Make one move between your faction's planets." },
  done: { title: "End your turn" },
};

export function turnPage(seat: SeatContext, end: Prompt): Page {
  const { war } = seat;
  const map = new Appraisal(war, war.active as Army);
  const step = stepOf(seat);
  const tab = (id: string, label: string): Cell =>
    closable(label, drafting(STEP_KEY, id), seat.prompt(id) ? undefined : "That step of the turn is over.", {
      tone: id === step ? "chosen" : "plain",
    });
  const pages = {
    buy: buyRows,
    invade: invadeRows,
    fortify: fortifyRows,
    done: () => [line("You have fortified, so all that is left is to end the turn.")],
  };
  const draws =
    war.turn.beaten.length === 0
      ? undefined
      : `You draw ${counted(war.turn.beaten.length, "card")} for the planets that you took.`;
  return {
    key: step,
    head: [[tab("buy", "1. Buy"), tab("invade", "2. Invade"), tab("fortify", "3. Fortify")]],
    body: step === "buy" ? [...buyRows(seat, map), ...othersTurns(seat.view.log, war.active)] : pages[step](seat, map),
    ask: ASKS[step],
    next: [
      ...pickButton(end, "order", { tone: "bad" }),
      ...pickButton(end, "end", { tone: step === "buy" ? "plain" : "primary", tip: draws }),
      ...(step === "buy" ? [button("Done buying", drafting(STEP_KEY, "invade"), { tone: "primary" })] : []),
    ],
  };
}

/** Naming the figures and ships of one force. It starts as all but one. */
export function detailPage(seat: SeatContext, send: Prompt, detail: Detail): Page {
  const { war, draft } = seat;
  const { troops, ships } = war.holdings[detail.from];
  const usual = allButOne(war, detail);
  const force = {
    counts: countsIn(
      draft,
      "send|troops",
      troops.map(({ count }) => count),
      usual.counts,
    ),
    ships: countsIn(draft, "send|ships", ships, usual.ships),
  };
  const row = (key: string, counts: readonly number[], at: number, name: string, most: number): Row =>
    countRow(key, counts, at, most, text(`${name}: ${counts[at]} of ${most} go`, counts[at] > 0 ? "good" : "dim"));
  const fault = forceFault(war, detail, force);
  const go = (label: string, plan?: string): Cell =>
    closable(
      label,
      answeringWith(send, {
        troops: { amounts: force.counts },
        ships: { amounts: force.ships },
        plan: plan === undefined ? undefined : { pick: plan },
      }),
      fault,
      { tone: plan === undefined || plan === "decided" ? "primary" : "plain" },
    );
  const [main, ...others] =
    detail.purpose === "invade" ? openIn(send, "plan").map(({ id, label }) => go(label, id)) : [go("Move them")];
  return {
    key: "detail",
    head: [line(send.title, "heading"), line(`There now: ${garrisonText(war.holdings[detail.to])}.`, "dim")],
    body: [
      ...troops
        .map(({ name, cost, count }, at) => row("send|troops", force.counts, at, `${name} (${cost})`, count))
        .reverse(),
      ...CLASSES.flatMap((name, at) => (ships[at] > 0 ? [row("send|ships", force.ships, at, name, ships[at])] : [])),
    ],
    foot: [
      line(fault ?? `${valueOf(taken(troops, force.counts))} points go.`, fault === undefined ? "plain" : "warn"),
      ...grid(others, 2),
    ],
    ask: { title: "Choose who goes", detail: "Set the numbers on the right." },
    next: [...pickButton(seat.prompt("cancel"), "cancel"), main],
  };
}
