import {
  CARRIER,
  CHEWIE,
  CORVETTE,
  type Counts,
  CRUISER,
  DESTROYER,
  DODONNA,
  eachCard,
  FETT,
  HAN,
  LANDO,
  LEIA,
  LUKE,
  MOTHMA,
  OBI_WAN,
  PALPATINE,
  RIEEKAN,
  STATION,
  STORM,
  TAGGE,
  TARKIN,
  TIE,
  TROOPER,
  VADER,
  War,
  WEDGE,
} from "./kit";
import { ACTION, ACTIONS } from "../../src/modes/rebellion/data/actions";
import { OBJECTIVES } from "../../src/modes/rebellion/data/objectives";
import { TACTICS } from "../../src/modes/rebellion/data/tactics";
import type { Theater } from "../../src/modes/rebellion/data/terms";
import { receive } from "../../src/modes/rebellion/rules/actions";

const BASE = "base-space";
const FLEETS = { "x-wing": 3, [CRUISER]: 1, [TIE]: 2, [DESTROYER]: 1 };

/** Plays a card as a combat starts, with its first leader there. */
function opening(war: War, card: string, units: Counts = FLEETS, others: string[] = []): War {
  const { leaders, side } = ACTION[card];
  return war
    .hold(card)
    .fight(units, "rebels", [leaders[0], ...others])
    .until(`${side} window`)
    .pick(`${card} ${leaders[0]}`);
}

function received(war: War, card: string): War {
  return war.run(...receive(war.session.state, "rebels", card), { kind: "turn", side: "rebels" });
}

