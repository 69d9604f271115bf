import fc from "fast-check";
import { rewrite } from "../../src/engine/json-memo";
import { readJson } from "../../src/engine/json-read";
import { writeJson } from "../../src/engine/json-write";
import { patchBetween, patched, type Patch } from "../../src/engine/patch";
import { GM } from "../../src/engine/prompt";
import { FORMAT, loadSave, SaveWriter } from "../../src/engine/save";
import type { Session } from "../../src/engine/session";
import { canonical, deepFreeze, reasonOf, valueOf } from "./kit";
import { newToy, play, TOY, type Toy } from "./toy";

const saved = (session: Session<Toy>, table = {}) => new SaveWriter(session).write(table);
const reloaded = (session: Session<Toy>) => valueOf(loadSave(TOY, saved(session))).session;
const longGame = () => play(newToy(), ...Array.from({ length: 60 }, () => ["red:add", "blue:whisper"]).flat());

/** Few keys and small values, so that two of them have much in common. */
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 5 },
    fc.oneof(fc.integer({ min: -2, max: 2 }), fc.boolean(), fc.constantFrom("", "a")),
    fc.array(tie("data"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("a", "b", "0", "put"), tie("data")),
  ),
}));
const RUNS = { seed: 1, numRuns: 2000 };

describe("the codec", () => {
  it("reads back any plain data, as JSON.parse does", () => {
    const check = (value: unknown) => {
      expect(canonical(valueOf(readJson(writeJson(value))))).toBe(canonical(value));
      expect(canonical(JSON.parse(writeJson(value)))).toBe(canonical(value));
    };
    fc.assert(fc.property(data, check), RUNS);
  });

  it("keeps any text, on one line", () => {
    const odd = ['"\\/', "\n\r\t\u0000\u001f", "“é•😀\u2028", "<b>[ff0000]{en}&'", '"end"]', "\\u0041", "__proto__"];
    const check = (text: string) => {
      expect(writeJson(text)).not.toContain("\n");
      expect(Object.entries(valueOf(readJson(writeJson({ [text]: text }))))).toEqual([[text, text]]);
    };
    fc.assert(fc.property(fc.string({ unit: "binary" }), check), {
      ...RUNS,
      examples: odd.map((text): [string] => [text]),
    });
  });

  it("writes whole numbers, and throws on what the runtimes would write differently", () => {
    expect(writeJson([-0, -7, 9999999999999, { gone: undefined }])).toBe("[0,-7,9999999999999,[]]");
    for (const value of [0.5, NaN, 1e13, () => 1, [undefined]])
      expect(() => writeJson(value)).toThrow("only plain data");
  });

  it("reads what other programs write", () => {
    const text = ' {"a": [1.5, -2e2, null, true,], "b": "\\u00e9\\ud83d\\ude00\\/", "c": null}\r\n';
    expect(canonical(valueOf(readJson(text)))).toBe('{"a":[1.5,-200,true],"b":"é😀/"}');
  });

  it.each([
    ["", "it holds no value|cut off"],
    ['{"a": "b', "cut off"],
    ['{\n"a" 1}', "a colon is missing \\(line 2\\)"],
    ["{a: 1}", "a name in double quotes is missing"],
    ["[1 2]", "a comma or ] is missing"],
    ["[tru]", "a value is missing or misspelt"],
    ['"\\x"', "a backslash starts no escape"],
    ["1 2", "more text follows its end"],
    ["[".repeat(33), "nested more than 32 deep"],
  ])("refuses %j", (text, reason) => {
    expect(reasonOf(readJson(text))).toMatch(new RegExp(reason));
  });

  it("rewriting gives what writing afresh would", () => {
    const check = (kept: unknown[], old: unknown, now: unknown, drop: number) => {
      const value = { list: [...kept.slice(drop), now], now };
      expect(rewrite(value, rewrite({ list: [old, ...kept], now: old }, undefined)).text).toBe(writeJson(value));
    };
    fc.assert(fc.property(fc.array(data, { maxLength: 4 }), data, data, fc.nat(2), check), { ...RUNS, numRuns: 500 });
  });
});

describe("patches", () => {
  it("turn any value into any other, change neither, and survive a save", () => {
    const check = (from: unknown, to: unknown) => {
      const patch = patchBetween(deepFreeze(from), deepFreeze(to));
      expect(canonical(patch ? patched(from, patch) : from)).toBe(canonical(to));
      const [source, stored] = [from, patch ?? { put: to }].map((value) => JSON.parse(writeJson(value)));
      expect(canonical(patched(source, stored as Patch))).toBe(canonical(to));
    };
    fc.assert(fc.property(data, data, check), RUNS);
  });

  it("hold only what changed", () => {
    const rows = Array.from({ length: 500 }, (_, id) => ({ id, name: `row ${id}` }));
    const size = (to: unknown) => writeJson(patchBetween({ rows }, { rows: to })).length;
    expect(patchBetween({ rows }, { rows: rows.slice() })).toBeUndefined();
    expect(size(rows.filter(({ id }) => id !== 250))).toBeLessThan(100);
    expect(size(rows.with(250, { id: 250, name: "new" }))).toBeLessThan(150);
  });
});

