// One campaign by message, which the table's spec and the command line's both play.

export interface Message {
  from: "light" | "dark" | "gm";
  /** What that party's orders must say before it replies. */
  told: string;
  reply: string;
  /** What the receipt must say. */
  receipt: string;
}

export const PIETT = { name: "Piett", steamId: "76561198000000042" };

const REPRICED = "Faction: Rebel\nWedge Antilles (35)\n3x Rookie Pilot (25)\nGold Squadron Pilot (20)";

function message(from: Message["from"], told: string, reply: string, receipt: string): Message {
  return { from, told, reply, receipt };
}

export const CORRESPONDENCE: readonly Message[] = [
  message("gm", "start, with starter lists", "start", "Light goes first"),
  message("dark", "Light is making its transactions", "standing refills accept; standing picks accept", "picks is now"),
  message(
    "light",
    "Light: 700 credits",
    "Buy logistics squadron 2;  move squadron 1 to HOTH; move army 1 to hoth; invade; pass",
    "Not applied: move army 1 to hoth; invade; pass",
  ),
  message("light", "a0 Wedge Antilles", "report winner light, lost wedge", "Light files a report of battle 1"),
  message("dark", "Reported: Light Squadron #1 wins", "dispute winner dark, note He flew off the mat", "disputes"),
  message("gm", "Note: He flew off the mat", "decide 1 light", "Wedge Antilles is dead"),
  message("light", "Wedge Antilles (dead)", "move army 1 to hoth; invade; pass", "Light takes Hoth"),
  message("gm", "Dark is making its transactions", "due dark's turn 2020-02-29", "2020-02-29"),
  message("gm", "OVERDUE", "lapse dark", "Dark has missed the due date"),
  message("gm", "Points update", "points declare", "A points update is declared"),
  message("gm", "Change who plays", `seat dark replace ${PIETT.steamId} Piett`, "Piett takes over as Dark"),
  message("light", "Refill Light Squadron #1", "accept", "The points update begins"),
  message("light", "Points update: Light Squadron #1", `paste ${REPRICED}`, "applied"),
  message("light", "Wedge Antilles is dead. That card is replaced.", "accept; keep", "applied"),
  message("dark", "Points update: Dark Squadron #1", "keep", "Round 2."),
  message("light", "Light Squadron #1 (98)", "move squadron 1 to scarif", "Battle 2"),
  message("dark", "Death-match", "report winner light", "Dark files a report"),
  message("light", "Light Squadron #1 wins", "confirm", "Darth Vader is dead"),
  message("gm", "Endor (Neutral)", "remove endor's neutrals", "Endor is rid of its neutrals"),
  message("light", "Endor (Unowned)", "Move army 1 to scar, then invade.", "moves from Hoth to Scarif"),
  message("light", "Who commands", "command luke", "Battle 3"),
  message("light", "Commander: Darth Vader", "report winner light", "Light files a report"),
  message("dark", "Light Army #1 wins", "confirm", "Light wins the campaign: Scarif has fallen."),
];
