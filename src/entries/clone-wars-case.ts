import { SKIRMISH_CASE } from "../modes/clone-wars/ui/case";
import { runCase } from "../tts/case/case";

runCase(SKIRMISH_CASE);
