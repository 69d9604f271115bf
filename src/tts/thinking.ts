// A bot's thinking can take longer than a frame, so it is spread over several.
import type { Kinds } from "../engine/game";
import { inSlices } from "../lib/native";
import type { Campaign } from "./campaign";

/** A step is the pricing of one move, or work of about that size. */
const STEPS_A_FRAME = 40;

/** Begins in this frame. If the game changes before the work is done, `then` gets nothing. */
export function think<K extends Kinds, T>(
  campaign: Campaign<K>,
  work: () => T,
  then: (thought: { readonly result: T } | undefined) => void,
): void {
  const [{ revision }, next] = [campaign.session, inSlices(work, STEPS_A_FRAME)];
  const goOn = (): void => {
    if (campaign.session.revision !== revision) return then(undefined);
    const thought = next();
    if (thought) then(thought);
    else Wait.frames(() => campaign.guarded(goOn), 1);
  };
  goOn();
}
