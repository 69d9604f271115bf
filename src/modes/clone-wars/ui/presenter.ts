// The panels and pieces of the Clone Wars, as the table asks for them.
import type { View } from "../../../engine/view";
import { writeJson } from "../../../lib/json-write";
import { lastOf } from "../../../lib/memo";
import type { Document, Parcel, Presenter } from "../../../shell/mode";
import type { Screen } from "../../../shell/ui/screen";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import type { Panel, Sheet } from "../../../shell/ui/sheet";
import { briefingText, type Briefing } from "../rules/battle/briefing";
import { briefingOf } from "../rules/battle/terms";
import { writeCampaign } from "../setup/campaign-file";
import type { Settings } from "../setup/settings";
import type { CloneWars } from "../view";
import { boardOf } from "./board";
import type { CaseContents } from "./case";
import { SEAT_PANEL } from "./command-sheet";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { CASE_SPOT, OVERVIEW } from "./places";
import { rulebook } from "./rulebook";
import { setupSheet } from "./setup-sheet";
import { statusSheet } from "./status-sheet";

/** They fit a 1366 by 768 screen beside the game's own menus. */
const PANELS: readonly Panel[] = [
  {
    id: "status",
    audience: "everyone",
    anchor: "UpperCenter",
    x: -130,
    y: -56,
    width: 700,
    height: 150,
    texts: 8,
    buttons: 9,
  },
  {
    id: "setup",
    audience: "host",
    anchor: "UpperRight",
    x: -8,
    y: -60,
    width: 410,
    height: 700,
    texts: 16,
    buttons: 52,
  },
  {
    id: "command",
    audience: "seats",
    anchor: "UpperRight",
    x: -8,
    y: -60,
    width: 410,
    height: 700,
    texts: 24,
    buttons: 56,
  },
];

function sheet(panel: string, screen: Screen<CloneWars>): Sheet | undefined {
  if (panel === "status") return statusSheet(screen);
  if (panel === "setup") return setupSheet(screen);
  return screen.view.game.phase === "design" ? undefined : (SEAT_PANEL.running(screen) ?? SEAT_PANEL.sheet(screen));
}

function briefingNumbered({ game }: View<CloneWars>, number: string): Briefing | undefined {
  const battle = game.battles.find((own) => `${own.number}` === number);
  return battle && briefingOf(game.settings, battle);
}

function document(view: View<CloneWars>, id: string): Document | undefined {
  const { settings } = view.game;
  if (id === "campaign") return campaignDocument(writeCampaign(settings));
  if (id === "rules") return rulebook(settings);
  const briefing = briefingNumbered(view, id.split(":")[1]);
  return briefing && { title: briefing.title, text: briefingText(briefing) };
}

function parcel(view: View<CloneWars>, number: string): Parcel | undefined {
  const briefing = briefingNumbered(view, number);
  if (!briefing) return undefined;
  const contents: CaseContents = { campaign: view.campaign, briefing };
  return { name: `Dispatch case of battle ${number}`, state: writeJson({ contents }), ...CASE_SPOT };
}

/** The table asks at the start of every turn. */
const pagesOf = lastOf((settings: Settings) => [rulebook(settings)]);

export const PRESENTER: Presenter<CloneWars> = {
  panels: PANELS,
  sheet,
  board: boardOf,
  reach: reachOf,
  drop: dropOn,
  touch: touchOf,
  receive: receiveCode,
  document,
  parcel,
  notebook: ({ game }) => pagesOf(game.settings),
  shot: () => OVERVIEW,
};
