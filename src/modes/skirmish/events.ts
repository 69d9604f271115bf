// What the log says. An event holds a kind, and the players, names and numbers that its sentence takes.
import { describeReport, type ReportEvent } from "../../battles/reporting";
import type { Fate } from "../../battles/missions/mission";
import type { Notice } from "../../engine/gm-records";
import type { Party } from "../../engine/prompt";
import { sentenceOf, type Worded } from "../../engine/sentences";
import { counted, listed } from "../../lib/text";
import { nameOf, namesOf } from "./setup/settings";

type Names = readonly string[];
type Players = readonly Party[];
type Numbers = readonly number[];

const FATES: Record<Fate, string> = {
  stayed: "is on the mat after all",
  destroyed: "is destroyed",
  fled: "flees",
  exited: "exits",
  withdrew: "withdraws",
  boarded: "is boarded",
};

function rolled(names: Names, rolls: Numbers): string {
  return names.map((name, at) => `${name} ${rolls[at]}`).join(", ");
}

function pairing(maps: readonly (readonly Players[])[]): string {
  const sides = maps.map((teams) => teams.map((team) => namesOf(team)).join(" against "));
  return sides.map((own, map) => `${maps.length > 1 ? `Map ${map + 1}: ` : ""}${own}.`).join(" ");
}

// prettier-ignore
const SENTENCES = {
  begun: (scenario: string, players: Players) => `${scenario} begins, for ${namesOf(players)}.`,
  rolledFor: (what: string, names: Names, rolls: Numbers) => `The roll for ${what}: ${rolled(names, rolls)}.`,
  sidePicked: (player: Party, faction: string) => `${nameOf(player)} plays the ${faction} side.`,
  warned: (warnings: Names) => warnings.join(" "),
  ended: (reason: string) => reason,

  // Star Wars Miniatures.
  bounded: (die: number, limit: number, bound: "most" | "least", cost: number) => `The d20 is ${die}: ${limit} points, and each figure costs at ${bound} ${cost}.`,
  squadReady: (squad: string, ready: boolean) => `${squad} is ${ready ? "ready" : "being changed"}.`,
  squadShown: (squad: string, points: number, figures: Names) => `${squad}, ${points} points: ${listed(figures)}.`,
  dealt: (player: Party, tiles: Names) => `${nameOf(player)} is dealt ${listed(tiles)}.`,
  started: (player: Party, tile: string, corner: string) => `${nameOf(player)} starts from ${tile}, in the ${corner} corner.`,
  placed: (player: Party, tile: string) => `${nameOf(player)} places ${tile}.`,
  discarded: (tile: string) => `${tile} fits nowhere, and is discarded.`,
  heatBegun: (heat: number) => `Skirmish ${heat} begins.`,
  paired: (maps: readonly (readonly Players[])[]) => `${pairing(maps)} Set up.`,
  nextPairs: (pairs: readonly Players[]) => `Next: ${pairs.map((pair, map) => `${namesOf(pair)} on map ${map + 1}`).join("; ")}.`,
  restedOut: (players: Players) => `No skirmish this time for ${namesOf(players)}.`,
  forcePoints: (line: string) => `${line}.`,
  initiativeRolled: (round: number, names: Names, rolls: Numbers, winner: string) => `Round ${round}, initiative: ${rolled(names, rolls)}. Who starts is up to ${winner}.`,
  wounded: (figure: string, left: number) => left === 0 ? `${figure} is defeated.` : `${figure} has ${counted(left, "hit point")}.`,
  reinforced: (squad: string) => `${squad} comes in, and can activate this round.`,
  heldBack: (squad: string) => `${squad} stays hidden for now.`,
  conceded: (players: Players) => `The skirmish is conceded by ${namesOf(players)}.`,
  rolledOff: (names: Names, rolls: Numbers) => `The roll-off: ${rolled(names, rolls)}.`,
  heatOver: (heat: number, verdict: string, losses: Names) => `Skirmish ${heat} is ${verdict}. Points lost: ${losses.join(", ")}.`,
  thirdHeat: (wanted: boolean) => wanted ? "Both want the third skirmish." : "The third skirmish is not played.",

  // X-Wing. A `score` is the mission's own line for it.
  listReady: (player: Party, ready: boolean) => `${nameOf(player)}'s list is ${ready ? "ready" : "being changed"}.`,
  listShown: (player: Party, points: number, ships: Names) => `${nameOf(player)} flies ${points} points: ${listed(ships)}.`,
  spaceEffect: (effect: string) => effect,
  laidOut: (mission: string, first: string) => `${mission} is laid out. ${first} deploys first.`,
  tokenMoved: (token: string, place: string, overruled: string) => `${token} moves to ${place}.${overruled === "" ? "" : ` Overruled: ${overruled}`}`,
  deployed: (force: string) => `${force} has deployed.`,
  initiative: (force: string) => `${force} has initiative.`,
  round: (round: number, isLast: boolean, arrivals: Names) => [`Round ${round}${isLast ? ", the last" : ""}.`, ...arrivals].join(" "),
  lastWord: (empire: string, round: number, rebels: string) => `${empire} is done with round ${round}. ${rebels} may bring in a wave, and then ends the round.`,
  wave: (wave: number, round: number, gap: number, ships: Names) => `Wave ${wave} comes at the end of round ${round}, in the Waves zone, more than ${gap} mm from every enemy: ${listed(ships)}.`,
  fate: (ship: string, fate: Fate, score: string) => `${ship} ${FATES[fate]}. ${score}.`,
  retrieved: (force: string, token: string, back: boolean, score: string) => `${force} ${back ? "puts back" : "retrieves"} ${token}. ${score}.`,
  crossed: (token: string, face: string, effect: string) => `${token} is crossed, and the die is a ${face}.${effect === "" ? "" : ` ${effect}`}`,
  boarding: (ship: string, face: string, taken: boolean) => `The die for boarding ${ship} is a ${face}${taken ? "" : ", so it holds out"}.`,
  jumpPlanned: (ship: string, round: number) => `${ship} will jump to hyperspace at the end of round ${round}, if it makes no attack.`,
  jumpCalledOff: (ship: string) => `${ship} calls off its jump.`,
  jumped: (ship: string) => `${ship} jumps to hyperspace, and has withdrawn.`,
  arrived: (ship: string, landing: string) => `${ship} drops out of lightspeed. ${landing}`,
  strayed: (ship: string) => `${ship} finds no legal spot, and enters at the top edge.`,
  deed: (line: string) => line,
};

export type Kind = keyof typeof SENTENCES;
export type Parts<K extends Kind> = Parameters<(typeof SENTENCES)[K]>;

/** What the chronicle needs to know of an event, beside its words. */
export interface Bearing {
  /** It opens the chapter of this name. */
  readonly chapter?: string;
  /** The game can be taken back to just after it, by this key. */
  readonly mark?: string;
  /** X-Wing: the score after it, and the ship whose fate it tells. */
  readonly points?: readonly number[];
  readonly ship?: number;
}

/** A released log holds finished sentences. */
interface Sentence {
  readonly kind: "news";
  readonly text: string;
}

export type Event = Notice | ReportEvent | ((Worded<typeof SENTENCES> | Sentence) & Bearing);

export function describe(event: Event): string {
  if (event.kind === "reported") return describeReport(event, nameOf(event.side));
  return event.kind === "notice" || event.kind === "news" ? event.text : sentenceOf(SENTENCES, event);
}
