// Follows docs/first-game.md through the built save, by the names that the page puts in bold.
import { readFileSync } from "node:fs";
import { inProject } from "../../scripts/build/paths";
import { builtSave, openTable } from "../table/harness";

const PAGE = readFileSync(inProject("docs", "first-game.md"), "utf8").replace(/\s+/g, " ");

it("the first game goes as its page says", () => {
  const table = openTable(builtSave());
  const { host } = table;
  const hoth = host.pieces().filter(({ name }) => name === "Hoth")[0].position;
  const click = (...names: string[]) => {
    for (const name of names) {
      expect(PAGE).toContain(`**${name}**`);
      // Dark's row of bots comes after Light's.
      host.click(host.controls().findLast(({ text }) => text === name) ?? name);
    }
  };
  click("Rules", "Turns", "Light", "Solo", "Sit as Light", "Admiral", "Quick start", "Close the tour");
  expect(host.text()).toContain("Light\n700 cr");
  click("Done buying");
  host.move("Light Squadron #1", hoth);
  host.answer();
  click("Light won", "Rookie Pilot", "Report Light's victory");
  table.wait(5);
  host.move("Light Army #1", hoth);
  expect(host.text()).toContain("Endor (fatal)");
  click("Invade Hoth");
  expect(host.text()).toContain("Light\n700 cr\n2 planets\n+300");
  click("End the turn");
  for (table.wait(20); host.canClick("Roll it"); table.wait(20)) click("Roll it");
  click("Accept this refill");
  table.wait(10);
  expect(host.text()).toContain("Light\n1000 cr");
  click("Improved Logistics");
  expect(table.errors()).toEqual([]);
});
