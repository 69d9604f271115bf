// The README's pictures, and each mode's ending, from games between bots.
import { openCorrection } from "../../spec/table/office-kit";
import type { Ending, Kinds } from "../../src/engine/game";
import { GM, optionsOf, type Prompt } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import type { Candor } from "../../src/modes/candor/view";
import type { CloneWars } from "../../src/modes/clone-wars/view";
import type { Conquest } from "../../src/modes/conquest/view";
import type { Rebellion } from "../../src/modes/rebellion/view";
import { HOLO_TABLE } from "../../src/shell/board/holo-table";
import { BotGame, settle } from "./bot-game";
import type { Screen } from "./walk";

const RIVALS: [string, string][] = [
  ["light", "Leia"],
  ["dark", "Tarkin"],
];
const FOES: [string, string][] = [
  ["rebels", "Leia"],
  ["empire", "Tarkin"],
];

function openPrompt<K extends Kinds>(session: Session<K>, side: string, verb: string): Prompt | undefined {
  return session.view(side).prompts.find((prompt) => prompt.verb === verb && prompt.closed === undefined);
}

/** Light holds a squadron over the galaxy, with battles in its reach. */
function galaxy(): Screen {
  const isWanted = (session: Session<Conquest>): boolean => {
    const { round, phase, active, forces, settings } = session.state.world;
    if (round < 3 || phase !== "squadrons" || active !== "light" || forces.length < 6) return false;
    const move = openPrompt(session, "light", "move");
    const ways = optionsOf(move?.question).filter(({ closed }) => closed === undefined);
    const atHome = forces.some(({ id, at }) => id === move?.subject && at === settings.homes.light);
    // A retreat's arrow would lie on the attack's.
    const moves = session.view("light").log.filter((entry) => entry.kind === "moved");
    return atHome && !moves.slice(0, 2).some(({ retreat }) => retreat) && ways.some(({ group }) => group === "battle");
  };
  const game = BotGame.reaching("conquest", isWanted, { answers: 80 });
  const { table, people } = game.seat(...RIVALS);
  const [person] = people;
  person.pickUp(openPrompt(game.session, "light", "move")?.subject ?? "");
  person.carry({ x: HOLO_TABLE.x - 3.5, z: HOLO_TABLE.z - 7.5 }, 4.5);
  settle(table);
  return { name: "galaxy", person };
}

function battle(): Screen {
  const isWanted = (session: Session<Conquest>): boolean => {
    if (session.state.world.battles.length === 0) return false;
    const { arena, planet, corners = [] } = session.view("light").game.battles[0].briefing ?? {};
    const fit = corners.every(({ neutral, roster: { units } }) => !neutral && units.length >= 3 && units.length <= 6);
    return arena === "space" && planet !== "Hoth" && corners[0].player === "light" && fit;
  };
  const game = BotGame.reaching("conquest", isWanted, { answers: 120 });
  const { table, people } = game.seat(...RIVALS);
  const [person] = people;
  const [own, theirs] = ["desk", "command"].map((panel) =>
    person.controls().filter(({ id, text }) => id.startsWith(panel) && /\d/.test(text)),
  );
  for (const ship of [own[1], theirs[0], theirs[2]]) person.click(ship.id);
  person.click("Light won");
  settle(table);
  return { name: "briefing", person };
}

function ending(name: string, mode: string, roles: [string, string][], winner: string, file?: object): Screen {
  const isWanted = ({ state: { world } }: Session<Kinds>): boolean => {
    const { round = 0, ending: end } = world as { round?: number; ending?: Ending };
    const isLong = mode !== "conquest" || (round >= 6 && round <= 24);
    return end !== undefined && end.winner === winner && isLong;
  };
  return {
    name,
    person: BotGame.reaching(mode, isWanted, { campaign: file && JSON.stringify(file) }).seat(...roles).people[0],
  };
}

/** Scored before the first move, a war is level. */
function draw(): Screen {
  const { table, people } = new BotGame("conquest", undefined, 1).seat([GM, "Mon"], ...RIVALS);
  const [master, person] = people;
  master.click("Messages");
  openCorrection(master, "End the campaign early");
  master.click("Make this correction");
  if (master.dialog()) master.answer();
  settle(table);
  return { name: "draw", person };
}

function candor(): Screen {
  const game = BotGame.reaching<Candor>("candor", (session) => {
    const { turn, activity, rebels, empire } = session.state.world;
    const apart = rebels.fleet !== "deep" && empire.fleet !== "deep" && rebels.fleet !== empire.fleet;
    return turn === 2 && apart && activity.rebels.actions >= 2 && openPrompt(session, "rebels", "pass") !== undefined;
  });
  return { name: "candor", person: game.seat(...FOES).people[0] };
}

function cloneWars(): Screen {
  const game = BotGame.reaching<CloneWars>("clone-wars", (session) => {
    const { round, active, camps } = session.state.world;
    return round >= 4 && active === "red" && camps.red.points > 30 && openPrompt(session, "red", "buy") !== undefined;
  });
  return { name: "clone-wars", person: game.seat(["red", "Padme"], ["blue", "Dooku"]).people[0] };
}

/** The Alliance has rolled well, in a space combat away from the screen's edge. */
function rebellion(): Screen {
  const game = BotGame.reaching<Rebellion>("rebellion", (session) => {
    const { combat, rolls, time } = session.state.world;
    const central = ["corellia", "naboo", "kashyyyk", "malastare", "cato-neimoidia", "sullust", "alderaan"];
    const hits = rolls.rebels.filter(({ face }) => face === "hit" || face === "direct hit").length;
    const staged = time >= 3 && hits >= 3 && combat?.theater === "space" && central.includes(combat.at);
    return staged && openPrompt(session, "rebels", "aim") !== undefined;
  });
  return { name: "rebellion", person: game.seat(...FOES).people[0] };
}

export function* showcaseScreens(): Generator<Screen> {
  yield galaxy();
  yield battle();
  yield ending("ending", "conquest", RIVALS, "light");
  yield candor();
  yield cloneWars();
  yield rebellion();
}

export function* endingScreens(): Generator<Screen> {
  yield draw();
  yield ending("candor", "candor", FOES, "empire");
  yield ending("clone-wars", "clone-wars", [["red", "Padme"]], "red");
  yield ending("rebellion", "rebellion", FOES, "rebels");
  yield ending("skirmish", "skirmish", [["red", "Ana"]], "red");
  yield ending("miniatures", "skirmish", [["red", "Ana"]], "blue", { scenario: "random-terrain" });
}
