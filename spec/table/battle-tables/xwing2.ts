// X-Wing Unified 2.x: the data pad, pilot cards and the game console.
import { define, globals, has, later, me, put, type Point } from "./parts";
import type { Quirks } from "./quirks";

interface Xws {
  pilots: { id: string }[];
}

export function dataPad(quirks: Quirks): void {
  const everyCard = (): Record<string, unknown> => {
    const cards: Record<string, unknown> = {};
    for (const id of quirks.cards ?? []) if (!has(quirks.unknown, id)) cards[id] = { cost: 4 };
    return cards;
  };
  define(quirks, "extraAssetsGUID", "a3690e");
  define(quirks, "masterPilotDB", everyCard());
  globals.VERSION_DATA = { ruleset: "none", pilots: {} };
  // As a player may have left it.
  globals.savingList = true;
  for (const [name, ruleset] of [
    ["amgPoints", "AMG"],
    ["xwaPoints", "XWA"],
    ["x2poPoints", "X2PO"],
  ]) {
    define(quirks, name, () => {
      if ((globals.VERSION_DATA as { ruleset: string }).ruleset === ruleset) return;
      globals.VERSION_DATA = { ruleset, pilots: {} };
      Wait.time(() => (globals.VERSION_DATA = { ruleset, pilots: everyCard() }), quirks.pointsDelay ?? 1);
    });
  }

  define(quirks, "xwsLoad", (color: string) => {
    const { x, z } = me().getPosition() as Point;
    if (globals.savingList === true) return put("Chip_10", "List disk", { x, z });
    const { pilots } = JSON.decode(globals.lista as string) as unknown as Xws;
    const lacking = pilots.findIndex(({ id }) => everyCard()[id] === undefined);
    const { ruleset, pilots: priced } = globals.VERSION_DATA as { ruleset: string; pilots: Record<string, unknown> };
    const known = lacking < 0 ? pilots : pilots.slice(0, lacking);
    // Last first, since the order in which they come says nothing.
    later(quirks, () => {
      for (let at = known.length - 1; at >= 0; at--) {
        const { id } = known[at];
        const copy = known.slice(0, at + 1).filter((other) => other.id === id).length;
        const name = copy === 1 ? id : `${id} ${copy}`;
        const place = x + 4 * at;
        const Data = { xws: id, name };
        put(
          "PlayerPawn",
          `• ${name} [${priced[id] === undefined ? "50" : ruleset}]`,
          { x: place, z: z + 10 },
          {
            part: { role: "piece", vars: { Data } },
            tags: ["Ship"],
            then: (ship) =>
              put(
                "Card",
                `Card of ${name}`,
                { x: place, z: z + 5 },
                {
                  part: { role: "pilot card", quirks, vars: { ship_guid: ship.getGUID(), current_state: "healthy" } },
                },
              ),
          },
        );
      }
    });
    printToColor("A list was spawned.", color as ColorLiteral);
  });
}

export function pilotCard(quirks: Quirks): void {
  if (has(quirks.without, "current_state")) globals.current_state = undefined;
  for (const state of ["healthy", "damaged", "destroyed"]) {
    self.addContextMenuItem(`Set to ${state}`, (color) => {
      globals.current_state = state;
      globals.cached_owning_player = color;
    });
  }
}

export function gameConsole(quirks: Quirks): void {
  const players: Record<string, { points: number }> = {};
  define(quirks, "players", players);
  self.addContextMenuItem("Register", (color) => (players[color] = { points: 0 }));
  self.addContextMenuItem("Score 4", (color) => (players[color].points += 4));
}
