// Every mode's board, early and late in games between bots. In Galactic Conquest a force is lifted, to light its ways.
import { readFileSync } from "node:fs";
import { PUBLIC } from "../../src/engine/prompt";
import { modeNamed } from "../build/modes";
import { inProject } from "../build/paths";
import { BotGame, settle } from "./bot-game";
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
    const game = new BotGame(mode, campaign, 17);
    const { session } = game;
    const { presenter, seats } = modeNamed(mode).mode;
    const lifting = mode === "conquest" && name !== "league";
    // A battle's screen would hide the map.
    const isPosed = (): boolean => (presenter.board(session.view(PUBLIC), "plain").closeUps ?? []).length > 0;
    const mover = (): string | undefined =>
      session.view("light").prompts.find(({ verb, closed }) => verb === "move" && closed === undefined)?.subject;
    for (const moment of moments) {
      game.playUntil(() => game.answers >= moment && !isPosed() && (!lifting || mover() !== undefined));
      const { table, people } = game.seat([seats[0].role, "Leia"]);
      if (lifting) people[0].pickUp(mover() ?? "");
      settle(table);
      yield { name: `${name}-${moment}`, person: people[0] };
    }
  }
}