eachCard("the action cards (R14.7, R14.8)", ACTIONS, {
  "according-to-my-design": (war) => {
    expect(opening(war.dice("ss s"), "according-to-my-design").until("rebels attack").thrown("rebels")).toEqual([2, 1]);
    expect(war.until("empire attack").dice("s").until("rebels attack").thrown("rebels")).toEqual([4, 2]);
  },
  "it-is-your-destiny": (war) => {
    war.hold("it-is-your-destiny").put(VADER, "corellia").put(LEIA, "corellia", { ring: "captured" });
    war.mission("daring-rescue", [DODONNA], "corellia").pick("none", `it-is-your-destiny ${VADER}`);
    expect([war.leader(LEIA).at, war.leader(DODONNA).ring, war.asked]).toEqual([BASE, "captured", "empire pass"]);
  },
  "brilliant-administrator": (war) => {
    war.play("brilliant-administrator", "corellia").pick("accept");
    expect([war.queue("empire")[2], war.leader(TARKIN).at, war.world.empire.actions]).toEqual([
      [TIE, DESTROYER],
      "corellia",
      [],
    ]);
  },
  "more-dangerous-than-you-realize": (war) => {
    opening(war, "more-dangerous-than-you-realize").pick("ground");
    expect(war.session.view("public").game.backs.empire).toMatchObject({ ground: 3, space: 1 });
  },
  "catch-them-by-surprise": (war) => {
    war.play("catch-them-by-surprise", "naboo").bring({ sullust: { [DESTROYER]: 1, [STORM]: 1 } });
    expect([war.site("naboo").subjugated, war.asked]).toEqual([true, "empire finish"]);
  },
  "proceeding-as-planned": (war) => {
    war.play("proceeding-as-planned").pick("superlaser-online", TAGGE);
    expect([war.world.empire.plans, war.world.projectDeck.length]).toEqual([
      [{ card: "superlaser-online", leaders: ["admiral-ozzel", TAGGE] }],
      9,
    ]);
  },
  "fully-operational": (war) => {
    expect(
      opening(war, "fully-operational", { ...FLEETS, [STATION]: 1 })
        .pick(CRUISER)
        .count("alderaan", CRUISER),
    ).toBe(0);
    expect(new War().hold("fully-operational").fight(FLEETS, "rebels", ["moff-jerjerrod", LEIA]).asked).toBe(
      "rebels attack",
    );
  },
  "keep-them-from-escaping": (war) => {
    opening(war, "keep-them-from-escaping", FLEETS, [LEIA]).until("retreat");
    expect([war.asked, war.pick("none").until("retreat").asked]).toEqual(["empire retreat", "empire retreat"]);
  },
  "ready-for-action": (war) => {
    war.put("admiral-piett", "pool").hold("ready-for-action").fight(FLEETS, "rebels", [LEIA]).until("window");
    expect(war.pick("ready-for-action admiral-piett").world.empire.tactics).toHaveLength(3);
    expect(war.until("rebels retreat").pick("none").asked).toBe("rebels attack");
    expect(war.until("rebels retreat").pick("kashyyyk", "all").leader("admiral-piett").at).toBe("pool");
  },
  "target-the-generator": (war) => {
    opening(war, "target-the-generator", { "ion-cannon": 1, "shield-generator": 1, [TROOPER]: 1, [STORM]: 1 });
    expect(war.pick("shield-generator").site("alderaan").rebels).toEqual([TROOPER, "ion-cannon"]);
  },
  "good-intel": (war) => {
    opening(war, "good-intel", FLEETS, [DODONNA]);
    expect([war.session.view("empire").game.shownTactics, war.world.rebels.tactics.length]).toEqual([
      war.world.rebels.tactics,
      2,
    ]);
  },
  "local-rumors": (war) => expect(war.play("local-rumors", "mustafar").world.suspects).toEqual(["endor"]),
  "scouting-mission": (war) => {
    war.play("scouting-mission", "bothawui").bring({ coruscant: { [TIE]: 2 }, mustafar: { [TIE]: 2 } });
    expect([war.count("bothawui", TIE), war.world.combat?.first]).toEqual([4, "empire"]);
  },
  blindside: (war) => {
    war.hold("blindside").reveal("hunt-them-down", [FETT]).pick(`blindside ${FETT}`, "bothawui");
    expect(war.asked).toBe("empire destroy");
  },
  "boba-fett-where": (war) => {
    expect(war.play("boba-fett-where", "corellia").reveal("sabotage", [LEIA]).options()).not.toContain("corellia");
    war.hold("wookiee-guardian").put(CHEWIE, "corellia").mission("capture-rebel-operative", [VADER], CHEWIE);
    expect(war.leader(CHEWIE).ring).toBe("captured");
  },
  "public-support": (war) => {
    expect(war.play("public-support", "corellia").count("corellia", STORM)).toBe(4);
    expect(war.activate(VADER, "cato-neimoidia").lanes()).toContain(`corellia ${STORM}`);
  },
  "temporary-alliance": (war) =>
    expect(war.play("temporary-alliance", "toydaria").pick("accept").queue("rebels")[1]).toEqual([CORVETTE]),
  "our-most-desperate-hour": (war) => {
    const card = war.world.rebels.missionDeck[9];
    expect(war.play("our-most-desperate-hour").pick(card, "none").world.rebels.plans).toEqual([
      { card, leaders: [LEIA] },
    ]);
  },
  "rebel-planning": (war) =>
    expect([war.play("rebel-planning", BASE).world.objectives.length, war.leader(DODONNA).at]).toEqual([2, BASE]),
  "start-the-evacuation": (war) =>
    expect(war.play("start-the-evacuation", "kessel").pick("all").site("kessel").rebels).toEqual(["x-wing", "y-wing"]),
  "resourceful-astromech": (war) => {
    received(war, "resourceful-astromech")
      .pick(MOTHMA)
      .reveal("rule-by-fear", [TARKIN])
      .dice("s h")
      .pick("sullust", MOTHMA);
    expect([war.pick("black special").site("sullust").loyalty, war.leader(MOTHMA).ring]).toEqual(["none", "none"]);
  },
  "human-cyborg-relations": (war) => {
    received(war, "human-cyborg-relations")
      .pick(LEIA)
      .reveal("build-alliance", [LEIA])
      .pick("kessel", PALPATINE, "use");
    expect([war.site("kessel").loyalty, war.leader(LEIA).ring]).toEqual(["rebels", "none"]);
  },
  "its-a-trap": (war) => {
    opening(war, "its-a-trap", FLEETS, [VADER])
      .tactics("empire", "space-critical-hit")
      .dice("s")
      .until("empire attack");
    expect(war.options()).toEqual(["accept", "draw"]);
    expect(war.until("rebels retreat").until("empire attack").options()).toContain("space-critical-hit");
  },
  "point-blank-assault": (war) => {
    opening(war.dice("ddd- -- dd- d-"), "point-blank-assault").aim(...Array(3).fill(`${DESTROYER} 1`));
    war
      .until("empire attack")
      .aim(...Array(3).fill(`${CRUISER} 1`))
      .until("retreat");
    expect([war.count("alderaan", DESTROYER), war.count("alderaan", CRUISER), war.count("alderaan", TIE)]).toEqual([
      0, 0, 2,
    ]);
  },
  ambush: (war) => {
    expect(war.play("ambush", "sullust").options()).toEqual([STORM, "at-st", "none"]);
    expect(war.pick("at-st", STORM).site("sullust").empire.slice(3)).toEqual([STORM]);
  },
  "an-old-friend": (war) => {
    expect(war.play("an-old-friend", "bespin").leader(LANDO).at).toBe("bespin");
    expect(war.play("an-old-friend", "kashyyyk").leader(CHEWIE).at).toBe("kashyyyk");
  },
  "the-millennium-falcon": (war) => {
    received(war.put(HAN, "pool"), "the-millennium-falcon").put(LEIA, "corellia", { ring: "captured" });
    war.mission("sabotage", [HAN], "corellia").pick(LEIA);
    expect([war.leader(LEIA).at, war.leader(HAN).ring]).toEqual([BASE, "none"]);
  },
  "wookiee-guardian": (war) => {
    war.hold("wookiee-guardian").put(CHEWIE, "corellia").mission("capture-rebel-operative", [VADER], CHEWIE);
    expect([war.pick(`wookiee-guardian ${CHEWIE}`).leader(CHEWIE).ring, war.log().includes("rolls")]).toEqual([
      "none",
      false,
    ]);
  },
  "independent-operation": (war) => {
    war.put(VADER, "sullust").play("independent-operation", "sullust").pick("coruscant");
    expect([war.site("sullust").subjugated, war.count("sullust", DESTROYER), war.count("coruscant", STORM)]).toEqual([
      false,
      1,
      5,
    ]);
  },
  undercover: (war) => {
    war
      .hold("undercover")
      .put(OBI_WAN, "kessel")
      .mission("gather-intel", [TARKIN], "naboo")
      .pick(`undercover ${OBI_WAN}`);
    expect([war.leader(OBI_WAN).at, war.thrown("rebels"), war.world.probes]).toEqual(["naboo", [3, 0], []]);
  },
  "noble-sacrifice": (war) => {
    war.hold("noble-sacrifice").put(OBI_WAN, "corellia").mission("capture-rebel-operative", [VADER], OBI_WAN);
    expect([war.pick(`noble-sacrifice ${OBI_WAN}`).leader(OBI_WAN).at, war.world.reputation]).toEqual([
      "eliminated",
      13,
    ]);
    expect(war.refresh().until("rebels finish").leader(OBI_WAN).at).toBe("eliminated");
  },
  "son-of-skywalker": (war) => {
    war.hold("son-of-skywalker").mission("sabotage", [LUKE], "corellia").pick(`son-of-skywalker ${LUKE}`);
    expect(war.options().every((card) => ["seek-yoda", "daring-rescue"].includes(card))).toBe(true);
    expect(war.pick("daring-rescue").world.rebels.missions).toContain("daring-rescue");
  },
  "one-in-a-million": (war) => {
    war.hold("one-in-a-million").reveal("sabotage", [WEDGE]).pick("corellia", VADER, `one-in-a-million ${WEDGE}`);
    expect(war.dice("hhh").pick("black special", "black special").log()).toContain("Successes: 4 against 3.");
  },
  "target-the-star-destroyers": (war) => {
    const ship = `${DESTROYER} 1`;
    opening(war.dice("hhh"), "target-the-star-destroyers");
    expect(() => war.aim(ship, ship, ship)).toThrow("no longer on offer");
    expect(war.aim(ship, ship, `${TIE} 1`).damage(ship)).toBe(2);
  },
});

