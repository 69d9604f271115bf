import { GM, PUBLIC } from "../../src/engine/prompt";
import { incomeOf } from "../../src/modes/clone-wars/rules/galaxy";
import { NAMES } from "../../src/modes/clone-wars/setup/map";
import { ANY, campaign, form, started, type War } from "./kit";

const CLONE = { "Clone Trooper": 1 };
const order = (count: number, figure: string, planet: string) => form({ count, figure, planet });
const march = (from: string, to: string, plan = "all") => form({ from, to, plan });
const holding = (war: War, owner: "red" | "gold", planets: readonly string[]) =>
  planets.reduce((own, planet) => own.put(planet, owner, CLONE), war);

describe("the round", () => {
  it("W1.4 W5.1 goes blue, red, black, gold, and a Separatist turn starts with the track and a token", () => {
    const war = started().say("red", "draft", "all");
    const asked: string[] = [];
    while (asked.length < 7) {
      const { id, side, question } = war.session.awaitedDecisions()[0].prompt;
      asked.push(`${war.world.round} ${side} ${id}`);
      war.say(side, id, question.kind === "one" ? question.options[0].id : "");
    }
    expect(asked).toEqual([
      "1 blue token",
      "1 blue end",
      "1 red end",
      "1 black token",
      "1 black end",
      "1 gold end",
      "2 blue token",
    ]);
    expect(war.log()).toMatch(/The Order 66 roll.*\nBlue lays a token.*\nBlue's turn, with an income/);
  });

  it("W5.1 closes cards and purchases with the first invasion, and invasions with fortifying", () => {
    const war = campaign().put("Ithor", "red", { "Clone Trooper": 4 }).deal("red", [1, 0, 0]);
    expect(war.prompts("red")).toEqual(expect.arrayContaining(["trade", "launch", "buy", "invade", "fortify"]));
    war.invade("Ithor", "Ansion").fight("withdrew");
    expect(war.prompts("red").filter((id) => !id.includes(":"))).toEqual(["end", "invade", "fortify"]);
    expect(
      war
        .act("fortify", march("Ithor", "Muunilinst"))
        .prompts("red")
        .filter((id) => !id.includes(":")),
    ).toEqual(["end"]);
  });

  it("W1.4 skips a colour without planets, whose points, cards and tokens go to its ally", () => {
    const war = campaign("black").put("Byss", "black", { "Battle Droid": 3 }).pay("gold", 17).deal("gold", [1, 2, 0]);
    war.arrange({ camps: { ...war.world.camps, gold: { ...war.world.camps.gold, trophies: 2 } } });
    war.invade("Byss", "Ilum").fight("won:black");
    expect(war.world.camps.red).toMatchObject({ points: 17, trophies: 2 });
    expect([war.world.hands.red, war.world.hands.gold]).toEqual([
      [1, 2, 0],
      [0, 0, 0],
    ]);
    expect(war.act("end", "end").world).toMatchObject({ round: 2, active: "blue" });
  });

  it("W1.3 puts both colours' turns to one person who runs them, until the ally takes one back", () => {
    const war = campaign("black").say("red", "standing:red", "both").act("end", "end");
    expect(war.awaited()).toEqual(["red end"]);
    expect(war.session.view(PUBLIC).awaited[0].text).toBe("taking a turn for Gold");
    expect(war.say("gold", "standing:gold", "one").awaited()).toEqual(["gold end"]);
  });
});

describe("income", () => {
  it("W5.2 W5.3 is 60 for 14 planets with all the Colonies, and 30 for 5 planets", () => {
    const fourteen = [
      ...NAMES.slice(0, 5),
      "Naboo",
      "Ando",
      "Rodia",
      "Duro",
      "Byss",
      "Kessel",
      "Hypori",
      "Ryloth",
      "Utapau",
    ];
    expect(incomeOf(holding(campaign(), "red", fourteen).world, "red")).toBe(60);
    expect(incomeOf(holding(campaign(), "red", fourteen.slice(5, 9)).world, "red")).toBe(30);
  });

  it("W5.2 pays no bonus for a region that allies share, and W5.3 keeps what was not spent", () => {
    const war = holding(campaign("blue"), "red", NAMES.slice(0, 4)).put("Dathomir", "gold", CLONE).pay("red", 7);
    expect(war.act("end", "end").world.camps.red.points).toBe(37);
  });
});

describe("purchases", () => {
  it("W5.5 W2.3 builds a Wookiee on Kashyyyk for 7, and not on Ando", () => {
    const war = holding(campaign(), "red", ["Kashyyyk", "Ando"]).pay("red", 30);
    expect(war.denied("buy", order(1, "Wookiee Soldier", "Ando"))).toBe("Wookiee Soldier is built only on Kashyyyk.");
    expect(war.act("buy", order(1, "Wookiee Soldier", "Kashyyyk")).world.camps.red.points).toBe(23);
    expect(war.on("Kashyyyk")).toBe("red: Clone Trooper and Wookiee Soldier");
  });

  it.each([
    ["red", "Muunilinst"],
    ["gold", "Ilum"],
  ] as const)("W5.5 sells %s no Wookiee while blue owns Kashyyyk", (army, planet) => {
    const war = campaign(army).put("Kashyyyk", "blue", { "Battle Droid": 1 }).pay(army, 30);
    expect(war.denied("buy", order(1, "Wookiee Soldier", planet))).toContain("built only on Kashyyyk, by its owner");
  });

  it("W5.4 sells no unique who is on a token, destroyed, on the board or never bought", () => {
    const blue = campaign("blue").pay("blue", 200);
    expect(blue.denied("buy", order(1, "Count Dooku", "Raxus Prime"))).toContain("named on a Separatist token");
    expect(blue.denied("buy", order(1, "Darth Sidious", "Raxus Prime"))).toContain("never bought");
    expect(blue.denied("buy", order(2, "Darth Maul", "Raxus Prime"))).toBe("There is only one Darth Maul.");
    expect(
      blue.act("buy", order(1, "Darth Maul", "Raxus Prime")).denied("buy", order(1, "Darth Maul", "Raxus Prime")),
    ).toContain("on the board");

    const war = campaign("blue")
      .put("Felucia", "red", { "Plo Koon": 1 })
      .put("Raxus Prime", "blue", { "Battle Droid": 2 });
    war.invade("Raxus Prime", "Felucia").fight("won:blue").act("end", "end");
    expect(war.denied("buy", order(1, "Plo Koon", "Muunilinst"))).toContain("has been destroyed");
  });

  it("W5.6 sells only the faction's figures and Fringe, on the colour's own planets and within its means", () => {
    const war = holding(campaign(), "red", ["Tatooine", "Coruscant"]).pay("red", 60);
    expect(war.denied("buy", order(1, "Battle Droid", "Tatooine"))).toContain("of your faction, or Fringe");
    expect(war.denied("buy", order(1, "Clone Trooper", "Ilum"))).toContain("Planet:");
    expect(war.denied("buy", order(7, "Clone Trooper", "Tatooine"))).toBe(
      "7 of Clone Trooper cost 63, and Red has 60.",
    );
    expect(war.denied("buy", order(1, "Jedi Guardian", "Tatooine"))).toContain("only on Coruscant");
    war
      .act("buy", order(5, "Tusken Raider", "Tatooine"))
      .act("buy", order(1, "Qui-Gon Jinn", "Coruscant"))
      .act("buy", order(1, "Jedi Guardian", "Coruscant"));
    expect(war.world.camps.red.points).toBe(1);
    expect(
      campaign("blue")
        .pay("blue", 10)
        .act("buy", order(1, "Separatist Commando", "Raxus Prime"))
        .on("Raxus Prime"),
    ).toContain("Commando");
  });

  it("W4.1 places no bought Jedi beside another", () => {
    expect(
      campaign()
        .put("Duro", "red", { Yoda: 1 })
        .pay("red", 30)
        .denied("buy", order(1, "Qui-Gon Jinn", "Duro")),
    ).toContain("cannot join Yoda");
  });

  it("W4.3 binds unnamed Jedi only under allJedi", () => {
    const temple = (allJedi: boolean, figures: Record<string, number>) =>
      campaign("red", { options: { allJedi } }).put("Coruscant", "red", figures).pay("red", 60);
    const guardians = (count: number) => order(count, "Jedi Guardian", "Coruscant");
    expect(temple(false, { Yoda: 1 }).act("buy", guardians(2)).on("Coruscant")).toBe("red: Yoda and 2x Jedi Guardian");
    expect(temple(true, { Yoda: 1 }).denied("buy", guardians(1))).toContain("cannot join Yoda");
    expect(temple(true, CLONE).denied("buy", guardians(2))).toContain("Only one Jedi Guardian");
    const war = temple(true, CLONE).act("buy", guardians(1));
    expect(war.denied("buy", guardians(1))).toContain("cannot join Jedi Guardian");
    war.put("Byss", "red", { Yoda: 1, ...CLONE }).act("fortify", march("Byss", "Coruscant", "choose"));
    expect(war.denied("send", war.force("Byss", { Yoda: 1 }))).toContain("cannot join Jedi Guardian");
  });

  it("is undone, as long as no die has been rolled", () => {
    const war = campaign()
      .pay("red", 30)
      .act("buy", order(3, "Clone Trooper", "Muunilinst"));
    expect(war.session.undo("red").ok).toBe(true);
    expect([war.on("Muunilinst"), war.world.camps.red.points]).toEqual(["red: Clone Trooper", 30]);
  });
});

describe("fortifying", () => {
  const jedi = () =>
    campaign()
      .put("Duro", "red", { Yoda: 1, ...CLONE })
      .put("Byss", "red", { "General Kenobi": 1, ...CLONE })
      .put("Coruscant", "red", { "Anakin Skywalker": 1, ...CLONE });

  it("W4.1 W4.2 lets Kenobi join Anakin, and not Yoda", () => {
    const war = jedi().act("fortify", march("Byss", "Duro", "choose"));
    expect(war.denied("send", war.force("Byss", { "General Kenobi": 1 }))).toContain("cannot join Yoda on Duro");
    war.act("cancel", "cancel").act("fortify", march("Byss", "Coruscant"));
    expect(war.on("Coruscant")).toBe("red: General Kenobi, Anakin Skywalker and Clone Trooper");
  });

  it("W4.2 W4.3 keeps the pair together and alone, and checks only where a move ends", () => {
    const war = jedi()
      .put("Byss", "red", { "General Kenobi": 1, "Anakin Skywalker": 1, ...CLONE })
      .put("Coruscant", "black", { "Battle Droid": 1 })
      .put("Corellia", "red", CLONE);
    war.act("fortify", march("Duro", "Byss", "choose"));
    expect(war.denied("send", war.force("Duro", { Yoda: 1 }))).toContain("room for one Jedi");
    war.act("cancel", "cancel").act("fortify", march("Byss", "Corellia", "choose"));
    expect(war.denied("send", war.force("Byss", { "General Kenobi": 1 }))).toContain("together or not at all");
    expect(war.act("send", war.force("Byss", { "General Kenobi": 1, "Anakin Skywalker": 1 })).on("Corellia")).toContain(
      "Kenobi, Anakin",
    );
  });

  it("W4.1 leaves a Jedi behind when all but one go to another's planet", () => {
    const war = jedi()
      .put("Byss", "red", { "General Kenobi": 1, "Clone Trooper": 3 })
      .act("fortify", march("Byss", "Duro"));
    expect([war.on("Byss"), war.on("Duro")]).toEqual(["red: General Kenobi", "red: Yoda and 4x Clone Trooper"]);
  });

  it("W5.7 W1.5 W1.6 goes through an ally's planets to the colour's own, never through the enemy's, and empties none", () => {
    const war = campaign()
      .put("Muunilinst", "red", { "Clone Trooper": 3 }, [1, 0, 1])
      .put("Ansion", "red", CLONE, [2, 0, 0]);
    expect(war.denied("fortify", march("Muunilinst", "Ansion"))).toContain("No chain");
    war.put("Ithor", "gold", CLONE);
    expect(war.denied("fortify", march("Muunilinst", "Ithor"))).toContain("To:");
    war.act("fortify", march("Muunilinst", "Ansion", "choose"));
    expect(war.denied("send", war.force("Muunilinst", { "Clone Trooper": 3 }))).toBe(
      "At least one figure must stay on Muunilinst.",
    );
    expect(war.denied("send", war.force("Muunilinst", {}, [1, 0, 1]))).toContain("room for 3 ships");
    war.act("send", war.force("Muunilinst", { "Clone Trooper": 2 }, [0, 0, 1]));
    expect([war.on("Ansion"), war.at("Ansion").ships, war.at("Muunilinst").ships]).toEqual([
      "red: 3x Clone Trooper",
      [2, 0, 1],
      [1, 0, 0],
    ]);
  });
});

describe("cards and ships", () => {
  const conquering = () =>
    campaign().put("Muunilinst", "red", { "Clone Trooper": 9 }).put("Ansion", "blue", { "Battle Droid": 1 });
  const size = (war: War) => war.session.view(PUBLIC).game.cards.red;

  it("W6.1 draws no card without a conquest, one for a colour that was beaten and two for both", () => {
    expect(size(conquering().act("end", "end"))).toBe(0);
    const once = () => conquering().invade("Muunilinst", "Ithor").fight("won:red");
    expect(size(once().invade("Ithor", "Dathomir").fight("won:red").act("end", "end"))).toBe(1);
    expect(size(once().invade("Ithor", "Ansion").fight("won:red").act("end", "end"))).toBe(2);
  });

  it("W6.1 remakes an empty deck from its discards", () => {
    const war = conquering().deal("gold", [10, 7, 10]).deal("red", [0, 3, 0]).act("trade", "corvettes");
    war.invade("Muunilinst", "Ithor").fight("won:red").act("end", "end");
    expect([war.world.hands.red, war.world.decks.republic]).toEqual([
      [0, 1, 0],
      { cards: [0, 2, 0], discards: [0, 0, 0] },
    ]);
  });

  it.each([
    ["fighters", 40],
    ["corvettes", 50],
    ["capitals", 60],
    ["mixed", 70],
  ])("W6.2 trades %s for %i points, once a turn", (set, points) => {
    const war = campaign().deal("red", [6, 6, 6]).act("trade", set);
    expect([war.world.camps.red.points, size(war)]).toEqual([points, 15]);
    expect(war.denied("trade", set)).toBe("One set may be traded a turn.");
  });

  it("W6.2 W6.4 buys one ship a turn with its card, while the planet and the faction have room", () => {
    const war = campaign()
      .deal("red", [2, 0, 1])
      .put("Ithor", "red", CLONE, [0, 0, 3])
      .put("Ilum", "gold", CLONE, [0, 0, 3]);
    const launch = (ship: string, planet: string) => form({ ship, planet });
    expect(war.denied("trade", "mixed")).toBe("You do not hold that set.");
    expect(war.denied("launch", launch("corvette", "Muunilinst"))).toContain("no corvette card");
    expect(war.denied("launch", launch("capital ship", "Muunilinst"))).toContain("only 6 of each class");
    expect(war.denied("launch", launch("fighter", "Ithor"))).toContain("room for 3 ships");
    expect(war.act("launch", launch("fighter", "Muunilinst")).at("Muunilinst").ships).toEqual([1, 0, 0]);
    expect(war.denied("launch", launch("fighter", "Muunilinst"))).toBe("One ship may be bought a turn.");
  });

  it("W1.5 shows a hand, and what was drawn, to its faction alone", () => {
    const war = conquering().invade("Muunilinst", "Ithor").fight("won:red").roll([30, 30], [20, ANY]).act("end", "end");
    const seen = (viewer: string) => war.session.view(viewer).game.hands.red;
    expect(["red", "gold", GM].map(seen)).toEqual(Array(3).fill([0, 0, 1]));
    expect(["blue", "black", "green", PUBLIC].map(seen)).toEqual(Array(4).fill(undefined));
    expect(war.log("red")).toContain("Red has drawn 1 capital ship.");
    expect(war.log("blue")).not.toContain("capital");
  });
});
