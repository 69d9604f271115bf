import { HOST } from "../../src/engine/prompt";
import { newCandor } from "../../src/modes/candor/candor";
import { strengthIn } from "../../src/modes/candor/rules/forces";
import { readCampaign, writeCampaign } from "../../src/modes/candor/setup/campaign-file";
import { OPTIONS } from "../../src/modes/candor/setup/options";
import { DEFAULT_SETTINGS } from "../../src/modes/candor/setup/settings";
import { AREAS, isArmed, isSpaceship, SIDES, type UnitType } from "../../src/modes/candor/setup/units";
import { reasonOf, valueOf } from "../engine/kit";
import { Trial } from "./kit";

describe("the set-up", () => {
  it("gives each side two areas with garrisons, a fleet and an escort (C1.1, C1.3, C2.3)", () => {
    const game = new Trial();
    expect(AREAS.map((id) => game.area(id).holder)).toEqual(["empire", "empire", undefined, "rebels", "rebels"]);
    expect([game.world.empire, game.world.rebels]).toMatchObject([
      { fleet: "1", score: 0 },
      { fleet: "5", score: 0 },
    ]);
    const garrison = "1 station, 2 fighters, 1 transport";
    expect(AREAS.map((id) => game.census("empire", id))).toEqual([garrison, garrison, "", "", ""]);
    expect(AREAS.map((id) => game.census("rebels", id))).toEqual(["", "", "", garrison, garrison]);
    for (const side of SIDES) expect(game.census(side, "convoy")).toBe("1 corvette, 2 fighters");
  });

  it("makes each fleet a flagship and 6 + 2d6 rolls on the Reinforce table (C2.2)", () => {
    const game = new Trial("none", { fleetRolls: 6, fleetDice: 2 }, [3, 5]);
    expect(game.news[0]).toBe("The Empire rolls 3 5: 14 rolls on the Reinforce table.");
    expect(game.news.filter((line) => /^The Empire rolls.*: Reinforce\./.test(line))).toHaveLength(14);
    const [, a, b, rolls] = /The Alliance rolls (\d) (\d): (\d+) rolls/.exec(game.news.join())?.map(Number) ?? [];
    expect(rolls).toBe(6 + a + b);
    for (const side of SIDES)
      expect(game.units(side, "fleet").filter(({ type }) => type === "flagship")).toHaveLength(1);
    expect([OPTIONS.defaults.fleetRolls, OPTIONS.defaults.fleetDice]).toEqual([6, 2]);
  });

  it.each([
    ["fighter", false, true, 1],
    ["corvette", true, true, 3],
    ["nebulon", true, true, 5],
    ["flagship", true, true, 10],
    ["station", false, true, 5],
    ["transport", true, false, 0],
  ] as [UnitType, boolean, boolean, number][])(
    "knows a %s on either side (C1.4, C1.5)",
    (type, ship, armed, strength) => {
      for (const side of SIDES) {
        const game = new Trial().put(side, "3", type);
        expect([isSpaceship(type), isArmed(type), strengthIn(game.world, game.units(side, "3"))]).toEqual([
          ship,
          armed,
          strength,
        ]);
      }
    },
  );

  it.each([
    ["rebels", ["roll:rebels"], [false, true]],
    ["empire", ["roll:empire"], [true, false]],
    ["both", ["roll:empire"], [false, false]],
    ["none", ["play:empire", "play:rebels"], [true, true]],
  ] as const)("can be played by %s, and hides nothing (C1.2)", (players, awaited, admirals) => {
    const game = new Trial(players);
    expect([game.awaited(), SIDES.map((side) => game.world[side].admiral)]).toEqual([awaited, admirals]);
    for (const side of SIDES) expect(game.session.view(side).game).toEqual(game.session.view("public").game);
  });

  it.each([
    ["easy", 3],
    ["normal", 4],
    ["hard", 5],
  ])("gives the %s admiral REP %i, and the player 4 (C2.1)", (pick, rep) => {
    const session = newCandor();
    session.seed([1]);
    for (const [id, own] of [
      ["design:difficulty", pick],
      ["design", "start"],
    ])
      session.answer(HOST, id, { pick: own });
    session.answer("rebels", "standing:rebels", { pick: "picks on" });
    session.answer("rebels", "roll:rebels", { pick: "roll" });
    expect(SIDES.map((side) => session.state.world.activity[side].rep?.length)).toEqual([4, rep]);
  });
});

describe("a campaign file", () => {
  it("needs no key, and reads back what is written", () => {
    expect(valueOf(readCampaign("{}"))).toEqual(DEFAULT_SETTINGS);
    const given =
      '\ufeff```json\r\n{"Name": "Rim \\"run\\"", "players": "Both", "difficulty": "HARD", "game": "armada", "options": {"large war": "yes", "turns": "6"}}\r\n```';
    const settings = valueOf(readCampaign(given));
    expect(settings).toMatchObject({
      name: 'Rim "run"',
      players: "both",
      game: "armada",
      options: { admiralRep: 5, largeWar: true, turns: 6 },
    });
    expect(valueOf(readCampaign(writeCampaign(settings)))).toEqual(settings);
  });

  it.each([
    ["[]", "one JSON object"],
    ['{"planets": []}', "is no key of a Candor campaign file"],
    ['{"players": "rebel"}', 'Did you mean "rebels"?'],
    ['{"options": {"turns": 0}}', "options, turns: 0 is not a whole number from 1 to 30"],
    ['{"options": {"largWar": true}}', 'Did you mean "largeWar"?'],
    ['{"difficulty": "easy", "options": {"admiralRep": 6}}', "contradicts the difficulty"],
    ['{"name": " "}', "A name cannot be empty"],
  ])("refuses %s", (text, reason) => expect(reasonOf(readCampaign(text))).toContain(reason));
});
