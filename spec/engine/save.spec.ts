import fc from "fast-check";
import { bookmark } from "../../src/engine/gm-records";
import { GM } from "../../src/engine/prompt";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { cutOutDamage, inspection } from "../../src/engine/save/damage";
import { Dictionary } from "../../src/engine/save/dictionary";
import { withPage } from "../../src/engine/save/log-pages";
import { Packer } from "../../src/engine/save/packer";
import { snapshotOf } from "../../src/engine/save/snapshots";
import type { Session } from "../../src/engine/session";
import { readJson } from "../../src/lib/json-read";
import { writeJson } from "../../src/lib/json-write";
import { type Patch, patchBetween, patched } from "../../src/lib/patch";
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
    ['{"a": 1, "b": {"a": 2},\n"a": 3}', '"a" is given twice in one object.*line 2'],
    ['{\n// the map\n"a": 1}', "a comment.*line 2"],
    ['{"a": 1 /* one */}', "a comment"],
    ['{"a": 1// one\n}', "a comment"],
    ['{"a": [/* none */]}', "a comment"],
    ["{“a”: 1}", "curly quotes"],
    ['{"a": „b“}', "curly quotes"],
    ['{"a”: "b"}', "curly quotes"],
    ['{"a": "b”}', "curly quotes"],
    ["{'a': 1}", "single quotes"],
    ['{\u00a0"a": 1}', "no-break spaces"],
    ["1 2", "more text follows its end"],
    ["[".repeat(33), "nested more than 32 deep"],
  ])("refuses %j", (text, reason) => {
    expect(reasonOf(readJson(text))).toMatch(new RegExp(reason));
  });
});

