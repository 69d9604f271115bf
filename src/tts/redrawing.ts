// A change is shown in steps, so that no frame has much to do. Each step draws the game as it is by then.
export type Step = () => void;

export class Redrawing {
  private steps: readonly Step[] = [];
  private next = 0;
  private isDue = false;

  /** `run` takes a step that has been put off. */
  constructor(private readonly run: (this: void, step: Step) => void) {}

  /** Takes the first `atOnce` now, and one a frame after that. They replace the steps that are left of an earlier change. */
  start(steps: readonly Step[], atOnce: number): void {
    [this.steps, this.next] = [steps, atOnce];
    for (let at = 0; at < atOnce; at++) steps[at]();
    this.schedule();
  }

  private schedule(): void {
    if (this.isDue || this.next >= this.steps.length) return;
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
