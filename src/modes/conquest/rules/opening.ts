// G1: from the agreed settings to the first round.
import type { Arena } from "../../../battles/briefing";
import { charactersIn, type Muster } from "../../../battles/fielded-list";
import type { Bar } from "../../../battles/refit/refit";
import { askedOf, isCommander } from "../../../engine/commanders";
import { drawn } from "../../../engine/dice";
import { choice, decision, done, stay } from "../../../engine/game";
import { reveal } from "../../../engine/log";
import { type Field, HOST, partOf } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { FACTION_NAMES } from "../../../lists/editions";
import type { Faction } from "../../../lists/list";
import { factionsFor } from "../setup/factions";
import { newWorld } from "../setup/new-world";
import { homeSideOf, type Side, SIDES } from "../setup/settings";
import type { Choice, Decision, Force, Game, Procedure, Staged, Step, World } from "../world";
import { commandersOf, seatCommander } from "./commanders";
import { addForce, changeCamp, enter } from "./forces";
import { arenaOf, forcesOf } from "./map";
import { barAgainst, barFor, entryFault } from "./names";
import { castStandIns } from "./neutrals";
import { listLabel, stagedBy } from "./staging";
import { neutralStarter, stageStarters } from "./starters";

/** G1.9. */
export function openMuster(game: Game): void {
  const { world } = game;
  for (const commander of commandersOf(world)) seatCommander(game, commander);
  world.phase = "muster";
  world.holdings = SIDES.map((owner) => ({ planet: world.settings.homes[owner], owner }));
  for (const side of SIDES) changeCamp(world, side, { credits: world.settings.options.startingCredits });
}

export function raise(game: Game, { id, side, commander, role, roster }: Staged): string {
  const kind = role === "army" ? "army" : "squadron";
  return enter(game, { side, commander, kind, at: game.world.settings.homes[side], roster, list: id });
}

/** Each side takes its first list of each kind. Where both field one faction, the second takes one with other names. */
export function musterStarters(game: Game): void {
  const { world } = game;
  for (const side of SIDES) {
    stageStarters(game, side);
    for (const role of ["squadron", "army"] as const) {
      const others = world.forces.filter(({ kind }) => kind === role).flatMap(({ roster }) => roster.units);
      const taken = barAgainst(
        charactersIn(others).map(({ name }) => name),
        "taken",
      );
      const firstFree = (): Staged | undefined =>
        stagedBy(world, side).find((list) => list.role === role && entryFault(list.roster.units, taken) === undefined);
      if (!firstFree()) stageStarters(game, side, factionsFor(world.settings, side, arenaOf(role))[0]);
      raise(game, firstFree() ?? stagedBy(world, side).filter((list) => list.role === role)[0]);
    }
  }
}

function starterDecisions(game: Game, side: Side): Decision[] {
  const offer = (id: string, label: string, faction?: Faction): Choice => ({
    id,
    label,
    take: () => {
      stageStarters(game, side, faction);
      return stay();
    },
  });
  const factions = game.world.settings.factions[side];
  const usual = choice({ verb: "starters", subject: side, side, title: "Starter lists" }, [
    offer("stage", "Stage the starter lists"),
  ]);
  const single = choice(
    { verb: "starters", subject: side, part: "faction", side, title: "Stage all the starter lists of one faction" },
    factions.map((faction) => offer(faction, FACTION_NAMES[faction], faction)),
  );
  return factions.length > 1 ? [usual, single] : [usual];
}

