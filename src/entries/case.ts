import { BATTLE_CASE } from "../battles/case";
import { runCase } from "../table/case";

runCase(BATTLE_CASE);