const FOES = { space: [`${CARRIER} 1`, `${CARRIER} 2`], ground: ["at-st 1", "at-st 2"] };
const ARMIES = { space: { [CORVETTE]: 2, [CARRIER]: 2 }, ground: { airspeeder: 2, "at-st": 2 } };

/** The Rebels' attack with these dice, and this card in hand. */
function attacking(war: War, card: string, dice: string, more: Counts = {}): War {
  const theater = card.split("-")[0] as Theater;
  return war
    .dice(dice)
    .fight({ ...ARMIES[theater], ...more }, "rebels", [LEIA, VADER])
    .tactics("rebels", card)
    .tactics("empire", `${theater}-concentrate-fire`);
}

function sharedTactics(theater: Theater): Record<string, (war: War) => void> {
  const [first, second] = FOES[theater];
  const card = (name: string): string => `${theater}-${name}`;
  const played = (war: War, name: string, dice: string): War => attacking(war, card(name), dice).pick(card(name));
  const paid = card(theater === "space" ? "outmaneuver" : "dig-in");
  const struck = (war: War, ...cards: string[]): War =>
    attacking(war, card("critical-hit"), "dddd")
      .tactics("empire", ...cards)
      .aim(first, first, second, second);
  return {
    [card("critical-hit")]: (war) => expect(played(war, "critical-hit", "").aim(second).damage(second)).toBe(1),
    [card("concentrate-fire")]: (war) => {
      played(war, "concentrate-fire", "-h-- ds").answer("reroll", { picks: ["1", "4"] });
      expect(war.world.rolls.rebels.map(({ face }) => face)).toEqual(["direct hit", "hit", "blank", "special"]);
    },
    [card("take-it-down")]: (war) => {
      expect(() => played(new War(), "take-it-down", "")).toThrow("needs an unspent special");
      expect(played(war, "take-it-down", "s--- s").aim(first).damage(first)).toBe(2);
    },
    [card("onslaught")]: (war) => {
      expect([played(war, "onslaught", "s").aim(first, second).damage(first), war.damage(second)]).toEqual([1, 1]);
      expect(played(new War(), "onslaught", "s").aim(first, first).damage(first)).toBe(1);
    },
    [card("brilliant-strategy")]: (war) =>
      expect(
        played(war, "brilliant-strategy", "s").pick("space", "ground").session.view("public").game.backs.rebels,
      ).toMatchObject({ space: 1, ground: 1 }),
    [card("unstoppable-assault")]: (war) =>
      expect(
        played(war, "unstoppable-assault", "sd").tactics("empire", card("defensive-formation")).pick("accept").asked,
      ).toBe("empire attack"),
    [card("defensive-formation")]: (war) => {
      struck(war, card("defensive-formation"), card("critical-hit")).pick(card("defensive-formation"), second);
      expect([war.damage(first), war.damage(second)]).toEqual([2, 1]);
    },
    [paid]: (war) => {
      expect(() => struck(new War(), paid).pick(paid)).toThrow("needs a second card");
      struck(war, paid, card("critical-hit")).pick(paid, card("critical-hit"), first, second);
      expect([war.damage(first), war.damage(second), war.world.empire.tactics]).toEqual([1, 1, []]);
    },
  };
}

