// One holo-map look for board and panels. The sides are blue and orange, which colour-blind players can tell apart.
export const PALETTE = {
  space: "#060C16",
  panel: "#0B1726",
  raised: "#16324A",
  sunken: "#111D2B",
  steel: "#262B33",
  frame: "#2C7FA6",
  text: "#E2EFF8",
  dim: "#93AABC",
  holo: "#62D8FF",
  ink: "#05111C",
  good: "#86E3B0",
  warn: "#FFD166",
  bad: "#FF9A8C",
  light: "#9CD6FF",
  dark: "#FF9550",
  neutral: "#B9B2A0",
};
