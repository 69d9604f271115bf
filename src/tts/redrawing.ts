// A change is shown in steps, so that no frame has much to do. Each step draws the game as it is by then.
/** It gives true when it has found so much to do that the next step should wait for another frame. */
export type Step = () => boolean | void;

export class Redrawing {
  private steps: readonly Step[] = [];
  private next = 0;
  private isDue = false;
  private readonly waiting: Step[] = [];

  /** `run` takes a step that has been put off. */
  constructor(private readonly run: (this: void, step: Step) => void) {}

  /** Takes the first `atOnce` now, and one a frame after that. They replace the steps that are left of an earlier change. */
  start(steps: readonly Step[], atOnce: number): void {
    [this.steps, this.next] = [steps, 0];
    while (this.next < atOnce) if (steps[this.next++]() === true) break;
    this.schedule();
  }

  /** Runs other work in a later frame, once nothing is left to draw. */
  later(work: Step): void {
    Wait.frames(() => (this.isDue ? void this.waiting.push(work) : work()), 1);
  }

  private schedule(): void {
    if (this.isDue) return;
    if (this.next >= this.steps.length) {
      for (const work of this.waiting.splice(0)) this.later(work);
      return;
    }
    Wait.frames(() => {
      const step = this.steps[this.next++] as Step | undefined;
      this.isDue = false;
      this.run(() => {
        this.schedule();
        step?.();
      });
    }, 1);
    this.isDue = true;
  }
}
