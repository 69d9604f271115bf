import { CANDOR_CASE } from "../modes/candor/ui/case";
import { ARMADA } from "../tts/case/battle-tables/armada";
import { visiting } from "../tts/case/battle-tables/visit";
import { XWING_1 } from "../tts/case/battle-tables/xwing1";
import { runCase } from "../tts/case/case";

runCase(CANDOR_CASE, visiting([ARMADA, XWING_1]));
