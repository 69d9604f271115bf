import { runToken } from "../tts/board/token";

runToken();
