import { faultOf } from "../../src/engine/answer-check";
import type { Bot } from "../../src/engine/bot";
import { seeded } from "../../src/engine/dice";
import { type Answer, GM, PUBLIC } from "../../src/engine/prompt";
import { randomAnswer } from "../../src/engine/random-answer";
import { Session } from "../../src/engine/session";
import { playOnce } from "../../src/shell/bots/turns";
import { canonical, freeze, reasonOf, valueOf } from "./kit";
import { newToy, play, QUESTIONS, type Toy } from "./toy";

const said = (session: Session<Toy>, viewer = PUBLIC) => valueOf(session.history(viewer)).map(({ text }) => text);
const all = (session: Session<Toy>) => canonical([session.state, session.journal, session.revision, session.view(GM)]);
const times = (count: number, act: string) => Array<string>(count).fill(act);

describe("frames", () => {
  it("interrupts nest 200 deep, and resolve from the inside out", () => {
    const session = play(newToy(), "red:challenge");
    for (let depth = 1; depth <= 200; depth++) {
      const side = depth % 2 === 1 ? "blue" : "red";
      freeze(session.state);
      expect(session.view(PUBLIC).awaited).toEqual([{ side, text: "replying" }]);
      session.answer(side, "challenge", { pick: depth < 200 ? "counter" : "yield" });
    }
    expect(said(session).slice(1)).toEqual(Array.from({ length: 200 }, (_, at) => `resolved ${200 - at}`));
    expect([session.isOpen("red:add"), session.isOpen("challenge")]).toEqual([true, false]);
  });

  it("several prompts are open at once, in any order, and later frames wait for all", () => {
    const session = play(newToy(), "red:vote");
    expect(session.view(PUBLIC).awaited.map(({ side }) => side)).toEqual(["red", "blue"]);
    session.answer("blue", "vote", { pick: "a" });
    expect(reasonOf(session.answer("blue", "vote", { pick: "a" }))).toBe("That is not being asked of you now.");
    expect(said(session)).toEqual(["red vote"]);
    session.answer("red", "vote", { pick: "b" });
    expect(said(session)).toEqual(["red vote", "first", "second"]);
  });

  it("standing offers are open inside an interrupt, and nobody waits for them", () => {
    const session = play(newToy(), "red:challenge");
    expect(session.view("red").prompts.map(({ id }) => id)).toEqual(["load"]);
    expect(session.answer("red", "load", { text: "1" }).ok).toBe(true);
    expect(session.view("red").awaited).toEqual([{ side: "blue", text: "replying" }]);
  });

  it("an ending closes every prompt", () => {
    const session = play(newToy(), "blue:win");
    expect(session.view(GM)).toMatchObject({ ending: { winner: "blue" }, prompts: [], awaited: [] });
    expect(session.answer("red", "red:add", {})).toMatchObject({ code: "over" });
  });
});

