// The state of the game as text, for a player who is not at the table.
import type { View } from "../../../engine/view";
import { listed } from "../../../lib/text";
import { valueLeft } from "../rules/battle/auto-resolve";
import { briefingText, reportText } from "../rules/battle/briefing";
import { briefingOf } from "../rules/battle/terms";
import { fleetText, sizeOf, stackText } from "../rules/battle/troops";
import { planetsOf } from "../rules/galaxy";
import { ARMIES, COLOUR_NAMES } from "../setup/colours";
import { NAMES } from "../setup/map";
import { armyText, garrisonText, isCampaign, stageText, standingLines, trackText } from "../ui/words";
import type { CloneWars, WarView } from "../view";
import type { Battle } from "../world";

function campaignLines(war: WarView): string[] {
  const armies = ARMIES.flatMap((army) => {
    const [hand, { reserve }] = [war.hands[army], war.camps[army]];
    const planets = planetsOf(war, army).map((planet) => {
      const face = war.faces.find((own) => own.planet === planet);
      return `- ${NAMES[planet]}: ${garrisonText(war.holdings[planet])}${face ? `, which is ${face.name}` : ""}`;
    });
    return [
      `${armyText(war, army)}.${hand && sizeOf(hand) > 0 ? ` Its hand: ${fleetText(hand)}.` : ""}`,
      ...(reserve.length > 0 ? [`- To place: ${stackText(reserve)}`] : []),
      ...planets,
    ];
  });
  return [trackText(war), ...armies, ...(war.fallen.length > 0 ? [`Destroyed: ${listed(war.fallen)}.`] : [])];
}

function tournamentLines(war: WarView): string[] {
  const players = war.entrants.map(({ colour, at, squad }) => {
    const systems = planetsOf(war, colour).map((planet) => NAMES[planet]);
    const where =
      at === undefined ? "" : ` Main token on ${NAMES[at]}. Owns ${systems.length > 0 ? listed(systems) : "nothing"}.`;
    return `${COLOUR_NAMES[colour]}'s squad: ${stackText(squad)}.${where}`;
  });
  return [...standingLines(war), ...players];
}

function battleLines(war: WarView, battle: Battle): string[] {
  const { report, reporter, wounds, corners } = battle;
  const briefing = briefingOf(war.settings, battle);
  return [
    "",
    briefingText(briefing),
    ...(wounds
      ? [`By dice, it stands at ${corners.map(({ troops }, at) => valueLeft(troops, wounds[at])).join(" against ")}.`]
      : []),
    ...(report && reporter !== undefined ? [`${COLOUR_NAMES[reporter]} reports: ${reportText(briefing, report)}`] : []),
  ];
}

export function situation(view: View<CloneWars>): string[] {
  const war = view.game;
  if (war.phase === "design") return [stageText(view)];
  return [
    stageText(view),
    ...(isCampaign(war) ? campaignLines(war) : tournamentLines(war)),
    ...war.battles.flatMap((battle) => battleLines(war, battle)),
  ];
}
