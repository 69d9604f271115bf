import { builtSave, describe, expect, it, openTable, type Person } from "./harness";
import { openCorrection } from "./office-kit";
import {
  atHoth,
  correct,
  expectRefusal,
  heard,
  openOffice,
  relayReply,
  report,
  send,
  started,
  whereIs,
  write,
} from "./war-kit";
import { ROOKIES } from "./war-lists";
import { CORRESPONDENCE, type Message, PIETT } from "./war-post";

const NAMES = { light: "Light", dark: "Dark", gm: "" };

function copied(person: Person, control?: string): string {
  if (control !== undefined) person.click(control);
  const text = person.dialog()?.text ?? "";
  person.cancel();
  return text;
}

function relay(person: Person, { from, told, reply, receipt }: Message): void {
  openOffice(person);
  expect(copied(person, `Copy ${NAMES[from]}'s orders`)).toContain(told);
  relayReply(person, `Apply ${NAMES[from]}'s reply`, reply);
  expect(copied(person)).toContain(receipt);
  person.click("Close");
}

/** What the game master types at a terminal, as clicks. */
function rule(gm: Person, { reply, receipt }: Message): void {
  const verb = reply.split(" ")[0];
  if (verb === "start") gm.click("Quick start");
  if (verb === "decide") gm.click("Light's report stands");
  if (verb === "due") correct(gm, "Set a due date", "=2020-02-29");
  if (verb === "lapse") correct(gm, "Pass or forfeit");
  if (verb === "points") correct(gm, "Points update", "Declare it");
  if (verb === "seat") correct(gm, "Change who plays", "Dark", "replace", `=${PIETT.steamId} ${PIETT.name}`);
  if (verb === "remove") correct(gm, "Take a force off", "Endor's neutrals");
  expect(heard(gm)).toContain(receipt);
}

describe("a campaign whose players never meet (G7.9, G10.4)", () => {
  it("runs to victory by the table's texts, past a dispute, a missed date, a points update and a new player", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Mon", color: "Black" } });
    const gm = table.host;
    let replaced = false;
    CORRESPONDENCE.forEach((message, at) => {
      if (message.from === "gm") rule(gm, message);
      else if (at % 3 === 0) relay(gm, message);
      else {
        const dark = replaced ? PIETT : { name: "Tarkin" };
        const player = table.letIn(
          message.from === "light" ? { name: "Leia", color: "Blue" } : { ...dark, color: "Red" },
        );
        relay(player, message);
        player.leave();
      }
      replaced ||= message.reply.startsWith("seat");
      if (at % 8 === 4) table.reload();
    });
    expect(gm.text()).toContain("Light wins the campaign: Scarif has fallen.");
    expect(table.join({ name: "Tarkin", color: "Red" }).color).toBe("Grey");
    expect(table.warnings()).toEqual([]);
  });
});

describe("messages at the table", () => {
  it("refuse a faulty reply to its sender alone, and offer it again to be corrected", () => {
    const war = started();
    openOffice(war.gm);
    const reply = "buy reinforcements space; move squadron 1 to naboo";
    expectRefusal(war, war.gm, 'Step 2, "move squadron 1 to naboo"', () => write(war.gm, "Apply Light's reply", reply));
    expect(copied(war.gm, "Apply Light's reply")).toBe(reply);
  });

  it("show how a reply is understood, and apply it only on OK", () => {
    const { gm, light } = started();
    openOffice(gm);
    const reply = "Mon — Today at 19:42\n@GM I'll send S1 → Tatoine 👍, thanks!";
    write(gm, "Apply Light's reply", reply);
    expect(copied(gm)).toContain("Move Light Squadron #1: Tatooine (1 jump).");
    expect(heard(light)).toBe("");
    expect(copied(gm, "Apply Light's reply")).toBe(reply);
    relayReply(gm, "Apply Light's reply", reply);
    expect(heard(light)).toContain("Light Squadron #1 moves from Yavin 4 to Tatooine.");
  });

  it("ask again when the game has moved on under the dialog", () => {
    const { gm, light } = started();
    openOffice(gm);
    write(gm, "Apply Light's reply", "pass");
    light.click("Done buying");
    gm.answer();
    expect(gm.dialog()?.description).toContain("The game has moved on");
    expect(heard(light)).not.toContain("Dark's turn");
  });

  it("give short orders, and then each list in a message of its own", () => {
    const { gm } = atHoth();
    openOffice(gm);
    gm.click("Light's short orders");
    expect(gm.dialog()?.text).toContain("; roll battle 1`");
    gm.answer();
    gm.answer();
    expect(copied(gm)).toContain("Your list, for the battle's table:\nWedge Antilles");
  });

  it("offer a side only its own orders (G12.2)", () => {
    const { dark } = started();
    openOffice(dark);
    expect([dark.canClick("Copy Dark's orders"), dark.canClick("Light's")]).toEqual([true, false]);
  });

  it("list who owes what, and show everyone the due date", () => {
    const { table, gm, dark } = atHoth();
    table.setTime(1800000000);
    correct(gm, "Set a due date", "=7");
    expect(dark.text()).toContain("Due by the end of 2027-01-22 UTC.");
    openOffice(gm);
    expect(copied(gm, "Copy who owes what")).toContain("- Light is fighting battle 1 at Hoth. Due by");
  });
});

