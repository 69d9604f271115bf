// The images that panels may name in the art look. docs/art.md describes them, and scripts/art draws them.
export const ICONS = [
  "light",
  "dark",
  "neutral",
  "plus",
  "fighter",
  "bomber",
  "interceptor",
  "capital",
  "corvette",
  "carrier",
  "destroyer",
  "dreadnought",
  "transport",
  "station",
  "scaffold",
  "walker",
  "heavy-walker",
  "trooper",
  "speeder",
  "turret",
  "shield",
  "bolt",
  "eye",
  "swords",
  "flag",
  "planet",
  "person",
  "star",
  "skull",
  "wound",
  "credits",
  "check",
  "cross",
  "chevrons",
  "dice",
  "case",
  "copy",
  "undo",
  "book",
  "target",
  "hit",
  "direct",
  "special",
  "bars",
  "lock",
  "home",
  "gear",
  "wrench",
  "hospital",
  "antenna",
  "hub",
  "fortress",
] as const;

/** The image is `icon-NAME`: white on transparent, to be tinted. */
export type Icon = (typeof ICONS)[number];

/** Each of these has an image `letter-X`. */
export const DISPLAY_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** In pixels. A letter's image includes its spacing, so a title sets them edge to edge. */
export const LETTER_SIZE = { width: 120, height: 144 };

export type Portrait = `portrait-${"light" | "dark" | "neutral"}-${"squadron" | "capital" | "army"}`;

export const PORTRAIT_SIZE = { width: 400, height: 300 };

/** Each has an image `ground-LOOK`: a strip of that kind of planet. */
export const CARD_GROUNDS = ["ocean", "city", "lava", "violet"] as const;
export type Ground = (typeof CARD_GROUNDS)[number];
