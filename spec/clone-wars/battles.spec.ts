import { seeded } from "../../src/engine/dice";
import { seatBot } from "../../src/engine/gm-records";
import { PUBLIC } from "../../src/engine/prompt";
import { damageFrom, diceFor, rolled, valueLeft, wounded } from "../../src/modes/clone-wars/rules/battle/auto-resolve";
import { briefingText } from "../../src/modes/clone-wars/rules/battle/briefing";
import { resultCode } from "../../src/modes/clone-wars/rules/battle/result-code";
import { briefingOf } from "../../src/modes/clone-wars/rules/battle/terms";
import { ANY, campaign, form, loaded, type War } from "./kit";

const briefing = (war: War) => briefingOf(war.world.settings, war.world.battles[0]);
/** Four clones on Naboo face two Battle Droids and a Super Battle Droid on Ando. */
const front = (file: object = {}) =>
  campaign("red", file)
    .put("Naboo", "red", { "Clone Trooper": 4 })
    .put("Ando", "blue", { "Battle Droid": 2, "Super Battle Droid": 1 });
const DICE = { options: { battles: "dice" } };

describe("an invasion", () => {
  it("W7.1 W1.6 leaves a figure behind", () => {
    const war = front().put("Naboo", "red", { "Clone Trooper": 3 }).invade("Naboo", "Ando", "choose");
    expect(war.denied("send", war.force("Naboo", { "Clone Trooper": 3 }))).toBe(
      "At least one figure must stay on Naboo.",
    );
    expect(war.denied("send", war.force("Naboo", {}))).toContain("Name at least one figure");
    expect(campaign().denied("invade", form({ route: "Ithor from Muunilinst", plan: "decided" }))).toContain(
      "no figure to spare",
    );
  });

  it("W7.1 W1.5 goes to an adjacent enemy, once a turn for each pair, and victors may go on", () => {
    const war = front().put("Rodia", "gold", { "Clone Trooper": 1 });
    for (const to of ["Rodia", "Kamino"])
      expect(war.denied("invade", form({ route: `${to} from Naboo`, plan: "decided" }))).toContain(
        "adjacent planet of the enemy",
      );
    war.invade("Naboo", "Sullust").fight("withdrew");
    expect(war.denied("invade", form({ route: "Sullust from Naboo", plan: "decided" }))).toContain("once a turn");
    expect(war.invade("Naboo", "Ando").fight("won:red").invade("Ando", "Kamino").awaited()).toEqual([
      "red report:3:red",
      "black report:3:black",
    ]);
  });

  it("W4.3 sends Kenobi and Anakin together, and neither when they are alone", () => {
    const pair = { "General Kenobi": 1, "Anakin Skywalker": 1 };
    expect(
      front()
        .put("Naboo", "red", pair)
        .denied("invade", form({ route: "Ando from Naboo", plan: "decided" })),
    ).toContain("no figure to spare");
    expect(
      front()
        .put("Naboo", "red", { ...pair, "ARC Trooper": 1 })
        .invade("Naboo", "Ando")
        .fight("won:red")
        .on("Naboo"),
    ).toBe("red: ARC Trooper");
  });

  it.each([
    [4, "Snow"],
    [5, "Desert"],
    [10, "Swamp"],
    [11, "Jungle"],
    [18, "Forest"],
    [19, "Wasteland"],
  ])("W7.2 W7.3 rolls %i for %s", (face, terrain) => {
    expect(briefing(front().roll([20, face]).invade("Naboo", "Ando")).terms[0]).toBe(
      `Map: ${terrain}, 34 by 22 and blank.`,
    );
  });

  it("W7.4 briefs the defender to set up first, the Republic on the right and the Separatists on the left", () => {
    expect(briefingText(briefing(front().invade("Naboo", "Ando")))).toMatch(
      /Blue sets up first, within four squares of the far left, and then Red at the far right[^]*- 3x Clone Trooper \(9\)/,
    );
    const war = campaign("black").put("Ithor", "black", { "Battle Droid": 2 }).invade("Ithor", "Muunilinst");
    expect(briefingText(briefing(war))).toContain("Red sets up first, within four squares of the far right");
  });

  it("W7.5 W7.6 W6.6 sends a withdrawing attacker's survivors and ships home", () => {
    const war = front().put("Naboo", "red", { "Clone Trooper": 4 }, [1, 0, 0]).invade("Naboo", "Ando");
    expect(briefing(war).verdicts.map(({ label }) => label)).toEqual([
      "Red wins",
      "Blue wins",
      "Red withdraws",
      "Both are wiped out",
    ]);
    war.fight("withdrew", [{ "Clone Trooper": 1 }, { "Battle Droid": 2 }]);
    expect([war.on("Naboo"), war.on("Ando"), war.at("Naboo").ships]).toEqual([
      "red: 3x Clone Trooper",
      "blue: Super Battle Droid",
      [1, 0, 0],
    ]);
  });

  it("W7.7 W6.6 moves the survivors and the chosen ships in, and destroys the defender's ships", () => {
    const war = front()
      .put("Naboo", "red", { "Clone Trooper": 4 }, [1, 1, 0])
      .put("Ando", "blue", { "Battle Droid": 1 }, [0, 0, 2])
      .invade("Naboo", "Ando", "choose");
    war.act("send", war.force("Naboo", { "Clone Trooper": 3 }, [0, 1, 0])).fight("won:red", [{ "Clone Trooper": 1 }]);
    expect([war.on("Ando"), war.at("Ando").ships, war.on("Naboo"), war.at("Naboo").ships]).toEqual([
      "red: 2x Clone Trooper",
      [0, 1, 0],
      "red: Clone Trooper",
      [1, 0, 0],
    ]);
  });

  it("W7.7 leaves the defender one free trooper when both are wiped out", () => {
    const war = front().invade("Naboo", "Ando").fight("mutual");
    expect([war.on("Naboo"), war.on("Ando")]).toEqual(["red: Clone Trooper", "blue: Battle Droid"]);
  });

  it("W7.7 refuses a report in which both sides have survivors and nobody withdrew, or a victor has none", () => {
    const war = front().invade("Naboo", "Ando");
    const report = (verdict: string, own: number, theirs: number[]) =>
      form({ verdict, lost0: own, lost1: { amounts: theirs } });
    expect(war.denied("report:1:red", report("won:red", 1, [2, 0]))).toContain("Blue has survivors");
    expect(war.denied("report:1:red", report("won:red", 3, [2, 1]))).toContain("Red has no survivor");
    expect(war.denied("report:1:red", report("withdrew", 4, [0, 0]))).toContain("from 0 to 3");
  });

  it("changes nothing until the other side confirms the report", () => {
    const war = front().invade("Naboo", "Ando");
    war.act("report:1:red", war.reportOf("won:red"));
    expect(war.denied("confirm:1:blue", "confirm")).toBe("That is not being asked of you now.");
    expect(war.say("blue", "confirm:1:blue", "reject").on("Ando")).toContain("blue");
    expect(war.awaited()).toEqual(["red report:1:red", "blue report:1:blue"]);
  });

  it("W6.5 adds a ship to one attack roll, once a battle", () => {
    const war = front().put("Naboo", "red", { "Clone Trooper": 4 }, [1, 0, 1]).invade("Naboo", "Ando");
    expect(briefing(war).bonuses).toEqual([6, 8, 10]);
    const shot = form({ ship: "capital ship", attack: 6 });
    expect(war.roll([20, 5]).act("fire:1:red", shot).log()).toContain("the d20 is 5, and the total 21");
    expect(war.denied("fire:1:red", shot)).toContain("has been used in this battle");
    expect(war.act("use:1:red", form({ ship: "fighter" })).world.battles[0].used[0]).toEqual([1, 0, 1]);
    expect(war.fight("won:red").invade("Ando", "Kamino").world.battles[0].used[0]).toEqual([0, 0, 0]);
  });
});

