// Where a game stands, in words that anyone may read.
import type { Kinds } from "../../engine/game";
import { PUBLIC } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { Sheet } from "../ui/sheet";

const EVENTS = 12;
/** A chat message is commonly limited to 2,000 characters. */
const LIMIT = 1900;

export function standingText<K extends Kinds>(session: Session<K>): string {
  const { awaited, ending } = session.view(PUBLIC);
  return (
    ending?.reason ?? awaited.map(({ side, text }) => `${session.rules.gameMaster.nameOf(side)} is ${text}.`).join(" ")
  );
}

/** The bar that everyone sees, and the latest events that fit a chat message. */
export function recapText<K extends Kinds>(session: Session<K>, bar: Sheet | undefined): string {
  const rows = (bar?.body ?? []).map((row) =>
    row.filter(({ action, text }) => !action && text !== "").map(({ text }) => text),
  );
  const head = bar
    ? [bar.title, ...rows.filter((row) => row.length > 0).map((row) => row.join(" | "))]
    : [standingText(session)];
  const start = `${head.join("\n")}\n\nLately:`;
  let lately = "";
  for (const entry of session.view(PUBLIC).log.slice(0, EVENTS)) {
    const longer = `\n- ${session.rules.describe(entry)}${lately}`;
    if (start.length + longer.length > LIMIT) break;
    lately = longer;
  }
  return lately === "" ? head.join("\n") : start + lately;
}
