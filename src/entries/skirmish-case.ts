import { SORTIE_CASE } from "../modes/skirmish/ui/case";
import { visiting } from "../tts/case/battle-tables/visit";
import { XWING_1 } from "../tts/case/battle-tables/xwing1";
import { XWING_2 } from "../tts/case/battle-tables/xwing2";
import { runCase } from "../tts/case/case";

runCase(SORTIE_CASE, visiting([XWING_1, XWING_2]));
