import { clipped } from "../../src/lib/text";
import { builtSave, describe, expect, it, openTable } from "./harness";
import { chipOf, dropOn, expectRefusal, heard, insist, plate, started, type War, write } from "./war-kit";
import { ESCORT, FIVE_ROOKIES, PIRATES, ROOKIES } from "./war-lists";

function staging(): War {
  const war = started();
  war.light.click("Staging");
  return war;
}

describe("a bad paste", () => {
  const pastes: [string, string, string][] = [
    ["cut off", ROOKIES.substring(0, 70), "cut off"],
    ["oversized", "Rookie Pilot\n".repeat(6000), "the limit is"],
    ["empty", "", "empty"],
    ["over its limit (G1.7)", FIVE_ROOKIES, "105 points, 5 over the limit of 100"],
    ["of the other side (G1.1)", ESCORT, "That list is Galactic Empire. Light fields Rebel Alliance or Resistance."],
    ["of Scum, once the war is on (G1.5)", PIRATES, "That list is Scum and Villainy."],
    [
      "of another edition",
      '{"faction":"rebelalliance","pilots":[{"id":"lukeskywalker","points":62}]}',
      "This looks like a list for X-Wing 2",
    ],
  ];
  for (const [name, text, reason] of pastes) {
    it(`is refused to that player alone when it is ${name}`, () => {
      const war = staging();
      expectRefusal(war, war.light, reason, () => write(war.light, "Paste a squadron or army", text));
    });
  }

  it("is offered again for correction", () => {
    const { light } = staging();
    write(light, "Paste a squadron or army", FIVE_ROOKIES);
    light.click("Paste a squadron or army");
    expect(light.dialog()?.text).toBe(FIVE_ROOKIES);
  });
});

describe("a list before it is staged", () => {
  it("shows what was understood, and takes corrections of a cost and a named flag", () => {
    const { light } = staging();
    write(
      light,
      "Paste a squadron or army",
      "Game: X-Wing 1e\nFaction: Rebel\nName: Uglies\nBiggs Darklighter\nKyle Ordo [X-ceptor] [unnamed] (26)",
    );
    expect(light.text()).toContain("51 of 100 points");
    expect(light.text()).toContain("Named: Biggs Darklighter.");
    expect(light.text()).toContain("Kyle Ordo, X-ceptor (26) (not in the catalogue)");
    light.click("Unnamed");
    light.click(light.controlsLike("Cost")[1]);
    light.answer(" 80 ");
    expect(light.text()).toContain("Named: Biggs Darklighter and Kyle Ordo.");
    light.click("Stage this list");
    expect(heard(light)).toContain("5 over the limit of 100");
    light.click(light.controlsLike("Cost")[1]);
    light.answer("30");
    light.click("Stage this list");
    expect(light.piece("Uglies").labels).toEqual(["Uglies", "Squadron, 55 points"]);
  });
});

