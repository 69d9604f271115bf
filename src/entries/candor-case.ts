import { CANDOR_CASE } from "../modes/candor/battle/case";
import { ARMADA } from "../table/battle-tables/armada";
import { visiting } from "../table/battle-tables/visit";
import { XWING_1 } from "../table/battle-tables/xwing1";
import { runCase } from "../table/case";

runCase(CANDOR_CASE, visiting([ARMADA, XWING_1]));
