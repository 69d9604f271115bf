// Rebellion's panels and pieces, as the table asks for them.
import { optionsOf } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { pieceName } from "../../../shell/board/piece-ids";
import type { Document, Presenter } from "../../../shell/mode";
import type { Action, DocumentName } from "../../../shell/ui/action";
import { DICE_TRAY } from "../../../shell/ui/components/dice-tray";
import { seatSheet } from "../../../shell/ui/components/panels";
import { given } from "../../../shell/ui/components/part";
import { SHEET_BUTTON } from "../../../shell/ui/components/prompt-bar";
import type { Screen } from "../../../shell/ui/screen";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import { answering } from "../../../shell/ui/widgets";
import { PLACE } from "../data/map";
import { writeSettings } from "../setup/settings";
import type { Rebellion } from "../view";
import { boardOf, secretPieces, trailOf } from "./board";
import { SEAT_PANEL } from "./command-sheet";
import { OVERVIEW } from "./places";
import { sending } from "./refresh-pages";
import { notebook, rulebook } from "./rulebook";
import { seatContext } from "./seat";
import { setupSheet } from "./setup-sheet";
import { status, summary } from "./status";
import { activating } from "./turn-pages";

/** A system's name answers the Orders tab when that wants a place, and otherwise opens the system's page. */
function touch(screen: Screen<Rebellion>, piece: string): Action | undefined {
  const place = pieceName(piece, "plate") ?? "";
  if (PLACE[place] === undefined) return undefined;
  const seat = (screen.draft.tab ?? "orders") === "orders" ? seatContext(screen) : undefined;
  const owed = seat?.owed;
  const offered = optionsOf(owed?.question).some(({ id, group }) => id === place && group === "place");
  if (owed && offered) return answering(owed, { pick: place });
  const action = seat && (activating(seat, place) ?? sending(seat, place));
  return action ?? { kind: "draft", values: { tab: "system", system: place } };
}

function document({ game }: View<Rebellion>, { id }: DocumentName): Document {
  return id === "campaign" ? campaignDocument(writeSettings(game.settings)) : rulebook();
}

export const PRESENTER: Presenter<Rebellion> = {
  status,
  setup: setupSheet,
  seat: (screen) => (screen.view.game.phase === "design" ? SEAT_PANEL.waiting(screen) : SEAT_PANEL.display(screen)),
  sheet: seatSheet({ above: [given(({ sheet }) => sheet.tray, DICE_TRAY)], below: [SHEET_BUTTON] }, true),
  hasHands: true,
  summary,
  board: boardOf,
  trail: trailOf,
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
