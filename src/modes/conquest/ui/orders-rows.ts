// The Orders tab: whatever this side is being asked.
import { optionsOf, type Answer, type Prompt } from "../../../engine/prompt";
import type { Page } from "../../../shell/ui/seat-panel";
import { adviceButton, botAt } from "../../../shell/ui/seats";
import type { Row } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  grid,
  line,
  optionButton,
  optionButtons,
  pickButton,
  tabs,
} from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { SIDE_NAMES, type Side } from "../setup/settings";
import { destinationRows, moveRows } from "./move-rows";
import { overview } from "./places";
import type { SeatContext } from "./seat";
import { shopRows } from "./shop-rows";
import { musterRows } from "./staging-rows";
import { awaitedLine } from "./words";

/** A form of single picks, such as the order of defenders. */
function formRows({ draft }: SeatContext, prompt: Prompt): Row[] {
  const rows: Row[] = [];
  const fields: Record<string, Answer> = {};
  for (const { id, label, question } of prompt.question.kind === "form" ? prompt.question.fields : []) {
    const options = optionsOf(question);
    fields[id] = { pick: draft[`${prompt.id}|${id}`] ?? options[0].id };
    rows.push(line(label, "dim"), ...grid(tabs(`${prompt.id}|${id}`, options, fields[id].pick), 2));
  }
  return [...rows, [button("Defend in this order", answering(prompt, { fields }), { tone: "primary" })]];
}

function questionRows(seat: SeatContext, prompt: Prompt): Row[] {
  const { id, verb, title, question } = prompt;
  const heading = line(title, "warn");
  const onTheLeft = seat.war.refits.some((refit) => refit.id === id) || ["report", "confirm", "yield"].includes(verb);
  if (onTheLeft) return [heading, line("The panel on the left has the details.", "dim")];
  if (question.kind === "form") return [heading, ...formRows(seat, prompt)];
  if (verb === "move")
    return [heading, line("Drag its token, or pick the system here.", "dim"), ...destinationRows(prompt)];
  // The first option is the mod's proposal.
  const [first, ...rest] = optionButtons(prompt);
  const lead = first.tone === "closed" ? first : optionButton(prompt, optionsOf(question)[0], { tone: "primary" });
  return [heading, ...grid([lead, ...rest], 1)];
}

export function ordersPage(seat: SeatContext, side: Side): Page {
  const { view, war, prompts, prompt } = seat;
  const bot = botAt(view, BOTS, side);
  const back = button("Back to the galaxy", { kind: "look", at: overview(war.planets) });
  if (bot && !view.ending) {
    const resume = button(`Take ${SIDE_NAMES[side]} back`, { kind: "bot", side }, { tone: "primary" });
    return {
      body: [line(`${bot.name} plays ${SIDE_NAMES[side]}.`, "warn"), line(awaitedLine(view)), [resume]],
      next: [back],
    };
  }
  const [deploy, pass] = [prompt(`deploy:${side}`), prompt("pass")];
  if (deploy) return musterRows(seat, side, deploy);
  const hopeless =
    war[side].hopeless && !view.ending
      ? [
          line("You have no squadron, no income and too few credits to raise one.", "bad"),
          pickButton(prompt(`concede:${side}`), "concede"),
        ]
      : [];
  if (pass) {
    return {
      body: [...hopeless, ...(war.phase === "transactions" ? shopRows(seat, side) : moveRows(seat))],
      next: [
        adviceButton(side, { width: 64 }),
        ...optionButtons(pass, { tone: optionsOf(pass.question)[0].warning === undefined ? "primary" : "plain" }),
      ],
    };
  }
  const asked = prompts.filter(({ awaited }) => awaited !== undefined).flatMap((own) => questionRows(seat, own));
  const idle = [
    line(awaitedLine(view), view.ending ? "warn" : "plain"),
    view.ending ? [] : line("Meanwhile you can stage lists, rename forces and read your dossier.", "dim"),
  ];
  return {
    body: [...hopeless, ...(asked.length > 0 ? asked : idle)],
    next: [...(asked.length > 0 ? [adviceButton(side, { width: 64 })] : []), back],
  };
}
