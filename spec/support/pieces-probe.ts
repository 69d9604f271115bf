// A script that draws whichever pieces are sent to it in the chat, as JSON. It is never compiled to Lua.
import type { Piece } from "../../src/engine/scene";
import { Fixtures } from "../../src/table/fixtures";
import { Pieces } from "../../src/table/pieces";

let pieces: Pieces;

Object.assign(globalThis, {
  onLoad: () => (pieces = new Pieces(new Fixtures(), () => ["Red"])),
  onChat: (text: string) => pieces.draw(JSON.decode(text) as Piece[]),
});
