/** The kinds of planet that the art pack has a texture for, each with the colour of its atmosphere. */
export const ATMOSPHERES = {
  forest: "#7CC8FF",
  ice: "#BFE4FF",
  desert: "#FFCF90",
  jungle: "#7FE8C0",
  lava: "#FF7A3C",
  ocean: "#6FD6FF",
  gas: "#FFC0A0",
  rock: "#B8B8C8",
  city: "#FFD9A0",
  violet: "#D0A0FF",
  swamp: "#B8D890",
  rust: "#FF9A70",
};

export type PlanetLook = keyof typeof ATMOSPHERES;

/** A planet's look is a number from 1, and this is their order. */
export const PLANET_LOOKS: readonly PlanetLook[] = [
  "forest",
  "ice",
  "desert",
  "jungle",
  "lava",
  "ocean",
  "gas",
  "rock",
  "city",
  "violet",
  "swamp",
  "rust",
];
