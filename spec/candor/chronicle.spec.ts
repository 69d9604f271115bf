import { CHRONICLER } from "../../scripts/chronicle/modes/candor";
import type { Story } from "../../scripts/chronicle/story";
import { GM, PUBLIC } from "../../src/engine/prompt";
import { valueOf } from "../engine/kit";
import { Trial } from "./kit";

function storyOf({ session }: Trial): Story {
  return CHRONICLER({ view: session.view(PUBLIC), log: valueOf(session.history(PUBLIC)), state: session.state });
}

function goBack(game: Trial, key: string): Trial {
  const mark = game.session.state.office.marks.find((own) => own.key === key);
  return game.answer(GM, "fix:back", { fields: { mark: { pick: `${mark?.id}` } } });
}

describe("Candor's chronicle", () => {
  const won = (): Trial => new Trial().turn({ rebels: "1" }).report("destroyed all empire").turn({ rebels: "3" });

  it("has each turn's map as that turn left it, its battles and the fallen", () => {
    const { chapters, fallen } = storyOf(won());
    expect(chapters.map(({ label, figures }) => `${label}: ${figures.join(" ")}`)).toEqual([
      "Set-up: 0,0 2,2 29,29",
      "Turn 1: 17,2 3,1 29,12",
      "Turn 2: 17,2 4,1 29,12",
      "Turn 3: 17,2 4,1 29,12",
    ]);
    expect(chapters.map(({ tokens }) => tokens[0].place)).toEqual(["Area 5", "Area 1", "Area 3", "Area 3"]);
    expect(chapters[1].battles).toMatchObject([
      {
        forces: [{ units: ["fleet: Mon Calamari cruiser #2"] }, { camp: "empire" }],
        outcome: [expect.stringContaining("wins Area 1")],
      },
    ]);
    expect(fallen).toEqual([{ name: "Star Destroyer #1", camp: "empire", when: "Turn 1", where: "Area 1" }]);
  });

  it("leaves out what the game master took back", () => {
    const { chapters, fallen } = storyOf(goBack(won(), "battle 1").report("destroyed R1"));
    expect(chapters.map(({ figures }) => figures[0])).toEqual([
      [0, 0],
      [0, 12],
      [0, 12],
    ]);
    expect(fallen.map(({ name }) => name)).toEqual(["Mon Calamari cruiser #2"]);
    expect(storyOf(goBack(won(), "turn 1")).chapters.map(({ battles }) => battles.length)).toEqual([0, 0]);
  });

  it("offers no way back to a briefing that standing orders passed over", () => {
    const game = new Trial()
      .pick("rebels", "standing", "battles on")
      .pick("empire", "standing", "battles on")
      .turn({ rebels: "1" });
    expect([game.world.battleCount, game.session.state.office.marks.map(({ key }) => key)]).toEqual([
      1,
      ["turn 1", "turn 2"],
    ]);
  });
});
