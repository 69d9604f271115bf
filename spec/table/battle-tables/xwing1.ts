// First-edition X-Wing Unified: the squad builder's tray and its bag.
import { define, has, later, me, named, put, type Point } from "./parts";
import type { Quirks } from "./quirks";

const NOTE = "Builder's text";

export function builderModule(quirks: Quirks): void {
  define(quirks, "SBM_clickBuilder", () => {
    for (const old of [...named("Upgrades Bag"), ...named(NOTE)]) old.destruct();
    const { x, z } = me().getPosition() as Point;
    later(quirks, () => put("Bag", "Upgrades Bag", { x: x - 11, z }, { part: { role: "upgrades bag", quirks } }));
  });
}

export function upgradesBag(quirks: Quirks): void {
  const { x, z } = me().getPosition() as Point;
  define(quirks, "startAsBuilder", () =>
    put("3DText", NOTE, { x, z: z - 8 }, { text: "\n\nRemove all of this text, and put a list here.\n\n" }),
  );
  define(quirks, "start", () => {
    const [note] = named(NOTE);
    const ships = (note.getValue() as string).split("\n").map((line) => line.split(" (")[0].split(" + "));
    const lacking = ships.flatMap((cards) => cards.filter((card) => has(quirks.unknown, card)));
    if (lacking.length > 0) return void note.setValue(`[FF3333]That did not work.\nError: ${lacking[0]} not found`);
    const pilots = ships.map((cards) => cards[0]);
    pilots.forEach((pilot, at) => {
      const copy = pilots.slice(0, at + 1).filter((other) => other === pilot).length;
      const name = pilots.filter((other) => other === pilot).length > 1 ? `${pilot} ${copy}` : pilot;
      const place = x + 5 * at;
      if (has(quirks.namesakes, pilot))
        return put(
          "Card",
          `${pilot} v1`,
          { x: place, z: z + 4 },
          { part: { role: "namesake", vars: { pilot: name } } },
        );
      put("PlayerPawn", name, { x: place, z: z + 4 });
      put("Card", name, { x: place, z: z + 8 });
    });
    me().destruct();
  });
}

export function namesake(pilot: string): void {
  self.addContextMenuItem("Choose", () => put("PlayerPawn", pilot, me().getPosition() as Point));
}
