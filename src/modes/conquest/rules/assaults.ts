// From an attack to its battles: who fights whom, in which order, and with which bonuses.
import { DEATH_MATCH } from "../../../battles/briefing";
import { MISSIONS } from "../../../battles/missions/score";
import { askedOf } from "../../../engine/commanders";
import { decision, done, stay } from "../../../engine/game";
import { type Field, partOf, type Question } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { percentOf } from "../league/edge";
import { enemyOf, homeSideOf, limitFor, planetNamed, type Side } from "../setup/settings";
import { effectOf } from "../setup/traits";
import type { Assault, Battle, Contender, Decision, Force, Procedure, World } from "../world";
import { commanderOf } from "./commanders";
import { changeCamp } from "./forces";
import { standDownGarrisons } from "./garrisons";
import { defendersAt, forceOf, holdsHome, ownerOf } from "./map";
import { castStandIns } from "./neutrals";
import { chores, PREPARING } from "./preparation";
import { rankOf } from "./service-record";
import { keepsRecords, veteransEdge } from "./veterans";

export function declare(world: World, assault: Assault): void {
  world.assaults = [...world.assaults, assault];
}

export function endAssault(world: World, attacker: string): void {
  world.assaults = world.assaults.filter((assault) => assault.attacker !== attacker);
}

function changeAssault(world: World, attacker: string, change: Partial<Assault>): void {
  world.assaults = world.assaults.map((assault) =>
    assault.attacker === attacker ? { ...assault, ...change } : assault,
  );
}

export function defendersIn(world: World, { side, planet, arena }: Assault): Force[] {
  return arena === "ground" && ownerOf(world, planet) === side ? [] : defendersAt(world, side, planet, arena);
}

/** Those among whom the defender chooses. Lone pilots just wait their turn. */
function candidates(world: World, assault: Assault): Force[] {
  return defendersIn(world, assault).filter(({ kind }) => kind !== "pilot");
}

/** The assaults that can be fought side by side: the first that was declared on each planet. */
function wave(world: World): Assault[] {
  return world.assaults.filter(({ planet }, at) => world.assaults.findIndex((other) => other.planet === planet) === at);
}

/** G4.3: a bought bonus is spent in the next battle of its kind, but not on a lone pilot (G10.3). */
function spendBonuses(world: World, assault: Assault): void {
  const opposed = candidates(world, assault);
  const spend = (side: Side): boolean => {
    const { bonuses } = world[side];
    if (!bonuses.includes(assault.arena)) return false;
    changeCamp(world, side, { bonuses: bonuses.filter((arena) => arena !== assault.arena) });
    return true;
  };
  const enemy = enemyOf(assault.side);
  const attacker = opposed.length > 0 && spend(assault.side);
  const defender = opposed.some(({ side }) => side === enemy) && spend(enemy);
  const holder = defender && opposed.length === 1 ? opposed[0].id : undefined;
  changeAssault(world, assault.attacker, { bought: { attacker, defender }, holder });
}

function needsOrder(world: World, assault: Assault): boolean {
  const opposed = candidates(world, assault);
  return opposed.length > 1 && !opposed.some(({ id }) => id === assault.next);
}

/** G5.3, G8.2 and G4.3. */
function order(world: World, assault: Assault): Decision {
  const { attacker, planet, bought, holder } = assault;
  const question: Question = { kind: "one", options: candidates(world, assault).map(({ id }) => ({ id, label: id })) };
  const fields: Field[] = [{ id: "next", label: "Fights first", question }];
  if (bought?.defender && holder === undefined)
    fields.push({ id: "holder", label: "Has the Reinforcements", question });
  const title = `${attacker} attacks ${planet}: order your defenders`;
  const heading = { verb: "order", subject: attacker, side: enemyOf(assault.side), title, awaited: PREPARING };
  return decision(heading, { kind: "form", fields }, (answer) => {
    changeAssault(world, attacker, {
      next: partOf(answer, "next").pick,
      holder: fields.length > 1 ? partOf(answer, "holder").pick : holder,
    });
    return stay();
  });
}

/** G10.5: a home that has fallen is an ordinary planet. */
function isHeldHome(world: World, planet: string): boolean {
  const side = homeSideOf(world.settings, planet);
  return side !== undefined && holdsHome(world, side);
}

