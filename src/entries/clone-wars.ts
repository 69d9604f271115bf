import { CLONE_WARS_MODE } from "../modes/clone-wars/mode";
import { runTable } from "../table/lifecycle";

runTable(CLONE_WARS_MODE);
