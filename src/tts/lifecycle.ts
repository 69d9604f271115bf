// Joins a mode to the events of TTS. All of this runs before any object exists, so it only defines handlers.
import type { Kinds } from "../engine/game";
import { lowered, trimmed } from "../lib/text";
import type { Mode } from "../shell/mode";
import { allows, dropped, isOurs, lifted, touched } from "./board/handling";
import type { Campaign } from "./campaign";
import { announce } from "./chat";
import { clicked, HOTKEYS } from "./controls";
import { manageWebhook } from "./discord/news-desk";
import { showRecap } from "./documents";
import { isShown } from "./panels/mounted";
import { isReviewingSeats, type Occasion, returnToOwnSeats, reviewSeats, seatTaken, welcome } from "./seating";
import { playerIn, playerWith } from "./seats";
import { selfCheck } from "./self-check/self-check";
import { hideArchives, packArchive } from "./storage/archive";
import { Loader } from "./storage/loading";
import { ARCHIVE, DISPATCH, PANEL_CLICK, PIECE, PIECE_CLICK, PIECE_MENU } from "./tags";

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
      campaign.scene.dimIfLetGo();
      campaign.drawAll();
      hideArchives(campaign);
    });
  const handlers = globalThis as unknown as Record<string, unknown>;

  handlers.onLoad = (state: string | undefined): void => {
    loader = new Loader(mode, state ?? "");
    loader.load();
    addContextMenuItem("Pack an archive", (color) => withPlayer(color, (now, player) => packArchive(now, player)));
    addContextMenuItem("Decoration on or off", (color) =>
      withPlayer(color, (now, player) => now.scene.toggleDecoration(player)),
    );
    for (const { label, run } of HOTKEYS) {
      addHotkey(label, (color) =>
        withPlayer(color, (campaign, player) => run({ campaign, player, copy: campaign.copyFor(player) })),
      );
    }
  };
  // Giving nothing keeps the state that was loaded.
  handlers.onSave = (): string | undefined => loader?.save();

  handlers[PANEL_CLICK] = (player: Player, button: string, id: string): void => {
    // The right and middle buttons move the camera.
    if (button === "-2" || button === "-3") return;
    // These two replace the campaign, so they are the loader's.
    const control = loader?.panels.controls[id];
    const kind = control && isShown(control.owner) ? control.cell.action?.kind : undefined;
    if (kind === "resume") loader?.resume(player);
    else if (kind === "anew") loader?.beginAnew(player);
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
    else if (command === "!decor") guarded((campaign) => campaign.scene.toggleDecoration(player));
    else if (command === "!discord") guarded((campaign) => manageWebhook(campaign, player));
    else if (command === "!recap") guarded((campaign) => showRecap(campaign, player));
    else return true;
    return false;
  };
}