describe("a result code", () => {
  const coded = () => {
    const war = front().put("Naboo", "red", { "Clone Trooper": 40 }).invade("Naboo", "Ando");
    return { war, code: resultCode(war.session.state.id, briefing(war), { verdict: "won:red", lost: [[33], [2, 1]] }) };
  };

  it("files its report, however it is typed", () => {
    const { war, code } = coded();
    war.act("code:1:red", {
      text: `here you go: \`${code.toLowerCase().replaceAll("0", "O").replaceAll("-", "–")}\`\r\n`,
    });
    expect(war.say("blue", "confirm:1:blue", "confirm").on("Ando")).toBe("red: 6x Clone Trooper");
  });

  it("is refused when a sign is wrong, or it belongs to another battle or campaign", () => {
    const { war, code } = coded();
    for (let at = 3; at < code.length; at++) {
      const text = code.slice(0, at) + (code[at] === "7" ? "8" : "7") + code.slice(at + 1);
      expect(war.denied("code:1:red", { text })).toContain("damaged");
    }
    expect(front().invade("Naboo", "Ando").denied("code:1:red", { text: code })).toContain("stale");
    expect(
      war.denied("code:1:red", {
        text: resultCode("ZZZZZ", briefing(war), { verdict: "withdrew", lost: [[0], [0, 0]] }),
      }),
    ).toContain("another campaign");
  });
});

