// The part of `npm run bench` that counts instructions on Lua 5.2, for the clicks that change the game.
import type { Save } from "../../src/testing/standin/types";
import { Sitting } from "./bench-sitting";

/** scripts/bench/instructions.ts writes both ahead of the code. */
declare const BENCH: { save: Save; steps: number };
declare function takeProfile(): LuaMap<number, number>;

const profile = new LuaMap<number, number>();

class Counted extends Sitting {
  protected override measure(what: string, action: () => void): void {
    const before = this.savedGame();
    takeProfile();
    const count = this.timed(action);
    const spent = takeProfile();
    if (this.savedGame() === before) return;
    print(`click\t${count}\t${what}\t${this.ownFrame ?? 0}`);
    for (const [line, own] of spent) profile.set(line, (profile.get(line) ?? 0) + own);
  }
}

const sitting = new Counted("counted", BENCH.save);
for (let step = 0; step < BENCH.steps; step++) sitting.step();
for (const error of sitting.table.errors()) throw `${error}`;
for (const [line, count] of profile) print(`function\t${line}\t${count}`);
