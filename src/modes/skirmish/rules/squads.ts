// S5.1 and S5.3: players build their squads in secret, each one squad at a time.
import { drawn } from "../../../engine/dice";
import { choice, decision, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import type { Option, Party } from "../../../engine/prompt";
import { removedAt } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { wholeNumber } from "../../../lib/text";
import {
  allFigures,
  factionOf,
  type Figure,
  MAIN_FACTIONS,
  randomSquad,
  repeated,
  squadFault,
} from "../../../lists/catalogue/figures";
import { readSquad, SQUAD_PASTE_LIMIT } from "../../../lists/read/squad-paste";
import { scenarioOf } from "../scenarios";
import type { Choice, Decision, Game, Outcome, Procedure, Squad, Terms, World } from "../world";
import { changeSquad, everyone, say, squadsOf, startOf, titleOf } from "./steps";

export function figureFault({ least = 0, most, only, hp }: Terms, figure: Figure): string | undefined {
  const { name, cost, character } = figure;
  if (most !== undefined && cost > most) return `${name} costs ${cost}, which is over the limit of ${most} a figure.`;
  if (cost < least) return `${name} costs ${cost}, which is ${least - cost} under the minimum of ${least} a figure.`;
  if (only !== undefined && (only === "unique") !== (character !== undefined))
    return `${name} is ${only === "unique" ? "not " : ""}unique, and this squad is of ${only} characters only.`;
  return hp && figure.hp === undefined
    ? `Hit points count here. Give them, as in "${name}, ${cost}, 30 hp".`
    : undefined;
}

/** The figures whose characters this squad may not have. */
function elsewhere(world: World, { id, player, terms }: Squad): Figure[] {
  return terms.apart ? squadsOf(world, player).flatMap((other) => (other.id === id ? [] : other.figures)) : [];
}

/** What is wrong with these figures, whatever may be added to them. */
function termsFault(world: World, squad: Squad, figures: readonly Figure[]): string | undefined {
  const { terms } = squad;
  for (const figure of figures) {
    const fault = figureFault(terms, figure);
    if (fault !== undefined) return fault;
  }
  const fault = squadFault(figures, terms.limit, terms.faction);
  const twice = fault === undefined ? repeated(figures, elsewhere(world, squad)) : undefined;
  return twice === undefined ? fault : `${twice} is unique, and is in another of your squads.`;
}

function finishedFault(world: World, squad: Squad, figures: readonly Figure[]): string | undefined {
  return termsFault(world, squad, figures) ?? scenarioOf(world.settings).squadFault?.(world, squad, figures);
}

function paste(game: Game, squad: Squad, text: string): Outcome {
  const read = readSquad(text);
  if (!read.ok) return read;
  const { figures, warnings } = read.value;
  const fault = finishedFault(game.world, squad, figures);
  if (fault !== undefined) return refuse(fault);
  changeSquad(game.world, squad.id, { figures });
  if (warnings.length > 0) record(game, { kind: "warned", parts: [warnings.slice(0, 4)] }, squad.player);
  return stay();
}

function filled(game: Game, squad: Squad): Figure[] {
  const { terms, figures } = squad;
  const others = elsewhere(game.world, squad);
  const faction = terms.faction ?? factionOf(figures) ?? drawn(game, MAIN_FACTIONS);
  const taken = [...others, ...figures].flatMap(({ character }) => (character === undefined ? [] : [character]));
  const allows = (figure: Figure): boolean =>
    figureFault(terms, figure) === undefined && !taken.includes(figure.character ?? "");
  return randomSquad(game, terms.limit, faction, allows, figures);
}

let catalogue: Option[] | undefined;

function building(game: Game, squad: Squad): Decision[] {
  const { world } = game;
  const { id, player: side, figures } = squad;
  const become = (next: readonly Figure[]): Outcome => {
    const fault = termsFault(world, squad, next);
    if (fault === undefined) changeSquad(world, id, { figures: next });
    return fault === undefined ? stay() : refuse(fault);
  };
  const ready = (): Outcome => {
    const fault = finishedFault(world, squad, figures);
    if (fault !== undefined) return refuse(fault);
    changeSquad(world, id, { status: "ready" });
    say(game, "squadReady", titleOf(squad), true);
    return stay();
  };
  const closed = figures.length === 0 ? "The squad has no figure yet." : undefined;
  const own = figures.map(({ name }, at) => ({ id: `${at}`, label: name }));
  catalogue ??= allFigures().map(({ name }) => ({ id: name, label: name }));
  return [
    choice({ verb: "squad", subject: side, side, title: `Your ${squad.label}`, awaited: "building a squad" }, [
      { id: "ready", label: "Ready", closed, take: ready },
      { id: "fill", label: "Fill at random", take: () => become(filled(game, squad)) },
      { id: "reset", label: "Reset", take: () => become(startOf(world, squad.terms)) },
    ]),
    decision(
      {
        verb: "list",
        subject: side,
        side,
        title: 'Paste your squad, one kind a line: "3x Stormtrooper" or "Wicket, 8, unique, 30 hp"',
      },
      { kind: "text", limit: SQUAD_PASTE_LIMIT },
      ({ text = "" }) => paste(game, squad, text),
    ),
    decision(
      { verb: "add", subject: side, side, title: "Add a figure" },
      { kind: "one", options: catalogue },
      ({ pick }) => become([...figures, ...allFigures().filter(({ name }) => name === pick)]),
    ),
    decision(
      { verb: "remove", subject: side, side, title: "Remove a figure", closed },
      { kind: "one", options: own },
      ({ pick = "" }) => become(removedAt(figures, wholeNumber(pick) ?? 0)),
    ),
  ];
}

/** The one that the player is working on. */
export function openSquad(world: Pick<World, "squads">, player: Party): Squad | undefined {
  return world.squads.find((squad) => squad.player === player && squad.status === "building");
}

function reopening(game: Game, side: Party): Decision[] {
  const { world } = game;
  const choices = squadsOf(world, side)
    .filter(({ status }) => status === "ready")
    .map((squad): Choice => ({
      id: `${squad.id}`,
      label: `Change your ${squad.label}`,
      take: () => {
        changeSquad(world, squad.id, { status: "building" });
        say(game, "squadReady", titleOf(squad), false);
        return stay();
      },
    }));
  return choices.length === 0
    ? []
    : [choice({ verb: "change", subject: side, side, title: "Change a squad" }, choices)];
}

export const build: Procedure<"build"> = {
  run: ({ world }) => (world.squads.some(({ status }) => status === "building") ? stay() : done()),
  ask: (game) =>
    everyone(game).flatMap((player) => {
      const squad = openSquad(game.world, player);
      return [...(squad ? building(game, squad) : []), ...reopening(game, player)];
    }),
};
