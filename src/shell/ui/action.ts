// What a click, a drop or a menu asks for, as plain data. The table carries it out.
import type { Answer, Party } from "../../engine/prompt";
import type { CameraShot, Model, Spot } from "../board/board";

/** One seat's half-made choices. A key that starts with a prompt's id and "|" lasts as long as that prompt. */
export type Draft = Readonly<Record<string, string | undefined>>;

interface Reply {
  readonly prompt: string;
  readonly answer: Answer;
}

/** A second answer in the same click. If it is refused the first is taken back, unless it is `optional`. */
export interface Sequel extends Reply {
  readonly optional?: boolean;
}

/** The key of a form's field in a draft. The table forgets such a key when its prompt closes. */
export function fieldKey(prompt: string, field: string): string {
  return `${prompt}|${field}`;
}

/** The prompt that went into `fieldKey`, if the key is one of those. */
export function promptOfKey(key: string): string | undefined {
  return key.includes("|") ? key.split("|").slice(0, -1).join("|") : undefined;
}

/** Which text: "rules", or the "briefing" of a battle, or the "list" of one of its corners. */
export interface DocumentName {
  readonly id: string;
  readonly battle?: number;
  readonly corner?: number;
}

export type Action =
  /** With `offer`, the player is asked that first. */
  | ({ readonly kind: "answer"; readonly offer?: string; readonly sequel?: Sequel } & Reply)
  /** Asks for text, and answers with it. With `fields` the prompt is a form, whose field "text" gets it. */
  | {
      readonly kind: "write";
      readonly prompt: string;
      readonly title?: string;
      readonly initial?: string;
      readonly fields?: Answer["fields"];
    }
  | { readonly kind: "draft"; readonly values: Draft }
  /** Shows text to be copied. */
  | ({ readonly kind: "document" } & DocumentName)
  /** Puts a dispatch case on the table. */
  | { readonly kind: "dispatch"; readonly id: string }
  | { readonly kind: "explain" | "copy"; readonly text: string }
  | { readonly kind: "sit"; readonly role: Party }
  | { readonly kind: "look"; readonly at: CameraShot }
  /** Moves a player's own model, and tells everyone the `news`. */
  | { readonly kind: "shift"; readonly model: Model; readonly to: Spot; readonly news: string }
  /** Asks for text, and keeps it in the draft. */
  | { readonly kind: "jot"; readonly key: string; readonly title: string; readonly long: boolean }
  /** Shows a side's or a commander's orders, in full or for a chat, or asks for the reply. */
  | { readonly kind: "orders" | "brief" | "reply"; readonly party: Party }
  /** Gives a side to a bot, or with none back to people. */
  | { readonly kind: "bot"; readonly side: Party; readonly bot?: string }
  /** Shows what the mode's adviser would do for a side, and offers to do it. */
  | { readonly kind: "advice"; readonly side: Party }
  | {
      readonly kind:
        "undo" | "history" | "check" | "debts" | "recap" | "webhook" | "archive" | "resume" | "screenshot" | "anew";
    };

/** The draft's key for what is folded away in a panel. Its value is the key of that sheet or screen. */
export function foldKey(panel: string): string {
  return `fold:${panel}`;
}
