import { inCorner } from "../../src/battles/terrain/placing";
import { allFigures, costOf, squadLines } from "../../src/lists/catalogue/figures";
import { MESSAGES } from "../../src/modes/skirmish/messages/messages";
import { readSettings, writeSettings } from "../../src/modes/skirmish/setup/campaign-file";
import { PLAYERS } from "../../src/modes/skirmish/setup/settings";
import { submit } from "../../src/shell/gm/corrections";
import { applyReply } from "../../src/shell/messages/reply";
import { reasonOf, valueOf } from "../engine/kit";
import { form, Play } from "./kit";

const REPUBLIC = "Anakin Skywalker\nJedi Guardian\n3 ARC Troopers\nClone Trooper Sergeant";
const plain = (players = 2) => new Play("random-terrain", { map: "agreed" }, players);

describe("a skirmish", () => {
  const duel = () =>
    plain().squad("red", "2x Stormtrooper\nRoyal Guard").squad("blue", "2x Rebel Trooper\nRebel Officer");

  it("S5.1 keeps squads secret until all are ready, and lets one be changed till then", () => {
    const game = plain()
      .do("add:red", "Boba Fett")
      .do("add:red", "Ewok")
      .do("remove:red", "1")
      .do("squad:red", "ready");
    expect(game.session.view("blue").game.squads[0].figures).toEqual([]);
    expect(game.do("change:red", "0").refusal("add:red", "Boba Fett")).toContain("only once");
    expect(game.do("squad:red", "ready").squad("blue", "Yoda").log()).toContain(
      "Red's squad, 50 points: Boba Fett (50).",
    );
  });

  it("S5.2 rolls initiative again on a tie, and is won by defeating every enemy", () => {
    const game = duel().rig(7, 7, 3, 12).do("fight:red", "roll");
    expect(game.log()).toContain("Round 1, initiative: Red 3, Blue 12. Who starts is up to Blue.");
    for (const name of ["Stormtrooper 1", "Stormtrooper 2", "Royal Guard"]) game.hp("blue", `Red ${name}`, 0);
    expect(game.refusal("fight:red", "roll")).toContain("Only one side");
    expect(game.report("blue").world.ending?.winner).toBe("blue");
  });

  it("S5.4 that is stopped goes by cost defeated, then hit points, else is drawn", () => {
    expect(
      duel().hp("red", "Blue Rebel Trooper 1", 0).hp("red", "Red Royal Guard", 10).report("red").world.ending?.winner,
    ).toBe("red");
    expect(duel().hp("red", "Red Royal Guard", 20).report("red").world.ending?.winner).toBe("blue");
    expect(duel().report("red").world.ending?.reason).toContain("It is a draw");
  });

  it("S5.3 refuses more hit points than a figure has, and goes on when a report is rejected", () => {
    const game = duel();
    expect(game.refusal("hp:red", form({ figure: "0.2", hp: 40 }))).toBe(
      "Red's Royal Guard has at most 30 hit points.",
    );
    expect(game.do("fight:red", "report").do("confirm:blue", "reject").awaited()).toEqual(["fight:red", "fight:blue"]);
  });

  it("of three goes on after one has conceded", () => {
    const game = plain(3).squad("red", "Ewok").squad("blue", "Ewok").squad("green", "Ewok").concede("red");
    expect(game.awaited()).toEqual(["fight:blue", "fight:green"]);
    expect(game.concede("green").world.ending?.winner).toBe("blue");
  });

  it("can be played by message", () => {
    const game = plain();
    const reply = (player: string, text: string) => valueOf(applyReply(game.session, MESSAGES, player, text, 0));
    reply("red", "list\n2x Stormtrooper\nRoyal Guard\nready");
    reply("blue", "add rebel officer; ready");
    reply("blue", "roll");
    reply("red", "hp royal guard 20; defeat rebel officer; report");
    reply("blue", "confirm");
    expect(game.world.ending?.winner).toBe("red");
  });
});