describe("a save", () => {
  it("is JSON that starts with its format and mode", () => {
    expect(JSON.parse(saved(longGame()))[0]).toEqual({ format: FORMAT, mode: "toy" });
  });

  it("resumes inside an interrupt, with the same views, history, table and dice", () => {
    const session = play(longGame(), "red:challenge");
    session.answer("blue", "challenge", { pick: "counter" });
    const loaded = valueOf(loadSave(TOY, saved(session, { seats: ["é"] })));
    expect({ ...loaded.table }).toEqual({ seats: ["é"] });
    const [one, other] = [session, loaded.session].map((each) => {
      const view = each.view(GM);
      each.answer("red", "challenge", { pick: "yield" });
      return canonical([view, play(each, "red:roll").view(GM), each.history(GM)]);
    });
    expect(other).toBe(one);
  });

  it("is the same text after a load, even one with other line ends", () => {
    const text = saved(longGame());
    expect(saved(valueOf(loadSave(TOY, text)).session)).toBe(text);
    const windows = valueOf(loadSave(TOY, `${text.replaceAll("\n", "\r\n")}\r\n`)).session;
    expect(valueOf(windows.history(GM))).toHaveLength(180);
  });

  it("keeps the way back for undo", () => {
    const before = canonical(newToy().state);
    const session = reloaded(play(newToy(), "red:note", "red:vote"));
    expect(["blue", "red", "red"].map((actor) => session.undo(actor).ok)).toEqual([false, true, true]);
    expect(canonical(session.state)).toBe(before);
  });

  it("loads when the last answer changed something deep in the state", () => {
    const session = newToy();
    const cargo = (leaf: number) => `${'{"a":'.repeat(24)}${leaf}${"}".repeat(24)}`;
    for (const leaf of [1, 2]) session.answer("red", "load", { text: cargo(leaf) });
    const loaded = reloaded(session);
    expect([loaded.undo("red").ok, canonical(loaded.state.world.cargo)]).toEqual([true, cargo(1)]);
  });

  it("encodes only the values that were replaced", () => {
    let reads = 0;
    const session = newToy();
    session.state.world.cargo = {
      get heavy() {
        reads++;
        return 1;
      },
    };
    const writer = new SaveWriter(session);
    const first = writer.write({});
    reads = 0;
    expect(writer.write({})).toBe(first);
    play(session, "red:add", "red:note").undo("red");
    const later = writer.write({});
    expect(reads).toBe(0);
    expect(later).toBe(saved(session));
  });
});

describe("a bad save", () => {
  const text = saved(longGame());

  it.each([
    ["empty", "", "not a campaign of this mod"],
    ["another mod's", '{"players": []}', "not a campaign of this mod"],
    ["another mod's list", "[1, 2, 3]", "not a campaign of this mod"],
    ["another mode's", text.replace('"toy"', '"candor"'), "belongs to another mode"],
    ["newer", `[{"format":${FORMAT + 1}}, ???`, "saved by a newer version"],
    ["garbled", text.replace('"score":', '"score"'), "damaged: a colon is missing (line 2)"],
    ["gameless", text.replace('"world"', '"word"'), "damaged: its game is missing"],
    ["diceless", text.replace('"dice"', '"mice"'), "damaged: its dice are missing"],
    ["incomplete", text.replace('"notes"', '"votes"'), "damaged: a part of its game is missing"],
    ["stackless", text.replace('[{"kind":"parlour"}]', '{"kind":"parlour"}'), "damaged"],
    ["at an unknown step", text.replace('"parlour"', '"attic"'), 'a step that the rules lack, "attic"'],
  ])("is refused by name when it is %s", (_what, bad, reason) => {
    expect(reasonOf(loadSave(TOY, bad))).toContain(reason);
  });

  it("is refused as cut off, wherever the cut is", () => {
    const cuts = Array.from({ length: text.length - 1 }, (_, at) => at + 1);
    const reasons = cuts
      .filter((at) => at < 400 || at % 7 === 0 || at > text.length - 20)
      .map((at) => reasonOf(loadSave(TOY, text.slice(0, at))));
    expect(reasons.filter((reason) => !reason.includes("cut off"))).toEqual([]);
  });
});
