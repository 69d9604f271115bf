import { BATTLE_CASE } from "../battles/case";
import { ARMADA } from "../tts/case/battle-tables/armada";
import { LEGION } from "../tts/case/battle-tables/legion";
import { visiting } from "../tts/case/battle-tables/visit";
import { XWING_1 } from "../tts/case/battle-tables/xwing1";
import { XWING_2 } from "../tts/case/battle-tables/xwing2";
import { runCase } from "../tts/case/case";

runCase(BATTLE_CASE, visiting([ARMADA, LEGION, XWING_1, XWING_2]));
