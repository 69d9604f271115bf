import { GM, PUBLIC } from "../../src/engine/prompt";
import { campaign, emptyMap, type War } from "./kit";
import { B_WINGS, REBELS, SCUM, TIES, VADERS_TIES } from "./lists";
import { orders, refused, reload, say, stateOf } from "./post-kit";

const SQUADRON = "Light Squadron #1";

describe("the game master's corrections", () => {
  const cases: [string, string, (war: War) => unknown, unknown][] = [
    ["credits dark 1,250", "from 700 to 1250", (war) => war.credits("dark"), 1250],
    ["bonus light ground yes", "Light now has a Reinforcements", (war) => war.game().light.bonuses, ["ground"]],
    ["remove hoth's neutrals; owner hoth dark", "corrected to Dark", (war) => war.planet("Hoth").owner, "dark"],
    ["remove endor; place light squadron 1 endor", "is put at Endor", (war) => war.at(SQUADRON), "Endor"],
    ["sabotaged light squadron 1 yes", "now sabotaged", (war) => war.force(SQUADRON)?.sabotaged, true],
    ["remove light army 1", "taken off the map", (war) => [war.at("Light Army #1"), war.wounded()], [undefined, []]],
    [`list light squadron 1\n${B_WINGS}`, "is corrected", (war) => war.names(SQUADRON)[0], "Blue Squadron Pilot"],
    [`list neutral hoth ${SCUM}`, "is corrected", (war) => war.names("Hoth's neutrals").length, 4],
    [`raise dark scarif ${TIES}`, "is added at Scarif", (war) => war.points("Dark Squadron #2"), 96],
    ["dead light wedge", "ruled dead", (war) => war.names(SQUADRON).includes("Wedge Antilles"), false],
    ["dead light *Kyle Ordo", "ruled dead", (war) => war.dead(), ["Kyle Ordo"]],
    ["dead light wedge; alive wedge", "ruled alive", (war) => war.dead(), []],
    ["wounded dark vader", "ruled wounded", (war) => war.wounded(), ["Darth Vader"]],
    ["wounded dark vader; healed vader", "ruled fit", (war) => war.at("Dark Hero #1"), "Scarif"],
    ["credits dark 900; end now anyway", "ended early", (war) => war.view().ending?.winner, "dark"],
  ];

  it.each(cases)(
    "%j is made, logged for all without a secret, and undone after a reload",
    (reply, logged, read, value) => {
      const war = campaign();
      const [before, lines] = [stateOf(war), war.log().length];
      say(war, GM, reply);
      expect(read(war)).toEqual(value);
      const news = war.log(PUBLIC).slice(lines).join("\n");
      expect(news).toContain(logged);
      expect(news).not.toMatch(/Blue Squadron|Academy|Cartel|Red Flight|Rookie/);
      reload(war);
      expect(war.session.undo("light").ok).toBe(false);
      while (war.session.undo(GM).ok);
      expect(stateOf(war)).toBe(before);
    },
  );

  it.each([
    ["credits light -5", "must be a whole number from 0"],
    ["owner hoth light", "Hoth is neutral. Remove Hoth's neutrals first."],
    ["owner scarif light", "Scarif is Dark's home"],
    ["place light army 1 hoth", "in orbit of Hoth with a hostile squadron"],
    ["place light squadron 1 scarif", "with a hostile squadron"],
    [`list light squadron 1 ${TIES}`, "Light fields"],
    [`list light squadron 1 ${REBELS}`, "another game"],
    ["list light squadron 1 9x Rookie Pilot", "over the limit of 100"],
    [`raise dark scarif ${VADERS_TIES}`, "Darth Vader is already on the map"],
    ["dead light nobody known", "For homebrew, put a *"],
    ["alive wedge", "nothing to choose"],
    ["wounded light vader", "no hero of Light"],
    ["rule space battles armada", "cannot change once the game has begun"],
    ["rule jumps 99", "from 1 to 10"],
    ["seat dark replace Piett", "Steam id"],
    ["end now", "This ends the campaign"],
  ])("%j is refused", (reply, cause) => {
    expect(refused(campaign(), GM, reply)).toContain(cause);
  });

  it("are made while a battle is open, but leave its forces and its planet alone", () => {
    const war = campaign();
    say(war, "light", "move squadron 1 to hoth");
    say(war, GM, "remove endor; owner endor dark; wounded dark vader");
    expect(refused(war, GM, "dead light wedge")).toContain("Light Squadron #1 is committed to a battle");
    expect(refused(war, GM, "remove hoth")).toContain("Hoth's neutrals is committed");
    expect(refused(war, GM, `raise light hoth ${B_WINGS}`)).toContain("Hoth");
    expect(war.fight("attacker").planet("Endor").owner).toBe("dark");
  });

  it("change a house rule from the next round (G11.1)", () => {
    const war = campaign();
    say(war, GM, "rule jumps 3; rule homeIncome 1000");
    expect(war.until("dark squadrons").game().jumps).toBe(2);
    expect(war.until("2 light squadrons").game().jumps).toBe(3);
    expect(war.credits("light")).toBe(1700);
  });

  it("let the game master answer for an absent player", () => {
    const war = campaign();
    expect(war.session.answer(GM, "buy:space", { pick: "buy" }).ok).toBe(true);
    expect(war.credits("light")).toBe(400);
  });
});

