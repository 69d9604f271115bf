// Between rounds: changed house rules take effect, and after a points update both sides bring their lists up to date.
import { type Character, charactersIn, type FieldedUnit, type Muster, pointsOf } from "../../../battles/fielded-list";
import { refitTopic } from "../../../battles/refit/prompts";
import { type Bar, committed, namesFault, NO_BAR, type Refit, withUnits } from "../../../battles/refit/refit";
import { withIdsOf } from "../../../battles/unit-ids";
import { askedOf } from "../../../engine/commanders";
import { choice, decision, done, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { patchBetween } from "../../../lib/patch";
import { refuse } from "../../../lib/result";
import { listed } from "../../../lib/text";
import { recognised } from "../../../lists/catalogue/lookalikes";
import { PASTE_LIMIT, readFor } from "../../../lists/read/read";
import type { Options } from "../setup/options";
import { limitFor } from "../setup/settings";
import type { Decision, Frame, Game, Outcome, Procedure, Step, World } from "../world";
import { allOwners, belongsTo } from "./commanders";
import { setRoster } from "./forces";
import { heroesIn } from "./heroes";
import { arenaOf, forceOf } from "./map";
import { barFor } from "./names";
import { reservedFor } from "./pilots";
import { withinLimit } from "./preparation";
import { arenaOfRefit, askRefit, cleared, closeRefit, keepRefit, newRefit, refitOf } from "./refits";
import { arenaOfList, limitOfRole, stagedBy } from "./staging";

type Update = Frame & { kind: "update" };

function adopt(world: World, options: Options): void {
  const old = world.settings.options;
  if (options.squadronPoints < old.squadronPoints || options.armyPoints < old.armyPoints) world.updateDue = true;
  if (options.first !== "random" && !world.season) world.first = options.first;
  if (options.woundClock !== old.woundClock) {
    const toTurns = (due: number): number => world.turns + 1 + 2 * (due - world.round - 1);
    const toRounds = (due: number): number => world.round + 1 + Math.ceil((due - world.turns - 1) / 2);
    world.wounded = world.wounded.map((hero) => ({
      ...hero,
      due: old.woundClock === "rounds" ? toTurns(hero.due) : toRounds(hero.due),
    }));
  }
  world.settings = { ...world.settings, options };
}

export const recess: Procedure<"recess"> = {
  run: (game) => {
    const { world } = game;
    if (world.nextOptions) adopt(world, world.nextOptions);
    world.nextOptions = undefined;
    if (!world.updateDue) return done();
    world.updateDue = undefined;
    world.phase = "update";
    notice(game, "The points update begins.");
    return done([{ kind: "update", seen: [], lists: world.staged.map(({ id }) => id) }]);
  },
};

/** The side's forces, and then its staged lists. One staged since is left out, or the wait for it would betray it. */
function subjectsOf(world: World, { lists }: Update, owner: Party): string[] {
  const staged = stagedBy(world, owner).filter(({ id }) => lists?.includes(id) ?? true);
  return [...world.forces.filter((force) => belongsTo(force, owner)), ...staged].map(({ id }) => id);
}

function proposal(world: World, owner: Party, subject: string): Refit {
  const force = forceOf(world, subject);
  const list = world.staged.find(({ id }) => id === subject);
  const plan = present(force ?? list, "the list").roster;
  const standard = list ? limitOfRole(world.settings, list.role) : limitFor(world.settings, arenaOfList(plan));
  return newRefit(world, owner, arenaOfList(plan), {
    id: `update:${owner}`,
    purpose: "update",
    subject,
    title: `Points update: ${force ? force.id : `${plan.title}, in staging`}`,
    notes: ["Paste it again with today's costs, or correct them here. What is dropped leaves without dying."],
    base: plan.units,
    reserved: force ? reservedFor(world, force) : [],
    plan,
    // An update is no refill: losses stay until Reinforcement.
    limit: Math.max(standard - pointsOf(force?.losses ?? []), Math.min(standard, pointsOf(plan.units))),
  });
}

/** Nobody joins a force on the map by way of an update who would have had to travel there. */
function updateBar(world: World, refit: Refit): Bar {
  if (!forceOf(world, refit.subject)) return NO_BAR;
  const [arena, own] = [arenaOfRefit(refit), charactersIn(refit.base).map(({ name }) => name)];
  const bar = barFor(world, askedOf(refit), arena);
  const against = (character: Character): string | undefined => {
    const { name, leads } = character;
    const travels = !world.season && (arena === "space" ? leads : world.settings.heroes.includes(name));
    return own.includes(name)
      ? undefined
      : (bar.against(character) ?? (travels ? `${name} is not with this force.` : undefined));
  };
  return { against, names: bar.names };
}

function repaste(world: World, refit: Refit, text: string): Outcome {
  const read = readFor(text, [refit.edition], refit.plan.factions);
  if (!read.ok) return read;
  const { roster, warnings } = read.value;
  const factions = [...refit.factions, ...refit.plan.factions];
  if (roster.factions.some((faction) => !factions.includes(faction)))
    return refuse("That list is of another faction than this one.");
  const bar = updateBar(world, refit);
  const pasted = recognised(roster.units, bar.names).filter(
    ({ named }) => named === undefined || !refit.reserved.some((own) => own.named === named),
  );
  const barred = charactersIn(pasted).flatMap((character) =>
    bar.against(character) === undefined ? [] : [`${bar.against(character) ?? ""} That card is replaced.`],
  );
  const plan: Muster = {
    ...roster,
    title: refit.plan.title,
    units: withIdsOf(refit.base, cleared(pasted, bar, refit)),
  };
  const whole = { ...refit, plan };
  const fault = namesFault(whole, bar);
  if (fault !== undefined) return refuse(fault);
  const fitted = withinLimit(world, whole);
  const dropped = plan.units.length - fitted.plan.units.length;
  const notes =
    dropped > 0 ? [`At ${committed(whole)} points it no longer fits, so ${dropped} of its units would leave.`] : [];
  keepRefit(world, { ...fitted, notes: [...warnings, ...barred, ...notes] });
  return stay();
}

function updateFault(world: World, { subject, base, plan }: Refit): string | undefined {
  const force = forceOf(world, subject);
  const heroes = force && arenaOf(force.kind) === "ground" ? heroesIn(world, base) : [];
  const dropped = heroes.filter((name) => !heroesIn(world, plan.units).includes(name));
  if (dropped.length > 0) return `${listed(dropped)} cannot be dropped.`;
  return plan.units.length === 0 ? "A list needs at least one unit." : undefined;
}

function ask(game: Game, frame: Update, refit: Refit): Decision[] {
  const { world } = game;
  const { id, subject, plan } = refit;
  const [{ side, commander }, owner] = [refit, askedOf(refit)];
  const finish = (units: readonly FieldedUnit[]): Step => {
    const roster = { ...plan, units };
    setRoster(world, subject, roster);
    world.staged = world.staged.map((list) => (list.id === subject ? { ...list, roster } : list));
    frame.seen = [...frame.seen, subject];
    return stay();
  };
  const keepRest = (): Step => {
    closeRefit(world, id);
    const fits = (other: Refit): boolean => committed(other) <= other.limit;
    frame.seen = [
      ...frame.seen,
      ...subjectsOf(world, frame, owner).filter((other) => fits(proposal(world, owner, other))),
    ];
    return stay();
  };
  const decisions = askRefit(game, refit, finish, {
    awaited: "updating its lists",
    bar: updateBar(world, refit),
    fault: updateFault(world, refit),
  });
  const edited = [refit.base, withinLimit(world, withUnits(refit, refit.base)).plan.units].every((units) =>
    patchBetween(units, plan.units),
  );
  const closed = edited ? "This list has changes. Accept them first, or start over." : undefined;
  const rest = choice({ ...refitTopic(refit), part: "keep", side, commander, title: "Keep the old costs" }, [
    { id: "keep", label: "Keep this and the rest as they were", closed, take: keepRest },
  ]);
  const kind = forceOf(world, subject)?.kind;
  if (kind === "pilot" || kind === "hero")
    return [...decisions.filter(({ prompt }) => [id, `${id}:cost`].includes(prompt.id)), rest];
  const heading = {
    ...refitTopic(refit),
    part: "paste",
    side,
    commander,
    title: "Paste this list again, with today's costs",
  };
  return [
    ...decisions,
    rest,
    decision(heading, { kind: "text", limit: PASTE_LIMIT }, ({ text }) => repaste(world, refit, text ?? "")),
  ];
}

/** No battle is open between rounds, so none ever changes its costs. */
export const update: Procedure<"update"> = {
  run: ({ world }, frame) => {
    for (const owner of allOwners(world)) {
      const subjects = subjectsOf(world, frame, owner).filter((subject) => !frame.seen.includes(subject));
      const open = refitOf(world, `update:${owner}`);
      if (open && !subjects.includes(open.subject)) closeRefit(world, open.id);
      if (subjects.length > 0 && !refitOf(world, `update:${owner}`))
        keepRefit(world, withinLimit(world, proposal(world, owner, subjects[0])));
    }
    return world.refits.some(({ purpose }) => purpose === "update") ? stay() : done();
  },
  // In the owners' order, since that of the refits would show who has changed a list last.
  ask: (game, frame) =>
    allOwners(game.world).flatMap((owner) => {
      const refit = refitOf(game.world, `update:${owner}`);
      return refit ? ask(game, frame, refit) : [];
    }),
};
