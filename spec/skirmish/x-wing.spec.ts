import { deploymentFault } from "../../src/battles/missions/deployment";
import { spotOn } from "../../src/battles/missions/drawing";
import { baseAt } from "../../src/battles/missions/geometry";
import { MKBUTO } from "../../src/battles/missions/mkbuto";
import { sortieCode } from "../../src/modes/skirmish/rules/result-code";
import { seenOn } from "../../src/modes/skirmish/ui/models";
import { MAT } from "../../src/modes/skirmish/ui/places";
import { form, Play } from "./kit";

const EMPIRE = "Major Rhymer\n2x Scimitar Squadron Pilot\n2x Academy Pilot\nBlack Squadron Pilot + Stealth Device";
const mkbuto = (options = {}) => new Play("mkbuto", options);

describe("Mkbuto's lists", () => {
  it("S2.2 refuse 94 points, one bomber, or a bomber with torpedoes", () => {
    const game = mkbuto();
    expect(game.badList("red", "2x Scimitar Squadron Pilot\n4x Academy Pilot\nBlack Squadron Pilot")).toContain(
      "has 94 points",
    );
    expect(game.badList("red", "Scimitar Squadron Pilot\n7x Academy Pilot")).toContain(
      "two TIE Bombers, and that list has 1",
    );
    const armed = "Scimitar Squadron Pilot + Proton Torpedoes\nScimitar Squadron Pilot\n5x Academy Pilot";
    expect(game.badList("red", armed)).toContain("Scimitar Squadron Pilot has Proton Torpedoes");
    game.paste("red", armed.replace("Proton Torpedoes", "Shield Upgrade"));
  });

  it("S2.1 refuse later ships, large ones, the other side's, Scum and other editions", () => {
    const game = mkbuto();
    expect(game.badList("red", "Whisper")).toContain("flies TIE Phantom");
    expect(game.badList("blue", "Outer Rim Smuggler")).toContain("flies YT-1300");
    expect(game.badList("blue", "12x Academy Pilot")).toContain("The Rebel ships here are");
    expect(game.badList("blue", "8x Syndicate Thug")).toContain("Scum");
    expect(game.badList("blue", "Game: X-Wing 2\nBlue Squadron Escort")).toContain("first edition");
    expect(game.badList("blue", "5x Wedge Antilles")).toContain("Wedge Antilles is unique");
  });

  it("S2.1 refuse the other side's pilots of a ship that both fly", () => {
    const game = mkbuto();
    const bombers = "2x Scimitar Squadron Pilot\n4x Academy Pilot";
    expect(game.badList("red", `${bombers}\nAhsoka Tano`)).toContain("Ahsoka Tano is one of the Rebel pilots");
    const pilots = [["ahsokatano", "tiefighter"], ...Array(5).fill(["scimitarsquadronpilot", "tiebomber"])];
    const xws = JSON.stringify({ faction: "imperial", pilots: pilots.map(([name, ship]) => ({ name, ship })) });
    expect(game.badList("red", xws)).toContain("Ahsoka Tano is one of the Rebel pilots");
    game.paste("red", `${bombers}\nMauler Mithel`);
  });

  it("S2.3 are 140 to 150 points for the Rebels, in waves of 35 to 65", () => {
    const game = mkbuto();
    expect(game.badList("blue", "6x Rookie Pilot")).toContain("140 to 150");
    game.paste("blue", "7x Rookie Pilot").do("assign:blue", form({ ship: "1", wave: 1 }));
    expect(game.refusal("squadron:blue", "ready")).toContain("Wave 1 costs 84");
    game.do("assign:blue", form({ ship: "0", wave: 2 })).do("squadron:blue", "ready");
    expect(game.seenBy("red")).not.toContain("Rookie");
  });
});

