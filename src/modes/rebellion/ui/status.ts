// The top bar, with the time track, and the finished war in figures.
import type { View } from "../../../engine/view";
import { sumOf } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { counted } from "../../../lib/text";
import { contest, type Honour, type Status, type Summary, thinned } from "../../../shell/ui/display";
import type { Screen } from "../../../shell/ui/screen";
import type { Cell, Row, Versus } from "../../../shell/ui/sheet";
import { text } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { SYSTEM_IDS } from "../data/map";
import { type Side, SIDE_NAMES } from "../data/terms";
import { censusOf } from "../events";
import { type Event } from "../sentences";
import type { Rebellion } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { PHASES } from "./words";

const TRACK = 16;

const timeTrack = lastOf((time: number, reputation: number): Row => {
  const spaces: Cell[] = [];
  for (let space = 1; space <= TRACK; space++) {
    if (space === time) spaces.push(text(`Time ${space}`, "primary"));
    else if (space === reputation) spaces.push(text(`Reputation ${space}`, "chosen"));
    else spaces.push(text(`${space}`, space > time && space < reputation ? "plain" : "closed"));
  }
  return spaces;
});

export function status(screen: Screen<Rebellion>): Status {
  const { phase, time, reputation, settings, probeCount } = screen.view.game;
  if (phase === "design")
    return {
      title: `${settings.name}: take a seat. Two can share a side.`,
      strip: SEAT_PANEL.seatButtons(screen, "Sit as"),
    };
  return {
    title: `Round ${time}, ${PHASES[phase]}`,
    note: text("The Rebels win when time meets reputation", "dim"),
    sides: [
      {
        name: SIDE_NAMES.rebels,
        tone: "light",
        icon: "light",
        figure: counted(Math.max(0, reputation - time), "round"),
        note: "to hold out",
      },
      { name: SIDE_NAMES.empire, tone: "dark", icon: "dark", figure: counted(probeCount, "probe"), note: "drawn" },
    ],
    strip: timeTrack(time, reputation),
  };
}

function systemsOf(owners: readonly number[], owner: number): number {
  return owners.filter((own) => own === owner).length;
}

export function summary({ game }: View<Rebellion>, history: readonly Event[]): Summary {
  const count = (kind: Event["kind"]): string => `${history.filter((event) => event.kind === kind).length}`;
  const now = censusOf(game);
  const past = history.flatMap((event) => (event.kind === "round" && event.census ? [event.census] : []));
  const columns = [...past.slice(1), now].map(({ owners }, at) => ({
    label: `${at + 1}`,
    light: systemsOf(owners, 1),
    dark: systemsOf(owners, 2),
    whole: SYSTEM_IDS.length,
  }));
  const both = (caption: string, amount: (side: Side) => number): Versus =>
    contest(caption, amount("rebels"), amount("empire"));
  const base: Honour[] =
    game.base === undefined
      ? []
      : [
          {
            title: "The Rebel base",
            name: nameOf(game.base),
            detail: game.exposed === undefined ? "Never found" : "Found",
            tone: "light",
            icon: "planet",
          },
        ];
  const objectives = game.scored.slice(-2).map((card): Honour => ({
    title: "Objective scored",
    name: nameOf(card),
    detail: "By the Alliance",
    tone: "warn",
    icon: "star",
  }));
  return {
    figures: [
      { value: `${game.time}`, label: "rounds of war", icon: "flag" },
      { value: count("combat"), label: "combats fought", icon: "swords" },
      { value: count("succeeded"), label: "missions succeeded", icon: "target" },
      { value: count("captured"), label: "leaders captured", icon: "bars" },
    ],
    history: { title: "Systems, round by round", columns: thinned(columns) },
    contests: [
      both("Systems held", (side) => systemsOf(now.owners, side === "rebels" ? 1 : 2)),
      both("Units on the map", (side) => sumOf(now[side], (units) => units)),
      both("Leaders", (side) => game.leaders.filter((leader) => leader.side === side).length),
    ],
    honours: [...base, ...objectives],
  };
}
