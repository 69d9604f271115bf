import type { Icon } from "../../../shell/ui/icons";
import type { TraitId } from "../setup/traits";

export const TRAIT_ICONS: Record<TraitId, Icon> = {
  shipyard: "wrench",
  fortress: "fortress",
  hospital: "hospital",
  hub: "hub",
  "listening post": "antenna",
};
