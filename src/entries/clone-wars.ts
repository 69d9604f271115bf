import { CLONE_WARS_MODE } from "../modes/clone-wars/mode";
import { runTable } from "../tts/lifecycle";

runTable(CLONE_WARS_MODE);
