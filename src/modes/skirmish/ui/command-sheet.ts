// A skirmish's part of a seat's panel.
import { lastOf } from "../../../lib/memo";
import type { Page, Tab } from "../../../shell/ui/page";
import type { Screen } from "../../../shell/ui/screen";
import { seatPanel, type SeatPanel } from "../../../shell/ui/seat-panel";
import type { SideLook } from "../../../shell/ui/seats";
import type { Sheet } from "../../../shell/ui/sheet";
import { button, grid, line, optionButtons } from "../../../shell/ui/widgets";
import { describe } from "../events";
import { lastHeat } from "../rules/steps";
import { scenarioOf } from "../scenarios";
import { nameOf, playersOf, type Settings } from "../setup/settings";
import type { Skirmish, SkirmishView } from "../view";
import { boutParts, tileParts } from "./bout-rows";
import { closeUpFor } from "./close-ups";
import { modelSheet } from "./model-rows";
import { isOnMaps, overview } from "./places";
import { seatContext, type SeatContext } from "./seat";
import { listParts, scoreRows, sortieParts } from "./sortie-rows";
import { buildParts, catalogueSheet } from "./squad-rows";
import { awaitedLine, boutLine, rulesOf } from "./words";

const sidesIn = lastOf((settings: Settings): SideLook[] =>
  playersOf(settings).map((id) => ({ id, label: nameOf(id) })),
);

const TABS: readonly Tab<Skirmish>[] = [
  {
    id: "rules",
    label: "Rules",
    open: true,
    page: ({ view }) => ({ body: rulesOf(view.game).map((rule) => line(rule)) }),
  },
];

function standingsPage(game: SkirmishView): Page {
  const standings = (scenarioOf(game.settings).standings?.(game) ?? []).map((own) => line(own));
  const bouts = lastHeat(game).map((bout) => line(boutLine(game, bout), "dim"));
  return { body: bouts.length === 0 ? [line("No skirmish has begun yet.", "dim")] : [...standings, ...bouts] };
}

const MINIATURES_TABS: readonly Tab<Skirmish>[] = [
  { id: "standings", label: "Standings", open: true, page: ({ view }) => standingsPage(view.game) },
  ...TABS,
];

/** What helps with the step in progress. */
function aside(screen: Screen<Skirmish>): Sheet | undefined {
  const seat = seatContext(screen);
  const { game, side } = seat;
  if (side === undefined) return undefined;
  if (!game.sortie) return catalogueSheet(seat);
  return game.ending || game.sortie.stage === "reported" ? undefined : modelSheet(screen, seat, game.sortie);
}

function playParts(screen: Screen<Skirmish>, seat: SeatContext): Page {
  const { step, sortie, ending } = seat.game;
  if (ending)
    return {
      body: [
        line(ending.reason, "warn"),
        ...(sortie ? scoreRows(sortie) : []),
        line("For another game, load the save again.", "dim"),
      ],
    };
  if (sortie) return sortieParts(screen, seat, sortie);
  if (step === "lists") return listParts(seat);
  if (step === "build") return buildParts(seat);
  if (step === "tiles") return tileParts(seat);
  if (step === "bouts") return boutParts(seat);
  const asked = seat.prompt("pick");
  return {
    body: asked ? [line(asked.title, "warn"), ...grid(optionButtons(asked), 2)] : [line(awaitedLine(seat.view), "dim")],
  };
}

function ordersPage(screen: Screen<Skirmish>): Page {
  const { view, draft } = screen;
  const seat = seatContext(screen);
  const awaited = view.awaited.find(({ side }) => side === seat.side)?.text ?? "";
  return { ...playParts(screen, seat), key: `${awaited} ${draft.flying ?? ""} ${draft.bout ?? ""}` };
}

export const SEAT_PANEL: SeatPanel<Skirmish> = seatPanel<Skirmish>({
  sides: ({ game }) => sidesIn(game.settings),
  actingSide: (screen) => seatContext(screen).side,
  bots: [],
  orders: ordersPage,
  awaitedLine,
  aside,
  closeUp: (screen) => closeUpFor(screen.view.game, seatContext(screen).side),
  barless: true,
  standsLeft: ({ game }) => isOnMaps(game),
  tabs: ({ game }) => (scenarioOf(game.settings).mission === undefined ? MINIATURES_TABS : TABS),
  more: (screen) => [
    [button("Copy the squads and lists", { kind: "document", id: "forces" })],
    line("Seats. One person may take several, and everyone is told.", "dim"),
    ...grid(SEAT_PANEL.seatButtons(screen, "Sit as"), 3),
  ],
  sights: ({ game }) => [{ name: "the table", at: overview(game) }],
  describe,
});
