// Every screen of the Candor campaign, as a player comes to it.
import { walkSave } from "../../scripts/preview/looks";
import type { Person } from "../../src/testing/standin/person";
import { Table } from "../../src/testing/standin/table";

function insist(person: Person, ...controls: string[]): void {
  for (const control of controls) {
    person.click(control);
    if (person.dialog()?.kind === "confirm") person.answer();
  }
}

export function* screens(): Generator<{ name: string; person: Person }> {
  const table = new Table(walkSave({ mode: "candor" }), { host: { name: "Leia", color: "Blue" } });
  const [person, empire] = [table.host, table.join({ name: "Tarkin", color: "Red" })];
  yield { name: "set-up", person };
  insist(person, "File", "Paste a campaign file");
  person.answer(JSON.stringify({ players: "both", options: { successOn: 6, spaceEffects: true } }));
  insist(person, "Rules");
  yield { name: "numbers", person };
  insist(person, "Start the campaign");
  yield { name: "card", person: empire };
  for (const player of [empire, person]) {
    insist(player, "More");
    player.click(player.controls().filter(({ text }) => text === "off")[1]);
    insist(player, "Orders");
  }
  insist(empire, "Roll REP", "Raid", "Consolidate 3", "End my actions");
  yield { name: "roll", person };
  insist(person, "Roll REP", "Consolidate 4");
  yield { name: "orders", person };
  insist(person, "Attack 2", "Forces");
  yield { name: "forces", person };
  insist(person, "Orders", "End my actions");
  yield { name: "briefing", person };
  person.click(person.controlsLike("Destroyed").filter(({ text }) => text === "Destroyed")[1]);
  yield { name: "report", person };
  insist(person, "File the report");
  yield { name: "check", person: empire };
  insist(empire, "Confirm");
  insist(person, "Fight here", "Next round");
  person.move("Rebel lightspeed marker", { x: 0, z: -42 });
  yield { name: "mat", person };
  insist(empire, "Take a dispatch case");
  yield { name: "case", person: empire };
}
