import { readdirSync, readFileSync } from "node:fs";
import { modeNamed } from "../../scripts/build/modes";
import { inProject } from "../../scripts/build/paths";
import { withScripts } from "../../scripts/build/save";
import { GM } from "../../src/engine/prompt";
import { loadSave } from "../../src/engine/save";
import { cutOutDamage, inspection } from "../../src/engine/save/damage";
import { Table } from "../../src/testing/standin/table";
import { reasonOf, valueOf } from "../engine/kit";
import { builtSave, emptySave } from "../table/harness";

const releases = readdirSync(inProject("spec/releases")).filter((name) => /^[0-9a-f]{7}$/.test(name));

describe.each(releases)("what release %s stored", (release) => {
  const read = (name: string) => JSON.parse(readFileSync(inProject("spec/releases", release, `${name}.json`), "utf8"));
  const allFacts = read("facts");

  describe.each(Object.keys(allFacts))("for %s", (mode) => {
    const facts = allFacts[mode];
    const { rules } = modeNamed(mode).mode;
    const stored = read(`${mode}.save`);
    const gameAt = (table: Table) => valueOf(loadSave(rules, table.save().LuaScriptState ?? ""));

    /** A Saved Object, with today's script as `upgrade` would give it. */
    function runnable(kind: string) {
      const saved = read(`${mode}.${kind}`);
      return { ...saved, ObjectStates: withScripts({ ...stored, ObjectStates: saved.ObjectStates }, "js").ObjectStates };
    }

    function seatedAt(save: object) {
      const table = new Table(save, { host: facts.people[0], pause: 0.6 });
      return { table, people: [table.host, ...facts.people.slice(1).map((who) => table.join(who))] };
    }

    function expectWhole(table: Table) {
      const { session } = gameAt(table);
      expect({
        id: session.state.id,
        events: valueOf(session.history(GM)).length,
        marks: session.snapshots.length,
        undo: session.journal.length,
        awaited: session.awaitedDecisions().map(({ prompt }) => prompt.id),
        people: table.people().map(({ name, color }) => ({ name, color })),
      }).toEqual({ ...facts, code: undefined });
      expect(table.errors()).toEqual([]);
    }

    it("opens whole as a save, with its seats guarded", () => {
      const { table, people } = seatedAt(withScripts(stored, "js"));
      expectWhole(table);
      const { color } = people[1];
      people[1].leave();
      expect(table.join({ name: "Stranger", color }).color).toBe("Grey");
    });

    it("opens whole as an archive", () => {
      const { table } = seatedAt(builtSave(mode));
      table.host.spawn(runnable("archive"), { x: 0, z: 0 });
      table.host.answer();
      expectWhole(table);
    });

    it("gets dice that do not follow from the old ones, once", () => {
      const tables = [1800000000, 1800000001].map((epoch) => new Table(withScripts(stored, "js"), { epoch }));
      const [one, other] = tables.map((table) => gameAt(table).session.state.dice);
      expect(one).not.toEqual(other);
      tables[0].reload();
      expect(gameAt(tables[0]).session.state.dice).toEqual(one);
    });

    if (facts.code === undefined) return;

    it("hands in the result of its dispatch case", () => {
      const { table, people } = seatedAt(withScripts(stored, "js"));
      const canConfirm = () => people.some((person) => person.canClick("Confirm"));
      expect(canConfirm()).toBe(false);
      const dropped = table.host.spawn(runnable("case"), { x: 40, z: -50 });
      people[1].move(dropped, { x: 40, z: -44 });
      if (people[1].dialog()) people[1].answer();
      expect(canConfirm()).toBe(true);
    });

    it("keeps that result when the case is given today's script", () => {
      const { host } = new Table(emptySave(), { host: { name: "Leia", color: "White" } });
      host.spawn(runnable("case"), { x: 0, z: 0 });
      host.press("Dispatch case", "Copy the result code");
      expect(host.dialog()?.text).toBe(facts.code);
    });
  });
});

describe("a damaged save of format 1", () => {
  const { rules } = modeNamed("conquest").mode;
  const file = inProject("spec/releases/dbac20b/conquest.save.json");
  const lines: string[] = JSON.parse(readFileSync(file, "utf8")).LuaScriptState.split("\n");
  const damaged = (line: number) =>
    lines.with(line, lines.at(line)!.replace(/.(?=.{9}$)/, (sign) => (sign === "A" ? "B" : "A"))).join("\n");

  it.each([1, 2, 3])("is refused when line %i fails its old checksum", (line) => {
    expect(reasonOf(loadSave(rules, damaged(line)))).toContain("damaged");
  });

  it("can go on without a damaged copy of an earlier turn", () => {
    const { session } = valueOf(loadSave(rules, damaged(7)));
    expect(Array.from({ length: 20 }, inspection(session))).toContain(false);
    expect([cutOutDamage(session), session.snapshots.length]).toEqual([true, 3]);
  });
});