describe("a battle by dice", () => {
  it("W7.8 rolls 6, 3, 2 against 5, 3: both Battle Droids and one clone go, and 2 dice meet 1", () => {
    const war = front(DICE).roll([20, ANY], [6, 6], [6, 3], [6, 2], [6, 5], [6, 3]).invade("Naboo", "Ando", "once");
    expect(war.world.battles[0].wounds).toEqual([
      { lost: [1], damage: 1 },
      { lost: [2, 0], damage: 2 },
    ]);
    expect(war.log()).toContain("The dice are 6, 3, 2 against 5, 3, which leaves 17 against 8.");
    expect(war.act("roll:1:red", "once").log()).toMatch(/The dice are \d, \d against \d, which/);
  });

  it("W7.8 gives a die for each 10 or part of it, ties to the defender, and takes non-uniques first at equal cost", () => {
    expect([10, 11, 21, 99].map((value) => [diceFor(value, 0), diceFor(value, 1)])).toEqual([
      [1, 1],
      [2, 2],
      [3, 2],
      [3, 2],
    ]);
    expect(damageFrom([4, 4, 4], [4, 4])).toEqual([20, 0]);
    const stack = front().stackOf({ "San Hill": 1, "Super Battle Droid": 1, "Destroyer Droid": 1 });
    const hit = wounded(stack, { lost: [0, 0, 0], damage: 0 }, 10);
    expect(stack.filter((_troop, at) => hit.lost[at] > 0).map(({ name }) => name)).toEqual(["Super Battle Droid"]);
    expect(valueLeft(stack, wounded(stack, hit, 20))).toBe(20);
  });

  it("W7.8 lets the attacker withdraw after an exchange, and forgets the damage left over", () => {
    const war = front(DICE)
      .put("Naboo", "red", { Yoda: 1, "Clone Trooper": 1 })
      .roll([20, ANY], [6, 1], [6, 1], [6, 1])
      .invade("Naboo", "Ando", "once");
    expect(war.world.battles[0].wounds?.[0].damage).toBe(20);
    expect(war.act("roll:1:red", "withdraw").on("Naboo")).toBe("red: Yoda and Clone Trooper");
    expect(war.invade("Naboo", "Sullust", "once").world.battles[0]?.wounds?.[0].damage ?? 0).toBeLessThanOrEqual(10);
  });

  it("rolls until decided in one answer, or only while the attacker is the stronger", () => {
    expect(front(DICE).invade("Naboo", "Ando", "decided").world.battles).toEqual([]);
    const war = front(DICE).roll([20, ANY], [6, 1], [6, 1], [6, 1]).invade("Naboo", "Ando", "stronger");
    expect([war.awaited(), war.log().split("\n").at(-1)]).toEqual([
      ["red roll:1:red"],
      expect.stringContaining("leaves 7 against 18"),
    ]);
  });

  it("W7.9 makes a d8 for a capital ship, rerolls a 1 for a fighter and adds 1 to the highest dice for corvettes", () => {
    expect(rolled({ dice: loaded([8, 8], [6, 1], [5, 3], [6, 1]) }, 3, [1, 0, 1])).toEqual([8, 4, 1]);
    expect(rolled({ dice: loaded([6, 2], [6, 6], [6, 4]) }, 3, [0, 2, 0])).toEqual([7, 5, 2]);
    const dice = seeded([1]);
    expect(new Set(Array.from({ length: 300 }, () => rolled(dice, 1, [1, 0, 1])[0]))).toEqual(
      new Set([2, 3, 4, 5, 6, 7, 8]),
    );
  });

  it("needs the defender's word, which a standing order or a bot gives at once", () => {
    const war = front().invade("Naboo", "Ando", "decided");
    expect(war.awaited()).toEqual(["blue consent:1:blue"]);
    expect(war.say("blue", "consent:1:blue", "miniatures").awaited()).toEqual([
      "red report:1:red",
      "blue report:1:blue",
    ]);
    expect(war.say("blue", "dice:1:blue", "dice").say("red", "consent:1:red", "dice").awaited()).toEqual([
      "red roll:1:red",
    ]);
    expect(war.denied("roll:1:red", "withdraw")).toContain("after an exchange");

    expect(front().say("blue", "standing:blue", "always").invade("Naboo", "Ando", "decided").awaited()).toEqual([
      "red end",
    ]);
    const solo = front();
    seatBot(solo.session.state, "blue", "strategist");
    expect(solo.invade("Naboo", "Ando").awaited()).toEqual(["red report:1:red"]);
    expect(solo.act("dice:1:red", "dice").awaited()).toEqual(["red roll:1:red"]);
  });
});

