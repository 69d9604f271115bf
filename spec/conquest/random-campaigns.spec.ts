import { PUBLIC } from "../../src/engine/prompt";
import { valueOf } from "../engine/kit";
import { describeGuards } from "../fuzz/guards";
import { fuzzOnNode } from "../fuzz/node";
import { PROBE } from "../fuzz/probes/conquest";

describeGuards(PROBE, { games: 4, spacing: 20, watched: 3 });

it("random campaigns between them reach the hard parts", () => {
  const fates = ["destroyed", "caught", "stranded", "beaten", "joined"].map((fate) => `left:${fate}`);
  const missing = new Set([...fates, "died", "wounded", "recovered", "captured", "ended"]);
  for (let seed = 5; seed < 60 && missing.size > 0; seed++) {
    for (const entry of valueOf(fuzzOnNode(PROBE, seed).referee.session.history(PUBLIC))) {
      missing.delete("fate" in entry ? `${entry.kind}:${entry.fate}` : entry.kind);
    }
  }
  expect([...missing]).toEqual([]);
});
