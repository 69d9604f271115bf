import { builtSave, describe, emptySave, expect, it, openTable, runtime } from "./harness";
import { openCorrection } from "./office-kit";
import { atHoth, correct, heard, insist, openOffice, relayReply, report, seated, started, write } from "./war-kit";

describe("people whom the campaign knows (G1.11)", () => {
  it("are put back in their own seats when they come from a battle in each other's, and nobody is asked", () => {
    const { table, gm, light, dark } = started();
    const save = table.save();
    table.load(emptySave());
    gm.sit("White");
    light.sit("Green");
    dark.sit("Blue");
    light.sit("Red");
    table.load(save);
    expect([gm.color, light.color, dark.color]).toEqual(["Black", "Blue", "Red"]);
    for (const person of [gm, light, dark]) expect(person.dialog()).toBeUndefined();
    expect([light.seesPiece("Heroes of Yavin"), dark.seesPiece("Heroes of Yavin")]).toEqual([true, false]);
  });

  it("get their seat back from a stranger who has the colour on load, and he is told", () => {
    const { table, gm, light } = started();
    const save = table.save();
    table.load(emptySave());
    light.sit("Grey");
    const stranger = table.join({ name: "Lando", color: "Blue" });
    table.load(save);
    expect([light.color === "Grey", stranger.color]).toEqual([false, "Grey"]);
    expect(heard(stranger)).toContain("That seat belongs to");
    for (const person of [gm, light]) expect(person.dialog()).toBeUndefined();
  });

  it("are seated as they connect", () => {
    const { table, dark } = started();
    dark.leave();
    const back = table.join({ name: "Tarkin" });
    expect([back.color, back.sees("Dark command")]).toEqual(["Red", true]);
    expect(back.messages().filter((message) => message.startsWith("Now:"))).toHaveLength(1);
  });

  it("do not include a guest whose battle is over", () => {
    const { table, gm, light, dark } = atHoth();
    openOffice(gm);
    relayReply(gm, "Apply Dark's reply", "guest dark 13 Lando");
    gm.cancel();
    relayReply(gm, "Apply Light's reply", "agree");
    gm.cancel();
    const guest = table.join({ name: "Lando", steamId: "13" });
    expect(guest.color).toBe("Green");
    guest.leave();
    report(light, "Light Squadron #1");
    dark.click("Confirm");
    expect(table.join({ name: "Lando", steamId: "13" }).color).toBe("Grey");
  });

  it("are replaced one at a time, by a pick on the game master's sheet", () => {
    const { table, gm, dark } = started();
    const piett = table.join({ name: "Piett", color: "Orange" });
    dark.answer();
    correct(gm, "Change who plays", "Dark", "replace", "=13 Veers");
    expect(heard(gm)).toContain("Name whom to replace");
    openOffice(gm);
    openCorrection(gm, "Change who plays");
    const buttons = gm.controlsLike("Tarkin");
    gm.click(buttons[buttons.length - 1]);
    gm.click("Make this correction");
    expect([dark.color, piett.color]).toEqual(["Grey", "Orange"]);
    gm.click(gm.controlsLike("Light").filter(({ id }) => id.startsWith("command"))[0]);
    gm.click("replace");
    write(gm, "Type...", "14 Han");
    gm.click("Make this correction");
    expect(heard(gm)).toContain("Han takes over as Light, in place of Leia.");
  });
});

