// G1.7: the lists that a side keeps where the other cannot see them.
import type { Arena } from "../../../battles/briefing";
import { type Muster, pointsOf } from "../../../battles/fielded-list";
import { namesFault, NO_BAR, type Refit, withUnits } from "../../../battles/refit/refit";
import { askedOf } from "../../../engine/commanders";
import { decision, lazyChoice, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import type { Heading, Party } from "../../../engine/prompt";
import { eachOf, eachOne, lastOf, placesOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { refuse } from "../../../lib/result";
import { clipped } from "../../../lib/text";
import { hasFaction, parentOf } from "../../../lists/factions";
import type { Faction } from "../../../lists/list";
import { PASTE_LIMIT, readFor } from "../../../lists/read/read";
import { sideOf } from "../league/season";
import { factionNames, factionsFor, lackOf } from "../setup/factions";
import { editionFor, isLeague, type Settings, type Side, SIDE_NAMES } from "../setup/settings";
import type { Choice, Decision, Force, Game, Outcome, Role, Staged, World } from "../world";
import { belongsTo, ownedBy } from "./commanders";
import { nextNumber } from "./forces";
import { barFor } from "./names";
import { askRefit, cleared, closeRefit, keepRefit, newRefit, proposed, refitOf } from "./refits";

export const STAGING_LIMIT = 24;

export const ROLE_NAMES: Record<Role, string> = {
  squadron: "Squadron",
  army: "Army",
  neutral: "Neutral squadron",
  garrison: "Garrison",
  spares: "Spares",
};

export function arenaOfList(roster: Muster): Arena {
  return roster.game === "legion" ? "ground" : "space";
}

const listsOf = eachOf((owner: Party, staged: readonly Staged[]) => staged.filter((list) => belongsTo(list, owner)));

export function stagedBy(world: World, owner: Party): readonly Staged[] {
  return listsOf(owner, world.staged);
}

/** Most moves leave these as they were. */
const [firstLists, secondLists] = [
  placesOf(({ list = "" }: Force) => list),
  placesOf(({ second = "" }: Force) => second),
];

const usedAmong = lastOf((first: readonly string[], second: readonly string[]) => {
  const used = emptyRecord<boolean>();
  for (const list of [...first, ...second]) used[list] = true;
  return used;
});

function listsInUse(forces: readonly Force[]): Record<string, boolean | undefined> {
  return usedAmong(firstLists(forces), secondLists(forces));
}

export function isInUse({ forces }: Pick<World, "forces">, list: Staged): boolean {
  return listsInUse(forces)[list.id] === true;
}

export const listLabel = eachOne(({ roster }: Staged): string => `${roster.title} (${pointsOf(roster.units)})`);

export function limitOfRole({ options }: Settings, role: Role): number {
  const { squadronPoints, armyPoints, neutralPoints, garrisonPoints } = options;
  return {
    squadron: squadronPoints,
    army: armyPoints,
    neutral: neutralPoints,
    garrison: garrisonPoints,
    spares: 99999,
  }[role];
}

export function stage(game: Game, owner: Party, role: Role, roster: Muster): void {
  const { world } = game;
  const { side, commander } = ownedBy(owner);
  const number = nextNumber(world, side, "list");
  const wished = roster.title === "" ? ROLE_NAMES[role] : clipped(roster.title, 32);
  const taken = roster.title === "" || stagedBy(world, owner).some((list) => list.roster.title === wished);
  const title = taken ? `${wished} ${number}` : wished;
  world.staged = [...world.staged, { id: `${side}-${number}`, side, commander, role, roster: { ...roster, title } }];
  record(game, { kind: "staged", title, added: true }, side);
}

function reviewOf(world: World, owner: Party, role: Role, plan: Muster, notes: readonly string[]): Refit {
  const [id, title] = [`review:${owner}`, `Check this list before it is staged as: ${ROLE_NAMES[role]}`];
  const limit = limitOfRole(world.settings, role);
  const review = newRefit(world, owner, arenaOfList(plan), {
    id,
    purpose: "stage",
    subject: role,
    title,
    base: [],
    plan,
    limit,
    notes,
  });
  return (role === "neutral" || role === "garrison") && plan.factions.length > 0
    ? { ...review, factions: plan.factions }
    : review;
}

type Shelf = "own" | "neutral" | "garrison" | "spares";

function roleOf(world: World, side: Side, roster: Muster, shelf: Shelf): Role {
  const ground = arenaOfList(roster) === "ground";
  // G1.5: Scum that a side cannot field itself is the neutral squadron that it brings.
  const hired = world.settings.factions[side].includes("scum");
  const scum = world.phase === "muster" && !world.season && !ground && roster.factions.includes("scum") && !hired;
  if (shelf === "garrison") return "garrison";
  if (shelf === "neutral" || (shelf === "own" && scum)) return ground ? "garrison" : "neutral";
  return shelf === "spares" ? "spares" : ground ? "army" : "squadron";
}

/** A side may field several factions, but no list mixes them, beyond a faction and its forerunner. */
function mixedFault({ factions }: Muster): string | undefined {
  const isMixed = factions.some((faction) => parentOf(faction) !== parentOf(factions[0]));
  return isMixed ? `That list mixes ${factionNames(factions)}. A list is of one faction.` : undefined;
}

/** G1.1 and G1.5. */
export function factionFault(settings: Settings, side: Side, role: Role, roster: Muster): string | undefined {
  if (role === "garrison")
    return settings.options.neutralGarrisons || settings.options.planetGarrisons
      ? undefined
      : "This campaign has no neutral garrisons.";
  if (role === "neutral" && roster.game !== "xwing") return undefined;
  const allowed: readonly Faction[] = role === "neutral" ? ["scum"] : factionsFor(settings, side, arenaOfList(roster));
  const foreign = roster.factions.filter((faction) => !allowed.includes(faction));
  if (foreign.length === 0) return mixedFault(roster);
  const edition = editionFor(settings, arenaOfList(roster));
  const lacking = foreign.filter((faction) => !hasFaction(edition, faction));
  if (lacking.length > 0)
    return `${lackOf(edition, lacking)}. ${SIDE_NAMES[side]} fields ${factionNames(allowed, "or")} there.`;
  const who = role === "neutral" ? "Neutral squadrons are" : `${SIDE_NAMES[side]} fields`;
  return `That list is ${factionNames(foreign, "and")}. ${who} ${factionNames(allowed, "or")}.`;
}

/** The factions that settle what a side's paste leaves open, in either game. */
export function expectedOf(settings: Settings, side: Side): Faction[] {
  return [...factionsFor(settings, side, "space"), ...factionsFor(settings, side, "ground")];
}

function receive(world: World, owner: Party, shelf: Shelf, text: string): Outcome {
  const { settings } = world;
  const side = sideOf(owner);
  const expected: readonly Faction[] = shelf === "neutral" ? ["scum"] : expectedOf(settings, side);
  const { spaceEdition, groundEdition } = settings.options;
  const read = readFor(text, shelf === "garrison" ? [groundEdition] : [spaceEdition, groundEdition], expected);
  if (!read.ok) return read;
  const { roster, warnings } = read.value;
  const role = roleOf(world, side, roster, shelf);
  const fault = factionFault(settings, side, shelf === "garrison" ? "army" : role, roster);
  if (fault !== undefined) return refuse(fault);
  const [points, limit] = [pointsOf(roster.units), limitOfRole(settings, role)];
  // Where the total is the mod's own guess, the player gets to correct it.
  if (points > limit && !roster.units.some(({ estimated }) => estimated)) {
    return refuse(
      `That list has ${points} points, ${points - limit} over the limit of ${limit}. Trim it and paste it again.`,
    );
  }
  keepRefit(world, reviewOf(world, owner, role, roster, warnings));
  return stay();
}

function review(game: Game, refit: Refit): Decision[] {
  const finish = (): Outcome => {
    stage(game, askedOf(refit), refit.subject as Role, refit.plan);
    return stay();
  };
  const cancel = (): Outcome => {
    closeRefit(game.world, refit.id);
    return stay();
  };
  // G7.5: staged lists may overlap, so no name is barred yet. Only within one force is each name single.
  const twice = refit.subject === "squadron" || refit.subject === "army" ? namesFault(refit, NO_BAR) : undefined;
  const fault = refit.plan.units.length === 0 ? "A list needs at least one unit." : twice;
  return askRefit(game, refit, finish, { bar: NO_BAR, fault, cancel });
}

/** Proposes a copy of a list that could enter the map now. */
function copy(world: World, list: Staged): Outcome {
  const { role, roster } = list;
  const bar = barFor(world, askedOf(list), arenaOfList(roster));
  const notes = ["Cards that are dead, wounded or already on the map have been replaced."];
  const draft = reviewOf(world, askedOf(list), role, roster, notes);
  keepRefit(world, proposed(world, withUnits(draft, cleared(roster.units, bar, draft))));
  return stay();
}

function unstage(game: Game, list: Staged): Outcome {
  game.world.staged = game.world.staged.filter(({ id }) => id !== list.id);
  record(game, { kind: "staged", title: list.roster.title, added: false }, list.side);
  return stay();
}

/** All that the offers below depend on. */
const shelvesOf = lastOf(
  (staged: World["staged"], used: Record<string, boolean | undefined>, settings: Settings, isMustering: boolean) =>
    ({ staged, used, settings, isMustering }) as const,
);

export function stagingDecisions(game: Game, owner: Party): readonly Decision[] {
  const { world } = game;
  const pending = refitOf(world, `review:${owner}`);
  if (pending) return review(game, pending);
  const shelves = shelvesOf(world.staged, listsInUse(world.forces), world.settings, world.phase === "muster");
  return offers(owner, game, world, shelves);
}

const offers = eachOf((owner: Party, game: Game, world: World, shelves: ReturnType<typeof shelvesOf>): Decision[] => {
  const { used, settings, isMustering } = shelves;
  const { side, commander } = ownedBy(owner);
  const lists = listsOf(owner, shelves.staged);
  const full =
    lists.length >= STAGING_LIMIT ? `Staging holds at most ${STAGING_LIMIT} lists. Remove one first.` : undefined;
  const heading = (id: string, title: string): Heading => ({
    verb: id,
    subject: owner,
    side,
    commander,
    title,
    closed: full,
  });
  const paste = (id: string, title: string, shelf: Shelf): Decision =>
    decision(heading(id, title), { kind: "text", limit: PASTE_LIMIT }, ({ text }) =>
      receive(world, owner, shelf, text ?? ""),
    );

  const copies = (): Choice[] =>
    lists
      .filter(({ role }) => role === "squadron" || role === "army")
      .map((list): Choice => ({ id: list.id, label: listLabel(list), take: () => copy(world, list) }));
  const removals = (): Choice[] =>
    lists.map((list): Choice => ({
      id: list.id,
      label: listLabel(list),
      closed: used[list.id] ? "That list is on the map." : undefined,
      warning: `Remove ${list.roster.title} from staging?`,
      take: () => unstage(game, list),
    }));
  const own = paste("stage", "Paste a squadron or an army from your list builder", "own");
  const removal = lazyChoice(
    { verb: "unstage", subject: owner, side, commander, title: "Remove a staged list" },
    removals,
  );
  if (isLeague(settings)) return [own, removal];
  const decisions = [
    own,
    paste("spares", "Paste a list of spare ships or units, of any size", "spares"),
    lazyChoice(heading("copy", "Stage a copy that can enter the map"), copies),
    removal,
  ];
  if (settings.options.planetGarrisons)
    decisions.push(paste("garrison", "Paste the army that garrisons your planets", "garrison"));
  if (isMustering) decisions.push(paste("neutral", "Paste a neutral squadron or garrison", "neutral"));
  return decisions;
});
