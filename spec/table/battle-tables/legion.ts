// The Legion tables: Global's cards, and a colour's list builder.
import { capitals, define, globals, has, later, put } from "./parts";
import type { Quirks } from "./quirks";

const MINIS = 2;
const ZONES: Record<string, string[]> = { red: ["2c09a9", "ae224d", "99d398"], blue: ["818608", "3f03a2", "4541f9"] };

interface Army {
  armyFaction: string;
  units: { name: string }[];
  commandCards: string[];
  battlefieldDeck: { scenario?: string };
}

/** Its cards are given as "faction/name". */
function unitsOf({ cards = [], unknown }: Quirks): Record<string, Record<string, unknown> | undefined> {
  const units: Record<string, Record<string, unknown> | undefined> = {};
  for (const card of cards) {
    const [faction, ...name] = card.split("/");
    const own = units[capitals(faction)] ?? {};
    if (!has(unknown, name.join("/"))) own[capitals(name.join("/"))] = { rank: "Corps" };
    units[capitals(faction)] = own;
  }
  return units;
}

export function legionGlobal(quirks: Quirks): void {
  define(quirks, "CardsSchema", { units: unitsOf(quirks) });
}

export function listBuilder(quirks: Quirks): void {
  const color = globals.color as string;
  const z = color === "red" ? -35 : 35;
  define(quirks, "_mainMenu", () => (self.memo = "main menu"));
  define(quirks, "_loadArmyFromJson", (army: Army) => {
    self.memo = "";
    for (const zone of ZONES[color]) {
      for (const object of getObjectFromGUID(zone)?.getObjects() as unknown as GObject[])
        if (!object.hasTag("Table")) object.destruct();
    }
    const faction = army.armyFaction === "" ? (quirks.mercenaries ?? "") : army.armyFaction;
    const cards = unitsOf(quirks)[capitals(faction)] ?? {};
    if (army.commandCards === undefined || army.battlefieldDeck === undefined) throw "attempt to index a nil value";
    army.units.forEach(({ name }, at) => {
      if (cards[capitals(name)] === undefined || at >= 20) throw "attempt to index a nil value";
      const x = -24 + 3 * at;
      const miniGUIDs: string[] = [];
      const leader = { isAMini: true, colorSide: color, unitID: at + 1 };
      later(quirks, () =>
        put(
          "PlayerPawn",
          `${color} ${at + 1} trooper`,
          { x, z: z + 1 },
          {
            then: (trooper) => {
              miniGUIDs.push(trooper.getGUID());
              put(
                "PlayerPawn",
                `${color} ${at + 1} leader`,
                { x, z },
                { part: { role: "leader", vars: { ...leader, miniGUIDs } } },
              );
            },
          },
        ),
      );
    });
  });
}

export function leader(guid: string): void {
  const minis = globals.miniGUIDs as string[];
  if (minis.length < MINIS) minis.unshift(guid);
}
