import { SKIRMISH_MODE } from "../modes/skirmish/mode";
import { runTable } from "../table/lifecycle";

runTable(SKIRMISH_MODE);
