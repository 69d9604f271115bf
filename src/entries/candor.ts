import { CANDOR_MODE } from "../modes/candor/mode";
import { runTable } from "../table/lifecycle";

runTable(CANDOR_MODE);