describe("a Separatist token", () => {
  const geonosis = (file: object = {}) =>
    campaign("red", file)
      .put("Hypori", "red", { "Clone Trooper": 9 })
      .put("Geonosis", "blue", { "Battle Droid": 1 })
      .lay("Geonosis", "Count Dooku");
  const attacked = (choice: string) => geonosis().invade("Hypori", "Geonosis").say("blue", "ambush:1", choice);

  it("W8.1 is drawn at the start of a Separatist turn for a planet without one, and only its faction sees it", () => {
    const war = campaign("red")
      .lay("Naboo", "Durge")
      .arrange({ pool: ["San Hill"] })
      .act("end", "end");
    expect(war.prompt("token").title).toBe("Lay the token of San Hill face down");
    expect(war.denied("token", "Naboo")).toBe("That choice is no longer on offer.");
    war.act("token", "Ando");
    expect(war.session.view("blue").game.faces).toHaveLength(2);
    for (const viewer of ["red", PUBLIC])
      expect(JSON.stringify([war.session.view(viewer), war.log(viewer)])).not.toMatch(/San Hill|Durge/);
  });

  it("W8.1 is not drawn from an empty stack, with no planet for it, or after Order 66", () => {
    expect(campaign("red").arrange({ pool: [] }).act("end", "end").awaited()).toEqual(["black end"]);
    expect(campaign("gold").lay("Raxus Prime", "Durge").act("end", "end").awaited()).toEqual(["blue end"]);
    expect(campaign("red").arrange({ ordered: true }).act("end", "end").awaited()).toEqual(["black end"]);
  });

  it("W8.2 W8.3 W8.5 adds Dooku for free, and is won with 20 points only when every defender falls", () => {
    const war = attacked("use");
    expect(briefingText(briefing(war))).toContain("- Count Dooku (52)");
    expect(war.denied("report:1:red", form({ verdict: "won:red", lost0: 0, lost1: { amounts: [1, 0] } }))).toContain(
      "Blue has survivors",
    );
    expect(war.fight("won:red").world).toMatchObject({
      camps: { red: { points: 20, trophies: 1 }, blue: { points: 0 } },
      fallen: ["Count Dooku"],
      faces: [],
    });
  });

  it("W8.4 leaves a living Dooku as an ordinary figure, and is out of play whether he lives or not", () => {
    const war = attacked("use").fight("withdrew");
    expect([war.on("Geonosis"), war.at("Geonosis").token, war.world.camps.red.points]).toEqual([
      "blue: Count Dooku and Battle Droid",
      undefined,
      0,
    ]);
    expect(attacked("use").fight("withdrew", [{}, { "Count Dooku": 1 }]).world).toMatchObject({
      faces: [],
      fallen: ["Count Dooku"],
    });
  });

  it("W8.4 stays face down if it is not used, and is then won with the planet", () => {
    const held = attacked("keep").fight("withdrew");
    expect([held.at("Geonosis").token, held.log().includes("Dooku")]).toEqual([true, false]);
    const taken = attacked("keep").fight("won:red");
    expect([taken.on("Geonosis"), taken.world.camps.red.points, taken.world.faces]).toEqual([
      "red: 8x Clone Trooper",
      20,
      [],
    ]);
  });

  it("W8.4 is always used by dice, even after it was kept", () => {
    expect(geonosis(DICE).invade("Hypori", "Geonosis", "once").log()).toContain("Count Dooku defends");
    expect(attacked("keep").act("dice:1:red", "dice").say("blue", "consent:1:blue", "dice").log()).toContain(
      "Count Dooku defends",
    );
  });
});
