// Lists in the typed form, with their first-edition and Legion costs.
const lines = (...units: string[]) => units.join("\n");

/** 29 + 21 + 25 + 25. */
export const WEDGE = lines("Wedge Antilles", "Rookie Pilot", "2x Blue Squadron Pilot + Advanced Sensors");
/** 4 x 25, all unnamed. */
export const B_WINGS = "4x Blue Squadron Pilot + Advanced Sensors";
/** 8 x 12. */
export const TIES = "8x Academy Pilot";
/** 29 + 5 x 12. */
export const VADERS_TIES = lines("Darth Vader [TIE Advanced]", "5x Academy Pilot");
/** 4 x 20. */
export const SCUM = "4x Cartel Marauder";

export const LUKE = "Luke Skywalker (Hero of the Rebellion) (200)";
export const REBELS = lines("Rebel Officer (Fighting for Freedom) (100)", "7x Rebel Troopers (100)");
export const LUKES_ARMY = lines(LUKE, "6x Rebel Troopers (100)");
export const STORMTROOPERS = lines("Imperial Officer (Ruthless Efficiency) (100)", "7x Stormtroopers (100)");
export const VADERS_ARMY = lines("Darth Vader (Dark Lord of the Sith) (200)", "6x Stormtroopers (100)");
