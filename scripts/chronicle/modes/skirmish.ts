// A skirmish's story: a chapter for each round of an X-Wing mission, or for each heat of Star Wars Miniatures.
import { type Bearing, describe, type Event } from "../../../src/modes/skirmish/events";
import { musterLines } from "../../../src/battles/fielded-list";
import { missionOf, scoreOf } from "../../../src/battles/missions/score";
import { deedLines } from "../../../src/battles/missions/score-rows";
import { sumOf } from "../../../src/lib/collections";
import { listed } from "../../../src/lib/text";
import { squadLines, type Figure } from "../../../src/lists/catalogue/figures";
import { costLost } from "../../../src/modes/skirmish/rules/losses";
import { bareOperation } from "../../../src/modes/skirmish/rules/missions";
import { FIRST_CHAPTER, lastHeat, titleOf, winnersOf } from "../../../src/modes/skirmish/rules/steps";
import { scenarioOf } from "../../../src/modes/skirmish/scenarios";
import { nameOf, namesOf, playersOf } from "../../../src/modes/skirmish/setup/settings";
import { boutLine } from "../../../src/modes/skirmish/ui/words";
import type { Skirmish, SkirmishView } from "../../../src/modes/skirmish/view";
import type { Bout, Sortie, Troop } from "../../../src/modes/skirmish/world";
import { gridField, matField } from "../fields";
import type { Chapter, Chronicler, Clash, Field, Story } from "../story";
import { standingLog } from "../telling";

type Told = Event & Bearing;
type Part = { label: string; lines: Told[] };
type Telling = Pick<Story, "measures" | "chapters" | "fallen">;

const COLORS = ["#FF8A7A", "#9CD6FF", "#86E3B0", "#FFE066", "#C9A6FF", "#FFB070", "#6FE0DC", "#FF9ED2"];

/** A game that was given up for another scenario is no part of the story. */
function partsOf(log: Told[]): Part[] {
  const standing = standingLog(log, (lines, key) => lines.findLastIndex(({ mark }) => mark === key) + 1);
  const parts: Part[] = [];
  for (const line of standing) {
    if (line.chapter === FIRST_CHAPTER) parts.length = 0;
    if (line.chapter !== undefined) parts.push({ label: line.chapter, lines: [] });
    parts.at(-1)?.lines.push(line);
  }
  return parts;
}

function chapterOf({ label, lines }: Part, figures: number[][], battles: Clash[]): Chapter {
  return { label, owners: [], tokens: [], figures, battles, events: lines.map((line) => describe(line)) };
}

function flight(game: SkirmishView, { operation, marks, stage }: Sortie, parts: Part[]): Telling {
  const { squadrons, settings } = game;
  const score = scoreOf(operation, marks, game.ending !== undefined || stage === "reported" || stage === "disputed");
  const clash: Clash = {
    title: scenarioOf(settings).name,
    forces: squadrons.map(({ player, roster }, corner) => ({
      camp: player,
      name: operation.names[corner],
      units: musterLines(roster?.units ?? []),
    })),
    outcome: [...(game.ending ? [game.ending.reason] : []), ...deedLines(operation, score)],
  };
  let points: readonly number[] = [0, 0];
  const chapters = parts.map((part) => {
    const last = part === parts.at(-1);
    points = last ? score.points : (part.lines.findLast((line) => line.points)?.points ?? points);
    const own = playersOf(settings).map(
      (player) => points[squadrons.findIndex((squadron) => squadron.player === player)],
    );
    return chapterOf(part, [own], last ? [clash] : []);
  });
  const fallen = operation.ships.flatMap(({ name, named, corner }, at) => {
    const part = parts.findLast(({ lines }) => lines.some(({ ship }) => ship === at)) ?? parts.at(-1);
    const lost = named && marks.fates[at] === "destroyed";
    return lost ? [{ name, camp: squadrons[corner].player, when: part?.label ?? "", where: clash.title }] : [];
  });
  return { measures: ["Victory points"], chapters, fallen };
}

function defeated({ squads }: SkirmishView, { squad, hp }: Troop): Figure[] {
  return squads[squad].figures.filter((_figure, at) => hp[at] === 0);
}

