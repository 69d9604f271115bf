// A league's top bar, and the figures of a finished season.
import type { View } from "../../../../engine/view";
import { distinctBy, sortedBy } from "../../../../lib/collections";
import { counted } from "../../../../lib/text";
import {
  contest,
  type Honour,
  type SideStatus,
  type Status,
  stepsOf,
  type Summary,
  thinned,
} from "../../../../shell/ui/display";
import { text } from "../../../../shell/ui/widgets";
import type { Event } from "../../events";
import type { SeasonView } from "../../league/view";
import { type Side, SIDE_NAMES } from "../../setup/settings";
import type { Conquest } from "../../view";

const STEPS = ["Income", "Orders", "Games", "Aftermath"];

export function seasonStatus({ game, ending }: View<Conquest>, { week, weeks, totals, fixtures }: SeasonView): Status {
  const corner = (side: Side): SideStatus => ({
    name: SIDE_NAMES[side],
    tone: side,
    icon: side,
    figure: `${totals[side].points} pts`,
    note: `${game[side].credits} cr`,
    gain: `+${game[side].income}`,
  });
  const played = fixtures.filter(({ winner }) => winner !== undefined).length;
  const step = game.phase === "update" ? 3 : fixtures.some(({ stage }) => stage === "orders") ? 1 : 2;
  return {
    title: week === weeks && !ending ? "The finale" : `Week ${week} of ${weeks}`,
    note: ending
      ? undefined
      : text(`${played} of ${counted(fixtures.length, "game")} played`, week === weeks ? "warn" : "dim"),
    progress: week / weeks,
    sides: [corner("light"), corner("dark")],
    strip: ending ? [text("The season is over", "dim")] : stepsOf(STEPS, step),
  };
}

export function seasonSummary(
  { game }: View<Conquest>,
  { totals, honours }: SeasonView,
  history: readonly Event[],
): Summary {
  const { light, dark } = totals;
  // Going back plays a week again, and the later telling counts.
  const starts = distinctBy(
    history
      .flatMap((event) => (event.kind === "week" && event.week > 1 && event.week <= game.round ? [event] : []))
      .reverse(),
    ({ week }) => `${week}`,
  );
  const ends = [
    ...sortedBy(starts, ({ week }) => week),
    { week: game.round + 1, light: light.points, dark: dark.points },
  ];
  const whole = Math.max(1, ...ends.map((own) => own.light + own.dark));
  const conquests = game.results.filter(({ winner, raid }) => winner === "attacker" && !raid).length;
  const shown = sortedBy(honours, ({ unit }) => (unit ? 1 : 0));
  const chosen = [...shown.slice(0, 1), ...shown.filter(({ unit }) => unit).slice(0, 1), ...shown.slice(1)];
  return {
    figures: [
      { value: `${light.points} : ${dark.points}`, label: "Light to Dark", icon: "flag" },
      { value: `${game.results.length}`, label: "games played", icon: "swords" },
      { value: `${conquests}`, label: "conquests", icon: "planet" },
      {
        value: `${game.records.filter(({ died }) => died !== undefined).length}`,
        label: "veterans fallen",
        icon: "person",
      },
    ],
    history: {
      title: "Points, week by week",
      columns: thinned(ends.map((own) => ({ label: `${own.week - 1}`, light: own.light, dark: own.dark, whole }))),
    },
    contests: [
      contest("Games won", light.wins, dark.wins),
      contest("Points for games", light.games, dark.games),
      contest("Points for planets", light.planets, dark.planets),
      contest("Points for orbits", light.orbits, dark.orbits),
    ],
    honours: distinctBy(chosen, ({ title }) => title)
      .slice(0, 3)
      .map(({ title, names, deed, side, unit, of }): Honour => ({
        title,
        // A card has room for the end of a long name, where the call sign is.
        name: unit && names[0].length > 19 ? names[0].split(" ").slice(-2).join(" ") : names[0],
        detail: names.length > 1 ? `and ${names.length - 1} more` : (of ?? deed),
        tone: side,
        icon: unit ? "chevrons" : "star",
      })),
  };
}
