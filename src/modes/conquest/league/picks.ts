// L5.1: what the edge buys. So that a week takes one order and one report, the briefing goes out with the mod's
// proposal, which its commander may change until the game is reported.
import type { Arena } from "../../../battles/briefing";
import { charactersIn, type FieldedUnit, pointsOf } from "../../../battles/fielded-list";
import { toppedUp } from "../../../battles/refit/proposal";
import { overLimit, type Refit, withUnits } from "../../../battles/refit/refit";
import { enlisted, isAmong, isRecruit, withIdsOf } from "../../../battles/unit-ids";
import { choice, decision, lazyChoice, stay } from "../../../engine/game";
import { notice, record } from "../../../engine/log";
import { idOf } from "../../../engine/prompt";
import { leastBy, replacedAt } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { listed } from "../../../lib/text";
import { PASTE_LIMIT } from "../../../lists/read/paste";
import { readFor } from "../../../lists/read/read";
import { changeBattle, fieldCommanders } from "../rules/preparation";
import { askRefit, closeRefit, keepRefit, newRefit, refitOf } from "../rules/refits";
import { editionFor } from "../setup/settings";
import type { Battle, Choice, Contender, Decision, Game, Outcome, Step, World } from "../world";

function picksRefit(world: World, { number, arena }: Pick<Battle, "number" | "arena">, corner: Contender): Refit {
  const { force, player, playedBy, roster, limit } = corner;
  return newRefit(world, playedBy?.id ?? player, arena, {
    id: idOf({ verb: "edge", battle: number, subject: player }),
    purpose: "edge",
    subject: force,
    title: `Make ${force} up to ${limit} points for battle ${number}`,
    notes: ["Add upgrades or unnamed units, or swap unnamed units for dearer ones. It is for this game only."],
    base: roster.units,
    plan: roster,
    limit,
  });
}

/** G8.3. */
function withFieldCommander(world: World, corner: Contender, arena: Arena): Contender {
  return arena === "space" ? corner : { ...corner, commander: fieldCommanders(world, corner.roster.units)[0].text };
}

function withPicks(
  world: World,
  { number, arena }: Pick<Battle, "number" | "arena">,
  corner: Contender,
  plan: readonly FieldedUnit[],
): Contender {
  const marked = plan.map((unit) => (isRecruit(unit) ? { ...unit, bonus: true } : unit));
  const { units } = enlisted(`${corner.force}/battle ${number}`, {
    units: marked,
    serial: corner.roster.units.length * 100,
  });
  return withFieldCommander(world, { ...corner, roster: { ...corner.roster, units } }, arena);
}

/** Where the edge is too small for another unit, the greenest unnamed one makes way for a dearer one. */
function proposedPicks(refit: Refit): readonly FieldedUnit[] {
  const { units } = toppedUp(refit).plan;
  const spare = units.filter(
    (unit) => !unit.bonus && (unit.veteran?.rank ?? 0) === 0 && charactersIn([unit]).length === 0,
  );
  const leaving = leastBy(spare, ({ points, veteran }) => points + 1000 * (veteran?.experience ?? 0));
  if (!leaving || units.length > refit.base.length) return units;
  const swapped = toppedUp(
    withUnits(
      refit,
      units.filter((unit) => unit !== leaving),
    ),
  ).plan.units;
  return pointsOf(swapped) > pointsOf(units) ? swapped : units;
}

export function withProposedPicks(
  world: World,
  battle: Pick<Battle, "number" | "arena">,
  corner: Contender,
): Contender {
  const { bonus, roster } = corner;
  const refit = (): Refit => picksRefit(world, battle, corner);
  const standsIn = roster.units.some((unit) => unit.bonus);
  const units = bonus > 0 ? proposedPicks(refit()) : standsIn ? toppedUp(refit()).plan.units : roster.units;
  return withPicks(world, battle, corner, units);
}

