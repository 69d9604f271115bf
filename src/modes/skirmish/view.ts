// What one viewer may know. Secret are squads and lists until they are shown, picks, and starting tiles.
import type { State } from "../../engine/game";
import { mayKnow } from "../../engine/log";
import type { Party } from "../../engine/prompt";
import type { Frame, SkirmishGame, World } from "./world";

export function viewOf({ world, stack }: State<Skirmish>, viewer: Party): SkirmishView {
  const { settings, begun, factions, maps, bouts, sortie, ending } = world;
  const knows = (player: Party): boolean => mayKnow(viewer, player);
  return {
    step: stack[stack.length - 1]?.kind ?? "stage",
    settings,
    begun,
    factions,
    maps,
    bouts,
    sortie,
    ending,
    picks: world.picks.filter(({ player }) => knows(player)),
    squads: world.squads.map((squad) => {
      const { id, player, label, terms, status } = squad;
      return status === "shown" || knows(player) ? squad : { id, player, label, terms, status, figures: [] };
    }),
    hands: world.hands.map((hand) => (knows(hand.player) ? hand : { player: hand.player, tiles: hand.tiles })),
    squadrons: world.squadrons.map((squadron) => {
      const { player, ready } = squadron;
      return sortie || knows(player) ? squadron : { player, ready, waves: [] };
    }),
  };
}

/** The mode's types, as the engine and the shell take them. */
export interface Skirmish extends SkirmishGame {
  view: SkirmishView;
}

/** The world without what the viewer may not know, and the step in progress. */
export interface SkirmishView extends Readonly<World> {
  readonly step: Frame["kind"];
}
