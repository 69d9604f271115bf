// Seeds for a campaign's dice. A rival knows roughly when the campaign began, but none of the others leaves the host.
import type { Kinds } from "../engine/game";
import type { Session } from "../engine/session";
import { clocks } from "../lib/native";

const chance = (): number => Math.floor(Math.random() * 2 ** 31);

/** Each call adds to what is there, so the moment of every click in set-up counts. */
export function stirDice<K extends Kinds>(session: Session<K>): void {
  if (!session.wantsSeeds()) return;
  const frames = [Time.time, Time.delta_time].map((seconds) => Math.floor(seconds * 1e7));
  session.seed([...clocks(), ...frames, chance(), chance(), chance()]);
}