describe("placing tiles", () => {
  const dealt = (players = 2) => {
    const game = new Play("random-terrain", {}, players);
    for (const player of PLAYERS.slice(0, players)) game.squad(player, "Ewok");
    return game;
  };
  const place = ({ tile, x, y, turn }: ReturnType<typeof inCorner>) => form({ tile, x, y, turn });

  it("S7.2 S7.3 goes as in Marcy's and Jay's game", () => {
    const [marcy, jay, game] = ["red", "blue", dealt()] as const;
    const hand = (player: string, ...names: string[]) => ({ player, tiles: names.map((tile) => ({ tile, turn: 0 })) });
    const hands = [
      hand(marcy, "Storage", "Hyperdrive", "Turboshaft Cluster", "Detention Block"),
      hand(jay, "Hangar Bay", "Cargo Bay", "Control Room", "Shaft"),
    ];
    Object.assign(game.world, { hands, picks: [{ player: marcy, pick: "Storage" }] });
    Object.assign(game.session.state.stack.at(-1)!, {
      ballots: hands.map(({ player, tiles }) => ({ player, options: [{ id: tiles[0].tile, label: "" }] })),
    });
    game.session.hold()();
    game.rig(12, 15).do("pick:blue", "Hangar Bay");
    expect(game.session.view(jay).game.hands[1].start).toBeUndefined();

    expect(game.refusal("place:blue", place(inCorner("Shaft", 0, 0)))).toContain("Hangar Bay, goes first");
    game.do("place:blue", place(inCorner("Hangar Bay", 0, 0)));
    expect(game.refusal("place:red", place(inCorner("Storage", 2, 2)))).toContain("top right corner");
    expect(game.refusal("place:red", place(inCorner("Storage", 0, 1)))).toContain("no way out");
    game.do("place:red", place(inCorner("Storage", 2, 1)));
    expect(game.refusal("place:blue", place({ tile: "Cargo Bay", x: 7, y: 0, turn: 0 }))).toContain(
      "overlap Hangar Bay",
    );
    while (game.world.hands.length > 0) game.do(game.awaited()[0], game.world.hands[0].tiles[0].tile);
    expect(game.world.maps[0].tiles.map(({ tile }) => tile).join(", ")).toBe(
      "Hangar Bay, Storage, Cargo Bay, Hyperdrive, Control Room, Turboshaft Cluster, Shaft, Detention Block",
    );
    expect(game.rig(8, 2).do("fight:red", "roll").log()).toContain("Red 8, Blue 2. Who starts is up to Red.");
  });

  it.each([3, 4])("S7.2 S7.5 gives %d players a corner each, and is finished in one click", (players) => {
    const game = dealt(players);
    for (const { player, tiles } of game.world.hands) game.do(`pick:${player}`, tiles[1].tile);
    const order = game.world.hands.map(({ player }) => player);
    expect(submit(game.session, "gm", "fix:map", {}, 0).ok).toBe(true);
    expect([game.world.maps[0].starters, game.awaited()[0]]).toEqual([order, "fight:red"]);
    expect(new Set(game.log().match(/in the \w+ \w+ corner/g)).size).toBe(players);
  });

  it("S7.5 discards a tile that has no legal place", () => {
    const game = dealt();
    for (const { player, tiles } of game.world.hands) game.do(`pick:${player}`, tiles[0].tile);
    const crowd = [3, 14, 25].flatMap((x) => [4, 13].map((y) => ({ tile: "Shaft", x, y, turn: 0 })));
    const hands = ["red", "blue"].map((player) => ({
      player,
      tiles: [{ tile: player === "red" ? "Shaft" : "Storage", turn: 0 }],
    }));
    Object.assign(game.world, { hands, maps: [{ tiles: crowd.slice(1), starters: [] }] });
    game.session.hold()();
    expect(game.do("place:red", place(crowd[0])).log()).toContain("Storage fits nowhere, and is discarded.");
    expect(game.awaited()).toEqual(["fight:red", "fight:blue"]);
  });
});

