// S6.3 to S6.5 and S6.9: turns go on while battles are fought, until the last round.
import { choice, stay } from "../../../../engine/game";
import { bookmark } from "../../../../engine/gm-records";
import { record } from "../../../../engine/log";
import { HOST } from "../../../../engine/prompt";
import { omitted, present } from "../../../../lib/collections";
import { counted, listed } from "../../../../lib/text";
import { bookOf } from "../../setup/book";
import { COLOUR_NAMES, type Colour } from "../../setup/colours";
import { NAMES } from "../../setup/map";
import type { Battle, Choice, Decision, Game, Journey, Procedure, Step, World } from "../../world";
import { fightDecisions, isBot, isSettled, putBattle } from "../battle/fight";
import { NO_SHIPS } from "../battle/troops";
import { changeHolding, ownersOf, surveyOf } from "../galaxy";
import { battleOf, changeEntrant, entrantOf, isEngaged, standingsOf } from "./entrants";
import { cornerOf, holderText, pair, serveQueue, settle, withdrawal } from "./pairings";

const MARKED_ROUNDS = 4;

function placeOfMover(world: World): number {
  return present(entrantOf(world, world.active).at, "the main token");
}

function stepsFrom(world: World, { entered }: Journey): number[] {
  return bookOf(world.settings).near[placeOfMover(world)].filter((planet) => !entered.includes(planet));
}

/** The battle that keeps the owner of the mover's system busy, if it can still take in another side. */
function joinable(world: World, { entered, refused }: Journey): Battle | undefined {
  const { owner } = world.holdings[placeOfMover(world)];
  const battle = entered.length === 0 || refused || owner === undefined ? undefined : battleOf(world, owner);
  return battle && battle.stage === "fighting" && !battle.wounds && battle.asked === undefined ? battle : undefined;
}

function goBack(game: Game, { origin }: Journey): void {
  const { world } = game;
  changeEntrant(world, world.active, { at: origin });
  record(game, { kind: "returned", colour: world.active, planet: origin });
}

/** Whether the mover's turn is over where the token stands now. */
function arrive(game: Game, journey: Journey): boolean {
  const { world } = game;
  const [colour, planet] = [world.active, placeOfMover(world)];
  const { owner } = world.holdings[planet];
  const battle = joinable(world, journey);
  if (owner === undefined) {
    changeHolding(world, planet, { owner: colour });
    record(game, { kind: "claimed", colour, planet });
  } else if (owner !== colour && !isEngaged(world, owner)) pair(game, colour, planet);
  else if (battle && journey.plea && battle.corners.every((corner) => journey.plea?.includes(corner.colour))) {
    const planets = battle.planets.includes(planet) ? battle.planets : [...battle.planets, planet];
    putBattle(world, {
      ...battle,
      planets,
      corners: [...battle.corners, cornerOf(world, colour)],
      used: [...battle.used, NO_SHIPS],
    });
    record(game, { kind: "joined", battle: battle.number, colour });
  } else if (owner !== colour) {
    if (!battle && journey.plea) world.journey = omitted(journey, "plea");
    if (battle || stepsFrom(world, journey).length > 0) return false;
    goBack(game, journey);
  }
  return true;
}

function finish(game: Game): void {
  const { world } = game;
  const standings = standingsOf(world);
  const best = standings.filter(({ place }) => place === 1);
  const score = counted(best[0].score, world.settings.options.filmWorlds ? "point" : "system");
  const close = standings[1].score === best[0].score ? ", and the lightest losses in a last battle" : "";
  const reason =
    best.length > 1
      ? `${listed(best.map(({ colour }) => COLOUR_NAMES[colour]))} share the tournament, with ${score} each.`
      : `${COLOUR_NAMES[best[0].colour]} wins the tournament with ${score}${close}.`;
  world.ending = { winner: best.length > 1 ? undefined : best[0].colour, reason };
  record(game, { kind: "ended", reason, owners: ownersOf(world) });
}

/** A move takes seconds and a skirmish an hour, so the free players may run only so far ahead. False while they wait. */
function nextRound(game: Game): boolean {
  const { world } = game;
  const engaged = world.entrants.filter(({ colour }) => isEngaged(world, colour)).length;
  if (world.round >= world.lastRound) {
    if (engaged === 0) finish(game);
    return false;
  }
  const behind = world.battles.some(({ round }) => world.round >= round + world.settings.options.roundsAhead);
  // Bots do not mind waiting, so play runs ahead only for a person's sake.
  const eager = engaged === 0 || world.entrants.some(({ colour }) => !isEngaged(world, colour) && !isBot(game, colour));
  if (behind || !eager || world.entrants.some(({ withdrawing }) => withdrawing)) return false;
  world.round++;
  world.moved = 0;
  record(game, { kind: "round", round: world.round, ...surveyOf(world) });
  bookmark(
    game,
    { group: "round", key: `round ${world.round}`, label: `the start of round ${world.round}` },
    MARKED_ROUNDS,
  );
  return true;
}

