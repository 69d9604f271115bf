// Replies as people write them, in every mode.
import CLUB from "./club-replies.json";
import HARD from "./hard-replies.json";
import MORE from "./more-replies.json";
import FIRST from "./replies.json";
import { tried, verdictOn } from "./samples";
import VARIED from "./varied-replies.json";

const DOUBTS = ["not", "don't", "maybe", "if", "zzq", "never", "🤔", "не", "?", "unless", "or", "can't", "should"];

describe.each([
  ["the first samples", FIRST.replies, 1],
  ["more samples", MORE.replies, 3],
  ["hard samples", HARD.replies, 3],
  ["a club's messages", CLUB.replies, 3],
  ["varied voices", VARIED.replies, 11],
])("%s", (_name, samples, stride) => {
  it("are never misread, and nine in ten orders are understood", () => {
    const verdicts = samples.map((sample) => verdictOn(sample));
    const withVerdict = (verdict: string) => samples.filter((_sample, at) => verdicts[at] === verdict);
    expect(withVerdict("misread")).toEqual([]);
    expect(withVerdict("understood").length).toBeGreaterThanOrEqual(9 * withVerdict("refused").length);
  });

  it("are refused with a doubt or a strange word put in at any place", () => {
    const taken: string[] = [];
    for (const [place, { in: name, reply }] of samples
      .filter(({ means }, at) => means !== null && at % stride === 0)
      .entries()) {
      const words = reply.split(" ");
      const doubt = DOUBTS[place % DOUBTS.length];
      // Before the time of a pasted message, any word may be part of a name.
      for (let at = reply.includes("—") ? words.length : 0; at <= words.length; at++) {
        const changed = words.toSpliced(at, 0, doubt).join(" ");
        if (tried(name, changed).state !== undefined) taken.push(changed);
      }
    }
    expect(taken).toEqual([]);
  });
});