describe("the Squad Design Challenge", () => {
  const rolled = (die: number, side: string) =>
    new Play("challenge").do("pick:red", side).rig(die).do("pick:blue", "Fringe");

  it("S8.1 S8.2 on a 5 takes 100 points of figures of at most 25", () => {
    const game = rolled(5, "Republic").paste("red", REPUBLIC);
    expect(costOf(game.world.squads[0].figures)).toBe(100);
    expect(game.refusal("add:red", "General Kenobi")).toContain("over the limit of 25");
    expect(game.badList("blue", "Clone Trooper")).toContain("this squad is Fringe");
  });

  it("S8.2 on a 14 takes 100 points of figures of at least 10", () => {
    const game = rolled(14, "Rebel").paste("red", "Obi-Wan Kenobi\n4 Elite Hoth Troopers\nRebel Commando");
    expect(costOf(game.world.squads[0].figures)).toBe(100);
    expect(game.badList("red", "Obi-Wan Kenobi\n4 Elite Hoth Troopers\n2 Wookiee Soldiers")).toContain(
      "3 under the minimum of 10",
    );
    expect(costOf(rolled(14, "Separatist").squad("red", "3 Destroyer Droids\nSan Hill").world.squads[0].figures)).toBe(
      100,
    );
  });

  it("S8.1 has a line for every face of the die", () => {
    const terms = Array.from({ length: 20 }, (_none, at) => rolled(at + 1, "Rebel").world.squads[0].terms);
    expect(terms.map(({ most, least, limit }) => (most ? `<${most}/${limit}` : `>${least}/${limit}`)).join(" ")).toBe(
      "<15/50 <15/100 <20/50 <20/100 <25/100 <30/150 <35/150 <35/200 <40/200 <50/200 " +
        ">5/50 >5/100 >8/50 >10/100 >15/100 >20/150 >30/150 >30/200 >40/200 >50/250",
    );
  });
});

describe("We'll Redouble Our Efforts", () => {
  it("S9.1 S9.2 checks 100 points, then doubles all but the uniques", () => {
    const game = new Play("redouble");
    expect(game.badList("red", `${REPUBLIC}\nEwok`)).toContain("3 over the limit of 100");
    const { figures } = game.squad("red", REPUBLIC).squad("blue", "Ewok").world.squads[0];
    expect(squadLines(figures)).toEqual([
      "Anakin Skywalker (25)",
      "2x Jedi Guardian (11)",
      "6x ARC Trooper (18)",
      "2x Clone Trooper Sergeant (10)",
    ]);
    expect(costOf(figures)).toBe(175);
  });
});

describe("I Want Those Plans", () => {
  const building = () => new Play("plans", { rounds: 2 }).do("pick:red", "Imperial").rig(3, 9).do("pick:blue", "Rebel");
  const plans = () =>
    building().squad("red", "Darth Vader, Sith Lord").squad("blue", "R2-D2").squad("blue", "Chewbacca");

  it("S10.1 gives the roll's winner two squads of 90 that share no character, and wants hit points", () => {
    const game = building().squad("blue", "Han Solo");
    expect(game.world.squads.map(({ player, terms }) => `${player} ${terms.limit}`)).toEqual([
      "red 150",
      "blue 90",
      "blue 90",
    ]);
    expect(game.badList("blue", "Han Solo, Rebel Hero")).toContain("in another of your squads");
    expect(game.badList("blue", "Wicket (8)")).toContain("Hit points count here");
  });

  it("S10.2 S10.3 hides the reserve until the first squad is gone, when it must come", () => {
    const game = plans();
    expect(game.seenBy("red")).not.toContain("Chewbacca");
    expect(game.hp("red", "Blue R2-D2", 0).awaited()).toEqual(["reserve:blue"]);
    expect(game.options("reserve:blue").map(({ id }) => id)).toEqual(["bring"]);
    expect(game.do("reserve:blue", "bring").seenBy("red")).toContain("Chewbacca");
  });

  it("S10.5 goes to the two squads when time runs out while a figure of the first lives", () => {
    const game = plans().do("fight:red", "roll").do("fight:red", "roll");
    expect(game.refusal("fight:red", "roll")).toBe("Round 2 is the last.");
    expect(game.report("red").world.ending?.winner).toBe("blue");
  });

  it.each([
    [130, "red"],
    [120, undefined],
    [110, "blue"],
  ])("S10.4 compares hit points once the reserve is in: %d against 120", (hp, winner) => {
    const game = plans()
      .hp("red", "Blue R2-D2", 0)
      .do("reserve:blue", "bring")
      .hp("red", "Red Darth Vader, Sith Lord", hp);
    expect(game.report("red").world.ending).toMatchObject({ winner });
  });
});