describe("corrections at the table", () => {
  it("move the pieces, reach everyone's chat, and are undone", () => {
    const { gm, light, dark } = started();
    correct(gm, "Take a force off", "Hoth's neutrals");
    correct(gm, "Put a force", "Light Army #1", "Hoth");
    expect(whereIs(dark, "Light Army #1")).toBe("Hoth");
    expect(heard(light)).toContain("Light Army #1 is put at Hoth.");
    gm.click("Undo");
    expect(whereIs(dark, "Light Army #1")).toBe("Yavin 4");
  });

  it("replace a list without telling the other side what is in it (G12.2)", () => {
    const { gm, light, dark } = started();
    correct(gm, "Replace a Light force's list", "Light Squadron #1", `=${ROOKIES}`);
    light.click("Forces");
    expect(light.text()).toContain("4x Rookie Pilot");
    expect(heard(dark)).toBe("The list of Light Squadron #1 is corrected.");
  });

  it("take the campaign back to an earlier turn, after a reload", () => {
    const { table, gm, light } = atHoth();
    table.reload();
    correct(gm, "Take the campaign back");
    expect(whereIs(light, "Light Squadron #1")).toBe("Yavin 4");
    expect(light.canClick("Done buying")).toBe(true);
  });

  it("are made by both sides together when there is no game master", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Leia", color: "Blue" } });
    const [light, dark] = [table.host, table.join({ name: "Tarkin", color: "Red" })];
    light.click("Quick start");
    correct(light, "Set a treasury", "Light", "=900");
    expect(heard(dark)).toContain("A proposal waits for your answer");
    expect(dark.text()).toContain("Light\n700 cr");
    dark.click("Agree");
    expect(dark.text()).toContain("Light\n900 cr");
  });

  it("keep a declined proposal's form as it was filled in, and clear an agreed one", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Leia", color: "Blue" } });
    const [light, dark] = [table.host, table.join({ name: "Tarkin", color: "Red" })];
    light.click("Quick start");
    correct(light, "Set a treasury", "Light", "=935");
    dark.click("Decline");
    openOffice(light);
    openCorrection(light, "Set a treasury");
    expect(light.text()).toContain(": 935");
    light.click("Propose this correction");
    dark.click("Agree");
    expect(light.texts().filter((text) => text.endsWith(": 935"))).toEqual([]);
    expect(dark.text()).toContain("Light\n935 cr");
  });

  it("offer a refused line of text again, such as the note of a dispute", () => {
    const { light, dark } = atHoth();
    report(light, "Light Squadron #1");
    dark.click("Dispute");
    write(dark, "Add a note", "He hit a rock");
    expect(heard(dark)).toContain("the same as the report");
    dark.click("Wedge Antilles");
    dark.click("Add a note");
    expect(dark.dialog()?.text).toBe("He hit a rock");
  });

  it("settle a dispute that a side raises with a note and its own report", () => {
    const { gm, light, dark } = atHoth();
    report(light, "Light Squadron #1");
    dark.click("Dispute");
    dark.click("Wedge Antilles");
    write(dark, "Add a note", "He hit a <b>rock</b>");
    expect(gm.text()).toContain("Dark disputes it: He hit a (b)rock(/b)");
    gm.click("Dark's report stands");
    expect(heard(light)).toContain("Wedge Antilles is dead.");
  });
});

describe("a ruling on seats", () => {
  it("stands the old player up and lets the new one in, and undo restores both", () => {
    const { table, gm, dark } = started();
    const piett = table.join(PIETT);
    correct(gm, "Change who plays", "Dark", "replace", "Piett");
    expect([dark.color, dark.sees("Dark command")]).toEqual(["Grey", false]);
    expect(gm.dialog()).toBeUndefined();
    piett.sit("Red");
    expect(piett.sees("Dark command")).toBe(true);
    gm.click("Undo");
    expect(piett.sees("Dark command")).toBe(false);
    dark.sit("Orange");
    expect(dark.sees("Dark command")).toBe(true);
  });

  it("hands the campaign to another game master, who hosts it from then on", () => {
    const { table, gm } = started();
    correct(gm, "Change who plays", "Game master", "replace", `=${PIETT.steamId} Piett`);
    expect(gm.color).toBe("Grey");
    const next = openTable(table.save(), { host: { ...PIETT, color: "Black" } });
    next.host.click("Close");
    expect(next.host.sees("Game master, for Light")).toBe(true);
  });

  it("lets a guest report one battle from Green, and shows it no more than a spectator (G12.2)", () => {
    const { table, gm, light, dark } = atHoth();
    const lando = table.join({ name: "Lando", color: "Green" });
    expect(lando.canClick("Light won")).toBe(false);
    correct(gm, "Invite a guest", "Dark: battle 1", "Lando");
    expect(lando.text()).toContain("Copy Neutral's list");
    expect([lando.sees("Saber Flight"), lando.seesPiece("Staged list")]).toEqual([false, false]);
    report(lando, "Light Squadron #1");
    light.click("Confirm");
    light.click("End the turn");
    dark.click("Done buying");
    send(dark, "Dark Squadron #1", "Endor");
    expect(lando.canClick("Light won")).toBe(false);
  });
});

describe("standing orders at the table", () => {
  it("are set under More, and answer for a side that is away (G10.1)", () => {
    const { light, dark } = started();
    dark.click("More");
    dark.click(dark.controlsLike("accept")[0]);
    dark.click("Orders");
    for (const player of [light, dark]) {
      openOffice(player);
      relayReply(player, "'s reply", "pass");
      player.cancel();
      player.click("Close");
    }
    expect(dark.text()).toContain("Light is refilling its squadrons.");
  });
});
