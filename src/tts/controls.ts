// Clicks on the panels, and the hotkeys that stand for some of them.
import type { Kinds } from "../engine/game";
import { type Action, foldKey } from "../shell/ui/action";
import { PROMPT_BAR } from "../shell/ui/components/prompt-bar";
import type { SheetProps } from "../shell/ui/components/sheet-pages";
import { SCREEN_FOLD } from "../shell/ui/occasions";
import { drafting } from "../shell/ui/widgets";
import { perform, type Request } from "./actions";
import type { Campaign } from "./campaign";
import { warn } from "./chat";
import { meaningOfClick } from "./panels/clicks";
import { EVERYONE } from "./panels/copies";
import type { Control } from "./panels/mounted";

/** What to put in the draft, so that the panel or the battle that holds a button is folded away. */
function folding<K extends Kinds>({ screens }: Campaign<K>, control: Control): Action {
  const { panel, copy } = control.owner.surface;
  const { facing, prompt } = screens.displayOf(copy);
  if (facing || panel === PROMPT_BAR.id) return drafting(SCREEN_FOLD, prompt?.key ?? "");
  let root = control.owner;
  while (root.parent) root = root.parent;
  return drafting(foldKey(panel), (root.props as SheetProps).sheet.key);
}

export function clicked<K extends Kinds>(campaign: Campaign<K>, player: Player, id: string): void {
  const control = campaign.panels.controls[id];
  const copy = control?.owner.surface.copy ?? EVERYONE;
  if (!campaign.mayUse(player, copy)) return warn(player, "That button belongs to another seat.");
  const cell = control ? meaningOfClick(campaign.panels, control, player) : "gone";
  if (cell === "gone") warn(player, "That button is no longer on offer, so nothing was done.");
  if (typeof cell === "string" || !cell.action || !control) return;
  // Folding a battle away sends the camera to the map, so it comes before an action that points the camera itself.
  if (cell.folds) perform({ campaign, player, copy }, folding(campaign, control));
  perform({ campaign, player, copy }, cell.action);
}

function pressMain<K extends Kinds>(request: Request<K>): void {
  const { prompt, right } = request.campaign.screens.displayOf(request.copy);
  const cells = prompt ? prompt.buttons : (right?.foot ?? []).flat();
  const main = (right?.main ?? cells.find(({ tone }) => tone === "primary"))?.action;
  if (main) perform(request, main);
  else warn(request.player, "There is no main button to press now.");
}

/** @noSelf */
interface Hotkey {
  readonly label: string;
  readonly run: <K extends Kinds>(request: Request<K>) => void;
}

/** Players bind them under Options, Game Keys. */
export const HOTKEYS: readonly Hotkey[] = [
  { label: "Press the main button", run: pressMain },
  { label: "Undo", run: (request) => perform(request, { kind: "undo" }) },
  {
    label: "Hide or show the panels",
    run: ({ campaign: { screens }, copy }) => screens.setHidden(copy, !screens.isHidden(copy)),
  },
  {
    label: "Look at the map",
    run: ({ campaign, player }) => campaign.scene.frameMap(player),
  },
];
