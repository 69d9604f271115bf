// The leaders (R1.6).
import { byId, type Side, type Skill } from "./terms";

export interface Profile extends Readonly<Record<Skill, number>> {
  readonly id: string;
  readonly name: string;
  readonly short: string;
  readonly side: Side;
  /** The tactic values, which are 0 for a leader who has none. */
  readonly space: number;
  readonly ground: number;
}

function leader(id: string, name: string, short: string, side: Side, skills: number[], tactics = [0, 0]): Profile {
  const [diplomacy, intel, specOps, logistics] = skills;
  return { id, name, short, side, diplomacy, intel, specOps, logistics, space: tactics[0], ground: tactics[1] };
}

export const PROFILES: readonly Profile[] = [
  leader("emperor-palpatine", "Emperor Palpatine", "Palpatine", "empire", [3, 2, 0, 0], [3, 2]),
  leader("darth-vader", "Darth Vader", "Vader", "empire", [2, 0, 3, 0], [2, 3]),
  leader("grand-moff-tarkin", "Grand Moff Tarkin", "Tarkin", "empire", [1, 1, 0, 1], [2, 1]),
  leader("general-tagge", "General Tagge", "Tagge", "empire", [0, 0, 1, 1], [1, 2]),
  leader("admiral-ozzel", "Admiral Ozzel", "Ozzel", "empire", [0, 1, 0, 1], [2, 1]),
  leader("admiral-piett", "Admiral Piett", "Piett", "empire", [0, 2, 1, 0], [3, 1]),
  leader("boba-fett", "Boba Fett", "Fett", "empire", [0, 2, 3, 0]),
  leader("colonel-yularen", "Colonel Yularen", "Yularen", "empire", [0, 3, 0, 0], [2, 2]),
  leader("general-veers", "General Veers", "Veers", "empire", [0, 0, 2, 0], [1, 3]),
  leader("janus-greejatus", "Janus Greejatus", "Greejatus", "empire", [2, 1, 0, 0]),
  leader("moff-jerjerrod", "Moff Jerjerrod", "Jerjerrod", "empire", [1, 0, 0, 1], [1, 1]),
  leader("soontir-fel", "Soontir Fel", "Fel", "empire", [0, 1, 2, 0], [2, 1]),
  leader("mon-mothma", "Mon Mothma", "Mothma", "rebels", [3, 0, 0, 1]),
  leader("princess-leia", "Princess Leia", "Leia", "rebels", [2, 2, 1, 0], [1, 1]),
  leader("jan-dodonna", "Jan Dodonna", "Dodonna", "rebels", [1, 2, 0, 0], [2, 1]),
  leader("general-rieekan", "General Rieekan", "Rieekan", "rebels", [1, 0, 1, 1], [1, 2]),
  leader("admiral-ackbar", "Admiral Ackbar", "Ackbar", "rebels", [2, 0, 0, 1], [3, 1]),
  leader("chewbacca", "Chewbacca", "Chewbacca", "rebels", [0, 0, 3, 0], [1, 2]),
  leader("general-madine", "General Madine", "Madine", "rebels", [0, 2, 2, 0], [1, 3]),
  leader("han-solo", "Han Solo", "Han", "rebels", [1, 1, 2, 0], [2, 2]),
  leader("lando-calrissian", "Lando Calrissian", "Lando", "rebels", [1, 1, 1, 1], [2, 2]),
  leader("luke-skywalker", "Luke Skywalker", "Luke", "rebels", [0, 2, 1, 0], [2, 2]),
  leader("obi-wan-kenobi", "Obi-Wan Kenobi", "Obi-Wan", "rebels", [1, 3, 0, 0], [1, 3]),
  leader("wedge-antilles", "Wedge Antilles", "Wedge", "rebels", [0, 0, 2, 0], [3, 1]),
  leader("luke-skywalker-jedi", "Luke Skywalker (Jedi)", "Jedi Luke", "rebels", [0, 3, 2, 0], [3, 3]),
];

export const PROFILE = byId(PROFILES);
export const LUKE = "luke-skywalker";
export const JEDI = "luke-skywalker-jedi";
export const STARTING_LEADERS = [
  "emperor-palpatine",
  "darth-vader",
  "grand-moff-tarkin",
  "general-tagge",
  "mon-mothma",
  "princess-leia",
  "jan-dodonna",
  "general-rieekan",
];
