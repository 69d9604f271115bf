import { describeGuards } from "../fuzz/guards";
import { PROBE } from "../fuzz/probes/candor";

describeGuards(PROBE, { games: 4, spacing: 12 });