function clashOf(game: SkirmishView, bout: Bout): Clash {
  const troops = bout.teams.flatMap((team) => team.troops);
  const losses = troops.filter((troop) => defeated(game, troop).length > 0);
  return {
    title: `Skirmish ${bout.heat}`,
    place: game.maps.length > 1 ? `Map ${bout.map + 1}` : undefined,
    forces: troops
      .map(({ squad }) => game.squads[squad])
      .map((squad) => ({ camp: squad.player, name: titleOf(squad), units: squadLines(squad.figures) })),
    outcome: [
      boutLine(game, bout),
      ...losses.map(
        (troop) => `${titleOf(game.squads[troop.squad])} loses ${listed(squadLines(defeated(game, troop)))}.`,
      ),
    ],
  };
}

/** The first chapter is the set-up, so each heat's number is its chapter's place. */
function heats(game: SkirmishView, parts: Part[]): Telling {
  const players = playersOf(game.settings);
  const chapters = parts.map((part, heat) => {
    const fought = game.bouts.filter((bout) => bout.heat <= heat);
    const teams = fought.flatMap((bout) => bout.teams);
    const wins = players.map((player) => fought.filter((bout) => winnersOf(bout).includes(player)).length);
    const lost = players.map((player) =>
      sumOf(teams, (team) => (team.players.includes(player) ? costLost(game, team) : 0)),
    );
    return chapterOf(
      part,
      [wins, lost],
      fought.filter((bout) => bout.heat === heat).map((bout) => clashOf(game, bout)),
    );
  });
  const fallen = game.bouts.flatMap(({ teams, heat, map }) =>
    teams.flatMap(({ troops }) =>
      troops.flatMap((troop) =>
        defeated(game, troop)
          .filter(({ character }) => character !== undefined)
          .map(({ name }) => ({
            name,
            camp: game.squads[troop.squad].player,
            when: `Skirmish ${heat}`,
            where: `Map ${map + 1}`,
          })),
      ),
    ),
  );
  return { measures: ["Skirmishes won", "Points lost by their side"], chapters, fallen };
}

function fieldsOf(game: SkirmishView): Field[] {
  const { settings, sortie, squadrons } = game;
  const { mission, name, rim } = scenarioOf(settings);
  const colorOf = (player: string): string => COLORS[playersOf(settings).indexOf(player)];
  if (mission !== undefined) {
    const operation = sortie?.operation ?? bareOperation(mission, settings);
    const layout = missionOf(operation).layout(operation);
    const colors = [0, 1].map((corner) => (squadrons[corner] ? colorOf(squadrons[corner].player) : COLORS[corner]));
    return [matField(name, { ...layout, tokens: sortie?.tokens ?? layout.tokens }, sortie?.taken ?? [], colors)];
  }
  const maps = game.maps.length > 0 ? game.maps : [{ tiles: [], starters: [] }];
  return maps.map(({ tiles, starters }, map) => {
    const teams =
      lastHeat(game)
        .find((bout) => bout.map === map)
        ?.teams.map(({ players }) => players) ?? [];
    // Where the rim is for deploying, nobody starts from a tile.
    const owners = rim !== undefined ? [] : starters.length > 0 ? starters : teams.map(([first]) => first);
    const title = [`Map ${map + 1}`, teams.map((players) => namesOf(players)).join(" against ")].filter(Boolean);
    const starts = owners.map((player) => ({ name: nameOf(player), color: colorOf(player) }));
    return gridField(title.join(": "), tiles, starts, rim);
  });
}

export const CHRONICLER: Chronicler<Skirmish> = ({ view: { game }, log }) => {
  const { settings, sortie, squads, squadrons } = game;
  const parts = game.begun ? partsOf(log) : [];
  const hidden = squads.filter(({ status, figures }) => status !== "shown" && figures.length > 0);
  const lists = sortie
    ? []
    : squadrons.flatMap(({ player, roster }) =>
        roster ? [{ title: `${nameOf(player)}'s list`, lines: musterLines(roster.units) }] : [],
      );
  return {
    title: `${settings.name}: ${scenarioOf(settings).name}`,
    camps: playersOf(settings).map((id, at) => ({ id, name: nameOf(id), color: COLORS[at] })),
    places: [],
    links: [],
    fields: fieldsOf(game),
    ...(sortie ? flight(game, sortie, parts) : heats(game, parts)),
    secrets: [...hidden.map((squad) => ({ title: titleOf(squad), lines: squadLines(squad.figures) })), ...lists],
  };
};
