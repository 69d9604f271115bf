// Saves of today's format, which every later version must open.
import { existsSync } from "node:fs";
import { fuzzOnNode } from "../../spec/fuzz/node";
import type { Probe } from "../../spec/fuzz/probe";
import type { Kinds } from "../../src/engine/game";
import { GM } from "../../src/engine/prompt";
import { SaveWriter } from "../../src/engine/save";
import { formatOf } from "../../src/engine/save/migration";
import type { Session } from "../../src/engine/session";
import { inProject } from "../build/paths";
import { unrefused } from "../build/refused";
import { writeWhole } from "../build/store";

const SEEDS = [1, 2, 3];

export interface StoredSave {
  summary: object;
  state: string;
}

/** What no migration may change. */
export function summaryOf(session: Session<Kinds>): object {
  const { id, dice, office } = session.state;
  const awaited = [...new Set(session.view(GM).awaited.map(({ side }) => side))];
  return { id, dice, awaited, marks: office.marks.length, events: unrefused(session.history(GM)).length };
}

/** From each of three games, the last of its most deeply nested decisions. A released format's file is never replaced. */
export function storeSaves(probe: Probe<Kinds>): void {
  const { rules } = probe.mode;
  const file = `spec/saves/${rules.mode}.${formatOf(rules)}.json`;
  if (existsSync(inProject(file))) return console.log(`${file} is there already.`);
  const saves = SEEDS.map((seed): StoredSave => {
    let [deepest, moment, answers] = [0, 0, 0];
    fuzzOnNode(probe, seed, ({ session }) => {
      if (++answers <= 300 && session.state.stack.length >= deepest)
        [deepest, moment] = [session.state.stack.length, answers];
    });
    const found: StoredSave[] = [];
    fuzzOnNode(probe, seed, ({ session }) => {
      if (--moment === 0) found.push({ summary: summaryOf(session), state: new SaveWriter(session).write({}) });
    });
    return found[0];
  });
  writeWhole(inProject(file), `${JSON.stringify(saves, null, 2)}\n`);
  console.log(`Wrote ${file}`);
}
