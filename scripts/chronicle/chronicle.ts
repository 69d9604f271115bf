// A game's chronicle, for one reader.
import type { Kinds } from "../../src/engine/game";
import { GM, PUBLIC, type Party } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { standingText } from "../../src/shell/messages/recap";
import { unrefused } from "../build/refused";
import { CHRONICLERS } from "./modes/generated";
import { pageOf } from "./page";
import type { Story } from "./story";

export function storyOf(session: Session<Kinds>, reader: Party): Story {
  const tell = CHRONICLERS[session.rules.mode];
  return tell({ view: session.view(reader), log: unrefused(session.history(reader)), state: session.state });
}

/** Whose secrets a page or a map holds. The public has none. */
export function readerName(session: Session<Kinds>, reader: Party): string | undefined {
  if (reader === PUBLIC) return undefined;
  return reader === GM ? "the game master" : session.nameOf(reader);
}

export function chronicleOf(session: Session<Kinds>, reader: Party): string {
  return pageOf(storyOf(session, reader), standingText(session), readerName(session, reader));
}
