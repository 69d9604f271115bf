// A player's rows in an X-Wing mission: the list, the set-up, the score sheet and what may be asked for.
import { pointsOf, unitLine } from "../../../battles/fielded-list";
import { placeOf } from "../../../battles/missions/geometry";
import type { Fate, Ship } from "../../../battles/missions/mission";
import { WAVES } from "../../../battles/missions/mkbuto";
import { missionOf, scoreLine, scoreOf } from "../../../battles/missions/score";
import { deedLines, type Pen, sheetRows } from "../../../battles/missions/score-rows";
import { optionsOf } from "../../../engine/prompt";
import { eachOf, eachOne } from "../../../lib/memo";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Screen } from "../../../shell/ui/screen";
import type { Cell, Row } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  grid,
  line,
  optionButton,
  optionButtons,
  pickButton,
  tabs,
  text,
  writeButton,
} from "../../../shell/ui/widgets";
import { isWaveDue } from "../rules/sortie";
import { waveCosts } from "../rules/squadrons";
import { scenarioOf } from "../scenarios";
import type { Skirmish } from "../view";
import { isReported, type Sortie } from "../world";
import { aimAction, amount } from "./gestures";
import { aimAdvice } from "./model-rows";
import { reportedPage, type SeatContext } from "./seat";

export function listParts({ game, side, prompt }: SeatContext): Page {
  const squadron = game.squadrons.filter(({ player }) => player === side)[0];
  const { roster, waves } = squadron;
  const [asked, assign] = [prompt("squadron"), prompt("assign")];
  const ships = (roster?.units ?? []).map((unit, at): Row => {
    const wave = (to: number): Cell[] => {
      const answer = { fields: { ship: { pick: `${at}` }, wave: amount(to) } };
      const look = {
        width: 28,
        tone: waves[at] === to ? ("chosen" as const) : ("plain" as const),
        tip: `${unit.name}: wave ${to}`,
      };
      return assign ? [button(`${to}`, answering(assign, answer), look)] : [];
    };
    return [text(unitLine(unit)), ...WAVES.flatMap((to) => wave(to))];
  });
  const costs = roster && waves.length > 0 ? `, in waves of ${waveCosts(roster, waves).join(", ")}` : "";
  const ours = asked
    ? optionsOf(asked.question)
        .slice(1)
        .map((option) => optionButton(asked, option))
    : [];
  const wanted = scenarioOf(game.settings).listRule?.(game.squadrons.indexOf(squadron), game.settings) ?? "";
  return {
    body: [line(wanted, "dim"), roster ? line(`${pointsOf(roster.units)} points${costs}`, "heading") : [], ...ships],
    foot: grid([...writeButton(prompt("list"), "Paste a list"), ...ours], 2),
    ask: asked && { title: "Bring your list", detail: "Paste your own, or take one of ours." },
    next: [...optionButtons(prompt("change")), ...pickButton(asked, "ready", { tone: "primary" })],
  };
}

function caseRow({ prompt }: SeatContext): Row {
  const tip = "An object that carries the layout, the lists and the score sheet to another table, and the result back";
  return [
    button("Take a dispatch case", { kind: "dispatch", id: "sortie" }, { tip }),
    ...writeButton(prompt("code"), "Paste a result code"),
  ];
}

function setUpParts(seat: SeatContext, sortie: Sortie): Page {
  const { operation, entered } = sortie;
  const corner = seat.game.squadrons.findIndex(({ player }) => player === seat.side);
  const own = entered.map((at) => operation.ships[at]).filter((ship) => ship.corner === corner);
  const asked = seat.prompt("deploy") ?? seat.prompt("initiative");
  const choices = optionButtons(asked);
  return {
    body: [
      line(missionOf(operation).rules(operation)[0]),
      own.length > 0 ? line(`You deploy: ${own.map(({ name }) => name).join(", ")}.`, "heading") : [],
      seat.prompt("token")
        ? line("Lift and drop the satellites and the debris as you like. Each move is checked.", "warn")
        : [],
    ],
    foot: [caseRow(seat)],
    ask: asked && { title: asked.title },
    next: choices.length === 1 ? [{ ...choices[0], tone: "primary" }] : choices,
  };
}

