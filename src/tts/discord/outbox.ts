// Posts to one Discord webhook, a request at a time. Nothing here touches the game.
//
// A rewind takes back all that the table remembers. So the marks of the latest posts are also kept in the channel, in
// the webhook's first message, which is read before the first post after each load.
import { readJson } from "../../lib/json-read";
import { writeAsciiJson } from "../../lib/json-write";
import { wordsIn } from "../../lib/text";
import {
  endpointOf,
  limitedReason,
  outcomeOf,
  payloadOf,
  TRIES,
  UNANSWERED,
  UNREACHED,
  type Outcome,
  type Post,
} from "../../shell/news/discord";

const PATIENCE_SECONDS = 20;
const LONGEST_PAUSE_SECONDS = 120;
const MARKS_KEPT = 60;
const UNSENT_KEPT = 30;
const INTRODUCTION =
  "This campaign posts its news here. Please leave this message, by which it knows what it has posted.";

export interface MarkedPost extends Post {
  /** Two posts with one mark are the same news. */
  readonly mark: string;
}

interface Kept {
  readonly address: string;
  /** The id of the first message. */
  readonly ledger?: string;
  readonly marks: readonly string[];
  readonly unsent: readonly MarkedPost[];
}

/** @noSelf */
export interface Keeper {
  readonly store: (text: string) => void;
  readonly report: (reason: string) => void;
}

export class Outbox {
  /** They wait for someone to send them again, since one that timed out may have arrived. */
  unsent: readonly MarkedPost[];
  private queue: readonly MarkedPost[] = [];
  private ledger: string | undefined;
  private marks: readonly string[];
  private state: "unread" | "behind" | "current" = "unread";
  private forgotten: readonly string[] = [];
  private busy = false;
  private failing: "told" | "gone" | undefined;
  private closed = false;

  constructor(
    private readonly kept: Kept,
    private readonly keeper: Keeper,
  ) {
    this.ledger = kept.ledger;
    [this.marks, this.unsent] = [kept.marks, kept.unsent];
  }

  static stored(text: string, keeper: Keeper): Outbox | undefined {
    const read = text === "" ? undefined : readJson(text);
    const kept = read?.ok && typeof read.value === "object" ? (read.value as unknown as Partial<Kept>) : undefined;
    return typeof kept?.address === "string"
      ? new Outbox({ marks: [], unsent: [], ...kept, address: kept.address }, keeper)
      : undefined;
  }

  close(): void {
    this.closed = true;
  }

  private store(): void {
    const { kept, ledger, marks, unsent, queue } = this;
    this.keeper.store(
      writeAsciiJson({ address: kept.address, ledger, marks, unsent: [...unsent, ...queue].slice(-UNSENT_KEPT) }),
    );
  }

  waiting(): number {
    return this.queue.length + this.unsent.length;
  }

  private isKnown(mark: string): boolean {
    return this.marks.includes(mark) || [...this.queue, ...this.unsent].some((post) => post.mark === mark);
  }

  /** For news that was taken back, and may be true again. */
  forget(marks: readonly string[]): void {
    this.forgotten = [...this.forgotten, ...marks];
    this.marks = this.marks.filter((mark) => !marks.includes(mark));
  }

  add(posts: readonly MarkedPost[]): void {
    const fresh = posts.filter(({ mark }) => !this.isKnown(mark));
    if (this.failing === "gone") this.unsent = [...this.unsent, ...fresh].slice(-UNSENT_KEPT);
    else this.queue = [...this.queue, ...fresh];
    this.store();
    this.next();
  }

  sendAgain(): void {
    [this.queue, this.unsent] = [[...this.unsent, ...this.queue], []];
    this.failing = undefined;
    this.next();
  }

  private fail(reason: string, count: number, gone = false): void {
    const lost = gone ? this.queue.length : count;
    [this.unsent, this.queue] = [
      [...this.unsent, ...this.queue.slice(0, lost)].slice(-UNSENT_KEPT),
      this.queue.slice(lost),
    ];
    if (this.failing === undefined) this.keeper.report(reason);
    this.failing = gone ? "gone" : "told";
  }

