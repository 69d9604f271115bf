// What things are worth to the strategist, in credits of the default campaign unless they are shares or counts.
export const WORTH = {
  /** The enemy's home, and his own. He expects to win a long war, so he risks little to end it early. */
  victory: 2500,
  defeat: 10000,
  freePlanet: 700,
  enemyPlanet: 1000,
  /** On top of those: each trait of a planet, and each credit that it pays above the usual. */
  trait: 150,
  richer: 5,
  /** One of his own forces, while he is poor. It is worth half with `wealth` times its price in the treasury. */
  force: 700,
  wealth: 3,
  /** One of the enemy's, times his own lead in income up to `lead`. Its waiting bonus is worth the share `drain`. */
  kill: 600,
  lead: 3,
  drain: 0.2,
  /** On top of their force. */
  pilot: 15,
  hero: 60,
  /** A beaten squadron that can retreat is refilled for nothing. */
  setback: 60,
  neutralsBeaten: 250,
  blockade: 150,
  /** A jump nearer to the next thing to do, and to the enemy's home. */
  stride: 50,
  advance: 25,
  /** How much less a move is worth for each further jump that it takes. */
  haste: 0.6,
  /** The share of a prize that is left for each turn that an army needs to get there. */
  delay: 0.5,
  /** The share of its points that a squadron is thought to keep in a battle that was not rolled. */
  mauled: 0.7,
  /** The share that counts of a threat to his home that needs another turn, or a battle on the way. */
  distant: 0.04,
  hindered: 0.3,
  /** The chance of losing his home at which he thinks of Sabotage, and the share of the threat that it removes. */
  alarm: 0.08,
  sabotage: 0.8,
  /** The forces that he wants beyond the enemy's number. He matches no more than `armies` of its armies. */
  spareSquadrons: 2,
  spareArmies: 1,
  armies: 3,
  /** The share of `force` that a squadron beyond those is worth. */
  surplus: 0.6,
  /** A bonus must bring this many times its price while he saves for a force. */
  saving: 2,
  /** A bonus that waits for no battle in particular, once he has credits to spare. */
  idle: 150,
};
