import { readCode } from "../../src/battles/codes";
import { seeded } from "../../src/engine/dice";
import { readList } from "../../src/lists/read/read";
import { groupCode, groupLabel } from "../../src/modes/candor/rules/battle-orders";
import { changeArea } from "../../src/modes/candor/rules/forces";
import { missionRules, operationOf } from "../../src/modes/candor/rules/operation";
import { answerWith, untouched } from "../../src/modes/candor/rules/report";
import { reportFrom, resultCode } from "../../src/modes/candor/rules/result-code";
import { standInList } from "../../src/modes/candor/rules/stand-ins";
import { type Side, SIDES, type UnitType } from "../../src/modes/candor/setup/units";
import { reasonOf, valueOf } from "../engine/kit";
import { inventedReport } from "../fuzz/probes/candor";
import { Trial } from "./kit";

type Units = (UnitType | number)[];

/** Two garrisons in Area 3, which nobody holds, so the Alliance attacks. */
function clash(rebels: Units, empire: Units, containers = 0): Trial {
  return new Trial()
    .put("rebels", "3", ...rebels)
    .put("empire", "3", ...empire)
    .stock("empire", "3", containers)
    .turn();
}

/** The Empire raids, and the Rebel fleet is busy. */
function raid(fleet: Units = ["flagship"]): Trial {
  return new Trial().put("empire", "fleet", ...fleet).turn({ empire: "convoy", rebels: "5" });
}

const scores = ({ world }: Trial): number[] => SIDES.map((side) => world[side].score);
const roll = (game: Trial): string[] =>
  game.briefing.groups.map((group) => `${groupCode(game.briefing, group)} ${groupLabel(group)}`);

describe("an engagement", () => {
  it("is fought with everything in the area (C8.1)", () => {
    const game = new Trial()
      .put("rebels", "fleet", "flagship", "corvette", 1, "corvette", "corvette")
      .turn({ rebels: "1" });
    expect(roll(game)).toEqual([
      "R1 fleet: Mon Calamari cruiser #25",
      "R2 fleet: corvette #26 (weapon)",
      "R3 fleet: 2 corvettes",
      "E1 fleet: Star Destroyer #1",
      "E2 garrison: 1 station",
      "E3 garrison: 2 fighters",
      "E4 garrison: 1 transport",
    ]);
  });

  it.each([
    [{ empire: "2" }, "2", "empire"],
    [{ empire: "2", rebels: "2" }, "2", "rebels"],
    [{ empire: "4", rebels: "4" }, "4", "empire"],
    [{}, "2", "rebels"],
    [{ empire: "3", rebels: "3" }, "3", "rebels"],
  ] as const)("with the moves %j in Area %s is the %s's attack (C8.1)", (moves, area, attacker) => {
    const game = new Trial();
    for (const side of SIDES) game.put(side, area, "fighter");
    expect(game.turn(moves).briefing.attacker).toBe(attacker);
  });

  it.each([
    ["rebels", "E", "R", 16],
    ["empire", "R", "E", 15],
  ] as const)("scores the worked case for the %s (C7.1)", (side, foe, own, points) => {
    const enemy: Side = side === "rebels" ? "empire" : "rebels";
    const game = new Trial().put(side, "3", "fighter", "transport").stock(enemy, "3", 2);
    game.put(enemy, "3", "flagship", "nebulon", "corvette", "fighter", "fighter", "fighter").turn();
    game.report(`boarded ${foe}3, destroyed 3 ${foe}4 ${foe}2, ${side} retrieved 2, saved ${own}2`);
    expect([game.world[side].score, game.world[enemy].score]).toEqual([points, 0]);
  });

  it.each([
    ["flagship", 10],
    ["nebulon", 5],
    ["station", 5],
    ["corvette", 3],
    ["fighter", 1],
  ] as const)("scores a %s destroyed once, as %i (C7.1, C7.2)", (type, points) =>
    expect(scores(clash(["fighter"], [type]).report("destroyed E1"))).toEqual([points, 0]),
  );

  it("scores a boarding in place of the kill, and takes boarded ships and saved transports off the map (C1.5, C7.2)", () => {
    const game = clash(["fighter", "transport"], ["flagship", 2, "transport"]).report("boarded E1, destroyed E2");
    expect([scores(game), game.census("rebels", "3"), game.census("empire", "3")]).toEqual([
      [4 + 1 + 2, 0],
      "1 fighter",
      "",
    ]);
    expect(game.census("empire", "fleet")).toBe("1 flagship");
  });

  it.each([
    ["boarded 1 E3", "A fighter cannot be boarded."],
    ["boarded E1", "A station cannot be boarded."],
    ["withdrew E1", "A station never moves"],
    ["withdrew E4", "A transport is saved or lost."],
    ["saved E2", "Only a transport is saved."],
    ["rebels retrieved 3", "The Alliance cannot have retrieved 3: the enemy had 2 containers there."],
    ["empire retrieved 1", "the enemy had 0 containers there"],
  ])("refuses the report %s (C7.2, C8.2)", (words, reason) => {
    const game = clash(["fighter"], ["station", "corvette", "fighter", "fighter", "transport"], 2);
    expect(reasonOf(game.file("empire", words))).toContain(reason);
  });

  it.each([
    [1, 0, "leaves out a unit of the Imperial garrison: 2 fighters"],
    [2, 1, "has too many fates"],
  ])("refuses %i stayed and %i destroyed of two fighters (C8.2)", (stayed, destroyed, reason) => {
    const game = clash(["fighter"], ["fighter", "fighter"]);
    const [own, other] = game.briefing.groups.map((group) => untouched(group));
    const answer = answerWith({ tallies: [own, { ...other, stayed, destroyed }], retrieved: { rebels: 0, empire: 0 } });
    expect(reasonOf(game.offer("empire", "report", answer))).toContain(reason);
  });

  it("goes to the defender unless the attacker's units that stayed are the stronger (C8.3)", () => {
    const holder = (words: string): unknown =>
      clash(["corvette", "fighter"], ["corvette"]).report(words).area("3").holder;
    expect(["no losses", "withdrew R2", "destroyed all rebels, all empire"].map(holder)).toEqual([
      "rebels",
      "empire",
      "empire",
    ]);
  });

  it("drives the loser off, and brings the winner's withdrawn units back (C8.3)", () => {
    const game = new Trial()
      .put("rebels", "fleet", "flagship", "nebulon", "corvette")
      .stock("empire", "1", 4)
      .stock("rebels", "1", 4);
    game.turn({ rebels: "1" }).report("withdrew R3 E1, rebels retrieved 1, empire retrieved 3");
    expect([game.world.empire.fleet, game.census("empire", "fleet"), game.census("empire", "1")]).toEqual([
      "deep",
      "1 flagship, 2 fighters",
      "",
    ]);
    expect([game.world.rebels.fleet, game.census("rebels", "fleet")]).toEqual([
      "1",
      "1 flagship, 1 Nebulon-B, 1 corvette",
    ]);
    expect(game.area("1")).toMatchObject({ holder: "rebels", containers: { rebels: 1, empire: 0 } });
    expect(scores(game)).toEqual([4, 3 + 2]);
  });

  it("is not fought where one side alone is armed (C8.4)", () => {
    const game = new Trial()
      .put("empire", "2", "transport")
      .stock("empire", "2", 4)
      .put("rebels", "4")
      .turn({ rebels: "2" });
    expect([game.world.battleCount, scores(game), game.census("empire", "2")]).toEqual([0, [5, 0], ""]);
    expect([game.area("2").holder, game.area("2").containers.empire, game.area("4").holder]).toEqual([
      "rebels",
      0,
      "rebels",
    ]);
  });
});

