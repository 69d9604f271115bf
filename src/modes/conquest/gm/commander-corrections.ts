// L1.6: commanders join, leave and are replaced, one at a time.
import type { Arena } from "../../../battles/briefing";
import { SCORE_LIMIT, type Winner, WINNERS } from "../../../battles/report";
import { askedOf } from "../../../engine/commanders";
import { amountField, formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../../engine/forms";
import { correction, stay } from "../../../engine/game";
import { seatBot } from "../../../engine/gm-records";
import { notice } from "../../../engine/log";
import { type Answer, type Field, partOf, type Party } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { accept, refuse, type Result } from "../../../lib/result";
import { tidy } from "../../../lib/spelling";
import { setDiscordId } from "../league/discord-id";
import { billingText } from "../league/events";
import { ARENAS, playsGame } from "../league/fixtures";
import { deployStarters } from "../league/forces";
import { lineUpFault } from "../league/line-up";
import { changeCommander, changeCommanders } from "../league/muster";
import { announceReplan, billingOf } from "../league/schedule";
import { playsIn, victorOf } from "../league/season";
import { changeSeason } from "../league/state";
import { commanderOf, commandersOf, ownerName, seatCommander, teamOf } from "../rules/commanders";
import { changeForce, remove } from "../rules/forces";
import { arenaOf, forceOf } from "../rules/map";
import { closeRefit } from "../rules/refits";
import type { ServiceRecord } from "../rules/service-record";
import { freeSeat, newCommander, PLAYS, playsText, readAccount, readCommanderName } from "../setup/commanders";
import { type Commander, type Plays, type Side, SIDE_NAMES } from "../setup/settings";
import type { Correction, Game, Step, World } from "../world";
import { SIDE_FIELD } from "./corrections";
import { forceField } from "./map-corrections";

function commanderField(world: World): Field {
  return pickField(
    "commander",
    "Commander",
    commandersOf(world).map(({ id, name }) => ({ id, label: name })),
  );
}

function commanderPicked(world: World, answer: Answer): Commander {
  return present(commanderOf(world, pickIn(answer, "commander")), "the commander");
}

const PERSON = textField("person", "Name, after the Steam id if it is known");
const CORNERS = ["attacker", "defender"];
const PLAYS_FIELD = pickField("plays", "Plays", plainOptions(PLAYS));

/** Those who have left keep their names, since the standings still show them. */
function personIn(world: World, text: string): Result<{ name: string; steam?: string }> {
  const [first, ...rest] = tidy(text).split(" ");
  const steam = rest.length > 0 && first.length >= 10 ? readAccount(first) : undefined;
  const name = readCommanderName(steam?.ok ? rest.join(" ") : text, [
    ...commandersOf(world),
    ...(world.departed ?? []),
  ]);
  return name.ok ? accept({ name: name.value, steam: steam?.ok ? steam.value : undefined }) : name;
}

/** Whoever sat there no longer sees the side's secrets. */
function unseat(game: Game, { id, name }: Commander): void {
  const { office } = game;
  game.office = { ...office, rulings: [...office.rulings, { role: id, change: "replace", steam: "", name }] };
  seatBot(game, id);
}

/** All that `from` has passes to `to`. A list that was being checked is discarded. */
function bequeath(world: World, from: Party, to: Party): void {
  const passed = <T extends { side: Party; commander?: Party }>(things: readonly T[]): T[] =>
    things.map((thing) => (askedOf(thing) === from ? { ...thing, commander: to } : thing));
  world.forces = passed(world.forces);
  world.staged = passed(world.staged);
  world.wounded = world.wounded.map((hero) => (hero.commander === from ? { ...hero, commander: to } : hero));
  if (world.records) world.records = passed(world.records);
  closeRefit(world, `review:${from}`);
}

function afterChange(game: Game): Step {
  const { world } = game;
  if (!world.season) return stay();
  for (const commander of commandersOf(world)) deployStarters(game, commander);
  announceReplan(game);
  const alone = lineUpFault(commandersOf(world));
  if (alone !== undefined) notice(game, `${alone} That means a bye each week.`);
  return stay();
}

function joining(game: Game): Correction {
  const { world } = game;
  return correction(
    "people",
    "join",
    "Add a commander",
    formOf([SIDE_FIELD, PERSON, { ...PLAYS_FIELD, optional: true }]),
    (answer) => {
      const [side, person] = [pickIn(answer, "side") as Side, personIn(world, textIn(answer, "person"))];
      if (!person.ok) return person;
      const plays = (partOf(answer, "plays").pick ?? "both") as Plays;
      const added = newCommander(commandersOf(world), { side, plays, ...person.value }, world.departed);
      if (!added.ok) return added;
      const { id, name } = added.value;
      const lists = world.season ? " Starter lists stand in until the first game: paste your own over them." : "";
      notice(game, `${name} joins ${SIDE_NAMES[side]}, and plays ${playsText(plays)}.${lists}`);
      if (teamOf(world, side).length === 0) bequeath(world, side, id);
      changeCommanders(world, [...commandersOf(world), added.value]);
      seatCommander(game, added.value);
      return afterChange(game);
    },
  );
}

function replacing(game: Game): Correction {
  const { world } = game;
  return correction("people", "replace", "Replace a commander", formOf([commanderField(world), PERSON]), (answer) => {
    const [old, person] = [commanderPicked(world, answer), personIn(world, textIn(answer, "person"))];
    if (!person.ok) return person;
    const seat = old.seat ?? freeSeat(commandersOf(world), old.side);
    if (seat === undefined) return refuse(`${SIDE_NAMES[old.side]} has no free seat.`);
    const heir = { id: old.id, side: old.side, plays: old.plays, seat, ...person.value };
    notice(
      game,
      `${heir.name} replaces ${old.name}, and inherits the forces, the fixtures and the line in the standings.`,
    );
    unseat(game, old);
    changeCommander(world, heir);
    seatCommander(game, heir);
    world.battles = world.battles.map((battle) => ({
      ...battle,
      corners: battle.corners.map((own) =>
        own.playedBy?.id === old.id ? { ...own, playedBy: { id: old.id, name: heir.name } } : own,
      ),
    }));
    if (!world.season) return stay();
    changeSeason(world, { absences: world.season.absences.filter(({ commander }) => commander !== old.id) });
    return afterChange(game);
  });
}

function busyFault(world: World, { id, name }: Commander): string | undefined {
  const fixture = world.season?.fixtures.find((own) => own.stage !== "orders" && playsIn(own, id));
  const battle = fixture ?? world.battles.find(({ corners }) => corners.some(({ playedBy }) => playedBy?.id === id));
  return battle && `${name} is in battle ${battle.number}. Wait until it is settled, or replace ${name} instead.`;
}

/** In a league a commander has one force for each game, so a leaver's forces leave too. */
function disband(game: Game, id: Party, arenas: readonly Arena[]): void {
  const { world } = game;
  const gone = world.forces.filter((force) => force.commander === id && arenas.includes(arenaOf(force.kind)));
  for (const force of gone) remove(game, force.id, "staged");
}

function leaving(game: Game): Correction {
  const { world } = game;
  return correction("people", "leave", "Let a commander leave", formOf([commanderField(world)]), (answer) => {
    const leaver = commanderPicked(world, answer);
    const { id, side, name } = leaver;
    const heir = teamOf(world, side).find((own) => own !== leaver);
    if (!heir)
      return refuse(
        `${name} is ${SIDE_NAMES[side]}'s last commander. Replace ${name} instead, or hand the seat to a bot.`,
      );
    const busy = busyFault(world, leaver);
    if (busy !== undefined) return refuse(busy);
    notice(
      game,
      `${name} leaves the campaign. ${world.season ? "The forces leave too" : `${heir.name} takes over the forces`}.`,
    );
    if (world.season) {
      disband(game, id, ARENAS);
      world.staged = world.staged.filter(({ commander }) => commander !== id);
      closeRefit(world, `review:${id}`);
    } else bequeath(world, id, heir.id);
    unseat(game, leaver);
    world.departed = [...(world.departed ?? []), leaver];
    changeCommanders(
      world,
      commandersOf(world).filter((own) => own !== leaver),
    );
    return afterChange(game);
  });
}

function regaming(game: Game): Correction {
  const { world } = game;
  return correction(
    "people",
    "plays",
    "Change the games that a commander plays",
    formOf([commanderField(world), PLAYS_FIELD]),
    (answer) => {
      const changed = { ...commanderPicked(world, answer), plays: pickIn(answer, "plays") as Plays };
      const dropped = ARENAS.filter((arena) => !playsGame(changed, arena));
      const busy = world.season && dropped.length > 0 ? busyFault(world, changed) : undefined;
      if (busy !== undefined) return refuse(busy);
      notice(game, `${changed.name} plays ${playsText(changed.plays)} from now on.`);
      changeCommander(world, changed);
      if (world.season) disband(game, changed.id, dropped);
      return afterChange(game);
    },
  );
}

function pinging(game: Game): Correction {
  const { world } = game;
  const question = formOf([commanderField(world), textField("id", 'Discord id, or "none"')]);
  return correction("people", "discord", "Set a commander's Discord id", question, (answer) =>
    setDiscordId(game, commanderPicked(world, answer), textIn(answer, "id")),
  );
}

function handingOver(game: Game): Correction {
  const { world } = game;
  const own = world.forces.filter(({ commander }) => commander !== undefined);
  return correction(
    "people",
    "command",
    "Give a force to a team-mate",
    formOf([forceField(own), commanderField(world)]),
    (answer) => {
      const [force, { id, side, name }] = [
        present(forceOf(world, pickIn(answer, "force")), "the force"),
        commanderPicked(world, answer),
      ];
      if (force.side !== side) return refuse(`${force.id} is not of ${name}'s side.`);
      notice(game, `${name} commands ${force.id} from now on.`);
      changeForce(world, force.id, { commander: id });
      const isIn = ({ unit }: ServiceRecord): boolean => force.roster.units.some(({ uid }) => uid === unit);
      if (world.records) world.records = world.records.map((kept) => (isIn(kept) ? { ...kept, commander: id } : kept));
      return stay();
    },
  );
}

/** For the standings and the score. What the game did to the map has corrections of its own. */
function rescoring(game: Game): Correction {
  const { world } = game;
  const { results = [] } = world;
  const scores = CORNERS.map((id) => ({ ...amountField(id, `The ${id}'s score`, 0, SCORE_LIMIT), optional: true }));
  const options = results
    .slice(-40)
    .reverse()
    .map((own) => ({ id: `${own.number}`, label: `Battle ${own.number}: ${billingText(billingOf(world, own))}` }));
  const question = formOf([
    pickField("battle", "Battle", options),
    pickField("winner", "Winner", plainOptions(WINNERS)),
    ...scores,
  ]);
  return correction("battles", "result", "Correct a settled result in the standings", question, (answer) => {
    const old = results.filter(({ number }) => `${number}` === pickIn(answer, "battle"))[0];
    const typed = CORNERS.some((id) => partOf(answer, id).amounts !== undefined);
    const result = {
      ...old,
      winner: pickIn(answer, "winner") as Winner,
      score: typed ? CORNERS.map((id, at) => partOf(answer, id).amounts?.[0] ?? old.score?.[at] ?? 0) : old.score,
    };
    const victor = victorOf(result);
    const score = result.score ? `, ${result.score[0]} to ${result.score[1]}` : "";
    notice(
      game,
      `Battle ${old.number} now counts as ${victor === undefined ? "a draw" : `a win for ${ownerName(world, victor)}`}${score}. The map stays as it is.`,
    );
    world.results = results.map((own) => (own === old ? result : own));
    return stay();
  });
}

export function commanderCorrections(game: Game): Correction[] {
  const { world } = game;
  if (commandersOf(world).length === 0) return [joining(game)];
  return [
    joining(game),
    replacing(game),
    leaving(game),
    regaming(game),
    pinging(game),
    rescoring(game),
    ...(world.season ? [] : [handingOver(game)]),
  ];
}
