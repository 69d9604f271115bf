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

/** The colour of a planet where it has no texture, and of the land on it. */
export const GROUNDS: Record<PlanetLook, readonly [sea: string, land: string]> = {
  forest: ["#1A4F80", "#6FCF7A"],
  ice: ["#5D94C8", "#FFFFFF"],
  desert: ["#A8642C", "#FFDF9E"],
  jungle: ["#14604C", "#7FE39A"],
  lava: ["#4D2226", "#FF7A2C"],
  ocean: ["#1262B8", "#8FF5E4"],
  gas: ["#B5704F", "#FFE0C8"],
  rock: ["#55565F", "#B8B8C8"],
  city: ["#3A3550", "#FFD98A"],
  violet: ["#5B3391", "#DDB4FF"],
  swamp: ["#39492A", "#A9C57A"],
  rust: ["#83351F", "#F0996B"],
};

/** Planets that have always looked a certain way, in the order of the looks. */
const FAMOUS = [
  "Endor,Kashyyyk,Corellia,Bothawui,Takodana,Chandrila",
  "Hoth,Ilum,Mygeeto,Vandor,Crait",
  "Tatooine,Jakku,Jedha,Saleucami,Savareen",
  "Yavin 4,Yavin,Rodia,Toydaria,Ithor,Onderon",
  "Sullust,Mustafar,Nevarro",
  "Scarif,Kamino,Mon Cala,Mon Calamari,Naboo,Alderaan,Ando",
  "Bespin,Ord Mantell,Cato Neimoidia",
  "Kessel,Mandalore,Polis Massa,Eadu",
  "Coruscant,Kuat,Taris,Muunilinst",
  "Felucia,Umbara,Byss",
  "Dagobah,Nal Hutta,Dantooine,Malastare,Utapau",
  "Geonosis,Dathomir,Ryloth,Rattatak,Hypori",
];

/** Any other planet gets a look from its place in the map's list. */
export function planetLookOf(name: string, index: number): PlanetLook {
  const famous = FAMOUS.findIndex((names) => `,${names},`.includes(`,${name},`));
  return PLANET_LOOKS[famous >= 0 ? famous : (index * 5) % PLANET_LOOKS.length];
}
