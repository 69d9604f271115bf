// Every mode's board, early and late in games between bots. In Galactic Conquest a force is lifted, to light its ways.
import { readFileSync } from "node:fs";
import { seeded } from "../../src/engine/dice";
import { PUBLIC } from "../../src/engine/prompt";
import { playOnce } from "../../src/shell/bots/turns";
import { Table } from "../../src/testing/standin/table";
import { modeNamed } from "../build/modes";
import { inProject } from "../build/paths";
import { walkSave } from "./looks";
import type { Screen } from "./walk";

const fileOf = (name: string): string => readFileSync(inProject("assets", "campaigns", `${name}.json`), "utf8");
const LEAGUE = { preset: "league", commanders: { light: ["Ana", "Ben", "Cy"], dark: ["Dee", "Eli", "Fay"] } };

/** A name, the mode, its campaign file, and after how many of the bots' answers the board is shown. */
const GAMES: [name: string, mode: string, campaign: string | undefined, answers: number[]][] = [
  ["six", "conquest", undefined, [40, 120]],
  ["twelve", "conquest", fileOf("twelve-planets"), [250]],
  ["twenty-four", "conquest", fileOf("twenty-four-planets"), [30, 500]],
  ["candor", "candor", undefined, [40]],
  ["clone-wars", "clone-wars", undefined, [200]],
  ["rebellion", "rebellion", undefined, [110, 210]],
  ["league", "conquest", JSON.stringify(LEAGUE), [60]],
];

export function* boardScreens(): Generator<Screen> {
  for (const [name, mode, campaign, moments] of GAMES) {
    const { plan, start, bots, mode: played } = modeNamed(mode);
    const session = plan(campaign).fresh();
    session.seed([17]);
    start(session);
    const players = session.rules.sides.map(() => bots.strategist ?? bots.random);
    const dice = seeded([17]);
    let answers = 0;
    for (const moment of moments) {
      // A battle's screen would hide the map.
      const isPosed = (): boolean => played.presenter.board(session.view(PUBLIC), "plain").closeUp !== undefined;
      const lifting = mode === "conquest" && name !== "league";
      const mover = (): string | undefined =>
        session.view("light").prompts.find(({ verb, closed }) => verb === "move" && closed === undefined)?.subject;
      while ((answers < moment || isPosed() || (lifting && mover() === undefined)) && playOnce(session, players, dice))
        answers++;
      const table = new Table(walkSave({ mode, campaign, session }));
      const person = table.letIn({ name: "Leia", color: played.seats[0].colors[0] });
      if (lifting) person.pickUp(mover() ?? "");
      table.wait(5);
      if (table.errors().length > 0) throw new Error(table.errors().join("\n"));
      yield { name: `${name}-${moment}`, person };
    }
  }
}
