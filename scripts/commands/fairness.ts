// What a run of `simulate` says about a campaign, for a game master who has yet to commit to it.
import { counted } from "../../src/lib/text";

/** One game. Teams go by their place in `--players`. */
export interface Played {
  ended: boolean;
  winner?: number;
  /** Who took the first turn, and how many battles there were, in a mode that tells. */
  first?: number;
  battles?: number;
  rounds: number;
}

/** For 95% confidence. */
const Z = 1.96;

/** "52% ± 7". The margin reaches the further end of Wilson's interval, so a few games that agree never claim ± 0. */
export function rate(count: number, games: number): string {
  const share = count / games;
  const weight = (Z * Z) / games;
  const centre = (share + weight / 2) / (1 + weight);
  const half = (Z * Math.sqrt((share * (1 - share)) / games + weight / (4 * games))) / (1 + weight);
  return `${Math.round(100 * share)}% ± ${Math.ceil(100 * (Math.abs(centre - share) + half))}`;
}

function spread(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  const tail = Math.floor(sorted.length / 10);
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return `${mean.toFixed(1)} on average; ${sorted[tail]} to ${sorted[sorted.length - 1 - tail]} in four games of five`;
}

function edge(played: Played[]): string[] {
  const decided = played.filter(({ winner, first }) => winner !== undefined && first !== undefined);
  if (decided.length === 0) return [];
  const wins = decided.filter(({ winner, first }) => winner === first).length;
  const fixed = new Set(decided.map(({ first }) => first)).size === 1 && decided.length > 1;
  const note = fixed ? ". It was the same side each time, so this is that side's rate" : "";
  return [`First player: ${rate(wins, decided.length)} of ${counted(decided.length, "decided game")}${note}`];
}

/** `teams` name each team with its bot. `last` is the round after which a game was stopped. */
export function fairnessLines(played: Played[], teams: string[], last: number): string[] {
  const unfinished = played.filter(({ ended }) => !ended).length;
  const battles = played.flatMap((game) => game.battles ?? []);
  return [
    ...teams.map((team, at) => {
      const wins = played.filter(({ winner }) => winner === at).length;
      return `${team}: ${counted(wins, "win")}, ${rate(wins, played.length)}`;
    }),
    `Draws: ${played.filter(({ ended, winner }) => ended && winner === undefined).length}`,
    `Unfinished${unfinished > 0 ? ` after round ${last}` : ""}: ${unfinished}`,
    ...edge(played),
    `Rounds: ${spread(played.map(({ rounds }) => rounds))}`,
    ...(battles.length > 0 ? [`Battles: ${spread(battles)}`] : []),
    "Margins are at 95% confidence. Bots played these games, and people play differently.",
  ];
}

/** On standard error: one line that counts up in a terminal, and elsewhere a line for each tenth. */
export function showProgress(done: number, games: number): void {
  const line = `Played ${done} of ${games}`;
  const tenth = (count: number): number => Math.floor((10 * count) / games);
  if (process.stderr.isTTY) process.stderr.write(done < games ? `\r${line}` : `\r${" ".repeat(line.length)}\r`);
  else if (games >= 10 && tenth(done) > tenth(done - 1)) process.stderr.write(`${line}\n`);
}
