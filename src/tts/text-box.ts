// The boxes in which players type and paste.
import { emptyRecord } from "../lib/native";

const SHORT = 200;
const KEPT_LIMIT = 10000;
/** TTS does not report a cancelled box, so one counts as open only for so long. */
const TYPING_SECONDS = 90;

export interface Box {
  readonly id: string;
  readonly title: string;
  readonly long: boolean;
  readonly initial?: string;
  /** Starts on a long text, which is then taken in the next frame. */
  readonly readAhead?: (this: void, text: string) => void;
}

/** Both by Steam id. */
const openedAt = emptyRecord<number>();
const refused = emptyRecord<{ id: string; text: string }>();

export function isTyping(player: Player): boolean {
  const since = openedAt[player.steam_id ?? ""];
  return since !== undefined && Time.time - since < TYPING_SECONDS;
}

/** Refused text is offered once more, so that a typing slip does not cost the whole of it. */
export function keepRefused(player: Player, { id }: Box, text: string): void {
  if (text.length <= KEPT_LIMIT) refused[player.steam_id ?? ""] = { id, text };
}

export function forgetRefused(player: Player): void {
  refused[player.steam_id ?? ""] = undefined;
}

export function showBox(
  player: Player,
  { id, title, long, initial, readAhead }: Box,
  take: (text: string) => void,
): void {
  const steam = player.steam_id ?? "";
  const kept = refused[steam]?.id === id ? refused[steam]?.text : undefined;
  refused[steam] = undefined;
  openedAt[steam] = Time.time;
  const close = (text: string): void => {
    openedAt[steam] = undefined;
    if (readAhead && text.length > SHORT) {
      readAhead(text);
      Wait.frames(() => take(text), 1);
    } else take(text);
  };
  const heading = kept === undefined ? title : `${title}. Correct the refused text below, or replace all of it`;
  if (long) player.showMemoDialog(heading, kept ?? initial ?? "", (text) => close(text));
  else player.showInputDialog(heading, kept ?? initial ?? "", (text) => close(text));
}
