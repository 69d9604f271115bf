import { pointsOf } from "../../src/battles/fielded-list";
import { campaign, designed, emptyMap, form, War } from "./kit";
import { B_WINGS, LUKE, LUKES_ARMY, REBELS, SCUM, STORMTROOPERS, TIES, VADERS_ARMY, VADERS_TIES } from "./lists";

const HERO = "Light Hero #1";
const named = (war: War, id: string) => war.units(id).flatMap((unit) => unit.named ?? []);
const heroAt = (war: War) => war.game().forces.find(({ kind }) => kind === "hero")?.at;

/** Luke has left his army at Yavin 4, where a second one stands. */
function detached(list = LUKES_ARMY, other = REBELS, war = emptyMap()) {
  const [first, second] = [war.place("light", "Yavin 4", list), war.place("light", "Yavin 4", other)];
  return { war: war.until("armies").do(`detach:${first}`, "Luke Skywalker"), first, second };
}

/** Takes an army into a ground battle at Hoth, in round 2. */
function toBattle(war: War, army: string): War {
  war.until("2 light armies");
  war.own("dark", "Hoth").place("dark", "Hoth", STORMTROOPERS);
  war.place("light", "Hoth", B_WINGS);
  return war.move(army, "Hoth").invade(army);
}

describe("one of each hero", () => {
  it.each(["Luke Skywalker (Jedi Knight) (195)", "X-34 Landspeeder + Luke Skywalker (85)"])(
    "%s is the Luke who is already on the map (G9.1)",
    (text) => {
      const war = campaign().stage("light", text);
      expect(war.options("buy:logistics").at(-1)!.closed).toBe(
        "Luke Skywalker is already on the map, with Light Army #1. Replace that card first.",
      );
    },
  );

  it("a list whose hero is wounded must replace him to enter (G9.1)", () => {
    const war = campaign().until("armies").move("Light Army #1", "Hoth").nextRound();
    const original = war.labelled("buy:logistics", "Skywalker Company");
    expect(war.refusal("buy:logistics", original)).toBe("Luke Skywalker is wounded. Replace that card first.");
    war.do("copy:light", original).do("review:light", "accept");
    war.do("buy:logistics", war.game("light").staged.at(-1)!.id);
    expect(named(war, "Light Army #2")).toEqual([]);
    expect(war.units("Light Army #2")[0].rank).toBe("commander");
    expect(war.points("Light Army #2")).toBeGreaterThan(760);
  });

  it("a campaign may name more heroes (G9.1)", () => {
    const fate = (heroes: string[]) => {
      const war = emptyMap({}, { heroes });
      const army = war.place("light", "Yavin 4", "Leia Organa (75)\nRebel Troopers (40)");
      war.place("neutral", "Hoth", SCUM);
      return war.until("armies").move(army, "Hoth").wounded();
    };
    expect([fate([]), fate(["leia organa"])]).toEqual([[], ["Leia Organa"]]);
  });

  it("a hero whom both sides can hire serves one at a time, and the refusal does not say where (G9.1)", () => {
    const war = designed({}, { heroes: ["Din Djarin"] }).do("design", "muster");
    war.stage("light", B_WINGS).stage("light", "Din Djarin (105)\nRebel Troopers (40)");
    war.stage("dark", TIES).stage("dark", "Din Djarin (105)\nStormtroopers (44)");
    war.do("deploy:light", form({ squadron: "light-1", army: "light-2" }));
    expect(war.refusal("deploy:dark", form({ squadron: "dark-1", army: "dark-2" }))).toBe(
      "Army #1: Din Djarin is already on the map. Replace that card first.",
    );
  });
});

