// The Orders tab: whatever this side is being asked.
import { refitPage } from "../../../battles/refit/sheet";
import { REPORT_VERBS } from "../../../battles/reporting";
import { type Answer, optionsOf, type Prompt, PUBLIC } from "../../../engine/prompt";
import { counted, listed } from "../../../lib/text";
import { fieldKey } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import { botAt } from "../../../shell/ui/seats";
import type { Row } from "../../../shell/ui/sheet";
import { turnNews } from "../../../shell/ui/turn-news";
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
import { describe } from "../events";
import { enemyOf, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import { ownForceCards } from "./force-cards";
import { musterPage } from "./league/muster-page";
import { weekPage } from "./league/week-page";
import { destinationRows, moveRows } from "./move-rows";
import { overview } from "./places";
import { commanderName, isOwners, openRefit, type SeatContext } from "./seat";
import { shopRows } from "./shop-rows";
import { musterRows } from "./staging-rows";
import { proxyRows, teamRows } from "./team-rows";
import { awaitedLine } from "./words";

/** A form of single picks, such as the order of defenders. */
function formRows({ draft }: SeatContext, prompt: Prompt): Row[] {
  const rows: Row[] = [];
  const fields: Record<string, Answer> = {};
  for (const { id, label, question } of prompt.question.kind === "form" ? prompt.question.fields : []) {
    const options = optionsOf(question);
    fields[id] = { pick: draft[fieldKey(prompt.id, id)] ?? options[0].id };
    rows.push(line(label, "dim"), ...grid(tabs(fieldKey(prompt.id, id), options, fields[id].pick), 2));
  }
  return [...rows, [button("Defend in this order", answering(prompt, { fields }), { tone: "primary" })]];
}

function questionRows(seat: SeatContext, prompt: Prompt): Row[] {
  const { id, verb, title, question } = prompt;
  const heading = line(title, "warn");
  if (seat.war.refits.some((refit) => refit.id === id) || REPORT_VERBS.includes(verb)) return [heading];
  if (question.kind === "form") return [heading, ...formRows(seat, prompt)];
  if (verb === "move")
    return [heading, line("Drag its token, or pick the system here.", "dim"), ...destinationRows(prompt)];
  return [heading, ...grid(optionButtons(prompt), 1)];
}

const NEWS = ["bought", "entered", "moved", "left", "result", "captured", "died"];

/** What has happened since the other side's turn began. */
function newsRows({ view }: SeatContext, side: Side): Row[] {
  const since = view.log.findIndex((entry) => entry.kind === "turn" && entry.side !== side);
  const mine = view.log.findIndex((entry) => entry.kind === "turn");
  if (since < 0) return [];
  const news = view.log
    .slice(mine + 1, since)
    .filter(({ kind, audience }) => NEWS.includes(kind) && audience === PUBLIC);
  const name = SIDE_NAMES[enemyOf(side)];
  const rows = turnNews(`In ${name}'s turn`, news, describe);
  return news.length === 0 ? [...rows, line(`${name} did nothing.`, "dim")] : rows;
}

function advantageRows({ view, war }: SeatContext): Row[] {
  return SIDES.map((side) => {
    const { bonuses, dominion } = war[side];
    const name = SIDE_NAMES[side];
    const bot = botAt(view, BOTS, side);
    const parts = bot ? [`${bot.name} plays ${name}.`] : [];
    if (bonuses.length > 0) parts.push(`${name} has Reinforcements waiting: ${listed(bonuses)}.`);
    if (dominion > 0) parts.push(`${name}'s dominion: ${dominion} of ${war.settings.options.dominionRounds} rounds.`);
    return parts.length === 0 ? [] : line(parts.join(" "), "dim");
  });
}

function turnPage(seat: SeatContext, side: Side, pass: Prompt): Page {
  const { war } = seat;
  if (war.phase === "transactions") {
    return {
      ask: {
        title: `Spend your ${war[side].credits} credits, or keep them`,
        detail: "Buy any number of bonuses in the shop, or drag a squadron to move on.",
      },
      body: [...newsRows(seat, side), ...shopRows(seat, side), ...ownForceCards(war, side)],
      next: optionButtons(pass, { tone: "primary" }),
    };
  }
  const invade = seat.prompts.find(({ verb, closed }) => verb === "invade" && closed === undefined);
  const invasion = optionButtons(invade, { tone: "primary" }).find(({ tone }) => tone === "primary");
  // Armies often stay put, and the bar says how many jumps are left. Only an invasion that would be lost is asked about.
  const [option] = optionsOf(pass.question);
  const onward = button(option.label, answering(pass, { pick: option.id, confirmed: true }), { tone: "primary" });
  const flying = war.phase === "squadrons";
  const sequel = { prompt: pass.id, answer: { pick: "armies" }, optional: true };
  const end = button(
    "End the turn",
    { kind: "answer", prompt: pass.id, answer: { pick: "squadrons" }, sequel },
    { tip: "Your armies stay where they are." },
  );
  return {
    ask: {
      title: flying ? "Move your squadrons" : "Move your armies",
      detail: `${counted(war.jumps, "jump")} left. Drag a token onto a lit planet.`,
    },
    body: moveRows(seat, invasion && invade),
    next: invasion
      ? [...optionButtons(pass), invasion]
      : flying
        ? [end, ...optionButtons(pass, { tone: "primary" })]
        : [onward],
  };
}

function askedPage(seat: SeatContext, side: Side): Page {
  const { view, war, prompts } = seat;
  const asked = prompts.filter((own) => own.awaited !== undefined && isOwners(seat, own));
  const back = button("Back to the galaxy", { kind: "look", at: overview(war.settings.planets) });
  const fighting = war.battles.length > 0 ? [back] : [];
  if (asked.length === 0) {
    const detail = view.ending ? undefined : "Meanwhile you can stage lists, rename forces and read your dossier.";
    return { ask: { title: awaitedLine(view), detail }, body: ownForceCards(war, side), next: fighting };
  }
  const [first] = asked;
  const refit = war.refits.some(({ id }) => id === first.id);
  // The first option is the mod's proposal.
  const lead =
    !refit && first.verb !== "move" && !REPORT_VERBS.includes(first.verb) ? optionsOf(first.question).slice(0, 1) : [];
  const alone = optionsOf(first.question).length === 1 && lead.length === 1;
  const rows = asked.flatMap((own) =>
    own === first && lead.length > 0
      ? alone
        ? []
        : [line("Or:", "dim"), ...grid(optionButtons(own).slice(1), 1)]
      : questionRows(seat, own),
  );
  return {
    ask: { title: first.title, detail: refit ? "The panel on the right has the details." : undefined },
    body: [...rows, ...ownForceCards(war, side)],
    next: [...fighting, ...lead.map((option) => optionButton(first, option, { tone: "primary" }))],
    advised: true,
  };
}

export function ordersPage(seat: SeatContext, side: Side): Page {
  const { view, war, prompt } = seat;
  const played = botAt(view, BOTS, side) ? side : seat.owner;
  const bot = botAt(view, BOTS, played);
  if (bot && !view.ending && (played === side || !prompt("pass"))) {
    const name = played === side ? SIDE_NAMES[side] : commanderName(war, played);
    return {
      ask: { title: `${bot.name} plays ${name}.`, detail: awaitedLine(view) },
      body: [...ownForceCards(war, played), ...teamRows(seat)],
      next: [button(`Take ${name} back`, { kind: "bot", side: played }, { tone: "primary" })],
    };
  }
  const [deploy, pass] = [prompt(`deploy:${side}`), prompt("pass")];
  if (deploy) return musterRows(seat, side, deploy);
  const refit = openRefit(seat);
  if (refit && refit.purpose !== "stage") return refitPage(refit, seat.prompts, seat.draft);
  if (war.season && war.phase !== "update")
    return war.phase === "muster" ? musterPage(seat) : weekPage(seat, war.season);
  const hopeless =
    war[side].hopeless && !view.ending
      ? [
          line("You have no squadron, no income and too few credits to raise one.", "bad"),
          pickButton(prompt(`concede:${side}`), "concede"),
        ]
      : [];
  const { ask, body, next, advised } = pass ? turnPage(seat, side, pass) : askedPage(seat, side);
  return {
    ask,
    next,
    advised: advised ?? pass !== undefined,
    body: [...proxyRows(seat), ...hopeless, ...body, ...advantageRows(seat), ...teamRows(seat)],
  };
}
