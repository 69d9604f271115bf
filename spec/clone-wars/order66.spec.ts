import { optionsOf } from "../../src/engine/prompt";
import { wounded } from "../../src/modes/clone-wars/rules/battle/auto-resolve";
import { planetsOfFaction, whereIs } from "../../src/modes/clone-wars/rules/galaxy";
import { APPRENTICE, SIDIOUS, VADER } from "../../src/modes/clone-wars/setup/figures";
import { NAMES } from "../../src/modes/clone-wars/setup/map";
import { DEFAULT_SETTINGS } from "../../src/modes/clone-wars/setup/settings";
import { ANY, campaign, form, type War } from "./kit";

const CLONE = { "Clone Trooper": 1 };
const DROID = { "Battle Droid": 1 };
/** On space 4 a planet turns on 3 or less. */
const poised = () => campaign("blue").arrange({ track: 4 });
const [TURNS, HOLDS]: [number, (face: number) => boolean][] = [
  [8, (face) => face <= 3],
  [8, (face) => face > 3],
];
const everything = (war: War, owner: "red" | "black", but: string[]) =>
  NAMES.filter((name) => !but.includes(name)).reduce(
    (own, name) => own.put(name, owner, owner === "red" ? CLONE : DROID),
    war,
  );

describe("the Order 66 track", () => {
  it.each([
    [10, 3],
    [11, 4],
  ])("W9.1 on space 3 and a d20 of %i is on %i", (face, space) => {
    expect(campaign("red").arrange({ track: 3 }).roll([20, face]).act("end", "end").world.track).toBe(space);
  });

  it("W9.1 does not move in a Republic turn, or after the Order", () => {
    expect(campaign("blue").roll([20, 20]).act("end", "end").world.track).toBe(0);
    expect(campaign("red").arrange({ ordered: true }).roll([20, 20]).act("end", "end").world.track).toBe(0);
  });

  it("W9.2 is the Separatists' to issue, once, and they must on space 10", () => {
    const ways = (war: War) => optionsOf(war.prompt("end").question).map(({ id }) => id);
    expect([campaign("red"), campaign("blue"), campaign("blue").arrange({ ordered: true })].map(ways)).toEqual([
      ["end"],
      ["end", "order"],
      ["end"],
    ]);
    expect(campaign("blue").arrange({ track: 10 }).denied("end", "end")).toContain("the Order must be issued");
    expect(DEFAULT_SETTINGS.order66).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
  });
});

