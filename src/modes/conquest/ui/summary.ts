// A finished war in figures, from its public log.
import type { View } from "../../../engine/view";
import { commonest, sumOf } from "../../../lib/collections";
import { emptyRecord } from "../../../lib/native";
import { counted } from "../../../lib/text";
import { contest, type HistoryColumn, type Honour, type Summary, thinned } from "../../../shell/ui/display";
import type { Versus } from "../../../shell/ui/sheet";
import type { Event } from "../events";
import { type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Conquest } from "../view";
import { seasonSummary } from "./league/status";

/** Who owned how many planets at the end of each round. */
function holdings({ game }: View<Conquest>, history: readonly Event[]): HistoryColumn[] {
  const owners = emptyRecord<Side>();
  for (const side of SIDES) owners[game.settings.homes[side]] = side;
  const columns: HistoryColumn[] = [];
  const whole = game.planets.length;
  const owned = (side: Side): number => game.planets.filter(({ name }) => owners[name] === side).length;
  for (const event of history) {
    if (event.kind === "captured") owners[event.planet] = event.side;
    else if (event.kind === "released") owners[event.planet] = undefined;
    else if (event.kind === "round" && event.round > 1)
      columns.push({ label: `${event.round - 1}`, light: owned("light"), dark: owned("dark"), whole });
  }
  return [...columns, { label: `${game.round}`, light: game.light.planets, dark: game.dark.planets, whole }];
}

function honours({ game }: View<Conquest>, history: readonly Event[]): Honour[] {
  const battles = history.flatMap((event) => (event.kind === "battle" ? [event] : []));
  const force = commonest(battles.flatMap(({ attacker, defender }) => [attacker, defender]));
  const planet = commonest(battles.map((battle) => battle.planet));
  const fallen = game.dead.slice(-1);
  const inBattles = (count: number): string => counted(count, "battle");
  return [
    ...(force
      ? [{ title: "Most tried", name: force.name, detail: inBattles(force.count), tone: "warn", icon: "star" } as const]
      : []),
    ...(planet
      ? [
          {
            title: "Most fought over",
            name: planet.name,
            detail: inBattles(planet.count),
            tone: "heading",
            icon: "planet",
          } as const,
        ]
      : []),
    ...fallen.map(({ name, side, round }): Honour => ({
      title: "Last to fall",
      name,
      detail: `${SIDE_NAMES[side]}, round ${round}`,
      tone: side,
      portrait: side === "neutral" ? undefined : `portrait-${side}-squadron`,
    })),
  ];
}

export function summary(view: View<Conquest>, history: readonly Event[]): Summary {
  const { game, ending } = view;
  if (game.season) return seasonSummary(view, game.season, history);
  const bySide = (caption: string, amount: (event: Event, side: Side) => number): Versus => {
    const [light, dark] = SIDES.map((side) => sumOf(history, (event) => amount(event, side)));
    return contest(caption, light, dark);
  };
  const [lightDead, darkDead] = SIDES.map((side) => game.dead.filter((dead) => dead.side === side).length);
  const leader =
    SIDES.find((side) => side === ending?.winner) ?? (game.dark.planets > game.light.planets ? "dark" : "light");
  return {
    figures: [
      { value: `${game.round}`, label: game.round === 1 ? "round of war" : "rounds of war", icon: "flag" },
      { value: `${history.filter(({ kind }) => kind === "result").length}`, label: "battles fought", icon: "swords" },
      {
        value: `${game[leader].planets} of ${game.planets.length}`,
        label: `planets are ${SIDE_NAMES[leader]}'s`,
        icon: "planet",
      },
      {
        value: `${game.dead.length}`,
        label: game.dead.length === 1 ? "named pilot fallen" : "named pilots fallen",
        icon: "person",
      },
    ],
    history: { title: "Planets, round by round", columns: thinned(holdings(view, history)) },
    contests: [
      bySide("Planets taken", (event, side) => (event.kind === "captured" && event.side === side ? 1 : 0)),
      bySide("Credits earned", (event, side) => (event.kind === "round" ? event[side] : 0)),
      bySide("Credits spent", (event, side) => (event.kind === "bought" && event.side === side ? event.price : 0)),
      contest("Named pilots lost", lightDead, darkDead),
    ],
    honours: honours(view, history),
  };
}
