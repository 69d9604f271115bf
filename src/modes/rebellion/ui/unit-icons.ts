import type { Icon } from "../../../shell/ui/icons";

/** By the unit's id. No two units of one side share an icon. */
export const UNIT_ICONS: Readonly<Record<string, Icon>> = {
  "tie-fighter": "interceptor",
  "assault-carrier": "carrier",
  "star-destroyer": "destroyer",
  "super-star-destroyer": "dreadnought",
  "death-star": "station",
  "death-star-under-construction": "scaffold",
  stormtrooper: "trooper",
  "at-st": "walker",
  "at-at": "heavy-walker",
  "x-wing": "fighter",
  "y-wing": "bomber",
  "rebel-transport": "transport",
  "corellian-corvette": "corvette",
  "mon-calamari-cruiser": "capital",
  "rebel-trooper": "trooper",
  airspeeder: "speeder",
  "shield-generator": "shield",
  "ion-cannon": "turret",
};
