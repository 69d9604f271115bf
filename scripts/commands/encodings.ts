// Text that is not UTF-8.
import { decode } from "iconv-lite";
import { chardet } from "jschardet";

/** What editors save in. A short text says too little to tell more than these apart. */
const ENCODINGS = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1250", "cp1251"];

export function guessedText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return decode(bytes, encoding ?? "utf-8");
}
