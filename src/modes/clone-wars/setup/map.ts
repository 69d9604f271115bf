// W1.1 and W1.2: the map. Its planets and regions are the board game's; its links and places are stand-ins.

export interface Planet {
  readonly name: string;
  readonly region: string;
  /** On a canvas of 1000 by 700 whose origin is top left. No two of the usual links cross. */
  readonly x: number;
  readonly y: number;
  /** Seen on screen in Episodes I to VI (S6.9). */
  readonly film: boolean;
}

export type Link = readonly [string, string];

export const REGIONS = ["Colonies", "Wild Space", "Core Worlds", "Expansion", "Mid Rim", "Outer Rim"] as const;
export type Region = (typeof REGIONS)[number];

/** In troops, in the order of the regions. */
export const BONUSES: readonly number[] = [2, 3, 5, 3, 5, 6];

function region(name: Region, planets: readonly [name: string, x: number, y: number, film?: true][]): Planet[] {
  return planets.map(([planet, x, y, film]) => ({ name: planet, region: name, x, y, film: film === true }));
}

/** In map order. The rules know a planet by its place in this list. */
export const PLANETS: readonly Planet[] = [
  ...region("Colonies", [
    ["Muunilinst", 90, 90],
    ["Mygeeto", 190, 50, true],
    ["Dantooine", 290, 90],
    ["Ithor", 140, 180],
    ["Dathomir", 250, 180],
  ]),
  ...region("Wild Space", [
    ["Raxus Prime", 640, 60],
    ["Felucia", 560, 130, true],
    ["Mon Calamari", 770, 50],
    ["Jabiim", 690, 150],
    ["Saleucami", 610, 230, true],
    ["Boz Pity", 750, 240],
    ["Kessel", 850, 150],
  ]),
  ...region("Core Worlds", [
    ["Ansion", 70, 290],
    ["Coruscant", 180, 330, true],
    ["Alderaan", 290, 290, true],
    ["Byss", 70, 410],
    ["Corellia", 280, 410],
    ["Duro", 170, 460],
    ["Cato Neimoidia", 380, 350, true],
  ]),
  ...region("Expansion", [
    ["Ilum", 70, 560],
    ["Bogden", 180, 580],
    ["Malastare", 290, 550],
    ["Toydaria", 230, 660],
  ]),
  ...region("Mid Rim", [
    ["Kashyyyk", 500, 320, true],
    ["Nal Hutta", 620, 340],
    ["Haruun Kal", 440, 440],
    ["Ando", 550, 430],
    ["Kamino", 670, 440, true],
    ["Sullust", 410, 560],
    ["Naboo", 510, 540, true],
    ["Rodia", 610, 530],
    ["Rattatak", 470, 650],
  ]),
  ...region("Outer Rim", [
    ["Yavin 4", 880, 290, true],
    ["Hypori", 800, 380],
    ["Geonosis", 920, 400, true],
    ["Tatooine", 780, 490, true],
    ["Ryloth", 900, 510],
    ["Praesitlyn", 690, 590],
    ["Dagobah", 800, 590, true],
    ["Polis Massa", 930, 610, true],
    ["Utapau", 720, 675, true],
    ["Mustafar", 850, 675, true],
  ]),
];

export const NAMES: readonly string[] = PLANETS.map(({ name }) => name);
export const EVERY_PLANET: readonly number[] = PLANETS.map((_planet, at) => at);

function linked(from: string, ...others: string[]): Link[] {
  return others.map((to) => [from, to]);
}

export const LINKS: readonly Link[] = [
  ...linked("Muunilinst", "Mygeeto", "Ithor"),
  ...linked("Mygeeto", "Dantooine", "Ithor", "Dathomir"),
  ...linked("Dantooine", "Dathomir", "Felucia"),
  ...linked("Ithor", "Dathomir", "Ansion"),
  ...linked("Raxus Prime", "Felucia", "Mon Calamari", "Jabiim"),
  ...linked("Felucia", "Jabiim", "Saleucami"),
  ...linked("Mon Calamari", "Jabiim", "Kessel"),
  ...linked("Jabiim", "Saleucami", "Boz Pity", "Kessel"),
  ...linked("Saleucami", "Boz Pity", "Kashyyyk"),
  ...linked("Boz Pity", "Kessel"),
  ...linked("Kessel", "Yavin 4"),
  ...linked("Ansion", "Coruscant", "Byss"),
  ...linked("Coruscant", "Alderaan", "Byss", "Corellia", "Duro"),
  ...linked("Alderaan", "Corellia", "Cato Neimoidia"),
  ...linked("Byss", "Duro", "Ilum"),
  ...linked("Corellia", "Duro", "Cato Neimoidia", "Malastare"),
  ...linked("Cato Neimoidia", "Kashyyyk"),
  ...linked("Ilum", "Bogden", "Toydaria"),
  ...linked("Bogden", "Malastare", "Toydaria"),
  ...linked("Malastare", "Toydaria", "Sullust"),
  ...linked("Toydaria", "Rattatak"),
  ...linked("Kashyyyk", "Nal Hutta", "Haruun Kal", "Ando"),
  ...linked("Nal Hutta", "Ando", "Kamino"),
  ...linked("Haruun Kal", "Ando", "Sullust", "Naboo"),
  ...linked("Ando", "Kamino", "Naboo", "Rodia"),
  ...linked("Kamino", "Rodia", "Hypori"),
  ...linked("Sullust", "Naboo", "Rattatak"),
  ...linked("Naboo", "Rodia", "Rattatak"),
  ...linked("Rodia", "Tatooine"),
  ...linked("Rattatak", "Utapau"),
  ...linked("Yavin 4", "Hypori", "Geonosis"),
  ...linked("Hypori", "Geonosis", "Tatooine"),
  ...linked("Geonosis", "Tatooine", "Ryloth"),
  ...linked("Tatooine", "Ryloth", "Praesitlyn", "Dagobah"),
  ...linked("Ryloth", "Dagobah", "Polis Massa"),
  ...linked("Praesitlyn", "Dagobah", "Utapau"),
  ...linked("Dagobah", "Polis Massa", "Utapau", "Mustafar"),
  ...linked("Polis Massa", "Mustafar"),
  ...linked("Utapau", "Mustafar"),
];