describe("taking the campaign back", () => {
  it("reaches the start of each of the last three turns, after a reload too, and can be undone", () => {
    for (const turn of ["3 light", "2 dark", "2 light", "1 dark"]) {
      const war = campaign();
      const start = JSON.stringify(war.until(`${turn} transactions` as "transactions").game());
      reload(war.until("3 light squadrons"));
      const late = stateOf(war);
      const [round, side] = turn.split(" ");
      say(war, GM, `back ${side}'s turn in round ${round} anyway`);
      expect(JSON.parse(JSON.stringify(war.game()))).toEqual(JSON.parse(start));
      expect(war.log().at(-1)).toContain("The campaign goes back to the start of");
      expect(reload(war).session.undo(GM).ok).toBe(true);
      expect(stateOf(war)).toBe(late);
    }
  });

  it("keeps no more than four turns in the save", () => {
    const war = campaign().until("9 light transactions");
    expect(refused(war, GM, "back light's turn in round 7 anyway")).toContain("is not a choice");
    expect(war.session.snapshots.length).toBeLessThan(6);
  });

  it("puts a wrong report right, even one that ended the war", () => {
    const war = emptyMap();
    war.place("light", "Scarif", B_WINGS);
    const army = war.place("light", "Scarif", REBELS);
    war.place("dark", "Scarif", "7x Stormtroopers (100)");
    war.until("light armies").invade(army).fight("attacker");
    expect(war.view().ending?.winner).toBe("light");
    say(reload(war), GM, "back report of battle 1 anyway");
    war.do("confirm:1", "reject").fight("defender");
    expect([war.view().ending, war.at(army)]).toEqual([undefined, undefined]);
  });
});

describe("without a game master", () => {
  it("one side proposes a correction, and it is made when the other agrees", () => {
    const war = campaign();
    say(war, "light", "credits light 900");
    expect(war.credits("light")).toBe(700);
    expect(orders(war, "dark")).toContain("Light proposes: Light's treasury is corrected from 700 to 900.");
    expect(refused(war, "light", "agree")).toContain("is no answer to");
    expect(refused(war, "dark", "credits dark 900")).toContain("Another proposal is open");
    say(reload(war), "dark", "agree");
    expect(war.credits("light")).toBe(900);
  });

  it.each([
    ["dark", "decline"],
    ["light", "withdraw"],
  ])("%s can %s it", (side, verb) => {
    const war = campaign();
    say(war, "light", "end score it now");
    say(war, side, verb);
    expect([war.view().ending, war.session.state.office.motion]).toEqual([undefined, undefined]);
  });

  it("both sides take the campaign back", () => {
    const war = campaign().until("dark squadrons");
    say(war, "dark", "back light's turn");
    say(war, "light", "agree");
    expect(war.now()).toBe("1 light transactions");
  });

  it("a side corrects its own list unseen, and never the other's or the neutrals' (G12.2)", () => {
    const war = campaign();
    expect(refused(war, "light", `list dark squadron 1 ${TIES}`)).toContain("Step 1");
    expect(refused(war, "light", `list neutral hoth ${SCUM}`)).toContain("Step 1");
    say(war, "light", `list light squadron 1 ${B_WINGS}`);
    expect(orders(war, "dark") + say(war, "dark", "agree")).not.toContain("Blue Squadron");
    expect(war.names(SQUADRON)).toEqual(Array(4).fill("Blue Squadron Pilot"));
  });

  it("a refused proposal does not tell who is in a force (G12.2)", () => {
    const war = campaign({ batchBattles: true });
    say(war, "light", "buy logistics squadron 2; move squadron 2 to hoth");
    const [aboard, absent] = ["biggs", "garven"].map((name) =>
      refused(war, "dark", `dead light ${name}`).replace(name, ""),
    );
    expect(aboard).toBe(absent);
  });

  it("a proposal that play has overtaken is not carried out", () => {
    const war = campaign();
    say(war, "dark", "remove light squadron 1");
    say(war, "light", "move squadron 1 to hoth");
    expect(refused(war, "light", "agree")).toContain("no longer fits");
  });
});
