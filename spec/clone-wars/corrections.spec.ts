import { seatBot } from "../../src/engine/gm-records";
import { GM } from "../../src/engine/prompt";
import { stackText } from "../../src/modes/clone-wars/rules/battle/troops";
import { entrantOf } from "../../src/modes/clone-wars/rules/tournament/entrants";
import { planetNamed } from "../../src/modes/clone-wars/setup/book";
import { correctionPrompts } from "../../src/shell/gm/corrections";
import { campaign, form, started, TODAY, tournament, type War } from "./kit";

const denied = (war: War, verb: string, fields: Parameters<typeof form>[0]) =>
  war.refusal(GM, `fix:${verb}`, form(fields));
const offered = (war: War, side: string) => correctionPrompts(war.session, side, TODAY).map(({ id }) => id);
const battle = () => campaign().put("Naboo", "red", { "Clone Trooper": 4 }).invade("Naboo", "Ando");

describe("the game master of a campaign", () => {
  it("changes owners, figures and ships, in the open", () => {
    const war = campaign()
      .fix("owner", { colour: "gold", planet: "Naboo" })
      .fix("add", { count: 1, figure: "Yoda", planet: "Naboo" });
    war
      .fix("remove", { count: 1, figure: "Clone Trooper", planet: "Naboo" })
      .fix("ships", { change: "add", ship: "corvette", planet: "Naboo" })
      .fix("owner", { colour: "red", planet: "Naboo" });
    expect([war.on("Naboo"), war.at("Naboo").ships]).toEqual(["red: Yoda", [0, 1, 0]]);
    expect(war.log()).toContain("Correction: Naboo gains Yoda.");
  });

  it("W1.6 W4.1 W5.4 cannot empty a planet, crowd Jedi, copy a unique or touch a battle's planets", () => {
    const war = battle().put("Duro", "red", { Yoda: 1 });
    expect(denied(war, "remove", { count: 1, figure: "Yoda", planet: "Duro" })).toContain("without a figure");
    expect(denied(war, "add", { count: 1, figure: "Plo Koon", planet: "Duro" })).toContain("room for one Jedi");
    expect(denied(war, "add", { count: 1, figure: "Yoda", planet: "Ilum" })).toBe("There is only one Yoda.");
    expect(denied(war, "add", { count: 1, figure: "Durge", planet: "Kessel" })).toContain("Lay the token instead");
    for (const planet of ["Naboo", "Ando"])
      expect(denied(war, "owner", { colour: "gold", planet })).toContain("A battle is being fought");
    expect(denied(started(), "points", { colour: "red", points: 5 })).toContain("during a turn or a battle");
  });

  it("sets points, the track, the fallen and an option", () => {
    const war = campaign()
      .fix("points", { colour: "red", points: 99 })
      .fix("track", { space: 7 })
      .fix("fallen", { character: "Qui-Gon Jinn" });
    war.fix("rule", { option: "mixedSet", text: { text: "9" } });
    expect(war.world).toMatchObject({
      camps: { red: { points: 99 } },
      track: 7,
      fallen: ["Qui-Gon Jinn"],
      settings: { options: { mixedSet: 9 } },
    });
    expect(war.fix("fallen", { character: "Qui-Gon Jinn" }).world.fallen).toEqual([]);
  });

  it("W2.1 W5.6 corrects a cost on the whole map, and adds a figure, which needs a home unless it is unique, clone or droid", () => {
    const war = campaign().fix("cost", { figure: "Clone Trooper", cost: 8 }).pay("red", 20);
    expect(war.at("Ilum").troops[0].cost).toBe(8);
    const recruit = { cost: 12, faction: "republic", kind: "ordinary", name: { text: "Banker Guard" } };
    expect(denied(war, "enlist", { ...recruit, home: "anywhere" })).toContain("needs a home world");
    war
      .fix("enlist", { ...recruit, home: "Muunilinst" })
      .act("buy", form({ count: 1, figure: "Banker Guard", planet: "Muunilinst" }));
    expect([war.on("Muunilinst"), war.world.camps.red.points]).toEqual(["red: Banker Guard and Clone Trooper", 8]);
  });

  it("W2.1 treats an added version of a unique as the same character", () => {
    const war = campaign().put("Duro", "red", { Yoda: 1 }).pay("red", 99);
    war.fix("enlist", {
      cost: 60,
      faction: "republic",
      kind: "unique Jedi",
      home: "anywhere",
      name: { text: "Yoda, Jedi Master" },
    });
    expect(war.denied("buy", form({ count: 1, figure: "Yoda, Jedi Master", planet: "Muunilinst" }))).toContain(
      "Yoda is on the board already",
    );
  });

  it("lays and lifts tokens and gives cards without naming them", () => {
    const war = campaign()
      .fix("tokens", { token: "Durge", planet: "Kessel" })
      .fix("cards:blue", { change: "give", card: "corvette" });
    expect([war.world.faces, war.world.hands.blue]).toEqual([
      [{ planet: planetNamed("Kessel"), name: "Durge" }],
      [0, 1, 0],
    ]);
    expect(war.log("red")).not.toMatch(/Durge|corvette/);
    expect(war.fix("tokens", { token: "none", planet: "Kessel" }).world.pool).toHaveLength(9);
    expect(offered(war, "red").filter((id) => /cards|tokens/.test(id))).toEqual(["fix:cards:red"]);
  });

  it("W6.3 lets a player discard a card for its printed event, once an enemy and not the ally agrees", () => {
    const war = campaign()
      .deal("red", [1, 0, 0])
      .say("red", "fix:cards:red", form({ change: "discard", card: "fighter" }));
    for (const side of ["gold", "green"]) expect(war.refusal(side, "motion", "agree")).toBe("No proposal is open.");
    expect(war.say("black", "motion", "agree").world.hands.red).toEqual([0, 0, 0]);
    expect(war.log()).toContain("Red discards a card, 1 fighter, for its printed event.");
  });

  it("is not needed by a player who faces only bots", () => {
    const war = campaign();
    for (const side of ["blue", "black"]) seatBot(war.session.state, side, "strategist");
    expect(war.say("red", "fix:points", form({ colour: "red", points: 5 })).world.camps.red.points).toBe(5);
  });

  it("takes the war back to the start of a turn", () => {
    const war = campaign("blue")
      .act("end", "end")
      .act("buy", form({ count: 3, figure: "Clone Trooper", planet: "Muunilinst" }))
      .act("end", "end");
    war.fix("back", { mark: "1" });
    expect([war.awaited(), war.on("Muunilinst"), war.world.camps.red.points]).toEqual([
      ["red end"],
      "red: Clone Trooper",
      30,
    ]);
  });

  it("has a late attacker withdraw, and rolls the battle of a late defender", () => {
    const late = (side: string) => {
      const war = battle();
      war.session.state.office = { ...war.session.state.office, dues: [{ matter: "battle 1", day: TODAY - 1 }] };
      return war.fix("lapse", { debt: `${side} battle 1` }).log();
    };
    expect(late("red")).toContain("Red withdraws from Ando");
    expect(late("black")).toMatch(/dice are.*\n(Red takes Ando|Ando holds)/);
  });

  it("lets a guest report a battle, and nothing else", () => {
    const war = battle().fix("guest", { debt: "black battle 1", person: { text: "123 Guest" } });
    expect(war.prompts("guest:123")).toEqual(["report:1:black", "code:1:black"]);
  });
});

describe("the organiser of a tournament", () => {
  it("changes owners, main tokens, squads, last losses and the last round", () => {
    const war = tournament({ red: "Muunilinst", blue: "Naboo" })
      .fix("owner", { colour: "nobody", planet: "Naboo" })
      .fix("main", { colour: "red", planet: "Kessel" });
    war
      .fix("paste", { colour: "blue", text: { text: "3x Destroyer Droid" } })
      .fix("losses", { colour: "blue", lost: 12 })
      .fix("rounds", { round: 4 });
    const { squad, lost } = entrantOf(war.world, "blue");
    expect([war.at("Naboo").owner, stackText(squad), lost, war.world.lastRound]).toEqual([
      undefined,
      "3x Destroyer Droid",
      12,
      4,
    ]);
    expect(war.act("move", "Yavin 4").at("Yavin 4").owner).toBe("red");
  });
});
