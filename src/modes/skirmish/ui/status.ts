// The top bar, with the round and the score, and the finished game in figures.
import { scoreOf } from "../../../battles/missions/score";
import { toneOf } from "../../../battles/missions/score-rows";
import type { View } from "../../../engine/view";
import { sumOf } from "../../../lib/collections";
import {
  contest,
  type FigureTile,
  type Honour,
  type SideStatus,
  type Status,
  stepsOf,
  type Summary,
} from "../../../shell/ui/display";
import type { Screen } from "../../../shell/ui/screen";
import { emblemOf } from "../../../shell/ui/seats";
import { namesOf, playersOf } from "../setup/settings";
import type { Skirmish, SkirmishView } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { headline } from "./words";

const STEPS = ["Forces", "Set-up", "Battle", "Result"];

function stepOf({ step, sortie, ending }: SkirmishView): number {
  if (ending) return STEPS.length;
  if (sortie) return sortie.stage === "reported" || sortie.stage === "disputed" ? 3 : sortie.round > 0 ? 2 : 1;
  return step === "bouts" ? 2 : step === "tiles" ? 1 : 0;
}

export function status(screen: Screen<Skirmish>): Status {
  const { game } = screen.view;
  const { begun, sortie, ending } = game;
  const title = headline(game);
  if (!begun) return { title, strip: SEAT_PANEL.seatButtons(screen, "Sit as") };
  const strip = stepsOf(STEPS, stepOf(game));
  if (!sortie) return { title, strip };
  const { operation, marks, stage } = sortie;
  const { points } = scoreOf(operation, marks, ending !== undefined || stage === "reported");
  const side = (corner: number): SideStatus => {
    const tone = toneOf(operation, corner);
    return { name: operation.names[corner], tone, icon: emblemOf(tone), figure: `${points[corner]} VP` };
  };
  return { title, strip, sides: [side(0), side(1)] };
}

export function summary({ game }: View<Skirmish>): Summary {
  const { sortie, bouts, settings } = game;
  if (!sortie) {
    const figures: FigureTile[] = [
      { value: `${playersOf(settings).length}`, label: "players", icon: "person" },
      { value: `${bouts.length}`, label: bouts.length === 1 ? "skirmish fought" : "skirmishes fought", icon: "swords" },
      { value: `${sumOf(bouts, ({ round }) => round)}`, label: "rounds played", icon: "flag" },
    ];
    const honours = bouts.slice(-3).flatMap(({ teams, winner, round }): Honour[] =>
      winner === undefined
        ? []
        : [
            {
              title: "Winner of a skirmish",
              name: namesOf(teams[winner].players),
              detail: `In round ${Math.max(1, round)}`,
              tone: "warn",
              icon: "star",
            },
          ],
    );
    return { figures, contests: [], honours };
  }
  const { operation, marks, round } = sortie;
  const { points } = scoreOf(operation, marks, true);
  const lost = (corner: number): number =>
    operation.ships.filter((ship, at) => ship.corner === corner && marks.fates[at] === "destroyed").length;
  const [light, dark] = toneOf(operation, 0) === "light" ? [0, 1] : [1, 0];
  return {
    figures: [
      { value: `${round}`, label: "rounds played", icon: "flag" },
      { value: `${operation.ships.length}`, label: "ships took part", icon: "fighter" },
      { value: `${lost(0) + lost(1)}`, label: "ships destroyed", icon: "skull" },
    ],
    contests: [contest("Victory points", points[light], points[dark]), contest("Ships lost", lost(light), lost(dark))],
    honours: [],
  };
}