describe("answers", () => {
  const nested = (pick: string): Answer => ({
    fields: { first: { pick: "a" }, inner: { fields: { pick: { pick } } } },
  });

  it.each<[string, Answer]>([
    ["one", { pick: "a" }],
    ["several", { picks: ["b", "a"] }],
    ["amounts", { amounts: [3, -2] }],
    ["text", { text: "" }],
    ["text", { text: "x".repeat(40) }],
    ["form", nested("b")],
  ])("%s takes %j", (kind, answer) => {
    expect(newToy().answer("red", `red:${kind}`, answer)).toMatchObject({ ok: true, news: [{ text: `red ${kind}` }] });
  });

  it.each<[string, Answer, string]>([
    ["one", {}, "Nothing is picked."],
    ["one", { pick: "z" }, "That choice is no longer on offer."],
    ["one", { pick: "c" }, "C is shut."],
    ["several", {}, "Pick from 1 to 2, not 0."],
    ["several", { picks: ["a", "b", "d"] }, "Pick from 1 to 2, not 3."],
    ["several", { picks: ["a", "a"] }, "The same choice is picked twice."],
    ["several", { picks: ["a", "c"] }, "C is shut."],
    ["amounts", { amounts: [1] }, "Give 2 amounts."],
    ["amounts", { amounts: [4, 0] }, "Tea must be a whole number from 0 to 3."],
    ["amounts", { amounts: [0, -3] }, "Debt must be a whole number from -2 to 2."],
    ["amounts", { amounts: [0.5, 0] }, "Tea must be a whole number from 0 to 3."],
    ["amounts", { amounts: [NaN, 0] }, "Tea must be a whole number from 0 to 3."],
    ["text", {}, "No text was given."],
    ["text", { text: "x".repeat(41) }, "That is too long: the limit is 40 characters."],
    ["form", {}, "First: Nothing is picked."],
    ["form", nested("c"), "Inner: Pick: C is shut."],
    ["shut", { text: "" }, "It is Sunday."],
  ])("%s refuses %j", (kind, answer, reason) => {
    expect(newToy().answer("red", `red:${kind}`, answer)).toEqual({
      ok: false,
      reason,
      code: kind === "shut" ? "closed" : "unfit",
    });
  });

  it.each<[string, Answer]>([
    ["one", { pick: "d" }],
    ["several", { picks: ["a", "d"] }],
    ["form", nested("d")],
  ])("a warning in %s must be confirmed", (kind, answer) => {
    const session = newToy();
    expect(session.answer("red", `red:${kind}`, answer)).toEqual({ ok: false, reason: "D is daring.", confirm: true });
    expect(session.answer("red", `red:${kind}`, { ...answer, confirmed: true }).ok).toBe(true);
    expect(session.view("red").game.score).toBe(1);
  });

  it("come from the side that is asked, or the game master", () => {
    const accepted = ["red", GM, "blue", PUBLIC].map((actor) => newToy().answer(actor, "red:add", {}).ok);
    expect(accepted).toEqual([true, true, false, false]);
  });

  it.each([
    ["refuse", "Not now."],
    ["throw", "a bug in the answer"],
    ["fault-run", "a bug in a step"],
    ["fault-ask", "a bug in a prompt"],
    ["fault-loop", "the rules ran on without asking anything"],
  ])("%s halfway leaves the game as it was, and playable", (act, reason) => {
    const session = play(newToy(), "red:add");
    const before = all(session);
    expect(reasonOf(session.answer("red", `red:${act}`, {}))).toContain(reason);
    expect(all(session)).toBe(before);
    expect(play(session, "red:add").view("red").game.score).toBe(2);
  });

  it("a fault also restores the frames that the answer changed", () => {
    const session = play(newToy(), "red:challenge");
    const before = all(session);
    expect(reasonOf(session.answer("blue", "challenge", { pick: "fumble" }))).toContain("nothing was changed");
    expect(all(session)).toBe(before);
  });
});

describe("undo", () => {
  it("takes back a side's answers one by one, with their log entries", () => {
    const session = newToy();
    const states = ["red:add", "red:note", "red:vote"].map((act) => {
      const before = canonical(session.state);
      play(session, act);
      return before;
    });
    expect(session.undo("red")).toMatchObject({ ok: true, news: [{ text: "red vote" }] });
    expect(canonical(session.state)).toBe(states[2]);
    expect([1, 0].map(() => session.undo("red").ok && canonical(session.state))).toEqual([states[1], states[0]]);
    expect(reasonOf(session.undo("red"))).toContain("nothing of yours to undo");
  });

  it.each([
    ["dice", "red:roll"],
    ["a reveal", "red:peek"],
    ["the other side's answer", "blue:add"],
  ])("ends at %s", (_what, act) => {
    const session = play(newToy(), "red:add", act);
    expect([session.view("red").undoClosed !== undefined, session.undo("red").ok]).toEqual([true, false]);
    play(session, "red:add");
    expect([session.view("red").undoClosed, session.undo("red").ok, session.undo("red").ok]).toEqual([
      undefined,
      true,
      false,
    ]);
  });

  it("is for whoever answered, and the game master", () => {
    expect(["blue", PUBLIC, GM].map((actor) => play(newToy(), "red:add").undo(actor).ok)).toEqual([false, false, true]);
    const session = newToy();
    session.answer(GM, "red:add", {});
    expect([session.undo("red").ok, session.undo(GM).ok]).toEqual([false, true]);
  });

  it("passes through another side's secret answer, which stands", () => {
    const session = play(newToy(), "blue:add");
    expect(session.answer("red", "load", { text: "7" }).ok).toBe(true);
    expect(session.undo("blue").ok).toBe(true);
    expect(session.state.world).toMatchObject({ score: 0, cargo: 7 });
  });

  it("reaches 20 answers back", () => {
    const session = play(newToy(), ...times(25, "red:add"));
    while (session.undo("red").ok);
    expect(session.view("red").game.score).toBe(5);
  });

  it("reopens an interrupt that had resolved", () => {
    const session = play(newToy(), "red:challenge");
    session.answer("blue", "challenge", { pick: "counter" });
    const before = canonical(session.state);
    session.answer("red", "challenge", { pick: "yield" });
    session.undo("red");
    expect([canonical(session.state), session.isOpen("challenge")]).toEqual([before, true]);
  });
});

