import { botOf } from "../../src/engine/gm-records";
import { builtSave, describe, expect, it, openTable, runtime, type Person, type Table } from "./harness";
import {
  atHoth,
  correct,
  endTurn,
  expectRefusal,
  heard,
  insist,
  leafTo,
  report,
  seated,
  sessionIn,
  started,
} from "./war-kit";

/** Both sides have a row of buttons, Light's first. */
function seat(person: Person, side: number, player: string): void {
  leafTo(person, player);
  person.click(person.controls().filter(({ text }) => text === player)[side]);
}

/** The host plays Light against a bot. */
function alone(bot: string, ...rules: string[]): { table: Table; me: Person } {
  const table = openTable(builtSave("conquest/solo"), { host: { name: "Leia" } });
  const me = table.host;
  me.click("Solo");
  me.click("Sit as Light");
  seat(me, 1, bot);
  for (const rule of rules) me.click(me.controls().filter(({ text }) => text === rule)[0]);
  me.click("Quick start");
  me.click("Close the tour");
  return { table, me };
}

function waits(table: Table, seconds: number): number {
  table.resetCalls();
  table.wait(seconds);
  return table.calls("Wait.time") + table.calls("Wait.frames") + table.calls("Wait.condition");
}

function untilAsked(table: Table, me: Person): void {
  for (let second = 0; second < 60 && !me.sees("your move") && !me.sees("the campaign"); second++) table.wait(1);
}

describe("Galactic Conquest alone", () => {
  it("G13.1 C10.14: is played to its end against the admiral, on the strategist's advice", () => {
    const { table, me } = alone("Admiral");
    const ended = (): boolean => me.sees("wins the campaign") || me.sees("is a draw");
    // MoonSharp is too slow for a long war, so there the player gives up one that lasts.
    for (let step = 0; step < (runtime === "moonsharp" ? 30 : 600) && !ended(); step++) {
      if (me.canClick("Roll it")) me.click("Roll it");
      else if (me.sees("your move")) insist(me, "Advice");
      else table.wait(2);
    }
    if (runtime === "moonsharp" && !ended()) {
      me.click("More");
      insist(me, "Concede");
    }
    expect(ended()).toBe(true);
    const messages = me.messages().join("\n");
    for (const words of ["The admiral rolls REP 4", "is rolled.", "Light takes"]) expect(messages).toContain(words);
    expect(messages).not.toContain("cannot go on");
    expect(waits(table, 5)).toBe(0);
  });

  it("shows a bot's turn move by move, goes on after a reload, and rests while the player is asked", () => {
    const { table, me } = alone("Strategist", "All battles");
    expect(waits(table, 5)).toBe(0);
    endTurn(me);
    table.wait(0.1);
    const first = heard(me);
    expect(first).toContain("Dark buys Improved Logistics");
    expect(first).not.toContain("Dark Squadron #2 moves");
    table.reload();
    untilAsked(table, me);
    const rest = heard(me);
    expect([rest.includes("Dark Squadron #1 moves"), rest.includes("Dark Squadron #2 moves")]).toEqual([true, true]);
    expect(me.sees("Reinforcement")).toBe(true);
    table.wait(3);
    expect(waits(table, 5)).toBe(0);
  });

  it("C10.14: lets the player fight a bot's battle on the mat, and believes the report", () => {
    const { table, me } = alone("Strategist");
    endTurn(me);
    untilAsked(table, me);
    table.wait(2);
    expect(me.text()).toContain("Dark agrees to roll.");
    expect(waits(table, 3)).toBe(0);
    report(me, "Dark Squadron");
    table.wait(1);
    expect(heard(me)).toContain("is rid of its neutrals");
  });

  it("offers advice, and does nothing until it is taken", () => {
    const { me } = alone("Admiral");
    me.click("Advice");
    expect(me.dialog()?.description).toContain('"Improved Logistics". The strategist would answer');
    me.cancel();
    expect(me.text().includes("Light\n700 cr")).toBe(true);
    insist(me, "Advice");
    expect(me.text().includes("Light\n100 cr")).toBe(true);
  });
});

describe("a side that its player has left", () => {
  it("is played by a bot at the host's word, and taken back when the player returns", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Leia", color: "Blue" } });
    const [light, dark] = [table.host, table.join({ name: "Tarkin", color: "Red" })];
    light.click("Quick start");
    dark.leave();
    endTurn(light);
    light.click("Let the strategist play Dark");
    table.wait(1);
    expect(heard(light)).toContain("Dark buys");
    const back = table.join({ name: "Tarkin", color: "Red" });
    back.click("Take Dark back");
    expect(heard(light)).toContain("People play Dark from now on.");
    table.wait(5);
    expect([heard(light), back.canClick("Take Dark back"), waits(table, 3)]).toEqual(["", false, 0]);
  });

  it("is not the other player's to give away, but the game master's", () => {
    const war = started();
    war.light.click("More");
    leafTo(war.light, "Admiral");
    expectRefusal(war, war.light, "That is for Dark's players or the game master", () => seat(war.light, 1, "Admiral"));
    correct(war.gm, "Hand a side to a bot", "Dark", "The admiral");
    expect(botOf(sessionIn(war.table.save()).state.office, "dark")).toBe("admiral");
  });

  it("is the host's to give in set-up, and nobody else's", () => {
    const war = seated(builtSave("lightFirst"));
    war.gm.click("Solo");
    const button = war.gm.controls().filter(({ text }) => text === "Chance")[0];
    expectRefusal(war, war.dark, "belongs to another seat", () => war.dark.send(button.id));
  });
});

describe("two players", () => {
  it("G13.1 G13.4: see the odds, and roll a battle once both agree", () => {
    const { light, dark } = atHoth();
    expect(dark.text()).toContain("% Light\nThe odds if you roll it.");
    light.click("Roll it");
    expect([light.canClick("Fight it after all"), dark.sees("Light agrees to roll.")]).toEqual([true, true]);
    dark.click("Roll it");
    expect(heard(light)).toContain("Battle 1 is rolled.");
  });
});
