// Movement from the panel: every move that a token can make, and the acts that cost no jump.
import { optionsOf, type Prompt } from "../../../engine/prompt";
import type { Row } from "../../../shell/ui/sheet";
import { grid, line, optionButton, optionButtons } from "../../../shell/ui/widgets";
import type { ForceView } from "../view";
import { forceCard, forceCards } from "./force-cards";
import type { SeatContext } from "./seat";

export function destinationRows(move: Prompt): Row[] {
  if (move.closed !== undefined) return [line(move.closed, "dim")];
  const cells = optionsOf(move.question).map((option) => {
    const hazard = option.closed === undefined ? option.group : undefined;
    const tone = hazard === "fatal" ? "bad" : hazard === "battle" ? "warn" : "good";
    return optionButton(move, option, { text: hazard === undefined ? option.label : `${option.id} (${hazard})`, tone });
  });
  return grid(cells, 2);
}

function freeActs({ prompt }: SeatContext, { id }: ForceView, chosen: boolean, main: Prompt | undefined): Row[] {
  const [invade, orphan] = [prompt(`invade:${id}`), prompt(`orphan:${id}`)];
  const join = prompt(`join:${id}`);
  if (!chosen && !invade && !orphan && !join) return [];
  const rows: Row[] = [invade === main ? [] : optionButtons(invade, { tone: "warn" })];
  if (invade?.closed !== undefined && chosen) rows.push(line(invade.closed, "dim"));
  if (orphan) rows.push(line(orphan.title, "warn"), ...grid(optionButtons(orphan), 2));
  return [...rows, ...grid([...optionButtons(join), ...(chosen ? optionButtons(prompt(`detach:${id}`)) : [])], 2)];
}

/** `main` is the invasion that the prompt bar offers. */
export function moveRows(seat: SeatContext, main: Prompt | undefined): Row[] {
  const { war, draft, prompt } = seat;
  const movers = war.forces.filter(({ id, side }) => side === war.active && prompt(`move:${id}`) !== undefined);
  const able = movers.find(({ id }) => prompt(`move:${id}`)?.closed === undefined);
  const chosen = movers.find(({ id }) => id === draft["pass|force"]) ?? able ?? movers[0];
  const rows: Row[] = [line("Pick a force, then a planet", "heading")];
  for (const force of movers) {
    const move = prompt(`move:${force.id}`);
    rows.push(forceCard(war, force, force === chosen, "move"));
    if (move && force === chosen) rows.push(...destinationRows(move));
    rows.push(...freeActs(seat, force, force === chosen, main));
  }
  const others = war.forces.filter((force) => force.side === war.active && !movers.includes(force));
  return [...rows, ...forceCards(war, others, "Your other forces")];
}
