import { describeGuards } from "../fuzz/guards";
import { PROBE } from "../fuzz/probes/clone-wars";

describeGuards(PROBE, { games: 5, spacing: 30 });
