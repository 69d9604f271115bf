import { MESSAGES } from "../../src/modes/conquest/messages/messages";
import { applyReply, previewText } from "../../src/shell/messages/reply";
import { awaitedNews, plainText } from "../../src/shell/news/digest";
import { postsOf } from "../../src/shell/news/discord";
import { campaign, type War } from "../conquest/kit";
import { refused, say, stateOf, TODAY } from "../conquest/post-kit";
import { valueOf } from "../engine/kit";
import { momentOf } from "./moments";

/** Light has reported battle 1, and has agreed to roll battles 2 and 3. */
function threeBattles(): War {
  const planets = ["Yavin 4", "Hoth", "Tatooine", "Endor", "Scarif"];
  const lanes = planets.slice(1, 4).flatMap((planet) => [
    ["Yavin 4", planet],
    [planet, "Scarif"],
  ]);
  const war = campaign({ batchBattles: true, startingCredits: 3000, room: 3, jumps: 3 }, { planets, lanes });
  say(
    war,
    "light",
    "buy logistics squadron 2; buy logistics squadron 3; S1 to Hoth, S2 to Tatooine, S3 to Endor; pass",
  );
  say(war, "light", "we won battle 1; roll 2 and 3");
  return war;
}

describe("one reply for several battles (G2.5, G13.1)", () => {
  it("confirms one and rolls two", () => {
    const war = threeBattles();
    expect(say(war, "dark", "confirm 1; roll 2; roll 3")).toMatch(
      /^The reply is applied\.[^]*Battle 2 is rolled[^]*Battle 3 is rolled/,
    );
  });

  it("is refused whole for a fault behind a roll, without a word of the roll", () => {
    expect(refused(threeBattles(), "dark", "roll 2; roll battle 9")).toMatch(
      /^Step 2, "roll battle 9": That is not being asked of battle 9/,
    );
  });

  it("takes no other step behind a roll", () => {
    const war = threeBattles();
    expect(say(war, "dark", "roll 2; standing refills accept")).toContain("Not applied: standing refills accept");
  });

  it("shows no dice in a dry run, and changes nothing", () => {
    const war = threeBattles();
    const before = stateOf(war);
    const text = previewText(valueOf(applyReply(war.session, MESSAGES, "dark", "roll 2; roll 3", TODAY, "dry")));
    expect(text).toBe('The reply is understood as:\n- "roll 2" = Battle 2: Roll it.\n- "roll 3" = Battle 3: Roll it.');
    expect(stateOf(war)).toBe(before);
  });
});

describe('a side that says "ready" with its turn (G10.1, G12.2)', () => {
  it("is not waited for at that round's end, but is at the next", () => {
    const war = campaign();
    say(war, "light", "pass, ready");
    say(war, "dark", "pass, ready");
    expect(war.now()).toBe("2 light transactions");
    say(war, "light", "pass");
    say(war, "dark", "pass");
    expect(war.awaited()).toEqual(["rested:light", "rested:dark"]);
  });

  it("is asked all the same after a battle, which everyone knows of", () => {
    const war = campaign();
    say(war, "dark", "standing quiet always");
    say(war, "light", "ready; S1 to Hoth");
    say(war, "light", "we won");
    say(war, "dark", "yes");
    say(war, "light", "pass");
    say(war, "dark", "pass");
    expect(war.awaited()).toEqual(["rested:light"]);
  });
});

describe("a commander's week (L4.1, L5.3)", () => {
  it("is one order and one report, and reminders call people by name", () => {
    const { session, mode } = momentOf("defender");
    const send = (party: string, reply: string) => valueOf(applyReply(session, mode.messages, party, reply, 20000));
    expect(plainText(awaitedNews(session, 20000).lines)).toContain("- Dee is giving orders for battle 1. Due by");
    const [{ content, pings }] = postsOf(awaitedNews(session, 20000).lines);
    expect([content.match(/<@\d+> \w+/g), pings]).toEqual([["<@80351110224678912> Dee"], ["80351110224678912"]]);
    send("light/1", "attack Jedha");
    send("dark/1", "I'll defend Jedha, and buy reinforcements");
    expect(
      session
        .view("dark")
        .log.map((entry) => session.rules.describe(entry))
        .join(),
    ).toContain("Reinforcements");
    const { news } = send("dark/1", "gg! I won 34-20, MVP d0");
    expect(session.rules.describe(news[0])).toMatch(/Dee wins\. The score: 34 to 20\. Dee honours Darth Vader/);
    send("light/1", "yes");
    expect(awaitedNews(session, 20000).parties).toEqual(expect.not.arrayContaining(["light/1", "dark/1"]));
  });
});
