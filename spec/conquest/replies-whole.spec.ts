// Nothing of a reply is dropped, and its receipt tells all that happened.
import { GM } from "../../src/engine/prompt";
import { MESSAGES } from "../../src/modes/conquest/messages/messages";
import { stepsIn } from "../../src/shell/messages/reply-steps";
import { Understanding } from "../../src/shell/messages/reply-understanding";
import { campaign, designed, emptyMap, type War } from "./kit";
import { B_WINGS, REBELS, WEDGE } from "./lists";
import { orders, refused, reload, say, TODAY } from "./post-kit";

describe("a part of a reply that is not understood refuses the whole", () => {
  it.each([
    ["Hey, Hoth\npass", '"hoth" starts no step'],
    ["Hey Wait\npass", "a doubt"],
    ["Hi\nBombard Hoth\npass", '"bombard" starts no step'],
    ["- buy reinforcements space\n- Bombard Them", '"bombard" starts no step'],
    ["thanks, but no\npass", '"but" starts no step'],
    ["On second thoughts, stay home\npass", "is not a force of yours"],
    ["Sent from my S1\npass", "is not a"],
    ["We were going to move S1 to Hoth", '"were" is left over'],
    ["S1 to Hoth\nScratch that, go home", "a doubt"],
    ["S1 to Hoth\nOn reflection go home", '"reflection" is not understood'],
    ["S1 to Hoth, then pass?", "a question"],
    ["Mon — Today at 19:42\nS1 to Hoth\nTarkin — Today at 19:43\npass", "two people"],
    ["A1 stays at Hoth; pass", "is at Yavin 4, not Hoth"],
    ["эскадрилья 1 на Хот; pass", "English words"],
    ["pass; эскадрилья 1 на Хот", "English words"],
    ["не pass", '"не" is left over'],
    ["Hey Стоп\npass", '"hey" starts no step'],
    [`stage ${WEDGE}\nэскадрилья 1 на Хот\naccept\npass`, "English words"],
    ["ref CODE не pass", '"не" is left over'],
    ["👎 pass", "a doubt"],
    ["2 buy reinforcements space", "is not a bonus"],
    ["600\npass", "English words"],
    ["pass?", "a question"],
    ["move squadron 1 to hoth?", "a question"],
    ["> squadron 1 to Hoth\npass", "reads like a step"],
    ["> buy reinforcements ground\npass", "reads like a step"],
    ["move squadron 1 not to hoth", "a negation"],
    ["move squadron 1 from hoth", "Name a planet"],
    ["move squadron 1 from hoth to tatooine", "is at Yavin 4, not Hoth"],
    ["buy logistics squadron 2 for 100", "It costs 600"],
    ["rename squadron 1 Rogues\nlost wedge", '"lost" starts no step'],
    ["credits light 1,5", "must be a whole number"],
    ["credits light by 200", 'without "by"'],
    ["stage Rookie Pilot\nHey, squadron 1 to Naboo\npass", '"Naboo" is not a planet'],
    ["stage Rookie Pilot\nI'll buy a moon", "is not a bonus"],
    ["ref a ".repeat(9900), "at most 80 words"],
    ["ref a;".repeat(9900), "at most 60 steps"],
  ])("case %#", (reply, cause) => {
    const war = campaign();
    const code = /ref (\w{4});/.exec(orders(war, "light"))![1];
    expect(refused(war, "light", reply.replace("CODE", code))).toContain(cause);
  });

  it("in set-up too", () => expect(refused(designed(), GM, "start sometime")).toContain("is left over"));

  it.each([
    ["report not a draw", "a negation"],
    ["report light won on time, dark conceded", "two different ways"],
    ["report light won, note good game\nlost wedge", "belongs in one report, before its note"],
    ["report light won, note good game, lost wedge", "Put the note last"],
    ["code GC-AAAAA-1-AAA-00-AA but wedge fled", '"but wedge fled" is left over'],
  ])("in a report too: %j", (reply, cause) => {
    const war = campaign();
    say(war, "light", "move squadron 1 to hoth");
    expect(refused(war, "light", reply)).toContain(cause);
  });

  it.each([
    "Hi Mon,",
    "hi mon",
    "Thanks!",
    "hello everyone",
    "Best regards",
    "Thanks, Jörg 👍",
    "On Monday, Mon wrote:\n> buy it",
  ])("but the bare greeting %j is passed over, and the receipt says so", (greeting) => {
    const war = campaign();
    expect(say(war, "light", `pass\n${greeting}`)).toContain(`struck out: "${greeting.split(/[,\n]/)[0]}`);
    expect(war.game().active).toBe("dark");
  });

  it("and a step after a pasted list is no part of the list", () => {
    const war = campaign();
    say(war, "light", `stage Name: Bees\n${B_WINGS}\naccept\nstage ${WEDGE}\ndiscard\nend turn`);
    expect([war.game().active, war.game().refits]).toEqual(["dark", []]);
  });

  it.each([
    "1. stage Rookie Pilot\n2. accept\n3. pass",
    "- stage Rookie Pilot\n- accept\n- pass",
    "stage Rookie Pilot; cost rookie 30; accept; pass",
  ])("whatever its bullet or its verb: %j", (reply) => {
    const war = campaign();
    say(war, "light", reply);
    const { units } = war.game("light").staged.at(-1)!.roster;
    expect([war.game().active, units.map(({ points }) => points)]).toEqual(["dark", [reply.includes("30") ? 30 : 21]]);
  });

  it("nor is the game master's next correction", () => {
    const war = campaign();
    say(war, GM, "list dark squadron 1 Academy Pilot\nCredits dark 900");
    expect(war.credits("dark")).toBe(900);
  });

  it.each(["Dead Man's Switch", "•••• Standing Orders", "Give in to Your Anger", '"pass": 1,', "points: 100"])(
    "but %j is a line of the list",
    (line) => {
      const read = stepsIn(
        `stage Rookie Pilot\n${line}`,
        new Understanding(campaign().session, MESSAGES, "light", TODAY),
      );
      expect(read.ok && read.value.steps.length).toBe(1);
    },
  );
});

