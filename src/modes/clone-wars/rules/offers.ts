// What a player may do at any time.
import { choice, stay } from "../../../engine/game";
import { botOf, seatBot } from "../../../engine/gm-records";
import { record } from "../../../engine/log";
import { ALLY, ARMIES, type Army, type Colour, COLOUR_NAMES } from "../setup/colours";
import type { Choice, Decision, Game, Step } from "../world";
import { setWilling } from "./battle/fight";
import { coloursIn, lend } from "./design";
import { conceding } from "./victory";

function willingness(game: Game, colour: Colour): Choice {
  const on = !game.world.willing.includes(colour);
  const take = (): Step => {
    setWilling(game, colour, on);
    return stay();
  };
  return on ? { id: "always", label: "Always agree to dice", take } : { id: "ask", label: "Ask me before dice", take };
}

/** W1.3. */
function sharing(game: Game, army: Army): Choice {
  const { world } = game;
  const ally = ALLY[army];
  const shared = world.lent.find((colour) => colour === army || colour === ally);
  const take = (): Step => {
    lend(world, shared ?? ally, shared === undefined);
    if (shared === undefined && botOf(game.office, ally) !== undefined) seatBot(game, ally);
    record(game, { kind: "lent", colour: shared ?? ally, on: shared === undefined });
    return stay();
  };
  const label =
    shared === undefined
      ? `Run ${COLOUR_NAMES[ally]} too`
      : shared === army
        ? `Take ${COLOUR_NAMES[army]} back`
        : `Give ${COLOUR_NAMES[ally]} back`;
  return { id: shared === undefined ? "both" : "one", label, take };
}

export function offers(game: Game): Decision[] {
  const { phase, settings, lent } = game.world;
  if (phase === "design") return [];
  const campaign = settings.game === "campaign";
  const standing = coloursIn(settings).map((colour) =>
    choice({ verb: "standing", subject: colour, side: colour, title: "Standing orders" }, [
      willingness(game, colour),
      ...(campaign ? [sharing(game, colour as Army)] : []),
    ]),
  );
  return campaign
    ? [...standing, ...ARMIES.filter((army) => !lent.includes(army)).map((army) => conceding(game, army))]
    : standing;
}
