// What the panels of one seat are drawn from.
import type { Kinds } from "../../engine/game";
import type { Person } from "../../engine/gm-records";
import type { Party, Prompt } from "../../engine/prompt";
import type { View } from "../../engine/view";
import type { Model } from "../board/board";
import type { Draft } from "./action";

/** @noSelf */
export interface Screen<K extends Kinds> {
  readonly view: View<K>;
  readonly draft: Draft;
  /** The names of the people who hold a role and are here. */
  readonly seated: (role: Party) => readonly string[];
  /** Whether this seat's player could take that role without asking anyone. */
  readonly maySit: (role: Party) => boolean;
  /** Everyone who is here or holds a role. */
  readonly people: () => readonly Person[];
  /** The corrections that the viewer may make or propose. They are dear to build. */
  readonly corrections: () => readonly Prompt[];
  /** The players' own objects, as they stand now. */
  readonly models?: () => readonly Model[];
  /** The result of dear work. It is missing for some frames, after which the panels are drawn again. */
  readonly whenKnown?: <S extends object, T>(subject: S, work: (subject: S) => T) => T | undefined;
  /** A proposal that the viewer may answer or withdraw. */
  readonly motion?: Prompt;
  /** A line for each thing owed that has a due date. */
  readonly dues: readonly string[];
}