describe("a click at the wrong moment", () => {
  it("counts a double click once", () => {
    const { light, dark } = started("rich");
    light.doubleClick("Reinforce in space");
    expect(light.text()).toContain("Light\n2900 cr");
    light.doubleClick("Intelligence");
    expect(light.text()).toContain("Light\n2900 cr");
    light.click("Back");
    light.doubleClick("Done buying");
    expect(light.text()).toContain("Move your squadrons");
    expect(light.dialog()).toBeUndefined();
    expect(heard(dark)).not.toContain("nothing");
  });

  it("takes two different buttons that are clicked in quick succession", () => {
    const { light, table } = started("rich", { pause: 0.1 });
    table.wait(1);
    for (const ware of ["Reinforce in space", "Reinforce on land"]) light.click(ware);
    expect(light.text()).toContain("Light\n2600 cr");
  });

  it("keeps a button's element while rows come and go above it", () => {
    const { light, table } = started("rich");
    light.click("Done buying");
    const before = light.control("Undo").id;
    light.click("Undo");
    expect(light.control("Undo").id).toBe(before);
    table.resetCalls();
    light.click("Orders");
    expect(table.calls("UI.setAttributes")).toBe(0);
  });

  it("does nothing with a click that was aimed at a button which another player's move has just replaced", () => {
    const war = started("lightFirst", { pause: 0.1 });
    war.table.wait(1);
    const { id } = war.gm.control("Done buying");
    war.light.click("Done buying");
    expectRefusal(war, war.gm, "no longer on offer", () => war.gm.send(id));
  });

  it("refuses a button that is gone", () => {
    const war = started();
    const { id } = war.light.control("Done buying");
    war.light.click("Done buying");
    insist(war.light, "End the turn");
    expectRefusal(war, war.light, "no longer on offer", () => war.light.send(id));
    expectRefusal(war, war.light, "no longer on offer", () => war.light.forge("gcClick", "-1", "no-such-button"));
  });

  it("refuses a confirmation that the game has overtaken", () => {
    const war = started();
    war.light.click("Done buying");
    dropOn(war.light, "Light Squadron #1", "Hoth");
    insist(war.gm, "Done with squadrons");
    expectRefusal(war, war.light, "moved on", () => war.light.answer());
  });

  it("keeps a confirmation good while the other side only stages a list", () => {
    const { light, dark } = started();
    light.click("Done buying");
    dropOn(light, "Light Squadron #1", "Hoth");
    dark.click("Staging");
    write(dark, "Paste a squadron or army", ESCORT);
    light.answer();
    expect(light.text()).toContain("Battle of Hoth");
  });

  it("takes no right click for a click", () => {
    const { light } = started();
    light.rightClick("Done buying");
    expect(light.canClick("Done buying")).toBe(true);
  });

  it("says what is closed and why (G4.1)", () => {
    const war = started();
    war.light.click("Reinforce in space");
    expect(war.light.text()).toContain("Sabotage costs 500, and Light lacks 100 credits.");
    expectRefusal(war, war.light, "already waiting", () => war.light.click("Reinforce in space"));
    expectRefusal(war, war.dark, "nothing of yours to undo", () => war.dark.click("Undo"));
  });
});

describe("players' text", () => {
  const NASTY = `<b>[ff0000]{en}&amp;"'`;
  const SHOWN = `(b)(ff0000)(en)&amp;"'`;

  it("stays text in a force's name, a list's title and a Steam name, through a reload", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: NASTY, color: "Blue" } });
    const [light, dark] = [table.host, table.join({ name: "Tarkin", color: "Red" })];
    expect(dark.text()).toContain(`Light: ${SHOWN}`);
    light.click("Quick start");
    expect(heard(dark)).toContain(`${SHOWN} plays Light.`);
    light.menu("Light Army #1", "Rename");
    light.answer(NASTY);
    expect(heard(dark)).toContain(`Light Army #1 is now called ${SHOWN}.`);
    light.click("Staging");
    write(light, "Paste a squadron or army", ROOKIES.replace("Rookies", NASTY.replace('"', '\\"')));
    light.click("Stage this list");
    table.reload();
    expect(dark.piece("Light Army #1").name).toBe(`Light Army #1, ${SHOWN}`);
    expect(light.text()).toContain(`${SHOWN} (84)`);
    expect(light.labels()).toContain(clipped(SHOWN, 20));
  });

  it("is shortened between characters, in any script", () => {
    const { light } = started();
    light.menu("Light Army #1", "Rename");
    light.answer("Красногвард");
    expect(chipOf(light, "Light Army #1").startsWith("A1 К")).toBe(true);
    expect(["😀...", "😀😀..."]).toContain(clipped("😀😀😀😀😀", 8));
  });

  it("stays text in a planet's name and conditions, in panels, tooltips, notebook, file and briefing", () => {
    const { host } = openTable(builtSave("lightFirst"), { host: { name: "Mon", color: "Blue" } });
    host.press(plate(host, "Hoth"));
    write(host, "Conditions...", `${NASTY} \\ “é•”`);
    write(host, "Rename", NASTY);
    expect(plate(host, SHOWN).description).toContain(`Conditions: ${SHOWN} \\ “é•”`);
    host.click("File");
    host.click("Copy the campaign file");
    write(host, "Paste a campaign file", host.dialog()?.text ?? "");
    host.click("Start");
    host.click("Quick start");
    host.click("Done buying");
    insist(host, `${SHOWN} (battle)`);
    expect(host.text()).toContain(`Battle of ${SHOWN}`);
    host.click("Take a dispatch case");
    expect(host.piece("Dispatch case").labels[0]).toContain(SHOWN);
  });
});
