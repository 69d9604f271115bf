import type { FieldedUnit, Muster } from "../../../src/battles/fielded-list";
import type { Bot } from "../../../src/engine/bot";
import { isAmong } from "../../../src/battles/unit-ids";
import { askedOf, commanderId } from "../../../src/engine/commanders";
import { type Dice, drawn, roll } from "../../../src/engine/dice";
import type { State } from "../../../src/engine/game";
import { HOST, type Party, type Prompt } from "../../../src/engine/prompt";
import { distinctBy } from "../../../src/lib/collections";
import { ALL_FACTIONS } from "../../../src/lists/factions";
import type { Faction } from "../../../src/lists/list";
import { randomBot } from "../../../src/modes/conquest/bots/random";
import { newConquest } from "../../../src/modes/conquest/conquest";
import { CONQUEST_MODE } from "../../../src/modes/conquest/mode";
import { soleOwner } from "../../../src/modes/conquest/rules/commanders";
import { heroesIn } from "../../../src/modes/conquest/rules/heroes";
import { ERAS, type Factions, factionsFault, heroesOf } from "../../../src/modes/conquest/setup/factions";
import { fairGalaxy } from "../../../src/modes/conquest/setup/galaxies";
import { OPTIONS, type Options } from "../../../src/modes/conquest/setup/options";
import { withTraitsSettled } from "../../../src/modes/conquest/setup/presets";
import {
  type Commander,
  DEFAULT_SETTINGS,
  type Settings,
  type Side,
  SIDE_NAMES,
  SIDES,
} from "../../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../../src/modes/conquest/view";
import type { Force, Staged } from "../../../src/modes/conquest/world";
import { valueIn, withOption } from "../../../src/shell/setup/option-table";
import { check, checkLog } from "../../conquest/invariants";
import { insist, type Probe } from "../probe";

const ROUNDS = 12;
const DULL = ["pass", "buy:sabotage", "buy:intelligence", "detach", "bonus:", "trim:", "fill:", "refill:"];
const EAGER = ["move:", "invade:", "buy:"];
const UNNOTICED = ["stage:", "spares:", "copy:", "unstage:", "review:"];

function among(id: string, starts: readonly string[]): boolean {
  return starts.some((start) => id.startsWith(start));
}

/** An era in two games of three, and otherwise any factions on either side. */
function randomFactions(dice: Dice, options: Options): Factions {
  const some = (): Faction[] =>
    distinctBy([drawn(dice, ALL_FACTIONS), drawn(dice, ALL_FACTIONS)].slice(roll(dice, 2)), (faction) => faction);
  const factions = roll(dice, 3) === 0 ? { light: some(), dark: some() } : drawn(dice, ERAS).factions;
  return factionsFault({ factions, options }) === undefined ? factions : randomFactions(dice, options);
}

/** One to four a side, who may play one game or both, and volunteer. */
export function randomCommanders(dice: Dice): Commander[] {
  return SIDES.flatMap((side) =>
    [0, 1, 2, 3].slice(0, 1 + roll(dice, 4)).map((seat) => ({
      id: commanderId(side, seat + 1),
      side,
      name: `${SIDE_NAMES[side]} ${["Ace", "Baron", "Chief", "Duke"][seat]}`,
      seat,
      plays: drawn(dice, ["both", "both", "space", "ground"] as const),
      volunteer: roll(dice, 4) === 0 ? (true as const) : undefined,
    })),
  );
}

/** In the classic turn order. The league has a probe of its own. */
export function randomSettings(dice: Dice): Settings {
  let { options } = DEFAULT_SETTINGS;
  for (const rule of OPTIONS.rules) {
    const { choices, range } = rule;
    if (choices)
      options = withOption(
        options,
        rule,
        drawn(
          dice,
          choices.filter(({ value }) => value !== "league"),
        ).value,
      );
    else if (!range) options = withOption(options, rule, roll(dice, 2) === 0);
    else if (roll(dice, 4) === 0) {
      const value = roll(dice, 4) === 0 ? range[0] : roll(dice, 2 * (valueIn(options, rule) as number) + 1);
      options = withOption(options, rule, Math.min(range[1], Math.max(range[0], value)));
    }
  }
  if (roll(dice, 2) === 0) options = { ...options, homeIncome: 700 };
  const factions = randomFactions(dice, options);
  return withTraitsSettled({
    ...DEFAULT_SETTINGS,
    ...(roll(dice, 3) === 0 ? {} : fairGalaxy(2 + roll(dice, 8), dice)),
    factions,
    heroes: [...heroesOf(factions), ...(roll(dice, 2) === 0 ? ["Leia Organa", "Chewbacca", "General Veers"] : [])],
    commanders: roll(dice, 3) === 0 ? randomCommanders(dice) : undefined,
    options: { ...options, roundLimit: ROUNDS },
  });
}

