// L1: whose a force or a list is. An owner is a commander, or a side that has none.
import type { Report } from "../../../battles/report";
import { isCommander, NO_COMMANDERS } from "../../../engine/commanders";
import { forCommander, type Procedure as EngineProcedure } from "../../../engine/game";
import { seatBot } from "../../../engine/gm-records";
import type { Party, Prompt } from "../../../engine/prompt";
import { omitted } from "../../../lib/collections";
import { type GameResult, sideOf } from "../league/season";
import { type Commander, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Battle, ConquestGame, Decision, Frame, Game, World } from "../world";

export function commandersOf({ settings }: Pick<World, "settings">): readonly Commander[] {
  return settings.commanders ?? NO_COMMANDERS;
}

export function commanderOf(world: Pick<World, "settings">, id: Party | undefined): Commander | undefined {
  return commandersOf(world).find((commander) => commander.id === id);
}

export function teamOf(world: Pick<World, "settings">, side: Side): Commander[] {
  return commandersOf(world).filter((commander) => commander.side === side);
}

export function ownersOf(world: Pick<World, "settings">, side: Side): Party[] {
  const team = teamOf(world, side);
  return team.length > 0 ? team.map(({ id }) => id) : [side];
}

export function allOwners(world: Pick<World, "settings">): Party[] {
  return SIDES.flatMap((side) => ownersOf(world, side));
}

/** The fields by which a force, a list or a prompt is this owner's. */
export function ownedBy(owner: Party): { side: Side; commander?: Party } {
  return isCommander(owner) ? { side: sideOf(owner), commander: owner } : { side: sideOf(owner) };
}

/** A side has all that its commanders have. */
export function belongsTo(thing: { readonly side: Party; readonly commander?: Party }, owner: Party): boolean {
  return thing.side === owner || thing.commander === owner;
}

export function ownerName(world: Pick<World, "settings" | "departed">, owner: Party): string {
  const commander = commanderOf(world, owner) ?? world.departed?.find(({ id }) => id === owner);
  return commander?.name ?? SIDE_NAMES[sideOf(owner)];
}

/** L1.5: within whose forces a name is unique, wounded or dead. */
export function nameScope({ settings }: Pick<World, "settings">, owner: Party): Party {
  return settings.options.namesPer === "commander" ? owner : sideOf(owner);
}

/** L1.5: the commander for whom alone a name dies or is wounded, if there is one. */
export function soleOwner(world: Pick<World, "settings">, owner: Party): Party | undefined {
  return ownedBy(nameScope(world, owner)).commander;
}

/** L1.1: those who are known beforehand need nobody to let them in, and bots take their places. */
export function seatCommander(game: Game, { id, name, steam, bot }: Commander): void {
  if (bot !== undefined) seatBot(game, id, bot);
  if (steam === undefined) return;
  const { office } = game;
  game.office = { ...office, rulings: [...office.rulings, { role: id, change: "replace", steam, name }] };
}

function commanderAsked(world: World, frame: Frame, { side, battle, subject }: Prompt): Party | undefined {
  const corner = world.battles.find(({ number }) => number === battle)?.corners.find(({ player }) => player === side);
  if (corner) return corner.playedBy?.id;
  const id = subject ?? (frame.kind === "keepShip" ? frame.force : frame.kind === "pressOn" ? frame.attacker : "");
  return world.forces.find((force) => force.id === id && force.side === side)?.commander;
}

/** L1.3: what is asked about a force or its battle is asked of its commander. */
export function askingCommanders<F extends Frame>(
  procedure: EngineProcedure<ConquestGame, F>,
): EngineProcedure<ConquestGame, F> {
  const { ask, run } = procedure;
  if (!ask) return procedure;
  return {
    run,
    ask: (game, frame) => {
      const decisions = ask(game, frame);
      if (commandersOf(game.world).length === 0) return decisions;
      return decisions.flatMap((own) =>
        own.prompt.commander === undefined ? forCommander(commanderAsked(game.world, frame, own.prompt), [own]) : [own],
      );
    },
  };
}

/** L1.7. */
export function keepResult(
  world: World,
  { number, arena, planet, corners }: Battle,
  { winner, score }: Report,
  more: Partial<GameResult> = {},
): void {
  if (commandersOf(world).length === 0) return;
  const [attacker, defender] = corners.map(({ neutral, playedBy, player }) =>
    neutral ? "neutral" : (playedBy?.id ?? player),
  );
  const result = { number, week: world.round, arena, planet, attacker, defender, winner, score, ...more };
  world.results = [...(world.results ?? []), result];
}

/** The commander who fights a battle for the side, if it has one. */
export function playerName({ corners }: Battle, side: Side): string | undefined {
  return corners.find(({ player }) => player === side)?.playedBy?.name;
}

/** G12.2: for what is asked within a side's turn, where naming a commander would show that it is asked at all. */
export function askingTheSide(decisions: readonly Decision[]): Decision[] {
  return decisions.map((own) =>
    own.prompt.commander === undefined ? own : { prompt: omitted(own.prompt, "commander"), take: own.take },
  );
}