describe("a raid", () => {
  it.each([
    [0, 10, 0],
    [1, 7, 0],
    [2, 5, 4],
    [3, 2, 8],
    [4, 0, 12],
  ])("that destroys %i transports scores %i and %i (C7.3, C7.4, C7.5)", (lost, owner, attacker) =>
    expect(scores(raid().report(`destroyed ${lost} R1`))).toEqual([owner, attacker]),
  );

  it("adds 1 for each armed spaceship, and nothing for fighters (C7.3, C7.4, C8.6)", () => {
    const game = raid(["flagship", "nebulon", "fighter", "fighter"]).report("destroyed 3 R1 R2 2 E3 E2, withdrew E1");
    expect(scores(game)).toEqual([3, 9]);
    expect([game.census("empire", "fleet"), game.census("rebels", "convoy")]).toEqual(["1 flagship", "2 fighters"]);
    expect(roll(game.turn({ empire: "convoy", rebels: "5" })).slice(1)).toEqual([
      "R1 convoy: 4 transports",
      "R2 escort: 2 fighters",
    ]);
  });

  it("has no boarding (S4.7)", () =>
    expect(reasonOf(raid().file("empire", "boarded R2"))).toBe("There is no boarding in a convoy raid."));

  it("meets only the escort when the owner's fleet was assigned, or has fought (C8.5)", () => {
    const origins = (game: Trial): string[] => [
      ...new Set(game.briefing.groups.filter(({ side }) => side === "empire").map(({ origin }) => origin)),
    ];
    expect(origins(new Trial().turn({ empire: "2", rebels: "convoy" }))).toEqual(["convoy", "escort"]);
    expect(origins(new Trial().put("rebels", "1", "fighter").turn({ rebels: "convoy" }).report("no losses"))).toEqual([
      "convoy",
      "escort",
    ]);
    expect(origins(new Trial().turn({ rebels: "convoy" }).pick("empire", "relief", "hold"))).toEqual([
      "convoy",
      "escort",
    ]);
  });

  it("always meets the admiral's idle fleet, which goes back afterwards (C8.5, C8.6)", () => {
    const game = new Trial("rebels", {}, [4, 4, 4, 4])
      .begin("rebels")
      .pick("rebels", "move", "convoy")
      .pick("rebels", "pass");
    expect(roll(game)).toContain("E4 relief: Star Destroyer #1");
    expect(game.file("rebels", "no losses").ok).toBe(true);
    expect([game.world.empire.fleet, game.census("empire", "fleet"), game.world.rebels.fleet]).toEqual([
      "1",
      "1 flagship",
      "deep",
    ]);
  });

  it("is called off when the fleet has been emptied", () => {
    const game = new Trial().put("empire", "fleet", "fighter").begin("empire").pick("empire", "move", "convoy");
    game.rig([1]).pick("empire", "consolidate", "1").pick("empire", "pass").begin("rebels").pick("rebels", "pass");
    expect([game.news[1], game.world.turn, scores(game)]).toEqual([
      "The Empire calls off its raid, since its fleet is empty.",
      2,
      [0, 0],
    ]);
  });
});

