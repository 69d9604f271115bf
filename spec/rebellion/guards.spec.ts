import { describeGuards } from "../fuzz/guards";
import { PROBE } from "../fuzz/probes/rebellion";

describeGuards(PROBE, { games: 2, spacing: 45, watched: 1 });