describe("Good and Evil", () => {
  /** Every squad is an Ewok and one nameless figure. */
  function built(players: number, text = (_player: string, _at: number) => "Ewok\nHero, 70, 1, 100") {
    const game = new Play("good-and-evil", {}, players);
    for (const player of PLAYERS.slice(0, players)) for (let at = 0; at < 4; at++) game.squad(player, text(player, at));
    return game;
  }
  const pickAll = (game: Play) => {
    while (game.awaited()[0].startsWith("pick")) game.do(game.awaited()[0], game.options(game.awaited()[0])[0].id);
    return game;
  };

  it("S11.1 wants a squad of each faction, with no character in two", () => {
    const game = new Play("good-and-evil").squad("red", "Obi-Wan Kenobi");
    expect(game.badList("red", "Yoda")).toContain("this squad is Imperial");
    expect(game.squad("red", "Ewok").badList("red", "General Kenobi")).toContain("Obi-Wan Kenobi is unique");
  });

  it("S11.3 S11.5 moves the losers on, and has the winners pick first and in the open", () => {
    const game = built(6).do("pick:red", "2");
    expect(game.session.view("blue").game.picks).toEqual([]);
    const pairs = () =>
      pickAll(game)
        .world.bouts.slice(-3)
        .map(({ teams }) => teams.map(({ players }) => players[0]));
    const [[a, b], [c, d], [e, f]] = pairs();
    for (const loser of [b, d, f]) game.concede(loser);
    expect(game.awaited()).toEqual([a, c, e].map((player) => `pick:${player}`));
    for (const player of [a, c, e]) game.do(`pick:${player}`, game.options(`pick:${player}`)[2].id);
    expect(
      game.session.view(f).game.squads.filter(({ player, figures }) => player === a && figures.length > 0),
    ).toHaveLength(2);
    expect(pairs()).toEqual([
      [a, f],
      [c, b],
      [e, d],
    ]);
  });

  it("S11.2 S11.4 S11.5 breaks a tie at 310 points of survivors by 420 hit points to 390", () => {
    const game = built(2, (_player, at) => `Hero, ${at === 0 ? 100 : 70}, 1, ${at === 0 ? 120 : 100}`);
    for (let heat = 1; heat <= 4; heat++) {
      if (heat === 4) expect(game.awaited()[0]).toContain("fight");
      pickAll(game);
      if (heat === 1) game.hp("red", "Blue Hero", 90);
      for (let round = 0; round < 6; round++) game.do("fight:red", "roll");
      expect(game.refusal("fight:red", "roll")).toContain("Round 6 is the last");
      game.report("red");
    }
    expect(game.world.ending).toEqual({ winner: "red", reason: "Red wins: 310 points survived, with 420 hit points." });
    expect(game.log()).toContain("The roll-off:");
  });
});

