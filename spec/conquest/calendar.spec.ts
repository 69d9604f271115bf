import { guestParty } from "../../src/engine/gm-records";
import { GM, PUBLIC } from "../../src/engine/prompt";
import { dateOf, readDay } from "../../src/lib/dates";
import { debtsText } from "../../src/shell/gm/deadlines";
import { campaign, emptyMap, type War } from "./kit";
import { B_WINGS, LUKES_ARMY, STORMTROOPERS, TIES, VADERS_TIES, WEDGE } from "./lists";
import { orders, refused, reload, say, TODAY } from "./post-kit";

function atHoth(): War {
  const war = campaign();
  say(war, "light", "move squadron 1 to hoth");
  return war;
}

describe("dates", () => {
  it("agree with the calendar from 2000 to 2110", () => {
    for (let day = 10957; day < 51500; day += 7) {
      const date = new Date(day * 86400000).toISOString().slice(0, 10);
      expect([dateOf(day), readDay(date, 0)]).toEqual([date, { ok: true, value: day }]);
    }
  });

  it.each(["2027-02-29", "15/01/2027", "tomorrowish", "-3", ""])("refuse %j", (text) => {
    expect(readDay(text, TODAY)).toEqual({ ok: false, reason: expect.stringContaining("year-month-day") });
  });
});

describe("who owes what", () => {
  it("lists each open battle with its own due date (G2.5)", () => {
    const war = campaign({ batchBattles: true });
    say(war, "light", "buy logistics squadron 2; move squadron 1 to hoth; move squadron 2 to tatooine; pass");
    say(war, GM, "due battle 1 in 7 days; due battle 2 2027/1/14");
    say(war, "light", "report 1 winner light");
    expect(debtsText(reload(war).session, TODAY).split("\n")).toEqual([
      "Who owes what, on 2027-01-15:",
      "- Dark is checking the report of battle 1. Due by the end of 2027-01-22 UTC.",
      "- Light is fighting battle 2 at Tatooine. OVERDUE since the end of 2027-01-14 UTC.",
      "- Dark is fighting battle 2 at Tatooine. OVERDUE since the end of 2027-01-14 UTC.",
    ]);
  });
});

describe("a due date", () => {
  it("lets the game master pass the turn only once it has passed", () => {
    const war = campaign();
    expect(refused(war, GM, "lapse light")).toContain("It has no due date.");
    say(war, GM, "due light 3");
    expect(refused(war, GM, "lapse light", TODAY + 3)).toContain("not due until the end of 2027-01-18");
    say(war, GM, "lapse light", TODAY + 4);
    expect([war.now(), war.credits("light")]).toEqual(["1 dark transactions", 700]);
    expect(refused(war, GM, "lapse dark", TODAY + 4)).toContain("It has no due date.");
  });

  it("can be lifted", () => {
    const war = campaign();
    say(war, GM, "due light 3; due light NONE");
    expect(orders(war, PUBLIC)).not.toContain("Due by");
  });

  it("forfeits a battle for the side that is late, with no ship lost (G7.9)", () => {
    const war = atHoth();
    say(war, GM, "due battle 1 0");
    expect(say(war, GM, "lapse light", TODAY + 1)).toContain("Hoth's neutrals win by forfeit.");
    expect([war.at("Light Squadron #1"), war.points("Light Squadron #1")]).toEqual(["Yavin 4", 100]);
  });

  it("confirms a report that the other side has left unanswered", () => {
    const war = atHoth();
    say(war, "light", "report winner light lost wedge");
    say(war, GM, "due battle 1 0");
    say(war, GM, "lapse dark", TODAY + 1);
    expect(war.dead()).toEqual(["Wedge Antilles"]);
  });
});

describe("a disputed report", () => {
  function disputed(): War {
    const war = atHoth();
    say(war, "light", "report winner light");
    expect(refused(war, "dark", "dispute winner light note I feel like it")).toContain("the same as the report");
    say(war, "dark", "dispute winner light lost wedge note <b>Wedge</b> hit a rock");
    return reload(war);
  }

  it.each([
    [GM, "decide 1 light", []],
    [GM, "decide battle 1 dark", ["Wedge Antilles"]],
    ["light", "give way", ["Wedge Antilles"]],
    ["dark", "give way", []],
  ])("ends when %s says %j", (party, reply, dead) => {
    const war = disputed();
    expect(orders(war, PUBLIC)).toContain("Note: (b)Wedge(/b) hit a rock");
    say(war, party, reply);
    expect([war.dead(), war.game().battles]).toEqual([dead, []]);
  });

  it("can be sent back to be reported again", () => {
    const war = disputed();
    say(war, GM, "decide 1 again");
    expect(war.awaited()).toEqual(["report:1:light", "report:1:dark"]);
  });
});

describe("a guest", () => {
  it("sees what a spectator sees, reports that one battle, and has no say afterwards (G12.2)", () => {
    const [war, guest] = [atHoth(), guestParty("42")];
    expect(war.view(guest).prompts).toEqual([]);
    say(war, GM, "guest dark 42 Lando");
    expect(war.view(guest).prompts.map(({ id }) => id)).toEqual(["report:1:dark", "roll:1:dark"]);
    expect([war.game(guest), war.view(guest).log]).toEqual([war.game(PUBLIC), war.view(PUBLIC).log]);
    expect(war.view(guestParty("43")).prompts).toEqual([]);
    expect(war.session.answer(guest, "report:1:dark", war.report("attacker")).ok).toBe(true);
    war.do("confirm:1", "confirm").until("dark squadrons").move("Dark Squadron #1", "Endor");
    expect(war.view(guest).prompts).toEqual([]);
  });
});

