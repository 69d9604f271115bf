// Finding a correction on the game master's sheet, in any mode.
import { TASKS } from "../../src/shell/gm/tasks";
import type { Person } from "../../src/testing/standin/person";

/** From the sheet's menu, looks under each task until one has the correction, and opens it. */
export function openCorrection(person: Person, title: string): void {
  for (const [, label] of TASKS) {
    const task = person.controls().find(({ id, text }) => id.startsWith("command") && text === label);
    if (task) {
      person.click(task);
      if (person.canClick(title)) return person.click(title);
      person.click("All corrections");
    }
  }
  throw `No task has the correction "${title}".`;
}
