// Secret picks, and the picking of sides (S8.1, S14.1).
import { plainOptions } from "../../../engine/forms";
import { choice, done, stay } from "../../../engine/game";
import type { Choice, Game, Picked, Procedure } from "../world";
import { choose, disclose, everyone, pickOf, rollFor, takePicks } from "./steps";

export const choosing: Procedure<"choose"> = {
  run: ({ world }, { ballots }) => (world.picks.length < ballots.length ? stay() : done()),
  ask: ({ world }, { title, awaited, ballots }) =>
    ballots
      .filter(({ player }) => pickOf(world.picks, player) === undefined)
      .map(({ player, options }) =>
        choice(
          { verb: "pick", subject: player, side: player, title, awaited },
          options.map((option): Choice => ({
            ...option,
            take: () => {
              world.picks = [...world.picks, { player, pick: option.id }];
              return stay();
            },
          })),
        ),
      ),
};

/** Where sides must differ and both want one, a roll-off gets it. */
function granted(game: Game, picks: readonly Picked[], distinct: boolean): readonly Picked[] {
  if (!distinct || picks.length < 2 || picks[0].pick !== picks[1].pick) return picks;
  const [winner] = rollFor(game, `the ${picks[0].pick} side`, everyone(game));
  return picks.filter(({ player }) => player === winner);
}

export const sides: Procedure<"sides"> = {
  run: (game, { factions, distinct }) => {
    const { world } = game;
    const picks = granted(game, takePicks(game), distinct);
    for (const { player, pick } of picks) disclose(game, "sidePicked", player, pick);
    world.factions = [...world.factions, ...picks];
    const options = plainOptions(factions).map((option) => {
      const taken = distinct && world.factions.some(({ pick }) => pick === option.id);
      return { ...option, closed: taken ? "Your opponent plays that side, and the two must differ." : undefined };
    });
    const open = everyone(game).filter((player) => pickOf(world.factions, player) === undefined);
    const ballots = open.map((player) => ({ player, options }));
    return open.length === 0 ? done() : stay([choose("Pick your side", "picking a side", ballots)]);
  },
};
