import { REBELLION_MODE } from "../modes/rebellion/mode";
import { runTable } from "../tts/lifecycle";

runTable(REBELLION_MODE);