/** G3.5, G4.3, L6.4 and L7.2. */
function contender(world: World, assault: Assault, force: Force, bought: boolean, skirmish: boolean): Contender {
  const { settings } = world;
  const { options } = settings;
  const space = assault.arena === "space";
  const neutral = force.side === "neutral";
  const atHome = homeSideOf(settings, assault.planet) === force.side && isHeldHome(world, assault.planet);
  const home = atHome && !skirmish ? (space ? options.homeSpaceBonus : options.homeGroundBonus) : 0;
  const extra = bought && !skirmish ? (space ? options.spaceBonus : options.groundBonus) : 0;
  const bonuses = home > 0 ? [`+${home} home`] : [];
  if (extra > 0) bonuses.push(`+${extra} Reinforcements`);
  const full = limitFor(settings, assault.arena);
  const walled = !space && force.side !== assault.side && world.fortified?.includes(assault.planet) === true;
  const fortress = walled ? percentOf(full, effectOf(planetNamed(settings, assault.planet).traits, "groundEdge")) : 0;
  const ranks = skirmish || !keepsRecords(world, force) ? 0 : percentOf(full, veteransEdge(world, askedOf(force)));
  if (fortress > 0) bonuses.push(`+${fortress} fortress`);
  if (ranks > 0) bonuses.push(`+${ranks} veterans`);
  const bonus = home + extra + fortress + ranks;
  // Passing over a side that may have veterans would show that none of them is on the map (G12.2).
  const ranked =
    !skirmish &&
    keepsRecords(world, force) &&
    (world.records ?? []).some((own) => own.side === force.side && rankOf(own) > 0);
  const commander = commanderOf(world, force.commander);
  const standard = neutral || force.garrison ? (space ? options.neutralPoints : options.garrisonPoints) : full;
  return {
    force: force.id,
    // G7.8 and G6.4: the other player takes the neutrals.
    player: force.side === "neutral" ? enemyOf(assault.side) : force.side,
    playedBy: commander && { id: commander.id, name: commander.name },
    neutral,
    roster: force.roster,
    limit: standard + bonus,
    bonus,
    bonuses,
    todo: chores(force, standard, bonus > 0 || ranked),
  };
}

function missionFor(world: World, { planet, arena, raid }: Assault, defender: Force): string {
  const { settings } = world;
  // G1.6.
  if (isHeldHome(world, planet)) return DEATH_MATCH;
  // C10.7.
  if (raid && defender.side !== "neutral" && homeSideOf(settings, planet) === undefined) return MISSIONS.convoy.name;
  return settings.planets.filter(({ name }) => name === planet)[0][arena];
}

function battleOf(world: World, assault: Assault): Battle {
  const { planet, arena, bought } = assault;
  const defenders = defendersIn(world, assault);
  const defender = defenders.find(({ id }) => id === assault.next) ?? defenders[0];
  const skirmish = defender.kind === "pilot";
  const corners = [
    contender(
      world,
      assault,
      present(forceOf(world, assault.attacker), "the attacker"),
      bought?.attacker === true,
      skirmish,
    ),
    contender(world, assault, defender, assault.holder === defender.id, skirmish),
  ];
  world.battleCount++;
  const mission = missionFor(world, assault, defender);
  return { number: world.battleCount, planet, arena, mission, corners, stage: "preparing" };
}

/** Fights every declared assault to its end. */
export const war: Procedure<"war"> = {
  run: ({ world }) => {
    standDownGarrisons(world);
    if (world.assaults.length === 0) return done();
    const over = world.assaults.find(
      (assault) => !forceOf(world, assault.attacker) || defendersIn(world, assault).length === 0,
    );
    if (over) {
      endAssault(world, over.attacker);
      return stay([{ kind: "secure", planet: over.planet }]);
    }
    for (const assault of wave(world)) if (!assault.bought) spendBonuses(world, assault);
    if (wave(world).some((assault) => needsOrder(world, assault))) return stay();
    for (const assault of wave(world)) for (const { id } of defendersIn(world, assault)) castStandIns(world, id);
    world.battles = wave(world).map((assault) => battleOf(world, assault));
    return stay([{ kind: "battles" }]);
  },
  ask: ({ world }) =>
    wave(world)
      .filter((assault) => needsOrder(world, assault))
      .map((assault) => order(world, assault)),
};
