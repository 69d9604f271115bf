import { builtSave, describe, emptySave, expect, it, openTable, type Person, type Save } from "./harness";
import {
  atHoth,
  endTurn,
  expectRefusal,
  heard,
  invadingScarif,
  report,
  seated,
  send,
  started,
  whereIs,
  write,
  type War,
} from "./war-kit";

function copied(person: Person, control: string): string {
  person.click(control);
  const text = person.dialog()?.text ?? "";
  person.cancel();
  return text;
}

describe("a briefing", () => {
  it("gives planet, mission, limits and both lists, and each list as its table imports it (G7.8)", () => {
    const { dark } = atHoth();
    for (const part of [
      "Battle of Hoth\nBattle 1, in orbit.",
      "Mission: Standard game",
      "100 points\nLimit 100",
      "Limit 80",
      "Wedge Antilles\n29\nX-wing",
      "Dark plays this force",
    ]) {
      expect(dark.text()).toContain(part);
    }
    expect(copied(dark, "Copy Light's list").split("\n")).toContain("Blue Squadron Pilot + Fire-Control System (24)");
    expect(copied(dark, "Copy the briefing")).toContain("Attacker: Light Squadron #1, 100 of 100 points");
  });

  it("names the field commander and the bonuses of a ground battle (G3.5, G8.3)", () => {
    const { light, dark } = invadingScarif();
    light.click("Rebel Officer");
    expect(light.sees("Darth Vader")).toBe(false);
    dark.click("Darth Vader");
    for (const part of [
      "Limit 900 (+100 Reinforcements)",
      "Limit 900 (+100 home)",
      "with its wound threshold doubled",
      "Commander: Darth Vader",
    ]) {
      expect(dark.text()).toContain(part);
    }
    const army = copied(dark, "Copy Dark's list");
    expect(army).toContain('"armyFaction":"empire"');
    expect(army).toContain("Darth Vader Dark Lord of the Sith");
  });

  const editions: [string, string, string?][] = [
    ["X-Wing 2.0", '"version":"2.0.0"'],
    ["X-Wing 2.5 at 20 points", '"version":"2.5.0"', "AMG"],
    ["X-Wing 2.5 at 50 points", '"version":"2.5.0"', "XWA"],
    ["Armada", "Squadrons:"],
  ];
  for (const [edition, mark, button = edition] of editions) {
    it(`follows the edition that the host picks: ${edition} (G11.2, G11.3)`, () => {
      const { gm, light } = seated(builtSave("lightFirst"));
      for (const step of [button, "Legion at 1000 points", "Quick start"]) gm.click(step);
      light.click("Done buying");
      send(light, "Light Squadron #1", "Hoth");
      expect(light.text()).toContain(`${edition}. Mission`);
      expect(copied(light, "Copy Light's list")).toContain(mark);
    });
  }
});

describe("a report", () => {
  it("counts only once the other side confirms it, and can be rejected and corrected (G7.1, G7.4)", () => {
    const { light, dark } = atHoth();
    report(light, "Light Squadron #1", ["Wedge Antilles"]);
    expect(light.canClick("Confirm")).toBe(false);
    dark.click("Reject");
    expect(dark.control("Wedge Antilles").text).toContain("Killed");
    dark.click("Wedge Antilles");
    expect(dark.control("Wedge Antilles").text).toContain("Fled, lives");
    dark.click("Report Light's victory");
    light.click("Confirm");
    expect(heard(light)).not.toContain("is dead");
    light.click("Forces");
    expect(light.text()).toContain("Lost: Wedge Antilles, X-wing (29)");
  });

  it("cannot be filed without a winner", () => {
    const war = atHoth();
    expectRefusal(war, war.light, "Pick the winner first.", () => war.light.click("Report the result"));
  });

  it("is taken for batched battles in any order (G2.5)", () => {
    const { light, dark } = started("neighbours");
    for (const step of ["Improved Logistics", "Line Squadron", "Done buying"]) light.click(step);
    send(light, "Light Squadron #1", "Hoth");
    expect(light.canClick("Light won")).toBe(false);
    send(light, "Light Squadron #2", "Bespin");
    for (const player of [light, dark]) player.click("2: Bespin");
    report(light, "Neutral");
    dark.click("Confirm");
    expect(whereIs(dark, "Light Squadron #2")).toBe("Bespin");
    report(dark, "Light Squadron #1");
    light.click("Confirm");
    expect(whereIs(dark, "Light Squadron #2")).not.toBe("Bespin");
  });

  it("leaves a later battle's bonus picks in reach while an earlier battle is open (G2.5, G3.6)", () => {
    const { light, dark } = started("neighbours");
    for (const step of ["Improved Logistics", "Line Squadron", "Done buying"]) light.click(step);
    send(light, "Light Squadron #1", "Hoth");
    send(light, "Light Squadron #2", "Scarif");
    dark.click("Accept these picks");
    expect(dark.canClick("2: Scarif")).toBe(true);
  });

  it("leads to a refill that takes the new list from the builder, and enforces the rules on it (G10.1)", () => {
    const war = atHoth();
    const { light, dark } = war;
    report(light, "Light Squadron #1", ["Wedge Antilles"]);
    dark.click("Confirm");
    endTurn(light);
    endTurn(dark);
    const survivors =
      "Rookie Pilot\nBlue Squadron Pilot + Fire-Control System\nGold Squadron Pilot + Twin Laser Turret + Flechette Torpedoes";
    expectRefusal(war, light, "Wedge Antilles is dead.", () =>
      write(light, "Paste the new list", `${survivors}\nWedge Antilles`),
    );
    expectRefusal(war, light, "must stay", () => write(light, "Paste the new list", "Rookie Pilot\nRookie Pilot"));
    write(light, "Paste the new list", `${survivors}\nPrototype Pilot`);
    expect(light.text()).toContain("New: Prototype Pilot, A-wing (17)");
    expect(light.text()).toContain("88 of 100 points");
  });
});

