// L2: from the agreed settings to the first week. Each commander picks games and lists without waiting for another.
import type { Arena } from "../../../battles/briefing";
import { drawn } from "../../../engine/dice";
import { pickField, pickIn, plainOptions } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { notice, reveal } from "../../../engine/log";
import { type Field, partOf } from "../../../engine/prompt";
import { omitted } from "../../../lib/collections";
import { withLazy } from "../../../lib/native";
import { listed } from "../../../lib/text";
import { FACTION_NAMES } from "../../../lists/editions";
import { commandersOf, seatCommander } from "../rules/commanders";
import { changeCamp } from "../rules/forces";
import { barFor, entryFault } from "../rules/names";
import { redesign } from "../rules/opening";
import { refitOf } from "../rules/refits";
import { listLabel, ROLE_NAMES, stagedBy } from "../rules/staging";
import { PLAYS, playsText } from "../setup/commanders";
import { type Commander, type Plays, SIDES } from "../setup/settings";
import type { Choice, Decision, Game, Procedure, Staged, Step, World } from "../world";
import { deploy, deployStarters, gamesOf, stageFaction, startsFor } from "./forces";
import { sharedOut } from "./front";
import { fillersFor, lineUpFault, lineUpNotes, withBothSides } from "./line-up";
import { planNextWeek } from "./schedule";
import { KINDS } from "./state";

export function changeCommanders(world: World, commanders: readonly Commander[]): void {
  world.settings = { ...world.settings, commanders };
}

export function changeCommander(world: World, changed: Commander): void {
  changeCommanders(
    world,
    commandersOf(world).map((own) => (own.id === changed.id ? changed : own)),
  );
}

/** L2.3. */
export function openSeason(game: Game, quick: boolean): Step {
  const { world } = game;
  const { settings } = world;
  world.phase = "muster";
  world.first = settings.options.first === "random" ? drawn(game, SIDES) : settings.options.first;
  const { holdings, orbits } = sharedOut(settings, world.first);
  world.holdings = holdings;
  world.season = {
    orbits,
    fixtures: [],
    next: [],
    purses: [],
    absences: [],
    pins: [],
    lead: 0,
    adjusted: { light: 0, dark: 0 },
    dated: 0,
  };
  for (const side of SIDES) changeCamp(world, side, { credits: settings.options.startingCredits });
  changeCommanders(world, withBothSides(commandersOf(world)));
  for (const commander of commandersOf(world)) {
    seatCommander(game, commander);
    if (quick) deployStarters(game, commander);
  }
  return done([{ kind: "enlist" }]);
}

const PLAYS_LABELS: Record<Plays, string> = { space: "Space", ground: "Ground", both: "Both" };

function playsDecision(game: Game, commander: Commander): Decision {
  const { world } = game;
  const { id, side, name } = commander;
  const choices = PLAYS.map((plays): Choice => ({
    id: plays,
    label: PLAYS_LABELS[plays],
    closed: lineUpFault(commandersOf(world).map((own) => (own === commander ? { ...own, plays } : own))),
    take: () => {
      changeCommander(world, { ...commander, plays });
      notice(game, `${name} plays ${playsText(plays)}.`);
      return stay();
    },
  }));
  return choice({ verb: "plays", subject: id, side, commander: id, title: "Which games do you play?" }, choices);
}

/** L3.3. */
export function volunteerDecision(game: Game, commander: Commander): Decision {
  const { world } = game;
  const { id, side, name, volunteer } = commander;
  const take = (): Step => {
    changeCommander(world, volunteer ? omitted(commander, "volunteer") : { ...commander, volunteer: true });
    notice(
      game,
      `${name} ${volunteer ? "no longer volunteers" : "volunteers"} to play twice a week when the numbers do not match.`,
    );
    if (world.round > 0) planNextWeek(world);
    return stay();
  };
  const heading = {
    verb: "volunteer",
    subject: id,
    side,
    commander: id,
    title: "Play twice, so that nobody has a bye",
  };
  return choice(heading, [
    volunteer ? { id: "no", label: "Stop volunteering", take } : { id: "yes", label: "Volunteer", take },
  ]);
}

