import { PUBLIC } from "../../src/engine/prompt";
import { Session } from "../../src/engine/session";
import { CONQUEST } from "../../src/modes/conquest/conquest";
import { enemyOf } from "../../src/modes/conquest/setup/settings";
import { valueOf } from "../engine/kit";
import { describeGuards } from "../fuzz/guards";
import { fuzzOnNode } from "../fuzz/node";
import { PROBE } from "../fuzz/probes/conquest";

describeGuards(PROBE, { games: 4, spacing: 20, watched: 3 });

/** Each side's squadron starts at the other's home, so that a beaten one has nowhere to go. */
const BLOCKADED: typeof PROBE = {
  ...PROBE,
  checkLog: undefined,
  start: (dice) => {
    const { state } = PROBE.start(dice);
    const forces = state.world.forces.map((force) =>
      force.kind === "squadron" && force.side !== "neutral"
        ? { ...force, at: state.world.settings.homes[enemyOf(force.side)] }
        : force,
    );
    return new Session(CONQUEST, { ...state, world: { ...state.world, forces } });
  },
};

it("random campaigns between them reach the hard parts", () => {
  const fates = ["destroyed", "caught", "stranded", "beaten", "joined"].map((fate) => `left:${fate}`);
  const missing = new Set([...fates, "died", "wounded", "recovered", "captured", "ended"]);
  for (let seed = 5; seed < 60 && missing.size > 0; seed++) {
    for (const entry of valueOf(fuzzOnNode(seed % 2 === 0 ? PROBE : BLOCKADED, seed).referee.session.history(PUBLIC))) {
      missing.delete("fate" in entry ? `${entry.kind}:${entry.fate}` : entry.kind);
    }
  }
  expect([...missing]).toEqual([]);
});
