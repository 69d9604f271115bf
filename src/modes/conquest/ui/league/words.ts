// How a season is put into words on the panels.
import type { Arena } from "../../../../battles/briefing";
import type { Party } from "../../../../engine/prompt";
import { dateOf } from "../../../../lib/dates";
import { listed } from "../../../../lib/text";
import { EDITIONS, GAME_NAMES } from "../../../../lists/editions";
import { placeName } from "../../league/front";
import { planetOf } from "../../league/games";
import { commanderIn, type Pairing, playsIn, victorOf } from "../../league/season";
import { targetOf } from "../../league/state";
import type { FixtureView } from "../../league/view";
import { veteranName } from "../../rules/service-record";
import { editionFor, enemyOf } from "../../setup/settings";
import type { Career, WarView } from "../../view";
import { commanderName } from "../seat";

export function gameName({ settings }: WarView, arena: Arena): string {
  return GAME_NAMES[EDITIONS[editionFor(settings, arena)].game];
}

/** "Ana attacks Dee". */
export function pairingName(war: WarView, { attacker, defender }: Pairing): string {
  return `${commanderName(war, attacker)} attacks ${commanderName(war, defender)}`;
}

export function dueText(what: string, day: number | undefined): string {
  return day === undefined ? "" : `${what} due by ${dateOf(day)}.`;
}

/** How far a game has come, as everyone may know it. */
export function progressOf(war: WarView, fixture: FixtureView): string {
  const { stage, given, winner, number, carried } = fixture;
  if (stage === "orders") {
    return given.length === 0
      ? "no order is in"
      : `waiting for ${commanderName(war, commanderIn(fixture, enemyOf(given[0])))}`;
  }
  const place = targetOf(fixture) === undefined ? `a raid on ${planetOf(fixture)}` : `for ${planetOf(fixture)}`;
  if (winner === "draw") return `${place}: a draw`;
  if (winner !== undefined) return `${place}: ${commanderName(war, fixture[winner])} won`;
  const reported = war.battles.some((battle) => battle.number === number && battle.stage !== "fighting");
  return `${place}${reported ? ", reported" : carried ? ", carried over" : ""}`;
}

/** The Aftermath passes in a moment, so the next week opens with what it meant for this commander. */
export function lastWeekOf(war: WarView, owner: Party): { text: string; won: boolean } | undefined {
  const week = war.round;
  const games = war.results.filter((result) => result.week === week - 1 && playsIn(result, owner));
  if (games.length === 0) return undefined;
  const told = games.map((result) => {
    const { attacker, defender, arena, planet, raid } = result;
    const [opponent, victor] = [commanderName(war, attacker === owner ? defender : attacker), victorOf(result)];
    if (victor === undefined) return `you drew with ${opponent}`;
    const [won, lost] = attacker === owner ? ["took", "did not take"] : ["held", "lost"];
    const place = raid ? "" : `, and ${victor === owner ? won : lost} ${placeName(arena, planet)}`;
    return `you ${victor === owner ? "beat" : "lost to"} ${opponent}${place}`;
  });
  const names = (which: (career: Career) => boolean): string =>
    listed(war.records.filter((own) => own.commander === owner && which(own)).map((own) => veteranName(own)));
  const [dead, wounded] = [names(({ died }) => died === week - 1), names((own) => own.wounded)];
  const losses = `${dead === "" ? "" : ` Dead: ${dead}.`}${wounded === "" ? "" : ` Wounded: ${wounded}.`}`;
  return { text: `Last week ${told.join("; ")}.${losses}`, won: games.every((result) => victorOf(result) === owner) };
}
