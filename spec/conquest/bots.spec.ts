import type { Bot } from "../../src/engine/bot";
import { roll, seeded } from "../../src/engine/dice";
import { checkpoint } from "../../src/engine/game";
import { botOf } from "../../src/engine/gm-records";
import { GM } from "../../src/engine/prompt";
import { Session } from "../../src/engine/session";
import { admiral } from "../../src/modes/conquest/bots/admiral";
import { strategist } from "../../src/modes/conquest/bots/strategist";
import { CONQUEST } from "../../src/modes/conquest/conquest";
import { enemyOf, type Side } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/view";
import { giveBotAnswer, memoryOf, playOnce, playSeated } from "../../src/shell/bots/turns";
import { handOver } from "../../src/shell/gm/bot-seats";
import { canonical } from "../engine/kit";
import { PROBE } from "../fuzz/probes/conquest";
import { campaign, designed } from "./kit";
import { refused, reload, say, stateOf } from "./post-kit";

const BOTH: [string, Bot<Conquest>][] = [
  ["the admiral", admiral],
  ["the strategist", strategist],
];
/** GAMES=300 makes this a long run. */
const GAMES = Number(process.env.GAMES ?? 4);

describe.each(BOTH)("%s, under random house rules and galaxies", (_name, bot) => {
  it("C10.1 G12.2: is never refused, takes over at any point, and chooses alike whatever the enemy's secrets", () => {
    let compared = 0;
    for (let game = 0; game < GAMES; game++) {
      const dice = seeded([game, 8]);
      const session = PROBE.start(dice);
      // Chance leaves him half-made plans, stray heroes and lone pilots.
      for (let answers = roll(dice, 250); answers > 0 && playOnce(session, [PROBE.bot, PROBE.bot], dice);) answers--;
      for (let answers = 0; !session.state.world.ending; answers++) {
        expect(answers).toBeLessThan(5000);
        const side = session.awaitedDecisions()[0].prompt.side as Side;
        const [{ memory }, twin, before] = [memoryOf(session, side), { ...dice }, { ...session.state.world }];
        const reply = bot(session.view(side), dice, memory)!;
        if (answers % 3 === 0) {
          const other = new Session(
            CONQUEST,
            PROBE.disguise(checkpoint(session.state), enemyOf(side), seeded([answers]))!,
          );
          expect(bot(other.view(side), twin, memory)).toEqual(reply);
          if (canonical(other.view(GM).game.staged) !== canonical(session.view(GM).game.staged)) compared++;
        }
        const verdict = giveBotAnswer(session, side, reply, dice);
        if (!verdict.ok) throw new Error(`Game ${game}, ${JSON.stringify(reply)}: ${verdict.reason}`);
        PROBE.check(before, session.state, false);
      }
    }
    expect(compared).toBeGreaterThan(10 * GAMES);
  });

  it("stages and deploys its own lists", () => {
    const { session } = designed().do("design", "muster");
    while (session.state.world.round === 0) playOnce(session, [bot, bot], seeded([1]));
    expect(session.state.world.forces.filter(({ side }) => side !== "neutral")).toHaveLength(4);
  });
});

describe("a bot's seat", () => {
  const seat = (war: ReturnType<typeof campaign>, side: string) => botOf(war.view(), side);

  it("is given by the game master, is saved, and can be undone", () => {
    const war = campaign();
    expect(say(war, GM, "bot dark admiral")).toContain("The admiral plays Dark from now on.");
    expect(refused(war, GM, "bot dark admiral")).toContain("The admiral plays Dark already.");
    expect(seat(reload(war), "dark")).toBe("admiral");
    say(war, GM, "undo");
    expect(seat(war, "dark")).toBeUndefined();
  });

  it("needs the other side's consent, unless it is a side's own", () => {
    const war = campaign();
    expect(say(war, "light", "bot dark strategist")).toContain("Light proposes");
    expect(seat(war, "dark")).toBeUndefined();
    say(war, "dark", "decline; bot dark strategist");
    expect(seat(war, "dark")).toBe("strategist");
    expect(say(war, "dark", "bot dark people")).toContain("People play Dark from now on.");
  });

  it("lets a side that faces only a bot make its corrections alone", () => {
    const war = campaign();
    handOver(war.session, GM, "dark", "admiral");
    say(war, "light", "credits light 50");
    expect(war.credits("light")).toBe(50);
  });

  it("keeps the bot's dice and orders through a reload at every answer", () => {
    const [straight, reloaded] = [0, 1].map(() => campaign({ autoResolve: "all" }));
    for (const war of [straight, reloaded]) {
      for (const side of ["light", "dark"]) handOver(war.session, GM, side, "admiral");
      for (let answers = 0; answers < 60 && playSeated(war.session); answers++) if (war === reloaded) reload(war);
    }
    expect(straight.game().round).toBeGreaterThan(3);
    expect(stateOf(reloaded)).toBe(stateOf(straight));
  });

  it("forgets its orders when the campaign goes back", () => {
    const war = campaign({ first: "dark" });
    handOver(war.session, GM, "dark", "admiral");
    playSeated(war.session);
    expect(memoryOf(war.session, "dark").memory).toBeDefined();
    say(war, GM, "back dark's turn in round 1 anyway");
    expect([memoryOf(war.session, "dark").memory, seat(war, "dark")]).toEqual([undefined, "admiral"]);
  });
});
