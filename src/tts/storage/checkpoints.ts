// Copies of the campaign that are kept apart from Global's state, so that one fault cannot take them all.
import type { Kinds } from "../../engine/game";
import type { Session } from "../../engine/session";
import type { Fixtures } from "../board/fixtures";
import { VAULTS } from "../tags";

/** For a mode whose turns are long. */
const ANSWERS_APART = 60;

export class Checkpoints {
  private taken = { markCount: 0, revision: 0 };

  constructor(private readonly fixtures: Fixtures) {}

  private textOf(vault: string): string {
    return (this.fixtures.get(vault)?.script_state as string | undefined) ?? "";
  }

  private put(vault: string, text: string): void {
    const object = this.fixtures.get(vault);
    if (object) object.script_state = text;
  }

  /** This text has been read, so it is sound even if the mod then writes bad ones. */
  loaded<K extends Kinds>({ state, revision }: Session<K>, text: string): void {
    this.put(VAULTS.loaded, text);
    this.put(VAULTS.turn, "");
    this.taken = { markCount: state.office.markCount, revision };
  }

  saved<K extends Kinds>({ state, revision }: Session<K>, text: string): void {
    const { markCount } = state.office;
    if (markCount === this.taken.markCount && revision - this.taken.revision < ANSWERS_APART) return;
    this.put(VAULTS.turn, text);
    this.taken = { markCount, revision };
  }

  keepUnread(text: string): void {
    if (text !== "") this.put(VAULTS.unread, text);
  }

  /** The text of the last load, which was then found to be sound. */
  checked(): string {
    return this.textOf(VAULTS.loaded);
  }

  /** Newest first. */
  all(): string[] {
    return [this.textOf(VAULTS.turn), this.checked()].filter((text) => text !== "");
  }
}
