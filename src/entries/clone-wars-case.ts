import { SKIRMISH_CASE } from "../modes/clone-wars/battle/case";
import { runCase } from "../table/case";

runCase(SKIRMISH_CASE);
