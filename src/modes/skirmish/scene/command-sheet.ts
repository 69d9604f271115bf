// A skirmish's part of a seat's panel, and the bar that everyone sees.
import { scoreOf } from "../../../battles/missions/score";
import { totalsRow } from "../../../battles/missions/score-rows";
import { lastOf } from "../../../engine/memo";
import type { Outlook, Sheet } from "../../../engine/scene";
import { button, grid, line, optionButtons } from "../../../engine/widgets";
import { seatPanel, type Page, type SeatPanel, type Tab } from "../../../shell/ui/seat-panel";
import type { SideLook } from "../../../shell/ui/seats";
import { nameOf, playersOf, type Settings } from "../settings";
import type { Skirmish } from "../world";
import { boutParts, tileParts } from "./bout-rows";
import { deskOf, type Desk } from "./desk";
import { overview } from "./places";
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

export function statusSheet(outlook: Outlook<Skirmish>): Sheet {
  const { view } = outlook;
  const { begun, sortie, ending } = view.game;
  const final = ending !== undefined || sortie?.stage === "reported";
  const score = sortie ? totalsRow(sortie.operation, scoreOf(sortie.operation, sortie.marks, final)) : [];
  const awaited = line([awaitedLine(view), ...outlook.dues.slice(0, 1)].join(" "), "warn");
  return {
    key: "status",
    title: headline(view.game),
    body: [awaited, ...(begun ? [score] : grid(SEAT_PANEL.seatButtons(outlook, "Sit as"), 5))],
  };
}

function playParts(outlook: Outlook<Skirmish>, desk: Desk): Page {
  const { step, sortie, ending } = desk.game;
  if (ending)
    return {
      body: [
        line(ending.reason, "warn"),
        ...(sortie ? scoreRows(sortie) : []),
        line("For another game, load the save again.", "dim"),
      ],
    };
  if (sortie) return sortieParts(outlook, desk, sortie);
  if (step === "lists") return listParts(desk);
  if (step === "build") return buildParts(desk);
  if (step === "tiles") return tileParts(desk);
  if (step === "bouts") return boutParts(desk);
  const asked = desk.prompt("pick");
  return {
    body: asked ? [line(asked.title, "warn"), ...grid(optionButtons(asked), 2)] : [line(awaitedLine(desk.view), "dim")],
  };
}

function ordersPage(outlook: Outlook<Skirmish>): Page {
  const { view, draft } = outlook;
  const desk = deskOf(outlook);
  const awaited = view.awaited.find(({ side }) => side === desk.side)?.text ?? "";
  return { ...playParts(outlook, desk), key: `${awaited} ${draft.flying ?? ""} ${draft.bout ?? ""}` };
}

export const SEAT_PANEL: SeatPanel<Skirmish> = seatPanel<Skirmish>({
  sides: ({ game }) => sidesIn(game.settings),
  actingSide: (outlook) => deskOf(outlook).side,
  bots: [],
  orders: ordersPage,
  tabs: () => TABS,
  more: (outlook) => [
    [button("Copy the squads and lists", { kind: "document", id: "forces" })],
    line("Seats. One person may take several, and everyone is told.", "dim"),
    ...grid(SEAT_PANEL.seatButtons(outlook, "Sit as"), 3),
  ],
  sights: ({ game }) => [{ name: "the table", at: overview(game.settings) }],
  describe: ({ text }) => text,
});
