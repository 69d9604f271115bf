import type { Bot } from "../../src/engine/bot";
import { seeded } from "../../src/engine/dice";
import { HOST } from "../../src/engine/prompt";
import { randomBot } from "../../src/modes/rebellion/bots/random";
import { strategist } from "../../src/modes/rebellion/bots/strategist";
import { newRebellion } from "../../src/modes/rebellion/rebellion";
import type { Rebellion } from "../../src/modes/rebellion/view";
import { playOnce } from "../../src/shell/bots/turns";

function winners(bots: Bot<Rebellion>[], games: number): (string | undefined)[] {
  return Array.from({ length: games }, (_, seed) => {
    const session = newRebellion({ name: "Bots", options: { setup: seed % 2 === 0 ? "basic" : "advanced" } });
    session.seed([seed]);
    session.answer(HOST, "design", { pick: "start" });
    const dice = seeded([seed, 1]);
    for (let answers = 0; answers < 5000 && playOnce(session, bots, dice); answers++);
    return session.state.world.ending?.winner;
  });
}

// A few games only catch a collapse. docs/performance.md has the measured rates.
describe("the strategist", () => {
  it("beats chance as the Rebels", () => expect(winners([strategist, randomBot], 4)).toEqual(Array(4).fill("rebels")));
  it("beats chance as the Empire", () => expect(winners([randomBot, strategist], 4)).toEqual(Array(4).fill("empire")));
  it("wins on either side against itself", () =>
    expect(new Set(winners([strategist, strategist], 6))).toEqual(new Set(["rebels", "empire"])));
});
