// One holo-map look for board and panels. The sides are blue and orange, which colour-blind players can tell apart.
export const PALETTE = {
  space: "#060C16",
  panel: "#091422",
  card: "#102236",
  raised: "#16324A",
  sunken: "#111D2B",
  steel: "#262B33",
  frame: "#27506F",
  text: "#E8F2FA",
  dim: "#9DB3C6",
  holo: "#62D8FF",
  ink: "#05111C",
  good: "#86E3B0",
  /** Gold, which means "act here". */
  warn: "#FFD166",
  bad: "#FF7A6B",
  battle: "#C4281C",
  light: "#6CC4FF",
  dark: "#FF9550",
  neutral: "#B9B2A0",
};
