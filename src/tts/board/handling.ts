// What players do with their hands: lifting and dropping pieces, and trying to delete, copy or bag them.
import type { Kinds } from "../../engine/game";
import { GM, HOST, type Party, PUBLIC } from "../../engine/prompt";
import type { Reach, Spot } from "../../shell/board/board";
import type { Action } from "../../shell/ui/action";
import { perform } from "../actions";
import type { Campaign } from "../campaign";
import { tell, warn } from "../chat";
import { DISPATCH, FIXTURE, PIECE } from "../tags";
import { modelOf } from "./models";

export function isOurs(object: GObject): boolean {
  return object.hasTag(PIECE) || object.hasTag(FIXTURE);
}

function liftFault<K extends Kinds>(campaign: Campaign<K>, player: Player, object: GObject): string | undefined {
  const mover = campaign.pieces.pieceOf(object)?.mover;
  const party = campaign.partyFor(player, campaign.copyFor(player));
  if (mover === undefined) return "That is part of the map, and stays where it is.";
  if (party === mover || party === GM) return undefined;
  return mover === HOST ? "Only the host can move planets." : `Only ${campaign.seats.nameOfRole(mover)} can move that.`;
}

/** False vetoes the action. The players' own objects are never held back. */
export function allows<K extends Kinds>(
  campaign: Campaign<K> | undefined,
  player: Player,
  action: number,
  targets: readonly GObject[],
): boolean {
  const ours = targets.filter((object) => isOurs(object));
  const actions = Player.Action as Record<"Select" | "PickUp", number>;
  if (ours.length === 0 || action === actions.Select) return true;
  let fault: string | undefined =
    "The campaign's pieces can only be picked up and dropped: not deleted, copied, grouped or turned.";
  if (campaign && action === actions.PickUp) {
    fault = undefined;
    for (const object of ours) fault ??= liftFault(campaign, player, object);
  }
  if (fault !== undefined) warn(player, fault);
  return fault === undefined;
}

function reachOf<K extends Kinds>(campaign: Campaign<K>, party: Party, piece: string): Reach | undefined {
  const { session, mode } = campaign;
  const reach = mode.presenter.reach(campaign.view(party), piece);
  if (!reach?.after) return reach;
  const putBack = session.hold();
  const verdict = session.answer(party, reach.after.prompt, { ...reach.after.answer, confirmed: true });
  const then = verdict.ok ? mode.presenter.reach(session.view(party), piece) : undefined;
  putBack();
  return then && then.marks.length > 0 ? { ...then, text: `${then.text} ${reach.text}` } : reach;
}

export function lifted<K extends Kinds>(campaign: Campaign<K>, player: Player, object: GObject): void {
  const piece = campaign.pieces.pieceOf(object);
  const reach = piece && reachOf(campaign, campaign.partyFor(player, campaign.copyFor(player)), piece.id);
  if (!piece || !reach) return;
  campaign.scene.light(piece.id, reach);
  tell(player, reach.text);
}

export function dropped<K extends Kinds>(campaign: Campaign<K>, player: Player, object: GObject): void {
  const copy = campaign.copyFor(player);
  const party = campaign.partyFor(player, copy);
  const { presenter } = campaign.mode;
  const piece = campaign.pieces.pieceOf(object);
  if (!piece && !object.hasTag(DISPATCH)) {
    const measured = isOurs(object) ? undefined : presenter.measure?.(campaign.screen(party, copy), modelOf(object));
    if (measured) perform({ campaign, player, copy }, measured);
    return;
  }
  // It is still in the air, so only x and z count.
  const { x, z } = object.getPosition() as Spot;
  if (!piece) {
    // A case without a result is only being carried about.
    const code = (object.memo as string | undefined) ?? "";
    if (code !== "" && party === PUBLIC) warn(player, "Take your side's seat to hand in a result.");
    else if (code !== "") perform({ campaign, player, copy }, presenter.receive(campaign.view(party), code, { x, z }));
    return;
  }
  campaign.scene.light(piece.id);
  const fault = liftFault(campaign, player, object);
  const action: Action | undefined =
    fault === undefined ? presenter.drop(campaign.view(party), piece.id, { x, z }) : { kind: "explain", text: fault };
  if (action) perform({ campaign, player, copy }, action);
  campaign.pieces.putBack(piece.id);
}

export function touched<K extends Kinds>(campaign: Campaign<K>, player: Player, id: string, item: string): void {
  const copy = campaign.copyFor(player);
  const action = campaign.mode.presenter.touch(campaign.screen(campaign.partyFor(player, copy), copy), id, item);
  if (action) perform({ campaign, player, copy }, action);
}
