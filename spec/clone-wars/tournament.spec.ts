import { seatBot } from "../../src/engine/gm-records";
import { HOST, optionsOf } from "../../src/engine/prompt";
import { stackText, valueOf } from "../../src/modes/clone-wars/rules/battle/troops";
import { entrantOf, standingsOf } from "../../src/modes/clone-wars/rules/tournament/entrants";
import type { Colour } from "../../src/modes/clone-wars/setup/colours";
import { NAMES } from "../../src/modes/clone-wars/setup/map";
import { ANY, started, tournament, type War } from "./kit";

const where = (war: War, colour: Colour) => NAMES[entrantOf(war.world, colour).at ?? -1];
const open = (war: War, id: string) =>
  optionsOf(war.prompt(id).question)
    .filter(({ closed }) => closed === undefined)
    .map((option) => option.id);
const own = (war: War, owner: Colour, ...planets: string[]) =>
  planets.reduce((each, planet) => each.put(planet, owner), war);
const entering = (players: number) => started({ game: "tournament", options: { players } });
/** Red has attacked blue on Ithor, and gold on Ansion is to move. */
const crowd = (options: object = {}) =>
  tournament({ red: "Muunilinst", blue: "Ithor", gold: "Ansion", black: "Naboo" }, options).act("move", "Ithor");

describe("entering a tournament", () => {
  it("S6.1 takes a squad within the organiser's limit, typed or dealt", () => {
    const war = entering(2);
    expect(war.refusal("red", "enter:red", "ready")).toContain("Paste a squad first");
    expect(war.refusal("red", "list:red", { text: "Yoda\n6x Clone Trooper" })).toContain("9 over the limit of 100");
    war
      .say("red", "list:red", { text: "Yoda\r\n5 x clone troopers" })
      .say("red", "enter:red", "ready")
      .say("blue", "enter:blue", "Imperial");
    expect(stackText(entrantOf(war.world, "red").squad)).toBe("Yoda and 5x Clone Trooper");
    expect(valueOf(entrantOf(war.world, "blue").squad)).toBeGreaterThan(90);
    expect(entering(8).awaited()).toHaveLength(8);
  });

  it("S6.2 orders the players by a d20, ties rolled again, and each picks a free planet and owns it", () => {
    const war = entering(3);
    for (const colour of ["red", "blue", "gold"]) war.say(colour, `list:${colour}`, { text: "Yoda" });
    war.say("red", "enter:red", "ready").say("blue", "enter:blue", "ready");
    war
      .roll([20, 5], [20, 5], [20, 18], [20, (face) => face < 10], [20, (face) => face > 10])
      .say("gold", "enter:gold", "ready");
    expect(war.log()).toContain("the turn order: Gold, Blue and Red.");
    expect(war.say("gold", "land", "Naboo").refusal("blue", "land", "Naboo")).toBe("Pick a planet that is still free.");
    expect(war.at("Naboo").owner).toBe("gold");
  });
});