  private ledgerPost(): string {
    return payloadOf({ content: `${INTRODUCTION}\n-# || ${this.marks.join(" ")} ||`, pings: [] });
  }

  private next(): void {
    if (this.busy || this.closed) return;
    const { ledger, queue } = this;
    const { address } = this.kept;
    if (queue.length === 0) {
      // If this fails, the next post brings the first message up to date.
      if (this.state === "behind" && ledger !== undefined)
        this.request("PATCH", endpointOf(address, ledger), this.ledgerPost(), () => (this.state = "current"));
    } else if (this.state === "unread" && ledger === undefined) {
      this.request("POST", endpointOf(address), this.ledgerPost(), (outcome) => {
        if (outcome.kind === "failed") return this.fail(outcome.reason, this.queue.length, outcome.gone);
        this.ledger = typeof outcome.message.id === "string" ? outcome.message.id : undefined;
        this.state = "current";
      });
    } else if (this.state === "unread") {
      this.request("GET", endpointOf(address, ledger), "", (outcome) => {
        // Someone may have deleted the message. If the whole webhook is gone, the next post finds that out.
        if (outcome.kind === "failed" && outcome.gone) this.ledger = undefined;
        else if (outcome.kind === "failed") this.fail(outcome.reason, this.queue.length);
        else this.learn(typeof outcome.message.content === "string" ? outcome.message.content : "");
      });
    } else {
      this.request("POST", endpointOf(address), payloadOf(queue[0]), (outcome) => {
        if (outcome.kind === "failed") return this.fail(outcome.reason, 1, outcome.gone);
        [this.marks, this.queue] = [[...this.marks, queue[0].mark].slice(-MARKS_KEPT), this.queue.slice(1)];
        this.state = "behind";
        this.failing = undefined;
      });
    }
  }

  private learn(content: string): void {
    const posted = wordsIn(content.split("||")[1] ?? "").filter((mark) => !this.forgotten.includes(mark));
    this.marks = [...this.marks.filter((mark) => !posted.includes(mark)), ...posted].slice(-MARKS_KEPT);
    this.queue = this.queue.filter(({ mark }) => !posted.includes(mark));
    this.state = "current";
  }

  private request(
    method: string,
    url: string,
    body: string,
    then: (outcome: Outcome & { kind: "done" | "failed" }) => void,
    tries = 1,
  ): void {
    this.busy = true;
    let open = true;
    const finish = (outcome: Outcome): void => {
      if (!open || this.closed) return;
      open = false;
      const pause = outcome.kind === "failed" ? 0 : outcome.pause;
      if (outcome.kind === "limited" && tries < TRIES && pause <= LONGEST_PAUSE_SECONDS) {
        Wait.time(() => !this.closed && this.request(method, url, body, then, tries + 1), pause);
        return;
      }
      then(outcome.kind === "limited" ? { kind: "failed", reason: limitedReason(pause) } : outcome);
      // All that waits would be refused too.
      if (outcome.kind === "limited") this.fail(limitedReason(pause), this.queue.length);
      this.store();
      Wait.time(
        () => {
          this.busy = false;
          this.next();
        },
        Math.max(0.1, pause),
      );
    };
    // TTS's documents give a request no time limit. Its own error text may hold the address, so it is not passed on.
    Wait.time(() => finish({ kind: "failed", reason: UNANSWERED }), PATIENCE_SECONDS);
    try {
      WebRequest.custom(url, method as RequestMethod, true, body, { "Content-Type": "application/json" }, (request) =>
        finish(
          request.is_error
            ? { kind: "failed", reason: UNREACHED }
            : outcomeOf(request.response_code, (request.text as string | undefined) ?? "", (name) =>
                request.getResponseHeader(name),
              ),
        ),
      );
    } catch {
      finish({ kind: "failed", reason: UNREACHED });
    }
  }
}
