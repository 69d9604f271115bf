// Movement from the panel: every move that a token can make, and the acts that cost no jump.
import { optionsOf, type Prompt } from "../../../engine/prompt";
import { eachOf, eachOne } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import type { Cell, Row } from "../../../shell/ui/sheet";
import { button, drafting, grid, line, optionButton, optionButtons, text } from "../../../shell/ui/widgets";
import type { ForceView } from "../view";
import { fewCards, forceCard, PICK_KEY, pickOf } from "./force-cards";
import type { SeatContext } from "./seat";
import { shortName } from "./words";

/** The game master's panel shows the same rows as the side's. */
export const destinationRows = eachOne((move: Prompt): readonly Row[] => {
  if (move.closed !== undefined) return [line(move.closed, "dim")];
  const cells = optionsOf(move.question).map((option) => {
    const hazard = option.closed === undefined ? option.group : undefined;
    const tone = hazard === "fatal" ? "bad" : hazard === "battle" ? "warn" : "good";
    return optionButton(move, option, { text: hazard === undefined ? option.label : `${option.id} (${hazard})`, tone });
  });
  return grid(cells, 2);
});

/** The acts that cost no jump. `main` is the invasion that the prompt bar offers. */
function freeActs(prompts: readonly Prompt[], chosen: ForceView | undefined, main: Prompt | undefined): Row[] {
  const rows: Row[] = [];
  for (const prompt of prompts) {
    const { verb, closed } = prompt;
    const own = prompt.subject === chosen?.id;
    if (verb === "invade" && prompt !== main && (own || closed === undefined)) {
      rows.push(optionButtons(prompt, { tone: "warn" }), closed === undefined ? [] : line(closed, "dim"));
    } else if (verb === "orphan") rows.push(line(prompt.title, "warn"), ...grid(optionButtons(prompt), 2));
    else if (verb === "join" || (verb === "detach" && own)) rows.push(...grid(optionButtons(prompt), 2));
  }
  return rows;
}

/** More movers than this get a button each in place of a card, and no destinations until one is picked. */
const FEW_MOVERS = 4;
const PICK_ONE = line("Pick a force", "heading");
const ANOTHER = [button("Pick another force", drafting(PICK_KEY, ""))];

function pickerButton(force: ForceView | undefined): Cell {
  if (!force) return text("");
  return button(`${shortName(force)} at ${force.at}`, drafting(PICK_KEY, pickOf(force)), { key: force.id });
}

const pickerRow = eachOf((one: ForceView, other: ForceView | undefined): Row => [
  pickerButton(one),
  pickerButton(other),
]);

function pickerRows(movers: readonly ForceView[]): Row[] {
  const rows: Row[] = [];
  for (let at = 0; at < movers.length; at += 2) rows[at / 2] = pickerRow(movers[at], movers[at + 1]);
  return rows;
}

export function moveRows({ war, draft, prompts }: SeatContext, main: Prompt | undefined): Row[] {
  const moves = emptyRecord<Prompt>();
  for (const prompt of prompts) if (prompt.verb === "move") moves[prompt.subject ?? ""] = prompt;
  const movers = war.forces.filter(({ id }) => moves[id] !== undefined);
  const pick = draft[PICK_KEY] ?? "";
  const picked = pick === "" ? undefined : movers.find((force) => pickOf(force) === pick);
  const few = movers.length <= FEW_MOVERS;
  const chosen =
    picked ?? (few ? (movers.find((force) => moves[force.id]?.closed === undefined) ?? movers[0]) : undefined);
  const move = chosen && moves[chosen.id];
  const acts = freeActs(prompts, chosen, main);
  const ways = move ? [line(`Move ${shortName(chosen)} to`, "heading"), ...destinationRows(move)] : [];
  if (!few) return picked ? [...ways, ...acts, ANOTHER] : [PICK_ONE, ...pickerRows(movers), ...acts];
  const cards = movers.map((force) => forceCard(war, force, force === chosen ? "picked" : "pick"));
  const others = war.forces.filter((force) => force.side === war.active && moves[force.id] === undefined);
  return [PICK_ONE, ...cards, ...ways, ...acts, ...fewCards(war, others, "Your other forces")];
}
