import { CHRONICLER } from "../../scripts/chronicle/modes/clone-wars";
import type { Story } from "../../scripts/chronicle/story";
import { stay } from "../../src/engine/game";
import { PUBLIC } from "../../src/engine/prompt";
import { planetNamed } from "../../src/modes/clone-wars/setup/book";
import { valueOf } from "../engine/kit";
import { campaign, tournament, type War } from "./kit";

function storyOf({ session }: War, viewer = PUBLIC): Story {
  return CHRONICLER({ view: session.view(viewer), log: valueOf(session.history(viewer)), state: session.state });
}

const ownersOf = ({ chapters }: Story, planet: string) =>
  chapters.map(({ owners }) => owners.find(({ place }) => place === planet)?.camp);

describe("the chronicle of the Clone Wars", () => {
  const war = () => {
    const own = campaign("gold")
      .put("Naboo", "red", { Yoda: 1, "Clone Trooper": 3 })
      .act("end", "end")
      .act("token", "Raxus Prime")
      .act("end", "end");
    return own.invade("Naboo", "Ando").fight("won:red", [{ Yoda: 1 }]);
  };

  it("draws each round's map, with its battles and the fallen", () => {
    const story = storyOf(war());
    expect(ownersOf(story, "Ando")).toEqual(["black", "red"]);
    expect(story.chapters.map(({ figures }) => [figures[0][0], figures[1][0]])).toEqual([
      [2, 91],
      [3, 36],
    ]);
    expect(story.chapters[1].battles[0].forces[0]).toEqual({
      camp: "red",
      name: "Red (73 points)",
      units: ["Yoda", "2x Clone Trooper"],
    });
    expect(story.fallen).toEqual([{ name: "Yoda", camp: "red", when: "Round 2", where: "Ando" }]);
    expect([story.secrets, storyOf(war(), "black").secrets?.[0].title]).toEqual([[], "Face-down tokens"]);
  });

  it("does not lay a corrected death at the door of an earlier battle", () => {
    const again = war().fix("fallen", { character: "Yoda" }).fix("fallen", { character: "Yoda" });
    expect(storyOf(again).fallen).toEqual([{ name: "Yoda", when: "Unknown", where: "Not in battle" }]);
  });

  it("W9.6 tells a Jedi who fell to Order 66 from one who fled", () => {
    const options = { fleeSave: 1, allJedi: true };
    const purge = campaign("blue", { options })
      .put("Muunilinst", "red", { Yoda: 1 })
      .put("Ithor", "red", { "Clone Trooper": 1 })
      .put("Naboo", "red", { "Plo Koon": 1 })
      .put("Kamino", "red", { "Jedi Guardian": 1 });
    const turning = ["Muunilinst", "Naboo", "Kamino"].map((name) => planetNamed(name));
    purge.arrange({}, [{ kind: "orders" }, { kind: "purge", turning }]).session.proceed(stay());
    expect(purge.on("Ithor")).toContain("Yoda");
    expect(purge.log()).not.toContain("Jedi Guardian rolls");
    expect(storyOf(purge).fallen).toEqual([
      { name: "Plo Koon", camp: "red", when: expect.any(String), where: "Naboo, under Order 66" },
    ]);
  });

  it.each([
    ["1", "Blue draws the token"],
    ["2", "Red's turn"],
  ])("leaves out what was taken back to mark %s", (mark, last) => {
    const story = storyOf(war().fix("back", { mark }), "blue");
    expect([ownersOf(story, "Ando"), story.chapters[1].battles, story.fallen]).toEqual([["black", "black"], [], []]);
    expect(story.chapters[1].events.at(-2)).toContain(last);
  });

  it("follows a tournament's main tokens", () => {
    const { chapters } = storyOf(
      tournament({ red: "Muunilinst", blue: "Naboo" }).act("move", "Ithor").act("move", "Ando").act("move", "Ansion"),
    );
    expect(chapters.map(({ tokens, figures }) => `${tokens[0].place} ${figures[0][0]}`)).toEqual([
      "Muunilinst 1",
      "Ithor 2",
      "Ansion 3",
    ]);
  });
});
