import { CHRONICLER } from "../../scripts/chronicle/modes/skirmish";
import { PUBLIC } from "../../src/engine/prompt";
import { submit } from "../../src/shell/gm/corrections";
import { valueOf } from "../engine/kit";
import { form, Play } from "./kit";

const storyOf = ({ session }: Play, reader = PUBLIC) =>
  CHRONICLER({ view: session.view(reader), log: valueOf(session.history(reader)), state: session.state });
const fix = ({ session }: Play, verb: string, answer = {}) =>
  expect(submit(session, "gm", `fix:${verb}`, { ...answer, confirmed: true }, 0).ok).toBe(true);

describe("a skirmish's chronicle", () => {
  it("tells a mission round by round, with the score and the fallen", () => {
    const game = new Play("mkbuto").lists().deploy().mark("Captain Jonus", "destroyed").endRound().endRound();
    game.mark("Scimitar Squadron Pilot 1", "exited").mark("Scimitar Squadron Pilot 2", "exited").finish();
    const { chapters, fallen } = storyOf(game);
    expect(chapters.map(({ label, figures }) => `${label} ${figures}`)).toEqual([
      "Set-up 0,0",
      "Round 1 0,4",
      "Round 2 0,4",
      "Round 3 6,4",
    ]);
    expect(fallen).toEqual([{ name: "Captain Jonus", camp: "red", when: "Round 1", where: "Mkbuto" }]);
    expect(chapters[3].battles[0].outcome[0]).toBe("Red wins: The Empire 6, The Rebellion 4.");
  });

  it("S1.3 scores a pilot who fled as destroyed, and does not count him among the fallen", () => {
    const game = new Play("mkbuto").lists().deploy().mark("Captain Jonus", "fled");
    const { chapters, fallen } = storyOf(game);
    expect([fallen, chapters[1].figures]).toEqual([[], [[0, 4]]]);
    expect(chapters[1].battles[0].outcome).toContain("The Rebellion: Captain Jonus fled (4 VP).");
  });

  it("tells each heat, without what the game master took back or what is still hidden", () => {
    const game = new Play("small-skirmish").squad("red", "Greedo").squad("blue", "Ewok").concede("blue");
    game.do("squad:red", "ready").do("squad:blue", "ready").concede("blue");
    fix(game, "back", form({ mark: `${game.session.state.office.marks[0].id}` }));
    game.concede("red").do("add:red", "Wampa");
    const story = storyOf(game);
    expect(story.chapters.map(({ label, figures }) => [label, ...figures])).toEqual([
      ["Set-up", [0, 0], [0, 0]],
      ["Skirmish 1", [0, 1], [12, 0]],
    ]);
    expect(story.chapters[1].events.filter((line) => line.includes("conceded"))).toEqual([
      "The skirmish is conceded by Red.",
    ]);
    expect([story, storyOf(game, "red")].map((own) => JSON.stringify(own).includes("Wampa"))).toEqual([false, true]);
    fix(game, "restart");
    expect(storyOf(game).chapters).toEqual([]);
  });
});
