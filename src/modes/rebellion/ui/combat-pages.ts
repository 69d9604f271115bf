// The pages for an attack, and the sheet that shows a combat to everyone.
import { optionsOf, type Answer, type Prompt } from "../../../engine/prompt";
import { replacedAt } from "../../../lib/collections";
import type { Page } from "../../../shell/ui/seat-panel";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  closable,
  drafting,
  grid,
  line,
  pickButton,
  picksIn,
  text,
} from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import { distinct, SIDE_NAMES, SIDES, without, type Side } from "../data/terms";
import { namesOf } from "../events";
import { canHarm, combatOf, dealtBy, fightersOf, isLost, proposal, volleyOf, type Volley } from "../rules/damage";
import { idsOf, leadersAt } from "../rules/galaxy";
import type { WarView } from "../view";
import { cardRow, optionRows, TONES, type SeatContext } from "./seat";
import { combatLines, diceLine, leaderTag } from "./words";

export function damageLine({ targets, blows }: Volley, aims: readonly string[]): string {
  const dealt = dealtBy(blows, aims);
  const struck = targets.filter(({ id }) => dealt[id] !== undefined);
  const results = struck.map(({ id, label, damage, health }) => {
    const amount = dealt[id] ?? 0;
    return `${amount} to ${label}${damage + amount >= health ? " (destroyed)" : ""}`;
  });
  return results.length === 0 ? "no damage" : results.join(", ");
}

/** The damage that can still be blocked. */
export function woundsLine(war: WarView, side: Side): string {
  const struck = fightersOf(war, side, combatOf(war).theater).filter(({ fresh }) => fresh > 0);
  return struck.map((unit) => `${unit.fresh} to ${unit.label}${isLost(unit) ? " (destroyed)" : ""}`).join(", ");
}

function aimPage(aim: Prompt, volley: Volley, aims: readonly string[]): Page {
  const fields: Record<string, Answer> = {};
  const rows = volley.blows.map((blow, at): Row => {
    fields[`${at + 1}`] = { pick: aims[at] };
    const targets = volley.targets.filter((target) => canHarm(blow, target));
    const now = idsOf(targets).indexOf(aims[at]);
    const turn = (label: string, by: number): Row[number] => {
      const next = replacedAt(aims, at, targets[(now + by + targets.length) % targets.length].id);
      return button(label, drafting("aim|targets", next.join(",")), { width: 50 });
    };
    return [text(blow.label, "dim", 110), text(targets[now].label), turn("Prev", -1), turn("Next", 1)];
  });
  return {
    body: [line(`As it stands: ${damageLine(volley, aims)}.`, "good"), ...rows],
    next: [
      button("Back", drafting("aim|targets", "")),
      button("Deal this damage", answering(aim, { fields }), { tone: "primary" }),
    ],
  };
}

export function attackPage({ war, side, draft, prompt, owed }: SeatContext): Page {
  const volley = volleyOf(war);
  const aim = prompt("aim");
  const drafted = picksIn(draft, "aim|targets");
  const sound = (id: string, at: number): boolean =>
    volley.targets.some((target) => target.id === id && canHarm(volley.blows[at], target));
  if (aim && drafted.length === volley.blows.length && drafted.every((id, at) => sound(id, at)))
    return aimPage(aim, volley, drafted);
  const aims = proposal(volley);
  return {
    body: [
      line(`Your dice: ${diceLine(war, side)}.`),
      [...pickButton(owed, "draw"), ...pickButton(owed, "yoda")],
      ...optionRows(war, owed),
      line(`Proposed: ${damageLine(volley, aims)}.`, "good"),
    ],
    next: [
      ...(aim ? [button("Change targets", drafting("aim|targets", aims.join(",")))] : []),
      ...pickButton(owed, "accept", { text: aim ? "Accept damage" : "End the attack", tone: "primary" }),
    ],
  };
}

export function rerollPage({ draft }: SeatContext, prompt: Prompt): Page {
  const picks = picksIn(draft, "reroll|dice");
  const dice = optionsOf(prompt.question).map(({ id, label }) => {
    const next = picks.includes(id) ? without(picks, [id]) : [...picks.slice(-1), id];
    return button(label, drafting("reroll|dice", next.join(",")), { tone: picks.includes(id) ? "chosen" : "plain" });
  });
  const closed = picks.length === 0 ? "Choose a die first." : undefined;
  return { body: grid(dice, 3), next: [closable("Reroll", answering(prompt, { picks }), closed, { tone: "primary" })] };
}

function armyRows(war: WarView, side: Side): Row[] {
  const { space, ground } = war.backs[side];
  const leaders = leadersAt(war, side, combatOf(war).at).map((leader) => leaderTag(leader));
  const led = leaders.length > 0 ? `, under ${leaders.join(", ")}` : "";
  return [
    line(`${SIDE_NAMES[side]}${led}`, TONES[side]),
    ...combatLines(war, side).map((words) => line(words)),
    war.rolls[side].length > 0 ? line(`Dice: ${diceLine(war, side)}.`, "warn") : [],
    line(`Tactic cards: ${space} space, ${ground} ground.`, "dim"),
  ];
}

export function combatSheet(war: WarView, side: Side | undefined): Sheet {
  const { at, round, theater } = combatOf(war);
  const hand = side === undefined ? [] : (war.hands[side]?.tactics ?? []);
  const cards = distinct(hand).map((card) => {
    const copies = hand.filter((own) => own === card).length;
    return cardRow(card, "plain", `${copies > 1 ? `${copies}x ` : ""}${nameOf(card)} (${card.split("-")[0]})`);
  });
  return {
    key: `combat ${at}`,
    title: `Combat in ${nameOf(at)}${round > 0 ? `: round ${round}, ${theater}` : ""}`,
    body: [
      ...SIDES.flatMap((own) => armyRows(war, own)),
      war.shownTactics ? line(`The Rebels hold ${namesOf(war.shownTactics)}.`, "warn") : [],
      ...(cards.length > 0 ? [line("Your tactic cards", "heading"), ...cards] : []),
    ],
  };
}