export function startersDecision(game: Game, commander: Commander): Decision {
  const { id, side } = commander;
  const choices = game.world.settings.factions[side].map((faction): Choice => ({
    id: faction,
    label: FACTION_NAMES[faction],
    take: () => {
      for (const arena of gamesOf(commander)) stageFaction(game, commander, arena, faction);
      return stay();
    },
  }));
  return choice(
    { verb: "starters", subject: id, side, commander: id, title: "Stage the starter lists of a faction" },
    choices,
  );
}

/** L2.4. The field "squadronAt" goes with "squadron", and may be left out. */
function deployment(game: Game, commander: Commander): Decision {
  const { world } = game;
  const { id, side } = commander;
  const now = { ...world };
  const listsFor = (arena: Arena): Staged[] => stagedBy(now, id).filter(({ role }) => role === KINDS[arena]);
  const fields = (): Field[] =>
    gamesOf(commander).flatMap((arena) => {
      const [kind, bar] = [KINDS[arena], barFor(now, id, arena)];
      const checked = listsFor(arena).map((list) => ({
        id: list.id,
        label: listLabel(list),
        closed: entryFault(list.roster.units, bar),
      }));
      // Team-mates may have taken a name from every starter list. The last to choose must still get a force.
      const warning = "This list has named cards that are already on the map. They will be replaced.";
      const lists = checked.some((own) => own.closed === undefined)
        ? checked
        : checked.map((own) => ({ ...omitted(own, "closed"), warning }));
      const starts = {
        kind: "one",
        options: plainOptions(startsFor(now, commander, arena)),
        otherwise: "A force starts on a planet of its side.",
      } as const;
      return [
        pickField(kind, ROLE_NAMES[kind], lists),
        { id: `${kind}At`, label: `Where the ${kind} starts`, question: starts, optional: true },
      ];
    });
  const lacking = gamesOf(commander)
    .filter((arena) => listsFor(arena).length === 0)
    .map((arena) => (arena === "space" ? "a squadron" : "an army"));
  const unchecked = refitOf(world, `review:${id}`)
    ? "Stage or discard the list that is being checked first."
    : undefined;
  const closed =
    unchecked ??
    (lacking.length > 0 ? `Paste ${listed(lacking)} first, or take a faction's starter lists.` : undefined);
  const heading = {
    verb: "deploy",
    subject: id,
    side,
    commander: id,
    title: "Choose your lists, and where they start",
    awaited: "choosing games and lists",
    closed,
  };
  return decision(heading, withLazy({ kind: "form" } as const, "fields", fields), (answer) => {
    for (const arena of gamesOf(commander)) {
      const list = listsFor(arena).filter((own) => own.id === pickIn(answer, KINDS[arena]))[0];
      deploy(game, commander, list, partOf(answer, `${KINDS[arena]}At`).pick ?? startsFor(world, commander, arena)[0]);
    }
    return stay();
  });
}

function undeployed(world: World): Commander[] {
  return commandersOf(world).filter(({ id }) => !world.forces.some(({ commander }) => commander === id));
}

export const enlist: Procedure<"enlist"> = {
  run: (game) => {
    const { world } = game;
    if (undeployed(world).length > 0) return stay();
    for (const text of lineUpNotes(commandersOf(world))) notice(game, text);
    for (const filler of fillersFor(commandersOf(world))) {
      changeCommanders(world, [...commandersOf(world), filler]);
      seatCommander(game, filler);
      deployStarters(game, filler);
    }
    reveal(game, { kind: "began", first: world.first, weeks: world.settings.options.weeks });
    planNextWeek(world);
    return done([{ kind: "week" }]);
  },
  ask: (game) => [
    ...undeployed(game.world).flatMap((commander) => [deployment(game, commander), playsDecision(game, commander)]),
    redesign(game),
  ],
};
