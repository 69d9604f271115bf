// What a seat can look up: one planet, the colours, and the log.
import { counted, listed } from "../../../lib/text";
import type { Row } from "../../../shell/ui/sheet";
import { grid, line, tabs, text } from "../../../shell/ui/widgets";
import { fleetText, sizeOf, troopText } from "../rules/battle/troops";
import { planetsOf, regionOwner, whereIs } from "../rules/galaxy";
import { bookOf, placeOf } from "../setup/book";
import { ARMIES, COLOUR_NAMES } from "../setup/colours";
import { SIDIOUS } from "../setup/figures";
import { NAMES, PLANETS, REGIONS } from "../setup/map";
import type { SeatContext } from "./seat";
import { squadRows } from "./setup-pages";
import { armyText, isCampaign, LOOKS, planetLabel, standingLines, trackText } from "./words";

export const LOOK_KEY = "planet";
/** The whole log is a click away, and every line costs time. */

export function planetRows({ war, draft, side }: SeatContext): Row[] {
  const planet = placeOf(draft[LOOK_KEY]) ?? (side === undefined ? undefined : planetsOf(war, side)[0]) ?? 0;
  const { owner, troops, ships, token } = war.holdings[planet];
  const { name, region, film } = PLANETS[planet];
  const { near, figures } = bookOf(war.settings);
  const built = isCampaign(war)
    ? figures.filter(({ home }) => home === name).map((figure) => `${figure.name} (${figure.cost})`)
    : [];
  const face = war.faces.find((own) => own.planet === planet)?.name;
  return [
    line(
      `${name}, ${region}: ${owner === undefined ? "unclaimed" : COLOUR_NAMES[owner]}`,
      owner === undefined ? "heading" : LOOKS[owner].tone,
    ),
    ...troops.map((troop) => [text(troopText(troop)), text(`${troop.cost * troop.count} points`, "dim", 80)]).reverse(),
    sizeOf(ships) > 0 ? line(`Ships: ${fleetText(ships)}.`, "good") : [],
    token ? line(face === undefined ? "A token lies here, face down." : `The face-down token is ${face}.`, "warn") : [],
    built.length > 0 ? line(`Home of: ${listed(built)}.`, "dim") : [],
    film && !isCampaign(war) ? line("It is seen in a film.", "dim") : [],
    line("Adjacent planets. Click any planet's name on the map to see it here.", "dim"),
    ...grid(
      tabs(
        LOOK_KEY,
        near[planet].map((other) => ({ id: NAMES[other], label: planetLabel(war, other) })),
        "",
      ),
      3,
    ),
  ];
}

export function forcesRows(seat: SeatContext): Row[] {
  const { war } = seat;
  if (!isCampaign(war))
    return [
      ...standingLines(war).map((own) => line(own)),
      line("Squads", "heading"),
      ...war.entrants.flatMap(({ colour }) => squadRows(seat, colour)),
    ];
  const armies = ARMIES.flatMap((army) => {
    const hand = war.hands[army];
    return [
      line(armyText(war, army), LOOKS[army].tone),
      hand && sizeOf(hand) > 0 ? line(`Its hand: ${fleetText(hand)}.`, "dim") : [],
    ];
  });
  const regions = REGIONS.flatMap((region, at) => {
    const owner = regionOwner(war, at);
    return owner === undefined ? [] : [`${COLOUR_NAMES[owner]} holds ${region}.`];
  });
  const throne = war.ordered ? whereIs(war, SIDIOUS) : undefined;
  return [
    ...armies,
    line(regions.length > 0 ? regions.join(" ") : "No colour holds a whole region.", "dim"),
    line(throne === undefined ? trackText(war) : `${trackText(war)} Darth Sidious is on ${NAMES[throne]}.`, "warn"),
    war.ordered ? [] : line(`${counted(war.tokens, "token")} in the stack.`, "dim"),
    war.faces.length > 0
      ? line(`Face down: ${listed(war.faces.map(({ name, planet }) => `${name} on ${NAMES[planet]}`))}.`)
      : [],
    war.fallen.length > 0 ? line(`Destroyed: ${listed(war.fallen)}.`, "bad") : [],
  ];
}
