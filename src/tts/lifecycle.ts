// Joins a mode to the events of TTS. All of this runs before any object exists, so it only defines handlers.
import type { Kinds } from "../engine/game";
import { lowered, trimmed } from "../lib/text";
import type { Mode } from "../shell/mode";
import { perform } from "./actions";
import { allows, dropped, isOurs, lifted, touched } from "./board/handling";
import type { Campaign } from "./campaign";
import { announce, warn } from "./chat";
import { showRecap } from "./documents";
import { isReviewingSeats, returnToOwnSeats, reviewSeats, seatTaken, welcome, type Occasion } from "./seating";
import { playerIn, playerWith } from "./seats";
import { selfCheck } from "./self-check/self-check";
import { hideArchives, packArchive } from "./storage/archive";
import { Loader } from "./storage/loading";
import { ARCHIVE, DISPATCH, PANEL_CLICK, PIECE, PIECE_CLICK, PIECE_MENU } from "./tags";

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
  let loader: Loader<K> | undefined;

  const guarded = (run: (campaign: Campaign<K>) => void): void => {
    const campaign = loader?.campaign;
    campaign?.guarded(() => run(campaign));
  };
  const withPlayer = (color: string, run: (campaign: Campaign<K>, player: Player) => void): void => {
    const player = playerIn(color);
    if (player) guarded((campaign) => run(campaign, player));
  };
  const reseat = (occasion: Occasion): void =>
    guarded((campaign) => {
      reviewSeats(campaign, occasion);
      campaign.drawBoard();
      campaign.drawPanels();
      hideArchives(campaign);
    });
  const handlers = globalThis as unknown as Record<string, unknown>;

  handlers.onLoad = (state: string | undefined): void => {
    loader = new Loader(mode, state ?? "");
    loader.load();
    addContextMenuItem("Pack an archive", (color) => withPlayer(color, (now, player) => packArchive(now, player)));
  };
  // Giving nothing keeps the state that was loaded.
  handlers.onSave = (): string | undefined => loader?.save();

  handlers[PANEL_CLICK] = (player: Player, button: string, id: string): void => {
    // The right and middle buttons move the camera.
    if (button === "-2" || button === "-3") return;
    if (loader?.panels.control(id)?.action?.kind === "resume") loader.resume(player);
    else guarded((campaign) => clicked(campaign, player, id));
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
    allows(loader?.campaign, player, action, targets);
  handlers.tryObjectEnterContainer = (_container: GObject, object: GObject): boolean => !isOurs(object);
  handlers.onObjectDestroy = (object: GObject): void => {
    if (object.hasTag(PIECE)) loader?.campaign?.pieces.replace(object);
  };
  handlers.onObjectSpawn = (object: GObject): void => {
    if (object.hasTag(PIECE) && loader?.campaign?.pieces.isImpostor(object)) object.destruct();
    if (object.hasTag(ARCHIVE)) {
      // Its script state is there once it has finished spawning.
      const unpack = (): void => {
        if (!object.isDestroyed()) loader?.unpack(object);
      };
      Wait.condition(unpack, () => object.isDestroyed() || !object.spawning);
    }
    const finished = object.hasTag(DISPATCH) && ((object.memo as string | undefined) ?? "") !== "";
    if (loader?.campaign && finished) announce("That dispatch case holds a result. Lift it and drop it to hand it in.");
  };

  handlers.onPlayerChangeColor = (color: string): void => {
    if (isReviewingSeats()) return;
    reseat("change");
    if (color !== "Grey") withPlayer(color, (now, player) => seatTaken(now, player));
  };
  handlers.onPlayerChangeTeam = (): void => loader?.campaign?.seats.enforceTeams();
  handlers.onPlayerConnect = (player: Player): void => {
    const steam = player.steam_id;
    guarded((campaign) => returnToOwnSeats(campaign, [player]));
    reseat("load");
    guarded((campaign) => welcome(campaign, playerWith(steam) ?? player));
  };
  // The player is still listed during this event.
  handlers.onPlayerDisconnect = (): void => {
    Wait.frames(() => reseat("load"), 1);
  };
  handlers.onChat = (message: string, player: Player): boolean => {
    const command = lowered(trimmed(message));
    if (command === "!check") selfCheck(player);
    else if (command === "!resume") loader?.resume(player);
    else if (command === "!archive") guarded((campaign) => packArchive(campaign, player));
    else if (command === "!recap") guarded((campaign) => showRecap(campaign, player));
    else return true;
    return false;
  };
}
