// The strategist against one rival, in rolled games of Galactic Conquest under the default rules.
import type { Bot } from "../../src/engine/bot";
import { seeded, type Dice } from "../../src/engine/dice";
import { HOST } from "../../src/engine/prompt";
import { strategist } from "../../src/modes/conquest/bots/strategist";
import { newConquest } from "../../src/modes/conquest/conquest";
import { DEFAULT_SETTINGS, SIDES, type Galaxy } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/view";
import { playOnce } from "../../src/shell/bots/turns";

export interface Match {
  /** Games in which he took the rival's home, and in which he lost his own. The rest reached the round limit. */
  captured: number;
  lost: number;
  /** The mean length of a game. */
  rounds: number;
}

/** He is Light in every other game. */
export function playMatch(galaxy: (dice: Dice) => Galaxy, rival: Bot<Conquest>, games: number, seed: number): Match {
  const match = { captured: 0, lost: 0, rounds: 0 };
  for (let game = 0; game < games; game++) {
    const dice = seeded([seed, game, 1]);
    const options = { ...DEFAULT_SETTINGS.options, autoResolve: "all" as const };
    const session = newConquest({ ...DEFAULT_SETTINGS, ...galaxy(dice), options });
    session.seed([seed, game]);
    session.answer(HOST, "design", { pick: "quick" });
    const bots = game % 2 === 0 ? [strategist, rival] : [rival, strategist];
    while (playOnce(session, bots, dice));
    const { holdings, settings, round } = session.state.world;
    const fallen = holdings.find(({ planet, owner }) =>
      SIDES.some((side) => side !== owner && planet === settings.homes[side]),
    );
    if (fallen) match[fallen.owner === SIDES[game % 2] ? "captured" : "lost"]++;
    match.rounds += round / games;
  }
  return match;
}