/** The random bot, but slower to pass and to turn a proposal down, so that short campaigns are full of incident. */
const eagerBot: Bot<Conquest> = (view, dice) => {
  const prompts = view.prompts.filter(({ id, awaited }) => {
    const dull = among(id, DULL) && (awaited === undefined || id === "pass");
    return !dull || roll(dice, 3) === 0;
  });
  const open = prompts.some(
    ({ awaited, id, closed }) => closed === undefined && (awaited !== undefined || among(id, EAGER)),
  );
  return randomBot(open ? { ...view, prompts } : view, dice);
};

/** G12: other lists on the map and in staging, other standing orders, and another dossier. */
export function disguise(state: State<Conquest>, party: Party, dice: Dice): State<Conquest> {
  const { world } = state;
  const side = party as Side;
  const renamed = (unit: FieldedUnit): FieldedUnit => ({ ...unit, name: `Other ${unit.name}`, upgrades: [] });
  const other = (roster: Muster): Muster => ({
    ...roster,
    title: `Other ${roster.title}`,
    units: roster.units.slice(0, 1 + roll(dice, roster.units.length)).map((unit) => renamed(unit)),
  });
  // The forces of a battle are shown in its briefing.
  const shown = (id: string): boolean => world.battles.some(({ corners }) => corners.some(({ force }) => force === id));
  // G12.2: where both sides could field a hero, it is no secret that he is taken.
  const { light, dark } = world.settings.factions;
  const isShared = light.some((faction) => dark.includes(faction));
  const disguised = (force: Force): Muster => {
    const roster = other(force.roster);
    if (!isShared || roster.game !== "legion" || soleOwner(world, askedOf(force)) !== undefined) return roster;
    const heroes = force.roster.units.filter((unit) => heroesIn(world, [unit]).length > 0);
    return { ...roster, units: [...heroes, ...roster.units.filter((unit) => !isAmong(unit, heroes))] };
  };
  // Without the list that it is updating, a side would have finished, and that is there for all to see.
  const isIdle = ({ id }: Staged): boolean =>
    !world.forces.some(({ list, second }) => list === id || second === id) &&
    !world.refits.some(({ subject }) => subject === id);
  const spare = world.staged.find((list) => list.side === side && isIdle(list));
  return {
    ...state,
    world: {
      ...world,
      [side]: { ...world[side], standing: [] },
      forces: world.forces.map((force) =>
        force.side === side && !shown(force.id) ? { ...force, roster: disguised(force) } : force,
      ),
      staged: world.staged
        .filter((list) => list !== spare)
        .map((list) => (list.side === side ? { ...list, roster: other(list.roster) } : list)),
      refits: world.refits.map((refit) => (refit.side === side ? { ...refit, plan: other(refit.plan) } : refit)),
      sightings: [
        ...world.sightings.filter(({ by, how }) => by !== side || how === "battle"),
        { by: side, force: "A force", round: world.round, how: "intelligence", points: 1, lines: ["A spy"] },
      ],
    },
  };
}

/** Removing the last list of a points update ends it, which looks to the others like accepting that list. */
export function mayEndUpdate({ verb, subject }: Prompt, open: readonly Prompt[]): boolean {
  return verb === "unstage" && open.some((other) => other.verb === "update" && other.subject === subject);
}

export const PROBE: Probe<Conquest> = {
  mode: CONQUEST_MODE,
  start: (dice) => {
    const session = newConquest(randomSettings(dice));
    session.seed(dice.dice);
    insist(session.answer(HOST, "design", { pick: "quick" }).ok, "the campaign does not start");
    return session;
  },
  bot: eagerBot,
  answerLimit: 20000,
  check,
  checkLog,
  disguise,
  // A standing order that answers what is being asked moves the game on, and that is there for all to see.
  unnoticed: (prompt, open) =>
    (among(prompt.id, UNNOTICED) && !mayEndUpdate(prompt, open)) ||
    (prompt.id.startsWith("standing:") && open.every((other) => other.awaited === undefined || other.id === "pass")),
};
