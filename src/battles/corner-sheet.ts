// One side of a battle on screen: its force, a card for each unit, and what is left of it.
import { counted } from "../lib/text";
import type { Action } from "../shell/ui/action";
import type { Portrait } from "../shell/ui/icons";
import { emblemOf } from "../shell/ui/seats";
import type { Card, Cell, Row, Sheet, Tone, Versus } from "../shell/ui/sheet";
import { button, card, drafting, line, text } from "../shell/ui/widgets";
import { type Arena, type Briefing, type Corner, missionRules } from "./briefing";
import { calledName, type FieldedUnit, pointsOf, RANK_NAMES } from "./fielded-list";
import { sheetMarkRows, sheetOf } from "./missions/scored-form";
import { shipIds } from "./report";
import { FATE_TONES, type Form, type ShipTick, shipTicks, ticked } from "./report-form";

const FATE_NOTES = { flying: undefined, lost: "Lost", killed: "Killed", fled: "Fled, lives" };

export interface CornerLook {
  /** "Light", or "Neutral". */
  readonly name: string;
  readonly tone: Tone;
  readonly portrait?: Portrait;
  /** More to say under the force's points. */
  readonly note?: string;
  /** What the seat can still change about this force. */
  readonly rows?: readonly Row[];
}

function faceOf(unit: FieldedUnit, { arena }: Briefing, accent: Tone, fate: ShipTick["fate"]): Card {
  const ship = unit.ship === undefined || unit.ship === unit.name ? [] : [unit.ship];
  const marks = unit.bonus ? [arena === "space" ? "bonus ship" : "bonus unit"] : [];
  const upgrades = unit.upgrades.length > 0 ? [unit.upgrades.map(({ name }) => name).join(", ")] : [];
  const rank = (unit.veteran?.rank ?? 0) > 0 ? [RANK_NAMES[unit.veteran?.rank ?? 0]] : [];
  const gone = fate !== "flying";
  return {
    value: `${unit.points}`,
    detail: [...rank, ...ship, ...marks, ...upgrades].join(" · "),
    note: FATE_NOTES[fate],
    icon: gone
      ? fate === "killed"
        ? "skull"
        : "cross"
      : rank.length > 0
        ? "chevrons"
        : arena === "space"
          ? "fighter"
          : "trooper",
    accent: gone ? FATE_TONES[fate] : accent,
  };
}

function survivors(ticks: readonly ShipTick[], tone: Tone, arena: Arena): Versus {
  const flying = ticks.filter(({ fate }) => fate === "flying").map(({ unit }) => unit);
  const [left, all] = [pointsOf(flying), pointsOf(ticks.map(({ unit }) => unit))];
  return {
    left: text(
      `${flying.length} of ${arena === "space" ? `${counted(ticks.length, "ship")} fly on` : `${counted(ticks.length, "unit")} stand`}`,
      tone,
    ),
    right: text(left === all ? "" : `-${all - left} points`, "bad"),
    share: all === 0 ? 1 : left / all,
  };
}

function noteOf({ bonuses, limit }: Corner): string {
  return bonuses.length === 0 ? `Limit ${limit}, with no bonus` : `Limit ${limit} (${bonuses.join(", ")})`;
}

/** One for each side, and a second click takes it back. */
function honour(form: Form, corner: number, id: string): Action {
  const { honoured = [] } = ticked(form);
  const others = honoured.filter((other) => !shipIds(form.briefing, corner).includes(other));
  const values = {
    [`${form.prefix}honoured`]: [...others, ...(honoured.includes(id) ? [] : [id])].join(","),
    [`${form.prefix}honouring`]: "",
  };
  return { kind: "draft", values };
}

/** For the game's own score, where the campaign keeps standings. */
export function scoreButton(form: Form): Cell[] {
  if (!form.briefing.scored) return [];
  const { score } = ticked(form);
  const title = "The game's score, the attacker's first, such as 20-14";
  return [
    button(
      score ? `Score ${score[0]}-${score[1]}` : "Add the score",
      { kind: "jot", key: `${form.prefix}score`, title, long: false },
      { key: "score" },
    ),
  ];
}

/** While `open`, a click on a ship ticks it in `form`. Else the cards only show what the form holds. */
export function cornerSheet(form: Form, at: number, look: CornerLook, open: boolean): Sheet {
  const { briefing } = form;
  const corner = briefing.corners[at];
  const { tone, portrait } = look;
  const operation = open ? sheetOf(form) : undefined;
  const ticks = operation ? [] : shipTicks(form, at);
  const honouring = open && briefing.veterans === true && form.draft[`${form.prefix}honouring`] === `${at}`;
  const { honoured = [] } = ticked(form);
  const cards =
    ticks.length > 0
      ? ticks.map(({ id, unit, fate, action }) => {
          const face = faceOf(unit, briefing, tone, fate);
          return card(calledName(unit), honoured.includes(id) ? { ...face, note: "Honoured", icon: "star" } : face, {
            key: id,
            tone: FATE_TONES[fate],
            action: honouring ? honour(form, at, id) : open ? action : undefined,
          });
        })
      : corner.roster.units.map((unit, index) =>
          card(calledName(unit), faceOf(unit, briefing, tone, "flying"), { key: `${index}` }),
        );
  const help = honouring
    ? "Click the unit that earned an honour."
    : briefing.arena === "ground"
      ? "Click each unit that was destroyed."
      : "Click each ship that was lost. Click a named pilot again if he fled and lives.";
  const honours = button(
    `Honour one of ${look.name}'s units`,
    drafting(`${form.prefix}honouring`, honouring ? "" : `${at}`),
    {
      tone: honouring ? "chosen" : "plain",
      tip: "It earns 1 more experience.",
    },
  );
  const notes = [
    look.note === undefined ? [] : line(look.note, "warn"),
    corner.commander === undefined ? [] : line(`Commander: ${corner.commander}`, "warn"),
    ...(look.rows ?? []),
    open && ticks.length > 0 ? line(help, honouring ? "warn" : "dim") : [],
  ];
  const rules = at === 0 ? [...(briefing.notes ?? []), ...missionRules(briefing)].map((rule) => line(rule, "dim")) : [];
  return {
    key: `${briefing.number}`,
    title: `${look.name} ${at === 0 ? "attacks" : "defends"}`,
    tone,
    icon: emblemOf(tone),
    headline: { name: corner.force, figure: `${pointsOf(corner.roster.units)} points`, note: noteOf(corner), portrait },
    body: [
      ...notes,
      ...(operation ? sheetMarkRows(form, operation, [at]).slice(1) : cards),
      open && briefing.veterans && ticks.length > 0 ? [honours] : [],
      ...rules,
    ],
    meter: ticks.length > 0 ? survivors(ticks, tone, briefing.arena) : undefined,
    foot: [
      [
        button(
          `Copy ${look.name}'s list`,
          { kind: "document", id: `list:${briefing.number}:${at}` },
          { tip: `The list of ${corner.force}` },
        ),
      ],
    ],
  };
}