describe("a hero's travels", () => {
  it("he detaches and joins an army in his system, and neither costs a jump (G9.2)", () => {
    const { war, first, second } = detached();
    war.pass().do(`join:${HERO}`, second);
    expect([named(war, first), named(war, second)]).toEqual([[], ["Luke Skywalker"]]);
    expect([war.force(HERO), war.game().jumps]).toEqual([undefined, 2]);
  });

  it("he cannot rejoin in one turn the army that he left, even by way of another (G9.2)", () => {
    const { war, first, second } = detached();
    expect(war.pass().refusal(`join:${HERO}`, first)).toContain("cannot rejoin");
    war.do(`join:${HERO}`, second).do(`detach:${second}`, "Luke Skywalker").pass();
    expect(war.choices("join:Light Hero #2")).toEqual([]);
    expect(war.until("2 light armies").choices("join:Light Hero #2")).toEqual([first, second]);
  });

  it("another army that he joins in that turn neither moves nor invades in it (G9.2)", () => {
    const war = emptyMap({ escortRequired: false });
    const [first, second] = [war.place("light", "Hoth", LUKES_ARMY), war.place("light", "Hoth", REBELS)];
    war.until("armies").do(`detach:${first}`, "Luke Skywalker").pass();
    expect(war.warning(`join:${HERO}`, second)).toContain("will neither move nor invade");
    war.do(`join:${HERO}`, second);
    expect(war.refusal(`move:${second}`, "Endor")).toContain("another army's hero");
    expect(war.refusal(`invade:${second}`, "Hoth")).toContain("another army's hero");
    expect(war.until("2 light armies").invade(second).planet("Hoth").owner).toBe("light");
  });

  it("one that he joins in a later turn is free to move (G9.2)", () => {
    const { war, second } = detached();
    war.pass().until("2 light armies").do(`join:${HERO}`, second);
    expect(war.move(second, "Hoth").at(second)).toBe("Hoth");
  });

  it("he cannot slip into an invasion that another army has declared (G9.2, G2.5)", () => {
    const war = emptyMap({ escortRequired: false, batchBattles: true }).own("dark", "Hoth");
    const [first, second] = [war.place("light", "Hoth", LUKES_ARMY), war.place("light", "Hoth", REBELS)];
    war.place("dark", "Hoth", STORMTROOPERS);
    war.until("armies").invade(second).do(`detach:${first}`, "Luke Skywalker").pass();
    expect(war.refusal(`join:${HERO}`, second)).toContain("cannot invade");
  });

  it("he travels on the armies' jumps, and joins only where he is (G9.2)", () => {
    const { war } = detached();
    const far = war.pass().place("light", "Endor", REBELS);
    expect(war.choices(`join:${HERO}`)).not.toContain(far);
    expect(war.move(HERO, "Endor").game().jumps).toBe(0);
    expect(named(war.do(`join:${HERO}`, far), far)).toEqual(["Luke Skywalker"]);
  });

  it("alone he cannot invade or defend, and is wounded when his planet falls (G9.2, G9.4)", () => {
    const { war } = detached(LUKES_ARMY, REBELS, emptyMap({ escortRequired: false }));
    expect(war.pass().move(HERO, "Hoth").prompt(`invade:${HERO}`)).toBeUndefined();
    const invader = war.own("light", "Hoth").place("dark", "Hoth", STORMTROOPERS);
    war.until("dark armies").invade(invader);
    expect([war.planet("Hoth").owner, war.force(HERO), war.wounded()]).toEqual(["dark", undefined, ["Luke Skywalker"]]);
  });

  it("alone he is wounded by a hostile squadron on his path (G9.4)", () => {
    const { war } = detached();
    war.pass().place("neutral", "Hoth", SCUM);
    expect(war.warning(`move:${HERO}`, "Endor")).toContain("will be wounded");
    expect(war.move(HERO, "Endor").wounded()).toEqual(["Luke Skywalker"]);
  });

  it.each([
    ["Hoth", ["Luke Skywalker"]],
    ["Tatooine", []],
  ])("a squadron that finds him at %s wounds him only if he is in orbit (G9.4)", (planet, wounded) => {
    const { war } = detached(LUKES_ARMY, REBELS, emptyMap().own("light", "Tatooine"));
    const raider = war.pass().move(HERO, planet).place("dark", "Endor", TIES);
    expect(war.until("dark squadrons").move(raider, planet).wounded()).toEqual(wounded);
  });

  it("as an upgrade he leaves his unit behind, and joins one of the next army (G9.1, G9.2)", () => {
    const { war, first, second } = detached("X-34 Landspeeder + Luke Skywalker (85)", "2x Rebel Troopers (40)");
    war.do("fill:light", "reset").pass();
    expect(war.units(first)).toMatchObject([{ name: "X-34 Landspeeder", points: 60, upgrades: [] }]);
    expect(war.do(`join:${HERO}`, second).points(second)).toBe(105);
    expect(toBattle(war, second).briefing().corners[0].commander).toBe("Luke Skywalker");
    expect(war.fight("defender").wounded()).toEqual(["Luke Skywalker"]);
    expect(war.nextRound().nextRound().nextRound().units("Light Hero #2")).toMatchObject([{ points: 25 }]);
  });

  it("he cannot leave an army that has nobody else", () => {
    const war = emptyMap();
    const army = war.place("light", "Yavin 4", `Game: Legion\n${LUKE}`);
    expect(war.until("armies").refusal(`detach:${army}`, "Luke Skywalker")).toContain("is all that is left");
  });
});

