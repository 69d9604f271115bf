// What players do before the first turn: the Jedi draft, the set-up by hand, and a tournament's squads.
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import { sortedBy } from "../../../lib/collections";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Row } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  closable,
  drafting,
  grid,
  line,
  optionButtons,
  pickButton,
  picksIn,
  tabs,
  text,
  writeButton,
} from "../../../shell/ui/widgets";
import { countOf, stackText, type Troop, troopText, valueOf } from "../rules/battle/troops";
import { lotName } from "../rules/draft";
import { entrantOf } from "../rules/tournament/entrants";
import { bookOf, planetNamed } from "../setup/book";
import { type Army, type Colour, COLOUR_NAMES, MEMBERS } from "../setup/colours";
import { NAMES } from "../setup/map";
import { type SeatContext, sending, shortlist } from "./seat";
import { planetLabel } from "./words";

export function draftRows({ war }: SeatContext): Row[] {
  return [
    ...MEMBERS.republic.map((army) => line(`${COLOUR_NAMES[army]} has ${stackText(war.camps[army].reserve)}.`)),
    line(`Still to be taken: ${war.lots.map((lot) => lotName(lot)).join(", ")}.`, "dim"),
  ];
}

function divisionRows({ draft }: SeatContext, divide: Prompt): Row[] {
  if (divide.question.kind !== "several") return [];
  const { options, least, most } = divide.question;
  const picks = picksIn(draft, "divide|red").filter((pick) => options.some(({ id }) => id === pick));
  const cells = options.map(({ id, label }) => {
    const red = picks.includes(id);
    const next = red ? picks.filter((other) => other !== id) : [...picks, id];
    return button(`${red ? "Red" : "Gold"}: ${label}`, drafting("divide|red", next.join(",")), {
      tone: red ? "bad" : "warn",
    });
  });
  const fault = picks.length < least || picks.length > most ? `Give Red from ${least} to ${most} of these.` : undefined;
  return [
    line("You run both colours, so you may divide the Jedi instead. Click one to change its colour."),
    ...grid(cells, 2),
    [closable("Divide them so", answering(divide, { picks }), fault)],
  ];
}

export function draftPage(seat: SeatContext, draft: Prompt): Page {
  const divide = seat.prompt("divide");
  return {
    key: "draft",
    body: divide
      ? divisionRows(seat, divide)
      : [
          line("Red and Gold roll 2d20 in turn for each Jedi. The first to beat the cost takes the Jedi."),
          ...draftRows(seat),
        ],
    foot: [[...pickButton(draft, "next"), ...pickButton(draft, "all", { tone: "primary" })]],
  };
}

function troopChosen({ war, draft }: SeatContext): Troop {
  const { reserve } = war.camps[war.active as Army];
  return reserve.find(({ name }) => name === draft.figure) ?? reserve[0];
}

/** A click on a planet, on the panel or on the map. */
export function placing(seat: SeatContext, prompt: Prompt, planet: number): Action {
  const { name, count } = troopChosen(seat);
  const batch = seat.draft.batch === "all" ? count : Math.min(count, seat.draft.batch === "5" ? 5 : 1);
  return sending(
    prompt.id,
    [
      ["figure", name],
      ["planet", NAMES[planet]],
    ],
    prompt.id === "place" ? batch : undefined,
  );
}

export function deployPage(seat: SeatContext, prompt: Prompt): Page {
  const { war, draft } = seat;
  const { reserve } = war.camps[war.active as Army];
  const { near } = bookOf(war.settings);
  const kin = (planet: number): number =>
    near[planet].filter((other) => war.holdings[other].owner === war.active).length;
  const open = optionsOf(fieldOf(prompt.question, "planet")).map(({ id }) => planetNamed(id));
  // Claims go beside the colour's own planets first.
  const likely = prompt.id === "claim" ? sortedBy(open, (planet) => -kin(planet)) : open;
  const planets = shortlist(seat, prompt, likely, (planet) =>
    button(planetLabel(war, planet), placing(seat, prompt, planet)),
  );
  const batches = [
    { id: "1", label: "One a click" },
    { id: "5", label: "Five a click" },
    { id: "all", label: "All of them" },
  ];
  return {
    key: prompt.id,
    body: [
      line(
        `${COLOUR_NAMES[war.active]} has ${countOf(reserve)} figures left. Pick one, then click a ${prompt.id === "claim" ? "free " : ""}planet here or on the map.`,
      ),
      ...grid(
        tabs(
          "figure",
          reserve.map((troop) => ({ id: troop.name, label: troopText(troop) })),
          troopChosen(seat).name,
        ),
        3,
      ),
      prompt.id === "place" ? tabs("batch", batches, draft.batch ?? "1") : [],
      line(prompt.title, "heading"),
      ...grid(planets, 3),
    ],
    foot: [optionButtons(seat.prompt("chance"))],
  };
}

export function squadRows(seat: SeatContext, colour: Colour): Row[] {
  const { squad } = entrantOf(seat.war, colour);
  return squad.length === 0 ? [] : [[text(`${COLOUR_NAMES[colour]}, ${valueOf(squad)} points: ${stackText(squad)}.`)]];
}

export function entryPage(seat: SeatContext, enter: Prompt): Page {
  const colour = enter.side as Colour;
  return {
    key: "enter",
    body: [
      line(`${enter.title}. It is whole again for every battle.`),
      writeButton(seat.prompt(`list:${colour}`), "Type or paste a squad"),
      line('One kind of figure a line, as in "3x Clone Trooper" or "Wicket, 8, unique".', "dim"),
      ...squadRows(seat, colour),
      ...grid(optionButtons(enter).slice(1), 2),
    ],
    foot: [pickButton(enter, "ready", { tone: "primary" })],
  };
}
