import { existsSync, readFileSync } from "node:fs";
import { inProject } from "../../scripts/build/paths";
import { HOST, optionsOf } from "../../src/engine/prompt";
import { newCloneWars } from "../../src/modes/clone-wars/clone-wars";
import { countOf, stackText, valueOf } from "../../src/modes/clone-wars/rules/battle/troops";
import { planetsOf, whereIs } from "../../src/modes/clone-wars/rules/galaxy";
import { bookOf, figureNamed, IN_REGION, reachable } from "../../src/modes/clone-wars/setup/book";
import { ARMIES, type Army } from "../../src/modes/clone-wars/setup/colours";
import { FIGURES } from "../../src/modes/clone-wars/setup/figures";
import { LINKS, NAMES, PLANETS, REGIONS } from "../../src/modes/clone-wars/setup/map";
import { DEFAULT_SETTINGS } from "../../src/modes/clone-wars/setup/settings";
import { form, started, War } from "./kit";

const SOURCE = inProject("..", "shared", "rules", "clone-wars-map.json");
const forces = (war: War, army: Army) =>
  planetsOf(war.world, army).flatMap((planet) => war.world.holdings[planet].troops);
const reserve = (war: War, army: Army) => stackText(war.world.camps[army].reserve);
const drafting = (lots: string[], first: Army = "red") => {
  const war = started();
  return war.arrange({}, [
    ...war.session.state.stack.slice(0, -1),
    { kind: "draft", lots: [...lots, "Shaak Ti"], first },
  ]);
};

describe("the map", () => {
  it("W1.1 has 42 planets in six regions with their bonuses", () => {
    const regions = REGIONS.map((name, at) => `${name} ${IN_REGION[at].length} ${DEFAULT_SETTINGS.bonuses[at]}`);
    expect(regions).toEqual([
      "Colonies 5 2",
      "Wild Space 7 3",
      "Core Worlds 7 5",
      "Expansion 4 3",
      "Mid Rim 9 5",
      "Outer Rim 10 6",
    ]);
  });

  it("W1.2 has 81 links that run both ways, and connect the map and each region", () => {
    const { near } = bookOf(DEFAULT_SETTINGS);
    expect(LINKS).toHaveLength(81);
    near.forEach((others, planet) => others.forEach((other) => expect(near[other]).toContain(planet)));
    expect(reachable(DEFAULT_SETTINGS, 0, () => true)).toHaveLength(42);
    for (const region of IN_REGION)
      expect(reachable(DEFAULT_SETTINGS, region[0], (planet) => region.includes(planet))).toHaveLength(region.length);
  });

  (existsSync(SOURCE) ? it : it.skip)("W1.2 W2.3 is the map file's, with its film worlds and home troops", () => {
    type Source = { id: string; name: string; inFilm: boolean; adjacent: string[]; homeTroops: string[] };
    const { planets } = JSON.parse(readFileSync(SOURCE, "utf8")) as { planets: Source[] };
    const ours = PLANETS.map(({ name, film }, at) => ({
      name,
      inFilm: film,
      adjacent: bookOf(DEFAULT_SETTINGS)
        .near[at].map((other) => planets[other].id)
        .sort(),
      homeTroops: FIGURES.filter(({ home, jedi }) => home === name && !jedi).map((figure) => figure.name),
    }));
    expect(planets).toMatchObject(ours);
  });
});

describe("the catalogue", () => {
  it("W2.1 W2.2 prices the figures, and makes all versions of Anakin one character", () => {
    const total = (role: string) =>
      FIGURES.filter((figure) => figure.role === role).reduce((sum, { cost }) => sum + cost, 0);
    expect([total("starts"), total("token"), total("sith")]).toEqual([442, 268, 138]);
    expect(figureNamed(DEFAULT_SETTINGS, "Darth Vader, Dark Jedi").character).toBe("Anakin Skywalker");
  });
});

