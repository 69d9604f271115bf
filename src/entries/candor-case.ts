import { CANDOR_CASE } from "../modes/candor/battle/case";
import { runCase } from "../table/case";

runCase(CANDOR_CASE);
