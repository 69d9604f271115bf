// Lists for the benchmark. No two are alike and every unit has upgrades, since a save stores equal units once.
import type { Arena } from "../../src/battles/briefing";
import { drawn, roll, type Dice } from "../../src/engine/dice";
import { allUnits, sourceOf } from "../../src/lists/catalogue/catalogue";
import { readUnits, recruits } from "../../src/lists/catalogue/recruits";
import { starters } from "../../src/lists/catalogue/starters";
import type { PricedUnit } from "../../src/lists/list";
import { editionFor, limitFor, type Settings, type Side } from "../../src/modes/conquest/setup/settings";

/** The text of that side's list with this number. Each squadron is led by another named pilot. */
export function benchList(settings: Settings, side: Side, arena: Arena, number: number, dice: Dice): string {
  const edition = editionFor(settings, arena);
  const factions = [side === "light" ? "rebel" : "empire"] as const;
  const models = starters(edition, factions[0]);
  const cards = models.flatMap(({ units }) => units.flatMap(({ upgrades }) => upgrades)).filter(({ named }) => !named);
  const troops = recruits(edition, factions).filter(({ named, rank }) => !named && rank !== "commander");
  const pilots = allUnits(sourceOf(edition)).filter((entry) => entry.named && entry.factions.includes(factions[0]));
  const leaders = [...new Set(pilots.map(({ name }) => name))];
  const leader = arena === "space" ? leaders[number] : side === "light" ? "Rebel Officer" : "Imperial Officer";

  const lines = [`Title: ${arena === "space" ? "Wing" : "Company"} ${number + 1}`];
  let room = limitFor(settings, arena);
  for (let tries = 0; tries < 40; tries++) {
    const upgrades = new Set(Array.from({ length: 1 + roll(dice, 3) }, () => drawn(dice, cards).name));
    const copies = tries === 0 ? 1 : 1 + roll(dice, 2);
    const line = [tries === 0 ? leader : drawn(dice, troops).name, ...upgrades].join(" + ");
    const read = readUnits(line, edition, factions);
    const unit: PricedUnit | undefined = read.ok ? read.value[0] : undefined;
    if (unit && unit.points * copies <= room) {
      lines.push(`${copies}x ${line}`);
      room -= unit.points * copies;
    }
  }
  const decks = Object.values(drawn(dice, models).decks ?? {}).map((cards = []) => cards.join(", "));
  return [...lines, ...decks].join("\n");
}
