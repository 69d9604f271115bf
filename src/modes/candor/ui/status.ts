// The top bar, with the turn and the score, and the finished campaign in figures.
import type { View } from "../../../engine/view";
import { contest, type SideStatus, type Status, stepsOf, type Summary, thinned } from "../../../shell/ui/display";
import type { Screen } from "../../../shell/ui/screen";
import { emblemOf } from "../../../shell/ui/seats";
import type { Versus } from "../../../shell/ui/sheet";
import type { Event } from "../events";
import { holdings } from "../rules/ending";
import { pointsOf } from "../rules/score";
import { nextToAct } from "../rules/turn";
import { type Side, SIDE_NAMES } from "../setup/units";
import type { Candor, SystemView } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { TONES } from "./report-form";
import { turnLine } from "./words";

function standing(system: SystemView, side: Side): SideStatus {
  const tone = TONES[side];
  const held = system.ending ? undefined : `+${pointsOf(holdings(system, side))} if it holds`;
  return { name: SIDE_NAMES[side], tone, icon: emblemOf(tone), figure: `${system[side].score} VP`, note: held };
}

export function status(screen: Screen<Candor>): Status {
  const { view } = screen;
  const { game } = view;
  if (game.phase === "design") return { title: turnLine(view), strip: SEAT_PANEL.seatButtons(screen, "Join as") };
  const acting = nextToAct(game);
  const rolled = acting === undefined || game.activity[acting].rep !== undefined;
  return {
    title: turnLine(view),
    progress: game.turn / game.settings.options.turns,
    sides: [standing(game, "empire"), standing(game, "rebels")],
    strip: stepsOf(["Roll for actions", "Give orders", "Battles"], view.ending ? 3 : game.battle ? 2 : rolled ? 1 : 0),
  };
}

export function summary({ game }: View<Candor>, history: readonly Event[]): Summary {
  const turns = history.flatMap((event) => (event.kind === "turn" ? [event] : []));
  const fallen = history.flatMap((event) => (event.kind === "result" ? event.fallen : []));
  const both = (caption: string, amount: (side: Side) => number): Versus =>
    contest(caption, amount("rebels"), amount("empire"));
  const count = (kind: Event["kind"], side?: Side): number =>
    history.filter((event) => event.kind === kind && (side === undefined || (event as { side?: Side }).side === side))
      .length;
  const whole = game.rebels.score + game.empire.score;
  const past = turns.slice(1).map(({ turn, position }) => ({
    label: `${turn - 1}`,
    light: position.rebels.score,
    dark: position.empire.score,
    whole,
  }));
  return {
    figures: [
      { value: `${game.turn}`, label: "turns played", icon: "flag" },
      { value: `${count("result")}`, label: "battles fought", icon: "swords" },
      { value: `${count("hold")}`, label: "times an area fell", icon: "planet" },
      { value: `${fallen.length}`, label: "named ships lost", icon: "skull" },
    ],
    history: {
      title: "Victory points, turn by turn",
      columns: thinned([...past, { label: `${game.turn}`, light: game.rebels.score, dark: game.empire.score, whole }]),
    },
    contests: [
      both("Victory points", (side) => game[side].score),
      both("Areas taken", (side) => count("hold", side)),
      both("Reinforcements", (side) => count("reinforce", side)),
      both("Named ships lost", (side) => fallen.filter((ship) => ship.side === side).length),
    ],
    honours: fallen
      .slice(-3)
      // A card has no room for the ship's own cards, which follow its name in brackets.
      .map(({ side, name }) => ({
        title: "Fallen",
        name: name.split(" (")[0],
        detail: SIDE_NAMES[side],
        tone: TONES[side],
        icon: "skull",
      })),
  };
}
