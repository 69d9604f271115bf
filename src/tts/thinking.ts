// Work that can take longer than a frame, such as a bot's thinking or reading the whole log, is spread over several.
import { inSlices } from "../lib/native";

/** A step is the pricing of one move, or work of about that size. */
const STEPS_A_FRAME = 40;

/** The part of a campaign that such work needs. */
export interface Thinker {
  readonly session: { readonly revision: number };
  guarded(run: () => void): void;
}

/** Begins in this frame. If the game changes before the work is done, `then` gets nothing. */
export function think<T>(
  campaign: Thinker,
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
