// Each check of the fuzzer and the leak test, shown a fault of its kind.
import { readFileSync } from "node:fs";
import { inProject } from "../../scripts/build/paths";
import { roll, seeded } from "../../src/engine/dice";
import { choice, stay } from "../../src/engine/game";
import type { Rules } from "../../src/engine/rules";
import { Session } from "../../src/engine/session";
import { refuse } from "../../src/lib/result";
import { CONQUEST } from "../../src/modes/conquest/conquest";
import type { Conquest } from "../../src/modes/conquest/view";
import type { World } from "../../src/modes/conquest/world";
import type { Presenter } from "../../src/shell/mode";
import { compareAtTable } from "../fuzz/at-table";
import { digestOf } from "../fuzz/compare";
import { huntLeaks } from "../fuzz/leaks";
import { fuzzOnNode, type Replay } from "../fuzz/node";
import type { Probe } from "../fuzz/probe";
import { PROBE } from "../fuzz/probes/conquest";
import { Referee } from "../fuzz/referee";

const SEED = 9001;

function planted(changes: Partial<Rules<Conquest>>, shown: Partial<Presenter<Conquest>> = {}): Probe<Conquest> {
  const rules = { ...CONQUEST, ...changes };
  return {
    ...PROBE,
    mode: { ...PROBE.mode, rules, presenter: { ...PROBE.mode.presenter, ...shown } },
    start: (dice) => new Session(rules, PROBE.start(dice).state),
  };
}

function atTurnsEnd(fault: (world: World) => void): Probe<Conquest> {
  const { run } = CONQUEST.procedures.endTurn;
  const endTurn = { run: (...args: Parameters<NonNullable<typeof run>>) => (fault(args[0].world), run!(...args)) };
  return planted({ procedures: { ...CONQUEST.procedures, endTurn } });
}

describe("the fuzzer fails on", () => {
  const crashing = atTurnsEnd(() => {
    throw "planted";
  });

  it("a crash, and leaves a replay that crashes again", () => {
    expect(() => fuzzOnNode(crashing, SEED)).toThrow(
      /hit a fault.*planted[^]*--replay build\/fuzz\/conquest-9001.json/,
    );
    const { moves, seed } = JSON.parse(readFileSync(inProject("build/fuzz/conquest-9001.json"), "utf8")) as Replay;
    const referee = new Referee(crashing, seed);
    for (const move of moves.slice(0, -1)) referee.make(move);
    expect(() => referee.make(moves.at(-1)!)).toThrow("planted");
  });

  it("a prompt with no way on", () => {
    expect(() => fuzzOnNode({ ...PROBE, bot: () => undefined }, SEED)).toThrow("finds no way on");
  });

  it("an endless game", () => {
    expect(() => fuzzOnNode({ ...PROBE, answerLimit: 5 }, SEED)).toThrow("has not ended after 5");
  });

  it("a broken invariant", () => {
    const debt = atTurnsEnd((world) => (world.dark = { ...world.dark, credits: -1 }));
    expect(() => fuzzOnNode(debt, SEED)).toThrow("credits");
  });

  it("a value that is changed in place", () => {
    expect(() =>
      fuzzOnNode(
        atTurnsEnd((world) => Object.assign(world.settings, { name: "x" })),
        SEED,
      ),
    ).toThrow("read only");
  });

  it("a state that a reload changes", () => {
    const referee = new Referee(PROBE, SEED);
    Object.assign(referee.session.state.world, { lost: () => 1 });
    expect(() => referee.make({ kind: "reload" })).toThrow(/lost|function/);
  });

  it("undo past dice", () => {
    const referee = new Referee(PROBE, SEED);
    const { session } = referee;
    session.undo = () => (roll(session.state, 6), { ok: true, news: [] });
    expect(() => referee.make({ kind: "undo", actor: "light" })).toThrow("undo went past dice");
  });

  it("an illegal answer that is accepted", () => {
    const move = { kind: "answer", actor: "light", prompt: "concede:light", illegal: true } as const;
    const answer = { pick: "concede", confirmed: true };
    expect(() => new Referee(PROBE, SEED).make({ ...move, answer })).toThrow("was accepted");
  });
});

it("a digest tells states apart, whatever the order of their keys", () => {
  expect(digestOf({ a: 1, b: [2, "x"] })).toBe(digestOf({ b: [2, "x"], a: 1 }));
  const others = [{ a: 1, b: 2 }, { a: 2, b: 1 }, { a: -1, b: 2 }, [1, 2], [2, 1], "ab", "ba", true, false];
  expect(new Set(others.map(digestOf)).size).toBe(others.length);
});

describe("the leak test catches a secret planted in", () => {
  const lists = ({ staged }: World): number => staged.length;

  it("a view", () => {
    const view: Rules<Conquest>["view"] = (state, viewer) => ({
      ...CONQUEST.view(state, viewer),
      staged: state.world.staged,
    });
    expect(() => huntLeaks(planted({ view }), SEED, 5)).toThrow(/A secret shows in .*view\.game\.staged/);
  });

  it("a refusal", () => {
    const anytime: Rules<Conquest>["anytime"] = ({ world }) =>
      CONQUEST.sides.map((side) =>
        choice({ verb: "peek", subject: side, side, title: "Peek" }, [
          { id: "a", label: "A", take: () => refuse(`${lists(world)}`) },
        ]),
      );
    expect(() => huntLeaks(planted({ anytime }), SEED, 2)).toThrow(/verdict on .*peek.*refusal/);
  });

  it("undo", () => {
    const anytime: Rules<Conquest>["anytime"] = (game) =>
      CONQUEST.sides.map((side) =>
        choice({ verb: "copy", subject: side, side, title: "Roll in secret" }, [
          { id: "a", label: "A", take: () => (roll(game, 6), stay()) },
        ]),
      );
    expect(() => huntLeaks(planted({ anytime }), SEED, 2)).toThrow(/after its answer to copy.*undoClosed/);
  });

  it("what the table draws", () => {
    const games = [0, 1].map(() => PROBE.start(seeded([SEED]))) as [Session<Conquest>, Session<Conquest>];
    const { world } = games[1].state;
    world.forces = world.forces.map((force) => ({ ...force, name: force.roster.title }));
    expect(() => compareAtTable(PROBE.mode, { games, side: "dark", rivals: ["light"] })).toThrow("sees at the table");
  });
});
