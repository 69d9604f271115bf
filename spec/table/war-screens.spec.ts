import { builtSave, describe, expect, it, openTable, type Person } from "./harness";
import {
  atHoth,
  correct,
  dropOn,
  expectRefusal,
  heard,
  insist,
  invadingScarif,
  report,
  seated,
  started,
  whereIs,
} from "./war-kit";

describe("an ordinary turn", () => {
  it("takes seven clicks and two drags, with a battle, a loss, the other side's confirmation and an invasion", () => {
    const { light, dark } = started();
    let clicks = 0;
    const okIfAsked = (person: Person): void => {
      if (!person.dialog()) return;
      clicks++;
      person.answer();
    };
    const click = (person: Person, control: string): void => {
      clicks++;
      person.click(control);
      okIfAsked(person);
    };
    const drag = (token: string): void => {
      dropOn(light, token, "Hoth");
      okIfAsked(light);
    };
    drag("Light Squadron #1");
    for (const control of ["Light won", "Rookie Pilot", "Report Light's victory"]) click(light, control);
    click(dark, "Confirm");
    drag("Light Army #1");
    for (const control of ["Invade Hoth", "End the turn"]) if (light.canClick(control)) click(light, control);
    expect([dark.sees("Dark command: your move"), clicks]).toEqual([true, 7]);
  });

  it("offers to finish buying when a squadron is dragged in Transactions, and changes nothing until then", () => {
    const { light } = started();
    dropOn(light, "Light Squadron #1", "Hoth");
    expect(light.dialog()?.description).toContain("Finish buying, and move Light Squadron #1 to Hoth?");
    light.cancel();
    expect([light.canClick("Done buying"), whereIs(light, "Light Squadron #1")]).toEqual([true, "Yavin 4"]);
  });

  it("does not finish buying for a move that would be refused", () => {
    const war = started();
    expectRefusal(war, war.light, "jump", () => dropOn(war.light, "Light Squadron #1", "Scarif"));
    expect(war.light.dialog()).toBeUndefined();
    expect(war.light.canClick("Done buying")).toBe(true);
  });

  it("begins with what the other side did in its turn", () => {
    const { light, dark } = started();
    for (const control of ["Reinforce in space", "Done buying", "End the turn"]) insist(light, control);
    expect(dark.text()).toContain("In Light's turn\nLight buys Reinforcements in space for 300.");
  });
});

describe("a seat's panel and prompt bar", () => {
  it("can be dragged anywhere and stay there, since no redraw writes to the element that is dragged", () => {
    const { light } = started();
    const dragged = (): Record<string, string | undefined>[] =>
      light
        .look()
        .panels[0].elements.filter(({ id }) => id.startsWith("command") || id.startsWith("prompt"))
        .map(({ attributes }) => ({ ...attributes }));
    const before = dragged();
    expect(
      before.map((own) => [
        own.allowDragging,
        own.returnToOriginalPositionWhenReleased,
        own.restrictDraggingToParentBounds,
      ]),
    ).toEqual([
      ["true", "false", "false"],
      ["true", "false", "false"],
    ]);
    for (const control of ["Done buying", "Log", "Hide"]) light.click(control);
    expect(dragged()).toEqual(before);
  });
});

describe("quick clicks", () => {
  it("take 30 for three on -10", () => {
    const { table, gm } = seated(builtSave(), { pause: 0.1 });
    table.wait(1);
    gm.click("Galaxy");
    table.wait(1);
    for (let click = 0; click < 5; click++) gm.click("+10");
    expect(gm.sees("Size: 60")).toBe(true);
    for (let click = 0; click < 3; click++) gm.click("-10");
    expect(gm.sees("Size: 30")).toBe(true);
  });
});