describe("a tournament turn", () => {
  it("S6.3 must move to an adjacent system, claims it, and leaves a marker behind", () => {
    const war = tournament({ red: "Muunilinst", blue: "Naboo" });
    expect(open(war, "move")).toEqual(["Mygeeto", "Ithor"]);
    expect(war.denied("move", "Dathomir")).toContain("adjacent system");
    war.act("move", "Ithor");
    expect([war.at("Muunilinst").owner, war.at("Ithor").owner, war.awaited()]).toEqual(["red", "red", ["blue move"]]);
  });

  it("S6.3 S6.4 starts a battle with the owner wherever they are, skips them, and lets other battles open", () => {
    const war = own(
      tournament({ red: "Muunilinst", blue: "Kessel", gold: "Ando", black: "Naboo" }),
      "blue",
      "Ithor",
    ).act("move", "Ithor");
    expect(war.log()).toContain("Blue is in a battle, and misses the turn.");
    war.act("move", "Naboo");
    expect(war.awaited()).toEqual([
      "red report:1:red",
      "blue report:1:blue",
      "gold report:2:gold",
      "black report:2:black",
    ]);
    expect(war.fight("won:gold", [], 2).awaited()).toEqual([
      "black retreat:black",
      "red report:1:red",
      "blue report:1:blue",
    ]);
    expect([war.fight("won:red", [], 1).at("Ithor").owner, where(war, "blue")]).toEqual(["red", "Kessel"]);
  });

  it("lets the free players run only so many rounds ahead of an open battle", () => {
    const roam = (war: War) => {
      while (war.prompts().includes("move"))
        war.act(
          "move",
          war.world.active === "gold" ? (where(war, "gold") === "Byss" ? "Duro" : "Byss") : open(war, "move")[0],
        );
      return war.world.round;
    };
    const bots = crowd();
    for (const side of ["gold", "black"]) seatBot(bots.session.state, side, "random");
    expect([roam(crowd()), roam(crowd({ roundsAhead: 0 })), roam(bots)]).toEqual([3, 1, 1]);
  });

  it("S6.5 moves on from a busy owner's system, which the owner keeps", () => {
    const war = crowd().act("move", "Ithor");
    expect(open(war, "move")).toEqual(["Muunilinst", "Mygeeto", "Dathomir", "Ansion", "join"]);
    expect(open(war.act("move", "Muunilinst"), "move")).toEqual(["Mygeeto", "join"]);
    war.act("move", "Mygeeto");
    expect(["Ithor", "Muunilinst", "Mygeeto"].map((planet) => war.at(planet).owner)).toEqual(["blue", "red", "gold"]);
  });

  it("S6.5 sends the token back when no step is left", () => {
    const stuck = () =>
      own(crowd(), "blue", "Mygeeto").act("move", "Ithor").act("move", "Mygeeto").act("move", "Muunilinst");
    expect(open(stuck(), "move")).toEqual(["back", "join"]);
    for (const war of [stuck().act("move", "back"), stuck().act("move", "join").say("red", "admit:red", "refuse")])
      expect([where(war, "gold"), war.world.active]).toEqual(["Ansion", "black"]);
  });

  it("S6.5 makes a joint battle only if everyone agrees, and its winner takes every contested system", () => {
    const plea = () =>
      crowd().act("move", "Ithor").act("move", "Muunilinst").act("move", "join").say("red", "admit:red", "admit");
    expect(open(plea().say("blue", "admit:blue", "refuse"), "move")).toEqual(["Mygeeto"]);
    const war = plea().say("blue", "admit:blue", "admit");
    expect(war.refusal("red", "dice:1:red", "dice")).toBe("Dice settle only a battle of two sides.");
    war.fight("won:blue");
    expect([war.at("Ithor").owner, war.at("Muunilinst").owner]).toEqual(["blue", "blue"]);
    expect(war.awaited()).toEqual(expect.arrayContaining(["red retreat:red", "gold retreat:gold"]));
  });

  it("S6.4 starts the battle after all if the owner becomes free while the mover decides", () => {
    const war = own(crowd(), "red", "Byss").act("move", "Byss").fight("won:red");
    expect(war.world.battles[0].corners.map(({ colour }) => colour)).toEqual(["gold", "red"]);
  });

  it("S6.6 rolls the terrain, unless the system has its own map or the twist puts the battle in orbit", () => {
    const terrain = (to: string, options: object, ...rolls: Parameters<War["roll"]>) =>
      tournament({ red: "Ansion", blue: to }, options)
        .roll(...rolls)
        .act("move", to).world.battles[0].terrain;
    expect(terrain("Byss", {}, [20, 1])).toBe("Snow");
    expect(terrain("Coruscant", {}, [6, 1])).toBe("the Coruscant map");
    expect(terrain("Coruscant", { orbit: true }, [6, 1])).toBe("the Death Star map, in orbit");
    expect(terrain("Byss", { orbit: true }, [6, 2], [20, 20])).toBe("Wasteland");
  });

  it("S6.1 W7.8 settles a battle by dice with whoever entered attacking, and leaves the squads whole", () => {
    const war = tournament({ red: "Muunilinst", blue: "Ithor" }, { battles: "dice" }).act("move", "Ithor");
    war.roll([6, 1], [6, 1], [6, 1], [6, ANY]).say("red", "roll:1:red", "once").say("red", "roll:1:red", "withdraw");
    expect([
      war.at("Ithor").owner,
      entrantOf(war.world, "red").lost,
      valueOf(entrantOf(war.world, "red").squad),
    ]).toEqual(["blue", 18, 100]);
  });
});

