// G9: the heroes of Legion.
import { castIn, type FieldedUnit, type Muster, pointsOf, stripped } from "../../../battles/fielded-list";
import { type Refit, withoutBarred } from "../../../battles/refit/refit";
import { isRecruit } from "../../../battles/unit-ids";
import { askedOf } from "../../../engine/commanders";
import { choice, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import { omitted, present, replacedAt } from "../../../lib/collections";
import { eachOf } from "../../../lib/memo";
import { serves, sourceOf, unitEntry } from "../../../lists/catalogue/catalogue";
import type { EditionId } from "../../../lists/editions";
import type { Fate } from "../events";
import { factionNames } from "../setup/factions";
import type { Side } from "../setup/settings";
import type { Choice, Decision, Force, Game, Procedure, Step, World } from "../world";
import { askingTheSide, belongsTo, nameScope, ownedBy } from "./commanders";
import { alone, changeForce, enter, recordRefit, remove, setUnits } from "./forces";
import { MOVING } from "./jumps";
import { forceOf, forcesOf, holdsHome } from "./map";
import { barFor } from "./names";
import { askRefit, keepRefit, newRefit, proposed } from "./refits";
import { sideEffect } from "./traits";

const heroesAmong = eachOf((units: readonly FieldedUnit[], heroes: readonly string[]): readonly string[] =>
  castIn(units)
    .map(({ name }) => name)
    .filter((name) => heroes.includes(name)),
);

export function heroesIn({ settings }: World, units: readonly FieldedUnit[]): readonly string[] {
  return heroesAmong(units, settings.heroes);
}

/** G9.1: he may be a unit, or an upgrade of one. */
function heroAlone(units: readonly FieldedUnit[], name: string): FieldedUnit {
  const unit = units.find(({ named }) => named === name);
  if (unit) return unit;
  const host = present(
    units.find(({ upgrades }) => upgrades.some(({ named }) => named === name)),
    name,
  );
  const card = present(
    host.upgrades.find(({ named }) => named === name),
    name,
  );
  return { ...card, points: card.points ?? 0, upgrades: [], attachedTo: host.name };
}

export function without(units: readonly FieldedUnit[], name: string): FieldedUnit[] {
  return units.filter(({ named }) => named !== name).map((unit) => stripped(unit, ({ named }) => named === name));
}

function joinedBy(units: readonly FieldedUnit[], hero: FieldedUnit): FieldedUnit[] {
  if (hero.attachedTo === undefined) return [hero, ...units];
  const hosts = [
    units.findIndex(({ name }) => name === hero.attachedTo),
    units.findIndex(({ rank }) => rank === "corps"),
    0,
  ];
  const at = hosts.filter((index) => index >= 0)[0];
  const card = { name: hero.name, id: hero.id, named: hero.named, points: hero.points };
  const host = omitted(units[at], "filler");
  return replacedAt(units, at, { ...host, upgrades: [...host.upgrades, card], points: host.points + hero.points });
}

/** G9.5. `roster` is the list that he was in. */
export function wound(game: Game, owner: Party, name: string, roster: Muster): void {
  const { world } = game;
  const { side, commander } = ownedBy(owner);
  const { woundClock, woundLength } = world.settings.options;
  // L7.2. A round is two player turns.
  const sooner = sideEffect(world, side, "healing") * (woundClock === "rounds" ? 1 : 2);
  const due = (woundClock === "rounds" ? world.round : world.turns) + Math.max(0, woundLength - sooner) + 1;
  world.wounded = [
    ...world.wounded,
    { name, side, commander, due, roster: alone(roster, heroAlone(roster.units, name)) },
  ];
  record(game, { kind: "wounded", name });
}

/** G8.1 and G9.4: an army or a lone hero leaves the map, and every hero in it is wounded. */
export function destroyArmy(game: Game, { id, side, commander, roster, garrison }: Force, fate: Fate): void {
  remove(game, id, side === "neutral" || garrison ? "beaten" : fate);
  if (side !== "neutral")
    for (const name of heroesIn(game.world, roster.units)) wound(game, commander ?? side, name, roster);
}

/** G9.5, and G10.5: nobody returns to a fallen home. */
export function returnHeroes(game: Game, clock: "rounds" | "turns"): void {
  const { world } = game;
  if (clock !== world.settings.options.woundClock) return;
  const now = clock === "rounds" ? world.round : world.turns;
  for (const hero of world.wounded.filter(({ due, side }) => due <= now && holdsHome(world, side))) {
    const { name, side, commander, roster } = hero;
    world.wounded = world.wounded.filter((other) => other !== hero);
    // G8.4: his unique companions were free meanwhile, and may serve elsewhere now.
    const bar = barFor(world, askedOf(hero), "ground");
    const unit = withoutBarred(roster.units[0], bar);
    record(game, { kind: "recovered", name });
    enter(game, { side, commander, kind: "hero", at: world.settings.homes[side], roster: alone(roster, unit) });
  }
}

function detach(game: Game, army: Force, name: string): Step {
  const { world } = game;
  const side = army.side as Side;
  const units = without(army.roster.units, name);
  const roster = alone(army.roster, heroAlone(army.roster.units, name));
  setUnits(world, army, units);
  const left = [...(world.departures.find((own) => own.name === name)?.armies ?? []), army.id];
  world.departures = [...world.departures.filter((own) => own.name !== name), { name, armies: left }];
  enter(
    game,
    {
      side,
      commander: army.commander,
      kind: "hero",
      at: army.at,
      roster,
      halted: army.halted === true ? true : undefined,
    },
    army.id,
  );
  // G9.3.
  const limit = Math.max(world.settings.options.armyPoints, pointsOf(units));
  const title = `Fill the gap that ${name} leaves in ${army.id}`;
  const plan = { ...army.roster, units };
  const particulars = {
    id: `fill:${askedOf(army)}`,
    purpose: "fill",
    subject: army.id,
    title,
    base: units,
    plan,
    limit,
  } as const;
  keepRefit(world, proposed(world, newRefit(world, askedOf(army), "ground", particulars)));
  return stay([{ kind: "fill" }]);
}

/** G9.3: what fills an army's gap is the first to be dropped when it gains a hero. */
export function addFillers(game: Game, { subject, base }: Refit, units: readonly FieldedUnit[]): void {
  const army = present(forceOf(game.world, subject), "the army");
  const fillers = units.filter((unit) => isRecruit(unit)).map((unit) => ({ ...unit, filler: true }));
  setUnits(game.world, army, [...base, ...fillers]);
  recordRefit(game, army, fillers, []);
}

export const fill: Procedure<"fill"> = {
  ask: (game) => {
    const { world } = game;
    const refit = present(
      world.refits.find(({ purpose }) => purpose === "fill"),
      "the gap",
    );
    const finish = (units: readonly FieldedUnit[]): Step => {
      addFillers(game, refit, units);
      return done();
    };
    return askingTheSide(askRefit(game, refit, finish, { awaited: MOVING.armies }));
  },
};

/** Legion has no army of two factions, so a hero joins one of the faction that he left, or one that can hire him. */
export function mayServe(hero: Muster, army: Muster, edition: EditionId): boolean {
  if (hero.factions.length === 0 || army.factions.length === 0) return true;
  const [unit] = hero.units;
  const card = unit.attachedTo === undefined ? unitEntry(sourceOf(edition), unit, army.factions) : undefined;
  return card ? serves(card, army.factions) : hero.factions.some((faction) => army.factions.includes(faction));
}

/** G9.2: a hero cannot jump from army to army. */
function joining(game: Game, hero: Force, army: Force): Choice {
  const { world } = game;
  const name = hero.roster.units[0].named ?? hero.id;
  const left = world.departures.find((departure) => departure.name === name)?.armies ?? [];
  const halts = left.length > 0 && army.halted === undefined;
  const take = (): Step => {
    setUnits(world, army, joinedBy(army.roster.units, hero.roster.units[0]));
    if (halts) changeForce(world, army.id, { halted: "regrouping" });
    remove(game, hero.id, "joined", army.id);
    return stay();
  };
  const option = { id: army.id, label: `Join ${army.id}`, take };
  if (!mayServe(hero.roster, army.roster, world.settings.options.groundEdition))
    return { ...option, closed: `${name} cannot serve in an army of the ${factionNames(army.roster.factions)}.` };
  if (left.includes(army.id))
    return { ...option, closed: `${name} cannot rejoin ${army.id} in the turn that he left it.` };
  if (left.length > 0 && isCommitted(world, army))
    return { ...option, closed: `${name} has left another army this turn, so he cannot invade with ${army.id}.` };
  const warning = `${name} has left another army this turn, so ${army.id} will neither move nor invade in it.`;
  return halts ? { ...option, warning } : option;
}

/** With `batchBattles`, it has declared an invasion that is yet to be fought. */
function isCommitted({ assaults }: World, army: Force): boolean {
  return assaults.some(({ attacker }) => attacker === army.id);
}

/** G9.2: neither detaching nor joining costs a jump. */
export function heroDecisions(game: Game): Decision[] {
  const { world } = game;
  const side = world.active;
  const own = forcesOf(world, side, "army");
  const decisions: Decision[] = [];
  for (const army of own.filter(({ roster }) => heroesIn(world, roster.units).length > 0)) {
    const choices = heroesIn(world, army.roster.units).map((name): Choice => ({
      id: name,
      label: `Detach ${name}`,
      closed: without(army.roster.units, name).length === 0 ? `${name} is all that is left of ${army.id}.` : undefined,
      take: () => detach(game, army, name),
    }));
    const closed = isCommitted(world, army) ? `${army.id} is committed to a battle.` : undefined;
    decisions.push(choice({ verb: "detach", subject: army.id, side, title: "Detach a hero", closed }, choices));
  }
  for (const hero of forcesOf(world, side, "hero")) {
    const choices = own
      .filter((army) => army.at === hero.at && belongsTo(army, nameScope(world, askedOf(hero))))
      .map((army) => joining(game, hero, army));
    if (choices.length > 0)
      decisions.push(choice({ verb: "join", subject: hero.id, side, title: "Join an army" }, choices));
  }
  return decisions;
}