function deployment(game: Game, side: Side): Decision {
  const lists = stagedBy(game.world, side);
  const field = (id: "squadron" | "army", label: string): Field => {
    const bar = (list: Staged): Bar => barFor(game.world, askedOf(list), arenaOf(id));
    const options = lists
      .filter(({ role }) => role === id)
      .map((list) => ({ id: list.id, label: listLabel(list), closed: entryFault(list.roster.units, bar(list)) }));
    return { id, label, question: { kind: "one", options } };
  };
  const fields = [field("squadron", "Squadron #1"), field("army", "Army #1")];
  const lacking = fields.some(({ id }) => !lists.some(({ role }) => role === id));
  const unchecked = game.world.refits.some((refit) => refit.side === side)
    ? "Stage or discard the list that is being checked first."
    : undefined;
  const closed = lacking ? "Stage at least one squadron and one army first." : unchecked;
  const heading = {
    verb: "deploy",
    subject: side,
    side,
    title: "Choose your first forces",
    awaited: "staging its lists",
    closed,
  };
  return decision(heading, { kind: "form", fields }, (answer) => {
    for (const { id } of fields)
      raise(
        game,
        present(
          lists.find((list) => list.id === partOf(answer, id).pick),
          "list",
        ),
      );
    return stay();
  });
}

export function guardName(planet: string, kind: "squadron" | "army"): string {
  return `${planet}'s ${kind === "squadron" ? "neutrals" : "garrison"}`;
}

/** G1.5 and G6.4: the neutral lists are dealt at random, and may repeat. */
function deal(game: Game, arena: Arena): void {
  const { world } = game;
  const role = arena === "space" ? "neutral" : "garrison";
  const brought = (side: Side): Muster[] =>
    stagedBy(world, side)
      .filter((list) => list.role === role)
      .map(({ roster }) => roster);
  const own = SIDES.flatMap((side) => brought(side));
  // Each player brings a squadron, but one garrison of the players' own replaces the starter.
  const lacking = SIDES.filter((side) => (arena === "space" ? brought(side) : own).length === 0);
  const pool = [...own, ...lacking.map((side) => neutralStarter(world, side, arena))];
  const guards = world.settings.planets
    .filter(
      (planet) => homeSideOf(world.settings, planet.name) === undefined && (planet.neutrals || arena === "ground"),
    )
    .map(({ name }): Omit<Force, "serial"> => {
      const kind = arena === "space" ? "squadron" : "army";
      return { id: guardName(name, kind), side: "neutral", kind, number: 0, at: name, roster: drawn(game, pool) };
    });
  for (const guard of guards) {
    addForce(world, guard);
    castStandIns(world, guard.id);
  }
}

function undeployed(world: World): Side[] {
  return SIDES.filter((side) => forcesOf(world, side, "squadron").length === 0);
}

/** The way back from a wrong edition or galaxy. Seats are free again in set-up, so no secret may stay. */
export function redesign(game: Game): Decision {
  const take = (): Step => {
    Object.assign(game.world, newWorld(game.world.settings));
    game.world.season = undefined;
    // The host may yet change who the commanders are.
    const { bots, rulings } = game.office;
    game.office = {
      ...game.office,
      bots: bots?.filter(({ side }) => !isCommander(side)),
      rulings: rulings.filter(({ role }) => !isCommander(role)),
    };
    reveal(game, { kind: "notice", text: "The host goes back to set-up. All staged lists are discarded." });
    return done([{ kind: "design" }]);
  };
  const warning = "Going back to set-up keeps the galaxy and the rules, and discards every staged list.";
  return choice({ verb: "redesign", side: HOST, title: "Back to set-up" }, [
    { id: "redesign", label: "Back to set-up", warning, take },
  ]);
}

export const muster: Procedure<"muster"> = {
  run: (game) => {
    const { world } = game;
    if (undeployed(world).length > 0) return stay();
    const { first, neutralGarrisons, planetGarrisons } = world.settings.options;
    deal(game, "space");
    if (neutralGarrisons) deal(game, "ground");
    world.staged = world.staged.filter(({ role }) => role !== "neutral" && (role !== "garrison" || planetGarrisons));
    world.refits = world.refits.filter(({ subject }) => subject !== "neutral" && subject !== "garrison");
    world.first = first === "random" ? drawn(game, SIDES) : first;
    reveal(game, { kind: "began", first: world.first });
    return done([{ kind: "round" }]);
  },
  ask: (game) => [
    ...undeployed(game.world).flatMap((side) => [deployment(game, side), ...starterDecisions(game, side)]),
    redesign(game),
  ],
};
