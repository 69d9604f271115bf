// Pastes every card in a builder's layout, and looks for it in the export for the battle table.
import { parentOf } from "../../src/lists/factions";
import { readFor } from "../../src/lists/read/read";
import { GUESSED } from "../../src/lists/read/remarks";
import { exportRoster } from "../../src/lists/write/write";
import type { Layout } from "./layouts";
import type { Trial } from "./trials";

export interface Tally {
  right: number;
  /** The paste fits several cards, and the player is shown that another was taken. */
  guessed: string[];
  /** Refused, or wrong without a word. */
  wrong: string[];
}

/** What went wrong, if anything. */
function outcome({ edition, faction, units, exported }: Trial, paste: string): "right" | "guessed" | { fault: string } {
  const read = readFor(paste, [edition]);
  if (!read.ok) return { fault: read.reason };
  const { roster, warnings } = read.value;
  const { text } = exportRoster(roster, edition, "Force #1");
  const factions = new Set(roster.factions.map((each) => (edition === "xwing-1e" ? parentOf(each) : each)));
  if (factions.size !== 1 || !factions.has(edition === "xwing-1e" ? parentOf(faction) : faction)) {
    return { fault: `of the factions ${roster.factions.join()}` };
  }
  const shape = (each: { upgrades: readonly unknown[] }[]): string => each.map((u) => u.upgrades.length).join();
  if (shape([...roster.units]) !== shape(units)) return { fault: `other units or upgrades: ${text}` };
  if (roster.units.some((unit, at) => !unit.estimated && unit.points !== units[at].total)) {
    if (!warnings.some((warning) => warning.startsWith(GUESSED))) return { fault: `other costs: ${text}` };
  } else if (text.toLowerCase().includes(exported.toLowerCase())) return "right";
  return warnings.some((warning) => warning.startsWith(GUESSED)) ? "guessed" : { fault: text };
}

export function sweep(trials: Trial[], name: string, layout: Layout): Tally {
  const tally: Tally = { right: 0, guessed: [], wrong: [] };
  for (const trial of trials.filter(({ unwritable = [] }) => !unwritable.includes(name))) {
    const result = outcome(trial, layout(trial.units, trial.faction));
    const label = `${trial.edition} ${trial.exported.trim()}`;
    if (result === "right") tally.right++;
    else if (result === "guessed") tally.guessed.push(label);
    else tally.wrong.push(`${label}: ${result.fault.replaceAll("\n", " / ")}`);
  }
  return tally;
}
