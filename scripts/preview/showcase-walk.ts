// The README's pictures, and each mode's ending, from games between bots.
import type { Ending, Kinds } from "../../src/engine/game";
import { optionsOf, type Prompt } from "../../src/engine/prompt";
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
  const game = BotGame.reaching<Conquest>("conquest", (session) => {
    const { round, phase, active, forces } = session.state.world;
    if (round < 3 || round > 5 || phase !== "squadrons" || active !== "light" || forces.length < 7) return false;
    const move = openPrompt(session, "light", "move");
    const ways = optionsOf(move?.question).filter(({ closed }) => closed === undefined);
    const atHome = forces.some(({ id, at }) => id === move?.subject && at === session.state.world.settings.homes.light);
    // A retreat's arrow would lie on the attack's.
    const tidy = !session
      .view("light")
      .log.slice(0, 20)
      .some((entry) => entry.kind === "moved" && entry.retreat);
    return atHome && tidy && ways.length > 3 && ways.some(({ group }) => group === "battle");
  });
  const { table, people } = game.seat(...RIVALS);
  const [person] = people;
  person.pickUp(openPrompt(game.session, "light", "move")?.subject ?? "");
  person.carry({ x: HOLO_TABLE.x - 3.5, z: HOLO_TABLE.z - 7.5 }, 4.5);
  settle(table);
  return { name: "galaxy", person };
}

function battle(): Screen {
  const game = BotGame.reaching<Conquest>("conquest", (session) => {
    const { arena, planet, corners = [] } = session.view("light").game.battles.at(0)?.briefing ?? {};
    const fair = corners.every(
      ({ neutral, roster }) => !neutral && roster.units.length >= 4 && roster.units.length <= 5,
    );
    return arena === "space" && planet === "Endor" && corners[0].player === "light" && fair;
  });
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

function ending(
  name: string,
  mode: string,
  roles: [string, string][],
  winner: string | undefined,
  file?: object,
): Screen {
  const isWanted = ({ state: { world } }: Session<Kinds>): boolean => {
    const { round = 0, ending: end } = world as { round?: number; ending?: Ending };
    const isLong = mode !== "conquest" || winner === undefined || (round >= 8 && round <= 12);
    return end !== undefined && end.winner === winner && isLong;
  };
  return { name, person: BotGame.reaching(mode, isWanted, file && JSON.stringify(file)).seat(...roles).people[0] };
}

function candor(): Screen {
  const game = BotGame.reaching<Candor>("candor", (session) => {
    const { turn, activity, rebels, empire } = session.state.world;
    const apart = rebels.fleet !== "deep" && empire.fleet !== "deep" && rebels.fleet !== empire.fleet;
    return turn >= 4 && apart && activity.rebels.actions >= 2 && openPrompt(session, "rebels", "pass") !== undefined;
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

/** The Alliance has rolled well, in a combat away from the screen's edge. */
function rebellion(): Screen {
  const game = BotGame.reaching<Rebellion>("rebellion", (session) => {
    const { combat, rolls, time } = session.state.world;
    const central = ["corellia", "naboo", "kashyyyk", "malastare", "cato-neimoidia", "sullust", "alderaan"];
    const hits = rolls.rebels.filter(({ face }) => face === "hit" || face === "direct hit").length;
    const staged = time >= 3 && hits >= 2 && central.includes(combat?.at ?? "");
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
  yield ending("draw", "conquest", RIVALS, undefined, { options: { roundLimit: 2 } });
  yield ending("candor", "candor", FOES, "empire");
  yield ending("clone-wars", "clone-wars", [["red", "Padme"]], "red");
  yield ending("rebellion", "rebellion", FOES, "rebels");
  yield ending("skirmish", "skirmish", [["red", "Ana"]], "red");
  yield ending("miniatures", "skirmish", [["red", "Ana"]], "blue", { scenario: "random-terrain" });
}
