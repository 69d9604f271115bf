// The fuzzer on Node, where the state can be frozen and a failure can leave a replay.
import { writeWhole } from "../../scripts/build/store";
import { inProject } from "../../scripts/build/paths";
import type { Kinds } from "../../src/engine/game";
import { freeze } from "../engine/kit";
import { fuzz, type Played } from "./fuzzer";
import type { Probe } from "./probe";
import { Referee, type Move } from "./referee";

export interface Replay {
  mode: string;
  seed: number;
  fault: string;
  moves: Move[];
}

export function fuzzOnNode<K extends Kinds>(
  probe: Probe<K>,
  seed: number,
  each?: (referee: Referee<K>) => void,
): Played & { referee: Referee<K> } {
  const referee = new Referee(probe, seed);
  try {
    const played = fuzz(referee, undefined, () => {
      freeze(referee.session.state);
      each?.(referee);
    });
    return { ...played, referee };
  } catch (cause) {
    const mode = probe.variant ?? probe.mode.rules.mode;
    const file = `build/fuzz/${mode}-${seed}.json`;
    const replay: Replay = { mode, seed, fault: String(cause), moves: referee.moves };
    writeWhole(inProject(file), JSON.stringify(replay, null, 1));
    throw new Error(`${mode}, seed ${seed}: ${replay.fault}\nAgain: npm run fuzz -- --replay ${file}`, { cause });
  }
}
