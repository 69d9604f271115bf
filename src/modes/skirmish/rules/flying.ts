// What players report or ask for during a round of an X-Wing mission.
import { aimFault, lightspeed } from "../../../battles/missions/arrivals";
import { baseAt, LARGE_BASE, MAT_SIDE, RANGE } from "../../../battles/missions/geometry";
import { DEFENDER, isObstacle, type Token, TOKEN_NAMES } from "../../../battles/missions/layout";
import { type Fate, FATES, isArmed, isSpaceship, type Ship } from "../../../battles/missions/mission";
import { attackDie, crossing, WAVES } from "../../../battles/missions/mkbuto";
import { fatesOf, scoreLine, scoreOf } from "../../../battles/missions/score";
import { amountField, amountIn, formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { choice, decision, stay } from "../../../engine/game";
import type { Heading, Option } from "../../../engine/prompt";
import { present, replacedAt } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { listed, wholeNumber } from "../../../lib/text";
import type { Choice, Decision, Game, Outcome, Sortie, Step } from "../world";
import { FIRST_AIM } from "./missions";
import { say, tell } from "./steps";

export function changeSortie({ world }: Game, change: Partial<Sortie>): Sortie {
  world.sortie = { ...present(world.sortie, "the game"), ...change };
  return world.sortie;
}

export function headingFor({ world }: Game, corner: number, verb: string, title: string, awaited?: string): Heading {
  const side = world.squadrons[corner].player;
  return { verb, subject: side, side, title, awaited };
}

export function tokenName(tokens: readonly Token[], at: number): string {
  return `${TOKEN_NAMES[tokens[at].kind]} ${at + 1}`;
}

export function tokenOptions({ tokens }: Sortie, wanted: (token: Token) => boolean): Option[] {
  return tokens.flatMap((token, at) => (wanted(token) ? [{ id: `${at}`, label: tokenName(tokens, at) }] : []));
}

export function isOnMat({ entered, marks }: Sortie, at: number): boolean {
  return entered.includes(at) && marks.fates[at] === "stayed";
}

function shipsOnMat(sortie: Sortie, wanted: (ship: Ship) => boolean): Option[] {
  return sortie.operation.ships.flatMap((ship, at) =>
    isOnMat(sortie, at) && wanted(ship) ? [{ id: `${at}`, label: ship.name }] : [],
  );
}

/** Makes a change, and gives the score after it in figures and in words. */
function rescored(game: Game, change: Partial<Sortie>): { points: readonly number[]; line: string } {
  const { operation, marks } = changeSortie(game, change);
  const score = scoreOf(operation, marks, false);
  return { points: score.points, line: scoreLine(operation, score) };
}

function mark(game: Game, { operation, marks, entered }: Sortie, at: number, fate: Fate): Outcome {
  const ship = operation.ships[at];
  if (!entered.includes(at)) return refuse(`${ship.name} has not come onto the mat.`);
  if (marks.fates[at] === fate) return refuse(`${ship.name} is marked so already.`);
  const open = fatesOf(operation, ship);
  if (fate !== "stayed" && !open.includes(fate))
    return refuse(`${ship.name} can only be marked ${listed(open, "or")}.`);
  const { points, line } = rescored(game, { marks: { ...marks, fates: replacedAt(marks.fates, at, fate) } });
  tell(game, { points, ship: at }, "fate", ship.name, fate, line);
  return stay();
}

/** A pick of a ship or a token by its place. With nothing to pick it is not offered. */
function offer(heading: Heading, options: readonly Option[], take: (at: number) => Outcome): Decision[] {
  return options.length === 0
    ? []
    : [decision(heading, { kind: "one", options }, ({ pick = "" }) => take(wholeNumber(pick) ?? 0))];
}

/** S2.17 and S2.18. An asteroid's die is the standard rules' matter, so only its face is told. */
function cross(game: Game, { tokens }: Sortie, at: number): Step {
  const face = attackDie(game);
  const { effect, token } = crossing(tokens[at], face);
  changeSortie(game, { tokens: replacedAt(tokens, at, token) });
  say(game, "crossed", tokenName(tokens, at), face, token.kind === "asteroid" ? "" : effect);
  return stay();
}

/** S2.10. */
function waveOptions({ operation, entered, waveRound, round }: Sortie): Option[] {
  const closed = waveRound === round ? "A wave has come in this End phase. The next must wait for another." : undefined;
  return WAVES.filter((wave) => operation.ships.some((ship, at) => ship.wave === wave && !entered.includes(at))).map(
    (wave) => ({ id: `${wave}`, label: `Bring in wave ${wave}`, closed }),
  );
}

/** Whether the Rebels may still bring a wave in before this round ends. */
export function mayCallWave(sortie: Sortie): boolean {
  return waveOptions(sortie).some(({ closed }) => closed === undefined);
}

function callWave(game: Game, { operation, entered, round }: Sortie, wave: number): Step {
  const fresh = operation.ships.flatMap((ship, at) => (ship.wave === wave ? [at] : []));
  changeSortie(game, { entered: [...entered, ...fresh], fresh, waveRound: round });
  say(
    game,
    "wave",
    wave,
    round,
    operation.waveGap ?? RANGE,
    fresh.map((at) => operation.ships[at].name),
  );
  return stay();
}

/** S3.4. Picking a container that was retrieved puts it back. */
function retrieve(game: Game, { operation, tokens, taken, marks }: Sortie, at: number): Step {
  const finder = 1 - (tokens[at].corner ?? 0);
  const back = taken.includes(at);
  const counts = replacedAt(marks.counts, finder, marks.counts[finder] + (back ? -1 : 1));
  const { points, line } = rescored(game, {
    taken: back ? taken.filter((own) => own !== at) : [...taken, at],
    marks: { ...marks, counts },
  });
  tell(game, { points }, "retrieved", operation.names[finder], tokenName(tokens, at), back, line);
  return stay();
}

function board(game: Game, sortie: Sortie, at: number): Outcome {
  const face = attackDie(game);
  const taken = face === "hit" || face === "critical hit";
  say(game, "boarding", sortie.operation.ships[at].name, face, taken);
  return taken ? mark(game, sortie, at, "boarded") : stay();
}

/** S3.5. Picking a ship that has announced calls its jump off, as an attack would. */
function jump(game: Game, { operation, jumps, round }: Sortie, ship: number): Step {
  const others = jumps.filter((own) => own.ship !== ship);
  const off = others.length < jumps.length;
  changeSortie(game, { jumps: off ? others : [...others, { ship, round }] });
  if (off) say(game, "jumpCalledOff", operation.ships[ship].name);
  else say(game, "jumpPlanned", operation.ships[ship].name, round + 1);
  return stay();
}

export function deedDecisions(game: Game, sortie: Sortie, corner: number): Decision[] {
  const { ships, mission, names } = sortie.operation;
  const heading = (verb: string, title: string): Heading => headingFor(game, corner, verb, title);
  const all = ships.map((ship, at) => ({ id: `${at}`, label: ship.name, group: names[ship.corner] }));
  const form = formOf([pickField("ship", "Ship", all), pickField("fate", "Fate", plainOptions(FATES))]);
  const boarders =
    mission === "engagement"
      ? shipsOnMat(sortie, (ship) => ship.corner === corner && isArmed(ship) && isSpaceship(ship))
      : [];
  const prizes = boarders.length === 0 ? [] : shipsOnMat(sortie, (ship) => ship.corner !== corner && isSpaceship(ship));
  const jumpers = mission === "mkbuto" ? [] : shipsOnMat(sortie, (ship) => ship.corner === corner && isArmed(ship));
  const obstacles = tokenOptions(sortie, (token) => isObstacle(token));
  const containers = tokenOptions(sortie, ({ kind }) => kind === "container");
  return [
    decision(heading("mark", "Mark what became of a ship"), form, (answer) =>
      mark(game, sortie, wholeNumber(pickIn(answer, "ship")) ?? 0, pickIn(answer, "fate") as Fate),
    ),
    ...offer(heading("wave", "In the End phase"), corner === DEFENDER ? waveOptions(sortie) : [], (wave) =>
      callWave(game, sortie, wave),
    ),
    ...offer(heading("cross", "Roll for crossing an obstacle"), obstacles, (at) => cross(game, sortie, at)),
    ...offer(heading("retrieve", "Retrieve a container"), containers, (at) => retrieve(game, sortie, at)),
    ...offer(heading("board", "Roll to board"), prizes, (at) => board(game, sortie, at)),
    ...offer(heading("jump", "Announce or call off a jump to hyperspace"), jumpers, (at) => jump(game, sortie, at)),
  ];
}

/** S4.6, for the first ship that is due. */
export function arrivalDecisions(game: Game, sortie: Sortie): Decision[] {
  const { operation, aim, tokens, landed } = sortie;
  const [at, ...arriving] = sortie.arriving;
  const { name, corner } = operation.ships[at];
  const roll = (): Step => {
    const { base, text } = lightspeed(game, aim, tokens, landed);
    changeSortie(game, { arriving, landed: [...landed, base], aim: FIRST_AIM });
    say(game, "arrived", name, text);
    return stay();
  };
  const edge = (): Step => {
    changeSortie(game, { arriving });
    say(game, "strayed", name);
    return stay();
  };
  const choices: Choice[] = [
    { id: "roll", label: "Roll the arrival", take: roll },
    { id: "edge", label: "No spot: enter at the top edge", take: edge },
  ];
  const question = formOf([
    ...["x", "y"].map((axis) => amountField(axis, `${axis} in mm`, 0, MAT_SIDE)),
    amountField("heading", "Heading in degrees", 0, 359),
  ]);
  return [
    choice(headingFor(game, corner, "arrive", `${name} arrives from lightspeed`, "arriving from lightspeed"), choices),
    decision(headingFor(game, corner, "aim", `Aim ${name}`), question, (answer) => {
      const base = baseAt(amountIn(answer, "x"), amountIn(answer, "y"), amountIn(answer, "heading"), LARGE_BASE);
      const fault = aimFault(base, []);
      if (fault === undefined) changeSortie(game, { aim: base });
      return fault === undefined ? stay() : refuse(fault);
    }),
  ];
}