describe("a withdrawal", () => {
  it("S6.7 goes to an unclaimed system only if there is no other, and does not claim it", () => {
    const war = crowd().fight("won:red");
    expect(open(war, "retreat:blue")).toEqual(["Muunilinst", "Ansion"]);
    expect(war.refusal("blue", "retreat:blue", "Dathomir")).toContain("only if there is no other choice");
    const alone = tournament({ red: "Muunilinst", blue: "Ithor" })
      .act("move", "Ithor")
      .put("Muunilinst", undefined)
      .fight("won:red");
    expect([where(alone.say("blue", "retreat:blue", "Dathomir"), "blue"), alone.at("Dathomir").owner]).toEqual([
      "Dathomir",
      undefined,
    ]);
  });

  it("S6.7 lets play go on from the loser's own system", () => {
    const war = crowd().fight("won:blue").say("red", "retreat:red", "Muunilinst");
    expect([war.world.battles, war.awaited()]).toEqual([[], ["gold move"]]);
  });

  it("S6.7 S6.8 starts one more battle, and a second defeat leads to the nearest own system or nowhere", () => {
    const twice = (war: War) => war.fight("won:red").say("blue", "retreat:blue", "Ansion").fight("won:gold");
    expect(where(twice(own(crowd(), "blue", "Kessel", "Corellia")), "blue")).toBe("Corellia");
    const homeless = twice(crowd());
    expect([where(homeless, "blue"), homeless.at("Ansion").owner, homeless.prompts("blue")]).toEqual([
      "Ansion",
      "gold",
      ["standing:blue"],
    ]);
  });

  it("S6.8 waits for a holder who is busy", () => {
    const war = own(crowd(), "black", "Byss")
      .act("move", "Byss")
      .fight("won:red", [], 1)
      .say("blue", "retreat:blue", "Ansion");
    expect([war.world.battles.map(({ number }) => number), war.log()]).toEqual([
      [2],
      expect.stringContaining("Blue waits on Ansion"),
    ]);
    expect(war.fight("won:gold", [], 2).world.battles[0].corners.map(({ colour }) => colour)).toEqual(["blue", "gold"]);
  });
});

describe("the end of a tournament", () => {
  const lastRound = (options: object) => tournament({ red: "Coruscant", blue: "Ilum" }, { rounds: 1, ...options });
  const played = (options: object) =>
    own(own(lastRound(options), "red", "Naboo"), "blue", "Byss", "Duro", "Ansion", "Bogden");
  /** Each has taken its one move into a system of its own. */
  const ended = (war: War) =>
    war
      .arrange({
        entrants: war.world.entrants.map((entrant) => ({
          ...entrant,
          at: entrant.colour === "red" ? NAMES.indexOf("Duro") : entrant.at,
        })),
      })
      .act("move", "Coruscant")
      .act("move", "Bogden");

  it("S6.9 goes 6 to 5 to Coruscant and Naboo with film worlds, and 5 to 2 to five other systems without", () => {
    const scores = (war: War) => standingsOf(war.world).map(({ colour, score }) => `${colour} ${score}`);
    const [films, plain] = [ended(played({ filmWorlds: true })), ended(played({}))];
    expect([scores(films), films.world.ending]).toEqual([
      ["red 6", "blue 5"],
      { winner: "red", reason: "Red wins the tournament with 6 points." },
    ]);
    expect([scores(plain), plain.world.ending?.winner]).toEqual([["blue 5", "red 2"], "blue"]);
  });

  it("S6.9 comes after 10 rounds, or with the round in which the organiser calls time, once all battles are in", () => {
    const apart = tournament({ red: "Muunilinst", blue: "Mustafar" });
    for (let move = 0; move < 20; move++) apart.act("move", ["Mygeeto", "Utapau", "Muunilinst", "Mustafar"][move % 4]);
    expect(apart.world).toMatchObject({ round: 10, ending: { reason: expect.stringContaining("share") } });

    const war = crowd();
    expect(war.refusal("gold", "time", "time")).toBe("That is not being asked of you now.");
    war.say(HOST, "time", "time").act("move", "Byss").act("move", "Ando");
    expect(war.fight("won:blue").world.ending).toBeUndefined();
    expect(war.say("red", "retreat:red", "Muunilinst").world).toMatchObject({
      round: 1,
      ending: { winner: undefined },
    });
  });

  it("S6.10 breaks a tie by the lighter losses in the last battle, counts none for who never fought, and else shares", () => {
    const tied = (losses: Record<string, number>[]) =>
      tournament({ red: "Muunilinst", blue: "Ithor" }, { rounds: 1 })
        .act("move", "Ithor")
        .fight("ahead:blue", losses)
        .say("red", "retreat:red", "Muunilinst");
    expect(tied([{ "Clone Trooper": 5 }, { Yoda: 1 }]).world.ending?.reason).toBe(
      "Red wins the tournament with 1 system, and the lightest losses in a last battle.",
    );
    expect(tied([{ Yoda: 1 }, { Yoda: 1 }]).world.ending?.reason).toBe(
      "Red and Blue share the tournament, with 1 system each.",
    );
    const war = crowd().fight("won:blue", [{}, { "Clone Trooper": 1 }]);
    expect(standingsOf(war.world).map(({ colour, place }) => `${place} ${colour}`)).toEqual([
      "1 gold",
      "1 black",
      "3 blue",
      "4 red",
    ]);
  });
});
