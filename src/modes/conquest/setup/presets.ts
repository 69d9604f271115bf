// L10 and L7.3: what a preset or an option brings with it, beyond the options' table.
import { distinctBy, omitted } from "../../../lib/collections";
import { patchBetween } from "../../../lib/patch";
import { accept, type Result } from "../../../lib/result";
import { ALL_FACTIONS } from "../../../lists/factions";
import type { Faction } from "../../../lists/list";
import { type Era, ERAS, inEra } from "./factions";
import { LEAGUE_SIZE, readyGalaxy } from "./galaxies";
import { withTraits } from "./halves";
import { type ConquestPreset, OPTIONS } from "./options";
import { DEFAULT_SETTINGS, type Galaxy, isLeague, type Planet, type Settings, type Side } from "./settings";

/** The sides' factions under a preset. */
export function eraOfPreset(preset: ConquestPreset | undefined): Era {
  const era = ERAS.find(({ id }) => id === preset?.era) ?? ERAS[0];
  if (!preset?.anyFaction) return era;
  const widened = (side: Side): Faction[] => distinctBy([...era.factions[side], ...ALL_FACTIONS], (faction) => faction);
  return { ...era, factions: { light: widened("light"), dark: widened("dark") } };
}

/** The one that a campaign has until it names its own planets. */
export function usualGalaxy(settings: Pick<Settings, "options">): Galaxy {
  return readyGalaxy(isLeague(settings) ? LEAGUE_SIZE : DEFAULT_SETTINGS.planets.length);
}

function withoutTraits(planets: readonly Planet[]): Planet[] {
  return planets.map((planet) => omitted(planet, "traits"));
}

/** Traits are dealt to a galaxy that has none, and taken away where the campaign has switched them off. */
export function withTraitsSettled(settings: Settings): Settings {
  const dealt = settings.planets.some(({ traits }) => traits !== undefined);
  if (dealt === settings.options.planetTraits) return settings;
  return { ...settings, planets: dealt ? withoutTraits(settings.planets) : withTraits(settings) };
}

export function isSameGalaxy(one: Galaxy, other: Galaxy): boolean {
  return !patchBetween(
    [withoutTraits(one.planets), one.lanes, one.homes],
    [withoutTraits(other.planets), other.lanes, other.homes],
  );
}

/** A galaxy that the host has not touched follows the turn rules. */
export function afterChange(before: Settings, after: Settings): Settings {
  const follows = isLeague(before) !== isLeague(after) && isSameGalaxy(after, usualGalaxy(before));
  return withTraitsSettled(follows ? { ...after, ...usualGalaxy(after) } : after);
}

/** A preset without an era takes back the factions that another brought, and leaves the host's own. */
export function withPresetFactions(settings: Settings, preset: ConquestPreset): Result<Settings> {
  const brought = (other: ConquestPreset): boolean =>
    other.era !== undefined && !patchBetween(eraOfPreset(other).factions, settings.factions);
  return preset.era !== undefined || OPTIONS.presets.some((other) => brought(other))
    ? inEra(settings, eraOfPreset(preset))
    : accept(settings);
}
