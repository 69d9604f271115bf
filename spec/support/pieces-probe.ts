// A script that draws whichever pieces are sent to it in the chat, as JSON. It is never compiled to Lua.
import type { Piece } from "../../src/shell/board/board";
import { Fixtures } from "../../src/tts/board/fixtures";
import { Pieces } from "../../src/tts/board/pieces";

let pieces: Pieces;

Object.assign(globalThis, {
  onLoad: () => (pieces = new Pieces(new Fixtures(), () => ["Red"])),
  onChat: (text: string) => pieces.draw([JSON.decode(text) as Piece[]]),
});
