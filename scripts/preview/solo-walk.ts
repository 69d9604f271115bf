// The screens of a Galactic Conquest against a bot.
import { Table } from "../../src/testing/standin/table";
import { walkSave } from "./looks";
import type { Screen } from "./walk";

export function* soloScreens(): Generator<Screen> {
  const campaign = JSON.stringify({ options: { first: "dark" } });
  const table = new Table(walkSave({ campaign }), {
    host: { name: "Leia" },
  });
  const person = table.host;
  const screen = (name: string): Screen => {
    // Long enough for the bot to move, and for broadcasts to fade.
    table.wait(15);
    return { name: `solo-${name}`, person };
  };
  person.click("Solo");
  person.click("Sit as Light");
  person.click(person.controls().filter(({ text }) => text === "Strategist")[1]);
  yield screen("start");
  person.click("Quick start");
  yield screen("odds");
  while (person.canClick("Roll it")) {
    person.click("Roll it");
    table.wait(10);
  }
  yield screen("turn");
  person.click("More");
  yield screen("more");
  while (!person.canClick("Admiral")) person.click("Next");
  person.click(person.controls().filter(({ text }) => text === "Admiral")[0]);
  person.click("Orders");
  yield screen("watching");
  person.click("Log");
  yield screen("log");
  if (table.errors().length > 0) throw new Error(table.errors().join("\n"));
}
