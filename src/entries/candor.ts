import { CANDOR_MODE } from "../modes/candor/mode";
import { runTable } from "../tts/lifecycle";

runTable(CANDOR_MODE);