describe("the dispatch case", () => {
  function takeCase(person: Person): Save {
    person.click("Take a dispatch case");
    person.click("Back to the battle");
    return person.saveObject("Dispatch case");
  }

  /** Fights the battle at another mod's table, and saves the case again. */
  function fought(parcel: Save): { parcel: Save; code: string } {
    const away = openTable(emptySave(), { host: { name: "Leia", color: "White" } });
    const { host } = away;
    host.spawn(parcel, { x: 0, z: 0 });
    host.press("Dispatch case", "Wedge Antilles (29)");
    away.reload();
    host.press("Dispatch case", "Winner: Light Squadron #1");
    host.press("Dispatch case", "Copy the result code");
    return { code: host.dialog()?.text ?? "", parcel: host.saveObject("Dispatch case") };
  }

  function expectTurnedAway(war: War, parcel: Save, reason: string): void {
    const { gm } = war;
    const piece = gm.spawn(parcel, { x: 0, z: 35 });
    expectRefusal(war, gm, reason, () => void gm.move(piece, { x: 5, z: 35 }));
    gm.delete(piece);
  }

  it("works alone in another mod, and holds only what its battle reveals", () => {
    const parcel = takeCase(atHoth().light);
    const state = parcel.ObjectStates[0].LuaScriptState ?? "";
    for (const secret of ["Red Flight", "Heroes of Yavin", "Luke Skywalker", "Darth Vader", "dice"])
      expect(state).not.toContain(secret);
    const away = openTable(emptySave(), { host: { name: "Leia", color: "White" } });
    const guest = away.join({ name: "Tarkin", color: "Green" });
    away.host.spawn(parcel, { x: 0, z: 0 });
    expect(guest.piece("Dispatch case").labels.join("\n")).toContain("Battle 1: in orbit of Hoth");
    guest.press("Dispatch case", "Copy the list of Light Squadron #1");
    expect(guest.dialog()?.text ?? "").toContain("Wedge Antilles (29)");
    guest.press("Dispatch case", "Copy the result code");
    expect(heard(guest)).toContain("Pick the winner first.");
  });

  it("fills in the report when it is dropped on the campaign's table, and only once", () => {
    const war = atHoth();
    const { table, gm, light, dark } = war;
    const { parcel } = fought(takeCase(light));
    table.reload();
    light.move(gm.spawn(parcel, { x: 0, z: 30 }), { x: 5, z: 30 });
    expect(dark.text()).toContain("Light Squadron #1 wins. Light Squadron #1 loses Wedge Antilles (29).");
    expectTurnedAway(war, parcel, "Battle 1 has already been reported.");
    dark.click("Confirm");
    expectTurnedAway(war, parcel, "stale: battle 1 is already settled");
  });

  it("gives a short code that does the same", () => {
    const war = atHoth();
    const { light, dark } = war;
    const { code } = fought(takeCase(light));
    expect(code.length).toBeLessThan(30);
    expectRefusal(war, dark, "damaged", () => write(dark, "Paste a result code", code.replace("-1-", "-2-")));
    write(dark, "Paste a result code", `gg! result: ${code} see you friday`);
    expect(light.text()).toContain("Killed: Wedge Antilles.");
  });

  it("is refused by name at another campaign's table, or when it is damaged", () => {
    const { parcel } = fought(takeCase(atHoth().light));
    const other = started("lightFirst", { epoch: 1900000000 });
    other.light.click("Done buying");
    send(other.light, "Light Squadron #1", "Hoth");
    expectTurnedAway(other, parcel, "belongs to another campaign");
    const [object] = parcel.ObjectStates;
    const broken = {
      ...parcel,
      ObjectStates: [{ ...object, LuaScriptState: (object.LuaScriptState ?? "").substring(0, 200) }],
    };
    expectTurnedAway(other, broken, "damaged");
  });

  it("serves as a score sheet on the mat, and says what to do when it comes back finished", () => {
    const { gm, light } = atHoth();
    const piece = gm.spawn(fought(takeCase(light)).parcel, { x: 0, z: 30 });
    expect(heard(light)).toContain("Lift it and drop it to hand it in.");
    light.move(piece, { x: 0, z: -60 });
    expect(light.canClick("Light won")).toBe(true);
  });

  it("files nothing while it has no result", () => {
    const { light } = atHoth();
    light.click("Take a dispatch case");
    light.move("Dispatch case", { x: 0, z: -60 });
    light.click("Back to the battle");
    expect(light.canClick("Light won")).toBe(true);
  });
});