describe("views and the log", () => {
  it("each viewer gets its own prompts, secrets and entries", () => {
    const session = play(newToy(), "red:whisper", "blue:whisper");
    const seen = (viewer: string) => {
      const { prompts, game, log } = session.view(viewer);
      return [[...new Set(prompts.map(({ side }) => side))], game.secret, log.map(({ text }) => text).join()];
    };
    expect(["red", "blue", GM, PUBLIC].map(seen)).toEqual([
      [["red"], undefined, "blue whisper,for red,red whisper"],
      [["blue"], "42", "for blue,blue whisper,red whisper"],
      [["red", "blue"], "42", "for blue,blue whisper,for red,red whisper"],
      [[], undefined, "blue whisper,red whisper"],
    ]);
  });

  it("old pages leave the state, and the history still has every entry in order", () => {
    const session = play(newToy(), ...times(200, "").flatMap(() => ["red:whisper", "blue:add"]));
    expect(session.state.recent.length).toBeLessThan(100);
    expect(session.view("blue").log).toHaveLength(36);
    expect(said(session, "red")).toEqual(times(200, "").flatMap(() => ["red whisper", "for red", "blue add"]));
    expect(said(session)).toHaveLength(400);
  });

  it("undo works across the closing of a page", () => {
    const session = newToy();
    for (let count = 1; count <= 150; count++) {
      const side = count % 2 === 0 ? "red" : "blue";
      play(session, `${side}:add`, `${side}:whisper`).undo(side);
      expect(said(session, GM)).toHaveLength(count);
    }
  });

  it("a damaged old page is reported when it is opened, and play goes on", () => {
    const session = newToy();
    session.archive = '[{"kind":,\n';
    expect(reasonOf(play(session, "red:add").history(GM))).toContain("Page 1 of the log is damaged");
  });
});

describe("seeds and bots", () => {
  it("a seed gives the dice and the id, until the game has begun", () => {
    const outcome = (seed: number) => play(newToy(seed), "red:roll").view(PUBLIC);
    expect(outcome(1)).toEqual(outcome(1));
    expect(outcome(1).campaign).not.toBe(outcome(2).campaign);
    expect(outcome(1).game.score).not.toBe(outcome(2).game.score);
    const session = play(newToy(), "red:add");
    const before = all(session);
    session.seed([9]);
    expect(all(session)).toBe(before);
  });

  it.each(["one", "several", "amounts", "form"])("a random answer always fits %s", (kind) => {
    const dice = seeded([1]);
    const faults = times(200, kind).map(() => faultOf(QUESTIONS[kind], randomAnswer(dice, QUESTIONS[kind])!));
    expect(new Set(faults)).toEqual(new Set([undefined]));
  });

  it("bots answer for the side that is awaited, and a stuck one is named", () => {
    const bot =
      (act: string): Bot<Toy> =>
      ({ viewer }) => ({ prompt: `${viewer}:${act}`, answer: {} });
    const [session, dice] = [newToy(), seeded([1])];
    expect(() => playOnce(session, [bot("refuse"), bot("win")], dice)).toThrow(
      'the red bot is stuck at "idling": Not now.',
    );
    expect([1, 2].map(() => playOnce(session, [bot("win"), bot("add")], dice))).toEqual([true, false]);
  });
});
