// Rebellion's panels and pieces, as the table asks for them.
import { optionsOf } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import type { Document, Presenter } from "../../../shell/mode";
import type { Action } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import type { Panel, Sheet } from "../../../shell/ui/sheet";
import { answering, line } from "../../../shell/ui/widgets";
import { PLACE } from "../data/map";
import { writeSettings } from "../setup/settings";
import type { Rebellion } from "../view";
import { boardOf, secretPieces } from "./board";
import { combatSheet } from "./combat-pages";
import { SEAT_PANEL } from "./command-sheet";
import { OVERVIEW } from "./places";
import { sending } from "./refresh-pages";
import { notebook, rulebook } from "./rulebook";
import { seatContext } from "./seat";
import { setupSheet } from "./setup-sheet";
import { activating } from "./turn-pages";
import { awaitedLine, missionLine, roundLine } from "./words";

/** They fit a 1366 by 768 screen beside the game's own menus. */
// prettier-ignore
const PANELS: readonly Panel[] = [
  { id: "status", audience: "everyone", anchor: "UpperCenter", x: -70, y: -50, width: 600, height: 130, texts: 4, buttons: 3 },
  { id: "setup", audience: "host", anchor: "UpperRight", x: -8, y: -120, width: 430, height: 640, texts: 10, buttons: 14 },
  { id: "command", audience: "seats", anchor: "UpperRight", x: -8, y: -120, width: 430, height: 640, texts: 40, buttons: 56 },
  { id: "desk", audience: "seats", anchor: "UpperLeft", x: 64, y: -150, width: 420, height: 610, texts: 30, buttons: 50 },
];

function statusSheet(screen: Screen<Rebellion>): Sheet {
  const { view } = screen;
  const war = view.game;
  if (war.phase === "design")
    return {
      key: "status",
      title: `${war.settings.name}: take a seat. Two can share a side.`,
      body: [SEAT_PANEL.seatButtons(screen, "Sit as")],
    };
  const mission = view.ending ? "" : missionLine(war);
  return {
    key: "status",
    title: roundLine(war),
    body: [
      line([awaitedLine(view), ...screen.dues.slice(0, 1)].join(" "), "warn"),
      mission === "" ? [] : line(mission),
    ],
  };
}

function seatSheet(screen: Screen<Rebellion>): Sheet | undefined {
  const { game, ending } = screen.view;
  return (
    SEAT_PANEL.running(screen) ?? (game.combat && !ending ? combatSheet(game, seatContext(screen)?.side) : undefined)
  );
}

function sheet(panel: string, screen: Screen<Rebellion>): Sheet | undefined {
  if (panel === "status") return statusSheet(screen);
  if (panel === "setup") return setupSheet(screen);
  if (screen.view.game.phase === "design") return undefined;
  return panel === "command" ? SEAT_PANEL.sheet(screen) : seatSheet(screen);
}

/** A system's name answers the Orders tab when that wants a place, and otherwise opens the system's page. */
function touch(screen: Screen<Rebellion>, piece: string): Action | undefined {
  const place = piece.split(":")[1] ?? "";
  if (PLACE[place] === undefined) return undefined;
  const seat = (screen.draft.tab ?? "orders") === "orders" ? seatContext(screen) : undefined;
  const owed = seat?.owed;
  const offered = optionsOf(owed?.question).some(({ id, group }) => id === place && group === "place");
  if (owed && offered) return answering(owed, { pick: place });
  const action = seat && (activating(seat, place) ?? sending(seat, place));
  return action ?? { kind: "draft", values: { tab: "system", system: place } };
}

function document({ game }: View<Rebellion>, id: string): Document {
  return id === "campaign" ? campaignDocument(writeSettings(game.settings)) : rulebook();
}

export const PRESENTER: Presenter<Rebellion> = {
  panels: PANELS,
  sheet,
  board: boardOf,
  secrets: secretPieces,
  reach: () => undefined,
  drop: () => undefined,
  touch,
  receive: () => ({ kind: "explain", text: "Rebellion fights its battles here, and takes no dispatch case." }),
  document,
  parcel: () => undefined,
  notebook,
  shot: () => OVERVIEW,
};
