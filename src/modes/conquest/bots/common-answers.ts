// What the bots do alike: battles, lists and stragglers.
import { charactersIn, type FieldedUnit, pointsOf } from "../../../battles/fielded-list";
import type { Refit } from "../../../battles/refit/refit";
import type { BotAnswer } from "../../../engine/bot";
import { askedOf, isOwn } from "../../../engine/commanders";
import { type Answer, fieldOf, type Option, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { leastBy } from "../../../lib/collections";
import { besides, picking } from "../../../shell/bots/answers";
import { mayServe } from "../rules/heroes";
import { listLabel } from "../rules/staging";
import { STARTER_COUNT } from "../rules/starters";
import type { Conquest, ForceView } from "../view";
import type { Staged } from "../world";
import type { Arm, Staff } from "./own-forces";

/** Chooses among staged lists. */
export type Taste = (lists: readonly Option[]) => Option;

/** With more than these, a list that cannot enter the map makes way for its copy. */
const SHELF = 12;

export function owedBy(view: View<Conquest>): Prompt | undefined {
  return view.prompts.find((prompt) => prompt.awaited !== undefined && isOwn(view, prompt));
}

/** A bot flies no models, so it agrees to roll each battle, and believes any report. */
export function battleReply(view: View<Conquest>): BotAnswer | undefined {
  const owed = owedBy(view);
  const verb = owed?.verb;
  if (owed && verb === "report") return picking(besides(owed, "roll"), "roll");
  return owed && (verb === "confirm" || verb === "yield") ? picking(owed.id, verb) : undefined;
}

/** Takes the plan, which a person may have left in any state, or a step towards one that can be taken. */
function settled(staff: Staff, { id, base, plan }: Refit): BotAnswer {
  if (staff.may(`${id}:keep`, "keep")) return picking(`${id}:keep`, "keep");
  if (staff.may(id, "accept")) return picking(id, "accept");
  if (staff.may(id, "cancel")) return picking(id, "cancel");
  const heroes = (units: readonly FieldedUnit[]): number =>
    charactersIn(units).filter(({ name }) => staff.war.settings.heroes.includes(name)).length;
  const spare = plan.units.filter((unit, at) => heroes([unit]) === 0 && staff.may(`${id}:remove`, `${at}`));
  const unit = leastBy(spare, ({ filler, points }) => (filler ? 0 : points));
  const whole = heroes(plan.units) >= heroes(base) && plan.units.length > 1;
  return unit && whole ? picking(`${id}:remove`, `${plan.units.indexOf(unit)}`) : picking(id, "reset");
}

function reviewed(staff: Staff): BotAnswer | undefined {
  const review = staff.war.refits.find(({ purpose }) => purpose === "stage");
  return review && settled(staff, review);
}

/** The usual ones first. If the other side has taken their heroes, a faction's whole set has a list without any. */
function moreStarters(staff: Staff, arm: string): BotAnswer {
  const id = `starters:${staff.side}`;
  const factions = staff.open(`${id}:faction`);
  const tried = staff.war.staged.filter(({ role }) => role === arm).length >= STARTER_COUNT;
  return tried && factions.length > 0 ? picking(`${id}:faction`, factions[0].id) : picking(id, "stage");
}

function deployed(staff: Staff, deploy: Prompt, taste: Taste): BotAnswer {
  const fields: Record<string, Answer> = {};
  for (const arm of ["squadron", "army"]) {
    const lists = optionsOf(fieldOf(deploy.question, arm)).filter(({ closed }) => closed === undefined);
    if (lists.length === 0) return moreStarters(staff, arm);
    fields[arm] = { pick: taste(lists).id };
  }
  return { prompt: deploy.id, answer: { fields } };
}

/** The mod's own proposal, for whatever a bot has no mind of its own about. */
export function routine(staff: Staff, owed: Prompt, taste: Taste): BotAnswer {
  const refit = staff.war.refits.find(({ id }) => id === owed.id);
  if (refit) return settled(staff, refit);
  if (owed.verb === "deploy") return reviewed(staff) ?? deployed(staff, owed, taste);
  return picking(owed.id, staff.open(owed.id)[0].id);
}

function mayRaise({ war, side, home, options }: Staff, arm: Arm): boolean {
  const there = war.forces.filter((force) => force.side === side && force.kind === arm && force.at === home);
  const held = war.planets.some((planet) => planet.home === side);
  return held && there.length < options.room && war[side].credits >= war.prices.logistics;
}

export function isPurchase({ view }: Staff, { prompt }: BotAnswer): boolean {
  return view.prompts.some(({ id, verb }) => id === prompt && verb === "buy");
}

/** The next step towards one more force: the purchase, or staging a copy of a list without its dead and busy names. */
export function raising(staff: Staff, arm: Arm, taste: Taste): BotAnswer | undefined {
  if (!mayRaise(staff, arm)) return undefined;
  const { war } = staff;
  const legal = staff.open("buy:logistics").filter(({ group }) => group === arm);
  if (legal.length > 0) return picking("buy:logistics", taste(legal).id);
  const review = reviewed(staff);
  if (review) return review;
  const lists = war.staged.filter(({ role }) => role === arm);
  const may = (verb: string, list: Staged): boolean => staff.may(`${verb}:${askedOf(list)}`, list.id);
  const idle = lists.filter((list) => may("unstage", list));
  const worst = idle.length > 1 ? leastBy(idle.reverse(), ({ roster }) => pointsOf(roster.units)) : undefined;
  if (worst && (lists.length >= SHELF || staff.prompt(`copy:${askedOf(worst)}`)?.closed !== undefined))
    return picking(`unstage:${askedOf(worst)}`, worst.id);
  const models = lists.filter((list) => may("copy", list));
  if (models.length === 0) return undefined;
  const { id } = taste(models.map((list) => ({ id: list.id, label: listLabel(list) })));
  const why = `No staged ${arm} can enter the map as it stands.`;
  return picking(`copy:${askedOf(models.filter((list) => list.id === id)[0])}`, id, why);
}

/** G10.3: a lone pilot flies towards his squadron, or is given to another. */
export function pilotReply(staff: Staff): BotAnswer | undefined {
  const why = "A named pilot counts only once he is with his squadron.";
  for (const pilot of staff.forces(staff.side, "pilot")) {
    const offers = staff.open(`orphan:${pilot.id}`);
    if (offers.length > 0) return picking(`orphan:${pilot.id}`, offers[0].id, why);
    const squadron = staff.force(pilot.secrets?.boundFor);
    const to = squadron && staff.furthest(pilot, staff.chart.path(pilot.at, squadron.at, staff.hostile()));
    if (to !== undefined) return picking(`move:${pilot.id}`, to, why);
  }
  return undefined;
}

/** The side's armies that a lone hero may serve in. */
export function armiesFor(staff: Staff, { secrets }: ForceView): ForceView[] {
  const edition = staff.options.groundEdition;
  return staff
    .forces(staff.side, "army")
    .filter((army) => !secrets || !army.secrets || mayServe(secrets.roster, army.secrets.roster, edition));
}

export function joinReply(staff: Staff): BotAnswer | undefined {
  for (const { id } of staff.forces(staff.side, "hero")) {
    const armies = staff.open(`join:${id}`);
    if (armies.length > 0) return picking(`join:${id}`, armies[0].id, "A hero alone neither invades nor defends.");
  }
  return undefined;
}
