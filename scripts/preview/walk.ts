// A walk through every screen of Galactic Conquest, for looking at them and for finding what is clipped.
import { openCorrection } from "../../spec/table/office-kit";
import type { Person } from "../../src/testing/standin/person";
import { Table } from "../../src/testing/standin/table";
import { walkSave } from "./looks";
import type { Moment } from "./report";

export interface Screen {
  name: string;
  person: Person;
  /** From straight above, in place of that person's camera. */
  view?: Moment["view"];
}

interface Cast {
  gm: Person;
  light: Person;
  dark: Person;
}

type Walk = Generator<[name: string, person: Person]>;

const CAMPAIGN = JSON.stringify({ options: { first: "light", startingCredits: 1500 } });
const HOMEBREW = "Faction: Rebel\nName: Uglies\nLuke Skywalker + R2-D2\n2x Rookie Pilot\nKyle Ordo [X-ceptor] (24)";

/** Clicks each control, and confirms what it is asked. */
function click(person: Person, ...controls: string[]): void {
  for (const control of controls) {
    person.click(control);
    if (person.dialog()?.kind === "confirm") person.answer();
  }
}

function* setUp({ gm, light, dark }: Cast): Walk {
  yield ["start", gm];
  click(gm, "Sit as GM");
  click(light, "Join as Light");
  yield ["joining", dark];
  click(dark, "Join as Dark");
  click(gm, "Sides", "Every era");
  yield ["sides", gm];
  click(gm, "Start", "Armada");
  yield ["start-eras", gm];
  click(gm, "Classic", "X-Wing first edition", "Rules");
  for (const group of ["Victory", "Turns", "Battles", "Credits", "Space", "Ground"]) {
    click(gm, group);
    yield [`rules-${group.toLowerCase()}`, gm];
  }
  click(gm, "Planets", "Hoth");
  yield ["planet", gm];
  click(gm, "File");
  yield ["file", gm];
  for (const size of [12, 24]) {
    click(gm, "Galaxy", `${size} planets`, "Show the galaxy", "Lanes");
    yield [`galaxy-${size}`, gm];
  }
  click(gm, "Galaxy", "+10", "+10", "+10", "+10", "+10", "Draw one");
  yield ["galaxy-60", gm];
  click(gm, "Planets");
  yield ["planets-60", gm];
  click(gm, "Galaxy", "6 planets", "Start", "Start with our own lists");
  click(light, "Stage the starter lists");
  yield ["muster", light];
  click(light, "Paste a squadron or army");
  light.answer(HOMEBREW);
  yield ["review", light];
  click(light, "Stage this list", "Deploy these two");
  click(dark, "Stage the starter lists", "Deploy these two", "Close the tour");
}

function* spaceBattle({ light, dark }: Cast): Walk {
  yield ["transactions", light];
  click(light, "Close the tour");
  light.pickUp("Light Squadron #1");
  yield ["lifted-while-buying", light];
  light.drop(light.pieces().filter(({ name }) => name === "Yavin 4")[0]);
  click(light, "Reinforce in space", "Reinforce on land", "Improved Logistics");
  yield ["logistics", light];
  click(light, "Line Squadron", "Done buying");
  light.pickUp("Light Squadron #1");
  yield ["squadrons", light];
  light.drop(light.pieces().filter(({ name }) => name === "Hoth")[0]);
  light.answer();
  yield ["bonus", light];
  click(light, "Drop all new units", "Pick a unit");
  yield ["catalogue", light];
  click(light, "Y-wing");
  yield ["catalogue-ship", light];
  click(light, "Gold Squadron Pilot", "Accept these picks");
  yield ["briefing", dark];
  click(light, "Take a dispatch case");
  light.press("Dispatch case", "Wedge Antilles (29)");
  light.press("Dispatch case", "Winner: Light Squadron #1");
  yield ["dispatch-case", light];
  click(light, "Back to the battle", "Fight here");
  yield ["mat", light];
  click(light, "Back to the galaxy", "Back to the battle", "Light won", "Wedge Antilles");
  yield ["report", light];
  click(light, "Report Light");
  yield ["confirm", dark];
  click(dark, "Confirm");
}

