// C3.3, C3.4 and C4: a side's actions, rolled by the admiral or chosen by a player.
import { choice, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { counted } from "../../../lib/text";
import { placeName, THEATRES, type Side, type Theatre } from "../setup/units";
import type { Choice, Decision, Frame, Game, Procedure, Step, World } from "../world";
import { consolidate, rollConsolidate } from "./consolidate";
import { changeActivity, changeCamp, d6, deed, unitsAt } from "./forces";
import { reinforce } from "./reinforce";

/** C4.3. */
function moveClosed(world: World, side: Side): string | undefined {
  const { assigned } = world.activity[side];
  if (assigned !== undefined)
    return `The fleet is already assigned to ${assigned === "convoy" ? "a raid" : placeName(assigned)} this turn.`;
  return unitsAt(world, side, "fleet").length === 0 ? "The fleet is empty. Reinforce it first." : undefined;
}

function move(game: Game, side: Side, to: Theatre, dice = ""): Frame[] {
  changeActivity(game.world, side, { assigned: to });
  changeCamp(game.world, side, { fleet: to === "convoy" ? "deep" : to });
  record(game, { kind: "move", side, to, dice });
  return [];
}

function spend(world: World, side: Side): void {
  changeActivity(world, side, { actions: world.activity[side].actions - 1 });
}

function rollAction(game: Game, side: Side): readonly Frame[] {
  spend(game.world, side);
  const face = d6(game);
  if (face >= 5) return rollConsolidate(game, side, `${face}`);
  if (face >= 3) return reinforce(game, side, `${face}`);
  if (moveClosed(game.world, side) !== undefined) return reinforce(game, side, `${face}`, true);
  const second = d6(game);
  return move(game, side, THEATRES[second - 1], `${face}${second}`);
}

function finish(game: Game, side: Side): Step {
  const { actions: unused } = game.world.activity[side];
  if (unused > 0) deed(game, side, `leaves ${counted(unused, "action")} unused`);
  changeActivity(game.world, side, { actions: 0, acted: true });
  return done();
}

function orders(game: Game, side: Side): Decision[] {
  const { world } = game;
  const left = world.activity[side].actions;
  const closed = left === 0 ? "No action is left this turn." : undefined;
  const action = (id: string, label: string, act: () => readonly Frame[]): Choice => ({
    id,
    label,
    take: () => {
      spend(world, side);
      return stay(act());
    },
  });
  const theatres = (convoy: string, act: (theatre: Theatre) => readonly Frame[]): Choice[] =>
    THEATRES.map((id) => action(id, id === "convoy" ? convoy : placeName(id), () => act(id)));
  const warning = left > 0 ? `That loses ${counted(left, "action")}.` : undefined;
  return [
    choice({ verb: "pass", subject: side, side, title: "Give your orders", awaited: "giving orders" }, [
      { id: "pass", label: "End my actions", warning, take: () => finish(game, side) },
    ]),
    choice(
      { verb: "move", subject: side, side, title: "Move the fleet", closed: closed ?? moveClosed(world, side) },
      theatres("Raid the convoy", (to) => move(game, side, to)),
    ),
    choice({ verb: "reinforce", subject: side, side, title: "Reinforce the fleet", closed }, [
      action("reinforce", "Reinforce the fleet", () => reinforce(game, side)),
    ]),
    choice(
      { verb: "consolidate", subject: side, side, title: "Consolidate a sector", closed },
      theatres("Convoy escort", (at) => consolidate(game, side, at)),
    ),
  ];
}

export const actions: Procedure<"actions"> = {
  run: (game, { side }) => {
    const { world } = game;
    const { admiral } = world[side];
    while ((admiral || world.settings.options.playerRollsAll) && world.activity[side].actions > 0) {
      const frames = rollAction(game, side);
      if (frames.length > 0) return stay(frames);
    }
    return admiral ? finish(game, side) : stay();
  },
  ask: (game, { side }) => orders(game, side),
};
