import { SKIRMISH_MODE } from "../modes/skirmish/mode";
import { runTable } from "../tts/lifecycle";

runTable(SKIRMISH_MODE);