function* landing({ gm, light, dark }: Cast): Walk {
  click(light, "Done with squadrons", "Hoth (1 jump)");
  yield ["armies", light];
  click(light, "Invade Hoth", "Detach Luke");
  yield ["fillers", light];
  click(light, "Accept these fillers", "End the turn");
  click(dark, "Done buying", "Hoth (battle)", "Dark won", "Report Dark");
  click(light, "Confirm");
  click(dark, "End the turn", "Ready for the next round");
  yield ["refill", light];
  click(light, "Accept this refill", "Done buying", "Done with squadrons", "End the turn");
  click(dark, "Done buying", "Done with squadrons", "Army #1", "Endor (fatal)");
  yield ["blockade", dark];
  for (const tab of ["Forces", "Staging", "Dossier", "Fallen", "Log", "More"]) {
    click(dark, tab);
    yield [tab.toLowerCase(), dark];
  }
  click(gm, "Forces");
  yield ["game-master", gm];
}

function* running({ gm, light, dark }: Cast): Walk {
  click(gm, "Messages");
  yield ["running", gm];
  click(gm, "The map");
  yield ["running-map", gm];
  click(gm, "All corrections");
  for (const [name, title] of [
    ["seat", "Change who plays"],
    ["rule", "Change a house rule"],
    ["credits", "Set a treasury"],
    ["back", "Take the campaign back"],
  ]) {
    openCorrection(gm, title);
    yield [`correction-${name}`, gm];
    click(gm, "All corrections");
  }
  openCorrection(gm, "Points update");
  click(gm, "Declare it", "Make this correction", "All corrections", "Due dates", "Set a due date", "Type...");
  gm.answer("soon");
  click(gm, "Make this correction");
  yield ["refusal", gm];
  click(gm, "Type...");
  gm.answer("7");
  click(gm, "Make this correction", "Close");
  click(dark, "Messages", "Going back", "End the campaign early", "Propose this correction", "Close", "Orders");
  yield ["proposal", light];
  click(light, "Decline");
  for (const player of [light, dark]) click(player, "Ready for the next round");
  yield ["update", light];
}

function* groundBattle({ gm, light, dark }: Cast): Walk {
  click(gm, "File", "Paste a campaign file");
  gm.answer('{"planets": ["Yavin 4", "Scarif"], "options": {"first": "light"}}');
  click(gm, "Join as GM", "Start");
  click(light, "Join as Light");
  click(dark, "Join as Dark");
  click(gm, "Quick start");
  click(light, "Close the tour", "Improved Logistics", "Line Battalion", "Done buying", "Scarif (battle)");
  click(dark, "Accept these picks", "Light won", "Report Light");
  click(light, "Confirm", "Army #2", "Scarif (1 jump)", "Invade Scarif");
  yield ["commander", light];
  click(light, "Rebel Officer");
  click(dark, "Accept these picks", "Darth Vader");
  yield ["ground-briefing", light];
  click(light, "Take a dispatch case");
  yield ["ground-case", light];
  click(dark, "Dark won", "Report Dark");
  click(light, "Dispute", "Light won");
  yield ["dispute", light];
  click(light, "Add a note");
  light.answer("We agreed to play a seventh round, and I held both objectives at its end.");
  yield ["disputed", gm];
  click(gm, "Light's report stands");
  yield ["victory", dark];
}

export function* screens(): Generator<Screen> {
  for (const walks of [[setUp, spaceBattle, landing, running], [groundBattle]]) {
    const save = walkSave({ campaign: CAMPAIGN });
    const table = new Table(save, { host: { name: "Mon" } });
    const cast = { gm: table.host, light: table.join({ name: "Leia" }), dark: table.join({ name: "Tarkin" }) };
    for (const walk of walks) {
      for (const [name, person] of walk(cast)) {
        // Long enough for broadcasts to fade.
        table.wait(8);
        yield { name, person };
      }
    }
    if (walks.length === 1) yield { name: "spectator", person: table.join({ name: "Lando" }) };
    if (table.errors().length > 0) throw new Error(table.errors().join("\n"));
  }
}
