// A walk through every screen of the Clone Wars, for looking at them and for finding what is clipped.
import { seeded } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import { HOST } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { randomBot } from "../../src/modes/clone-wars/bots/random";
import { strategist } from "../../src/modes/clone-wars/bots/strategist";
import { newCloneWars } from "../../src/modes/clone-wars/clone-wars";
import { CLONE_WARS_MODE } from "../../src/modes/clone-wars/mode";
import { routesOf } from "../../src/modes/clone-wars/rules/forces";
import { readCampaign } from "../../src/modes/clone-wars/setup/campaign-file";
import type { World } from "../../src/modes/clone-wars/world";
import { playOnce } from "../../src/shell/bots/turns";
import type { Person } from "../../src/testing/standin/person";
import { Table } from "../../src/testing/standin/table";
import { unrefused } from "../build/refused";
import { walkSave } from "./looks";
import type { Screen } from "./walk";

type Walk = Generator<[name: string, person: Person]>;

function click(person: Person, ...controls: string[]): void {
  for (const control of controls) {
    person.click(control);
    if (person.dialog()?.kind === "confirm") person.answer();
  }
}

/** A table at the first moment of a game between bots that is `wanted`, with someone in the awaited seat. */
function momentOf(file: object, wanted: (verb: string, world: World) => boolean): { table: Table; player: Person } {
  const session = newCloneWars(unrefused(readCampaign(JSON.stringify(file))));
  session.seed([66]);
  session.answer(HOST, "start", { picks: [] });
  const dice = seeded([66]);
  const bots = session.rules.sides.map(() =>
    session.state.world.settings.game === "campaign" ? strategist : randomBot,
  );
  const awaited = (): { verb: string; side: string } => session.awaitedDecisions()[0].prompt;
  while (!wanted(awaited().verb, session.state.world)) playOnce(session, bots, dice);
  const table = new Table(walkSave({ mode: "clone-wars", session: session as unknown as Session<Kinds> }));
  const color = CLONE_WARS_MODE.seats.find(({ role }) => role === awaited().side)?.colors[0];
  return { table, player: table.letIn({ name: "Padme", color }) };
}

function* setUp(): Walk {
  const table = new Table(walkSave({ mode: "clone-wars" }), { host: { name: "Padme" } });
  const { host } = table;
  click(host, "Join as Red", "By hand", "Red runs it");
  yield ["start", host];
  click(host, "Rules", "Forces");
  yield ["numbers", host];
  click(host, "File");
  yield ["file", host];
  click(host, "Start, with bots");
  click(host, "Gold: Yoda");
  yield ["draft", host];
  click(host, "Roll for all");
  yield ["claim", host];
  yield [
    "place",
    momentOf({ options: { setUp: "hand" } }, (verb, { active }) => verb === "place" && active === "red").player,
  ];
}

function* campaign(): Walk {
  yield ["token", momentOf({}, (verb) => verb === "token").player];
  const { table, player } = momentOf(
    {},
    (verb, world) =>
      verb === "end" &&
      world.round >= 4 &&
      world.active === "red" &&
      routesOf(world, "red").some(({ closed }) => closed === undefined),
  );
  yield ["buy", player];
  click(player, "3. Fortify");
  yield ["fortify", player];
  click(player, "2. Invade");
  yield ["invade", player];
  player.click(player.controlsLike("Choose")[0]);
  yield ["force", player];
  click(player, "Fight with miniatures");
  const master = table.letIn({ name: "Mon", color: "Black", promoted: true });
  if (master.canClick("Use the token")) click(master, "Use the token");
  yield ["briefing", player];
  click(player, "Red withdraws");
  yield ["report", player];
  click(player, "File the report");
  yield ["confirm", master];
  click(player, "Withdraw", "Take a dispatch case");
  yield ["case", player];
  click(player, "Back to the galaxy");
  for (const tab of ["Planet", "Forces", "Log", "More"]) {
    click(player, tab);
    yield [tab.toLowerCase(), player];
  }
  click(master, "Map and orders", "Messages, due dates");
  yield ["corrections", master];
  yield ["dice", momentOf({}, (verb) => verb === "roll").player];
  yield ["sidious", momentOf({}, (verb) => verb === "sidious").player];
}

function* tournament(): Walk {
  const file = { game: "tournament", options: { players: 8, filmWorlds: true } };
  const { host } = new Table(walkSave({ mode: "clone-wars", campaign: JSON.stringify(file) }));
  click(host, "Join as Red");
  yield ["tournament", host];
  click(host, "Start, with bots", "Type or paste a squad");
  host.answer("Yoda\n5x Clone Trooper");
  yield ["squad", host];
  yield ["landing", momentOf(file, (verb) => verb === "land").player];
  const { player } = momentOf(file, (verb, { round }) => verb === "move" && round === 5);
  yield ["move", player];
  click(player, "Standings");
  yield ["standings", player];
  yield ["duel", momentOf(file, (verb, { round }) => verb === "report" && round > 3).player];
}

export function* cloneWarsScreens(): Generator<Screen> {
  for (const walk of [setUp, campaign, tournament])
    for (const [name, person] of walk()) yield { name: `clone-wars-${name}`, person };
}