function picksFault(refit: Refit): string | undefined {
  const [had, has] = [refit.base, refit.plan.units].map((units) => charactersIn(units).map(({ name }) => name));
  const gone = refit.base
    .filter((unit) => unit.named !== undefined && !has.includes(unit.named))
    .map(({ name }) => name);
  const come = has.filter((name) => !had.includes(name));
  if (gone.length > 0) return `Only unnamed units can be swapped, so ${listed(gone)} must stay.`;
  if (come.length > 0) return `Only unnamed cards may be added here, and not ${listed(come)}.`;
  const swapped = pointsOf(refit.base.filter((unit) => !unit.bonus && !isAmong(unit, refit.plan.units)));
  const bought = pointsOf(refit.plan.units.filter((unit) => unit.bonus === true || isRecruit(unit)));
  if (swapped > 0 && bought <= swapped)
    return `Units can be swapped only for dearer ones: ${swapped} points leave, and ${bought} come.`;
  return refit.plan.units.length === 0 ? "A list needs at least one unit." : overLimit(refit);
}

export function picksDecisions(game: Game, battle: Battle, at: number): Decision[] {
  const { world } = game;
  const { number, arena } = battle;
  const corner = battle.corners[at];
  const { force, player: side, roster } = corner;
  const change = (changed: Contender, text: string): Step => {
    changeBattle(world, number, { corners: replacedAt(battle.corners, at, changed) });
    notice(game, text);
    return stay();
  };
  const finish = (units: readonly FieldedUnit[]): Step =>
    change(
      withPicks(world, battle, corner, units),
      `${force} changes its picks for battle ${number}. Take the briefing and any dispatch case afresh.`,
    );
  const open = refitOf(world, idOf({ verb: "edge", battle: number, subject: side }));
  if (open) {
    const cancel = (): Step => {
      closeRefit(world, open.id);
      return stay();
    };
    return askRefit(game, open, finish, { battle: number, fault: picksFault(open), cancel });
  }
  const topic = { battle: number, subject: side, side };
  const commanders = (): Choice[] =>
    fieldCommanders(world, roster.units).map(({ id, label, warning, text }) => ({
      id,
      label,
      warning,
      take: () => change({ ...corner, commander: text }, `${force} is commanded by ${text}.`),
    }));
  const command =
    arena === "space" ? [] : [lazyChoice({ ...topic, verb: "command", title: `Who commands ${force}?` }, commanders)];
  if (corner.bonus === 0 && !roster.units.some(({ bonus }) => bonus)) return command;
  const edit = (): Step => {
    keepRefit(world, picksRefit(world, battle, corner));
    return stay();
  };
  const paste = (text: string): Outcome => {
    const read = readFor(text, [editionFor(world.settings, arena)], roster.factions);
    if (!read.ok) return read;
    const refit = picksRefit(world, battle, corner);
    const own = [...refit.factions, ...roster.factions];
    if (read.value.roster.factions.some((faction) => !own.includes(faction)))
      return refuse(`That list is of another faction than ${force}.`);
    const units = withIdsOf(roster.units, read.value.roster.units).map((unit) => {
      const old = roster.units.find(({ uid }) => uid === unit.uid);
      return { ...unit, bonus: old?.bonus, veteran: old?.veteran };
    });
    const fault = picksFault(withUnits(refit, units));
    if (fault !== undefined) return refuse(fault);
    for (const warning of read.value.warnings) record(game, { kind: "notice", text: warning }, side);
    return finish(units);
  };
  const title = `Paste the list that ${force} fields in battle ${number}, of up to ${corner.limit} points`;
  return [
    ...command,
    decision({ ...topic, verb: "picks", title }, { kind: "text", limit: PASTE_LIMIT }, ({ text = "" }) => paste(text)),
    choice({ ...topic, verb: "picks", part: "edit", title: "Change what the edge buys" }, [
      { id: "edit", label: "Change the picks", take: edit },
    ]),
  ];
}

/** Picks that are half made when their game is reported or rolled are dropped. */
export function closeStalePicks(world: World): void {
  const isLive = ({ id, side }: Refit): boolean =>
    world.battles.some(
      ({ number, stage }) => stage === "fighting" && id === idOf({ verb: "edge", battle: number, subject: side }),
    );
  for (const refit of world.refits) if (refit.purpose === "edge" && !isLive(refit)) closeRefit(world, refit.id);
}