eachCard("the tactic cards (R7.10, R7.13, R7.17)", TACTICS, {
  ...sharedTactics("space"),
  ...sharedTactics("ground"),
  "space-no-escape": (war) => {
    attacking(war, "space-no-escape", "").pick("space-no-escape").until("rebels retreat").pick("none");
    expect(war.world.combat?.round).toBe(2);
    expect(war.until("rebels retreat").pick("none").asked).toBe("empire retreat");
  },
  "ground-bombardment": (war) => {
    attacking(war, "ground-bombardment", "s", { [CORVETTE]: 1, [CRUISER]: 1 })
      .pick("ground-bombardment")
      .aim("at-st 1", "at-st 2");
    expect([war.damage("at-st 1"), war.damage("at-st 2")]).toEqual([1, 1]);
  },
  "ground-escape-plan": (war) => {
    attacking(war, "ground-escape-plan", "s")
      .pick("ground-escape-plan")
      .until("rebels retreat")
      .pick("kashyyyk", "all");
    expect(war.count("kashyyyk", "airspeeder")).toBe(2);
  },
});

/** The card is offered at Refresh only after the last change, and then is worth `reward`. */
function atRefresh(
  card: string,
  reward: number,
  nearly: (war: War) => unknown,
  last: (war: War) => unknown,
): Record<string, (war: War) => void> {
  const spec = (war: War): void => {
    const short = new War().objectives(card);
    nearly(short);
    expect(short.refresh().options()).not.toContain(card);
    nearly(war.objectives(card));
    last(war);
    expect(war.refresh().pick(card).world.reputation).toBe(14 - reward);
    expect(war.world.objectives.includes(card)).toBe(card === "heart-of-the-empire");
  };
  return { [card]: spec };
}

const garrison = (war: War, ids: string[], more = {}): unknown => ids.map((id) => war.set(id, { [TROOPER]: 1 }, more));

/** The Rebels roll these dice in the first battle, and the Empire blanks. */
function battle(
  war: War,
  card: string,
  units: Counts,
  dice: string,
  first: "rebels" | "empire" = "rebels",
  leaders: string[] = [],
): War {
  return war.objectives(card).dice(dice).fight(units, first, leaders).until("rebels attack").pick("accept");
}