describe("Mkbuto", () => {
  it("S2.5 S2.6 S2.9 is set up in order, and a token's measurement can be overruled", () => {
    const game = mkbuto().lists();
    expect(game.refusal("token:blue", form({ token: "1", x: 400, y: 400 }))).toContain("not being asked");
    game.do("deploy:red", "deployed").do("token:blue", form({ token: "1", x: 420, y: 400 }));
    expect(game.refusal("token:blue", form({ token: "1", x: 300, y: 330 }))).toContain("is 100 mm");
    expect(game.session.answer("blue", "token:blue", form({ token: "1", x: 301, y: 330 })).ok).toBe(true);
    expect(game.do("token:blue", form({ token: "1", x: 300, y: 330 })).log()).toContain("Overruled");
    expect(game.do("deploy:blue", "deployed").do("initiative:red", "1").sortie).toMatchObject({
      round: 1,
      initiative: 1,
    });
  });

  it("S2.10 takes one wave in an End phase, and no loss of a ship that has not come", () => {
    const game = mkbuto().lists().deploy();
    const third = game.sortie.operation.ships.findIndex(({ wave }) => wave === 3);
    expect(game.do("wave:blue", "2").refusal("wave:blue", "3")).toContain("has come in this End phase");
    expect(game.refusal("mark:red", form({ ship: `${third}`, fate: "destroyed" }))).toContain("has not come");
    expect(game.endRound().do("wave:blue", "3").log()).toContain("Wave 3 comes at the end of round 2");
  });

  it("S2.10 does not let the Empire end a round while the Rebels could still call a wave", () => {
    const game = mkbuto().lists().deploy().do("round:red", "end");
    expect([game.sortie.round, game.awaited()]).toEqual([1, ["round:blue"]]);
    expect(game.refusal("round:red", "end")).toContain("may still bring in a wave");
    expect(game.do("wave:blue", "2").do("round:red", "end").sortie).toMatchObject({ round: 2, waveRound: 1 });
    expect(game.awaited()).toEqual(["round:red", "round:blue"]);
    expect(game.do("round:red", "end").do("round:blue", "end").sortie.round).toBe(3);
    expect(game.do("wave:blue", "3").endRound().do("round:red", "end").sortie.round).toBe(5);
  });

  it.each([
    [100, 191, 190],
    [200, 291, 290],
  ])("S2.10 wants a later wave more than %d mm from every enemy", (waveGap, clear, close) => {
    const { operation } = mkbuto({ waveGap }).lists().sortie;
    const [enemy, ship] = [operation.ships[0], operation.ships.at(-1)!];
    const fault = (y: number) =>
      deploymentFault(operation, { ship, base: baseAt(300, 50) }, [{ ship: enemy, base: baseAt(300, y) }], [], true);
    expect([fault(clear), fault(close)]).toEqual([
      undefined,
      expect.stringContaining(`is ${waveGap} mm from an enemy`),
    ]);
  });

  it("S2.18 rolls a satellite's die, and leaves debris on a hit only", () => {
    const game = mkbuto().lists().deploy();
    expect(game.rig([5, 8]).do("cross:red", "0").sortie.tokens[0].kind).toBe("satellite");
    expect(game.rig([1, 8]).do("cross:red", "0").sortie.tokens[0]).toEqual({ kind: "debris", x: 170, y: 330 });
    expect(game.log()).toContain("the die is a focus. The ship takes a stress token, and no damage.");
  });

  it("S2.12 states Compensate among its rules", () => {
    const { operation } = mkbuto().lists().sortie;
    expect(MKBUTO.rules(operation).join(" ")).toContain(
      "unless its first action is Compensate. A ship that cannot act is pulled.",
    );
  });

  it("S2.19 S2.20 S2.21 ends with the round in which the last bomber goes, here in a draw", () => {
    const game = mkbuto().lists(EMPIRE, "7x Rookie Pilot").deploy();
    expect(game.refusal("mark:blue", form({ ship: game.ship("Rookie Pilot 1"), fate: "exited" }))).toContain(
      "only be marked destroyed",
    );
    for (const name of ["Scimitar Squadron Pilot 1", "Scimitar Squadron Pilot 2", "Academy Pilot 1"])
      game.mark(name, "destroyed");
    for (const number of [1, 4, 7]) game.mark(`Rookie Pilot ${number}`, "destroyed");
    expect(game.endRound().mark("Major Rhymer", "exited").finish()).toEqual({
      reason: "It is a draw: The Empire 7, The Rebellion 7.",
    });
  });

  it("S2.21 ends after round 20, when the bombers on the mat score for the Rebels", () => {
    const game = mkbuto().lists(EMPIRE).deploy();
    for (let round = 1; round < 20; round++) game.endRound();
    expect(game.finish()).toEqual({ winner: "blue", reason: "Blue wins: The Empire 0, The Rebellion 10." });
  });

  it("takes the result of its own dispatch case, and no other", () => {
    const game = mkbuto().lists();
    const { marks } = game.sortie;
    const won = { ...marks, fates: marks.fates.map((fate, at) => (marks.bombers[at] ? "exited" : fate)) };
    const code = sortieCode(game.session.state.id, won);
    expect(game.refusal("code:red", { text: sortieCode("ABCDE", won) })).toContain("another game");
    expect(game.refusal("code:red", { text: code.replace("-B", "-8") })).toContain("damaged");
    game.do("code:red", { text: `We won: ${code.toLowerCase()}.` }).do("confirm:blue", "confirm");
    expect(game.world.ending?.reason).toBe("Red wins: The Empire 10, The Rebellion 0.");
  });
});

