// How a season is put into words on the panels.
import type { Arena } from "../../../../battles/briefing";
import { dateOf } from "../../../../lib/dates";
import { EDITIONS, GAME_NAMES } from "../../../../lists/editions";
import { planetOf } from "../../league/games";
import { commanderIn, type Pairing } from "../../league/season";
import { targetOf } from "../../league/state";
import type { FixtureView } from "../../league/view";
import { editionFor, enemyOf } from "../../setup/settings";
import type { WarView } from "../../view";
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
