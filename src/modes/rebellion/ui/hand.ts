// A side's cards, laid out along the bottom of the screen.
import { fieldOf, optionsOf } from "../../../engine/prompt";
import { eachOne } from "../../../lib/memo";
import { fieldKey } from "../../../shell/ui/action";
import { HAND_CARDS } from "../../../shell/ui/display";
import { CARD_GROUNDS, type Icon } from "../../../shell/ui/icons";
import type { Card, Cell, Row } from "../../../shell/ui/sheet";
import { answering, button, drafting } from "../../../shell/ui/widgets";
import { ACTION } from "../data/actions";
import { MISSION, MISSIONS, nameOf } from "../data/cards";
import { OBJECTIVE } from "../data/objectives";
import { TACTIC } from "../data/tactics";
import { countOf, distinct, pairIn, type Skill, SKILL_NAMES } from "../data/terms";
import { TIMINGS } from "../rules/actions";
import type { SeatContext } from "./seat";
import { cardLine } from "./words";

const SKILL_ICONS: Record<Skill, Icon> = { diplomacy: "flag", intel: "eye", specOps: "target", logistics: "case" };

/** By a tactic card's name, which both decks share: its icon, and what it does in two short lines. */
const TACTIC_FACES: Record<string, Card> = {
  "Critical Hit": { icon: "direct", detail: "Deal 1 damage" },
  "Concentrate Fire": { icon: "dice", detail: "Reroll 1 or 2 dice" },
  "Take It Down": { icon: "special", detail: "2 damage, for a special" },
  Onslaught: { icon: "special", detail: "Hit 2 units, for a special" },
  "Brilliant Strategy": { icon: "special", detail: "Draw 2 cards, for a special" },
  "Unstoppable Assault": { icon: "special", detail: "No blocking, for a special" },
  Bombardment: { icon: "special", detail: "A ship fires, for a special" },
  "Escape Plan": { icon: "special", detail: "Retreat unaided, for a special" },
  "Defensive Formation": { icon: "shield", detail: "Block 1 damage" },
  Outmaneuver: { icon: "shield", detail: "Block 2 damage, for a discard" },
  "Dig In": { icon: "shield", detail: "Block 2 damage, for a discard" },
  "No Escape": { icon: "lock", detail: "The enemy cannot retreat" },
};

const faceOf = eachOne((id: string): Card => {
  if (MISSION[id] !== undefined) {
    const { need, skill, attempt } = MISSION[id];
    return {
      value: "Mission",
      icon: SKILL_ICONS[skill],
      ground: CARD_GROUNDS[MISSIONS.indexOf(MISSION[id]) % CARD_GROUNDS.length],
      detail: `${need} ${SKILL_NAMES[skill]}${attempt ? "" : ", unopposed"}`,
    };
  }
  if (ACTION[id] !== undefined) return { value: "Action", icon: "bolt", detail: TIMINGS[ACTION[id].timing] };
  if (OBJECTIVE[id] !== undefined)
    return { value: "Objective", icon: "star", detail: `${OBJECTIVE[id].reputation} reputation` };
  const { name, theater } = TACTIC[id];
  return { ...TACTIC_FACES[name], value: theater === "space" ? "Space tactic" : "Ground tactic" };
});

/** Cards that can be played now come first, in gold. A click on any other tells what it does. */
export function handOf({ war, side, owed, prompt }: SeatContext): Row {
  const hand = war.hands[side];
  if (!hand) return [];
  const objectives = side === "rebels" ? (war.objectives ?? []) : [];
  const held = [...hand.tactics, ...hand.missions, ...hand.actions, ...objectives];
  const options = owed?.question.kind === "one" ? owed.question.options : [];
  const assignable = optionsOf(fieldOf(prompt("assign")?.question, "mission")).map(({ id }) => id);
  const cells = distinct(held).map((id): Cell => {
    const copies = countOf(held, id);
    const [name, tip, face] = [`${copies > 1 ? `${copies}x ` : ""}${nameOf(id)}`, cardLine(id), faceOf(id)];
    // An action card has an option for each leader who can play it. With several, the panel asks which.
    const picks = options.filter((option) => option.closed === undefined && pairIn(option.id)[0] === id);
    const playable = owed && picks.length === 1;
    if (assignable.includes(id)) {
      const values = { [fieldKey("assign", "mission")]: id, tab: "orders" };
      return button(
        name,
        { kind: "draft", values },
        { key: id, tip, tone: "warn", card: { ...face, value: "Assign" } },
      );
    }
    return playable
      ? button(name, answering(owed, { pick: picks[0].id }), {
          key: id,
          tip,
          tone: "warn",
          card: { ...face, value: "Play" },
        })
      : button(
          name,
          { kind: "explain", text: `${nameOf(id)}: ${tip}` },
          { key: id, tip, tone: side === "rebels" ? "light" : "dark", card: face },
        );
  });
  const ordered = [...cells.filter(({ tone }) => tone === "warn"), ...cells.filter(({ tone }) => tone !== "warn")];
  if (ordered.length <= HAND_CARDS) return ordered;
  const rest = { value: "Hand", icon: "copy", detail: "Click to see all" } as const;
  const more = button(`${ordered.length - HAND_CARDS + 1} more cards`, drafting("tab", "hand"), {
    key: "more",
    tone: "dim",
    card: rest,
  });
  return [...ordered.slice(0, HAND_CARDS - 1), more];
}
