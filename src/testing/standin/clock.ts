// Frames and seconds, and the work that waits for them.
import type { Task } from "./types";

export const FRAME_RATE = 60;

type Poll = (this: void) => boolean;

interface Job {
  id: number;
  owner: object | undefined;
  /** The first frame in which it is polled. */
  due: number;
  /** Says whether the job is over. */
  poll: Poll;
  over: boolean;
}

export function framesIn(seconds: number): number {
  return Math.max(1, Math.ceil(seconds * FRAME_RATE - 1e-6));
}

export class Clock {
  frame = 0;
  private jobs: Job[] = [];
  private lastId = 0;

  /** `epoch` is the time of frame 0, in seconds since 1970. */
  constructor(public epoch: number) {}

  seconds(): number {
    return this.frame / FRAME_RATE;
  }

  now(): number {
    return this.epoch + this.seconds();
  }

  /** Polls once a frame, starting `frames` from now, until `poll` returns true. */
  until(frames: number, poll: Poll, owner?: object): number {
    this.jobs.push({ id: ++this.lastId, owner, due: this.frame + frames, poll, over: false });
    return this.lastId;
  }

  after(frames: number, task: Task, owner?: object): number {
    const once: Poll = () => {
      task();
      return true;
    };
    return this.until(frames, once, owner);
  }

  stop(id: number): boolean {
    const job = this.jobs.find((each) => each.id === id && !each.over);
    if (job) job.over = true;
    return job !== undefined;
  }

  /** Stops the jobs of `owner`, or every job. */
  stopAll(owner?: object): void {
    for (const job of this.jobs) if (owner === undefined || job.owner === owner) job.over = true;
  }

  tick(): void {
    this.frame++;
    const jobs = this.jobs;
    let ended = false;
    // Jobs added during this frame are not due before the next.
    for (const job of jobs) {
      if (!job.over && job.due <= this.frame && job.poll()) job.over = true;
      ended ||= job.over;
    }
    if (ended) this.jobs = jobs.filter((job) => !job.over);
  }
}
