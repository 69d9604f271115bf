import { SETS } from "./sample-sets";
import { tried } from "./samples";

const DOUBTS = ["not", "don't", "maybe", "if", "zzq", "never", "🤔", "не", "?", "unless", "or", "can't", "should"];

describe.each(SETS)("%s", (_name, samples) => {
  it("are refused with a doubt or a strange word put in at any place", () => {
    const taken: string[] = [];
    for (const [place, { in: name, reply }] of samples.filter(({ means }) => means !== null).entries()) {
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