describe("a side that is played by message or by a bot (G1.11)", () => {
  it("goes to a stranger only when the game master says so, and he is told when it does not", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Mon", color: "Black" } });
    const [gm, light] = [table.host, table.join({ name: "Leia", color: "Blue" })];
    gm.click("Quick start");
    const stranger = table.join({ name: "Lando", color: "Red" });
    expect([stranger.color, stranger.canClick("Concede"), light.dialog() !== undefined]).toEqual([
      "Grey",
      false,
      false,
    ]);
    expect(gm.dialog()?.description ?? "").toContain("Lando asks to sit as Dark");
    gm.cancel();
    table.wait(31);
    expect(heard(stranger)).toContain("Mon has not let you sit as Dark.");
    light.sit("Red");
    expect(gm.dialog()?.description ?? "").toContain("Leia sits as Light already.");
    gm.cancel();
    stranger.sit("Red");
    gm.answer();
    expect(stranger.sees("Dark command")).toBe(true);
  });

  it("is the host's to give where there is no game master, and so is the game master's own seat", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Leia", color: "Blue" } });
    table.host.click("Quick start");
    for (const color of ["Red", "Black"]) {
      const stranger = table.join({ name: `Lando ${color}`, color, promoted: true });
      expect([stranger.color, table.host.dialog()?.kind]).toEqual(["Grey", "confirm"]);
      table.host.cancel();
    }
  });
});

describe("in the other modes", () => {
  const STARTS = [
    ["candor", "Start the campaign", "Blue", "Red"],
    ["rebellion", "Start the war", "Blue", "Red"],
    ["clone-wars", "Start, and keep", "Red", "Blue"],
    ["skirmish", "Start ", "Red", "Blue"],
  ];
  // The seats are the shell's, so the slower runtimes need not load every mode.
  for (const [mode, start, own, other] of runtime === "js" ? STARTS : []) {
    it(`${mode} asks before a stranger takes a side, tells him no, and seats two who come back swapped`, () => {
      const table = openTable(builtSave(mode), { host: { name: "Mon", color: "Black" }, pause: 0.4 });
      const [gm, leia] = [table.host, table.join({ name: "Leia", color: own })];
      insist(gm, start);
      const lando = table.join({ name: "Lando", color: other });
      expect(lando.color).toBe("Grey");
      gm.cancel();
      table.wait(31);
      expect(heard(lando)).toContain("Mon has not let you sit");
      lando.sit(other);
      gm.answer();
      const save = table.save();
      table.load(emptySave());
      leia.sit("Green");
      lando.sit(own);
      leia.sit(other);
      table.load(save);
      expect([leia.color, lando.color]).toEqual([own, other]);
      for (const person of [gm, leia, lando]) expect(person.dialog()).toBeUndefined();
    });
  }
});

describe("in hotseat, where seats share a Steam id", () => {
  it("each seat's paste is its own, and a reload moves nobody", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Leia", color: "Blue" } });
    const [light, dark] = [table.host, table.join({ name: "Tarkin", color: "Red", hotseat: true })];
    light.click("Quick start");
    table.reload();
    expect([light.color, dark.color]).toEqual(["Blue", "Red"]);
    dark.click("Close the tour");
    dark.click("Staging");
    write(dark, "Paste spares", "Game: X-Wing 1e\nAcademy Pilot");
    expect(dark.text()).toContain("Academy Pilot");
    expect(heard(dark)).not.toContain("changed seats");
  });

  it("two who come back in other colours get a side each", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Leia", color: "Blue" } });
    const [light, dark] = [table.host, table.join({ name: "Tarkin", color: "Red", hotseat: true })];
    light.click("Quick start");
    const save = table.save();
    table.load(emptySave());
    light.sit("Green");
    dark.sit("Grey");
    table.load(save);
    expect([light.color, dark.color]).toEqual(["Blue", "Red"]);
  });
});

describe("a reply at the table", () => {
  it("finds a name whatever its case and accents, and refuses a step in another script", () => {
    const { gm, light } = seated(builtSave("abroad"));
    gm.click("Quick start");
    openOffice(gm);
    write(gm, "Apply Light's reply", "не pass");
    expect(heard(gm)).toContain('"не" is left over');
    relayReply(gm, "Apply Light's reply", "Hi Jörg 👍\n• buy intelligence LODZ neutrals\n• move squadron 1 to хот");
    expect(gm.dialog()?.text ?? "").toContain("Intelligence on Łódź's neutrals");
    expect(light.text()).toContain("Battle of Хот");
  });
});
