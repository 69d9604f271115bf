import { describeGuards } from "../fuzz/guards";
import { PROBE } from "../fuzz/probes/candor";

describeGuards(PROBE, { games: 8, spacing: 12 });