describe("a battle's screen", () => {
  it("marks bonus ships", () => {
    const { light } = started();
    light.click("Reinforce in space");
    dropOn(light, "Light Squadron #1", "Hoth");
    light.answer();
    light.click("Accept these picks");
    expect(light.controlsLike("bonus ship").length).toBeGreaterThan(0);
    expect(light.control("Wedge Antilles").text).not.toContain("bonus");
  });

  it("can be put aside by one seat alone, and comes back when there is a report to check", () => {
    const { light, dark } = atHoth();
    dark.click("Map and orders");
    expect([dark.canClick("Dossier"), dark.sees("Round 1"), light.sees("Round 1")]).toEqual([true, true, false]);
    report(light, "Light");
    expect(dark.canClick("Confirm")).toBe(true);
  });

  it("has rolling as its main button against a bot, until a winner is picked", () => {
    const war = started();
    correct(war.gm, "Hand a side to a bot", "Dark", "The admiral");
    const { light } = war;
    dropOn(light, "Light Squadron #1", "Hoth");
    light.answer();
    light.click("Light won");
    light.hotkey("Press the main button");
    expect(heard(light)).toContain("Light files a report");

    const other = started();
    correct(other.gm, "Hand a side to a bot", "Dark", "The admiral");
    dropOn(other.light, "Light Squadron #1", "Hoth");
    other.light.answer();
    other.light.hotkey("Press the main button");
    other.table.wait(2);
    expect(heard(other.light)).toContain("Battle 1 is rolled.");
  });
});

describe("the ending", () => {
  function ended(): ReturnType<typeof started> {
    const war = invadingScarif();
    war.light.click("Rebel Officer");
    war.dark.click("Darth Vader");
    report(war.light, "Light");
    war.dark.click("Confirm, and end the war");
    return war;
  }

  it("is announced on the button that confirms it, and shows victory, defeat and the war in figures", () => {
    const { table, gm, light, dark } = ended();
    table.reload();
    expect([light.texts().includes("Victory"), dark.texts().includes("Defeat"), gm.sees("Victory")]).toEqual([
      true,
      true,
      false,
    ]);
    expect(dark.text()).toContain("2\nbattles fought");
    expect(dark.text()).toContain("900\nCredits spent\n0");
    dark.click("Look at the map");
    expect([dark.sees("battles fought"), light.sees("battles fought"), dark.canClick("Log")]).toEqual([
      false,
      true,
      true,
    ]);
  });

  it("lets the host alone clear the table for a new campaign", () => {
    const war = ended();
    const { table, gm, light } = war;
    expectRefusal(war, light, "The host or the game master", () => light.click("New campaign"));
    insist(gm, "New campaign");
    expect([gm.canClick("Quick start"), light.sees("Victory"), light.seesPiece("Light Army #2")]).toEqual([
      true,
      false,
      false,
    ]);
    expect(openTable(table.save()).host.canClick("Quick start")).toBe(true);
  });
});

describe("the game master's sheet", () => {
  it("keeps a refusal where it can be read and copied, until a correction is made", () => {
    const { gm } = started();
    correct(gm, "Set a treasury", "Light", "=lots");
    gm.click("Messages");
    gm.click("Copy the refusal");
    const refusal = gm.dialog()?.text ?? "none";
    gm.cancel();
    expect([gm.sees(refusal), heard(gm).includes(refusal)]).toEqual([true, true]);
    correct(gm, "Set a treasury", "Light", "=900");
    gm.click("Messages");
    expect(gm.sees(refusal)).toBe(false);
  });
});

describe("hiding the panels", () => {
  const panelTexts = (person: Person): number => person.controls().length + (person.sees("Round 1") ? 1 : 0);

  it("takes one click for a screenshot, affects nobody else, and ends by itself", () => {
    const { table, light, dark } = started();
    light.click("More");
    light.click("Take a screenshot");
    expect([panelTexts(light), dark.sees("Round 1")]).toEqual([0, true]);
    expect(light.messages().pop()).toContain("Leave the chat out of your picture");
    table.wait(10);
    expect(light.canClick("Done buying")).toBe(true);
  });

  it("has a hotkey, as undo has", () => {
    const { light } = started();
    light.click("Done buying");
    light.hotkey("Hide or show the panels");
    expect(panelTexts(light)).toBe(0);
    light.hotkey("Undo");
    light.hotkey("Hide or show the panels");
    expect(light.canClick("Done buying")).toBe(true);
  });
});
