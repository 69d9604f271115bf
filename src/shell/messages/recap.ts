// Where a game stands, in words that anyone may read.
import { askedOf } from "../../engine/commanders";
import type { Kinds } from "../../engine/game";
import { PUBLIC } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import { distinctBy } from "../../lib/collections";
import { listed } from "../../lib/text";
import type { Status } from "../ui/display";

const EVENTS = 12;
/** A chat message is commonly limited to 2,000 characters. */
const LIMIT = 1900;

export function standingText<K extends Kinds>(session: Session<K>): string {
  const { awaited, ending } = session.view(PUBLIC);
  if (!ending && awaited.length > 2 && awaited.some(({ commander }) => commander !== undefined)) {
    const names = awaited.map((own) => session.nameOf(askedOf(own)));
    return `Waiting for ${listed(distinctBy(names, (name) => name))}.`;
  }
  return ending?.reason ?? awaited.map((own) => `${session.nameOf(askedOf(own))} is ${own.text}.`).join(" ");
}

/** The bar that everyone sees, and the latest events that fit a chat message. */
export function recapText<K extends Kinds>(session: Session<K>, { title, note, sides }: Status): string {
  const standings = (sides ?? []).map(
    ({ name, figure, note: more }) => `${name}: ${figure}${more === undefined ? "" : `, ${more}`}`,
  );
  const head = [
    note ? `${title}. ${note.text}` : title,
    standingText(session),
    ...(sides ? [standings.join(" | ")] : []),
  ];
  const start = `${head.join("\n")}\n\nLately:`;
  let lately = "";
  for (const entry of session.view(PUBLIC).log.slice(0, EVENTS)) {
    const longer = `\n- ${session.rules.describe(entry)}${lately}`;
    if (start.length + longer.length > LIMIT) break;
    lately = longer;
  }
  return lately === "" ? head.join("\n") : start + lately;
}