function arrivalParts(screen: Screen<Skirmish>, seat: SeatContext, sortie: Sortie): Page {
  const asked = seat.prompt("arrive");
  if (!asked) return { body: [line("The other side is arriving from lightspeed.", "dim")] };
  const { x, y, heading } = sortie.aim;
  const fault = aimAdvice(screen, sortie);
  const turns = [-45, -15, 15, 45].map((by) =>
    button(`${by < 0 ? "Left" : "Right"} ${Math.abs(by)}`, aimAction(sortie, seat.game, x, y, heading + by)),
  );
  const offer = fault === undefined ? undefined : `${fault} Overrule that, and roll?`;
  return {
    body: [
      line(
        "Drop the Aim marker on the spot that you want, and turn it here. After the roll, put your model on the green outline.",
      ),
      line(
        `Aimed at ${placeOf(sortie.aim)}, heading ${heading}. ${fault ?? ""}`,
        fault === undefined ? "good" : "warn",
      ),
      turns,
    ],
    ask: { title: asked.title },
    next: [
      ...pickButton(asked, "edge"),
      button(
        "Roll the arrival",
        { kind: "answer", prompt: asked.id, answer: { pick: "roll" }, offer },
        { tone: "primary" },
      ),
    ],
  };
}

const shelvesOf = eachOne((_side: string) => eachOf((_ship: Ship, _fate: Fate, _note: string): { row?: Row } => ({})));

function penOf({ side = "" }: SeatContext, { operation, tokens, taken, entered, jumps, marks }: Sortie): Pen {
  const answer = (verb: string, given: object): Action => ({
    kind: "answer",
    prompt: `${verb}:${side}`,
    answer: given,
  });
  return {
    fate: (ship, fate) => answer("mark", { fields: { ship: { pick: `${ship}` }, fate: { pick: fate } } }),
    count: (corner, count) => {
      const more = count > marks.counts[corner];
      const at = tokens.findIndex(
        (token, own) => token.kind === "container" && token.corner !== corner && taken.includes(own) !== more,
      );
      return answer("retrieve", { pick: `${at}` });
    },
    shelf: shelvesOf(side),
    note: (ship) => {
      const { wave } = operation.ships[ship];
      if (!entered.includes(ship)) return wave === undefined ? " (waiting)" : ` (wave ${wave})`;
      return jumps.some((jump) => jump.ship === ship) ? " (jumping)" : "";
    },
  };
}

function dealRows({ prompt }: SeatContext, { taken, jumps }: Sortie): Row[] {
  const lit = (verb: string, pick: string): boolean =>
    verb === "retrieve"
      ? taken.some((at) => `${at}` === pick)
      : verb === "jump" && jumps.some(({ ship }) => `${ship}` === pick);
  return ["cross", "retrieve", "board", "jump"].flatMap((verb) => {
    const asked = prompt(verb);
    if (!asked) return [];
    const cells = optionsOf(asked.question).map((option) =>
      optionButton(asked, option, { tone: lit(verb, option.id) ? "chosen" : "plain" }),
    );
    return [line(asked.title, "heading"), ...grid(cells, verb === "cross" || verb === "retrieve" ? 4 : 2)];
  });
}

const FLYING = { title: "Fly the round", detail: "Mark above what happens to each ship." };
const WAVE_DUE = { title: "Does a wave come?", detail: "The Rebels may bring one in, and then they end the round." };

function flyingParts(seat: SeatContext, sortie: Sortie): Page {
  const { operation, marks, initiative } = sortie;
  const page = seat.draft.flying ?? "sheet";
  const pages = [
    { id: "sheet", label: "Score sheet" },
    { id: "deeds", label: "Dice and actions" },
  ];
  const round = seat.prompt("round");
  const rest = [
    line(`${operation.names[initiative]} has initiative.`, "dim"),
    ...dealRows(seat, sortie),
    caseRow(seat),
  ];
  return {
    head: [tabs("flying", pages, page)],
    body: page === "sheet" ? sheetRows(operation, marks, penOf(seat, sortie)) : rest,
    foot: [optionButtons(seat.prompt("wave"), { tip: "At the end of this round's End phase" })],
    ask: round && (isWaveDue(sortie) ? WAVE_DUE : FLYING),
    next: [
      ...pickButton(round, "concede"),
      ...pickButton(round, "stop"),
      ...pickButton(round, "end", { tone: "primary" }),
    ],
  };
}

export function scoreRows({ operation, marks }: Sortie): Row[] {
  return deedLines(operation, scoreOf(operation, marks)).map((deeds) => line(deeds));
}

export function sortieParts(screen: Screen<Skirmish>, seat: SeatContext, sortie: Sortie): Page {
  if (sortie.stage === "flying")
    return sortie.arriving.length > 0 ? arrivalParts(screen, seat, sortie) : flyingParts(seat, sortie);
  if (!isReported(sortie)) return setUpParts(seat, sortie);
  const { operation, marks } = sortie;
  const score = scoreOf(operation, marks);
  return reportedPage(seat, 1, sortie, [...deedLines(operation, score), `${scoreLine(operation, score)}.`]);
}
