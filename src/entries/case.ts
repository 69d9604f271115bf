import { BATTLE_CASE } from "../battles/case";
import { ARMADA } from "../table/battle-tables/armada";
import { LEGION } from "../table/battle-tables/legion";
import { visiting } from "../table/battle-tables/visit";
import { XWING_1 } from "../table/battle-tables/xwing1";
import { XWING_2 } from "../table/battle-tables/xwing2";
import { runCase } from "../table/case";

runCase(BATTLE_CASE, visiting([ARMADA, LEGION, XWING_1, XWING_2]));