describe("This Deal Gets Worse All the Time", () => {
  function built(players: number) {
    const game = new Play("worse-deal", {}, players);
    expect(game.badList("red", "Greedo")).toContain("non-unique characters only");
    for (const player of PLAYERS.slice(0, players)) game.squad(player, "2x Ewok");
    return game;
  }
  const sides = (game: Play) =>
    game.world.bouts.filter(({ stage }) => stage !== "over").map(({ teams }) => teams.map(({ players }) => players));

  it("S12.1 S12.2 is won by A, who beats B and then, with B, beats C and D", () => {
    const game = built(4);
    const [[[a], [b]], [[c], [d]]] = sides(game);
    game.concede(b).concede(d);
    expect(sides(game)[0]).toEqual(
      expect.arrayContaining([
        [a, b],
        [c, d],
      ]),
    );
    expect(game.bout(b).teams.flatMap(({ troops }) => troops.flatMap(({ hp }) => hp))).toEqual(Array(8).fill(10));
    expect(game.concede(c).world.ending).toMatchObject({
      winner: a,
      reason: expect.stringContaining("2 skirmishes won"),
    });
  });

  it("S12.3 lets the odd largest team sit out, and a smaller team add 50 for each player it is short", () => {
    const game = built(6);
    for (const [, [loser]] of sides(game)) game.concede(loser);
    expect(sides(game)).toHaveLength(1);
    game.concede(sides(game)[0][1][0]);
    const extra = game.world.squads.at(-1)!;
    expect(extra.terms).toMatchObject({ limit: 100, only: "non-unique" });
    game.squad(extra.player, "20x Ewok");
    expect(game.bout(extra.player).teams.map(({ players, troops }) => [players.length, troops.length])).toEqual([
      [2, 3],
      [4, 4],
    ]);
    // The small team's first winner has 2 wins and no loss. The large team's has 2 wins and a loss.
    expect(game.concede(sides(game)[0][1][0]).world.ending?.winner).toBe(extra.player);
  });
});

describe("Reinforcements", () => {
  const ready = () => new Play("reinforcements").squad("red", "Han Solo").squad("blue", "Royal Guard");
  const hidden = () => ready().squad("red", "Chewbacca").squad("blue", "Probe Droid");
  const totals = (game: Play) => game.bout("red").teams.map(({ total }) => total);

  it("S13.1 S13.3 shows both squads first, and checks faction and uniqueness across both", () => {
    const game = ready();
    expect(game.log("blue")).toContain("Red's squad, 28 points");
    expect(game.badList("red", "Han Solo, Rebel Hero")).toContain("another of your squads");
    expect(game.badList("red", "Stormtrooper")).toContain("this squad is Rebel");
    expect(hidden().seenBy("blue")).not.toContain("Chewbacca");
  });

  it("S13.2 lets Ken reinforce in round 3 and Marcy in round 5", () => {
    const game = hidden();
    const round = (...rolls: number[]) => totals(game.rig(...rolls).do("fight:red", "roll"));
    expect([round(18, 10), round(4, 4, 20, 6), round(16, 12)]).toEqual([
      [18, 10],
      [38, 16],
      [54, 28],
    ]);
    expect(game.awaited()).toEqual(["reserve:blue"]);
    game.do("reserve:blue", "wait");
    expect([round(1, 18)[1], game.awaited()]).toEqual([46, ["reserve:blue"]]);
    game.do("reserve:blue", "wait");
    expect([round(9, 8)[1], game.awaited()]).toEqual([54, ["reserve:red"]]);
    expect(
      game
        .do("reserve:red", "bring")
        .do("reserve:blue", "bring")
        .bout("red")
        .teams.map(({ troops }) => troops.length),
    ).toEqual([2, 2]);
  });

  it("S13.3 is lost with nothing on the map, even with a squad in hiding", () => {
    expect(hidden().hp("red", "Blue Royal Guard", 0).report("red").world.ending?.winner).toBe("red");
  });
});

describe("Visit to a Small Skirmish", () => {
  const second = () =>
    new Play("small-skirmish").squad("red", "Han Solo\n2x Rebel Trooper").squad("blue", "Ewok").concede("blue");
  const asBefore = (game: Play) => game.do("squad:red", "ready").do("squad:blue", "ready");

  it("S13.4 S13.5 lets one figure change, and a new version is a change", () => {
    const game = second();
    expect(game.badList("red", "Han Solo\nChewbacca")).toContain("drops 2x Rebel Trooper");
    expect(game.badList("red", "Han Solo, Rebel Hero\nRebel Trooper")).toContain("drops Han Solo and Rebel Trooper");
    expect(game.badList("red", "Stormtrooper")).toContain("this squad is Rebel");
    game.do("remove:red", "0").do("remove:red", "0");
    expect(game.refusal("squad:red", "ready")).toContain("Only one figure");
    game
      .do("squad:red", "reset")
      .do("squad:red", "ready")
      .do("change:red", "2")
      .squad("red", "Han Solo, Rebel Hero\n13x Rebel Trooper");
  });

  it("S13.4 goes to whoever wins two of three", () => {
    const game = asBefore(asBefore(second()).concede("red"));
    expect(game.world.squads.at(-1)?.terms.limit).toBe(150);
    expect(game.concede("red").world.ending?.reason).toBe("Blue wins: 2 of 3 skirmishes won.");
  });

  it("S13.5 plays a third after 2-0 only if both want it", () => {
    expect(asBefore(second()).concede("blue").sides("end", "play").world.ending?.winner).toBe("red");
    expect(asBefore(asBefore(second()).concede("blue").sides("play", "play")).concede("red").world.ending?.winner).toBe(
      "red",
    );
  });
});

