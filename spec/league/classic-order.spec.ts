// Commanders, veterans, traits and garrisons in a campaign of turns.
import { briefingText } from "../../src/battles/briefing";
import { PUBLIC } from "../../src/engine/prompt";
import { DEFAULT_SETTINGS } from "../../src/modes/conquest/setup/settings";
import { playSeated } from "../../src/shell/bots/turns";
import { debtsText } from "../../src/shell/gm/deadlines";
import { campaign, emptyMap, War } from "../conquest/kit";
import { ANA, BEN, Club, ED, rolling, teams, TODAY } from "./kit";

const ROOKIES = "Rookie Pilot\nRookie Pilot";
const TIES = "Academy Pilot\nAcademy Pilot";
const TROOPERS = "Rebel Troopers\nRebel Troopers";

/** The default galaxy, in which Hoth has this trait. */
function hothWith(traits: string[], more: object = {}): object {
  return {
    planets: DEFAULT_SETTINGS.planets.map((planet) =>
      planet.name === "Hoth" ? { ...planet, traits, ...more } : planet,
    ),
  };
}

/** Light's army stands under its escort at Dark's Hoth, in Light's Army movement. */
function landing(options: object, file: object = {}): War {
  const war = emptyMap(options, file).own("dark", "Hoth");
  war.place("light", "Yavin 4", ROOKIES);
  war.place("light", "Yavin 4", TROOPERS);
  return war
    .nextRound()
    .until("light squadrons")
    .move("Light Squadron #1", "Hoth")
    .until("armies")
    .move("Light Army #1", "Hoth");
}

describe("commanders who take turns", () => {
  it("L1.2: own every force and staged list, and are named in the log and the briefing", () => {
    const war = campaign({}, teams(["space", "ground"], 1));
    expect(
      war
        .game("light")
        .forces.filter(({ side }) => side === "light")
        .map(({ commander }) => commander),
    ).toEqual([ANA, BEN]);
    expect(new Set(war.game(BEN).staged.map(({ role, commander }) => `${role} ${commander}`))).toEqual(
      new Set([`squadron ${ANA}`, `army ${BEN}`]),
    );
    war.until("squadrons").move("Light Squadron #1", "Hoth");
    expect(briefingText(war.briefing())).toContain("Attacker: Light Squadron #1 (Ana)");
    expect(war.log().at(-1)).toContain("Light Squadron #1 (Ana) attacks");
    expect(debtsText(war.session, TODAY)).toContain("Ana is fighting battle 1");
  });

  it("L1.3 L1.7: refill their own squadrons side by side, and have standings", () => {
    const war = campaign({ startingCredits: 600 }, teams(2, 1));
    war.do(
      "buy:logistics",
      war
        .game(BEN)
        .staged.find(
          ({ role, commander, id }) =>
            role === "squadron" && commander === BEN && war.choices("buy:logistics").includes(id),
        )?.id ?? "",
    );
    war
      .until("squadrons")
      .move("Light Squadron #2", "Hoth")
      .fight("attacker", { attacker: [war.names("Light Squadron #2")[0]] })
      .until("reinforcement");
    expect(war.awaited()).toEqual([`rested:${ANA}`, `refill:${BEN}`, `rested:${ED}`]);
    expect(war.do(`refill:${BEN}`, "accept").awaited()).toEqual([`rested:${ANA}`, `rested:${ED}`]);
    expect(war.game(PUBLIC).standings[0]).toMatchObject({ name: "Ben", wins: 1 });
  });

  it("L1.6: a leaver's forces pass to a team-mate, and a side's first commander takes all it has", () => {
    const war = new Club(campaign({}, { commanders: { light: ["Ana", "Ben"] } }).session);
    war.fix("leave", { commander: ANA });
    war.fix("join", { side: "dark", person: { text: "Ed" } });
    expect(war.game().forces.flatMap(({ commander }) => commander ?? [])).toEqual([BEN, BEN, ED, ED]);
  });

  it("L1.1: a bot answers for its own commander, and leaves the turn to the people", () => {
    const war = campaign({}, teams([{ plays: "space", bot: true }, "ground"], 1)).until("squadrons");
    expect(playSeated(war.session)).toBe(false);
    war.move("Light Squadron #1", "Hoth");
    expect([playSeated(war.session), war.awaited()]).toEqual([true, ["report:1:dark"]]);
  });
});

