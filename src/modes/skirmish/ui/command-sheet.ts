// A skirmish's part of a seat's panel, and the bar that everyone sees.
import { describe } from "../events";
import { isReported } from "../world";
import { scoreOf } from "../../../battles/missions/score";
import { totalsRow } from "../../../battles/missions/score-rows";
import { lastOf } from "../../../lib/memo";
import type { Screen } from "../../../shell/ui/screen";
import { seatPanel, type Page, type SeatPanel, type Tab } from "../../../shell/ui/seat-panel";
import type { SideLook } from "../../../shell/ui/seats";
import type { Sheet } from "../../../shell/ui/sheet";
import { button, grid, line, optionButtons } from "../../../shell/ui/widgets";
import { nameOf, playersOf, type Settings } from "../setup/settings";
import type { Skirmish } from "../view";
import { boutParts, tileParts } from "./bout-rows";
import { overview } from "./places";
import { seatContext, type SeatContext } from "./seat";
import { listParts, scoreRows, sortieParts } from "./sortie-rows";
import { buildParts } from "./squad-rows";
import { awaitedLine, headline, rulesOf } from "./words";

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

export function statusSheet(screen: Screen<Skirmish>): Sheet {
  const { view } = screen;
  const { begun, sortie, ending } = view.game;
  const final = ending !== undefined || (sortie !== undefined && isReported(sortie));
  const score = sortie ? totalsRow(sortie.operation, scoreOf(sortie.operation, sortie.marks, final)) : [];
  const awaited = line([awaitedLine(view), ...screen.dues.slice(0, 1)].join(" "), "warn");
  return {
    key: "status",
    title: headline(view.game),
    body: [awaited, ...(begun ? [score] : grid(SEAT_PANEL.seatButtons(screen, "Sit as"), 5))],
  };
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
  tabs: () => TABS,
  more: (screen) => [
    [button("Copy the squads and lists", { kind: "document", id: "forces" })],
    line("Seats. One person may take several, and everyone is told.", "dim"),
    ...grid(SEAT_PANEL.seatButtons(screen, "Sit as"), 3),
  ],
  sights: ({ game }) => [{ name: "the table", at: overview(game.settings) }],
  describe,
});
