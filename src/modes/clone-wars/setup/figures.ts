// W2: the catalogue. Many costs are recalled, so a campaign file may correct any entry or add its own.
import type { Faction } from "./colours";

/** "starts" is drafted (W3.1), "token" comes only from a token (W8), and "sith" only from Order 66 (W9). */
export const ROLES = ["bought", "starts", "token", "sith"] as const;
export const ANYWHERE = "anywhere";

export interface Figure {
  readonly name: string;
  readonly cost: number;
  readonly faction: Faction | "fringe";
  readonly role: (typeof ROLES)[number];
  readonly unique?: boolean;
  readonly jedi?: boolean;
  readonly clone?: boolean;
  readonly droid?: boolean;
  /** Where it is built, if it is neither unique, clone nor droid: a planet, or "anywhere". */
  readonly home?: string;
  /** Whom it is a version of, where that is not its name. */
  readonly character?: string;
}

export const KENOBI = "General Kenobi";
export const ANAKIN = "Anakin Skywalker";
export const APPRENTICE = "Anakin Skywalker, Sith Apprentice";
export const VADER = "Darth Vader, Dark Jedi";
export const SIDIOUS = "Darth Sidious";
export const BASIC: Record<Faction, string> = { republic: "Clone Trooper", separatists: "Battle Droid" };

function group(traits: Omit<Figure, "name" | "cost">, costs: readonly [string, number][]): Figure[] {
  return costs.map(([name, cost]) => ({ ...traits, name, cost }));
}

function local(name: string, cost: number, faction: Figure["faction"], home: string): Figure {
  return { name, cost, faction, role: "bought", home };
}

export const FIGURES: readonly Figure[] = [
  ...group({ faction: "republic", role: "bought", clone: true }, [
    [BASIC.republic, 9],
    ["Clone Trooper Sergeant", 10],
    ["ARC Trooper", 18],
  ]),
  ...group({ faction: "separatists", role: "bought", droid: true }, [
    [BASIC.separatists, 4],
    ["Super Battle Droid", 10],
    ["Destroyer Droid", 30],
  ]),
  local("Separatist Commando", 10, "separatists", ANYWHERE),
  { ...local("Jedi Guardian", 11, "republic", "Coruscant"), jedi: true },
  local("Wookiee Soldier", 7, "republic", "Kashyyyk"),
  local("Alderaan Soldier", 7, "republic", "Alderaan"),
  local("Gungan Infantry", 6, "republic", "Naboo"),
  local("Naboo Soldier", 5, "republic", "Naboo"),
  local("Utapaun Soldier", 9, "fringe", "Utapau"),
  local("Jawa", 7, "fringe", "Tatooine"),
  local("Tusken Raider", 4, "fringe", "Tatooine"),
  local("Rodian Mercenary", 14, "fringe", "Rodia"),
  local("Mon Calamari Mercenary", 8, "fringe", "Mon Calamari"),
  local("Polis Massa Medic", 6, "republic", "Polis Massa"),
  local("Geonosian Soldier", 8, "separatists", "Geonosis"),
  local("Neimoidian Soldier", 10, "separatists", "Cato Neimoidia"),
  { name: "Qui-Gon Jinn", cost: 28, faction: "republic", role: "bought", unique: true, jedi: true },
  { name: "Darth Maul", cost: 55, faction: "separatists", role: "bought", unique: true },
  ...group({ faction: "republic", role: "starts", unique: true, jedi: true }, [
    [KENOBI, 36],
    [ANAKIN, 25],
    ["Yoda", 55],
    ["Aayla Secura", 27],
    ["Mace Windu", 63],
    ["Quinlan Vos", 33],
    ["Luminara Unduli", 32],
    ["Kit Fisto", 30],
    ["Plo Koon", 28],
    ["Saesee Tiin", 25],
    ["Agen Kolar", 24],
    ["Ki-Adi-Mundi", 24],
    ["Barriss Offee", 21],
    ["Shaak Ti", 19],
  ]),
  ...group({ faction: "separatists", role: "token", unique: true }, [
    ["Count Dooku", 52],
    ["General Grievous", 43],
    ["San Hill", 10],
    ["Jango Fett", 47],
    ["Durge", 39],
    ["Asajj Ventress", 36],
    ["Nute Gunray", 16],
    ["Wat Tambor", 15],
    ["Poggle the Lesser", 10],
  ]),
  { name: SIDIOUS, cost: 36, faction: "separatists", role: "sith", unique: true },
  ...group({ faction: "separatists", role: "sith", unique: true, character: ANAKIN }, [
    [APPRENTICE, 47],
    [VADER, 55],
  ]),
];

export function characterOf({ character, name }: Figure): string {
  return character ?? name;
}

/** W4.3: the Jedi who keep apart. They are the unique ones, unless `allJedi` adds the rest. */
export function isBound({ unique, jedi, faction }: Figure, allJedi = false): boolean {
  return (unique === true || allJedi) && jedi === true && faction === "republic";
}
