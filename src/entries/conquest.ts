import { CONQUEST_MODE } from "../modes/conquest/mode";
import { runTable } from "../table/lifecycle";

runTable(CONQUEST_MODE);
