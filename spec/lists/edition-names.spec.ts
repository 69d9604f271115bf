import { describe, expect, it } from "@jest/globals";
import { readCampaign as readConquest } from "../../src/modes/conquest/setup/campaign-file";
import { readSettings as readSkirmish } from "../../src/modes/skirmish/setup/campaign-file";
import { reasonOf, valueOf } from "../table/lists-kit";

describe("a campaign file's edition", () => {
  it.each([
    ["XWA", "xwing-2.5-50", 50],
    ["legacy", "xwing-2.0", 200],
    ["X-Wing AMG", "xwing-2.5-20", 20],
  ])("may be called %s", (name, id, squadronPoints) => {
    const { options } = valueOf(readConquest(JSON.stringify({ options: { spaceEdition: name } })));
    expect(options).toMatchObject({ spaceEdition: id, squadronPoints });
    expect(
      valueOf(readSkirmish(JSON.stringify({ scenario: "engagement", options: { edition: name } }))).options.edition,
    ).toBe(id);
  });

  it("must still be of the right game", () => {
    expect(reasonOf(readConquest('{"options":{"groundEdition":"XWA"}}'))).toContain("no choice for groundEdition");
  });
});
