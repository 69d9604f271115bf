import { GM, HOST, PUBLIC } from "../../src/engine/prompt";
import { campaign, emptyMap, form, War } from "./kit";
import { B_WINGS, LUKES_ARMY, REBELS, STORMTROOPERS, TIES, VADERS_ARMY, VADERS_TIES, WEDGE } from "./lists";

/** All that a viewer is ever handed, but the settings, which name the heroes. */
function known(war: War, viewer: string): string {
  const view = war.view(viewer);
  return JSON.stringify([{ ...view, game: { ...view.game, settings: undefined } }, war.log(viewer)]);
}

describe("what is public", () => {
  it("the map, tokens, treasuries, purchases, bonuses, the dead, the wounded and results (G12.1, G12.4)", () => {
    const war = campaign().do("buy:ground", "buy").until("squadrons").move("Light Squadron #1", "Hoth");
    war.fight("attacker", { attacker: ["Wedge Antilles"] }).move("Light Army #1", "Tatooine");
    for (const viewer of [PUBLIC, HOST, "dark"]) {
      expect(war.game(viewer)).toMatchObject({
        light: { credits: 400, bonuses: ["ground"] },
        dead: [{ name: "Wedge Antilles" }],
        wounded: [{ name: "Luke Skywalker" }],
        planets: war.game(GM).planets,
      });
      expect(war.game(viewer).forces[0]).toMatchObject({ id: "Light Squadron #1", at: "Hoth" });
      expect(war.log(viewer).join("\n")).toMatch(/buys Reinforcements on the ground for 300[^]*Squadron #1 wins/);
    }
  });
});

describe("a side's own log", () => {
  it("alone tells what it staged and refilled (G12.2)", () => {
    const war = emptyMap().stage("light", `Name: Gold Flight\n${B_WINGS}`);
    war.place("light", "Hoth", "3x Blue Squadron Pilot + Advanced Sensors");
    const secret = war
      .nextRound()
      .log("light")
      .filter((line) => !war.log("dark").includes(line));
    expect(secret.slice(-2)).toEqual(["Gold Flight is staged.", "Light Squadron #1 gains Blue Squadron Pilot."]);
  });
});

describe("what is secret", () => {
  it("staged lists and the contents of forces, neutrals included (G12.2, G1.5, G1.7)", () => {
    const war = campaign().do("stage:dark", { text: "Name: Surprise\nNight Beast" });
    const dark = /Vader|Academy|Stormtrooper|Black Flight|Surprise|Night Beast/;
    const light = /Wedge|Skywalker|Red Flight/;
    for (const viewer of ["light", PUBLIC, HOST]) expect(known(war, viewer)).not.toMatch(dark);
    for (const viewer of ["dark", PUBLIC, HOST]) expect(known(war, viewer)).not.toMatch(light);
    for (const viewer of ["light", "dark", PUBLIC]) expect(known(war, viewer)).not.toMatch(/Cartel|Binayre/);
  });

  it("the game master sees everything, and spectators are asked nothing (G12.4)", () => {
    const war = campaign().do("buy:intelligence", "Dark Army #1");
    expect(war.game(GM).forces.filter(({ secrets }) => !secrets)).toEqual([]);
    expect([war.game(GM).staged.length, war.game(GM).sightings.length]).toEqual([12, 1]);
    expect(war.log(GM)).toEqual(expect.arrayContaining([...war.log("light"), ...war.log("dark")]));
    expect(war.view(PUBLIC).prompts).toEqual([]);
    expect(war.refusal("pass", "transactions", PUBLIC)).toBe("That is not being asked of you now.");
  });

  it("a lone pilot's or hero's token does not say who it is (G12.2)", () => {
    const war = emptyMap();
    war.place("light", "Hoth", "Rookie Pilot");
    const army = war.place("light", "Yavin 4", LUKES_ARMY);
    war.until("armies").do(`detach:${army}`, "Luke Skywalker").until("reinforcement").do("refill:light", "reset");
    war.do("refill:light:type", { text: "Biggs Darklighter" }).nextRound();
    expect(
      war
        .game("dark")
        .forces.map(({ id }) => id)
        .slice(2),
    ).toEqual(["Light Hero #1", "Light Pilot #1"]);
    expect(known(war, "dark")).not.toMatch(/Luke|Biggs|Rookie|boundFor/);
  });

  /** What Light and the spectators learn at each step, and what probing Dark's prompts tells them. */
  function observed(squadron: string, army: string, play: (war: War, look: () => void) => void): string[] {
    const war = emptyMap({ escortRequired: false }).own("dark", "Hoth");
    war.place("light", "Hoth", REBELS);
    war.place("dark", "Scarif", squadron);
    war.place("dark", "Hoth", army);
    const seen: string[] = [];
    const probes = ["refill:dark", "rested:dark", "detach:Dark Army #1", "command:1:dark"];
    play(war, () => {
      seen.push(known(war, "light"), known(war, PUBLIC), ...probes.map((id) => war.refusal(id, "accept", "light")));
    });
    return seen;
  }

  it("a round looks the same from outside, whatever a side's forces hold (G12.2)", () => {
    const round = (war: War, look: () => void) => {
      for (; war.game().round === 1; war.pass()) look();
    };
    expect(observed("Darth Vader [TIE Advanced]", VADERS_ARMY, round)).toEqual(observed(TIES, STORMTROOPERS, round));
  });

  it("so does the wait for a briefing, with or without a hero (G12.2, G3.6)", () => {
    const invade = (war: War, look: () => void) => {
      war.until("armies").invade("Light Army #1").pass("command:1:light");
      look();
    };
    expect(observed(TIES, VADERS_ARMY, invade)).toEqual(observed(TIES, STORMTROOPERS, invade));
  });

  it("bonus picks and the order of defenders stay hidden until both sides are ready (G3.6)", () => {
    const war = emptyMap().give("light", { bonuses: ["space"] });
    const raider = war.place("light", "Endor", WEDGE);
    const [, next] = [war.place("dark", "Scarif", TIES), war.place("dark", "Scarif", VADERS_TIES)];
    war.until("squadrons").move(raider, "Scarif").do(`order:${raider}`, form({ next }));
    war.do("bonus:1:dark", "reset").do("bonus:1:dark:type", { text: "Omicron Group Pilot" }).pass("bonus:1:dark");
    expect(known(war, "light")).not.toMatch(/Omicron|Vader|Academy/);
    expect(JSON.stringify([war.game("light").battles, war.view("light").prompts, war.log("light")])).not.toContain(
      next,
    );
    expect(known(war, "dark")).not.toContain("Wedge");
    expect(known(war.pass("bonus:1:light"), "light")).toMatch(/Omicron/);
    expect(war.session.undo("light").ok).toBe(false);
  });

  it("a briefing does not show a list's title (G12.2)", () => {
    const war = campaign().until("squadrons").move("Light Squadron #1", "Hoth");
    expect(known(war, "dark")).toContain("Wedge Antilles");
    expect(known(war, "dark")).not.toMatch(/Red Flight|Cartel Enforcers|Pirate Pack/);
  });
});

describe("dossiers", () => {
  it("keep the old list and its round after a refill (G12.3, Cases)", () => {
    const war = emptyMap();
    const target = war.place("dark", "Scarif", "2x Academy Pilot");
    war.do("buy:intelligence", target).until("reinforcement").do("refill:dark", "reset");
    war.do("refill:dark:type", { text: "Night Beast" }).nextRound();
    expect(war.game("light").sightings).toEqual([
      {
        by: "light",
        force: target,
        round: 1,
        how: "intelligence",
        points: 24,
        lines: ["2x Academy Pilot, TIE Fighter (12)"],
      },
    ]);
    expect(known(war, "light")).not.toContain("Night Beast");
  });

  it("gain the enemy's list with each battle (G12.3)", () => {
    const war = emptyMap();
    const [light, dark] = [war.place("light", "Yavin 4", B_WINGS), war.place("dark", "Hoth", TIES)];
    war.until("squadrons").move(light, "Hoth").fight("attacker", { defender: "all" }).nextRound();
    expect(war.game("light").sightings).toMatchObject([{ force: dark, round: 1, how: "battle", points: 96 }]);
    expect(war.game("dark").sightings).toMatchObject([{ force: light, points: 100 }]);
  });
});
