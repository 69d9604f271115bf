// The top bar, with the round and how each colour stands, and the finished game in figures.
import type { View } from "../../../engine/view";
import { commonest, sumOf } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import {
  contest,
  type FigureTile,
  type Honour,
  type SideStatus,
  type Status,
  type Summary,
} from "../../../shell/ui/display";
import type { Screen } from "../../../shell/ui/screen";
import type { Cell, Versus } from "../../../shell/ui/sheet";
import { button, text } from "../../../shell/ui/widgets";
import type { Event } from "../events";
import { countOf } from "../rules/battle/troops";
import { planetsOf } from "../rules/galaxy";
import { standingsOf } from "../rules/tournament/entrants";
import { ARMIES, type Colour, COLOUR_NAMES, FACTION } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { CloneWars, WarView } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { isCampaign, LOOKS, stageText } from "./words";

const CALL_TIME = button("Host: call time", { kind: "answer", prompt: "time", answer: { pick: "time" } });

function isRepublic(colour: Colour): boolean {
  return FACTION[colour] === "republic";
}

function planetsHeld(war: WarView, republic: boolean): number {
  return sumOf(ARMIES, (army) => (isRepublic(army) === republic ? planetsOf(war, army).length : 0));
}

function faction(war: WarView, republic: boolean): SideStatus {
  const tone = republic ? "light" : "dark";
  return {
    name: republic ? "Republic" : "Separatists",
    tone,
    icon: tone,
    figure: counted(planetsHeld(war, republic), "planet"),
  };
}

export function status(screen: Screen<CloneWars>): Status {
  const { view } = screen;
  const war = view.game;
  const title = stageText(view);
  if (war.phase === "design") return { title, strip: SEAT_PANEL.seatButtons(screen, "Join as") };
  const chip = (colour: Colour, words: string): Cell =>
    text(
      `${COLOUR_NAMES[colour]}${words}`,
      colour === war.active && war.phase === "play" && isCampaign(war) ? "primary" : LOOKS[colour].tone,
    );
  if (isCampaign(war)) {
    const strip = ARMIES.map((army) => chip(army, `: ${counted(planetsOf(war, army).length, "planet")}`));
    return { title, sides: [faction(war, true), faction(war, false)], strip };
  }
  const scores = war.phase === "play" ? standingsOf(war).map(({ colour, score }) => chip(colour, ` ${score}`)) : [];
  const open = war.phase === "play" && !view.ending && war.round < war.lastRound;
  return { title, progress: war.round / war.lastRound, strip: open ? [...scores, CALL_TIME] : scores };
}

export function summary({ game }: View<CloneWars>, history: readonly Event[]): Summary {
  const battles = history.flatMap((event) => (event.kind === "settled" ? [event] : []));
  const defeated = sumOf(battles, ({ losses }) => sumOf(losses, (stack) => countOf(stack)));
  const figures: FigureTile[] = [
    { value: `${game.round}`, label: "rounds played", icon: "flag" },
    { value: `${battles.length}`, label: "battles fought", icon: "swords" },
    { value: `${defeated}`, label: "figures defeated", icon: "skull" },
  ];
  if (!isCampaign(game)) {
    const honours = standingsOf(game)
      .slice(0, 3)
      .map(({ place, colour, score }): Honour => ({
        title: `Place ${place}`,
        name: COLOUR_NAMES[colour],
        detail: `Score ${score}`,
        tone: LOOKS[colour].tone,
        icon: "star",
      }));
    return { figures, contests: [], honours };
  }
  const both = (caption: string, amount: (republic: boolean) => number): Versus =>
    contest(caption, amount(true), amount(false));
  const taken = battles.filter(({ result }) => result === "taken");
  const planet = commonest(battles.flatMap(({ planets }) => planets.map((at) => NAMES[at])));
  return {
    figures: [...figures, { value: game.ordered ? "Yes" : "No", label: "Order 66 issued", icon: "bolt" }],
    contests: [
      both("Planets held", (republic) => planetsHeld(game, republic)),
      both("Planets taken", (republic) => taken.filter(({ colour }) => isRepublic(colour) === republic).length),
      both("Points of income", (republic) =>
        sumOf(history, (event) =>
          event.kind === "income" && isRepublic(event.colour) === republic ? event.points : 0,
        ),
      ),
    ],
    honours: planet
      ? [
          {
            title: "Most fought over",
            name: planet.name,
            detail: counted(planet.count, "battle"),
            tone: "heading",
            icon: "planet",
          },
        ]
      : [],
  };
}
