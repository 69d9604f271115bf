// The dice tray of a combat, and of a mission.
import { eachOf, eachOne, lastOf } from "../../../lib/memo";
import { stepsOf } from "../../../shell/ui/display";
import { type Cell, DICE_A_ROW, type DiceRow, type DiceTray, type DieFace } from "../../../shell/ui/sheet";
import { text } from "../../../shell/ui/widgets";
import { nameOf } from "../data/cards";
import type { Die } from "../data/dice";
import { type Side, SIDES } from "../data/terms";
import type { WarView } from "../view";
import type { Combat, Galaxy } from "../world";
import { TONES } from "./seat";

const FACES: Record<Die["face"], Omit<DieFace, "red">> = {
  hit: { icon: "hit", word: text("Hit") },
  "direct hit": { icon: "direct", word: text("Direct") },
  special: { icon: "special", word: text("Special", "warn") },
  blank: { word: text("Miss", "dim") },
  spent: { word: text("Spent", "dim") },
  unrolled: { word: text("To roll", "dim") },
};
const ORDER: readonly Die["face"][] = ["hit", "direct hit", "special", "spent", "blank", "unrolled"];

/** The best faces first. Only the first row has the name. */
function rowsOf(name: Cell, dice: readonly Die[]): DiceRow[] {
  const faces = ORDER.flatMap((face) =>
    dice.filter((die) => die.face === face).map(({ color }) => ({ ...FACES[face], red: color === "red" })),
  );
  const rows: DiceRow[] = [];
  for (let at = 0; at < faces.length; at += DICE_A_ROW)
    rows.push({ name: at === 0 ? name : text(""), dice: faces.slice(at, at + DICE_A_ROW) });
  return rows;
}

const attackRows = lastOf((dice: readonly Die[]): DiceRow[] => [
  ...rowsOf(
    text("Red", "bad"),
    dice.filter(({ color }) => color === "red"),
  ),
  ...rowsOf(
    text("Black"),
    dice.filter(({ color }) => color === "black"),
  ),
]);

const stepsAt = eachOne((now: number) => stepsOf(["Space", "Ground", "Retreat"], now));

const combatTray = eachOf(
  (reader: Side | "", combat: Combat, rolls: Galaxy["rolls"], retreating: boolean): DiceTray => {
    const { at, round, theater, attacker } = combat;
    const rows = attackRows(rolls[attacker]);
    return {
      title: `Combat in ${nameOf(at)}`,
      note: round === 0 ? "" : `Round ${round}`,
      steps: stepsAt(round === 0 ? -1 : retreating ? 2 : theater === "space" ? 0 : 1),
      caption: rows.length === 0 || attacker === reader ? undefined : `${nameOf(attacker)}'s roll`,
      rows,
    };
  },
);

const missionTray = eachOf((title: string, rolls: Galaxy["rolls"]): DiceTray | undefined => {
  const rows = SIDES.flatMap((side) => rowsOf(text(side === "rebels" ? "Rebels" : "Empire", TONES[side]), rolls[side]));
  return rows.length === 0 ? undefined : { title, note: "A special counts twice", rows };
});

/** A mission's dice lie there until the next roll. Once it is over, they are shown only to those who are `idle`. */
export function trayOf(war: WarView, reader: Side | undefined, idle: boolean): DiceTray | undefined {
  if (war.combat) return combatTray(reader ?? "", war.combat, war.rolls, war.retreating);
  if (war.mission) return missionTray("This mission", war.rolls);
  return idle ? missionTray("The last mission", war.rolls) : undefined;
}