describe("the packer", () => {
  /** A new packer over the dictionary as it was saved. */
  const reopened = ({ dictionary }: Packer) => {
    const [sizes, letters, others] = JSON.parse(`[${dictionary.lines()}0]`);
    const sealed = ([, sum, text]: [number, number, string]) => ({ sum, text });
    return new Packer(["a"], new Dictionary(sealed(sizes), sealed(letters), others[2]));
  };

  it("reads back each of a run of values that share parts, before and after a reload", () => {
    const check = (kept: unknown[], old: unknown, now: unknown) => {
      const [first, second] = [
        { a: [old, ...kept], b: old },
        { a: [...kept, now], b: kept },
      ];
      const packer = new Packer(["a"]);
      const one = packer.pack(first, 0);
      const again = reopened(packer);
      const read = again.unpack(one);
      const two = again.pack([read, second], 0);
      expect(canonical([read, reopened(again).unpack(two)])).toBe(canonical([first, [first, second]]));
    };
    fc.assert(fc.property(fc.array(data, { maxLength: 4 }), data, data, check), RUNS);
  });

  it("keeps any text as a key and as a value, and any whole number", () => {
    const check = (text: string, number: number) => {
      const packer = new Packer([]);
      const value = [{ [text]: text }, { [`${text}\nb`]: 1, c: 2 }, { [text]: 1, "b\nc": 2 }, number];
      const packed = packer.pack(value, 0);
      expect(JSON.stringify(reopened(packer).unpack(packed))).toBe(JSON.stringify(value));
    };
    const examples = ["__proto__", "é😀", '"\\', ""].map((text): [string, number] => [text, 9999999999999]);
    fc.assert(fc.property(fc.string({ unit: "binary" }), fc.integer(), check), { ...RUNS, examples });
  });

  it("stores equal items of a recurring array once", () => {
    const unit = () => ({ name: "Rookie Pilot", points: 21, ship: "X-wing" });
    const size = (key: string) => new Packer(["a"]).pack({ [key]: Array.from({ length: 100 }, unit) }, 0).text.length;
    expect(size("a")).toBeLessThan(110);
    expect(size("b")).toBeGreaterThan(400);
  });

  it("throws on what is not plain data, and stays usable", () => {
    const packer = new Packer([]);
    for (const value of [0.5, NaN, 1e13, () => 1, [undefined]])
      expect(() => packer.pack([value], 0)).toThrow("plain data");
    const packed = packer.pack(["é", -1], 0);
    expect(reopened(packer).unpack(packed)).toEqual(["é", -1]);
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
    expect(JSON.parse(saved(longGame()))[0]).toEqual({ format: 2, mode: "toy" });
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

  it("with a damaged old page is found out, and can be mended", () => {
    const session = reloaded(longGame());
    const verdict = () => Array.from({ length: 9 }, inspection(session)).find((own) => own !== undefined);
    expect([verdict(), cutOutDamage(session)]).toEqual([true, false]);
    const events = valueOf(session.history(GM)).length;
    session.archive = session.archive.replace(/(.)"\],\n$/, (_end, sign) => `${sign === "A" ? "B" : "A"}"],\n`);
    expect([verdict(), cutOutDamage(session), verdict()]).toEqual([false, true, true]);
    expect(valueOf(reloaded(session).history(GM))).toHaveLength(events - 47);
  });

  it("whose old pages have changed places is found out, though each has passed before, and is put back in order", () => {
    const text = saved(longGame());
    const lines = text.split("\n");
    const swapped = lines.with(-2, lines[lines.length - 3]).with(-3, lines[lines.length - 2]);
    const { session } = valueOf(loadSave(TOY, swapped.join("\n")));
    expect([inspection(session)(), inspection(session, text)()]).toEqual([false, false]);
    expect(reasonOf(session.history(GM))).toContain("out of its place");
    expect([cutOutDamage(session), saved(session)]).toEqual([true, text]);
  });

  it("is checked at once where it has passed before, and still checked where it differs", () => {
    const text = saved(longGame());
    const session = valueOf(loadSave(TOY, text)).session;
    const page = session.archive.slice("0,".length, session.archive.indexOf("\n") + 1);
    while (session.archive.length < 6000) session.archive = withPage(session.archive, page);
    expect([inspection(session)(), inspection(session, session.archive)()]).toEqual([undefined, true]);
    session.archive = session.archive.replace(/(.)"\],\n$/, (_end, sign) => `${sign === "A" ? "B" : "A"}"],\n`);
    expect(Array.from({ length: 9 }, inspection(session, text))).toContain(false);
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
  const without = (line: number) => text.split("\n").toSpliced(line, 1).join("\n");
  const altered = (change: object) => {
    const session = longGame();
    Object.assign(session.state, change);
    return saved(session);
  };

  it.each([
    ["empty", "", "not a campaign of this mod"],
    ["another mod's", '{"players": []}', "not a campaign of this mod"],
    ["another mod's list", "[1, 2, 3]", "not a campaign of this mod"],
    ["another mode's", text.replace('"toy"', '"candor"'), "belongs to another mode"],
    ["newer", '[{"format":3}, ???', "saved by a newer version"],
    ["garbled", text.replace("score", "scorn"), "damaged: its words do not match their checksum"],
    ["shorter by a letter", text.replace("score", "core"), "damaged: its dictionary is not as long as it says"],
    ["gameless", without(1), "damaged"],
    ["short of a page", without(-2), "damaged: its log is not as long as it says"],
    ["incomplete", altered({ world: { score: 1 } }), "damaged: a part of its game is missing"],
    ["at an unknown step", altered({ stack: [{ kind: "attic" }] }), 'a step that the rules lack, "attic"'],
  ])("is refused by name when it is %s", (_what, bad, reason) => {
    expect(reasonOf(loadSave(TOY, bad))).toContain(reason);
  });

  describe("is noticed in every line", () => {
    const session = longGame();
    bookmark(session.state, { group: "turn", key: "a", label: "a" }, 1);
    session.snapshots = [snapshotOf(1, session.state)];
    session.answer("red", "load", { text: '{"name":"Köln","hold":[-12,"Хот"]}' });
    const whole = saved(play(session, "red:add"), { members: [{ steam: "7656119801", name: "Лея", role: "red" }] });
    const isNoticed = (save: string) => {
      const loaded = loadSave(TOY, save);
      return !loaded.ok || Array.from({ length: 9 }, inspection(loaded.value.session)).includes(false);
    };
    const unnoticed = (damage: (at: number) => string) =>
      Array.from(whole, (_sign, at) => at).filter((at) => damage(at) !== whole && !isNoticed(damage(at)));

    it("of a save that is sound, and plain ASCII", () => {
      expect([isNoticed(whole), /^[ -~\n]*$/.test(whole)]).toEqual([false, true]);
    });

    it("when two copies of earlier turns have changed places", () => {
      const game = newToy();
      game.snapshots = [snapshotOf(1, game.state), snapshotOf(2, play(game, "red:add").state)];
      const lines = saved(game).split("\n");
      const swapped = lines.with(7, lines[8]).with(8, lines[7]);
      expect([lines, swapped].map((own) => isNoticed(own.join("\n")))).toEqual([false, true]);
    });

    it("when two neighbouring characters are swapped", () => {
      expect(unnoticed((at) => whole.slice(0, at) + whole.charAt(at + 1) + whole[at] + whole.slice(at + 2))).toEqual(
        [],
      );
    });

    it.each([..."#7~é", ""])("when one character becomes %j", (sign) => {
      expect(unnoticed((at) => whole.slice(0, at) + sign + whole.slice(at + 1))).toEqual([]);
    });
  });

  it("is refused when the lines of undo and seats have changed places", () => {
    const lines = saved(longGame(), { members: [{ steam: "1", name: "Leia", role: "red" }] }).split("\n");
    const swapped = lines.toSpliced(5, 2, lines[6], lines[5]).join("\n");
    expect(reasonOf(loadSave(TOY, swapped))).toContain("its undo is not in its place");
  });

  it("is refused as cut off, wherever the cut is", () => {
    const cuts = Array.from({ length: text.length - 1 }, (_, at) => at + 1);
    const reasons = cuts
      .filter((at) => at < 400 || at % 7 === 0 || at > text.length - 20)
      .map((at) => reasonOf(loadSave(TOY, text.slice(0, at))));
    expect(reasons.filter((reason) => !reason.includes("cut off"))).toEqual([]);
  });
});
