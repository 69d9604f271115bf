import { builtSave, describe, expect, it, openTable, type Person } from "./harness";
import { atHoth, endTurn, expectRefusal, gameOf, heard, started, write } from "./war-kit";
import { ROOKIES } from "./war-lists";

const LIGHT_SECRETS = ["Red Flight", "Heroes of Yavin", "Wedge Antilles", "Luke Skywalker", "Skywalker Company"];

/** Everything that a person can read, under every tab. */
function allSeenBy(person: Person): string {
  const texts = [...person.messages(), ...person.notebook().map(({ body }) => body.split("Heroes")[0])];
  for (const tab of ["Forces", "Staging", "Dossier", "Fallen", "Log", "Orders"]) {
    if (person.canClick(tab)) person.click(tab);
    texts.push(person.text(), ...person.controls().map(({ tooltip }) => tooltip));
  }
  return [
    ...texts,
    ...person.pieces().map(({ name, description, labels }) => `${name} ${description} ${labels.join(" ")}`),
  ].join("\n");
}

function expectNoSecret(person: Person): void {
  const seen = allSeenBy(person);
  for (const secret of LIGHT_SECRETS) expect(seen).not.toContain(secret);
}

describe("who sees what (G12.1, G12.2, G12.4)", () => {
  it("shows a side's lists to that side and the game master, and to no rival or spectator", () => {
    const { table, gm, light, dark } = started();
    for (const person of [light, gm])
      for (const secret of ["Red Flight", "Wedge Antilles"]) expect(allSeenBy(person)).toContain(secret);
    expectNoSecret(dark);
    const spectator = table.join({ name: "Lando" });
    expectNoSecret(spectator);
    expect(spectator.text()).toContain("Light\n700 cr\n1 planet\n+200");
  });

  it("shows spectators a briefing, without the list's secret title", () => {
    const { table, dark } = atHoth();
    const spectator = table.join({ name: "Lando" });
    expect(spectator.text()).toContain("Wedge Antilles");
    expect(spectator.canClick("Light won")).toBe(false);
    expect(allSeenBy(dark)).not.toContain("Red Flight");
  });

  it("gives each side a hidden zone, which passes to the partner who is there (G1.7)", () => {
    const { light } = started();
    const zones = (): string[] =>
      light
        .zones()
        .filter(({ kind }) => kind === "hidden")
        .map(({ color }) => color);
    expect(zones()).toEqual(["Blue", "Red"]);
    light.sit("Teal");
    expect(zones()).toEqual(["Teal", "Red"]);
    expect(light.seesPiece("Heroes of Yavin")).toBe(true);
  });

  it("keeps a rival out of the side's team", () => {
    const { light, dark } = started();
    dark.changeTeam(light.team);
    expect(dark.team).not.toBe(light.team);
    expect(dark.seesPiece("Heroes of Yavin")).toBe(false);
  });
});

