// Units and upgrades that join a force between lists: refills, bonus picks and stand-ins.
import { sortedBy, sumOf } from "../../lib/collections";
import { emptyRecord, newLookup } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { listed } from "../../lib/text";
import { isUnrestricted } from "../building";
import { type EditionId, EDITIONS, FACTION_NAMES } from "../editions";
import type { Card, Faction, PricedUnit } from "../list";
import { keyOf, NAME_LIMIT, plain } from "../names";
import { bareUnit, listedCard, unlistedCard } from "../read/cards";
import { COST_LIMIT, UPGRADE_LIMIT } from "../read/draft";
import { estimated } from "../read/estimate";
import { identify } from "../read/identify";
import { candidates } from "../read/matching";
import { draftOf } from "../read/paste";
import { editionFor } from "../read/read";
import { piecesOf } from "../read/text-cards";
import { upgradesOf } from "../read/text-units";
import { likeliest } from "../read/versions";
import { allUnits, type Entry, has, isIn, serves, sourceOf, unitEntry, upgradeEntry } from "./catalogue";
import { hasLoadouts, isExact, listedCost, upgradeCost } from "./costs";
import { wordsOf } from "./shelves";

/** A faction's cards are unpacked a stretch of the alphabet at a time, each of which is less than a frame's work. */
const STRETCHES = ["a", "b", "c", "de", "fg", "hijk", "lm", "nopq", "r", "s", "tuvwxyz0123456789"];

interface Recruit {
  readonly entry: Entry;
  readonly unit: PricedUnit;
}

interface Pool {
  readonly stretches: Record<string, readonly Recruit[] | undefined>;
  rising?: readonly Recruit[];
  units?: readonly PricedUnit[];
  proposed?: readonly PricedUnit[];
  standIns?: readonly Entry[];
}

const pools = emptyRecord<Pool>();

function poolOf(edition: EditionId, factions: readonly Faction[]): Pool {
  return (pools[`${edition} ${factions.join(" ")}`] ??= { stretches: emptyRecord() });
}

function recruit(entry: Entry, edition: EditionId): PricedUnit {
  return { ...bareUnit(edition, entry), points: listedCost(entry, edition) };
}

function recruitsOn(stretch: string, edition: EditionId, factions: readonly Faction[]): readonly Recruit[] {
  return (poolOf(edition, factions).stretches[stretch] ??= allUnits(sourceOf(edition), factions, stretch)
    .filter((entry) => isIn(entry, edition) && !has(entry, "absent") && !has(entry, "twin"))
    .map((entry) => ({ entry, unit: recruit(entry, edition) })));
}

/** The cheapest first. They are dealt out by cost, since `sortedBy` takes time by the square of their number. */
function rising(edition: EditionId, factions: readonly Faction[]): readonly Recruit[] {
  const pool = poolOf(edition, factions);
  if (pool.rising) return pool.rising;
  const byCost = newLookup<number, Recruit[]>();
  const costs: number[] = [];
  for (const each of STRETCHES.flatMap((stretch) => recruitsOn(stretch, edition, factions))) {
    const same = byCost.get(each.unit.points);
    if (same) same.push(each);
    else {
      byCost.set(each.unit.points, [each]);
      costs.push(each.unit.points);
    }
  }
  pool.rising = sortedBy(costs, (cost) => cost).flatMap((cost) => byCost.get(cost) ?? []);
  return pool.rising;
}

/** Every bare pilot, ship or unit of these factions, cheapest first. */
export function recruits(edition: EditionId, factions: readonly Faction[]): readonly PricedUnit[] {
  return (poolOf(edition, factions).units ??= rising(edition, factions).map(({ unit }) => unit));
}

/** The unnamed recruits that the mod may add to a list by itself, dearest first. */
export function proposedRecruits(edition: EditionId, factions: readonly Faction[]): readonly PricedUnit[] {
  return (poolOf(edition, factions).proposed ??= sortedBy(
    recruits(edition, factions).filter(
      (unit) => unit.named === undefined && unit.points > 0 && isUnrestricted(unit, edition, factions),
    ),
    ({ points }) => -points,
  ));
}

