// L2.2 and L3.3: whether these commanders make a season, and what set-up should say about it.
import type { Arena } from "../../../battles/briefing";
import { commanderId } from "../../../engine/commanders";
import { twinOf } from "../../../lib/spelling";
import { listed } from "../../../lib/text";
import { nextCommanderId } from "../setup/commanders";
import { type Commander, enemyOf, isLeague, type Settings, SIDE_NAMES, SIDES } from "../setup/settings";
import { ARENAS, pairingsFor, playsGame, sharedGames } from "./fixtures";
import { playsIn } from "./season";

const GAME_WORDS: Record<Arena, string> = { space: "in space", ground: "on the ground" };

function isContested(commanders: readonly Commander[], arena: Arena): boolean {
  return SIDES.every((side) => commanders.some((own) => own.side === side && playsGame(own, arena)));
}

/** A side that names nobody has one commander, who plays both games. */
export function withBothSides(commanders: readonly Commander[]): readonly Commander[] {
  const lacking = SIDES.filter((side) => !commanders.some((own) => own.side === side));
  const added = lacking.map((side): Commander => ({
    id: commanderId(side, 1),
    side,
    name: unusedName(commanders, `${SIDE_NAMES[side]} Leader`),
    seat: 0,
    plays: "both",
  }));
  return [...commanders, ...added];
}

function unusedName(commanders: readonly Commander[], wish: string): string {
  const taken = commanders.map(({ name }) => name);
  return twinOf(wish, taken) === undefined ? wish : unusedName(commanders, `${wish} II`);
}

/** L2.2: the bots that play a game in which no two people could meet. */
export function fillersFor(commanders: readonly Commander[]): Commander[] {
  return ARENAS.filter((arena) => !isContested(commanders, arena)).flatMap((arena) =>
    SIDES.map((side) => ({
      id: nextCommanderId(commanders, side),
      side,
      name: unusedName(commanders, `${SIDE_NAMES[side]} ${arena === "space" ? "Admiral" : "General"}`),
      plays: arena,
      bot: "strategist",
    })),
  );
}

/** L3.3. */
export function lineUpFault(commanders: readonly Commander[]): string | undefined {
  const alone = commanders.find(
    (own) => !commanders.some((other) => other.side !== own.side && sharedGames(own, other).length > 0),
  );
  if (!alone) return undefined;
  const where = GAME_WORDS[alone.plays as Arena];
  return `${alone.name} could meet nobody: no commander of ${SIDE_NAMES[enemyOf(alone.side)]} plays ${where}.`;
}

/** A sentence for each way in which a week will not be one game for everyone. */
export function lineUpNotes(named: readonly Commander[]): string[] {
  const commanders = withBothSides(named);
  if (lineUpFault(commanders) !== undefined) return [];
  const week = pairingsFor(commanders, [], [], "light");
  const gamesOf = ({ id }: Commander): number => week.filter((pairing) => playsIn(pairing, id)).length;
  const notes = SIDES.flatMap((side) => {
    const team = commanders.filter((own) => own.side === side);
    const [resting, twice] = [0, 2].map((games) => team.filter((own) => gamesOf(own) === games).length);
    const volunteers = team.filter(({ volunteer }) => volunteer).map(({ name }) => name);
    const byes = `Each week ${resting} of ${SIDE_NAMES[side]}'s commanders will have a bye, in turn, unless one of ${SIDE_NAMES[enemyOf(side)]}'s volunteers to play twice.`;
    return [
      ...(twice > 0 ? [`${listed(volunteers, "or")} will play twice a week.`] : []),
      ...(resting > 0 ? [byes] : []),
    ];
  });
  const rolled = ARENAS.filter((arena) => !isContested(commanders, arena));
  return [
    ...notes,
    ...rolled.map(
      (arena) =>
        `No two commanders can meet ${GAME_WORDS[arena]}, so each side gets a bot whose battles there are rolled.`,
    ),
  ];
}

/** In a league, L3.3 must hold by the start. It need not while commanders are still being added. */
export function commandersFault(settings: Settings): string | undefined {
  return isLeague(settings) ? lineUpFault(withBothSides(settings.commanders ?? [])) : undefined;
}
