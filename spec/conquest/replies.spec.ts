import { PUBLIC } from "../../src/engine/prompt";
import { REPLY_LIMIT } from "../../src/shell/messages/reply";
import { campaign, designed, emptyMap } from "./kit";
import { B_WINGS, LUKES_ARMY, REBELS, TIES, WEDGE } from "./lists";
import { orders, refused, say, stateOf } from "./post-kit";

const TURN = "buy logistics squadron 2; move squadron 1 to hoth; pass";
const reference = (text: string) => /ref (\w{4});/.exec(text)![1];

describe("a side's orders (G12.2)", () => {
  it("give its situation and choices, and fit in a private message", () => {
    const text = orders(campaign(), "light");
    expect(text).toContain("Round 1. Light's turn: Transactions.");
    expect(text).toContain("Light: 700 credits, next income 200.");
    expect(text).toContain("- Hoth (Neutral), to Yavin 4, Tatooine, Endor");
    expect(text).toContain('squadron 2 "Heroes of Yavin" (100)');
    expect(text).toContain("buy logistics (staged squadron or army) for 600");
    expect(text.length).toBeLessThan(2000);
  });

  it("hold nothing of the other side's lists or standing orders, nor of the neutrals'", () => {
    const war = campaign();
    const before = [orders(war, "light"), orders(war, PUBLIC)];
    say(war, "dark", `standing refills accept; stage Faction: Empire\nName: Surprise\n${TIES}`);
    say(war, "dark", "accept");
    expect([orders(war, "light"), orders(war, PUBLIC)]).toEqual(before);
    expect(before.join()).not.toMatch(/Vader|Saber Flight|Cartel/);
    expect(orders(war, "dark")).toContain("Surprise");
  });

  it("hand each player its list for the battle's table", () => {
    const war = campaign();
    say(war, "light", TURN);
    expect(orders(war, "light")).toMatch(/Your list, for the battle's table:\nWedge Antilles/);
    expect(orders(war, "dark")).toMatch(/Your list, for the battle's table:\n(?!Wedge)/);
  });
});

describe("a reply in plain words", () => {
  it("applies a whole turn, and stops where a battle is needed", () => {
    const war = campaign();
    expect(say(war, "light", TURN)).toContain("Not applied: pass");
    expect([war.credits("light"), war.at("Light Squadron #2"), war.at("Light Squadron #1")]).toEqual([
      100,
      "Yavin 4",
      "Hoth",
    ]);
    expect(war.awaited()).toEqual(["report:1:light", "report:1:dark"]);
  });

  it("stops where the other player is needed", () => {
    const war = campaign();
    expect(say(war, "light", "pass; buy reinforcements space")).toContain("Not applied");
    expect(war.credits("light")).toBe(700);
  });

  it.each([
    "BUY  Logistics   SQUADRON 2 ;MOVE squadron#1 -> HOTH;  Pass.",
    "\ufeffbuy logistics squadron 2\r\nmove squadron 1 to hoth\r\n\r\npass\r\n",
    "1. buy log heroes\n2. move sq 1 ho\n3. end turn",
    "- buy Improved Logistics: “Heroes of Yavin”\n- move Light Squadron #1 to Hoth\n- done",
    "> Round 1. Light's turn; pass\n```\nlogistics squadron2;\tmove my squadron\u00a01 to hoth;;pass\n```",
    '"buy logistics squadron 2; pass; move squadron 1 to hoth; pass"',
    "buy logistics squadron 2, move squadron 1 to hoth, then pass",
    "Buy logistics squadron 2. Move squadron 1 to Hoth and pass.",
    "Hi Mon,\n```buy logistics squadron 2 for 600\nmove red flight from yavin 4 to hoth```\nend turn please\nSent from my phone",
    "~~buy sabotage army 1~~ buy logistics squadron 2; done buying; move squadron 1 to hoth; pass",
  ])("reads %j like the clean one", (reply) => {
    const [war, clean] = [campaign(), campaign()];
    say(war, "light", reply);
    say(clean, "light", TURN);
    expect(stateOf(war)).toBe(stateOf(clean));
  });

  it.each([
    [
      "buy reinforcements space; move squadron 1 to scarif",
      /^Step 2, "move squadron 1 to scarif": That is out of reach/,
    ],
    ["buy sabotage dark army 1; buy logistics squadron 2", /^Step 2, .*Light lacks 400 credits/],
    ["move squadron 1 to s", /"s" could mean Sullust or Scarif/],
    ["move squadron 7 to hoth", /is not a force of yours/],
    ["move squadron 1 to Naboo", /"Naboo" is not a planet/],
    ["buy logistics squadron", /could mean/],
    ["buy reinforcements", /could mean Reinforcements space or Reinforcements ground/],
    ["mvoe squadron 1 to hoth", /Did you mean "move"\?/],
    ["move squadron 1 to hoth; celebrate", /^Step 2, "celebrate".*The orders list those that do/],
    ["move army 1 to hoth", /will be destroyed.*End the step with "anyway"/],
    ["pass, but first buy reinforcements space", /^Step 2, "but first/],
    ["buy reinforcements space and ground", /"and ground" is left over/],
    ["buy logistics squadron 3; move squadron 3 to hoth", /"squadron 3" is not a force of yours/],
    ["undo", /nothing of yours to undo/],
    [" ;\n ", /no step/],
    ["pass;".repeat(61), /at most 60 steps/],
    ["x".repeat(REPLY_LIMIT + 1), /at most 60000 characters/],
  ])("refuses %#, with the step and the cause, and changes nothing", (reply, cause) => {
    expect(refused(campaign(), "light", reply)).toMatch(cause);
  });

  it('sends an army to certain death only with "anyway" (G6.1)', () => {
    expect(say(campaign(), "light", "move army 1 to hoth anyway")).toContain("Luke Skywalker is wounded");
  });

  it("passes only the phase that it names", () => {
    const war = campaign();
    say(war, "light", "done buying");
    expect(war.now()).toBe("1 light squadrons");
  });

  it("takes a step back, and sets several standing orders at once", () => {
    const war = campaign();
    say(war, "light", "standing refills accept, retreats homeward; buy reinforcements space");
    expect(say(war, "light", "undo")).toContain("- Undone: Light buys Reinforcements");
    expect([war.credits("light"), war.game().light.standing.length]).toEqual([700, 2]);
  });

  it("goes on after a pasted list, and says when that is yet to be accepted", () => {
    const war = campaign();
    say(war, "light", `stage Name: Bees\n${B_WINGS}\n\naccept\nbuy logistics bees`);
    expect(war.points("Light Squadron #2")).toBe(100);
    expect(say(war, "light", `stage ${WEDGE}`)).toContain("only proposed");
    expect(refused(war, "light", "accept but drop the rookie")).toContain("is left over");
  });

  it("is refused as stale when the report or the proposal that it answers has been swapped", () => {
    const war = campaign();
    say(war, "light", TURN);
    for (const [first, second, yes] of [
      ["report winner dark", "report winner light", "confirm"],
      ["credits light 750", "credits light 9000", "agree"],
    ]) {
      say(war, "light", first);
      const ref = reference(orders(war, "dark"));
      say(war, "light", `withdraw ${yes === "agree" ? "proposal" : "report"}; ${second}`);
      expect(refused(war, "dark", `ref ${ref} ${yes}`)).toContain("stale");
    }
  });

  it("is refused out of turn, with what is awaited", () => {
    expect(refused(campaign(), "dark", TURN)).toContain(
      "not being asked of you now. Light is making its transactions.",
    );
  });

  it("is refused as stale once the game has moved on, but not for what the other side does in secret", () => {
    const war = campaign();
    const ref = reference(orders(war, "light"));
    say(war, "dark", "standing refills accept; copy saber flight");
    say(war, "light", `ref ${ref.toLowerCase()}; buy reinforcements space`);
    expect(refused(war, "light", `ref ${ref}; buy reinforcements ground`)).toContain("Those orders are stale");
  });

  it("cannot peek at a briefing and take the attack back (G12.2)", () => {
    const war = campaign();
    expect(say(war, "light", "move squadron 1 to hoth; report winner light lost nobody")).toContain(
      "Not applied: report",
    );
    expect(war.at("Light Squadron #1")).toBe("Hoth");
  });

  it("stages lists, deploys and renames", () => {
    const war = designed();
    say(war, "gm", "start with our own lists");
    expect(orders(war, "light")).toContain("stage (a pasted list)");
    say(war, "light", `stage Name: Rogues\n${WEDGE}`);
    say(war, "light", `drop rookie; add Gold Squadron Pilot; cost wedge 30; accept; stage\nName: Farm\n${REBELS}`);
    say(war, "light", "accept; deploy rogues farm; rename squadron 1 The Rogues");
    say(war, "dark", "stage the starter lists; deploy squadron 2 and blizzard");
    expect(war.now()).toBe("1 light transactions");
    expect([war.force("Light Squadron #1")?.name, war.points("Light Squadron #1")]).toEqual(["The Rogues", 98]);
  });

  it("detaches a hero, moves him by name and joins another army (G9.2)", () => {
    const war = emptyMap();
    war.place("light", "Yavin 4", LUKES_ARMY);
    const other = war.place("light", "Hoth", REBELS);
    say(war, "light", "detach luke; move luke to hoth; join army 2");
    expect(war.names(other)[0]).toContain("Luke Skywalker");
  });

  it("orders defenders, fights on, and retreats (G5.3, G7.3)", () => {
    const war = emptyMap().own("light", "Tatooine");
    war.place("light", "Yavin 4", B_WINGS);
    war.place("dark", "Hoth", TIES);
    war.place("dark", "Hoth", TIES);
    say(war, "light", "move squadron to hoth");
    say(war, "dark", "order squadron 2");
    say(war, "dark", "report light won on time, lost d0, d1 and academy");
    say(war, "light", "confirm; withdraw; retreat to tatooine");
    expect([war.at("Light Squadron #1"), war.units("Dark Squadron #2").length]).toEqual(["Tatooine", 5]);
    expect(war.log()).toContainEqual(expect.stringContaining("wins on time"));
  });

  it("tells batched battles apart by number (G2.5)", () => {
    const war = campaign({ batchBattles: true });
    say(war, "light", "buy logistics squadron 2; move squadron 1 to hoth; move squadron 2 to tatooine; pass");
    expect(refused(war, "light", "report winner light")).toContain("Say which battle: 1 or 2.");
    say(war, "light", "report battle 2 winner light, fled luke; report 1 winner neutrals, lost wedge");
    expect(refused(war, "dark", "confirm")).toContain("Say which battle: 1 or 2.");
    say(war, "dark", "confirm 2; confirm battle 1");
    expect(war.dead()).toEqual(["Wedge Antilles"]);
  });
});

describe("a report in plain words (G7.4, G7.9)", () => {
  function atHoth() {
    const war = emptyMap();
    war.place("light", "Yavin 4", WEDGE);
    war.place("dark", "Hoth", TIES);
    say(war, "light", "move squadron 1 to hoth");
    return war;
  }

  it.each([
    ["dark conceded", { winner: "attacker", finish: "conceded" }],
    ["dark lost by forfeit", { winner: "attacker", finish: "forfeited" }],
    ["dark lost", { winner: "attacker", finish: "played", lost: [] }],
    ["winner light, dark conceded, no losses", { winner: "attacker", finish: "conceded", lost: [] }],
    ["light won by concession, lost none", { winner: "attacker", finish: "conceded", lost: [] }],
    ["winner light, lost rookie, wedge fled", { lost: ["a1", "a0"], spared: ["a0"] }],
    ["winner dark lost wedge, fled blue", { winner: "defender", lost: ["a0", "a2"], spared: [] }],
    ["dark wins, light lost wedge, d0 d1", { winner: "defender", lost: ["a0", "d0", "d1"] }],
    ["winner light\nlost 3x academy pilot", { lost: ["d0", "d1", "d2"] }],
    ["a draw, wedge died", { winner: "draw", lost: ["a0"] }],
  ])("%j is read as it is meant, and echoed", (words, report) => {
    const war = atHoth();
    expect(say(war, "light", `report ${words}`)).toMatch(/files a report of battle 1\. (A draw|\w+ Squadron #1 wins)/);
    expect(war.game().battles[0].report).toMatchObject(report);
  });

  it.each([
    ["light lost wedge", "Name the winner"],
    ["wedge died, killed by dark", "not by whom"],
    ["dark, conceded", 'Say what "dark" did'],
    ["winner light, light conceded", "two different winners"],
    ["winner light, dark lost wedge", "is not one of the ships left"],
    ["winner light, lost 9x academy", "too many, with only 8 of defender Academy Pilot left"],
  ])("%j is refused", (words, cause) => {
    expect(refused(atHoth(), "light", `report ${words}`)).toContain(cause);
  });

  it("is accepted, or rejected with a pointer to the dispute", () => {
    const war = atHoth();
    say(war, "light", "report winner light lost wedge");
    expect(refused(war, "dark", "reject, Wedge got away")).toContain('write "dispute"');
    expect(say(war, "dark", "accept")).toContain("Wedge Antilles is dead.");
  });
});
