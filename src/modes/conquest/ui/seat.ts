// What a seat's sheets are made from.
import type { Refit } from "../../../battles/refit/refit";
import type { Party, Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { lastOf } from "../../../lib/memo";
import type { Draft } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { actingSide, type SideLook } from "../../../shell/ui/seats";
import { promptOf } from "../../../shell/ui/widgets";
import { commanderOf } from "../rules/commanders";
import { type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Conquest, WarView } from "../view";

/** @noSelf */
export interface SeatContext {
  readonly view: View<Conquest>;
  readonly war: WarView;
  readonly draft: Draft;
  /** The side that the seat plays, or that the game master acts for. A spectator has none. */
  readonly side?: Side;
  /** Whose forces and lists the seat works with: its own commander, a team-mate that it acts for, or the side. */
  readonly owner: Party;
  /** That side's, or a guest's. */
  readonly prompts: readonly Prompt[];
  readonly prompt: (id: string) => Prompt | undefined;
}

export const SIDE_LOOKS = SIDES.map((id): SideLook<Side> => ({ id, label: SIDE_NAMES[id], tone: id }));

/** The game master, and a helper in one of the side's spare seats, follow whoever is awaited. */
function ownerFor({ view, draft }: Screen<Conquest>, side: Side | undefined): Party {
  const team = (view.commanders ?? []).filter((own) => own.side === side).map(({ id }) => id);
  const awaited = view.awaited.find(({ commander = "" }) => team.includes(commander))?.commander;
  return team.find((id) => id === draft.commander) ?? view.commander ?? awaited ?? team[0] ?? side ?? view.viewer;
}

export const seatContext = lastOf((screen: Screen<Conquest>): SeatContext => {
  const { view, draft } = screen;
  const { side, prompts } = actingSide(screen, SIDES, view.game.active);
  return {
    view,
    war: view.game,
    draft,
    side,
    owner: ownerFor(screen, side),
    prompts,
    prompt: (id) => promptOf(prompts, id),
  };
});

/** The list that the seat is asked to check or to change. A pasted one comes first. */
export function openRefit({ view, war, side, prompt, owner }: SeatContext): Refit | undefined {
  if (view.ending || war.refits.length === 0) return undefined;
  const open = war.refits.filter((refit) => {
    const asked = prompt(refit.id);
    return refit.side === side && asked !== undefined && isOwners({ owner }, asked);
  });
  return open.find(({ purpose }) => purpose === "stage") ?? open.find(() => true);
}

export function isOwners(
  { owner }: Pick<SeatContext, "owner">,
  { commander = owner }: { readonly commander?: Party },
): boolean {
  return commander === owner;
}

export function commanderName({ settings, standings }: WarView, id: Party | undefined): string {
  return commanderOf({ settings }, id)?.name ?? standings.find(({ commander }) => commander === id)?.name ?? "";
}
