// Puts a dispatch case on the table. From then on it is the players' object, and runs its own script.
import type { Parcel } from "../../shell/mode";
import { PALETTE } from "../../shell/ui/palette";
import { look } from "../board/camera";
import type { Fixtures } from "../board/fixtures";
import { FACING } from "../board/labels";
import { tintOf } from "../board/tint";
import { tell, warn } from "../chat";
import { CASE_TEMPLATE, DISPATCH, SURFACE } from "../tags";

/** The whole case then fits between the bars of the screen. */
const DISTANCE_A_ROW = 1.35;

/** In a case's GM notes, which it keeps as a Saved Object. */
function stampOf(campaign: string, battle: string): string {
  return `${campaign} ${battle}`;
}

/** The cases of battles that are over leave the table. */
export function removeSpentCases(campaign: string, battles: readonly string[]): void {
  const stamps = battles.map((battle) => stampOf(campaign, battle));
  for (const object of getObjectsWithTag(DISPATCH)) if (stamps.includes(object.getGMNotes())) object.destruct();
}

export function handOut(
  player: Player,
  fixtures: Fixtures,
  parcel: Parcel | undefined,
  campaign: string,
  battle: string,
): void {
  const script = fixtures.scriptOf(CASE_TEMPLATE);
  if (!parcel || script === "") {
    warn(
      player,
      parcel ? "This table has lost its blank dispatch case. Copy the lists from the panel." : "That battle is over.",
    );
    return;
  }
  const { name, state, x, z } = parcel;
  // Each new case lies on the last, and not inside it.
  const y = SURFACE + 0.5 + 0.6 * getObjectsWithTag(DISPATCH).length;
  const data = {
    Name: "BlockSquare",
    Nickname: name,
    Description:
      "Right-click, Save Object. Spawn it at the battle's table from Objects, Saved Objects. Bring it back the same way.",
    Transform: { posX: x, posY: y, posZ: z, rotX: 0, rotY: FACING, rotZ: 0, scaleX: 4, scaleY: 0.4, scaleZ: 3 },
    ColorDiffuse: tintOf(PALETTE.steel),
    Tags: [DISPATCH],
    GMNotes: stampOf(campaign, battle),
    LuaScript: script,
    LuaScriptState: state,
  };
  const show = (object: GObject): void => {
    if (object.isDestroyed()) return;
    object.highlightOn(tintOf(PALETTE.warn), 5);
    // Once its script has run, it is as long as its rows.
    const depth = (object.getScale() as Record<"z", number>).z;
    look(player, { x, z: z - 0.6, distance: Math.max(28, DISTANCE_A_ROW * depth), pitch: 84 });
  };
  spawnObjectData({ data, callback_function: (object) => Wait.frames(() => show(object), 3) });
  player.pingTable({ x, y, z });
  const asking = player.host === true ? "" : " If your menu has no Save Object, ask the host to do it.";
  tell(player, `${name} lies beside the mat. Right-click it and choose Save Object to take it along.${asking}`);
}
