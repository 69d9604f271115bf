import { DODONNA, HAN, LEIA, MOTHMA, OBI_WAN, RIEEKAN, STORM, TROOPER, VADER, War } from "./kit";

const BASE = "base-space";
const DESTINY = `it-is-your-destiny ${VADER}`;

/** Leia is held at Kessel by one Stormtrooper and by Vader, who may capture a rescuer. */
function prison(): War {
  return new War()
    .set("kessel", { [STORM]: 1 }, { subjugated: true })
    .put(LEIA, "kessel", { ring: "captured" })
    .put(VADER, "kessel")
    .hold("it-is-your-destiny");
}

const withFalcon = (): War => prison().put(HAN, "pool", { ring: "falcon" });

describe("a rescue during a mission", () => {
  it("R11.7, R14.9: lets the rescuers leave before the Empire may answer", () => {
    const war = prison().mission("daring-rescue", [DODONNA], "kessel");
    expect(war.asked).toBe("rebels flee");
    expect([war.pick(DODONNA).asked, war.leader(DODONNA).at]).toEqual(["empire pass", BASE]);
    expect(war.world.empire.actions).toEqual(["it-is-your-destiny"]);
  });

  it("R14.9: lets the Empire capture only a rescuer who stayed", () => {
    const war = prison().mission("daring-rescue", [DODONNA, RIEEKAN], "kessel").pick(DODONNA, DESTINY);
    expect([war.leader(DODONNA).at, war.leader(RIEEKAN).ring]).toEqual([BASE, "captured"]);
  });

  it("R14.9: opens the Empire's window inside For the Greater Good, whose leaders stay", () => {
    const war = prison().mission("for-the-greater-good", [OBI_WAN], "kessel");
    expect([war.asked, war.world.objectives.length]).toEqual(["empire window", 1]);
    expect([war.pick(DESTINY).leader(OBI_WAN).ring, war.world.objectives.length]).toEqual(["captured", 2]);
  });

  it("R11.5, R11.7, R14.9: follows the death of the last guard too", () => {
    const war = prison().mission("hit-and-run", [HAN], "kessel").pick(STORM);
    expect([war.leader(LEIA).at, war.asked]).toEqual([BASE, "rebels flee"]);
    expect(war.pick("none").options()).toContain(DESTINY);
  });

  it("R11.7, R14.9: follows the death of the last guard in the mission's combat", () => {
    const war = prison().dice("s- -- hhh").reveal("incite-rebellion", [MOTHMA]).pick("kessel").dice("h");
    expect([war.until("flee").leader(LEIA).at, war.count("kessel", STORM)]).toEqual([BASE, 0]);
    expect(war.pick("none").options()).toContain(DESTINY);
  });

  it("R11.5: gives no window to a rescue outside a mission", () => {
    const war = prison().play("ambush", "kessel").pick(STORM);
    expect([war.leader(LEIA).at, war.asked]).toEqual([BASE, "rebels finish"]);
  });
});

describe("the Falcon", () => {
  it("R11.7: takes the mission's leaders to the base with the captive", () => {
    const war = withFalcon().mission("sabotage", [HAN, RIEEKAN], "kessel").pick(LEIA, "both");
    expect([LEIA, HAN, RIEEKAN].map((id) => war.leader(id).at)).toEqual([BASE, BASE, BASE]);
  });

  it("R14.9: is answered by the Empire's window", () => {
    const war = withFalcon().mission("sabotage", [HAN], "kessel").pick(LEIA, "none", DESTINY);
    expect([war.leader(HAN).ring, war.asked]).toEqual(["captured", "empire pass"]);
  });

  it("R14.9: cannot free the rescuer whom that window captured", () => {
    const war = withFalcon().mission("daring-rescue", [DODONNA, HAN], "kessel").pick("none", DESTINY, DODONNA);
    expect([war.leader(DODONNA).ring, war.leader(HAN).ring, war.asked]).toEqual(["captured", "falcon", "empire pass"]);
  });

  it("R14.9: can free that rescuer in a later mission", () => {
    const war = withFalcon().mission("daring-rescue", [DODONNA], "kessel").pick("none", DESTINY);
    expect(war.mission("sabotage", [HAN], "kessel").options()).toEqual(["none", DODONNA]);
  });

  it.each([
    ["incite-rebellion", (war: War) => war, 3],
    ["lead-the-strike-team", (war: War) => war.bring({ [BASE]: { [TROOPER]: 2 } }), 2],
  ])("R14.9: comes once, after the effect of %s and before its combat", (card, carryOut, troopers) => {
    const war = carryOut(withFalcon().dice("sss").mission(card, [HAN, MOTHMA], "kessel"));
    expect([war.asked, war.count("kessel", TROOPER), war.world.combat]).toEqual(["rebels falcon", troopers, undefined]);
    expect(war.pick("none").world.combat?.at).toBe("kessel");
    war.set("kessel", { [STORM]: 1 });
    while (war.world.combat) war.pick(war.options()[0]);
    expect([war.leader(LEIA).ring, war.asked]).toEqual(["captured", "empire pass"]);
  });
});
