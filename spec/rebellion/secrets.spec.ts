import { CHEWIE, DESTROYER, DODONNA, LEIA, MOTHMA, STORM, TARKIN, TIE, TROOPER, VADER, War } from "./kit";
import { PUBLIC } from "../../src/engine/prompt";
import { REBELLION_MODE } from "../../src/modes/rebellion/mode";
import { candidatesOf } from "../../src/modes/rebellion/view";
import { appearanceOf } from "../fuzz/appearance";

const seenBy = (war: War, viewer: string): unknown => appearanceOf(REBELLION_MODE, war.session, viewer);
const mapOf = (war: War): readonly string[] => candidatesOf(war.session.view("empire").game);

describe("secrets", () => {
  it("R15.6, R15.7, R15.8: shows the backs of cards to all, and their faces to their owner", () => {
    const war = new War().objectives("liberation").hold("ambush").plan("sabotage", [LEIA]);
    const [open, own] = [PUBLIC, "rebels"].map((viewer) => war.session.view(viewer).game);
    expect(open).toMatchObject({ stages: [2], backs: { rebels: { missions: 5, actions: 1, plans: [[LEIA]] } } });
    expect(own).toMatchObject({
      base: "endor",
      objectives: ["liberation"],
      hands: { rebels: { actions: ["ambush"] } },
    });
    for (const viewer of [PUBLIC, "empire"])
      expect(JSON.stringify(war.session.view(viewer))).not.toMatch(/liberation|ambush|"sabotage"|"base"|Deck/);
  });

  it("R15.10: pauses an activation whether or not the base is near", () => {
    const [near, far] = ["endor", "ilum"].map((base) => new War({ base }).activate(LEIA, "hoth"));
    expect([near.lanes().length, far.lanes().length]).toEqual([4, 0]);
    expect(seenBy(near, "empire")).toEqual(seenBy(far, "empire"));
  });

  it("R15.10: opens a window for a card that could be held, and none where nobody could use one", () => {
    const against = (card: string, leader: string): War =>
      new War().hold(card).put(leader, "corellia").mission("capture-rebel-operative", [VADER], leader);
    const [armed, bluffing] = [against("wookiee-guardian", CHEWIE), against("ambush", CHEWIE)];
    expect([armed.options().length, bluffing.asked, bluffing.options().length]).toEqual([3, "rebels window", 2]);
    expect(seenBy(armed, "empire")).toEqual(seenBy(bluffing, "empire"));
    expect(against("wookiee-guardian", LEIA).asked).toBe("rebels pass");
  });

  it("R15.10: pauses for an objective that the card's back allows", () => {
    const [able, unable, early] = ["leave-no-one-behind", "liberation", "crippling-blow"].map((card) =>
      new War().objectives(card).refresh(),
    );
    expect([unable.asked, early.asked]).toEqual(["rebels score", "rebels recruit"]);
    expect(seenBy(able, "empire")).toEqual(seenBy(unable, "empire"));
  });

  it("R15.10: shows nothing of a card until its target is named", () => {
    const war = new War().hold("rebel-planning");
    const before = seenBy(war, "empire");
    expect(seenBy(war.answer("play", { pick: `rebel-planning ${DODONNA}` }), "empire")).toEqual(before);
    const [one, many] = [["rapid-mobilization"], ["build-alliance"]].map(([card]) => new War().reveal(card, [MOTHMA]));
    expect(seenBy(one, "empire")).toEqual(seenBy(many, "empire"));
  });

  it("R15.9: narrows the probe map by landings and by the Rebels' own moves", () => {
    const war = new War({ base: "ryloth" }).set("naboo", { [DESTROYER]: 1, [STORM]: 1 });
    expect(mapOf(war.activate(VADER, "utapau").bring({ naboo: { [DESTROYER]: 1, [STORM]: 1 } }))).not.toContain(
      "utapau",
    );
    expect(mapOf(war.activate(LEIA, "geonosis").bring({ "base-space": { "x-wing": 1 } }))).toEqual([
      "tatooine",
      "rodia",
      "geonosis",
      "ryloth",
    ]);
  });

  it("R15.9: remembers probes that were taken back, until the base moves", () => {
    const war = new War().arrange(
      (world) => (world.probeDeck = ["ilum", ...world.probeDeck.filter((id) => id !== "ilum")]),
    );
    war.mission("gather-intel", [TARKIN], "naboo").mission("plant-false-lead", [MOTHMA], "corellia").pick("ilum top");
    expect([war.world.probes, mapOf(war).includes("ilum")]).toEqual([[], false]);
    expect(
      mapOf(war.mission("rapid-mobilization", [MOTHMA], "base-space").pick("pass", "pass", "relocate", "ilum")),
    ).toContain("ilum");
  });
});

describe("not being asked", () => {
  it("skips a reaction until the round ends", () => {
    const war = new War().reveal("sabotage", [LEIA]).pick("kessel", "quiet");
    expect(war.reveal("build-alliance", [MOTHMA]).pick("kessel").asked).toBe("empire pass");
    expect(war.refresh().until("finish").reveal("sabotage", [LEIA]).pick("naboo").asked).toBe("empire oppose");
  });

  it("can be set beforehand, and taken back", () => {
    const muted = (times: number): string => {
      const war = new War().dice("h");
      for (let time = 0; time < times; time++) war.answer("mute:empire", { pick: "block" }, "empire");
      return war.fight({ [TROOPER]: 1, [STORM]: 1, [TIE]: 1 }, "rebels", [LEIA, VADER]).pick("accept").asked;
    };
    expect([muted(1), muted(2)]).toEqual(["empire attack", "empire block"]);
  });
});