function trenchRun(card: string): (war: War) => void {
  return (war) => {
    war
      .objectives(card)
      .fight({ "x-wing": 1, [STATION]: 1 })
      .until("score")
      .dice("hs-")
      .pick(card);
    expect([war.world.objectives, war.count("alderaan", STATION), war.world.combat?.round]).toEqual([[card], 1, 2]);
    war.until("score").dice("--d").pick(card);
    expect([war.world.reputation, war.count("alderaan", STATION), war.world.scored]).toEqual([12, 0, [card]]);
  };
}

eachCard("the objectives (R14.1 to R14.4)", OBJECTIVES, {
  ...atRefresh(
    "cut-supply-lines",
    1,
    (war) => ["corellia", "sullust"].map((id) => war.set(id, {}, { sabotaged: true })),
    (war) => war.set("mustafar", { "x-wing": 1 }),
  ),
  ...atRefresh(
    "defend-the-people",
    1,
    (war) => garrison(war, ["naboo", "kashyyyk", "kessel"]),
    (war) => garrison(war, ["kessel"], { loyalty: "rebels" }),
  ),
  ...atRefresh(
    "regional-support",
    1,
    (war) => garrison(war, ["utapau"], { loyalty: "rebels" }),
    (war) => war.set("sullust", { [STORM]: 1 }, { loyalty: "rebels" }),
  ),
  ...atRefresh(
    "heart-of-the-empire",
    2,
    (war) => war.set("coruscant", { "x-wing": 1, [STORM]: 1 }),
    (war) => garrison(war, ["coruscant"]),
  ),
  ...atRefresh(
    "leave-no-one-behind",
    1,
    (war) => war.put(LEIA, "corellia", { ring: "carbonite" }),
    (war) => war.put(LEIA, "pool", { ring: "none" }),
  ),
  ...atRefresh(
    "popular-support",
    1,
    (war) => garrison(war, ["kessel", "ryloth"], { loyalty: "rebels" }),
    (war) => war.set("sullust", { [STORM]: 1 }, { loyalty: "rebels" }),
  ),
  ...atRefresh(
    "establish-outposts",
    1,
    (war) => garrison(war, ["kessel", "ryloth", "ilum"]),
    (war) => garrison(war, ["hoth"]),
  ),
  "inspire-sympathy": (war) => {
    garrison(war, ["kessel", "ilum"], { destroyed: true });
    expect(war.objectives("inspire-sympathy").refresh().pick("inspire-sympathy").world.reputation).toBe(12);
  },
  "crippling-blow": (war) => {
    const units = { [TROOPER]: 3, [STORM]: 3 };
    expect(battle(war, "crippling-blow", units, "hhh").pick("crippling-blow").world.reputation).toBe(13);
    expect(battle(new War(), "crippling-blow", units, "--- hhh", "empire").asked).toBe("rebels pass");
  },
  "rebel-assault": (war) => {
    expect(
      battle(war, "rebel-assault", { [CRUISER]: 2, [DESTROYER]: 1 }, "-- hhhh").pick("rebel-assault").world.reputation,
    ).toBe(13);
    expect(battle(new War(), "rebel-assault", { [CRUISER]: 2, [CARRIER]: 2 }, "-- hhhh").asked).toBe("rebels pass");
  },
  "major-victory": (war) => {
    expect(battle(war, "major-victory", { "x-wing": 3, [TIE]: 3 }, "hhh").pick("major-victory").world.reputation).toBe(
      13,
    );
    expect(battle(new War(), "major-victory", { "x-wing": 3, [TIE]: 2 }, "hhh").asked).toBe("rebels pass");
  },
  liberation: (war) => {
    const units = { [TROOPER]: 1, [STORM]: 1 };
    expect(
      battle(war.set("alderaan", {}, { subjugated: true }), "liberation", units, "h").pick("liberation").world
        .reputation,
    ).toBe(13);
    expect(battle(new War(), "liberation", units, "h").asked).toBe("rebels pass");
  },
  "return-of-the-jedi": (war) => {
    war.put(LUKE, "alderaan", { jedi: true }).put(RIEEKAN, "pool");
    battle(war, "return-of-the-jedi", { [TROOPER]: 1, [STORM]: 1 }, "h", "rebels", [VADER, TAGGE]).until("score");
    expect([war.pick("return-of-the-jedi", VADER).leader(VADER).at, war.world.reputation]).toEqual(["eliminated", 12]);
  },
  "death-star-plans-2": trenchRun("death-star-plans-2"),
  "death-star-plans-3": trenchRun("death-star-plans-3"),
});
