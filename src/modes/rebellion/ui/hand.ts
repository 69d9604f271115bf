// A side's cards, laid out along the bottom of the screen.
import { fieldOf, optionsOf } from "../../../engine/prompt";
import { eachOne } from "../../../lib/memo";
import { fieldKey } from "../../../shell/ui/action";
import { HAND_CARDS } from "../../../shell/ui/display";
import type { Icon } from "../../../shell/ui/icons";
import type { Card, Cell, Row } from "../../../shell/ui/sheet";
import { answering, button, drafting } from "../../../shell/ui/widgets";
import { ACTION } from "../data/actions";
import { MISSION, nameOf } from "../data/cards";
import { OBJECTIVE } from "../data/objectives";
import { TACTIC } from "../data/tactics";
import { countOf, distinct, pairIn, type Skill, SKILL_NAMES } from "../data/terms";
import { TIMINGS } from "../rules/actions";
import type { SeatContext } from "./seat";
import { cardLine } from "./words";

const SKILL_ICONS: Record<Skill, Icon> = { diplomacy: "flag", intel: "eye", specOps: "target", logistics: "case" };

const faceOf = eachOne((id: string): Card => {
  if (MISSION[id] !== undefined) {
    const { need, skill, attempt } = MISSION[id];
    return {
      value: "Mission",
      icon: SKILL_ICONS[skill],
      detail: `${need} ${SKILL_NAMES[skill]}${attempt ? "" : ", unopposed"}`,
    };
  }
  if (ACTION[id] !== undefined) return { value: "Action", icon: "bolt", detail: TIMINGS[ACTION[id].timing] };
  if (OBJECTIVE[id] !== undefined)
    return { value: "Objective", icon: "star", detail: `${OBJECTIVE[id].reputation} reputation` };
  return { value: "Tactic", icon: "swords", detail: TACTIC[id].theater === "space" ? "In space" : "On the ground" };
});

/** Cards that can be played now come first, in gold. A click on any other tells what it does. */
export function handOf({ war, side, owed, prompt }: SeatContext): Row {
  const hand = war.hands[side];
  if (!hand) return [];
  const objectives = side === "rebels" ? (war.objectives ?? []) : [];
  const held = war.combat
    ? [...hand.tactics, ...hand.actions, ...objectives]
    : [...hand.missions, ...hand.actions, ...objectives];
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
