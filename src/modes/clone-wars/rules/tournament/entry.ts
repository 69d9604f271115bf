// S6.1 and S6.2: the squads, the turn order and the first planets.
import { choice, decision, done, stay } from "../../../../engine/game";
import { notice, record } from "../../../../engine/log";
import { accept, refuse, type Result } from "../../../../lib/result";
import { MAIN_FACTIONS, randomSquad, squadFault, type Figure } from "../../../../lists/catalogue/figures";
import { readSquad, SQUAD_PASTE_LIMIT } from "../../../../lists/read/squad-paste";
import type { Colour } from "../../setup/colours";
import { EVERY_PLANET, NAMES } from "../../setup/map";
import type { Choice, Decision, Entrant, Frame, Game, Procedure, Step, World } from "../../world";
import { joinedBy, type Stack } from "../battle/troops";
import { changeHolding, die } from "../galaxy";
import { changeEntrant } from "./entrants";

export function openTournament({ world }: Game, colours: readonly Colour[]): Frame[] {
  world.entrants = colours.map((colour) => ({ colour, squad: [], lost: 0 }));
  world.lastRound = world.settings.options.rounds;
  return [{ kind: "muster" }, { kind: "landing" }, { kind: "tournament" }];
}

function stackOf(figures: readonly Figure[]): Stack {
  return joinedBy(
    [],
    figures.map(({ name, cost, character }) => ({
      name,
      cost,
      count: 1,
      unique: character === undefined ? undefined : true,
    })),
  );
}

export function squadIn({ settings }: World, text: string): Result<{ squad: Stack; warnings: readonly string[] }> {
  const read = readSquad(text);
  if (!read.ok) return read;
  const { figures, warnings } = read.value;
  const fault = squadFault(figures, settings.options.squadPoints);
  return fault === undefined ? accept({ squad: stackOf(figures), warnings }) : refuse(fault);
}

function entering(game: Game, { colour, squad }: Entrant): Decision[] {
  const { world } = game;
  const enter = (troops: Stack): Step => {
    changeEntrant(world, colour, { squad: troops, ready: true });
    record(game, { kind: "squad", colour, troops });
    return stay();
  };
  const dealt = MAIN_FACTIONS.map((faction): Choice => ({
    id: faction,
    label: `A random ${faction} squad`,
    take: () => enter(stackOf(randomSquad(game, world.settings.options.squadPoints, faction))),
  }));
  const closed = squad.length === 0 ? "Paste a squad first, or take a random one." : undefined;
  const title = `Your squad of up to ${world.settings.options.squadPoints} points`;
  return [
    choice({ verb: "enter", subject: colour, side: colour, title, awaited: "building a squad" }, [
      { id: "ready", label: "Enter with this squad", closed, take: () => enter(squad) },
      ...dealt,
    ]),
    decision(
      { verb: "list", subject: colour, side: colour, title: `${title}, one kind of figure a line` },
      { kind: "text", limit: SQUAD_PASTE_LIMIT },
      ({ text }) => {
        const read = squadIn(world, text ?? "");
        if (!read.ok) return read;
        changeEntrant(world, colour, { squad: read.value.squad });
        for (const warning of read.value.warnings) notice(game, warning);
        return stay();
      },
    ),
  ];
}

/** Highest d20 first. Those who tie roll again among themselves. */
function rolledOrder(game: Game, entrants: readonly Entrant[]): Entrant[] {
  if (entrants.length < 2) return entrants.slice();
  const rolls = entrants.map(() => die(game, 20));
  const order: Entrant[] = [];
  for (let face = 20; face >= 1; face--) {
    const wanted = face;
    order.push(
      ...rolledOrder(
        game,
        entrants.filter((_entrant, at) => rolls[at] === wanted),
      ),
    );
  }
  return order;
}

export const muster: Procedure<"muster"> = {
  run: (game) => {
    const { world } = game;
    if (world.entrants.some(({ ready }) => !ready)) return stay();
    world.entrants = rolledOrder(game, world.entrants);
    record(game, { kind: "order", colours: world.entrants.map(({ colour }) => colour) });
    return done();
  },
  ask: (game) => game.world.entrants.flatMap((entrant) => (entrant.ready ? [] : entering(game, entrant))),
};

export const landing: Procedure<"landing"> = {
  run: ({ world }) => {
    const next = world.entrants.find(({ at }) => at === undefined);
    if (next) world.active = next.colour;
    else [world.phase, world.moved] = ["play", world.entrants.length];
    return next ? stay() : done();
  },
  ask: (game) => {
    const { world } = game;
    const colour = world.active;
    const take = (planet: number): Step => {
      changeEntrant(world, colour, { at: planet });
      changeHolding(world, planet, { owner: colour });
      record(game, { kind: "claimed", colour, planet });
      return stay();
    };
    const free = EVERY_PLANET.filter((planet) => world.holdings[planet].owner === undefined);
    return [
      choice(
        { verb: "land", side: colour, title: "Your first planet", awaited: "picking a first planet" },
        free.map((planet) => ({ id: NAMES[planet], label: NAMES[planet], take: () => take(planet) })),
        "Pick a planet that is still free.",
      ),
    ];
  },
};
