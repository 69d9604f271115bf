// Galactic Conquest's part of a seat's panel.
import { refitSheet } from "../../../battles/refit/sheet";
import { present } from "../../../lib/collections";
import type { Page, Tab } from "../../../shell/ui/page";
import type { Screen } from "../../../shell/ui/screen";
import { seatPanel } from "../../../shell/ui/seat-panel";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import { button, drafting, line, optionButtons, pickButton } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { describe } from "../events";
import { STANDING_ORDERS } from "../gm/standing-orders";
import { DISCORD_HELP } from "../league/discord-id";
import { commanderOf } from "../rules/commanders";
import type { Side } from "../setup/settings";
import type { Conquest } from "../view";
import { battleScreen } from "./battle-screen";
import { seasonPage } from "./league/season-page";
import { ordersPage } from "./orders-rows";
import { MAT_SHOT, overview } from "./places";
import { dossierRows, fallenRows, forcesRows } from "./record-rows";
import { openRefit, seatContext, type SeatContext, SIDE_LOOKS } from "./seat";
import { stagingRows } from "./staging-rows";
import { commanderBotRows } from "./team-rows";
import { tourRows } from "./tour";
import { awaitedLine } from "./words";

function standingRows({ war, prompt }: SeatContext, side: Side): Row[] {
  const { standing } = war[side];
  const asked = prompt(`standing:${side}`);
  if (!asked) return [];
  const rows = STANDING_ORDERS.filter(({ topic }) => !war.season || topic === "rolls").flatMap(
    ({ topic, title, orders }) => {
      const chosen = orders.find((order) => standing.includes(`${topic} ${order}`)) ?? "ask";
      const cells = orders.flatMap((order) =>
        pickButton(asked, `${topic} ${order}`, {
          text: order,
          tone: chosen === order ? "chosen" : "plain",
        }),
      );
      return [line(title, "dim"), cells];
    },
  );
  return [line("Standing orders, for when you are away", "heading"), ...rows];
}

function discordRow({ war, owner, prompt }: SeatContext): Row {
  const [asked, initial] = [prompt(`discord:${owner}`), commanderOf(war, owner)?.discord];
  const label = `${initial === undefined ? "Give" : "Change"} your Discord id`;
  return asked ? [button(label, { kind: "write", prompt: asked.id, initial }, { tip: DISCORD_HELP })] : [];
}

function moreRows(seat: SeatContext, side: Side): Row[] {
  return [
    [button("Take the tour", drafting("tour", "0"))],
    ...commanderBotRows(seat),
    optionButtons(seat.prompt(`volunteer:${seat.owner}`), { tip: "To play twice in a week, so that nobody has a bye" }),
    discordRow(seat),
    ...standingRows(seat, side),
  ];
}

/** A pasted list is checked beside the panel, since that needs room and is about no planet. */
function reviewSheet(seat: SeatContext): Sheet | undefined {
  const refit = openRefit(seat);
  return refit?.purpose === "stage" ? refitSheet(refit, seat.prompts, seat.draft) : undefined;
}

/** For what only a side is shown. */
function ofSide<T>(build: (seat: SeatContext, side: Side) => T): (screen: Screen<Conquest>) => T {
  return (screen) => build(seatContext(screen), present(seatContext(screen).side, "the side"));
}

const TABS: readonly Tab<Conquest>[] = [
  { id: "forces", label: "Forces", page: ofSide((seat, side) => ({ body: forcesRows(seat, side) })) },
  { id: "staging", label: "Staging", page: ofSide((seat, side) => ({ body: stagingRows(seat, side) })) },
  { id: "dossier", label: "Dossier", page: ofSide((seat, side) => ({ body: dossierRows(seat, side) })) },
  { id: "fallen", label: "Fallen", open: true, page: (screen) => ({ body: fallenRows(seatContext(screen)) }) },
];

const season = (screen: Screen<Conquest>): Page => seasonPage(seatContext(screen));
const TEAM_TABS = [...TABS, { id: "season", label: "Standings", open: true, page: season }];
/** Its fallen are on the season's page. */
const LEAGUE_TABS = [{ id: "season", label: "Season", open: true, page: season }, ...TABS.slice(0, -1)];

export const SEAT_PANEL = seatPanel<Conquest>({
  sides: () => SIDE_LOOKS,
  actingSide: (screen) => seatContext(screen).side,
  bots: BOTS,
  orders: ofSide(ordersPage),
  awaitedLine,
  aside: (screen) => reviewSheet(seatContext(screen)),
  battle: (screen) => (openRefit(seatContext(screen)) ? undefined : battleScreen(seatContext(screen))),
  tip: (screen) => tourRows(seatContext(screen)),
  tabs: ({ game, commanders }) => (game.season ? LEAGUE_TABS : commanders ? TEAM_TABS : TABS),
  more: ofSide(moreRows),
  sights: ({ game }) => [
    { name: "the galaxy", at: overview(game.settings.planets) },
    { name: "the mat", at: MAT_SHOT },
  ],
  describe,
  logTone: ({ kind }) => (kind === "round" ? "heading" : undefined),
});
