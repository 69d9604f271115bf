// S3: the standard engagement of the Candor campaign.
import { baseAt, gapTo, LARGE_BASE, MAT_SIDE, rect } from "./geometry";
import { ATTACKER, CORNERS, DEFENDER, RADII, type Layout, type Token } from "./layout";
import {
  type Counter,
  type Deed,
  fightsOn,
  isArmed,
  isDestroyed,
  isSpaceship,
  lossText,
  type Marks,
  type Mission,
  type Operation,
  type ShipKind,
} from "./mission";

/** S3.3. */
export const MAT_LIMIT = 8;

/** S3.6. */
const KILLS: Record<ShipKind, number> = { fighter: 1, transport: 1, corvette: 3, nebulon: 5, station: 5, flagship: 10 };
const SAVED = 2;

export const JUMP_RULE =
  "An armed ship may announce a jump to hyperspace in a Planning phase. If it makes no attack in that round or the " +
  "next, it withdraws at the end of the second.";
/** S3.8. */
export const SOLO_RULE =
  "Playing alone, you move the enemy's ships too. Each heads for, and shoots at, your nearest transport, or your " +
  "nearest ship if you have none. It boards or retrieves when it can, and otherwise focuses. Its transports run for their exit.";
export const LIMIT_RULE = `A side has at most ${MAT_LIMIT} armed units on the mat. The rest wait, and come at the end of an End phase when there is room.`;

/** S3.2. The attacker's mirror the defender's. Containers that find no room on their half are not drawn. */
function tokensOf({ ships, containers = [0, 0] }: Operation, corner: number): Token[] {
  const mirrored = (y: number): number => (corner === DEFENDER ? y : MAT_SIDE - y);
  const stationed = ships.some((ship) => ship.corner === corner && ship.kind === "station");
  const station = baseAt(457, mirrored(250), 0, LARGE_BASE);
  const spots: Token[] = [];
  for (let y = 400; y > 0 && spots.length < containers[corner]; y -= 50) {
    for (const x of [337, 417, 497, 577]) {
      const token: Token = { kind: "container", corner, x, y: mirrored(y) };
      if (!stationed || gapTo(station, token) >= RADII.container) spots.push(token);
    }
  }
  const own = spots.slice(0, containers[corner]);
  return stationed ? [{ kind: "station", corner, x: station.x, y: station.y }, ...own] : own;
}

function layout(operation: Operation): Layout {
  const [top, bottom] = [rect(0, MAT_SIDE, MAT_SIDE, MAT_SIDE), rect(0, 0, MAT_SIDE, 0)];
  return {
    zones: [
      { name: "Attacker", corner: ATTACKER, area: rect(0, 814, MAT_SIDE, MAT_SIDE) },
      { name: "Defender", corner: DEFENDER, area: rect(0, 0, MAT_SIDE, 100) },
    ],
    exits: [
      { corner: ATTACKER, edge: top, transports: false },
      { corner: DEFENDER, edge: bottom, transports: false },
      { corner: ATTACKER, edge: bottom, transports: true },
      { corner: DEFENDER, edge: top, transports: true },
    ],
    tokens: CORNERS.flatMap((corner) => tokensOf(operation, corner)),
  };
}

export const TRANSPORT_RULE =
  "A transport is a large base with no attack or actions, agility 1, hull 4, shields 2 and pilot skill 0. Each round " +
  "it flies a 1 or 2 straight, or a 1 bank.";

function rules({ names: [attacker, defender], ships, imperial }: Operation): string[] {
  const station = "A station is a fixed large base with turret attack 3, agility 0, hull 10, shields 5 and skill 0.";
  const [first, second] = imperial.map((empire) => (empire ? 3 : 4));
  return [
    `Set-up: ${defender} deploys within 100 mm of the bottom edge and has initiative. ${attacker} deploys within ` +
      "100 mm of the top. A longer base just touches its edge.",
    `${LIMIT_RULE} They deploy in their zone, more than 100 mm from enemies.`,
    ...(ships.some(({ kind }) => kind === "transport") ? [TRANSPORT_RULE] : []),
    ...(ships.some(({ kind }) => kind === "station") ? [station] : []),
    "Retrieve is an action: take an enemy container within range 1. Board is an action for an armed spaceship, " +
      "against an enemy spaceship within range 1 that has no shields and at most half its hull: a hit or critical " +
      "hit on one attack die takes it.",
    `An armed ship that leaves by its own edge has withdrawn. ${JUMP_RULE} A transport is saved by the far edge, or ` +
      "by lasting the game, unless only the enemy has armed units left.",
    `Boarding scores ${first} for ${attacker} and ${second} for ${defender}. A container scores 1; a small, medium or ` +
      "large ship 1, 3 or 5; a flagship 10; a transport saved 2. The game ends after round 8, or when a side has no " +
      "armed unit left.",
  ];
}

function counters({ containers = [0, 0] }: Operation): Counter[] {
  return CORNERS.map((corner) => ({ corner, text: "Containers retrieved", points: 1, most: containers[1 - corner] }));
}

/** S3.5 and S3.6. */
function deeds(operation: Operation, marks: Marks, final: boolean): Deed[] {
  const fighting = CORNERS.map((corner) => fightsOn(operation, marks, corner));
  return operation.ships.flatMap((ship, at): Deed[] => {
    const { name, corner, kind } = ship;
    const [fate, enemy] = [marks.fates[at], 1 - corner];
    const lasted = final && fate === "stayed" && !isArmed(ship);
    if (fate === "boarded")
      return [{ corner: enemy, points: operation.imperial[enemy] ? 3 : 4, text: `${name} boarded` }];
    if (isDestroyed(fate) || (lasted && fighting[enemy] && !fighting[corner]))
      return [{ corner: enemy, points: KILLS[kind], text: lossText(ship, fate) }];
    return lasted || fate === "exited" ? [{ corner, points: SAVED, text: `${name} saved` }] : [];
  });
}

export const ENGAGEMENT: Mission = {
  name: "Candor engagement",
  summary:
    "Eight rounds of snatching containers and boarding ships, while the defender's transport runs for the far edge.",
  rounds: 8,
  layout,
  rules,
  fates: (ship) => {
    if (ship.kind === "station") return [];
    const away = isArmed(ship) ? "withdrew" : "exited";
    return isSpaceship(ship) ? [away, "boarded"] : [away];
  },
  counters,
  deeds,
  isOver: (operation, marks) => CORNERS.some((corner) => !fightsOn(operation, marks, corner)),
};
