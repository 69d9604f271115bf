// Galactic Conquest's story, replayed from its log.
import { musterLines } from "../../../src/battles/fielded-list";
import type { Event } from "../../../src/modes/conquest/events";
import { veteranName } from "../../../src/modes/conquest/rules/service-record";
import { isLeague, SIDE_NAMES, SIDES } from "../../../src/modes/conquest/setup/settings";
import { TRAITS } from "../../../src/modes/conquest/setup/traits";
import { TRAIT_ICONS } from "../../../src/modes/conquest/ui/trait-icons";
import type { Conquest, WarView } from "../../../src/modes/conquest/view";
import { planetLookOf } from "../../../src/shell/board/planet-looks";
import { presentOf } from "../conquest/forces";
import { Replay } from "../conquest/replay";
import { roundWord, tablesOf, veteransOf } from "../conquest/season";
import type { Chronicler, Feature, Place, Story } from "../story";
import { standingLog, twoCamps } from "../telling";

/** A turn's mark lies after the heroes who return with it, and a report's after its filing. */
function cut(log: Event[], key: string): number {
  const marked = log.findLastIndex(
    (event) =>
      (event.kind === "reported" && event.verdict === "filed" && key === `report ${event.number}`) ||
      (event.kind === "week" && key === `week ${event.week}`),
  );
  const turns = log.flatMap(({ kind }, at) => (kind === "turn" ? [at] : []));
  const turn = turns.find((_at, count) => key === `turn ${count + 1}`);
  if (turn === undefined) return marked + 1;
  let end = turn + 1;
  while (log[end]?.kind === "recovered") end += log[end + 1]?.kind === "entered" ? 2 : 1;
  return end;
}

function secretsIn({ forces, staged, sightings }: WarView): Story["secrets"] {
  return [
    ...forces.flatMap(({ id, at, secrets }) =>
      secrets ? [{ title: `${id} at ${at}`, lines: musterLines(secrets.roster.units) }] : [],
    ),
    ...staged
      .filter(({ id }) => !forces.some(({ secrets }) => secrets?.list === id))
      .map(({ side, roster }) => ({
        title: `Staged by ${SIDE_NAMES[side]}: ${roster.title}`,
        lines: musterLines(roster.units),
      })),
    ...sightings
      .filter(({ how }) => how === "intelligence")
      .map(({ force, round, lines }) => ({ title: `${force}, by Intelligence in round ${round}`, lines: [...lines] })),
  ];
}

function placesOf({ planets, settings }: WarView): Place[] {
  return planets.map(({ name, x, z, traits = [] }, at) => {
    const home: Feature[] = SIDES.some((side) => settings.homes[side] === name) ? [{ icon: "home", name: "Home" }] : [];
    const features = [...home, ...traits.map((trait) => ({ icon: TRAIT_ICONS[trait], name: TRAITS[trait].label }))];
    return { name, x, z, look: planetLookOf(name, at), features };
  });
}

/** The named dead, and the unnamed units that died with a rank. */
function fallenIn(war: WarView, { graves, deeds }: Replay): Story["fallen"] {
  const named = war.dead.map(({ name, side, round }) => ({ name, side, round, where: graves.get(`${name} ${round}`) }));
  const ranked = war.records.flatMap((own) =>
    own.died === undefined || own.named !== undefined || own.callsign === undefined
      ? []
      : [{ name: veteranName(own), side: own.side, round: own.died, where: deeds.get(own.id)?.at(-1)?.place }],
  );
  return [...named, ...ranked]
    .sort((a, b) => a.round - b.round)
    .map(({ name, side, round, where = "Not in battle" }) => ({
      name,
      camp: side,
      when: `${roundWord(war)} ${round}`,
      where,
    }));
}

export const CHRONICLER: Chronicler<Conquest> = ({ view: { game }, log, state }) => {
  const briefed = state.world.sightings.filter(({ how }) => how === "battle");
  const replay = new Replay(game, standingLog<Event>(log, cut), briefed);
  return {
    title: game.settings.name,
    camps: twoCamps(SIDES, SIDE_NAMES),
    places: placesOf(game),
    links: [...game.settings.lanes],
    measures: isLeague(game.settings) ? ["Points", "Planets", "Orbits"] : ["Planets", "Income"],
    chapters: replay.chapters.all(replay.position()),
    now: presentOf(game),
    tables: tablesOf(game),
    veterans: veteransOf(game, replay),
    fallen: fallenIn(game, replay),
    secrets: secretsIn(game),
  };
};
