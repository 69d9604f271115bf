// Building a squad: what it holds so far, and the catalogue beside it.
import { eachOf, eachOne } from "../../../lib/memo";
import {
  allFigures,
  costOf,
  factionOf,
  FRINGE,
  MAIN_FACTIONS,
  squadLines,
  squadText,
} from "../../../lists/catalogue/figures";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  closable,
  grid,
  line,
  optionButtons,
  pickButton,
  tabs,
  text,
  writeButton,
} from "../../../shell/ui/widgets";
import { figureFault, openSquad } from "../rules/squads";
import { squadsOf } from "../rules/steps";
import type { Squad, Terms } from "../world";
import type { SeatContext } from "./seat";
import { termsLine } from "./words";

function figureRows({ prompt }: SeatContext, { figures }: Squad): Row[] {
  const remove = prompt("remove");
  const labels = figures.map(({ name, cost }) => `${name} (${cost})`);
  const firsts = labels.flatMap((label, at) => (labels.indexOf(label) === at ? [at] : []));
  return squadLines(figures).map((label, row) => [
    text(label),
    ...(remove
      ? [
          button("-", answering(remove, { pick: `${firsts[row]}` }), {
            width: 30,
            tip: `Remove ${figures[firsts[row]].name}`,
          }),
        ]
      : []),
  ]);
}

export function buildParts(seat: SeatContext): Page {
  const { game, side = "", prompt } = seat;
  const squad = openSquad(game, side);
  const changes = grid(optionButtons(prompt("change")), 2);
  if (!squad) {
    const none = squadsOf(game, side).every(({ status }) => status === "shown");
    return {
      body: [line(none ? "You have nothing to build now." : "You are ready. Nobody has seen your figures.", "good")],
      foot: changes,
    };
  }
  const asked = prompt("squad");
  const initial = squad.figures.length > 0 ? squadText(squad.figures) : undefined;
  return {
    head: [line(`Your ${squad.label}`, "heading"), line(termsLine(squad), "warn")],
    body:
      squad.figures.length > 0
        ? figureRows(seat, squad)
        : [line("Paste your squad, or click figures in the catalogue on the left.", "dim")],
    foot: [
      ...changes,
      [
        ...writeButton(prompt("list"), "Paste or edit", {}, { initial }),
        ...pickButton(asked, "fill"),
        ...pickButton(asked, "reset", { width: 60 }),
      ],
    ],
    ask: { title: `Build your ${squad.label}`, detail: "Click figures in the catalogue, or paste your own." },
    next: pickButton(asked, "ready", { tone: "primary" }),
  };
}

/** A faction's figures that a squad's terms allow, each as its button and as that button closed. */
const shelfOf = eachOne((prompt: string) =>
  eachOf((faction: string, terms: Terms) =>
    allFigures()
      .filter((figure) => figure.faction === faction && figureFault(terms, figure) === undefined)
      .map(({ name, cost, hp = 0, character }) => {
        const action: Action = { kind: "answer", prompt, answer: { pick: name } };
        const look = {
          tone: character === undefined ? ("plain" as const) : ("warn" as const),
          tip: `${hp} hit points`,
        };
        const dear = `${name} costs ${cost}, which is more than you have left.`;
        return { cost, open: button(`${name} ${cost}`, action, look), shut: closable(`${name} ${cost}`, action, dear) };
      }),
  ),
);

export function catalogueSheet({ game, side = "", draft, prompt }: SeatContext): Sheet | undefined {
  const [squad, add] = [openSquad(game, side), prompt("add")];
  if (!squad || !add) return undefined;
  const own = squad.terms.faction ?? factionOf(squad.figures);
  const factions = own === undefined ? [...MAIN_FACTIONS, FRINGE] : own === FRINGE ? [FRINGE] : [own, FRINGE];
  const shown = factions.find((faction) => faction === draft.faction) ?? factions[0];
  const room = squad.terms.limit - costOf(squad.figures);
  const cells = shelfOf(add.id)(shown, squad.terms).map(({ cost, open, shut }) => (cost > room ? shut : open));
  const pages = factions.map((id) => ({ id, label: id }));
  return {
    key: `catalogue ${shown}`,
    title: "Catalogue",
    icon: "trooper",
    head: grid(tabs("faction", pages, shown), 3),
    body: cells.length > 0 ? grid(cells, 2) : [line("None of these fits this squad.", "dim")],
    foot: [line("Unique characters are yellow. Where your card differs, type the figure with its own cost.", "dim")],
  };
}