const SHUTTLE = "Omicron Group Pilot\n3x Academy Pilot";

describe("the Candor engagement alone", () => {
  const engagement = (red = SHUTTLE) => new Play("engagement").lists(red, "Outer Rim Smuggler\nRookie Pilot").deploy();

  it("S3.7 takes an ordinary list", () => {
    expect(new Play("engagement").badList("red", "9x Academy Pilot")).toContain("108 points, and the limit is 100");
  });

  it.each(["engagement", "convoy"])("S3.7 S4.9 refuses the other side's pilots in the %s, and takes Scum", (id) => {
    const game = new Play(id, { attacker: "rebels" });
    expect(game.badList("red", "Wedge Antilles (29)\nRookie Pilot")).toContain("one of the Rebel pilots");
    expect(game.badList("blue", "Rookie Pilot\nEpsilon Squadron Pilot")).toContain("one of the Imperial pilots");
    game.paste("red", "2x Binayre Pirate").paste("blue", "2x Binayre Pirate");
    const later = new Play(id, { edition: "xwing-2.0" });
    expect(later.badList("blue", "Game: X-Wing 2\nAcademy Pilot")).toContain("one of the Imperial pilots");
  });

  it("S3.4 scores containers at once, and boards on a hit with a spaceship only", () => {
    const game = engagement().do("retrieve:red", "4").do("retrieve:red", "5").do("retrieve:red", "5");
    expect(game.options("board:red").map(({ label }) => label)).toEqual(["Outer Rim Smuggler", "Transport"]);
    expect(game.rig([7, 8]).do("board:red", game.ship("Transport")).log()).toContain("holds out");
    expect(game.rig([4, 8]).do("board:blue", game.ship("Omicron Group Pilot")).log()).toContain(
      "The Empire 1, The Rebellion 4.",
    );
    expect(game.options("board:red")).toEqual([]);
  });

  it("S3.5 withdraws a ship at the end of the round after it announced its jump", () => {
    const game = engagement();
    const [rookie, smuggler] = [game.ship("Rookie Pilot"), game.ship("Outer Rim Smuggler")];
    game.do("jump:blue", rookie).do("jump:blue", smuggler).endRound().do("jump:blue", smuggler);
    expect(game.sortie.marks.fates).not.toContain("withdrew");
    expect(game.endRound().sortie.marks.fates.slice(4, 6)).toEqual(["stayed", "withdrew"]);
  });

  it("S3.3 brings a ninth ship in once there is room", () => {
    const game = engagement("Game: X-Wing 1e\n9x Drone (10)");
    expect(game.endRound().log()).not.toContain("brings in");
    expect(game.mark("Drone 1", "destroyed").endRound().log()).toContain(
      "Round 3. The Empire brings in Drone 9 in its zone",
    );
  });

  it("S3.7 ends after round 8, with the transport saved", () => {
    const game = engagement();
    for (let round = 1; round < 8; round++) game.endRound();
    expect(game.finish()?.reason).toBe("Blue wins: The Empire 0, The Rebellion 2.");
  });
});