describe("the Jedi draft", () => {
  it("W3.3 gives a Jedi to the first whose 2d20 beats the cost", () => {
    const war = drafting(["Aayla Secura"]).roll([20, 20], [20, 7], [20, 20], [20, 8]).say("red", "draft", "next");
    expect([reserve(war, "red"), reserve(war, "gold")]).toEqual(["nothing", "Aayla Secura"]);
  });

  it("W3.4 gives a Jedi who cannot be beaten to the higher roll, and then lets the other go first", () => {
    const war = drafting(["Yoda"]).roll([20, 6], [20, 6], [20, 4], [20, 5]).say("red", "draft", "next");
    expect(reserve(war, "red")).toBe("Yoda");
    expect(war.awaited()).toEqual(["gold draft"]);
  });

  it("W3.4 starts with the dearest, rolls a d20 for who goes first, and keeps Kenobi and Anakin as one lot", () => {
    const war = started();
    expect(war.session.view("red").game.lots.slice(0, 3)).toEqual(["Mace Windu", "Yoda", "General Kenobi"]);
    expect(war.session.view("red").game.lots).toHaveLength(13);
    expect(war.roll([20, 3], [20, 15]).say("red", "draft", "next").awaited()).toEqual(["red draft"]);
    const pair = drafting(["General Kenobi"]).roll([20, 20], [20, 17]).say("red", "draft", "next");
    expect(reserve(pair, "red")).toBe("General Kenobi and Anakin Skywalker");
  });

  it("W3.4 gives the rest to the other once a colour has its limit of lots", () => {
    for (let seed = 1; seed <= 6; seed++) {
      const war = started({ options: { lotLimit: 7 } }, seed).say("red", "draft", "all");
      const lots = (army: Army) =>
        forces(war, army).filter(({ jedi, name }) => jedi && name !== "Anakin Skywalker").length;
      expect([lots("red"), lots("gold")].sort()).toEqual([6, 7]);
    }
  });

  it("W1.3 W3.4 lets one person who runs both colours divide the lots, within the limit", () => {
    expect(started().prompts("red")).not.toContain("divide");
    const war = new War(newCloneWars()).say(HOST, "share:design", "gold").say(HOST, "start", { picks: [] });
    expect(war.refusal("red", "divide", { picks: ["Yoda", "Plo Koon"] })).toBe("Pick from 3 to 10, not 2.");
    war.say("red", "divide", { picks: ["Yoda", "Plo Koon", "Kit Fisto"] });
    expect(
      forces(war, "red")
        .filter(({ jedi }) => jedi)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["Kit Fisto", "Plo Koon", "Yoda"]);
  });
});

describe("the set-up", () => {
  it("W3.1 W3.2 W3.5 puts 31, 31, 30 and 30 figures on 11, 11, 10 and 10 planets in one click", () => {
    const war = started().say("red", "draft", "all");
    const armies = ["red", "gold", "blue", "black"] as const;
    expect(armies.map((army) => countOf(forces(war, army)))).toEqual([31, 31, 30, 30]);
    expect(armies.map((army) => planetsOf(war.world, army).length)).toEqual([11, 11, 10, 10]);
    expect(whereIs(war.world, "Qui-Gon Jinn")).toBeUndefined();
    const [red, gold, blue, black] = armies.map((army) => valueOf(forces(war, army)));
    expect([red + gold, blue + black]).toEqual([874, 600]);
  });

  it("W3.6 starts with 30 and 29 cards in the decks, nine tokens, and nothing in hand", () => {
    const { decks, pool, track, hands, camps } = started().world;
    expect([decks.republic.cards, decks.separatists.cards]).toEqual([
      [10, 10, 10],
      [10, 10, 9],
    ]);
    expect([pool.length, track]).toEqual([9, 0]);
    expect(ARMIES.flatMap((army) => [...hands[army], camps[army].points])).toEqual(Array(16).fill(0));
  });

  it("W3.5 by hand has the Republic claim first, and then all in turn order", () => {
    const war = started({ options: { setUp: "hand" } }).say("red", "draft", "all");
    const order = NAMES.map((planet) => {
      const { active, camps } = war.world;
      war.act("claim", form({ planet, figure: camps[active as Army].reserve[0].name }));
      return active;
    });
    expect(order.slice(0, 7)).toEqual(["red", "gold", "blue", "red", "black", "gold", "blue"]);
    expect(war.awaited()).toEqual(["blue place"]);
    expect(war.denied("place", form({ count: 1, figure: "Destroyer Droid", planet: "Muunilinst" }))).toContain(
      "Planet:",
    );
    expect(war.denied("place", form({ count: 4, figure: "Destroyer Droid", planet: "Dantooine" }))).toContain("Only 3");
    expect(war.act("place", form({ count: 3, figure: "Destroyer Droid", planet: "Dantooine" })).on("Dantooine")).toBe(
      "blue: 3x Destroyer Droid and Battle Droid",
    );

    const [first, second] = war.world.camps.red.reserve
      .filter(({ jedi, name }) => jedi && !name.includes("Anakin"))
      .map(({ name }) => name);
    war
      .act("place", form({ count: 1, figure: first, planet: "Muunilinst" }))
      .act("chance", "chance")
      .act("chance", "chance")
      .act("chance", "chance");
    expect(war.refusal("red", "place", form({ count: 1, figure: second, planet: "Muunilinst" }))).toContain(
      "room for one Jedi",
    );
    expect(war.say("red", "chance", "chance").awaited()).toEqual(["blue token"]);
    expect(optionsOf(war.prompt("token").question)).toHaveLength(10);
  });
});