describe("seats (G1.11)", () => {
  it("stands up someone who takes a rival's empty seat", () => {
    const { gm, light, dark } = started();
    light.leave();
    dark.sit("Blue");
    expect(dark.color).toBe("Grey");
    expect(heard(dark)).toContain("That seat belongs to Light's players.");
    expectNoSecret(dark);
    gm.cancel();
    dark.click("Sit as Dark");
    expect(dark.text()).toContain("Dark command");
  });

  it("knows its player again after a load, whatever the name", () => {
    const { table, light } = started();
    const next = openTable(table.save());
    const stranger = next.join({ name: "Leia", steamId: "999", color: "Blue" });
    expect(stranger.color).toBe("Grey");
    expect(next.join({ name: "General Organa", steamId: light.steamId, color: "Teal" }).canClick("Done buying")).toBe(
      true,
    );
  });

  it("lets a partner in when the side agrees, with a draft of his own", () => {
    const { table, light, dark } = started();
    const han = table.join({ name: "Han" });
    han.click("Light: Leia");
    expect(han.color).toBe("Grey");
    light.answer();
    expect(han.color).toBe("Teal");
    expect(heard(dark)).toContain("Han plays Light.");
    expect(han.seesPiece("Heroes of Yavin")).toBe(true);
    han.click("Log");
    light.click("Reinforce in space");
    expect(han.text()).toContain("Light buys Reinforcements in space for 300.");
  });

  it("runs without a game master, and asks the other side before a player becomes one", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Leia" } });
    const [light, dark] = [table.host, table.join({ name: "Tarkin" })];
    light.click("Sit as Light");
    dark.click("Join as Dark");
    light.click("Quick start");
    endTurn(light);
    expect(dark.canClick("Done buying")).toBe(true);
    light.sit("Black");
    expect(light.color).toBe("Grey");
    expect(dark.dialog()?.description ?? "").toContain("Leia asks to sit as Game master");
  });

  it("lets a lone host play both sides", () => {
    const { host } = openTable(builtSave("lightFirst"), { host: { name: "Solo", color: "Blue" } });
    host.click("Quick start");
    endTurn(host);
    host.sit("Red");
    expect(heard(host)).toContain("Solo plays Dark as well.");
    expect(host.canClick("Done buying")).toBe(true);
  });

  it("says when the game waits on an empty seat, and announces each change of a lone player's seat", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Solo", color: "Red" } });
    const [solo, watcher] = [table.host, table.join({ name: "Lando" })];
    expect(solo.text()).toContain("Nobody is seated as Light yet.");
    solo.click("Quick start");
    expect(solo.text()).toContain("Nobody is seated as Light.");
    solo.click("Sit as Light");
    endTurn(solo);
    heard(watcher);
    solo.click("Sit as Dark");
    expect(heard(watcher)).toContain("Solo now sits as Dark.");
  });

  it("makes a partner who changes sides ask first, and give up the old one", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Leia", color: "Blue" } });
    const [leia, han] = [table.host, table.join({ name: "Han", color: "Teal" })];
    leia.click("Quick start");
    han.sit("Red");
    expect(han.color).toBe("Grey");
    leia.answer();
    expect(han.color).toBe("Red");
    han.sit("Teal");
    expect(han.color).toBe("Grey");
  });

  it("does not let a petition replace a box that is being typed in", () => {
    const { table, light } = started();
    light.click("Staging");
    light.click("Paste a squadron or army");
    const han = table.join({ name: "Han", color: "Teal" });
    expect(heard(han)).toContain("Leia is busy");
    expect(light.dialog()?.kind).toBe("memo");
  });

  it("lets the game master act for either side (G12.4)", () => {
    const { gm, dark } = started();
    endTurn(gm);
    expect(dark.canClick("Done buying")).toBe(true);
    gm.click("Act for Light");
    gm.click("Staging");
    write(gm, "Paste a squadron or army", ROOKIES);
    gm.click("Stage this list");
    expect(gm.seesPiece("Rookies")).toBe(true);
    expect(dark.seesPiece("Rookies")).toBe(false);
  });

  it("refuses a click from the wrong seat", () => {
    const war = started();
    const { id } = war.light.control("Done buying");
    expectRefusal(war, war.dark, "belongs to another seat", () => war.dark.send(id));
    const spectator = war.table.join({ name: "Lando" });
    expectRefusal(war, spectator, "belongs to another seat", () => spectator.send(id));
  });

  it("keeps set-up for the host", () => {
    const table = openTable(builtSave());
    const guest = table.join({ name: "Tarkin", color: "Red" });
    const before = gameOf(table);
    expect(guest.canClick("Quick start")).toBe(false);
    guest.send(table.host.control("Quick start").id);
    expect(guest.pickUp(guest.pieces().filter(({ name, labels }) => name === "Hoth" && labels.length === 0)[0])).toBe(
      false,
    );
    expect(heard(guest)).toContain("Only the host can move planets.");
    expect(gameOf(table)).toBe(before);
  });

  it("drops a paste from someone who has left the seat since the box opened", () => {
    const war = started();
    war.light.click("Staging");
    war.light.click("Paste a squadron or army");
    war.light.sit("Grey");
    expectRefusal(war, war.light, "changed seats", () => war.light.answer(ROOKIES));
  });
});
