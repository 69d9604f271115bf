import { changeActivity } from "../../src/modes/candor/rules/forces";
import { Trial } from "./kit";

const cardsIn = (game: Trial, at: "fleet" | "convoy" | "3"): number[] =>
  game.units("empire", at).map(({ cards }) => cards.length);

describe("a turn", () => {
  it("gives REP 4 two actions for 1, 3, 4 and 6 (C3.2, C3.4)", () => {
    const game = new Trial().rig([1, 3, 4, 6]).pick("empire", "roll");
    expect(game.news).toEqual(["The Empire rolls 1 3 4 6 for REP: 2 actions."]);
    game.pick("empire", "move", "3").pick("empire", "consolidate", "1");
    expect(game.refusal("empire", "reinforce")).toBe("No action is left this turn.");
  });

  it("gives REP 5 no action for 4, 4, 5, 6 and 6, and still has its battles (C3.1, C3.2)", () => {
    const game = new Trial("rebels", { admiralRep: 5 }, [4, 4, 5, 6, 6]).put("empire", "4", "fighter");
    expect(game.news).toContain("The Empire rolls 4 4 5 6 6 for REP: no action.");
    game.begin("rebels", 0).pick("rebels", "pass");
    expect(game.news).toEqual(["Battle 1: the Empire attacks in Area 4."]);
  });

  it("has the player act before the admiral, then the areas in order, then the Empire's raid (C3.5)", () => {
    const solo = new Trial("rebels", {}, [1, 4, 4, 4]).begin("rebels").pick("rebels", "move", "3");
    expect(solo.world.activity.empire.actions).toBe(1);
    expect(solo.rig([3, 1, 1]).pick("rebels", "pass").news[1]).toBe(
      "The Empire rolls 3 1 1: Reinforce. More fighters: 1 fighter.",
    );

    const game = new Trial()
      .put("empire", "4", "fighter")
      .put("rebels", "2", "fighter")
      .turn({ empire: "convoy", rebels: "convoy" });
    const battles = [1, 2, 3, 4].map(() => {
      const { theatre, attacker } = game.briefing;
      game.report("no losses");
      return `${attacker} ${theatre}`;
    });
    expect(battles).toEqual(["rebels 2", "empire 4", "empire convoy", "rebels convoy"]);
  });

  it("loses unused actions, after a warning (C3.4)", () => {
    const game = new Trial().begin("empire", 2);
    expect(game.session.answer("empire", "pass:empire", { pick: "pass" })).toMatchObject({
      confirm: true,
      reason: "That loses 2 actions.",
    });
    expect(game.pick("empire", "pass").world.activity.empire.actions).toBe(0);
  });

  it("rolls a player's actions too under playerRollsAll (C3.4)", () => {
    const game = new Trial("both", { playerRollsAll: true }).rig([1, 4, 4, 4, 2, 3]).pick("empire", "roll");
    expect(game.news[1]).toBe("The Empire rolls 2 3: Move. Its fleet goes to Area 3.");
    expect(game.refusal("empire", "reinforce")).toBe("No action is left this turn.");
  });

  it("adds 6 + 1d6 rolls before a side's actions in a large war (C3.6)", () => {
    const game = new Trial("both", { largeWar: true })
      .pick("empire", "standing", "picks on")
      .rig([1, 4, 4, 4, 2])
      .pick("empire", "roll");
    expect(game.news.filter((line) => line.includes(": Reinforce."))).toHaveLength(8);
    expect([game.awaited(), game.world.activity.empire.actions]).toEqual([["pass:empire"], 1]);
  });

  it.each([
    [1, "Move"],
    [2, "Move"],
    [3, "Reinforce"],
    [4, "Reinforce"],
    [5, "Consolidate"],
    [6, "Consolidate"],
  ])("reads the admiral's %i as %s (C3.3)", (face, action) =>
    expect(new Trial().admiral(1, [face, 1, 1]).news[1]).toMatch(new RegExp(`^The Empire rolls ${face} .*: ${action}`)),
  );

  it("lets a player take a Move back, but not a roll", () => {
    const game = new Trial().begin("empire").pick("empire", "move", "3");
    expect(game.session.undo("empire").ok).toBe(true);
    expect([game.world.empire.fleet, game.world.activity.empire]).toMatchObject(["1", { actions: 3 }]);
    expect(game.rig([1, 1]).pick("empire", "reinforce").session.undo("empire").ok).toBe(false);
  });
});

