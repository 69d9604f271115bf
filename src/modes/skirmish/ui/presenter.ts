// A skirmish's panels and pieces, as the table asks for them.
import { isReported } from "../world";
import { musterLines } from "../../../battles/fielded-list";
import { rosterDocument } from "../../../battles/list-document";
import { sheetText } from "../../../battles/missions/score";
import type { View } from "../../../engine/view";
import { writeJson } from "../../../lib/json-write";
import { squadText } from "../../../lists/catalogue/figures";
import type { Document, Parcel, Presenter } from "../../../shell/mode";
import type { Screen } from "../../../shell/ui/screen";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import type { Panel, Sheet } from "../../../shell/ui/sheet";
import { line } from "../../../shell/ui/widgets";
import { lastHeat, titleOf } from "../rules/steps";
import { scenarioOf } from "../scenarios";
import { writeSettings } from "../setup/campaign-file";
import { nameOf } from "../setup/settings";
import type { Skirmish, SkirmishView } from "../view";
import { boardOf } from "./board";
import type { SortieCase } from "./case";
import { SEAT_PANEL, statusSheet } from "./command-sheet";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { measure, modelSheet } from "./model-rows";
import { CASE_SPOT, overview } from "./places";
import { seatContext } from "./seat";
import { setupSheet } from "./setup-sheet";
import { catalogueSheet } from "./squad-rows";
import { boutLine, rulebook } from "./words";

const RIGHT = { anchor: "UpperRight", x: -8, y: -120, width: 410, height: 640 } as const;

/** They fit a 1366 by 768 screen beside the game's own menus, with the mat between them. */
const PANELS: readonly Panel[] = [
  {
    id: "status",
    audience: "everyone",
    anchor: "UpperCenter",
    x: -40,
    y: -56,
    width: 590,
    height: 150,
    texts: 5,
    buttons: 9,
  },
  { id: "setup", audience: "host", ...RIGHT, texts: 10, buttons: 36 },
  { id: "command", audience: "seats", ...RIGHT, texts: 24, buttons: 56 },
  {
    id: "desk",
    audience: "seats",
    anchor: "UpperLeft",
    x: 56,
    y: -184,
    width: 320,
    height: 576,
    texts: 16,
    buttons: 36,
  },
];

function standingsSheet(game: SkirmishView): Sheet | undefined {
  const standings = scenarioOf(game.settings).standings?.(game) ?? [];
  const bouts = lastHeat(game).map((bout) => line(boutLine(game, bout), "dim"));
  return bouts.length === 0
    ? undefined
    : { key: "standings", title: "Standings", body: [...standings.map((own) => line(own)), ...bouts] };
}

/** What helps with the step in progress. */
function seatSheet(screen: Screen<Skirmish>): Sheet | undefined {
  const seat = seatContext(screen);
  const { game, side } = seat;
  if (side === undefined) return standingsSheet(game);
  const office = SEAT_PANEL.running(screen);
  if (office) return office;
  if (game.sortie) return game.ending || isReported(game.sortie) ? undefined : modelSheet(screen, seat, game.sortie);
  return catalogueSheet(seat) ?? standingsSheet(game);
}

function sheet(panel: string, screen: Screen<Skirmish>): Sheet | undefined {
  if (panel === "status") return statusSheet(screen);
  if (panel === "setup") return setupSheet(screen);
  if (!screen.view.game.begun) return undefined;
  return panel === "command" ? SEAT_PANEL.sheet(screen) : seatSheet(screen);
}

function forcesText({ squads, squadrons }: SkirmishView): string {
  const known = [
    ...squads.flatMap((squad) =>
      squad.figures.length > 0 ? [`# ${titleOf(squad)}\n${squadText(squad.figures)}`] : [],
    ),
    ...squadrons.flatMap(({ player, roster }) =>
      roster ? [`# ${nameOf(player)}\n${musterLines(roster.units).join("\n")}`] : [],
    ),
  ];
  return known.length > 0 ? known.join("\n\n") : "None has been shown yet.";
}

function document({ game }: View<Skirmish>, id: string): Document | undefined {
  if (id === "campaign") return campaignDocument(writeSettings(game.settings));
  return id === "forces" ? { title: "The squads and lists that you may see", text: forcesText(game) } : rulebook(game);
}

function parcel({ game, campaign }: View<Skirmish>): Parcel | undefined {
  const { sortie, squadrons, settings } = game;
  if (!sortie) return undefined;
  const { operation, tokens, marks } = sortie;
  const lists = squadrons.flatMap(({ roster }, corner) =>
    roster ? [rosterDocument(roster, settings.options.edition, operation.names[corner])] : [],
  );
  const contents: SortieCase = { campaign, operation, tokens, sheet: sheetText(marks), lists };
  return { name: `Dispatch case of ${scenarioOf(settings).name}`, state: writeJson({ contents }), ...CASE_SPOT };
}

export const PRESENTER: Presenter<Skirmish> = {
  panels: PANELS,
  sheet,
  board: boardOf,
  reach: reachOf,
  drop: dropOn,
  touch: touchOf,
  measure,
  receive: receiveCode,
  document,
  parcel,
  notebook: ({ game }) => [rulebook(game)],
  shot: ({ game }) => overview(game.settings),
};
