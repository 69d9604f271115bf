import { SETS } from "./sample-sets";
import { verdictOn } from "./samples";

describe.each(SETS)("%s", (_name, samples) => {
  it("are never misread, and nine in ten orders are understood", () => {
    const verdicts = samples.map((sample) => verdictOn(sample));
    const withVerdict = (verdict: string) => samples.filter((_sample, at) => verdicts[at] === verdict);
    expect(withVerdict("misread")).toEqual([]);
    expect(withVerdict("understood").length).toBeGreaterThanOrEqual(9 * withVerdict("refused").length);
  });
});
