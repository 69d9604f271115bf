import { meant, tokensOf } from "../../src/shell/messages/phrases";

it("fits words to a label of many like words without trying every combination", () => {
  const option = { id: "x", label: "a ".repeat(60) };
  expect(meant(`${"a ".repeat(30)} b`, [option])).toEqual([]);
});

describe("little words", () => {
  const walkers = ["AT-AT", "AT-ST", "Stormtrooper"].map((label) => ({ id: label, label }));

  it.each([
    ["at-at", "AT-AT"],
    ["the ATAT", "AT-AT"],
    ["at-st", "AT-ST"],
  ])("belong to the name in %j", (typed, id) => {
    expect(meant(typed, walkers)).toEqual([{ id, label: id }]);
  });

  it("are dropped beside a dash or an arrow", () =>
    expect(tokensOf("move to-> Hoth - at once")).toEqual(["move", "hoth", "once"]));
});