describe("a receipt", () => {
  function inOrbit(batchBattles = false): War {
    const war = emptyMap({ batchBattles });
    war.place("light", "Hoth", B_WINGS);
    war.place("light", "Hoth", REBELS);
    return war;
  }

  function threeRefills(): War {
    const war = emptyMap();
    for (const at of ["Yavin 4", "Hoth", "Tatooine"]) war.place("light", at, "Rookie Pilot");
    say(war, "light", "pass");
    say(war, "dark", "pass");
    return war;
  }
  const refilled = (war: War) =>
    war
      .game()
      .forces.filter(({ side, kind, id }) => side === "light" && kind === "squadron" && war.units(id).length > 1)
      .length;

  it("names the free invasion that a pass gives up (G6.2)", () => {
    expect(say(inOrbit(), "light", "pass")).toMatch(/Note: Light Army #\d could still invade Hoth\./);
  });

  it("acknowledges an invasion whose battle is put off (G2.5)", () => {
    const war = inOrbit(true);
    war.place("neutral", "Hoth", REBELS);
    expect(say(war, "light", "invade")).toMatch(
      /Invade with Light Army #\d: Invade Hoth\.\nWhat happened:[^]*- Note: .* attacks Hoth's/,
    );
  });

  it("acknowledges any other answer that the log does not show", () => {
    const war = campaign();
    expect(say(war, "light", `stage ${WEDGE}\ndrop rookie`)).toContain('- "drop rookie" = Remove a unit: Rookie Pilot');
  });

  it("acknowledges a phase that is passed by itself", () =>
    expect(say(campaign(), "light", "done buying")).toMatch(/\n- .*Done buying/));

  it("tells an undo after what it undid", () =>
    expect(say(campaign(), "light", "pass; undo")).toMatch(/- Dark's turn\.\n- Undone: Dark's turn\.$/));

  it("does not call a pass applied when it was not the side's to give", () => {
    const war = campaign();
    expect(say(war, "dark", "standing refills accept; pass")).toMatch(/applied in part[^]*Not applied: pass/);
  });

  it('takes every refill with "accept all", and lists each (G10.1)', () => {
    const war = threeRefills();
    expect(say(war, "light", "accept all").match(/Light Squadron #\d gains/g)).toHaveLength(3);
    expect(refilled(war)).toBe(3);
  });

  it.each(["accept; accept", "accept; pass", "accept; add Rookie Pilot"])(
    "stops %j before a proposal that was never shown",
    (reply) => {
      const war = threeRefills();
      expect(say(war, "light", reply)).toContain(
        `you have not seen. It is in the new orders. Not applied: ${reply.slice(8)}`,
      );
      expect(refilled(war)).toBe(1);
      say(war, "light", "accept");
      expect(refilled(war)).toBe(2);
    },
  );

  it("tells a pilot who fled from one who died, as do the orders and the log (G7.4)", () => {
    const told = (fate: string): string[] => {
      const war = campaign();
      say(war, "light", "move squadron 1 to hoth");
      return [say(war, "light", `report winner light, ${fate} wedge`), orders(war, "dark"), war.log().at(-1)!];
    };
    for (const text of told("lost"))
      expect([text.includes("Killed: Wedge Antilles."), text.includes("Fled")]).toEqual([true, false]);
    for (const text of told("fled"))
      expect([text.includes("Killed"), text.includes("Fled, and alive: Wedge Antilles.")]).toEqual([false, true]);
  });

  it("keeps a report's note, for the other side and the log", () => {
    const war = campaign();
    say(war, "light", "move squadron 1 to hoth");
    const receipt = say(war, "light", "report winner light, note was it <b>fair</b>?");
    for (const text of [receipt, orders(reload(war), "dark"), war.log().at(-1)])
      expect(text).toContain("was it (b)fair(/b)?");
  });
});

describe("a reply that is pasted twice", () => {
  const SPYING = "buy intelligence dark squadron 1";

  it('buys once, after a reload too, and twice only with "anyway"', () => {
    const war = campaign({ startingCredits: 3000 });
    say(war, "light", SPYING);
    const credits = war.credits("light");
    expect(refused(reload(war), "light", `${SPYING.toUpperCase()}\r\n`)).toContain("has just been applied");
    say(war, "light", `${SPYING} anyway`);
    expect(war.credits("light")).toBeLessThan(credits);
  });

  it("is refused when both copies are in one message", () => {
    const reply = `${SPYING}; buy reinforcements space\n`;
    expect(refused(campaign({ startingCredits: 3000 }), "light", reply.repeat(2))).toContain("pasted twice");
  });

  it("is taken again once the game has moved on", () => {
    const war = campaign();
    say(war, "light", "buy reinforcements space");
    say(war, "light", "undo");
    expect(say(war, "light", "buy reinforcements space")).toContain("Light buys");
  });
});

describe("names beyond ASCII", () => {
  const star = (...planets: string[]): War => {
    const lanes = [...planets.map((name) => ["Yavin 4", name]), [planets[0], "Scarif"]];
    return campaign({}, { planets: ["Yavin 4", ...planets, "Scarif"], lanes });
  };
  const reached = (war: War, typed: string) => {
    say(war, "light", `move squadron 1 to ${typed}`);
    return war.at("Light Squadron #1");
  };

  it.each([
    ["хот", "Хот"],
    ["KÖLN", "Köln"],
    ["koln", "Köln"],
    ["Ko\u0308ln", "Köln"],
    ["Lodz", "Łódź"],
    ["ΑΘΗΝΑ", "Αθήνα"],
  ])("match whatever their case or accents: %s", (typed, planet) => {
    expect(reached(star("Хот", "Köln", "Łódź", "Αθήνα"), typed)).toBe(planet);
  });

  it("are told apart by their accents where nothing else differs", () => {
    expect(["KÖLN", "koln"].map((typed) => reached(star("Köln", "Koln"), typed))).toEqual(["Köln", "Koln"]);
    expect(refused(star("Köln", "Koln"), "light", "move squadron 1 to kóln")).toContain("could mean Köln or Koln");
  });

  it("match in a campaign file's lanes too", () => {
    const file = {
      planets: ["Yavin 4", "Łódź", "Scarif"],
      lanes: [
        ["yavin 4", "LODZ"],
        ["łódź", "Scarif"],
      ],
    };
    expect(reached(campaign({}, file), "lodz")).toBe("Łódź");
  });
});

describe("taking a turn back", () => {
  it("names the corrections that it undoes, before and after, and no earlier one", () => {
    const war = campaign();
    say(war, GM, "credits light 800");
    say(war, "light", "pass");
    say(war, GM, "credits dark 900; due dark's turn 3");
    const step = "back dark's turn in round 1";
    const undone = /undoes 1 correction too: "[^"]*from 700 to 900[^"]*" Due dates are lifted\./;
    expect(refused(reload(war), GM, step)).toMatch(undone);
    expect(say(war, GM, `${step} anyway`)).toMatch(undone);
    expect([war.credits("light"), war.credits("dark")]).toEqual([800, 700]);
    expect(refused(war, GM, step)).not.toContain("correction");
  });
});

describe("a ruling on seats (G1.11)", () => {
  function team(): War {
    const war = campaign();
    say(war, GM, "seat dark join 11 Tarkin; seat dark join 12 Piett");
    return war;
  }

  it.each([
    ["seat dark replace 13 Veers", "Tarkin and Piett sit as Dark. Name whom to replace"],
    ["seat dark replace Ozzel with 13 Veers", '"Ozzel" does not sit as Dark'],
    ["seat dark leave 21", '"21" does not sit as Dark. Its people: Tarkin (11) and Piett (12).'],
    ["seat light leave Tarkin", "does not sit as Light. Nobody does."],
    ["seat dark leave 11 and 12", "names both Tarkin and Piett"],
    ["seat dark leave 11 Piett", "names both Tarkin and Piett"],
    ["seat dark join 13 Veers and 14 Ozzel", "two Steam ids"],
    ["seat dark join 12 Piett", "Piett sits as Dark already."],
  ])("refuses %j", (step, cause) => expect(refused(team(), GM, step)).toContain(cause));

  it.each(["tarkin with", "11 by"])("replaces only the one who is named: %s", (whom) => {
    const war = team();
    expect(say(war, GM, `seat dark replace ${whom} 13 Veers`)).toContain(
      "Veers takes over as Dark, in place of Tarkin.",
    );
    expect(refused(war, GM, "seat dark leave 11")).toContain("Its people: Piett (12) and Veers (13).");
    expect(say(war, GM, "seat dark leave piett")).toContain("Piett no longer sits as Dark.");
  });
});
