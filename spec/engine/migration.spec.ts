import { readdirSync, readFileSync } from "node:fs";
import { inProject } from "../../scripts/build/paths";
import { probedModes, probeOf } from "../../scripts/fuzz/probes";
import { summaryOf, type StoredSave } from "../../scripts/fuzz/store";
import { seeded } from "../../src/engine/dice";
import { bookmark } from "../../src/engine/gm-records";
import { GM } from "../../src/engine/prompt";
import type { Migration, Rules } from "../../src/engine/rules";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { formatOf, unpacked } from "../../src/engine/save/migration";
import { momentOf, snapshotOf } from "../../src/engine/save/snapshots";
import { playOn } from "../fuzz/fuzzer";
import { Referee } from "../fuzz/referee";
import { reasonOf, valueOf } from "./kit";
import { newToy, play, TOY, type Toy } from "./toy";

describe("migrations", () => {
  const scored = (change: (score: number) => number): Migration => {
    const changed = (world: object) => ({ ...world, score: change((world as Toy["world"]).score) });
    return (stored) => ({
      ...stored,
      state: { ...stored.state, world: changed(stored.state.world as object) },
      moments: stored.moments.map((moment) => ({ ...moment, world: changed(moment.world) })),
    });
  };
  const loud: Migration = (stored) => ({ ...stored, log: stored.log.map((entry) => ({ ...entry, text: "LOUD" })) });
  const third: Rules<Toy> = { ...TOY, migrations: [scored((score) => score + 1)] };
  const fifth: Rules<Toy> = { ...TOY, migrations: [...third.migrations, scored((score) => score * 2), loud] };
  const old = play(newToy(), ...Array<string>(150).fill("red:add"));
  bookmark(old.state, { group: "turn", key: "a", label: "a" }, 1);
  old.snapshots = [snapshotOf(1, old.state)];
  const first = new SaveWriter(play(old, "red:challenge")).write({ seats: ["red"] });

  it("run in order from a save's own format, on the state, the snapshots and every page of the log", () => {
    const between = new SaveWriter(valueOf(loadSave(third, first)).session).write({ seats: ["red"] });
    for (const text of [first, between]) {
      const { session, table } = valueOf(loadSave(fifth, text));
      expect([session.state.world.score, table]).toEqual([304, { seats: ["red"] }]);
      expect(valueOf(momentOf(session.snapshots[0], session.packer)).world.score).toBe(302);
      expect(valueOf(session.history(GM)).map(({ text }) => text)).toEqual(Array(151).fill("LOUD"));
      expect(session.view(GM).awaited).toEqual(old.view(GM).awaited);
      expect(new SaveWriter(session).write({})).toMatch(/^\[\{"format":5,/);
    }
  });

  it("refuse the save when one of them fails", () => {
    const broken: Migration = () => {
      throw "no such field";
    };
    expect(reasonOf(loadSave({ ...TOY, migrations: [broken] }, first))).toContain("no such field");
  });
});

describe("the stored saves of every format", () => {
  const files = readdirSync(inProject("spec/saves"));
  const read = (file: string) => JSON.parse(readFileSync(inProject("spec/saves", file), "utf8")) as StoredSave[];

  it.each(probedModes())("are there for %s", (mode) => {
    for (let format = 1; format <= formatOf(probeOf(mode).mode.rules); format++) {
      expect(files).toContain(`${mode}.${format}.json`);
    }
  });

  it.each(files)("open whole, stand where they stood, and play on: %s", (file) => {
    const probe = probeOf(file.split(".")[0]);
    for (const { state, summary } of read(file)) {
      const { session, table } = valueOf(loadSave(probe.mode.rules, state));
      valueOf(unpacked(session, table));
      // The dice of format 1 were one number, which seeds today's.
      const old = (summary as { dice: unknown }).dice;
      expect(summaryOf(session)).toEqual({ ...summary, dice: typeof old === "number" ? seeded([old]).dice : old });
      const [referee, dice] = [new Referee({ ...probe, start: () => session }, 1), seeded([1])];
      for (let count = 0; count < 40 && !session.view(GM).ending; count++) playOn(referee, dice);
      referee.make({ kind: "reload" });
    }
  });
});
