// C10: the admiral, who plays either side by his dice tables.
import { charactersIn, type FieldedUnit, unitLine } from "../../../battles/fielded-list";
import { committed, type Refit, unitLimit } from "../../../battles/refit/refit";
import type { Bot, BotAnswer } from "../../../engine/bot";
import { roll } from "../../../engine/dice";
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { leastBy } from "../../../lib/collections";
import { hasPlaceFor, isUnrestricted } from "../../../lists/building";
import { picking } from "../../../shell/bots/answers";
import type { Conquest } from "../view";
import { armyReply, squadronReply } from "./admiral-moves";
import { logbookOf } from "./admiral-orders";
import { type Die, Tables } from "./admiral-tables";
import { battleReply, owedBy, routine, type Taste } from "./common-answers";
import { Staff } from "./own-forces";

/** C10.13: copies of his list's cheapest unnamed unit. Without one on offer, he takes the proposal. */
function bonusReply(staff: Staff, refit: Refit): BotAnswer | undefined {
  const { id, base, plan } = refit;
  const mayJoin = (unit: FieldedUnit, units: readonly FieldedUnit[]): boolean =>
    isUnrestricted(unit, refit.edition, refit.factions) && hasPlaceFor(unit, units, refit.edition, refit.limit);
  const unnamed = base.filter((unit) => charactersIn([unit]).length === 0 && mayJoin(unit, base));
  const model = leastBy(unnamed, ({ points }) => points);
  if (!model) return undefined;
  const offer = optionsOf(staff.prompt(`${id}:add`)?.question).find(
    ({ label }) => label === unitLine(model) || label === `${model.name} (${model.points})`,
  );
  if (!offer) return undefined;
  const strays = plan.units
    .slice(base.length)
    .some(({ name, points }) => name !== model.name || points !== model.points);
  if (strays) return picking(id, "reset");
  const fits = committed(refit) + model.points <= refit.limit && plan.units.length < unitLimit(refit);
  return fits && mayJoin(model, plan.units) ? picking(`${id}:add`, offer.id) : undefined;
}

/** C10.13. The first option is to fight on, and the proposed refill. */
function otherChoice(staff: Staff, owed: Prompt): BotAnswer | undefined {
  const { chart, home, war } = staff;
  const { verb } = owed;
  if (verb === "order") {
    const first = { pick: optionsOf(fieldOf(owed.question, "next"))[0].id };
    return { prompt: owed.id, answer: { fields: { next: first, holder: first } } };
  }
  if (verb === "command" && staff.may(owed.id, "0")) return picking(owed.id, "0");
  const refit = verb === "bonus" ? war.refits.find(({ id }) => id === owed.id) : undefined;
  if (refit) return bonusReply(staff, refit);
  const havens = verb === "move" ? chart.names.filter((name) => staff.may(owed.id, name)) : [];
  const haven = leastBy(havens, (name) => chart.between(home, name));
  return haven === undefined ? undefined : picking(owed.id, haven);
}

export function admiralReply(view: View<Conquest>, die: Die, memory?: object): BotAnswer | undefined {
  const owed = owedBy(view);
  if (!owed) return undefined;
  const staff = new Staff(view);
  // C10.1.
  const taste: Taste = (lists) => lists[die(lists.length) - 1];
  if (owed.id !== "pass") return battleReply(view) ?? otherChoice(staff, owed) ?? routine(staff, owed, taste);

  const book = logbookOf(staff, memory);
  const { phase } = view.game;
  if (phase !== "transactions") {
    const reply = phase === "squadrons" ? squadronReply(staff, book) : armyReply(staff, book);
    return { ...reply, memory: book };
  }
  const tables = new Tables(staff, book, die, taste);
  const reply = tables.next();
  return { prompt: reply.prompt, answer: reply.answer, says: tables.says, memory: book };
}

export const admiral: Bot<Conquest> = (view, dice, memory) =>
  admiralReply(view, (faces) => roll(dice, faces) + 1, memory);