describe("gaps and trimming", () => {
  it("the army he leaves may fill the gap with unnamed units, or leave it (G9.3)", () => {
    const { war, first } = detached();
    // Legion allows six corps units, so the rest of the gap goes to other ranks.
    const { units } = war.refit("fill:light").plan;
    expect([units.filter(({ rank }) => rank === "corps").length, pointsOf(units)]).toEqual([6, 800]);
    war.do("fill:light", "reset");
    expect(war.refusal("fill:light:type", { text: "Leia Organa" })).toContain("Only unnamed cards");
    expect(war.refusal("fill:light:type", { text: "2x T-47 Airspeeder (130)" })).toContain("60 over the limit of 800");
    expect(war.pass().points(first)).toBe(600);
  });

  it("the army he joins drops units before it fights, but never him (G9.3)", () => {
    const { war, second } = detached();
    expect(war.pass().do(`join:${HERO}`, second).points(second)).toBe(1000);
    toBattle(war, second).do("trim:1:light", "reset");
    expect(war.refusal("trim:1:light", "accept")).toContain("200 over the limit of 800");
    expect(war.do("trim:1:light:remove", "0").refusal("trim:1:light", "accept")).toContain("cannot be dropped");
    war.do("trim:1:light", "reset").do("trim:1:light:remove", "1").do("trim:1:light:remove", "1");
    expect(war.briefing().corners[0].roster.units).toHaveLength(7);
    expect(war.fight("attacker").points(second)).toBe(800);
  });

  it("fillers are dropped first (G9.3)", () => {
    const { war, first } = detached();
    war.do("fill:light", "reset").do("fill:light:type", { text: "2x AT-RT (100)" }).pass();
    toBattle(war.until("2 light armies").do(`join:${HERO}`, first), first);
    expect(war.plan("trim:1:light")).not.toContain("AT-RT");
    war.do("trim:1:light", "reset").do("trim:1:light:remove", "1").do("trim:1:light:remove", "1");
    expect(war.refusal("trim:1:light", "accept")).toContain("must go first");
  });

  it("a defender trims to the standard limit before it spends its home bonus (G9.3, G3.5)", () => {
    const { war, first, second } = detached();
    war.pass().do(`join:${HERO}`, second).move(first, "Hoth").place("dark", "Yavin 4", TIES);
    const invader = war.place("dark", "Yavin 4", STORMTROOPERS);
    const { roster, limit } = war.until("dark armies").invade(invader).briefing().corners[1];
    expect([limit, pointsOf(roster.units), war.points(second)]).toEqual([900, 896, 800]);
  });

  it("a trimmed list can be pasted, but may only lose units (G9.3)", () => {
    const { war, second } = detached();
    toBattle(war.pass().do(`join:${HERO}`, second), second);
    expect(war.refusal("trim:1:light:paste", { text: `${LUKE}\nAT-RT (60)` })).toContain("may only be dropped");
    war.do("trim:1:light:paste", { text: `${LUKE}\n5x Rebel Troopers (40)` }).briefing();
    expect(war.points(second)).toBe(700);
  });
});

describe("wounds", () => {
  /** Vader's army is destroyed in Dark's turn of round 3. */
  function wounded(war = emptyMap()) {
    const army = war.place("dark", "Scarif", VADERS_ARMY);
    war.place("neutral", "Endor", SCUM);
    war.place("dark", "Scarif", VADERS_TIES);
    return war.until("3 dark armies").move(army, "Endor");
  }

  it("wounded in round 3, Vader misses 4 and 5 and is alone at Scarif in 6 (G9.4, G9.5, G7.6, Cases)", () => {
    const war = wounded();
    expect(war.wounded()).toEqual(["Darth Vader"]);
    expect([4, 5, 6].map(() => heroAt(war.nextRound()))).toEqual([undefined, undefined, "Scarif"]);
    expect([war.now(), war.wounded(), war.points("Dark Hero #1")]).toEqual(["6 light transactions", [], 200]);
    expect([war.names("Dark Squadron #1")[0], war.dead()]).toEqual(["Darth Vader", []]);
  });

  it("he returns on the ground under a blockade (G9.5)", () => {
    const war = wounded().arrange({ forces: [] });
    war.place("light", "Scarif", B_WINGS);
    expect(heroAt(war.until("7 light transactions"))).toBe("Scarif");
  });

  it("woundClock: turns counts the two player turns after the present one (G9.5)", () => {
    const war = wounded(emptyMap({ woundClock: "turns" }));
    const turns = ["4 light transactions", "4 dark squadrons", "5 light transactions"] as const;
    expect(turns.map((turn) => heroAt(war.until(turn)))).toEqual([undefined, undefined, "Scarif"]);
  });

  it("a campaign can change how long a wound lasts (G11.1)", () => {
    expect(heroAt(wounded(emptyMap({ woundLength: 0 })).nextRound())).toBe("Scarif");
  });

  it("he returns with his upgrades, but not with a unique one that serves elsewhere by then (G9.5, G8.4)", () => {
    const war = emptyMap({ woundLength: 0 });
    const army = war.place("light", "Yavin 4", "Luke Skywalker (Jedi Knight) + Jedi Mind Trick + Chewbacca\nAT-RT");
    war.place("neutral", "Hoth", SCUM);
    expect(war.units(army)[0].upgrades).toHaveLength(2);
    war.until("armies").move(army, "Hoth").place("light", "Yavin 4", "Chewbacca (Walking Carpet)\nAT-RT");
    expect(war.nextRound().units(HERO)).toMatchObject([{ upgrades: [{ name: "Jedi Mind Trick" }] }]);
  });

  it("nobody returns to a fallen home until it is retaken (G10.5)", () => {
    const war = wounded(emptyMap({ victory: "conquest" }))
      .own("light", "Scarif")
      .own("dark", "Sullust");
    expect(heroAt(war.until("7 light transactions"))).toBeUndefined();
    expect(heroAt(war.own("dark", "Scarif").nextRound())).toBe("Scarif");
  });
});
