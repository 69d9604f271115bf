// L6.1: what a ship or a Legion unit has been through. It begins with a briefing, so everyone may know it.
import type { Arena } from "../../../battles/briefing";
import type { Party } from "../../../engine/prompt";
import { counted } from "../../../lib/text";
import type { Side } from "../setup/settings";

export interface ServiceRecord {
  readonly id: number;
  /** The unit that it was last seen with. If that has left, the record is in reserve for the next of the same card. */
  readonly unit: string;
  readonly side: Side;
  readonly commander?: Party;
  readonly arena: Arena;
  /** The card. */
  readonly name: string;
  readonly ship?: string;
  readonly named?: string;
  readonly callsign?: string;
  readonly experience: number;
  readonly battles: number;
  readonly wins: number;
  readonly honours: number;
  readonly wounds: number;
  /** It misses the first battle of this force with a higher number. */
  readonly misses?: { readonly force: string; readonly after: number };
  /** The round in which it died. */
  readonly died?: number;
}

/** The experience at which each rank comes. */
export const RANK_EXPERIENCE = [3, 7, 12];

export function rankOf({ experience }: Pick<ServiceRecord, "experience">): number {
  let rank = 0;
  while (rank < RANK_EXPERIENCE.length && experience >= RANK_EXPERIENCE[rank]) rank++;
  return rank;
}

/** 'Rookie Pilot "Ghost"'. */
export function veteranName({ name, callsign }: Pick<ServiceRecord, "name" | "callsign">): string {
  return callsign === undefined ? name : `${name} "${callsign}"`;
}

/** "5 battles, 3 wins, 1 honour". */
export function careerText({
  battles,
  wins,
  honours,
  wounds,
}: Pick<ServiceRecord, "battles" | "wins" | "honours" | "wounds">): string {
  const parts = [counted(battles, "battle"), counted(wins, "win")];
  if (honours > 0) parts.push(counted(honours, "honour"));
  if (wounds > 0) parts.push(counted(wounds, "wound"));
  return parts.join(", ");
}

export type Survival = "dead" | "wounded" | "returns";

/** L6.3. `bonus` is the ranks and a hospital. */
export function survivalOf(die: number, bonus: number): Survival {
  return die === 1 ? "dead" : die + bonus <= 3 ? "wounded" : "returns";
}

export const CALLSIGNS = (
  "Anvil,Badger,Banshee,Bramble,Cinder,Comet,Dagger,Drifter,Ember,Flint,Gambit,Gravel,Halo,Harrow,Ironside,Jinx," +
  "Kestrel,Lantern,Longshot,Lucky,Mallet,Mirage,Nettle,Nomad,Onyx,Patch,Quill,Rattle,Rook,Sable,Scrap,Shrike," +
  "Sparrow,Static,Talon,Tinder,Umber,Vesper,Warden,Whisker,Wick,Yonder,Zenith,Zephyr"
).split(",");
