// The Armada table: its fleet spawner and its score.
import { define, globals, has, later, named, put, type Point } from "./parts";
import type { Quirks } from "./quirks";

interface Line {
  original: string;
  parsed: string;
  cost?: number;
  def?: { kind: "ship" | "upgrade" | "squadron" };
}

interface Piece {
  card: GObject;
  cost: number;
  kind: string;
}

function parsed(text: string, { unknown }: Quirks): Line[] {
  let squadrons = false;
  return text.split("\n").map((original) => {
    squadrons ||= original === "Squadrons:";
    const [name, ...rest] = original.replace("• ", "").split(" (");
    if (rest.length === 0) return { original, parsed: name };
    const kind = squadrons ? "squadron" : original.startsWith("• ") ? "upgrade" : "ship";
    // Its costs are its own.
    const cost = { ship: 50, upgrade: 0, squadron: 10 }[kind];
    return { original, parsed: name, cost, def: has(unknown, name) ? undefined : { kind } };
  });
}

/** The real score passes over a deleted model. */
function isOff(guid: string): boolean {
  const model = getObjectFromGUID(guid) as GObject | undefined;
  const { x, z } = (model?.getPosition() ?? { x: 0, z: 0 }) as Point;
  return Math.abs(x) > 36 || Math.abs(z) > 18;
}

export function fleetSpawner(quirks: Quirks): void {
  const pieces: Record<string, Piece[] | undefined> = {};
  let last: Line[] = [];
  globals.fleet_pastes = { Green: "someone else's paste" };
  const parse = ({ color }: { color: string }): void => {
    if (has(quirks.throwing, color)) throw "the parser is broken";
    last = parsed((globals.fleet_pastes as Record<string, string>)[color], quirks);
    define(quirks, "lastParsed_lineObjs", last);
  };
  define(quirks, "onClick_fleet_parseFleet", parse);

  define(quirks, "onClick_fleet_spawn", ({ color }: { color: string }) => {
    const [anchor] = named(`List Spawner (${color})`);
    const own: Piece[] = [];
    pieces[color] = own;
    const cards = last.flatMap(({ parsed: name, cost = 0, def }, at) =>
      def ? [{ name, cost, kind: def.kind, at }] : [],
    );
    // Last first, since the order in which they come says nothing.
    cards.reverse().forEach(({ name, cost, kind, at }) => {
      const title = `${name} (${cost})`;
      const spot = (z: number): Point => anchor.positionToWorld({ x: 5 + 2 * at, y: 0, z }) as Point;
      const lay = (spawns: string[]): void =>
        put("Card", title, spot(3), {
          part: { role: "piece", vars: { spawns } },
          then: (card) => void own.push({ card, cost, kind }),
        });
      const model = kind === "squadron" ? `(4/4) ${title}` : title;
      later(quirks, () =>
        kind === "upgrade" ? lay([]) : put("PlayerPawn", model, spot(11), { then: (ship) => lay([ship.getGUID()]) }),
      );
    });
  });

  define(quirks, "updateAllScores", () => {
    const fleets: Record<string, unknown> = {};
    for (const color of getSeatedPlayers()) {
      const counted = (pieces[color] ?? []).map(({ card, cost, kind }) => {
        const numDead = (card.getTable("spawns") as string[]).filter((guid) => isOff(guid)).length;
        return { kind, numDead, lost: numDead * cost };
      });
      const of = (wanted: string): object[] => counted.filter(({ kind }) => kind === wanted);
      const totalDead = counted.reduce((sum, { lost }) => sum + lost, 0);
      fleets[color] = {
        totalDead,
        objective: 15 * named(`${color} victory token`).length,
        ships: of("ship"),
        squads: of("squadron"),
      };
    }
    define(quirks, "FLEETS", fleets);
  });
}