describe("the Order", () => {
  it("W9.2 on space 4 turns a planet that rolls 3, and not one that rolls 4", () => {
    const war = poised().roll([8, 3], [8, 4]).act("end", "order");
    expect([war.on("Muunilinst"), war.on("Ilum")]).toEqual(["blue: Clone Trooper", "gold: Clone Trooper"]);
  });

  it("W9.6 hands over the clones, or one free clone, and destroys the ships and the rest", () => {
    const war = poised()
      .put("Muunilinst", "red", { "ARC Trooper": 2, "Wookiee Soldier": 3, "Jedi Guardian": 1 }, [1, 1, 0])
      .put("Naboo", "red", { "Naboo Soldier": 2 });
    war.roll(TURNS, HOLDS, TURNS).act("end", "order");
    expect([war.on("Muunilinst"), war.at("Muunilinst").ships, war.on("Naboo")]).toEqual([
      "blue: 2x ARC Trooper",
      [0, 0, 0],
      "blue: Clone Trooper",
    ]);
  });

  it("W9.6 lets a Jedi flee on a save of 11 to an adjacent planet of the colour that did not turn and has no Jedi", () => {
    const fleeing = (save: number, ithor: "red" | "gold", there: Record<string, number>, fate = HOLDS) =>
      poised()
        .put("Muunilinst", "red", { Yoda: 1 })
        .put("Ithor", ithor, there)
        .roll(TURNS, fate, HOLDS, [20, save])
        .act("end", "order");
    expect(fleeing(11, "red", CLONE).on("Ithor")).toBe("red: Yoda and Clone Trooper");
    for (const war of [
      fleeing(10, "red", CLONE),
      fleeing(20, "gold", CLONE),
      fleeing(20, "red", { "Plo Koon": 1 }),
      fleeing(20, "red", CLONE, TURNS),
    ])
      expect([whereIs(war.world, "Yoda"), war.world.fallen]).toEqual([undefined, ["Yoda"]]);
  });

  it("W9.6 lets the Jedi's player choose among several refuges", () => {
    const war = poised().put("Muunilinst", "red", { Yoda: 1 }).put("Mygeeto", "red", CLONE).put("Ithor", "red", CLONE);
    expect(war.roll(TURNS, HOLDS, HOLDS, HOLDS, [20, 15]).act("end", "order").awaited()).toEqual(["red flee"]);
    expect(war.say("red", "flee", "Ithor").on("Ithor")).toContain("Yoda");
  });

  it("W9.3 W9.4 W9.5 takes Anakin off first, and has the issuer place the Apprentice and then Sidious", () => {
    const war = poised().put("Muunilinst", "red", { "Anakin Skywalker": 1 }).roll(HOLDS, HOLDS).act("end", "order");
    expect([war.on("Muunilinst"), war.awaited()]).toEqual(["red: Clone Trooper", ["blue apprentice"]]);
    expect(war.denied("apprentice", "Ilum")).toBe("That choice is no longer on offer.");
    war.act("apprentice", "Naboo").act("sidious", "Raxus Prime");
    expect([war.on("Naboo"), war.on("Raxus Prime"), war.world.camps.blue.points]).toEqual([
      `black: ${APPRENTICE}; Battle Droid`,
      `blue: ${SIDIOUS} and Battle Droid`,
      0,
    ]);
    expect(war.denied("buy", form({ count: 1, figure: "Anakin Skywalker", planet: "Muunilinst" }))).toContain(
      "on the board already",
    );
    expect(
      war
        .act("buy", form({ count: 1, figure: "Clone Trooper", planet: "Muunilinst" }))
        .act("end", "end")
        .denied("buy", form({ count: 1, figure: "Clone Trooper", planet: "Naboo" })),
    ).toContain("of your faction");
  });

  it("W9.5 brings no Apprentice if Anakin was destroyed", () => {
    expect(
      poised()
        .arrange({ fallen: ["Anakin Skywalker"] })
        .roll(HOLDS, HOLDS)
        .act("end", "order")
        .awaited(),
    ).toEqual(["blue sidious"]);
  });

  it("W10.2 wins at once if every Republic planet turns", () => {
    expect(poised().roll(TURNS, TURNS).act("end", "order").world.ending).toEqual({
      winner: "blue",
      reason: "The Separatists win: no force of the Republic is left.",
    });
  });
});