describe("between two players", () => {
  it("a report counts once it is confirmed, and may be rejected or withdrawn", () => {
    const game = clash(["corvette"], ["fighter"]);
    game.file("empire", "destroyed R1");
    expect([game.awaited(), scores(game)]).toEqual([["confirm:1"], [0, 0]]);
    expect(game.refusal("empire", "confirm:1", "confirm")).toBe("That is not being asked of you now.");
    game.pick("rebels", "confirm", "reject").file("rebels", "withdrew E1");
    expect(scores(game.pick("rebels", "withdraw").report("destroyed E1"))).toEqual([1, 0]);
  });

  it("an auto-resolve takes both, and the offer can be taken back", () => {
    const game = clash(["corvette"], ["fighter"]).pick("rebels", "auto");
    expect(game.awaited()).toEqual(["auto:1:empire"]);
    expect(game.pick("rebels", "fight").pick("empire", "auto").awaited()).toEqual(["auto:1:rebels"]);
    expect(game.pick("rebels", "auto").world.turn).toBe(2);
  });
});

describe("a result code", () => {
  const crowd = (): Trial =>
    clash(
      ["flagship", 1, ...Array<UnitType>(70).fill("fighter")],
      ["station", 2, "corvette", "corvette", "transport"],
      40,
    );

  it("carries any report", () => {
    const [{ briefing }, dice] = [crowd(), seeded([1])];
    for (let count = 0; count < 50; count++) {
      const report = inventedReport(briefing, dice);
      expect(
        reportFrom(valueOf(readCode(`done: ${resultCode("7K2QM", briefing, report).toLowerCase()}!`)), briefing),
      ).toEqual(report);
    }
  });

  it("is refused when it is damaged, of another campaign or battle, or used twice", () => {
    const game = crowd();
    const { briefing } = game;
    const code = (campaign: string, of = briefing): string => resultCode(campaign, of, inventedReport(of, seeded([2])));
    const refusal = (text: string): string => reasonOf(game.offer("empire", "code", { text }));
    const { id } = game.session.state;
    expect(refusal(code(id).slice(0, -1))).toContain("damaged");
    expect(refusal(code("AAAAA"))).toContain("another campaign");
    expect(refusal(code(id, clash(["fighter"], ["fighter"]).briefing))).toContain("from before a rewind");
    game.answer("empire", "code", { text: code(id) });
    expect(refusal(code(id))).toContain("already been reported");
    game.pick("rebels", "confirm");
    expect(refusal(code(id))).toContain("already settled");
  });
});