describe("the Candor convoy alone", () => {
  it("S4.5 S4.6 S4.8 has an Imperial raid arrive over two rounds, and is won 5 to 4 with two transports lost", () => {
    const game = new Play("convoy").lists(SHUTTLE).deploy();
    expect(game.awaited()).toEqual(["arrive:red"]);
    expect(game.refusal("aim:red", form({ x: 20, y: 700, heading: 0 }))).toContain("on the mat");
    game
      .do("aim:red", form({ x: 300, y: 700, heading: 90 }))
      .rig([5, 6], [3, 8])
      .do("arrive:red", "roll");
    expect(game.sortie.landed).toEqual([baseAt(380, 700, 90, 80)]);
    expect(game.endRound().log()).toContain(
      "Round 2. The Empire brings in Academy Pilot 1, Academy Pilot 2 and Academy Pilot 3 within 127 mm",
    );
    ["destroyed", "destroyed", "exited", "exited"].forEach((fate, at) => game.mark(`Transport ${at + 1}`, fate));
    expect(game.finish()?.reason).toBe("Blue wins: The Empire 4, The Rebellion 5.");
  });

  it("S4.9 S4.10 lets the Rebels raid, fighters and all in round 1, among the space effects", () => {
    const game = new Play("convoy", { attacker: "rebels", spaceEffects: true });
    game.do("squadron:red", "0").do("squadron:red", "ready").paste("blue", "Outer Rim Smuggler\nRookie Pilot");
    game.rig([4, 6]).do("squadron:blue", "ready").deploy();
    expect(game.log()).toContain(
      "Outer Rim Smuggler from lightspeed. The Rebellion brings in Rookie Pilot within 127 mm",
    );
    expect([game.sortie.tokens.length, game.awaited()]).toEqual([6, ["arrive:blue"]]);
  });

  it("S4.2 S4.3 S4.4 measures where transports, spaceships and fighters deploy", () => {
    const { operation } = new Play("convoy").lists(SHUTTLE, "Outer Rim Smuggler\nRookie Pilot").sortie;
    const [smuggler, rookie, transport] = operation.ships.slice(4);
    const others = [{ ship: transport, base: baseAt(100, 50, 0, 80) }];
    const legal = (ship: typeof rookie, x: number, y: number) =>
      deploymentFault(operation, { ship, base: baseAt(x, y, 0, ship === rookie ? 40 : 80) }, others, [], false) ===
      undefined;
    expect([60, 61].map((y) => legal(transport, 400, y))).toEqual([true, false]);
    expect([160, 161, 397, 518].map((y) => legal(smuggler, 400, y))).toEqual([true, false, true, false]);
    expect([287, 288].map((x) => legal(rookie, x, 50))).toEqual([true, false]);
  });

  it("S4.3 lets half of the escort's spaceships, rounded up, start in the middle, and none come there later", () => {
    const { operation } = new Play("convoy").lists(SHUTTLE, "3x Outer Rim Smuggler").sortie;
    const [one, two, three] = operation.ships.slice(4);
    const at = (ship: typeof one, x: number, y: number) => ({ ship, base: baseAt(x, y, 0, 80) });
    const fault = (y: number, second: number, late = false) =>
      deploymentFault(operation, at(three, 700, y), [at(one, 100, 450), at(two, 300, second)], [], late);
    expect(fault(450, 450)).toContain("Only 2 spaceships of the escort");
    expect([fault(450, 100), fault(100, 450)]).toEqual([undefined, undefined]);
    expect(fault(450, 100, true)).toContain("not wholly in the Escort zone");
  });

  it("S3.3 S4.4 keeps an escort's fighter on the mat, and a late one away from enemies", () => {
    const { operation } = new Play("convoy").lists(SHUTTLE, "Rookie Pilot").sortie;
    const [rookie, transport] = operation.ships.slice(4);
    const others = [
      { ship: transport, base: baseAt(100, 50, 0, 80) },
      { ship: operation.ships[1], base: baseAt(300, 50) },
    ];
    const fault = (y: number, late: boolean) =>
      deploymentFault(operation, { ship: rookie, base: baseAt(200, y) }, others, [], late);
    expect(fault(50, false)).toBeUndefined();
    expect(fault(10, false)).toContain("on the mat");
    expect(fault(50, true)).toContain("60 mm from an enemy");
  });
});

describe("the players' models", () => {
  const model = (name: string, x: number, y: number) => ({ id: `${x}`, name, heading: 0, ...spotOn(MAT, { x, y }) });
  const shipsOf = ({ sortie }: Play, models: ReturnType<typeof model>[], measured?: string) =>
    seenOn(sortie, models, measured).map(({ at }) => (at === undefined ? "none" : sortie.operation.ships[at].name));
  const [SCIMITAR, FIRST, SECOND] = ["", " 1", " 2"].map((number) => `Scimitar Squadron Pilot${number}`);

  it("are a ship each when they have one name, and a number in a name picks its ship", () => {
    const game = mkbuto().lists(EMPIRE).deploy();
    const three = [100, 200, 300].map((x) => model(SCIMITAR, x, 500));
    expect(shipsOf(game, three)).toEqual([FIRST, SECOND, "none"]);
    expect(shipsOf(game, [three[0], model(FIRST, 400, 500)])).toEqual([SECOND, FIRST]);
    expect(shipsOf(game, [model(FIRST, 300, 500), model(FIRST, 400, 500)])).toEqual([FIRST, SECOND]);
  });

  it("are the ships still in play, before a model that has left or a card beside the mat", () => {
    const game = mkbuto().lists(EMPIRE).deploy().mark(FIRST, "exited");
    const gone = model(SCIMITAR, 800, -60);
    expect(shipsOf(game, [gone, model(SCIMITAR, 500, 500)], gone.id)).toEqual([FIRST, SECOND]);
    expect(shipsOf(game, [gone, model(SCIMITAR, 850, 10)], "850")).toEqual([FIRST, SECOND]);
    expect(shipsOf(game, [model("Major Rhymer", 100, -90), model("Major Rhymer", 200, 500)])).toEqual([
      "none",
      "Major Rhymer",
    ]);
  });
});
