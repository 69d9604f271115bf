// The host's choices, and C2: the set-up.
import { choice, done } from "../../../engine/game";
import { HOST } from "../../../engine/prompt";
import { accept } from "../../../lib/result";
import { SetupPrompts } from "../../../shell/setup/setup";
import { SETUP } from "../setup/campaign-file";
import type { Options } from "../setup/options";
import {
  GAME_LABELS,
  type GameId,
  GAMES,
  PLAYER_LABELS,
  PLAYERS,
  type Players,
  type Settings,
} from "../setup/settings";
import { ORDER, type Posting, type Side } from "../setup/units";
import type { Frame, Game, Procedure, Step } from "../world";
import { addUnits, changeCamp } from "./forces";

function begin({ world }: Game): Step {
  const { players, options } = world.settings;
  world.phase = "muster";
  for (const side of ORDER) {
    changeCamp(world, side, { admiral: players !== side && players !== "both" });
    addUnits(world, side, "fleet", "flagship", 1);
  }
  const fighters = (side: Side, at: Posting): unknown => addUnits(world, side, at, "fighter", options.startingFighters);
  for (const { id, holder } of world.areas) {
    if (holder !== undefined) {
      addUnits(world, holder, id, "station", 1);
      fighters(holder, id);
      addUnits(world, holder, id, "transport", 1);
    }
  }
  for (const side of ORDER) {
    addUnits(world, side, "convoy", "corvette", 1);
    fighters(side, "convoy");
  }
  const fleets = ORDER.map((side): Frame => ({
    kind: "arrivals",
    side,
    dice: options.fleetDice,
    left: options.fleetRolls,
  }));
  return done<Frame>([...fleets, { kind: "turn" }]);
}

export const design: Procedure<"design"> = {
  ask: (game) => {
    const host = new SetupPrompts<Frame, Settings, Options>(SETUP, game.world);
    const players = PLAYERS.map((id) => ({ id, label: PLAYER_LABELS[id] }));
    const games = GAMES.map((id) => ({ id, label: GAME_LABELS[id] }));
    return [
      choice({ verb: "design", side: HOST, title: "Start the campaign", awaited: "setting the campaign up" }, [
        { id: "start", label: "Start the campaign", take: () => begin(game) },
      ]),
      host.setting("players", "Who plays", { kind: "one", options: players }, ({ pick }) =>
        accept({ players: pick as Players }),
      ),
      host.setting("game", "Stand-in lists for", { kind: "one", options: games }, ({ pick }) =>
        accept({ game: pick as GameId }),
      ),
      ...host.shared(),
    ];
  },
};
