// TTS keeps one text for a piece, and hands it back when the piece is lifted or clicked. Only this file reads that text.
import { cut } from "../../lib/native";
import { wholeNumber } from "../../lib/text";

/** "planet:Hoth". */
export function pieceId(kind: string, name: string | number): string {
  return `${kind}:${name}`;
}

/** The name that went into `pieceId`, if the piece is of this kind. */
export function pieceName(id: string, kind: string): string | undefined {
  return id.startsWith(pieceId(kind, "")) ? cut(id, kind.length + 1, id.length) : undefined;
}

export function pieceNumber(id: string, kind: string): number | undefined {
  return wholeNumber(pieceName(id, kind) ?? "");
}
