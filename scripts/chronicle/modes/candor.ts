// The Candor campaign's story. Each turn's event holds the map as the turn before left it.
import { describe, type Event, type Position } from "../../../src/modes/candor/events";
import { battleTitle, cornersOf } from "../../../src/modes/candor/rules/battle-orders";
import { positionOf } from "../../../src/modes/candor/rules/position";
import { ADJECTIVES, SIDE_NAMES, SIDES, THEATRES, type Side } from "../../../src/modes/candor/setup/units";
import { COLORS, theatreName } from "../../../src/modes/candor/ui/board";
import { cellOf } from "../../../src/modes/candor/ui/places";
import type { Candor } from "../../../src/modes/candor/view";
import { standingLog, type Chapter, type Chronicler, type Clash, type Story } from "../story";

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

function tokensOf(position: Position, camp: Side): Chapter["tokens"] {
  const { fleet, fleetStrength, garrisons } = position[camp];
  const token = (place: string, letter: string, what: string, strength: number): Chapter["tokens"] => {
    const name = `${ADJECTIVES[camp]} ${what}, strength ${strength}`;
    return strength === 0 ? [] : [{ place, camp, mark: strength < 100 ? `${letter}${strength}` : letter, name }];
  };
  return [
    ...token(fleet === "deep" ? DEEP_SPACE : theatreName(fleet), "F", "fleet", fleetStrength),
    ...THEATRES.flatMap((theatre, at) =>
      token(
        theatreName(theatre),
        theatre === "convoy" ? "E" : "G",
        theatre === "convoy" ? "escort" : "garrison",
        garrisons[at],
      ),
    ),
  ];
}

function mapOf(position: Position): Pick<Chapter, "owners" | "tokens" | "figures"> {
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

export const CHRONICLER: Chronicler<Candor> = ({ view: { game }, log }) => {
  const chapters: Chapter[] = [];
  const fallen: Story["fallen"] = [];
  let open: Pick<Chapter, "label" | "battles" | "events"> = { label: "Set-up", battles: [], events: [] };
  for (const event of standingLog<Event>(log, cut)) {
    if (event.kind === "turn") {
      chapters.push({ ...open, ...mapOf(event.position) });
      open = { label: `Turn ${event.turn}`, battles: [], events: [] };
    }
    open.events.push(describe(event));
    if (event.kind === "battle") {
      const forces = cornersOf(event).map((camp) => ({ camp, name: SIDE_NAMES[camp], units: [...event.forces[camp]] }));
      open.battles.push({
        title: battleTitle(event),
        place: theatreName(event.theatre),
        forces,
        outcome: ["No result is in yet."],
      });
    }
    if (event.kind === "result") {
      const clash: Clash = open.battles[open.battles.length - 1];
      clash.outcome = [event.summary];
      for (const { side, name } of event.fallen)
        fallen.push({ name, camp: side, when: open.label, where: clash.place ?? "" });
    }
  }
  return {
    title: game.settings.name,
    camps: SIDES.map((id) => ({ id, name: SIDE_NAMES[id], color: COLORS[id] })),
    places: [
      ...THEATRES.map((theatre) => ({ name: theatreName(theatre), x: cellOf(theatre).x, z: cellOf(theatre).z })),
      { name: DEEP_SPACE, x: 0, z: -15 },
    ],
    links: [],
    measures: ["Victory points", "Areas", "Strength"],
    chapters: [...chapters, { ...open, ...mapOf(positionOf(game)) }],
    fallen,
  };
};