describe("a briefing", () => {
  const everything: Units = ["flagship", "nebulon", "corvette", 2, "fighter", "fighter", "station", "transport"];

  it.each([
    ["xwing", 5],
    ["armada", 6],
  ] as const)("has stand-in lists that read as %s lists (C1.6, S3.1)", (system, count) => {
    const { briefing } = clash(everything, everything);
    for (const side of SIDES) {
      const { list } = valueOf(readList(standInList(briefing, system, side).text));
      expect([list.game, list.units.length, list.units.some(({ unlisted }) => unlisted)]).toEqual([
        system,
        count,
        false,
      ]);
    }
  });

  it("fits a named card to its ship, and says which it could not (S3.1)", () => {
    const game = clash(["corvette", 3], ["fighter"]);
    const { id } = game.units("rebels", "3")[0];
    ["proton torpedoes", "<b>Mystery</b>"].forEach((text, at) =>
      game.answer("rebels", "name", { fields: { card: { pick: `${id}-${at}` }, text: { text } } }),
    );
    const { title, text } = standInList(game.briefing, "xwing", "rebels");
    expect(text).toBe("Outer Rim Smuggler + Proton Torpedoes (31)");
    expect(title).toContain("Add by hand: (b)Mystery(/b) (not in the catalogue) and an unnamed weapon card.");
  });

  it("is the engagement or the convoy mission, with the fleet in reserve (S3.2, S3.8, S4.5, S4.7)", () => {
    expect(operationOf(clash(["fighter", "nebulon"], ["station"], 4).briefing)).toMatchObject({
      mission: "engagement",
      imperial: [false, true],
      containers: [0, 4],
      ships: [
        { kind: "nebulon", corner: 0 },
        { kind: "station", corner: 1 },
        { kind: "fighter", corner: 0 },
      ],
    });
    const game = new Trial()
      .put("empire", "fleet", "corvette", "fighter")
      .turn({ empire: "convoy" })
      .pick("rebels", "relief", "send");
    const rules = missionRules(game.briefing).join("\n");
    expect(rules).toContain("you move the admiral's ships too");
    expect(rules).toContain("Round 1: Empire brings in corvette from lightspeed.");
    expect(rules).toContain("Round 2: Empire brings in fighter within 127 mm");
    expect(rules).toContain("Round 3: Alliance brings in Mon Calamari cruiser #2 from lightspeed.");
  });

  it("rolls a raid's space effect and its lightspeed arrivals with the campaign's dice (S4.6, S4.10)", () => {
    const game = new Trial("both", { spaceEffects: true })
      .begin("empire")
      .pick("empire", "move", "convoy")
      .pick("empire", "pass");
    game.begin("rebels").pick("rebels", "pass").rig([4]).pick("rebels", "relief", "hold");
    expect(operationOf(game.briefing).obstacles).toHaveLength(6);
    const aim = (x: number, y: number): object => ({ fields: { x: { amounts: [x] }, y: { amounts: [y] } } });
    expect(reasonOf(game.offer("empire", "lightspeed", aim(20, 800)))).toBe("The whole base must be on the mat.");
    expect(game.rig([2]).answer("empire", "lightspeed", aim(100, 800)).world.battle?.arrival?.landed).toEqual({
      x: 100,
      y: 800,
    });
    expect(game.rig([4, 1]).answer("empire", "lightspeed", aim(100, 800)).news[0]).toContain("40 mm toward");
    expect(game.world.battle?.arrival?.landed.y).toBeGreaterThan(820);
  });
});

describe("the end", () => {
  const lastTurn = (empire: number, rebels: number): Trial =>
    new Trial().arrange((world) => {
      world.turn = 10;
      world.empire = { ...world.empire, score: empire };
      world.rebels = { ...world.rebels, score: rebels };
    });

  it("comes after turn 10 and no sooner (C9.1)", () => {
    const game = new Trial();
    for (let turn = 1; turn <= 10; turn++) {
      expect([game.world.turn, game.world.ending]).toEqual([turn, undefined]);
      game.turn();
    }
    expect(game.world.ending).toEqual({ reason: "The campaign is a draw at 6 VP each." });
  });

  it("adds areas and the containers in them: the Rebels win 41 to 39 (C9.1, C9.2)", () => {
    const game = lastTurn(30, 31).stock("rebels", "4", 4).stock("rebels", "3", 4);
    game.arrange((world) => changeArea(world, { ...game.area("3"), holder: "empire" })).turn();
    expect(game.world.ending).toEqual({ winner: "rebels", reason: "The Alliance wins the campaign, 41 to 39." });
  });

  it("comes at once for a side with no armed unit, whatever the score (C9.3)", () => {
    const disarmed = (...sides: Side[]): Trial =>
      lastTurn(50, 0)
        .arrange((world) => {
          world.turn = 2;
          world.units = world.units.filter(({ side, type }) => type === "transport" || !sides.includes(side));
        })
        .turn();
    expect(disarmed("empire").world.ending).toMatchObject({
      winner: "rebels",
      reason: expect.stringContaining("no armed unit"),
    });
    expect(disarmed("empire", "rebels").world.ending?.reason).toBe("The Empire wins the campaign, 56 to 6.");
  });

  it("comes by concession, even in a battle (C9.3)", () => {
    const game = clash(["fighter"], ["fighter"]).pick("rebels", "concede");
    expect([game.world.ending?.winner, game.session.view("rebels").game.briefing]).toEqual(["empire", undefined]);
  });
});
