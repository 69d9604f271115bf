// One side of a battle on screen: its force, a card for each unit, and what is left of it.
import { counted } from "../lib/text";
import type { Portrait } from "../shell/ui/icons";
import { emblemOf } from "../shell/ui/seats";
import type { Card, Row, Sheet, Tone, Versus } from "../shell/ui/sheet";
import { button, card, line, text } from "../shell/ui/widgets";
import { type Arena, type Briefing, type Corner, missionRules } from "./briefing";
import { calledName, type FieldedUnit, pointsOf, RANK_NAMES } from "./fielded-list";
import { sheetMarkRows, sheetOf } from "./missions/scored-form";
import { FATE_TONES, type Form, honourButton, isHonouring, type ShipTick, shipTicks, tickingHelp } from "./report-form";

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
  const cost = unit.correction === undefined ? [] : [`cost corrected from ${unit.points - unit.correction}`];
  const gone = fate !== "flying";
  return {
    value: `${unit.points}`,
    detail: [...cost, ...rank, ...ship, ...marks, ...upgrades].join(" · "),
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

/** While `open`, a click on a ship ticks it in `form`. Else the cards only show what the form holds. */
export function cornerSheet(form: Form, at: number, look: CornerLook, open: boolean): Sheet {
  const { briefing } = form;
  const corner = briefing.corners[at];
  const { tone, portrait } = look;
  const operation = open ? sheetOf(form) : undefined;
  const ticks = operation ? [] : shipTicks(form, at);
  const honouring = open && isHonouring(form, at);
  const cards =
    ticks.length > 0
      ? ticks.map(({ id, unit, fate, honoured, action }) => {
          const face = faceOf(unit, briefing, tone, fate);
          return card(calledName(unit), honoured ? { ...face, note: "Honoured", icon: "star" } : face, {
            key: id,
            tone: FATE_TONES[fate],
            action: open ? action : undefined,
          });
        })
      : corner.roster.units.map((unit, index) =>
          card(calledName(unit), faceOf(unit, briefing, tone, "flying"), { key: `${index}` }),
        );
  const notes = [
    look.note === undefined ? [] : line(look.note, "warn"),
    corner.commander === undefined ? [] : line(`Commander: ${corner.commander}`, "warn"),
    ...(look.rows ?? []),
    open && ticks.length > 0 ? line(tickingHelp(form, honouring), honouring ? "warn" : "dim") : [],
  ];
  const rules = at === 0 ? [...(briefing.notes ?? []), ...missionRules(briefing)].map((rule) => line(rule, "dim")) : [];
  return {
    key: `${briefing.number}`,
    title: `${look.name} ${at === 0 ? "attacks" : "defends"}`,
    tone,
    icon: emblemOf(tone),
    headline: { name: corner.force, figure: `${pointsOf(corner.roster.units)} points`, note: noteOf(corner), portrait },
    body: [...notes, ...(operation ? sheetMarkRows(form, operation, [at]).slice(1) : cards), ...rules],
    meter: ticks.length > 0 ? survivors(ticks, tone, briefing.arena) : undefined,
    foot: [
      ...(open && briefing.veterans && ticks.length > 0 ? [[honourButton(form, at, look.name)]] : []),
      [
        button(
          `Copy ${look.name}'s list`,
          { kind: "document", id: "list", battle: briefing.number, corner: at },
          { tip: `The list of ${corner.force}` },
        ),
      ],
    ],
  };
}
