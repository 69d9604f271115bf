import { SORTIE_CASE } from "../modes/skirmish/case";
import { visiting } from "../table/battle-tables/visit";
import { XWING_1 } from "../table/battle-tables/xwing1";
import { XWING_2 } from "../table/battle-tables/xwing2";
import { runCase } from "../table/case";

runCase(SORTIE_CASE, visiting([XWING_1, XWING_2]));
