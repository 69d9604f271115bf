// Work that can take longer than a frame, such as a bot's thinking or reading the whole log, is spread over several.
import { inSlices } from "../lib/native";

/** A step is the pricing of one move, or work of about that size. */
const STEPS_A_FRAME = 40;

/** The part of a campaign that such work needs. */
export interface Thinker {
  readonly session: { readonly revision: number };
  later(work: () => void): void;
}

/** Begins in a later frame. If the game changes before the work is done, `then` gets nothing. */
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
    else campaign.later(goOn);
  };
  campaign.later(goOn);
}

/** Dear figures that a panel wants. It is drawn without one until that has been worked out. */
export class Figures {
  private subject: object | undefined;
  private known: { readonly result: unknown } | undefined;

  constructor(
    private readonly campaign: Thinker,
    private readonly redraw: (this: void) => void,
  ) {}

  /** Only the last subject is remembered. */
  of<S extends object, T>(subject: S, work: (this: void, subject: S) => T): T | undefined {
    if (subject === this.subject) return this.known?.result as T | undefined;
    this.subject = subject;
    this.known = undefined;
    think(
      this.campaign,
      () => work(subject),
      (thought) => {
        if (subject !== this.subject) return;
        this.known = thought;
        if (!thought) this.subject = undefined;
        this.redraw();
      },
    );
    return undefined;
  }
}