describe("Move", () => {
  it.each([1, 2, 3, 4, 5])("assigns the fleet to Area %i at once (C4.1, C4.2)", (area) => {
    const { world } = new Trial().admiral(1, [2, area]);
    expect([world.empire.fleet, world.activity.empire.assigned]).toEqual([`${area}`, `${area}`]);
  });

  it("raids on a 6, and leaves the fleet in deep space (C4.1, C4.2)", () => {
    const game = new Trial().begin("empire", 1).rig([1, 6]).pick("empire", "command", "admiral");
    game.begin("rebels").pick("rebels", "pass").pick("rebels", "relief", "hold");
    expect(game.briefing).toMatchObject({ theatre: "convoy", attacker: "empire" });
    expect(game.file("rebels", "no losses").ok).toBe(true);
    expect([game.world.turn, game.world.empire.fleet]).toEqual([2, "deep"]);
  });

  it("becomes a Reinforce once the fleet is assigned: 1, 2, 5 is 4 fighters (C4.3)", () => {
    const game = new Trial().admiral(2, [2, 4, 1, 2, 5]);
    expect(game.news[2]).toBe("The Empire rolls 1 2 5: Move becomes Reinforce. Even more fighters: 4 fighters.");
    expect([game.world.empire.fleet, game.census("empire", "fleet")]).toEqual(["4", "1 flagship, 4 fighters"]);
  });

  it("becomes a Reinforce while the fleet is empty (C4.3)", () => {
    const game = new Trial().put("empire", "fleet").admiral(1, [1, 3, 6]);
    expect([game.world.empire.fleet, game.census("empire", "fleet")]).toEqual(["1", "1 Nebulon-B"]);
  });

  it("is refused to a player in both cases, and costs nothing (C4.3)", () => {
    const game = new Trial().begin("empire").pick("empire", "move", "1");
    expect(game.refusal("empire", "move", "2")).toBe("The fleet is already assigned to Area 1 this turn.");
    expect(game.world.activity.empire.actions).toBe(2);
    expect(new Trial().put("empire", "fleet").begin("empire").refusal("empire", "move", "2")).toContain(
      "The fleet is empty",
    );
  });
});

describe("Reinforce", () => {
  it.each([
    [1, ["1 fighter", "1 fighter", "1 fighter", "2 fighters", "2 fighters", "2 fighters"]],
    [2, ["2 fighters", "2 fighters", "3 fighters", "3 fighters", "4 fighters", "4 fighters"]],
    [3, ["1 corvette", "1 corvette", "1 corvette", "2 corvettes", "2 corvettes", "1 Nebulon-B"]],
  ])("reads a second die on row %i (C5.1)", (row, gains) => {
    const gain = (second: number): string =>
      new Trial()
        .put("empire", "fleet")
        .begin("empire")
        .rig([row, second])
        .pick("empire", "reinforce")
        .census("empire", "fleet");
    expect([1, 2, 3, 4, 5, 6].map(gain)).toEqual(gains);
  });

  it.each([
    [4, "weapon"],
    [5, "crew"],
    [6, "equipment"],
  ])("gives a %i as a %s card to the ship that the player picks (C5.1, C5.2)", (face, kind) => {
    const game = new Trial()
      .put("empire", "fleet", "flagship", "corvette", 3, "nebulon", "fighter")
      .begin("empire")
      .rig([face])
      .pick("empire", "reinforce");
    const [flagship, , nebulon] = game.units("empire", "fleet");
    expect(game.options("empire", "card")).toEqual([`Star Destroyer #${flagship.id}`, `Nebulon-B #${nebulon.id}`]);
    expect(game.pick("empire", "card", `${nebulon.id}`).units("empire", "fleet")[2].cards).toEqual([{ kind }]);
  });

  it("has the admiral pick the fewest cards, then the strongest, then the oldest (C5.2)", () => {
    const few = new Trial().put("empire", "fleet", "flagship", 1, "corvette").admiral(1, [3, 5]);
    expect(few.units("empire", "fleet")[1].cards).toEqual([{ kind: "crew" }]);
    expect(
      cardsIn(new Trial().put("empire", "fleet", "corvette", "nebulon", "nebulon").admiral(1, [3, 5]), "fleet"),
    ).toEqual([0, 1, 0]);
  });

  it("gives a fighter where no spaceship has room (C1.5, C5.2)", () => {
    expect(new Trial().put("empire", "fleet", "fighter").admiral(1, [3, 4]).census("empire", "fleet")).toBe(
      "2 fighters",
    );
    expect(new Trial().put("empire", "fleet", "flagship", 3).admiral(1, [3, 4]).census("empire", "fleet")).toBe(
      "1 flagship, 1 fighter",
    );
  });
});

