// What a campaign with commanders or veterans adds to its story: standings, fixtures, results, honours and careers.
import { RANK_NAMES } from "../../../src/battles/fielded-list";
import { listed } from "../../../src/lib/text";
import { billingText } from "../../../src/modes/conquest/league/events";
import { placeName } from "../../../src/modes/conquest/league/front";
import { sideOf, victorOf, type GameResult, type Pairing } from "../../../src/modes/conquest/league/season";
import { careerText, rankOf, veteranName } from "../../../src/modes/conquest/rules/service-record";
import { SIDE_NAMES, SIDES } from "../../../src/modes/conquest/setup/settings";
import type { Career, WarView } from "../../../src/modes/conquest/view";
import type { Roll, Table } from "../story";
import { commanderName } from "./forces";
import type { Replay } from "./replay";

export function roundWord({ season }: WarView): string {
  return season ? "Week" : "Round";
}

/** A side without commanders plays under its own name, and so do the neutrals. */
function nameOf(war: WarView, party: string): string {
  const side = SIDES.find((own) => own === party);
  return commanderName(war, party) ?? (side ? SIDE_NAMES[side] : "the neutrals");
}

function gameText(war: WarView, { arena, attacker, defender }: Pairing): string {
  return billingText({ arena, attacker: nameOf(war, attacker), defender: nameOf(war, defender) });
}

function standings({ standings: lines }: WarView): Table {
  // Reports need not carry a score.
  const scored = lines.some((line) => line.scored + line.conceded > 0);
  return {
    title: "Standings",
    head: ["Commander", "Games", "Won", "Drawn", "Lost", ...(scored ? ["Score"] : [])],
    rows: lines.map(({ side, name, games, wins, draws, losses, ...line }) => ({
      camp: side,
      cells: [name, games, wins, draws, losses, ...(scored ? [`${line.scored}–${line.conceded}`] : [])],
    })),
  };
}

function fixtures(war: WarView): Table {
  const { week = 0, fixtures: current = [], next = [] } = war.season ?? {};
  const stages = { orders: "Orders are due", lists: "A list is to be picked", game: "To be played" };
  const rows = [
    ...current.map((own) => [own.week, gameText(war, own), own.winner ? "Played" : stages[own.stage]]),
    ...next.map((own) => [week + 1, gameText(war, own), "Next week"]),
  ];
  return { title: "Fixtures", head: ["Week", "Game", "Stage"], rows: rows.map((cells) => ({ cells })) };
}

function resultText(war: WarView, result: GameResult): string {
  const { arena, planet, winner, raid, score } = result;
  const victor = victorOf(result);
  const place = raid || !war.season ? undefined : placeName(arena, planet);
  const deed = place === undefined ? "wins" : `${winner === "attacker" ? "takes" : "holds"} ${place}`;
  const figures = score && (winner === "defender" ? [...score].reverse() : score).join("–");
  return [victor === undefined ? "A draw" : `${nameOf(war, victor)} ${deed}`, figures].filter(Boolean).join(", ");
}

function results(war: WarView): Table {
  const rows = [...war.results]
    .sort((a, b) => a.number - b.number)
    .map((result) => {
      const victor = victorOf(result);
      const cells = [result.week, gameText(war, result), resultText(war, result)];
      return { camp: victor && sideOf(victor), cells, colored: 2 };
    });
  return { title: "Results", head: [roundWord(war), "Game", "Result"], rows };
}

function honours({ season }: WarView): Table {
  const rows = (season?.honours ?? []).map(({ title, names, side, deed }) => ({
    // Those who share an honour may be of both sides.
    camp: names.length === 1 ? side : undefined,
    cells: [`${title}: ${deed}`, listed(names)],
    colored: 1,
  }));
  return { title: "Roll of honour", head: ["Honour", "Who"], rows };
}

export function tablesOf(war: WarView): Table[] {
  return [standings(war), honours(war), fixtures(war), results(war)];
}

function careerOf(career: Career, { deeds }: Replay): Roll["entries"][number] {
  const state = career.died !== undefined ? ["fallen"] : career.wounded ? ["wounded"] : [];
  return {
    name: veteranName(career),
    note: [RANK_NAMES[rankOf(career)], ...state].join(", "),
    lines: [
      `${careerText(career)}. ${career.experience} experience.`,
      ...(deeds.get(career.id) ?? []).map(({ text }) => text),
    ],
  };
}

/** Each commander's units that have a name, a rank or a deed to tell, the most experienced first (L6.1). */
export function veteransOf(war: WarView, replay: Replay): Roll[] {
  const told = war.records
    .filter((own) => own.named !== undefined || rankOf(own) > 0 || replay.deeds.has(own.id))
    .sort((a, b) => b.experience - a.experience);
  const ownerOf = ({ commander, side }: Career): string => commander ?? side;
  return [...new Set(told.map(ownerOf))].sort().map((owner) => ({
    title: nameOf(war, owner),
    camp: sideOf(owner),
    entries: told.filter((own) => ownerOf(own) === owner).map((own) => careerOf(own, replay)),
  }));
}
