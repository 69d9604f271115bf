// The organiser's changes to a tournament.
import { amountField, amountIn, formOf, pickField, pickIn, textField, textIn } from "../../../engine/forms";
import { correction } from "../../../engine/game";
import { omitted } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { SQUAD_PASTE_LIMIT } from "../../../lists/read/squad-paste";
import { stackText } from "../rules/battle/troops";
import { setHolding } from "../rules/galaxy";
import { changeEntrant, isEngaged } from "../rules/tournament/entrants";
import { squadIn } from "../rules/tournament/entry";
import { planetNamed } from "../setup/book";
import { COLOUR_NAMES, colourOf, type Colour } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { Correction, Game } from "../world";
import { colourField, corrected, planetField } from "./fields";

export function tournamentCorrections(game: Game): Correction[] {
  const { world } = game;
  const colours = world.entrants.map(({ colour }) => colour);
  const [player, planet] = [colourField(colours), planetField(world)];
  const owners = [...colours.map((id) => ({ id, label: COLOUR_NAMES[id] })), { id: "nobody", label: "Nobody" }];
  return [
    correction(
      "map",
      "owner",
      "Give a system to a player",
      formOf([pickField("colour", "Owner", owners), planet]),
      (answer) => {
        const [at, owner] = [planetNamed(pickIn(answer, "planet")), colourOf(pickIn(answer, "colour"))];
        setHolding(world, at, { ...omitted(world.holdings[at], "owner"), owner });
        return corrected(game, `${NAMES[at]} belongs to ${owner === undefined ? "nobody" : COLOUR_NAMES[owner]}`);
      },
    ),
    correction("map", "main", "Move a main token", formOf([player, planet]), (answer) => {
      const [at, colour] = [planetNamed(pickIn(answer, "planet")), pickIn(answer, "colour") as Colour];
      const moving = world.journey && world.active === colour ? world.journey : undefined;
      if (isEngaged(world, colour) || (moving && moving.entered.length > 0))
        return refuse(`${COLOUR_NAMES[colour]} must finish a battle or a move first.`);
      changeEntrant(world, colour, { at });
      if (moving) world.journey = { ...moving, origin: at };
      return corrected(game, `${COLOUR_NAMES[colour]}'s main token is on ${NAMES[at]}`);
    }),
    correction(
      "forces",
      "paste",
      "Replace a squad",
      formOf([player, textField("text", "The squad", SQUAD_PASTE_LIMIT)]),
      (answer) => {
        const [colour, read] = [pickIn(answer, "colour") as Colour, squadIn(world, textIn(answer, "text"))];
        if (!read.ok) return read;
        changeEntrant(world, colour, { squad: read.value.squad });
        return corrected(
          game,
          `from the next battle, ${COLOUR_NAMES[colour]}'s squad is ${stackText(read.value.squad)}`,
        );
      },
    ),
    correction(
      "battles",
      "losses",
      "Set a player's last losses",
      formOf([player, amountField("lost", "Cost", 0, 9999)]),
      (answer) => {
        const [colour, lost] = [pickIn(answer, "colour") as Colour, amountIn(answer, "lost")];
        changeEntrant(world, colour, { lost });
        return corrected(game, `${COLOUR_NAMES[colour]} lost ${lost} points in their last battle`);
      },
    ),
    correction(
      "rules",
      "rounds",
      "Set the last round",
      formOf([amountField("round", "Round", world.round, 99)]),
      (answer) => {
        world.lastRound = amountIn(answer, "round");
        return corrected(game, `round ${world.lastRound} is the last`);
      },
    ),
  ];
}
