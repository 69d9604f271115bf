import { copied, heard, insist, playOn, worldOf } from "./candor-kit";
import { builtSave, describe, expect, it, openTable, runtime } from "./harness";

describe("the Candor campaign, alone", () => {
  it("is set up, and played against the admiral to its end, past a reload (C1.2, C2.1, C9.1)", () => {
    const table = openTable(builtSave("candor"));
    const player = table.host;
    const turns = runtime === "moonsharp" ? 2 : 10;
    for (const step of ["Solo as the Empire", "Hard", "Sit as Empire", "Rules"]) player.click(step);
    player.click("Turns: 10");
    player.answer(`${turns}`);
    player.click("Start the campaign");
    expect(player.labels().join("\n")).toContain("Alliance: 0 VP (admiral, REP 5)");
    expect(player.text()).toContain("You command the Empire\nTwo fleets fight over one star system");

    for (let step = 0; step < 200 && playOn(player, step); step++) {
      if (step === 12) {
        const before = player.text();
        table.reload();
        expect(player.text()).toBe(before);
      }
    }
    const { ending, turn, battleCount } = worldOf(table);
    expect(turn === turns || ending?.reason.includes("no armed unit")).toBe(true);
    expect(battleCount).toBeGreaterThan(0);
    expect(player.text()).toContain(ending?.reason ?? "an ending");
    expect(heard(player)).toContain("The Alliance rolls");

    for (const tab of ["Look at the map", "Forces", "Rebel forces", "Rules", "More", "Log"]) player.click(tab);
    expect(copied(player, "Copy the whole log")).toContain("Turn 1 of");
  });

  it("takes a campaign file, a named card, a correction and a standing order without anyone's leave", () => {
    const table = openTable(builtSave("candor"), { host: { name: "Leia", color: "Blue" } });
    const player = table.host;
    player.click("File");
    player.click("Paste a campaign file");
    player.answer('{"options": {"turnz": 3}}');
    expect(heard(player)).toContain('Did you mean "turns"?');
    player.click("Paste a campaign file");
    player.answer('{"name": "Far <b>Rim</b>", "options": {"fleetRolls": 0, "fleetDice": 0}}');
    player.click("Start the campaign");
    expect(player.text()).toContain("Far (b)Rim(/b): turn 1 of 10");

    for (const step of [
      "More",
      "Messages and corrections",
      "Forces",
      "Give a unit a card",
      "Rebel Mon Calamari",
      "crew",
      "Make this correction",
    ])
      player.click(step);
    for (const step of ["Close", "Forces", "crew"]) player.click(step);
    player.answer("Gunner");
    expect(player.canClick("Gunner")).toBe(true);

    player.click("More");
    player.click(player.controls().filter(({ text }) => text === "off")[0]);
    expect(heard(player)).toContain("for REP");
    insist(player, "Concede");
    expect(player.text()).toContain("the Alliance concedes");
  });
});
