import { randomCampaign } from "./random-campaign";

/** For a long hunt: CAMPAIGNS=1000 npx jest random-campaigns */
const COUNT = Number(process.env.CAMPAIGNS ?? 24);
const SEEDS = Array.from({ length: COUNT }, (_, at) => at + 1);

describe("random campaigns under random options, editions and maps", () => {
  const seen = new Set<string>();

  it.each(SEEDS)("campaign %i keeps the rules, and neither saves nor undo change its course", (seed) => {
    const plain = randomCampaign(seed, false);
    expect(plain.kinds.at(-1)).toBe("ended");
    expect(randomCampaign(seed, true).state === plain.state).toBe(true);
    for (const kind of plain.kinds) seen.add(kind);
  });

  it("between them reach the hard parts", () => {
    const fates = ["destroyed", "caught", "stranded", "beaten", "joined"].map((fate) => `left:${fate}`);
    expect([...seen]).toEqual(expect.arrayContaining([...fates, "died", "wounded", "recovered", "captured"]));
  });
});