/** Those that may take a named unit's place, cheapest first. The dearest that fits is taken, so mercenaries stand in front. */
function standIns(edition: EditionId, factions: readonly Faction[]): readonly Entry[] {
  return (poolOf(edition, factions).standIns ??= sortedBy(
    rising(edition, factions).filter(
      ({ entry, unit }) =>
        unit.named === undefined && !has(entry, "standard") && isUnrestricted(unit, edition, factions),
    ),
    ({ entry }) => (entry.factions.length > 1 ? 0 : 1),
  ).map(({ entry }) => entry));
}

/** Jobs of less than a frame each, after which no refill of these factions has to unpack a card. */
export function recruitJobs(edition: EditionId, factions: readonly Faction[]): (() => void)[] {
  return [
    () => void wordsOf(sourceOf(edition)),
    ...STRETCHES.map((stretch) => () => void recruitsOn(stretch, edition, factions)),
    () => void recruits(edition, factions),
    () => void [proposedRecruits(edition, factions), standIns(edition, factions)],
  ];
}

/** The unnamed upgrades that an unnamed pilot in the same ship can still take. */
function inherited(unit: PricedUnit, heir: Entry, edition: EditionId): Card[] {
  const source = sourceOf(edition);
  const slot = (card: Card): string => upgradeEntry(source, card)?.group ?? "";
  // Loadout values are not in the catalogue, and a named title often grants the slots of other upgrades.
  if (hasLoadouts(edition)) return unit.upgrades.filter((card) => !card.unlisted && slot(card) === "configuration");
  if (source !== "armada" && unit.upgrades.some((card) => card.named !== undefined && slot(card) === "title"))
    return [];
  const barred = ["force-power", ...(has(heir, "talent") ? [] : ["ept", "talent"])];
  return unit.upgrades.filter(
    (card) => card.named === undefined && card.points !== undefined && !barred.includes(slot(card)),
  );
}

function equipped(heir: Entry, upgrades: Card[], edition: EditionId, budget: number): PricedUnit {
  const bare = recruit(heir, edition);
  const cost = (): number => bare.points + sumOf(upgrades, (card) => card.points ?? 0);
  while (upgrades.length > 0 && cost() > budget) upgrades.pop();
  return { ...bare, upgrades, points: Math.max(1, cost()) };
}

/** An unnamed unit to take this one's place, as like it as can be and costing no more. */
export function standIn(unit: PricedUnit, edition: EditionId, factions: readonly Faction[]): PricedUnit | undefined {
  const source = sourceOf(edition);
  const own = unitEntry(source, unit, factions);
  const cost = (entry: Entry): number => listedCost(entry, edition);
  const affordable = standIns(edition, factions).filter((entry) => cost(entry) <= unit.points);
  const same = affordable.find((entry) => entry.key === own?.key && entry.group === own.group);
  if (same) return equipped(same, inherited(unit, same, edition), edition, unit.points);

  const group = source === "legion" ? unit.rank : unit.ship;
  const alike = affordable.filter((entry) => group !== undefined && entry.group === group);
  const base = own ? cost(own) : unit.points;
  const heir = alike.filter((entry) => cost(entry) <= base).pop() ?? alike[0];
  if (heir !== undefined) {
    return equipped(heir, source === "legion" ? [] : inherited(unit, heir, edition), edition, unit.points);
  }
  const kin = affordable.filter(
    (entry) => entry.factions.length === 1 && has(entry, "squadron") === (unit.squadron === true),
  );
  const cheap = kin.find((entry) => serves(entry, own?.factions ?? [])) ?? kin[0];
  return cheap === undefined ? undefined : recruit(cheap, edition);
}