describe("Consolidate", () => {
  const fleet = (): Trial =>
    new Trial().put("empire", "fleet", "flagship", "nebulon", "corvette", 1, "corvette", "corvette", "fighter");

  it.each([
    [[1], "1 fighter", 5],
    [[2], "1 fighter", 6],
    [[3], "1 corvette", 5],
    [[4], "1 corvette", 6],
    [[5], "2 fighters", 6],
    [[6, 3, 6], "1 Nebulon-B", 6],
  ])("rolls the area and then the effect %j (C6.1, C6.2, C6.3)", (effect, garrison, left) => {
    const game = fleet().admiral(1, [5, 3, ...effect]);
    expect([game.census("empire", "3"), game.units("empire", "fleet").length]).toEqual([garrison, left]);
    expect(game.area("3").containers).toEqual({ empire: effect[0] === 5 ? 4 : 0, rebels: 0 });
  });

  it("has the admiral send his weakest spaceship, and lets a player pick (C6.3)", () => {
    const admiral = fleet();
    const [, nebulon, , oldest] = admiral.units("empire", "fleet");
    expect(admiral.admiral(1, [5, 3, 3]).units("empire", "3")[0].id).toBe(oldest.id);
    const player = fleet().begin("empire").rig([3]).pick("empire", "consolidate", "3");
    expect(player.options("empire", "reassign").join()).not.toContain("Star Destroyer");
    expect(player.pick("empire", "reassign", `${nebulon.id}`).census("empire", "3")).toBe("1 Nebulon-B");
  });

  it.each([1, 3])("changes nothing on 2, %i with only a flagship (C6.3)", (effect) => {
    const game = new Trial();
    const { units } = game.world;
    expect(game.admiral(1, [5, 2, effect]).world.units).toEqual(units);
  });

  it("reads one die across its row under singleConsolidateRoll, and rerolls an area of 6 (C6.2)", () => {
    const single = (faces: number[]): Trial =>
      new Trial("both", { singleConsolidateRoll: true }).admiral(1, [5, ...faces]);
    expect(single([4]).census("empire", "4")).toBe("1 corvette");
    expect(single([6, 6, 3, 1, 4]).news[1]).toBe(
      "The Empire rolls 5 6 6 3 1 4: Consolidate Area 3. Upgrade. More fighters: 2 fighters.",
    );
  });

  it("starts a battle in an enemy's area (C6.4)", () => {
    const game = new Trial().begin("empire", 1).rig([2]).pick("empire", "consolidate", "4").pick("empire", "pass");
    expect(game.begin("rebels").pick("rebels", "pass").briefing).toMatchObject({ theatre: "4", attacker: "empire" });
  });

  it("builds a station for a card, and gives a fighter when that is full (C6.5)", () => {
    expect(new Trial().admiral(1, [5, 3, 6, 4]).units("empire", "3")).toMatchObject([
      { type: "station", cards: [{ kind: "weapon" }] },
    ]);
    expect(cardsIn(new Trial().put("empire", "3", "station", 2, "corvette").admiral(1, [5, 3, 6, 4]), "3")).toEqual([
      3, 0,
    ]);
    expect(new Trial().put("empire", "3", "station", 3).admiral(1, [5, 3, 6, 4]).census("empire", "3")).toBe(
      "1 station, 1 fighter",
    );
  });

  it("sends units and cards to the side's own escort, and no containers (C6.6)", () => {
    const hub = new Trial().admiral(1, [5, 6, 5]);
    expect([hub.census("empire", "convoy"), hub.census("rebels", "convoy")]).toEqual([
      "1 corvette, 4 fighters",
      "1 corvette, 2 fighters",
    ]);
    expect(hub.world.areas.map(({ containers }) => containers.empire)).toEqual([0, 0, 0, 0, 0]);
    expect(cardsIn(new Trial().admiral(1, [5, 6, 6, 5]), "convoy")).toEqual([1, 0, 0]);
  });
});

describe("command", () => {
  it("passes to the admiral and back at any time", () => {
    const game = new Trial("rebels").arrange((world) => changeActivity(world, "empire", { actions: 1 }));
    game.pick("empire", "command", "player");
    expect([game.awaited(), game.world.activity.empire.actions]).toEqual([["pass:empire"], 1]);
  });

  it("has two admirals play one turn at a click", () => {
    const game = new Trial("none").pick("rebels", "play");
    expect([game.world.turn, game.awaited()]).toEqual([2, ["play:empire", "play:rebels"]]);
  });
});
