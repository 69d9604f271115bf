// Joins a mode to the events of TTS. All of this runs before any object exists, so it only defines handlers.
import type { Kinds } from "../engine/game";
import { accept, refuse, type Result } from "../engine/result";
import { loadSave } from "../engine/save";
import type { Mode } from "../engine/scene";
import { harmless, lowered, trimmed } from "../engine/text";
import { line } from "../engine/widgets";
import { perform } from "./actions";
import { runBots } from "./bot-driver";
import { Campaign, type TableState } from "./campaign";
import { announce, warn } from "./chat";
import { allows, dropped, isOurs, lifted, touched } from "./handling";
import { DISPATCH, PANEL_CLICK, PIECE, PIECE_CLICK, PIECE_MENU } from "./marks";
import { EVERYONE } from "./panel-xml";
import { Panels } from "./panels";
import { reviewSeats, seatTaken, welcome } from "./seating";
import { playerIn } from "./seats";
import { selfCheck } from "./self-check";

const XML_PATIENCE_SECONDS = 30;

function whenXmlLoads(draw: () => void): void {
  Wait.condition(
    draw,
    () => !UI.loading,
    XML_PATIENCE_SECONDS,
    () => {
      announce("The campaign's panels are slow to load. If they do not appear, load the save again.");
      Wait.condition(draw, () => !UI.loading);
    },
  );
}

function open<K extends Kinds>(mode: Mode<K>, state: string): Result<Campaign<K>> {
  try {
    const loaded = trimmed(state) === "" ? accept({ session: mode.fresh(), table: {} }) : loadSave(mode.rules, state);
    if (!loaded.ok) return loaded;
    const campaign = new Campaign(
      mode,
      loaded.value.session,
      loaded.value.table as TableState,
      state === "" ? undefined : state,
    );
    reviewSeats(campaign);
    campaign.drawBoard(true);
    campaign.writeRules();
    return accept(campaign);
  } catch (fault) {
    return refuse(`The saved campaign could not be laid out: ${fault as string}`);
  }
}

function showFailure<K extends Kinds>({ presenter }: Mode<K>, reason: string): void {
  const advice = "Nothing has been overwritten. Load an earlier save or an autosave from Games, Save & Load.";
  announce(`${harmless(reason)} ${advice}`);
  const sheet = {
    key: "failure",
    title: "The campaign did not load",
    body: [line(harmless(reason), "bad"), line(advice)],
  };
  const panel = presenter.panels.filter(({ audience }) => audience === "everyone")[0];
  whenXmlLoads(() => new Panels().draw({ ...panel, height: 400 }, EVERYONE, sheet, {}));
}

function clicked<K extends Kinds>(campaign: Campaign<K>, player: Player, id: string): void {
  const control = campaign.panels.control(id);
  if (control && !campaign.mayUse(player, control.copy)) {
    warn(player, "That button belongs to another seat.");
  } else if (!control?.action) {
    warn(player, "That button is no longer on offer, so nothing was done.");
  } else if (!campaign.panels.isSettled(control)) {
    warn(player, "That button had only just changed or been clicked, so this click did nothing.");
  } else {
    const { action, copy, fold } = control;
    if (action.kind !== "draft") control.since = Time.time;
    perform({ campaign, player, copy }, action);
    if (fold) perform({ campaign, player, copy }, { kind: "draft", values: fold });
  }
}

export function runTable<K extends Kinds>(mode: Mode<K>): void {
  let campaign: Campaign<K> | undefined;
  /** After a failed load, the state that could not be read. It is saved back as it came. */
  let unread: string | undefined;

  const withPlayer = (color: string, run: (campaign: Campaign<K>, player: Player) => void): void => {
    const player = playerIn(color);
    if (campaign && player) run(campaign, player);
  };
  const reseat = (): void => {
    if (!campaign) return;
    reviewSeats(campaign);
    campaign.drawBoard();
    campaign.drawPanels();
  };
  const handlers = globalThis as unknown as Record<string, unknown>;

  handlers.onLoad = (state: string | undefined): void => {
    const opened = open(mode, state ?? "");
    if (!opened.ok) {
      unread = state;
      showFailure(mode, opened.reason);
      return;
    }
    campaign = opened.value;
    whenXmlLoads(() => {
      opened.value.panelsReady = true;
      opened.value.drawPanels();
      for (const player of Player.getPlayers()) welcome(opened.value, player);
      runBots(opened.value);
    });
  };
  handlers.onSave = (): string | undefined => (campaign ? campaign.save() : unread);

  handlers[PANEL_CLICK] = (player: Player, button: string, id: string): void => {
    // The right and middle buttons move the camera.
    if (campaign && button !== "-2" && button !== "-3") clicked(campaign, player, id);
  };
  handlers[PIECE_CLICK] = (object: GObject, color: string): void =>
    withPlayer(color, (now, player) => touched(now, player, object.memo, "click"));
  handlers[PIECE_MENU] = ({ piece, color, item }: Record<string, string>): void =>
    withPlayer(color, (now, player) => touched(now, player, piece, item));

  handlers.onObjectPickUp = (color: string, object: GObject): void =>
    withPlayer(color, (now, player) => lifted(now, player, object));
  handlers.onObjectDrop = (color: string, object: GObject): void =>
    withPlayer(color, (now, player) => dropped(now, player, object));
  handlers.onPlayerAction = (player: Player, action: number, targets: GObject[]): boolean =>
    allows(campaign, player, action, targets);
  handlers.tryObjectEnterContainer = (_container: GObject, object: GObject): boolean => !isOurs(object);
  handlers.onObjectDestroy = (object: GObject): void => {
    if (object.hasTag(PIECE)) campaign?.pieces.replace(object);
  };
  handlers.onObjectSpawn = (object: GObject): void => {
    if (object.hasTag(PIECE) && campaign?.pieces.isImpostor(object)) object.destruct();
    const finished = object.hasTag(DISPATCH) && ((object.memo as string | undefined) ?? "") !== "";
    if (campaign && finished) announce("That dispatch case holds a result. Lift it and drop it to hand it in.");
  };

  handlers.onPlayerChangeColor = (color: string): void => {
    reseat();
    if (color !== "Grey") withPlayer(color, (now, player) => seatTaken(now, player));
  };
  handlers.onPlayerChangeTeam = (): void => campaign?.seats.enforceTeams();
  handlers.onPlayerConnect = (player: Player): void => {
    reseat();
    if (campaign) welcome(campaign, player);
  };
  // The player is still listed during this event.
  handlers.onPlayerDisconnect = (): void => {
    Wait.frames(reseat, 1);
  };
  handlers.onChat = (message: string, player: Player): boolean => {
    if (lowered(trimmed(message)) !== "!check") return true;
    selfCheck(player);
    return false;
  };
}
