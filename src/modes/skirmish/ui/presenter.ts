// A skirmish's panels and pieces, as the table asks for them.
import { musterLines } from "../../../battles/fielded-list";
import { rosterDocument } from "../../../battles/list-document";
import { sheetText } from "../../../battles/missions/score";
import type { View } from "../../../engine/view";
import { writeJson } from "../../../lib/json-write";
import { squadText } from "../../../lists/catalogue/figures";
import type { Document, Parcel, Presenter } from "../../../shell/mode";
import type { DocumentName } from "../../../shell/ui/action";
import { seatSheet } from "../../../shell/ui/components/panels";
import { SHEET_ASK, SHEET_BUTTON } from "../../../shell/ui/components/prompt-bar";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import { titleOf } from "../rules/steps";
import { scenarioOf } from "../scenarios";
import { writeSettings } from "../setup/campaign-file";
import { nameOf } from "../setup/settings";
import type { Skirmish, SkirmishView } from "../view";
import { boardOf } from "./board";
import type { SortieCase } from "./case";
import { SEAT_PANEL } from "./command-sheet";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { measure } from "./model-rows";
import { CASE_SPOT, overview } from "./places";
import { setupSheet } from "./setup-sheet";
import { status, summary } from "./status";
import { rulebook } from "./words";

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

function document({ game }: View<Skirmish>, { id }: DocumentName): Document | undefined {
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
  status,
  setup: setupSheet,
  seat: (screen) => (screen.view.game.begun ? SEAT_PANEL.display(screen) : SEAT_PANEL.waiting(screen)),
  sheet: seatSheet({ below: [SHEET_ASK, SHEET_BUTTON] }),
  summary,
  board: boardOf,
  reach: reachOf,
  drop: dropOn,
  touch: touchOf,
  measure,
  receive: receiveCode,
  document,
  parcel,
  notebook: ({ game }) => [rulebook(game)],
  shot: ({ game }) => overview(game),
};
