import { LEIA, LUKE, MOTHMA, OBI_WAN, STORM, TROOPER, VADER, War } from "./kit"; // First, since it replaces the dice.
import { CHRONICLER } from "../../scripts/chronicle/modes/rebellion";
import type { Story } from "../../scripts/chronicle/story";
import { GM, PUBLIC } from "../../src/engine/prompt";
import { MESSAGES } from "../../src/modes/rebellion/messages/messages";
import { applyReply } from "../../src/shell/messages/reply";
import { valueOf } from "../engine/kit";

function storyOf({ session }: War, viewer = PUBLIC): Story {
  return CHRONICLER({ view: session.view(viewer), log: valueOf(session.history(viewer)), state: session.state });
}

const kesselIn = ({ chapters }: Story): (string | undefined)[] =>
  chapters.map(({ owners }) => owners.find(({ place }) => place === "Kessel")?.camp);

describe("Rebellion's chronicle", () => {
  it("replays each round's map, also after going back", () => {
    const war = new War().mission("build-alliance", [MOTHMA], "kessel").refresh().until("finish");
    war.mission("trade-negotiations", [VADER], "kessel").refresh().until("finish");
    expect(kesselIn(storyOf(war))).toEqual([undefined, "rebels", undefined, undefined]);
    valueOf(applyReply(war.session, MESSAGES, GM, "back round 2 anyway", 0));
    const story = storyOf(war);
    expect(kesselIn(story)).toEqual([undefined, "rebels", "rebels"]);
    expect(story.chapters[2].tokens).toEqual(story.chapters[1].tokens);
    expect(story.chapters[0].figures).toEqual([
      [3, 6],
      [14, 37],
    ]);
  });

  it("puts a leader who is eliminated in a combat into that combat, on the side that they fought for", () => {
    const war = new War().objectives("return-of-the-jedi").put(LUKE, "alderaan", { jedi: true }).dice("h");
    war.put(LEIA, "alderaan", { side: "empire", ring: "dark-side" });
    war
      .fight({ [TROOPER]: 1, [STORM]: 1 }, "rebels", [VADER])
      .until("score")
      .pick("return-of-the-jedi", LEIA);
    const { chapters, fallen } = storyOf(war);
    expect(fallen).toEqual([{ name: "Princess Leia", camp: "empire", when: "Round 1", where: "Alderaan" }]);
    expect(chapters[1].battles[0].outcome.at(-1)).toBe("Princess Leia is eliminated.");
  });

  it("tells of combats and the fallen, and of the base only to the Rebels", () => {
    const war = new War()
      .dice("hh")
      .fight({ [TROOPER]: 2, [STORM]: 1 }, "rebels", [LEIA])
      .until("pass");
    war
      .hold("noble-sacrifice")
      .put(OBI_WAN, "corellia")
      .mission("capture-rebel-operative", [VADER], OBI_WAN)
      .pick(`noble-sacrifice ${OBI_WAN}`);
    const { chapters, fallen } = storyOf(war);
    expect(chapters[1].battles).toMatchObject([
      {
        forces: [{ units: ["2x Rebel Trooper"] }, { units: ["Stormtrooper"] }],
        outcome: ["The Empire loses 1 Stormtrooper in Alderaan."],
      },
    ]);
    expect(fallen).toEqual([{ name: "Obi-Wan Kenobi", camp: "rebels", when: "Round 1", where: "Corellia" }]);
    expect([storyOf(war).secrets, storyOf(war, "rebels").secrets?.[0]]).toEqual([
      [],
      { title: "The base", lines: ["Endor"] },
    ]);
  });
});
