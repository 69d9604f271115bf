// The steps that X-Wing scenarios are written in.
import { musterLines, pointsOf } from "../../../battles/fielded-list";
import { entering } from "../../../battles/missions/arrivals";
import { shipOf, supplied } from "../../../battles/missions/forces";
import { baseAt, LARGE_BASE, MAT_SIDE } from "../../../battles/missions/geometry";
import { DEFENDER } from "../../../battles/missions/layout";
import type { MissionId, Operation, Ship } from "../../../battles/missions/mission";
import { blankMarks, missionOf } from "../../../battles/missions/score";
import { present } from "../../../lib/collections";
import { sourceOf, unitEntry } from "../../../lists/catalogue/catalogue";
import { starters } from "../../../lists/catalogue/starters";
import { EDITIONS } from "../../../lists/editions";
import { parentOf } from "../../../lists/factions";
import type { Faction, Roster, Unit } from "../../../lists/list";
import type { Scenario } from "../scenario";
import { PLAYERS, type Settings } from "../setup/settings";
import type { Frame, Game } from "../world";
import { disclose, say } from "./steps";

export const FIRST_AIM = baseAt(MAT_SIDE / 2, 800, 180, LARGE_BASE);

/** Which corner flies for the Empire. */
function imperialOf({ options: { attacker } }: Settings): boolean[] {
  return [attacker === "empire", attacker !== "empire"];
}

function sideNames(settings: Settings): string[] {
  return imperialOf(settings).map((empire) => (empire ? "The Empire" : "The Rebellion"));
}

/** A mission without lists, for its rules and its layout. */
export function bareOperation(mission: MissionId, settings: Settings, ships: readonly Ship[] = []): Operation {
  return { mission, names: sideNames(settings), imperial: imperialOf(settings), ...supplied(mission, ships) };
}

export function askForLists({ world }: Game): Frame {
  world.squadrons = imperialOf(world.settings).map((empire) => ({
    player: PLAYERS[empire ? 0 : 1],
    waves: [],
    ready: false,
  }));
  return { kind: "lists" };
}

/** Neither side flies the other's pilots. Some ships, such as the TIE Fighter, have pilots of both. */
export function sideFault({ factions, units }: Roster, corner: number, settings: Settings): string | undefined {
  const [enemy, word] = imperialOf(settings)[corner] ? ["rebel", "Rebel"] : ["empire", "Imperial"];
  const isEnemy = (faction: Faction): boolean => parentOf(faction) === enemy;
  const side = sideNames(settings)[corner];
  const stray = units.find((unit) => {
    const own = unitEntry(sourceOf(settings.options.edition), unit)?.factions ?? [];
    return own.length > 0 && own.every((faction) => isEnemy(faction));
  });
  if (stray) return `${stray.name} is one of the ${word} pilots, and this list is for ${side}.`;
  return factions.some((faction) => isEnemy(faction))
    ? `That list is ${word}, and this one is for ${side}.`
    : undefined;
}

/** S3.7 and S4.9: each side flies an ordinary list of the edition. */
export const ORDINARY_LISTS: Pick<Scenario, "listRule" | "listFault" | "starters"> = {
  listRule: (corner, { options: { edition } }) =>
    `You ${corner === DEFENDER ? "defend" : "attack"}, with up to ${EDITIONS[edition].standard} points of ${EDITIONS[edition].label}.`,
  listFault: (roster, corner, settings) => {
    const [points, limit] = [pointsOf(roster.units), EDITIONS[settings.options.edition].standard];
    if (points > limit) return `That list has ${points} points, and the limit is ${limit}.`;
    return sideFault(roster, corner, settings);
  },
  starters: (corner, settings) => starters(settings.options.edition, imperialOf(settings)[corner] ? "empire" : "rebel"),
};

/** Shows both lists, and gives their ships. `marked` adds what the mission needs to know of one. */
export function showLists(game: Game, marked: (unit: Unit) => Partial<Ship> = () => ({})): Ship[] {
  const { squadrons, settings } = game.world;
  return squadrons.flatMap(({ player, roster, waves }, corner) => {
    const { units } = present(roster, "a list");
    disclose(game, "listShown", player, pointsOf(units), musterLines(units));
    return units.map((unit, at) => {
      const ship = shipOf(unit, settings.options.edition, corner);
      return { ...ship, mortal: ship.named, wave: waves[at], ...marked(unit) };
    });
  });
}

/** `deploying` are the corners that set up, in order. Ships in waves stay off the mat, but for the first. */
export function fly(game: Game, operation: Operation, deploying: readonly number[]): Frame {
  const { ships } = operation;
  const marks = blankMarks(operation);
  const entered = ships.some(({ wave }) => wave !== undefined)
    ? ships.flatMap(({ wave = 1 }, at) => (wave === 1 ? [at] : []))
    : entering(operation, marks.fates, [], 0);
  game.world.sortie = {
    operation,
    stage: "deploying",
    deploying,
    round: 0,
    initiative: DEFENDER,
    marks,
    tokens: missionOf(operation).layout(operation).tokens,
    taken: [],
    entered,
    fresh: entered,
    waveRound: 0,
    jumps: [],
    arriving: [],
    aim: FIRST_AIM,
    landed: [],
  };
  say(game, "laidOut", missionOf(operation).name, operation.names[deploying[0]]);
  return { kind: "sortie" };
}
