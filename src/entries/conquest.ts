import { CONQUEST_MODE } from "../modes/conquest/mode";
import { runTable } from "../tts/lifecycle";

runTable(CONQUEST_MODE);
