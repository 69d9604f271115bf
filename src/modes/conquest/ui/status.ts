// The top bar: both treasuries, the round, and the steps of the turn.
import { eachOf } from "../../../lib/memo";
import { counted } from "../../../lib/text";
import { type SideStatus, type Status, stepsOf } from "../../../shell/ui/display";
import type { Screen } from "../../../shell/ui/screen";
import type { Row } from "../../../shell/ui/sheet";
import { button, text } from "../../../shell/ui/widgets";
import { enemyOf, type Side, SIDE_NAMES } from "../setup/settings";
import type { CampView, Conquest, WarView } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { seasonStatus } from "./league/status";
import { turnLine } from "./words";

const STEPS = ["transactions", "squadrons", "armies"];
const REDESIGN = button("Host: back to set-up", { kind: "answer", prompt: "redesign", answer: { pick: "redesign" } });

const treasury = eachOf((side: Side, { credits, income, planets }: CampView): SideStatus => {
  const name = SIDE_NAMES[side];
  return {
    name,
    tone: side,
    icon: side,
    figure: `${credits} cr`,
    note: counted(planets, "planet"),
    gain: `+${income}`,
  };
});

const strip = eachOf((phase: WarView["phase"], active: Side, last: boolean): Row => {
  const after = last ? "Reinforcement" : `${SIDE_NAMES[enemyOf(active)]}'s turn`;
  if (phase === "update") return stepsOf(["Reinforcement", "Points update", "Next round"], 1);
  if (!STEPS.includes(phase)) return stepsOf(["Both turns", "Reinforcement", "Next round"], 1);
  return stepsOf(["Income", "Transactions", "Squadrons", "Armies", after], STEPS.indexOf(phase) + 1);
});

export function status(screen: Screen<Conquest>): Status {
  const { view } = screen;
  const war = view.game;
  const { round, phase, active, settings, turns } = war;
  if (round === 0) {
    const seats = SEAT_PANEL.seatButtons(screen, "Join as");
    // Commanders' seats are too many for the strip, and stand in the prompt bar.
    const strip = phase !== "design" ? [REDESIGN] : view.commanders ? seats.slice(-1) : seats;
    return { title: `${settings.name}: ${turnLine(view)}`, strip };
  }
  if (war.season) return seasonStatus(view, war.season);
  const { roundLimit } = settings.options;
  const limited = roundLimit > 0 && roundLimit <= 30;
  const playing = !view.ending && STEPS.includes(phase);
  return {
    title: `Round ${round}${limited || (roundLimit > 0 && roundLimit - round < 10) ? ` of ${roundLimit}` : ""}`,
    note: playing ? text(`${SIDE_NAMES[active]}'s turn`, active) : undefined,
    progress: limited ? round / roundLimit : undefined,
    sides: [treasury("light", war.light), treasury("dark", war.dark)],
    strip: view.ending ? [text("The war is over", "dim")] : strip(phase, active, turns % 2 === 0),
  };
}