describe("standing orders", () => {
  it("accept refills, so that the round goes on (G10.1)", () => {
    const war = atHoth().fight("attacker", { attacker: ["Rookie Pilot"] });
    say(war, "light", "standing refills accept; pass");
    say(war, "dark", "pass");
    expect([war.awaited(), war.points("Light Squadron #1")]).toEqual([["rested:dark"], 100]);
  });

  it.each([
    ["homeward", "Scarif"],
    ["forward", "Hoth"],
  ])("retreat %s (G7.3)", (order, planet) => {
    const war = emptyMap().own("dark", "Hoth");
    const [attacker, defender] = [war.place("light", "Sullust", B_WINGS), war.place("dark", "Endor", TIES)];
    say(war, "dark", `standing retreats ${order}`);
    war.until("light squadrons").move(attacker, "Endor").fight("attacker");
    expect(war.at(defender)).toBe(planet);
  });

  it.each([
    ["strongest", "Dark Squadron #2"],
    ["weakest", "Dark Squadron #1"],
  ])("send the %s defender first (G5.3)", (order, first) => {
    const war = emptyMap();
    const attacker = war.place("light", "Yavin 4", B_WINGS);
    war.place("dark", "Hoth", VADERS_TIES);
    war.place("dark", "Hoth", TIES);
    say(war, "dark", `standing defenders ${order}`);
    war.until("light squadrons").move(attacker, "Hoth");
    expect(war.game().battles[0].briefing?.corners[1].force).toBe(first);
  });

  it("can be lifted, and are secret", () => {
    const war = campaign();
    say(war, "dark", "standing refills accept");
    expect([war.game("light").dark.standing, war.game("dark").dark.standing]).toEqual([[], ["refills accept"]]);
    say(war, "dark", "standing refills ask");
    expect(war.until("reinforcement").awaited()).toContain("rested:dark");
  });
});

describe("a points update", () => {
  function updating(arrange: (war: War) => unknown): War {
    const war = emptyMap().arrange({ staged: [] });
    arrange(war);
    say(war, GM, "points declare");
    return war.until("update");
  }

  it("does not wait again for a side that stages a list meanwhile, which would betray it (G12.2)", () => {
    const war = updating((own) => {
      own.place("light", "Hoth", WEDGE);
      own.place("dark", "Scarif", STORMTROOPERS);
    });
    war.do("update:light", "accept");
    const before = war.view("dark").awaited;
    war.do("stage:light", { text: B_WINGS }).do("review:light", "accept");
    expect([war.view("light").game.staged.length, war.view("dark").awaited]).toEqual([1, before]);
    expect(before.map(({ side }) => side)).toEqual(["dark"]);
  });

  it("drops what no longer fits, and nobody dies of it", () => {
    const war = updating((own) => own.place("light", "Hoth", WEDGE));
    say(war, "light", "paste Wedge Antilles (45)\nRookie Pilot (30)\n2x Blue Squadron Pilot + Advanced Sensors (31)");
    expect(orders(war, "light")).toContain("At 137 points it no longer fits");
    say(reload(war), "light", "accept");
    expect([war.points("Light Squadron #1"), war.dead(), war.now()]).toEqual([92, [], "2 light transactions"]);
  });

  it("leaves the dead dead, and brings no named pilot to the front (G7.4, G10.3)", () => {
    const war = updating((own) => {
      own.place("light", "Hoth", B_WINGS);
      say(own, GM, "dead light wedge");
    });
    say(war, "light", "paste Wedge Antilles\nLuke Skywalker\nRookie Pilot");
    expect(refused(war, "light", "add Wedge Antilles")).toContain("Wedge Antilles is dead.");
    say(war, "light", "accept");
    expect(war.units("Light Squadron #1").map(({ named }) => named)).toEqual([undefined, undefined, undefined]);
  });

  it("does not lose corrected costs to a hasty keep", () => {
    const war = updating((own) => own.place("light", "Hoth", WEDGE));
    expect(refused(war, "light", "cost wedge 28; keep")).toContain("This list has changes.");
    say(war, "light", "cost wedge 28; accept");
    expect(war.points("Light Squadron #1")).toBe(99);
  });

  it("never drops a hero", () => {
    const war = updating((own) => own.place("light", "Hoth", LUKES_ARMY));
    expect(refused(war, "light", "drop luke; accept")).toContain("Luke Skywalker cannot be dropped.");
  });

  it("waits for the round's battles, which keep their old costs", () => {
    const war = atHoth();
    const { corners } = war.briefing();
    say(war, GM, "points declare; rule squadron points 80");
    expect(war.briefing().corners).toEqual(corners);
    war.fight("attacker").until("update");
    say(war, "light", "keep");
    expect(war.refit("update:light").subject).toBe("Light Squadron #1");
    expect(war.nextRound().points("Light Squadron #1")).toBeLessThanOrEqual(80);
  });

  it("can always be started over, even with a list that is now over its limit", () => {
    const war = atHoth();
    say(war, GM, "points declare; rule squadron points 80");
    war.fight("attacker").until("update");
    const { base } = war.refit("update:light");
    war.do("update:light:remove", "0").do("update:light", "reset");
    expect(war.plan("update:light")).toEqual(base.map(({ name }) => name));
    expect(war.choices("update:light:keep")).toEqual(["keep"]);
  });

  it("can be called off", () => {
    const war = emptyMap();
    war.place("dark", "Scarif", STORMTROOPERS);
    say(war, GM, "points declare; points call it off");
    expect(war.nextRound().log()).not.toContain("The points update begins.");
  });
});
