import { SETS } from "./sample-sets";
import { tried } from "./samples";

const DOUBTS = ["not", "don't", "maybe", "if", "zzq", "never", "🤔", "не", "?", "unless", "or", "can't", "should"];

describe.each(SETS)("%s", (_name, samples) => {
  it("are refused with a doubt or a strange word put in at any place", () => {
    const taken: string[] = [];
    for (const [place, { in: name, reply }] of samples.filter(({ means }) => means !== null).entries()) {
      const words = reply.split(" ");
      const doubt = DOUBTS[place % DOUBTS.length];
      // In the heading of a pasted message, any word may be part of a name.
      const heading = reply.startsWith("[") ? words.findIndex((word) => word.endsWith(":")) + 1 : 0;
      for (let at = reply.includes("—") ? words.length : heading; at <= words.length; at++) {
        const changed = words.toSpliced(at, 0, doubt).join(" ");
        if (tried(name, changed).state !== undefined) taken.push(changed);
      }
    }
    expect(taken).toEqual([]);
  });
});