describe("veterans who take turns", () => {
  function dogfight(die: number): War {
    const war = emptyMap({ veterans: true });
    war.place("light", "Yavin 4", "Wedge Antilles\nRookie Pilot");
    war.place("dark", "Hoth", TIES);
    war
      .until("light squadrons")
      .move("Light Squadron #1", "Hoth")
      .do("report:1:light", war.report("attacker", { attacker: ["Wedge Antilles"], defender: "all" }));
    rolling(war, die);
    return war.do("confirm:1", "confirm");
  }

  it("L6.3: roll in place of G7.4, and the living keep their places", () => {
    expect([dogfight(1).dead(), dogfight(1).names("Light Squadron #1")]).toEqual([
      ["Wedge Antilles"],
      ["Rookie Pilot"],
    ]);
    const war = dogfight(5);
    expect([war.dead(), war.force("Light Squadron #1")?.secrets?.losses]).toEqual([[], []]);
    expect(war.units("Light Squadron #1").map(({ name, veteran }) => [name, veteran?.experience])).toEqual([
      ["Rookie Pilot", 2],
      ["Wedge Antilles", 1],
    ]);
  });

  it("L6.3 L6.4: the wounded sit out the next battle, and ranks add bonus points", () => {
    const war = dogfight(2);
    war.arrange({ records: war.session.state.world.records?.map((own) => ({ ...own, experience: 12 })) });
    war.place("dark", "Endor", TIES);
    const [own] = war.nextRound().until("light squadrons").move("Light Squadron #1", "Endor").briefing().corners;
    expect(own.bonuses).toEqual(["+3 veterans"]);
    expect(own.roster.units.map(({ name }) => name)).not.toContain("Wedge Antilles");
  });

  it("L6.5: change their list in Transactions, but a named pilot joins only at home", () => {
    const war = dogfight(5).nextRound();
    const list = war.names("Light Squadron #1");
    expect(
      war.refusal("relist:Light Squadron #1", { text: ["Luke Skywalker", ...list.slice(0, 2)].join("\n") }),
    ).toContain("only at its home");
    war.do("relist:Light Squadron #1", { text: ["Rookie Pilot + R2 Astromech", ...list.slice(1)].join("\n") });
    expect(war.units("Light Squadron #1")[0]).toMatchObject({
      upgrades: [{ name: "R2 Astromech" }],
      veteran: { experience: 2 },
    });
  });
});

describe("traits in a campaign of turns", () => {
  it("L7.1 L7.2: a planet pays its own income, and its shipyard and listening post serve its owner", () => {
    const war = emptyMap({}, hothWith(["shipyard", "listening post"], { income: 350 })).own("light", "Hoth");
    war.place("dark", "Scarif", TIES);
    expect([war.game().light.income, war.game().prices.logistics]).toEqual([550, 400]);
    const credits = war.nextRound().nextRound().credits("light");
    expect(war.do("buy:intelligence", "Dark Squadron #1").credits("light")).toBe(credits);
    expect(war.game().prices.intelligence).toBe(200);
    war.place("dark", "Hoth", TIES);
    expect([war.game().light.income, war.game().prices.logistics]).toEqual([200, 600]);
  });

  it("L7.2: a hub gives one more jump", () => {
    const war = emptyMap({ jumps: 1 }, hothWith(["hub"])).own("light", "Hoth");
    war.place("light", "Hoth", ROOKIES);
    war.place("light", "Yavin 4", ROOKIES);
    expect(war.until("squadrons").choices("move:Light Squadron #1")).toContain("Scarif");
    expect(war.move("Light Squadron #1", "Endor").game().jumps).toBe(1);
  });

  it("L7.2: a fortress holds against a blockade that began in this turn", () => {
    expect(
      landing({ planetGarrisons: true }, hothWith(["fortress"]))
        .invade("Light Army #1")
        .limits(),
    ).toEqual([800, 640 + 80]);
    expect(
      landing({ planetGarrisons: true }, hothWith(["fortress"]))
        .nextRound()
        .until("light armies")
        .invade("Light Army #1")
        .limits(),
    ).toEqual([800, 640]);
  });

  it("L7.2: a hospital heals a hero a round sooner", () => {
    const due = (traits: string[]) => {
      const war = new Club(campaign({}, hothWith(traits)).own("light", "Hoth").session);
      war
        .arrange({ forces: war.world().forces.filter(({ side }) => side !== "neutral") })
        .fix("wounded", { side: "light", name: "Luke Skywalker" });
      return war.game().wounded[0].due;
    };
    expect([due([]), due(["hospital"])]).toEqual([4, 3]);
  });
});

describe("garrisons (L8.1)", () => {
  it("are off unless a campaign asks", () => {
    expect(landing({}).invade("Light Army #1").planet("Hoth").owner).toBe("light");
  });

  it("defend an owned planet that has no army, and are played by its owner", () => {
    const war = landing({ planetGarrisons: true }).invade("Light Army #1");
    expect(war.briefing().corners[1]).toMatchObject({ force: "Hoth's garrison", player: "dark", limit: 640 });
    expect(war.fight("attacker").planet("Hoth").owner).toBe("light");
    expect(war.force("Hoth's garrison")).toBeUndefined();
  });

  it("are the list that their owner staged, never move, and are whole again after a win", () => {
    const war = landing({ planetGarrisons: true })
      .do("garrison:dark", { text: "Stormtroopers\nSnowtroopers" })
      .do("review:dark", "accept");
    const garrison = () => war.briefing().corners[1].roster.units.map(({ name }) => name);
    war.invade("Light Army #1");
    expect(garrison()).toEqual(["Stormtroopers", "Snowtroopers"]);
    expect(
      war
        .fight("defender")
        .game()
        .forces.map(({ id }) => id),
    ).toEqual(["Light Squadron #1"]);
    const army = war.place("light", "Hoth", TROOPERS);
    war.nextRound().until("light armies").invade(army);
    expect(garrison()).toEqual(["Stormtroopers", "Snowtroopers"]);
  });
});
