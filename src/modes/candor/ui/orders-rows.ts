// The Orders tab: what the side is asked now.
import { optionsOf, type Prompt } from "../../../engine/prompt";
import { counted } from "../../../lib/text";
import type { Page } from "../../../shell/ui/page";
import type { Cell, Row } from "../../../shell/ui/sheet";
import { grid, line, optionButton, optionButtons, pickButton, text } from "../../../shell/ui/widgets";
import { faces } from "../events";
import { areaOf, strengthIn, unitsAt } from "../rules/forces";
import { repOf } from "../rules/turn";
import { enemyOf, placeName, type Side, SIDE_NAMES, type Theatre, THEATRES } from "../setup/units";
import { TONES } from "./report-form";
import type { SeatContext } from "./seat";
import { fleetPlace, strengthAt } from "./words";

function theatreRows({ system, prompt }: SeatContext, side: Side, theatre: Theatre): Row[] {
  const convoy = theatre === "convoy";
  const holder = convoy ? undefined : areaOf(system, theatre).holder;
  const [own, enemy] = [side, enemyOf(side)].map((of) => strengthAt(system, of, theatre));
  const name = convoy ? "Convoy" : placeName(theatre);
  const strengths = `You ${own}, the enemy ${enemy}`;
  const move = pickButton(prompt("move"), theatre, {
    text: convoy ? "Raid" : `${enemy > 0 ? "Attack" : "Move to"} ${theatre}`,
  });
  const hold = pickButton(prompt("consolidate"), theatre, {
    text: convoy ? "Consolidate escort" : `Consolidate ${theatre}`,
  });
  return [
    [text(name, holder === undefined ? "plain" : TONES[holder], 90), text(strengths, "dim")],
    [...move, ...hold],
  ];
}

function actionRows(seat: SeatContext, side: Side): Row[] {
  const { system, prompt } = seat;
  const { rep = "", actions } = system.activity[side];
  const rolled = line(
    `REP dice ${faces(rep)}: ${actions === 0 ? "no action" : counted(actions, "action")} left.`,
    "heading",
  );
  if (actions === 0) return [rolled];
  const strength = strengthIn(system, unitsAt(system, side, "fleet"));
  return [
    rolled,
    [text(`Fleet: ${strength}, ${fleetPlace(system, side)}`), ...optionButtons(prompt("reinforce"), { width: 150 })],
    ...THEATRES.flatMap((theatre) => theatreRows(seat, side, theatre)),
  ];
}

function pickRows(prompt: Prompt): Row[] {
  const cells = optionsOf(prompt.question).map((option, at) =>
    optionButton(prompt, option, { tone: at === 0 ? "warn" : "plain" }),
  );
  return grid(cells, 2);
}

export interface Orders {
  readonly rows: Row[];
  readonly ask?: Page["ask"];
  /** The one step that carries the game on. */
  readonly next: Cell[];
  /** The rows may be more than a page. */
  readonly long?: boolean;
}

export function ordersOf(seat: SeatContext, side: Side): Orders {
  const { view, system, prompt } = seat;
  const pick = prompt("card") ?? prompt("reassign") ?? prompt("relief");
  if (pick) {
    const ships = pick !== prompt("relief");
    const tip = "A standing order, which you can turn off under More";
    const always = ships ? pickButton(prompt("standing"), "picks on", { text: "Always pick for me", tip }) : [];
    return {
      ask: { title: pick.title, detail: "Pick one on the right." },
      rows: pickRows(pick),
      next: always,
      long: ships,
    };
  }
  if (prompt("pass")) {
    const tone = system.activity[side].actions === 0 ? "primary" : "plain";
    const left = system.activity[side].actions;
    const ask =
      left === 0
        ? { title: "You have no action left" }
        : {
            title: `Spend your ${counted(left, "action")}`,
            detail: "Move your fleet, reinforce it, or consolidate an area.",
          };
    return { ask, rows: actionRows(seat, side), next: optionButtons(prompt("pass"), { tone }) };
  }
  if (prompt("roll")) {
    const enemy = enemyOf(side);
    const { rep, actions, acted } = system.activity[enemy];
    const foe = rep === undefined || acted ? "" : ` The ${SIDE_NAMES[enemy]} will have ${counted(actions, "action")}.`;
    const dice = counted(repOf(system, side), "die", "dice");
    const rule = `Roll ${dice}: each ${system.settings.options.successOn} or less is an action.${foe}`;
    return {
      ask: { title: `Turn ${system.turn}: roll for your actions`, detail: rule },
      rows: [],
      next: optionButtons(prompt("roll"), { tone: "primary" }),
    };
  }
  const rows: Row[] = [];
  if (system[side].admiral && !view.ending)
    rows.push([text("The admiral commands this side.", "dim"), ...optionButtons(prompt("command"), { width: 120 })]);
  return { rows, next: optionButtons(prompt("play"), { tone: "primary" }) };
}