/** Plays on by one step. False when a person is needed. */
function advance(game: Game): boolean {
  const { world } = game;
  for (const battle of world.battles) if (isSettled(battle)) settle(game, battle);
  serveQueue(game);
  const { journey } = world;
  if (!journey) {
    if (world.moved >= world.entrants.length) return nextRound(game);
    world.active = world.entrants[world.moved].colour;
    world.turns++;
    world.journey = { origin: placeOfMover(world), entered: [] };
    return true;
  }
  if (journey.entered.length > 0) {
    if (!arrive(game, journey)) return false;
  } else if (isEngaged(world, world.active)) record(game, { kind: "skipped", colour: world.active });
  else return false;
  world.journey = undefined;
  world.moved++;
  return true;
}

function moving(game: Game, journey: Journey): Decision {
  const { world } = game;
  const colour = world.active;
  const step = (planet: number): Step => {
    changeEntrant(world, colour, { at: planet });
    world.journey = { origin: journey.origin, entered: [...journey.entered, planet] };
    if (world.holdings[planet].owner !== undefined) record(game, { kind: "moved", colour, planet });
    return stay();
  };
  const steps = stepsFrom(world, journey);
  const choices = steps.map((planet): Choice => ({
    id: NAMES[planet],
    label: holderText(world, colour, planet),
    take: () => step(planet),
  }));
  if (steps.length === 0) {
    const take = (): Step => {
      world.journey = { ...journey, refused: true };
      return stay();
    };
    choices.push({ id: "back", label: `Go back to ${NAMES[journey.origin]}`, take });
  }
  const battle = journey.plea ? undefined : joinable(world, journey);
  if (battle) {
    const take = (): Step => {
      world.journey = { ...journey, plea: [] };
      record(game, { kind: "pleaded", battle: battle.number, colour });
      return stay();
    };
    choices.push({ id: "join", label: `Ask to join battle ${battle.number}`, take });
  }
  const title = journey.entered.length === 0 ? "Move your main token" : "The owner is busy, so move on";
  const heading = { verb: "move", side: colour, title, awaited: journey.plea ? undefined : "moving" };
  return choice(heading, choices, "A main token moves to an adjacent system that it has not entered in this turn.");
}

/** S6.5: everyone in the battle must agree. */
function admission(game: Game, journey: Journey, battle: Battle, colour: Colour): Decision {
  const { world } = game;
  const mover = COLOUR_NAMES[world.active];
  const answer = (agrees: boolean): Step => {
    world.journey = agrees
      ? { ...journey, plea: [...(journey.plea ?? []), colour] }
      : { ...omitted(journey, "plea"), refused: true };
    if (!agrees) record(game, { kind: "barred", battle: battle.number, colour });
    return stay();
  };
  return choice(
    {
      verb: "admit",
      subject: colour,
      side: colour,
      title: `${mover} asks to join battle ${battle.number}`,
      awaited: `deciding whether ${mover} may join`,
    },
    [
      { id: "refuse", label: "Refuse", take: () => answer(false) },
      { id: "admit", label: `Admit ${mover}`, take: () => answer(true) },
    ],
  );
}

function turnDecisions(game: Game): Decision[] {
  const { journey } = game.world;
  if (!journey) return [];
  const battle = journey.plea && joinable(game.world, journey);
  const asked = battle
    ? battle.corners
        .filter(({ colour }) => !journey.plea?.includes(colour))
        .map(({ colour }) => admission(game, journey, battle, colour))
    : [];
  return [moving(game, journey), ...asked];
}

function callingTime(game: Game): Decision {
  const { world } = game;
  const take = (): Step => {
    world.lastRound = world.round;
    record(game, { kind: "time", round: world.round });
    return stay();
  };
  const closed = world.round >= world.lastRound ? "This is the last round already." : undefined;
  return choice({ verb: "time", side: HOST, title: "The organiser" }, [
    {
      id: "time",
      label: "Call time",
      closed,
      warning: "The tournament ends with this round, once all battles are in.",
      take,
    },
  ]);
}

export const tournament: Procedure<"tournament"> = {
  run: (game) => {
    while (advance(game));
    return stay();
  },
  ask: (game) => {
    const { battles, entrants } = game.world;
    return [
      ...entrants.filter(({ withdrawing }) => withdrawing).map((entrant) => withdrawal(game, entrant)),
      ...battles.flatMap((battle) => fightDecisions(game, battle)),
      ...turnDecisions(game),
      callingTime(game),
    ];
  },
};
