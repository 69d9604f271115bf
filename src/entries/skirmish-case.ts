import { SORTIE_CASE } from "../modes/skirmish/case";
import { runCase } from "../table/case";

runCase(SORTIE_CASE);
