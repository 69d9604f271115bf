import { describe, expect, it } from "./harness";
import { endTurn, heard, sessionIn, started } from "./war-kit";

describe("a bot at the table", () => {
  it("takes a side", () => {
    const war = started();
    const { light, table } = war;
    war.dark.click("More");
    war.dark.click(war.dark.controlsLike("Chance")[1]);
    expect(heard(light)).toContain("Chance plays Dark from now on.");
    table.resetCalls();
    table.wait(5);
    expect(table.calls("Wait.time") + table.calls("Wait.frames")).toBe(0);
    endTurn(light);
    table.reload();
    table.wait(10);
    expect(sessionIn(table.save()).state.office.minds?.length).toBe(1);
    expect(light.sees("Dark is making")).toBe(false);
  });
});