/** A few typed units, such as "Rookie Pilot + R2 Astromech" or "2x Academy Pilot (12)". */
export function readUnits(text: string, edition: EditionId, factions: readonly Faction[]): Result<PricedUnit[]> {
  const source = sourceOf(edition);
  const read = draftOf(text, [edition], source);
  if (!read.ok) return read;
  const draft = read.value;
  const fitting = draft.source === source ? accept(edition) : editionFor(draft, [edition]);
  if (!fitting.ok) return fitting;
  const found = identify(draft, edition, factions);
  for (const unit of found.units) {
    const unpriced = unit.upgrades.find((card) => card.points === undefined && !hasLoadouts(edition));
    const unknown = unit.unlisted && !unitEntry(source, unit) ? unit : unpriced;
    if (unknown && unit.points === undefined) {
      return refuse(
        `${EDITIONS[edition].label} has no card "${unknown.name}" that the mod knows. Check the spelling, or add its cost in brackets.`,
      );
    }
  }
  const stranger = found.entries.find((entry) => !serves(entry, factions));
  if (stranger) {
    const sides = factions.map((faction) => FACTION_NAMES[faction]);
    return refuse(`${stranger.name} does not fight for the ${listed(sides, "or the")}.`);
  }
  // No builder stands behind a typed cost, so one that differs from the catalogue's is shown as a correction.
  const marked = (unit: PricedUnit, at: number): PricedUnit => {
    const correction = unit.points - found.guesses[at];
    return correction === 0 || unit.unlisted || unit.estimated ? unit : { ...unit, correction };
  };
  return accept(estimated(found, draft.total).units.map((unit, at) => marked(unit, at)));
}

/** The unit with one more upgrade, typed as "Predator" or "Homemade Cannon (4)". */
export function withUpgrade(unit: PricedUnit, text: string, edition: EditionId): Result<PricedUnit> {
  const source = sourceOf(edition);
  const typed = text.length > NAME_LIMIT * 2 ? [] : upgradesOf(source, piecesOf(plain(text)));
  if (typed.length !== 1) return refuse('Type one upgrade\'s name, with its cost in brackets if you like: "Name (4)".');
  if (unit.upgrades.length >= UPGRADE_LIMIT) return refuse(`${unit.name} has ${UPGRADE_LIMIT} upgrades already.`);
  const [written] = typed;
  const holder = unitEntry(source, unit);
  if (has(holder, "standard")) return refuse(`${unit.name} has a standard loadout, and takes no other upgrade.`);
  const clues = { source, edition, factions: holder?.factions ?? [], cost: written.cost, holder };
  const { entry } = likeliest(candidates(source, "upgrades", written), written, clues);
  if (!entry && written.cost === undefined) {
    return refuse(`The mod knows no upgrade "${written.name}". Check the spelling, or add its cost in brackets.`);
  }
  const card = entry ? listedCard(edition, entry) : unlistedCard(written);
  if (hasLoadouts(edition)) return accept({ ...unit, upgrades: [...unit.upgrades, card] });

  const siblings = [...unit.upgrades, card].map((each) => keyOf(each.name));
  const points = written.cost ?? (entry ? upgradeCost(entry, holder, siblings, edition) : 0);
  if (points > COST_LIMIT || points < Math.min(0, entry?.costs[0] ?? 0)) {
    return refuse(`${card.name} cannot cost ${points}.`);
  }
  // A first-edition title can make the upgrades before it cheaper.
  const older = unit.upgrades.map((each) => {
    const known = isExact(edition) ? upgradeEntry(source, each) : undefined;
    return known
      ? { ...each, points: Math.min(each.points ?? 0, upgradeCost(known, holder, siblings, edition)) }
      : each;
  });
  const saved = sumOf(unit.upgrades, (each) => each.points ?? 0) - sumOf(older, (each) => each.points ?? 0);
  const upgrades = [...older, { ...card, points }];
  return accept({ ...unit, upgrades, points: Math.max(1, unit.points + points - saved) });
}
