// The archive: an object that carries a campaign to a fresh table, which may have a newer version of the mod.
import type { Kinds } from "../../engine/game";
import { GM } from "../../engine/prompt";
import { PALETTE } from "../../shell/ui/palette";
import { FACING } from "../board/labels";
import { tintOf } from "../board/tint";
import type { Campaign } from "../campaign";
import { announce, tell, warn } from "../chat";
import { nameOf } from "../seats";
import { ALL_COLORS, ARCHIVE, SURFACE, VAULTS } from "../tags";

const HOW =
  "Right-click it and choose Save Object. Load the new version of the mod, and spawn it there from Objects, Saved Objects.";

/** These two can read every secret in any case. */
function isKeeper<K extends Kinds>({ seats }: Campaign<K>, player: Player): boolean {
  return player.host === true || seats.roleOf(player) === GM;
}

/** Whoever can see an archive can save it and read it. Hiding is not saved, and goes by colour. */
export function hideArchives<K extends Kinds>(campaign?: Campaign<K>): void {
  const archives = getObjectsWithTag(ARCHIVE);
  if (archives.length === 0) return;
  const keepers = Player.getPlayers().filter(
    (player) => campaign !== undefined && isKeeper(campaign, player) && player.color !== "Grey",
  );
  const blind = ALL_COLORS.filter((color) => color !== "Black" && !keepers.some((player) => player.color === color));
  for (const archive of archives) archive.setInvisibleTo(blind as ColorLiteral[]);
}

function packFault<K extends Kinds>(campaign: Campaign<K>, player: Player): string | undefined {
  if (!isKeeper(campaign, player))
    return "An archive holds every secret, so only the host or the game master can pack one.";
  if (!campaign.begun()) return "The campaign has not begun, so there is nothing to archive.";
  return player.color === "Grey" ? "Take a seat first: a spectator cannot handle objects." : undefined;
}

export function packArchive<K extends Kinds>(campaign: Campaign<K>, player: Player): void {
  const fault = packFault(campaign, player);
  if (fault !== undefined) return warn(player, fault);
  const { x, z } = campaign.mode.presenter.shot(campaign.view(GM));
  const y = SURFACE + 4;
  const data = {
    Name: "BlockSquare",
    Nickname: `Archive of campaign ${campaign.session.state.id}`,
    Description: HOW,
    Transform: { posX: x, posY: y, posZ: z, rotX: 0, rotY: FACING, rotZ: 0, scaleX: 4, scaleY: 1, scaleZ: 3 },
    ColorDiffuse: tintOf(PALETTE.warn),
    Tags: [ARCHIVE],
    // It hangs over the map, and knocks nothing about.
    Locked: true,
    LuaScript: campaign.fixtures.scriptOf(VAULTS.loaded),
    LuaScriptState: campaign.save(),
  };
  for (const old of getObjectsWithTag(ARCHIVE)) old.destruct();
  spawnObjectData({ data, callback_function: () => hideArchives(campaign) });
  announce(`${nameOf(player)} has packed the campaign into an archive.`);
  tell(player, `The archive hangs over the middle of the map. ${HOW}`);
}
