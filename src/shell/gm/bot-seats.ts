// Handing a side to a bot, and taking it back.
import { sideOfParty } from "../../engine/commanders";
import { formOf, pickField, pickIn } from "../../engine/forms";
import { correction, type Correction, type Kinds, stay } from "../../engine/game";
import { botOf, seatBot } from "../../engine/gm-records";
import { notice } from "../../engine/log";
import type { Answer, Party } from "../../engine/prompt";
import type { Session, Verdict } from "../../engine/session";
import { refuse } from "../../lib/result";

const PEOPLE = "people";

/** Empty in a mode without bots. */
export function botCorrections<K extends Kinds>(session: Session<K>): Correction<K["frame"]>[] {
  const { state, rules } = session;
  const { bots = [], sides } = rules;
  if (bots.length === 0) return [];
  const players = [...bots.map(({ id, name }) => ({ id, label: name })), { id: PEOPLE, label: "People" }];
  const named = [...sides, ...session.commanders().map(({ id }) => id)].map((id) => ({
    id,
    label: session.nameOf(id),
  }));
  const question = formOf([pickField("side", "Side", named), pickField("bot", "Played by", players)]);
  return [
    correction("people", "bot", "Hand a side to a bot, or back", question, (answer) => {
      const [side, bot] = [pickIn(answer, "side"), bots.find(({ id }) => id === pickIn(answer, "bot"))];
      const plays = `${bot ? `${bot.name} plays` : "People play"} ${session.nameOf(side)}`;
      if (bot?.id === botOf(state.office, side)) return refuse(`${plays} already.`);
      notice(state, `${plays} from now on.`);
      seatBot(state, side, bot?.id);
      return stay();
    }),
  ];
}

/** A side needs nobody's consent to hand itself over, or to come back. */
export function isOwnSeat(actor: Party, prompt: string, answer: Answer): boolean {
  return prompt === "fix:bot" && sideOfParty(pickIn(answer, "side")) === sideOfParty(actor);
}

/** The same as the correction, for an actor who is known to be entitled. It works in set-up too. */
export function handOver<K extends Kinds>(session: Session<K>, actor: Party, side: Party, bot?: string): Verdict<K> {
  const fixes = botCorrections(session);
  if (fixes.length === 0) return refuse("This game has no bots.");
  return session.apply(actor, fixes[0], { fields: { side: { pick: side }, bot: { pick: bot ?? PEOPLE } } });
}