describe("the Sith", () => {
  const siege = (defenders: Record<string, number>, file: object = {}) =>
    campaign("gold", file)
      .arrange({ ordered: true })
      .put("Utapau", "gold", { "ARC Trooper": 20 })
      .put("Mustafar", "black", defenders);

  it("W9.3 W9.7 brings Vader when the Apprentice, the last defender, is defeated, and the battle goes on", () => {
    const war = siege({ [APPRENTICE]: 1 }).invade("Utapau", "Mustafar");
    const report = (verdict: string, lost: number[]) => form({ verdict, lost0: 0, lost1: { amounts: lost } });
    expect(war.denied("report:1:gold", report("won:gold", [1, 0]))).toContain("Black has survivors");
    expect(war.denied("report:1:gold", report("withdrew", [0, 1]))).toContain("appears only when");
    expect([war.fight("withdrew", [{}, { [APPRENTICE]: 1 }]).on("Mustafar"), war.world.fallen]).toEqual([
      `black: ${VADER}`,
      [],
    ]);
    expect(
      siege({ [APPRENTICE]: 1 })
        .invade("Utapau", "Mustafar")
        .fight("withdrew")
        .on("Mustafar"),
    ).toBe(`black: ${APPRENTICE}`);
    expect(
      siege({ [APPRENTICE]: 1 })
        .invade("Utapau", "Mustafar")
        .fight("won:gold").world.fallen,
    ).toEqual(["Anakin Skywalker"]);
  });

  it("W9.7 by dice carries no damage over to Vader", () => {
    const war = siege({ [APPRENTICE]: 1 }, { options: { battles: "dice" } })
      .roll([20, ANY], [6, 6], [6, 6], [6, ANY], [6, 1], [6, 1])
      .invade("Utapau", "Mustafar", "once");
    expect(war.log()).toContain("leaves 342 against 27");
    expect(wounded(war.world.battles[0].corners[1].troops, { lost: [0, 0], damage: 40 }, 20)).toEqual({
      lost: [1, 0],
      damage: 0,
    });
    expect(war.act("roll:1:gold", "decided").log()).toContain(`Black loses ${VADER}; ${APPRENTICE}.`);
  });

  it("W9.8 keeps Sidious on his planet, and brings him back if it holds", () => {
    const war = campaign("black")
      .arrange({ ordered: true })
      .put("Ithor", "black", { [SIDIOUS]: 1, "Battle Droid": 2 })
      .invade("Ithor", "Muunilinst", "choose");
    expect(war.denied("send", war.force("Ithor", { [SIDIOUS]: 1 }))).toBe("Darth Sidious never leaves his planet.");
    expect(war.act("cancel", "cancel").invade("Ithor", "Muunilinst").fight("won:black").on("Ithor")).toBe(
      `black: ${SIDIOUS}`,
    );
    const held = siege({ [SIDIOUS]: 1, "Count Dooku": 1 })
      .invade("Utapau", "Mustafar")
      .fight("withdrew", [{}, { [SIDIOUS]: 1 }]);
    expect([held.on("Mustafar"), held.world.fallen]).toEqual([`black: Count Dooku and ${SIDIOUS}`, []]);
    expect(
      siege({ [SIDIOUS]: 1 })
        .invade("Utapau", "Mustafar")
        .fight("mutual")
        .on("Mustafar"),
    ).toBe(`black: ${SIDIOUS} and Battle Droid`);
  });

  it("W10.1 gives the Republic the war when gold takes Mustafar, where Sidious is", () => {
    const war = siege({ [SIDIOUS]: 1 })
      .invade("Utapau", "Mustafar")
      .fight("won:gold");
    expect([war.world.ending, war.prompts()]).toEqual([
      { winner: "red", reason: "The Republic wins: Darth Sidious falls with Mustafar." },
      [],
    ]);
  });
});

describe("victory", () => {
  it("W10.1 goes to the faction whose enemy has no force left", () => {
    const republic = everything(campaign(), "red", ["Ithor"])
      .put("Muunilinst", "red", { "Clone Trooper": 2 })
      .invade("Muunilinst", "Ithor")
      .fight("won:red");
    expect([republic.world.ending?.winner, planetsOfFaction(republic.world, "republic").length]).toEqual(["red", 42]);
    const separatists = everything(campaign("black"), "black", ["Ilum"])
      .put("Byss", "black", { "Battle Droid": 2 })
      .invade("Byss", "Ilum")
      .fight("won:black");
    expect(separatists.world.ending?.winner).toBe("blue");
  });

  it("W10.2 W1.3 goes to the enemy of a colour that concedes", () => {
    expect(campaign().say("black", "concede:black", "concede").world.ending).toEqual({
      winner: "red",
      reason: "The Republic wins: Black concedes for the Separatists.",
    });
  });

  it("W10.2 after the last round goes to more planets, then dearer figures, and is else a draw", () => {
    const last = () => campaign("gold", { options: { roundLimit: 1 } });
    const level = () =>
      everything(everything(last(), "black", []), "red", NAMES.slice(21)).put("Muunilinst", "gold", CLONE);
    expect(last().act("end", "end").world.ending?.reason).toBe("The Separatists win: more planets after round 1.");
    expect(level().act("end", "end").world.ending?.reason).toBe(
      "The Republic wins: the higher cost of figures after round 1.",
    );
    const drawn = level().put("Mustafar", "black", { "Battle Droid": 1, Jawa: 15 }).act("end", "end");
    expect(drawn.world.ending).toEqual({
      winner: undefined,
      reason: "The war is a draw: planets and figures are level after round 1.",
    });
  });
});
