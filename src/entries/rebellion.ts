import { REBELLION_MODE } from "../modes/rebellion/mode";
import { runTable } from "../table/lifecycle";

runTable(REBELLION_MODE);
