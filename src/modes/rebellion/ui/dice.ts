// The dice on the table, for the dice tray.
import { lastOf } from "../../../lib/memo";
import { listed, tallied } from "../../../lib/text";
import type { DieFace, Roll } from "../../../shell/ui/display";
import { SIDE_NAMES, SIDES } from "../data/terms";
import type { Die, Galaxy } from "../world";
import { TONES } from "./seat";

const FACE_ICONS: Partial<Record<Die["face"], DieFace["icon"]>> = {
  hit: "hit",
  "direct hit": "direct",
  special: "special",
};

export const rollsIn = lastOf((rolls: Galaxy["rolls"]): Roll[] | undefined => {
  const all = SIDES.flatMap((side) => {
    const dice = rolls[side].filter(({ face }) => face !== "spent" && face !== "unrolled");
    const faces = dice.map(({ color, face }) => ({ red: color === "red", icon: FACE_ICONS[face] }));
    const caption = `${SIDE_NAMES[side]}: ${listed(tallied(dice.map(({ face }) => face)))}`;
    return dice.length === 0 ? [] : [{ caption, tone: TONES[side], dice: faces }];
  });
  return all.length > 0 ? all : undefined;
});
