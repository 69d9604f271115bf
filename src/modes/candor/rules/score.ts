// C7: victory points.
import { sumOf } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import type { Options } from "../setup/options";
import { enemyOf, isArmed, isSpaceship, some, type Side, type UnitType } from "../setup/units";
import { isRaid, type Briefing } from "./battle-orders";
import { summed, winnerOf, type Report } from "./report";

export interface Deed {
  readonly what: string;
  readonly points: number;
}

/** C1.4. */
const CLASSES = {
  fighter: "smallVp",
  transport: "smallVp",
  corvette: "mediumVp",
  nebulon: "largeVp",
  station: "largeVp",
  flagship: "flagshipVp",
} as const;

export function killValue(options: Options, type: UnitType): number {
  return options[CLASSES[type]];
}

export function retrieval(options: Options, count: number): Deed {
  return { what: `${counted(count, "container")} retrieved`, points: count * options.retrievedVp };
}

function engagementDeeds(briefing: Briefing, report: Report, side: Side): Deed[] {
  const { options } = briefing;
  const enemy = enemyOf(side);
  const boarded = summed(briefing, report, enemy, "boarded", () => 1);
  const destroyed = summed(briefing, report, enemy, "destroyed", () => 1);
  const saved = summed(briefing, report, side, "saved", () => 1);
  return [
    { what: `${counted(boarded, "spaceship")} boarded`, points: boarded * options[`${side}BoardingVp`] },
    {
      what: `${counted(destroyed, "unit")} destroyed`,
      points: summed(briefing, report, enemy, "destroyed", ({ type }) => killValue(options, type)),
    },
    // C8.3: the winner takes those that are left too.
    retrieval(options, winnerOf(briefing, report) === side ? briefing.containers[enemy] : report.retrieved[side]),
    { what: `${some(saved, "transport")} saved`, points: saved * options.savedVp },
  ];
}

function raidDeeds(briefing: Briefing, report: Report, side: Side): Deed[] {
  const { options, attacker } = briefing;
  const all = options.convoyTransports;
  const saved = summed(briefing, report, enemyOf(attacker), "saved", () => 1);
  const share = ((all - saved) * 100) / all;
  const step =
    share >= 100 ? options.convoyAllVp : share >= 75 ? options.convoyMostVp : share >= 50 ? options.convoyHalfVp : 0;
  const ships = summed(briefing, report, enemyOf(side), "destroyed", ({ type }) =>
    isSpaceship(type) && isArmed(type) ? 1 : 0,
  );
  return [
    side === attacker
      ? { what: `${some(all - saved, "transport")} destroyed`, points: step }
      : { what: `${some(saved, "transport")} saved`, points: Math.floor((saved * 10) / all) * options.convoyTenthVp },
    { what: `${counted(ships, "spaceship")} destroyed`, points: ships * options.convoySpaceshipVp },
  ];
}

export function deedsOf(briefing: Briefing, report: Report, side: Side): Deed[] {
  return isRaid(briefing) ? raidDeeds(briefing, report, side) : engagementDeeds(briefing, report, side);
}

export function pointsOf(deeds: readonly Deed[]): number {
  return sumOf(deeds, ({ points }) => points);
}

/** "4 for 1 spaceship boarded, 8 for 4 units destroyed". */
export function deedsText(deeds: readonly Deed[]): string {
  return deeds
    .filter(({ points }) => points > 0)
    .map(({ what, points }) => `${points} for ${what}`)
    .join(", ");
}
