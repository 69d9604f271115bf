// The Candor campaign's story. Each turn's event holds the map as the turn before left it.
import { describe, type Event, type Position } from "../../../src/modes/candor/events";
import { battleTitle, cornersOf } from "../../../src/modes/candor/rules/battle-orders";
import { positionOf } from "../../../src/modes/candor/rules/position";
import { ADJECTIVES, SIDE_NAMES, SIDES, THEATRES, type Side } from "../../../src/modes/candor/setup/units";
import { LOOKS, theatreName } from "../../../src/modes/candor/ui/board";
import { SITES } from "../../../src/modes/candor/ui/places";
import type { Candor } from "../../../src/modes/candor/view";
import type { Chronicler, Place, Position as MapPosition, Story, Token } from "../story";
import { Chapters, standingLog, twoCamps } from "../telling";

const DEEP_SPACE = "Deep space";

/** A mark lies just after its turn or battle began. The admiral has rolled his REP by then. */
function cut(log: Event[], key: string): number {
  const at = log.findLastIndex(
    (event) =>
      (event.kind === "turn" && key === `turn ${event.turn}`) ||
      (event.kind === "battle" && key === `battle ${event.number}`),
  );
  const next = log[at + 1] as Event | undefined;
  return next?.kind === "rep" && next.admiral ? at + 2 : at + 1;
}

const UNITS = {
  fleet: { icon: "capital", kind: "Fleet's strength" },
  garrison: { icon: "fighter", kind: "Garrison's strength" },
  escort: { icon: "shield", kind: "Escort's strength" },
} as const;

function tokensOf(position: Position, camp: Side): Token[] {
  const { fleet, fleetStrength, garrisons } = position[camp];
  const token = (place: string, what: keyof typeof UNITS, strength: number): Token[] => {
    const name = `${ADJECTIVES[camp]} ${what}, strength ${strength}`;
    return strength === 0 ? [] : [{ place, camp, mark: `${strength}`, name, ...UNITS[what] }];
  };
  return [
    ...token(fleet === "deep" ? DEEP_SPACE : theatreName(fleet), "fleet", fleetStrength),
    ...THEATRES.flatMap((theatre, at) =>
      token(theatreName(theatre), theatre === "convoy" ? "escort" : "garrison", garrisons[at]),
    ),
  ];
}

function mapOf(position: Position): MapPosition {
  const stands = SIDES.map((side) => position[side]);
  return {
    owners: SIDES.flatMap((camp) => position[camp].held.map((area) => ({ place: theatreName(area), camp }))),
    tokens: SIDES.flatMap((side) => tokensOf(position, side)),
    figures: [
      stands.map(({ score }) => score),
      stands.map(({ held }) => held.length),
      stands.map(({ fleetStrength, garrisons }) => garrisons.reduce((sum, own) => sum + own, fleetStrength)),
    ],
  };
}

/** As on the table, with deep space below the rest. */
function placesOf(): Place[] {
  const areas = THEATRES.map((theatre, at): Place => {
    const { x, y } = SITES[theatre].pixel;
    return { name: theatreName(theatre), x, z: -y, look: theatre === "convoy" ? { icon: "transport" } : LOOKS[at] };
  });
  const depths = areas.map(({ z }) => z);
  const z = Math.min(...depths) - (Math.max(...depths) - Math.min(...depths)) * 0.6;
  return [...areas, { name: DEEP_SPACE, x: SITES.convoy.pixel.x, z, look: { icon: "special" } }];
}

export const CHRONICLER: Chronicler<Candor> = ({ view: { game }, log }) => {
  const chapters = new Chapters();
  const fallen: Story["fallen"] = [];
  for (const event of standingLog<Event>(log, cut)) {
    if (event.kind === "turn") chapters.begin(`Turn ${event.turn}`, mapOf(event.position));
    const { label, events, battles } = chapters.open;
    events.push(describe(event));
    if (event.kind === "battle") {
      const forces = cornersOf(event).map((camp) => ({ camp, name: SIDE_NAMES[camp], units: [...event.forces[camp]] }));
      const place = theatreName(event.theatre);
      battles.push({ title: battleTitle(event), number: event.number, place, forces, outcome: [] });
    }
    const clash = battles.at(-1);
    if (clash && event.kind === "roll") clash.rolled = true;
    if (clash && event.kind === "result") {
      clash.outcome = [event.summary];
      for (const { side, name } of event.fallen)
        fallen.push({ name, camp: side, when: label, where: clash.place ?? "" });
    }
  }
  return {
    title: game.settings.name,
    camps: twoCamps(SIDES, SIDE_NAMES),
    places: placesOf(),
    links: [],
    measures: ["Victory points", "Areas", "Strength"],
    chapters: chapters.all(mapOf(positionOf(game))),
    fallen,
  };
};
