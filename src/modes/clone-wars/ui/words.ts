// How colours and planets look and read, on the board, on panels and in messages.
import type { View } from "../../../engine/view";
import { counted, listed } from "../../../lib/text";
import type { Livery } from "../../../shell/board/planets";
import { PALETTE } from "../../../shell/ui/palette";
import type { Tone } from "../../../shell/ui/sheet";
import { nameOf } from "../gm/game-master";
import { countOf, fleetText, sizeOf, stackText, valueOf } from "../rules/battle/troops";
import { incomeOf, planetsOf } from "../rules/galaxy";
import { standingsOf } from "../rules/tournament/entrants";
import { type Army, type Colour, COLOUR_NAMES, FACTION } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { CloneWars, WarView } from "../view";
import type { Battle, Holding } from "../world";

interface Look {
  readonly fill: string;
  /** Of words on the fill. */
  readonly ink: string;
  readonly tone: Tone;
}

export const LOOKS: Record<Colour, Look> = {
  red: { fill: "#B3261E", ink: "#FFFFFF", tone: "bad" },
  gold: { fill: "#F2C14E", ink: PALETTE.ink, tone: "warn" },
  blue: { fill: "#1F5FC4", ink: "#FFFFFF", tone: "light" },
  black: { fill: "#3B3F49", ink: "#FFFFFF", tone: "plain" },
  green: { fill: "#1E7A3C", ink: "#FFFFFF", tone: "good" },
  purple: { fill: "#7440B0", ink: "#FFFFFF", tone: "plain" },
  orange: { fill: "#F58A3C", ink: PALETTE.ink, tone: "dark" },
  teal: { fill: "#5FD6CC", ink: PALETTE.ink, tone: "heading" },
};

/** The Republic has circles and the Separatists hexagons. The tournament's other colours have circles. */
export function liveryOf(colour: Colour | undefined): Livery {
  return colour === undefined ? "neutral" : FACTION[colour] === "separatists" ? "dark" : "light";
}

/** Dice settle most battles in a click or two, so only the others have a screen and a close-up of their own. */
export function hasMiniatures({ wounds, asked, stage }: Battle): boolean {
  return wounds === undefined && asked === undefined && stage !== "confirmed";
}

export function isCampaign({ settings }: WarView): boolean {
  return settings.game === "campaign";
}

export function garrisonText({ troops, ships, token }: Holding): string {
  const more = [...(sizeOf(ships) > 0 ? [fleetText(ships)] : []), ...(token ? ["a face-down token"] : [])];
  return [`${stackText(troops)} (${valueOf(troops)} points)`, ...more].join("; ");
}

/** "Naboo (63)". */
export function planetLabel({ holdings }: WarView, planet: number): string {
  const { troops, token } = holdings[planet];
  return troops.length === 0 ? NAMES[planet] : `${NAMES[planet]} (${valueOf(troops)}${token ? "+?" : ""})`;
}

export function armyText(war: WarView, army: Army): string {
  const planets = planetsOf(war, army);
  const { points, reserve, trophies } = war.camps[army];
  const parts = [
    counted(planets.length, "planet"),
    `${points} points`,
    `income ${incomeOf(war, army)}`,
    counted(war.cards[army], "card"),
  ];
  if (trophies > 0) parts.push(`${counted(trophies, "token")} won`);
  if (reserve.length > 0) parts.push(`${countOf(reserve)} figures to place`);
  return `${COLOUR_NAMES[army]}: ${parts.join(", ")}`;
}

export function trackText({ ordered, track, settings }: WarView): string {
  if (ordered) return "Order 66 has been issued.";
  const { order66, options } = settings;
  return `Order 66 is on space ${track} of ${order66.length - 1}: a planet would turn on ${order66[track]} or less of a d${options.orderDie}.`;
}

export function standingLines(war: WarView): string[] {
  const unit = war.settings.options.filmWorlds ? "point" : "system";
  return standingsOf(war).map(
    ({ place, colour, score, lost }) =>
      `${place}. ${COLOUR_NAMES[colour]}: ${counted(score, unit)}, last losses ${lost}`,
  );
}

export function stageText({ game, ending }: View<CloneWars>): string {
  const { phase, settings, round, active, lastRound } = game;
  if (ending) return `${settings.name}: the end, in round ${round}`;
  if (phase !== "play") return `${settings.name}: setting up the ${settings.game}`;
  return isCampaign(game) ? `Round ${round}. ${COLOUR_NAMES[active]}'s turn` : `Round ${round} of ${lastRound}`;
}

export function awaitedLines({ awaited, ending }: View<CloneWars>): string[] {
  if (ending) return [ending.reason];
  const texts = awaited.map(({ text }) => text).filter((text, at, all) => all.indexOf(text) === at);
  return texts.map((text) => {
    const names = awaited.filter((own) => own.text === text).map(({ side }) => nameOf(side));
    return `${listed(names)} ${names.length > 1 ? "are" : "is"} ${text}.`;
  });
}
