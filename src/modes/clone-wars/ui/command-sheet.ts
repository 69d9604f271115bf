// The Clone Wars' part of a seat's panel.
import { lastOf } from "../../../lib/memo";
import { counted } from "../../../lib/text";
import type { Page, Tab } from "../../../shell/ui/page";
import type { Screen } from "../../../shell/ui/screen";
import { seatPanel } from "../../../shell/ui/seat-panel";
import type { SideLook } from "../../../shell/ui/seats";
import { optionButtons } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { describe } from "../events";
import { coloursIn } from "../rules/design";
import { COLOUR_NAMES, FACTION } from "../setup/colours";
import type { Settings } from "../setup/settings";
import type { CloneWars } from "../view";
import { battleScreen } from "./battle-screen";
import { ordersPage } from "./orders-page";
import { matShot, OVERVIEW } from "./places";
import { forcesRows, planetRows } from "./record-rows";
import { seatContext } from "./seat";
import { awaitedLines, isCampaign, LOOKS } from "./words";

const sidesIn = lastOf((settings: Settings): SideLook[] =>
  coloursIn(settings).map((id) => ({ id, label: COLOUR_NAMES[id], tone: LOOKS[id].tone })),
);

const tabsWith = lastOf((forces: string): Tab<CloneWars>[] => [
  { id: "planet", label: "Planet", open: true, page: (screen) => ({ body: planetRows(seatContext(screen)) }) },
  { id: "forces", label: forces, open: true, page: (screen) => ({ body: forcesRows(seatContext(screen)) }) },
]);

function advisedOrders(screen: Screen<CloneWars>): Page {
  const seat = seatContext(screen);
  const { side, view, prompts } = seat;
  // What happened on the mat is not for a bot to say.
  const reporting = prompts.some(({ verb }) => verb === "report" || verb === "confirm" || verb === "yield");
  const advised = side !== undefined && !reporting && view.awaited.some((own) => own.side === side);
  return { ...ordersPage(seat), advised };
}

export const SEAT_PANEL = seatPanel<CloneWars>({
  sides: ({ game }) => sidesIn(game.settings),
  actingSide: (screen) => seatContext(screen).side,
  bots: BOTS,
  orders: advisedOrders,
  battle: (screen) => (screen.view.game.battles.length === 0 ? undefined : battleScreen(seatContext(screen))),
  awaitedLine: (view) => {
    const lines = awaitedLines(view);
    return lines.length > 2 ? `${lines[0]} ${counted(lines.length - 1, "other matter")} are open.` : lines.join(" ");
  },
  hasWon: ({ game, ending }, side) =>
    ending?.winner === side || (isCampaign(game) && FACTION[ending?.winner ?? ""] === FACTION[side]),
  openOrders: true,
  tabs: ({ game }) => tabsWith(isCampaign(game) ? "Forces" : "Standings"),
  more: (screen) => {
    const { prompt, side = "" } = seatContext(screen);
    return [optionButtons(prompt(`standing:${side}`))];
  },
  sights: () => [
    { name: "the galaxy", at: OVERVIEW },
    { name: "the mat", at: matShot(0) },
  ],
  describe,
  logTone: ({ kind }) => (kind === "round" ? "heading" : undefined),
  // An enemy's seat shows its faction's secrets, so no button leads there.
  offersSeat: ({ game, viewer }, side) => !isCampaign(game) || FACTION[side] === FACTION[viewer],
});