describe("Every Man for Himself", () => {
  const REBELS =
    "Han Solo (Rebel Hero) 35\nPrincess Leia (Rebel Hero) 14\nLuke Skywalker (Jedi Knight) 27\nChewbacca (Rebel Hero) 30\nAdmiral Ackbar 21";

  it("S14.1 gives a side that both want to the winner of a roll-off, and refuses it to the other", () => {
    const game = new Play("every-man").do("pick:red", "Rebel").rig(2, 11).do("pick:blue", "Rebel");
    expect(game.refusal("pick:red", "Rebel")).toContain("must differ");
    expect(game.do("pick:red", "Imperial").badList("red", "Stormtrooper")).toContain("unique characters only");
    game.paste("red", "Boba Fett");
  });

  it("S14.2 gives a Force point for each point short, up to 3", () => {
    const game = new Play("every-man").sides("Separatist", "Rebel").squad("blue", `${REBELS}\nWedge Antilles 22`);
    game.squad("red", "Darth Maul 55\nCount Dooku 52\nGeneral Grievous (Supreme Commander) 43");
    expect(game.log()).toContain("Red has no extra Force point.\nBlue has 1 extra Force point");
    const short = new Play("every-man")
      .sides("Republic", "Rebel")
      .squad("red", "Yoda")
      .squad("blue", `${REBELS}\nC-3PO\nGreedo`);
    expect(short.log()).toMatch(/Blue's squad, 144 points[^]*Blue has 3 extra Force points/);
  });

  it("S14.2 gives none while a unique figure of the side or of the Fringe would fit the gap", () => {
    const cheapest = (faction: string) =>
      allFigures()
        .filter((figure) => figure.character !== undefined && [faction, "Fringe"].includes(figure.faction ?? ""))
        .sort((one, other) => one.cost - other.cost)[0];
    const { name, cost } = cheapest("Republic");
    const told = (squad: string) =>
      /Red has [^.]*/.exec(
        new Play("every-man").sides("Republic", "Rebel").squad("red", squad).squad("blue", REBELS).log(),
      )?.[0];
    expect(told("Yoda")).toContain("no extra Force point, since");
    expect(told(`Nobody Known, ${150 - cost}, unique`)).toContain("no extra Force point, since");
    expect(told(`Nobody Known, ${151 - cost}, unique`)).toContain("3 extra Force points");
    expect(told(`${name}\nNobody Known, ${150 - 2 * cost}, unique`)).not.toContain(name);
  });
});

describe("a skirmish file", () => {
  const read = (file: object) => readSettings(JSON.stringify(file));

  it("reads as people write it, and back", () => {
    const settings = valueOf(read({ Scenario: "i want those plans", options: { Rounds: "8", MAP: "Random" } }));
    expect(settings).toMatchObject({ scenario: "plans", options: { rounds: 8, map: "random" } });
    expect(valueOf(readSettings(`\ufeff\`\`\`json\r\n${writeSettings(settings)}\`\`\``))).toEqual(settings);
  });

  it("is refused with the place and the cause", () => {
    expect(reasonOf(read({ scenario: "mkbutu" }))).toContain('Did you mean "mkbuto"?');
    expect(reasonOf(read({ scenario: "good-and-evil", players: 3 }))).toContain("is for 2, 4, 6 or 8 players");
    expect(reasonOf(read({ options: { points: 100 } }))).toContain("options, points: Mkbuto has no such option");
    expect(reasonOf(read({ options: { waveGap: 150 } }))).toContain("100 and 200");
  });
});
