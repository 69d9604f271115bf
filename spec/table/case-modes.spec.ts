import { afterOrder, insist, worldOf } from "./candor-kit";
import { CASE, carried, CHECKED, codeOn, face, handIn, models, READ, spaceBattle, spawn } from "./case-kit";
import { builtSave, compiledScript, describe, emptySave, expect, it, openTable } from "./harness";
import { click, gather, write } from "./skirmish-kit";
import { heard } from "./war-kit";

function xws(faction: string, ...ids: string[]): string {
  const pilots = ids.map(
    (id) => `{"id":"${id}","ship":"${faction === "rebelalliance" ? "t65xwing" : "tielnfighter"}","points":4}`,
  );
  return `{"faction":"${faction}","version":"2.5.0","pilots":[${pilots.join(",")}]}`;
}

describe("the dispatch case of each mode at a community table", () => {
  it("marks a Conquest mission's score sheet, and leaves its winner to the sheet (S2.22)", () => {
    const battle = spaceBattle("X-Wing 2.5 XWA", "conquest/missions");
    const away = carried(battle.parcel, "xwing2");
    const { red, orders } = away;
    spawn(away, red, 1);
    red.menu(red.pieces().filter(({ name }) => name === `Card of ${orders[1].units[0].key}`)[0], "Set to destroyed");
    red.press(CASE, READ);
    red.press(CASE, "Played out");
    red.press(CASE, CHECKED);
    handIn(red, battle);
    expect(battle.dark.text()).toContain(`${orders[1].force} lose ${orders[1].units[0].name}`);
    expect(battle.dark.text()).toContain("Victory points:");
  });

  it("spawns a skirmish's lists, and marks the right one of two like ships though the export reorders them", () => {
    const table = openTable(builtSave("skirmish"), { pause: 0.5 });
    const club = gather(table, 2, "Candor engagement", "X-Wing 2.5 AMG");
    write(club.red, "Paste a list", xws("galacticempire", "nosuchpilot", "academypilot", "academypilot"));
    write(club.blue, "Paste a list", xws("rebelalliance", "lukeskywalker"));
    for (const player of club.all) click(player, "Ready");
    for (const player of [club.blue, club.red]) player.click("We have deployed");
    click(club.red, "Dice and actions", "Take a dispatch case");

    const away = carried(club.red.saveObject(CASE), "xwing2");
    const { red } = away;
    spawn(away, red, 0);
    red.menu("Card of academypilot 2", "Set to destroyed");
    red.press(CASE, "The game is over");
    red.press(CASE, READ);
    expect(codeOn(red)).toBe("");
    red.press(CASE, "The game is over");
    // The sheet has a sign for each ship, and 1 is destroyed.
    expect(codeOn(red).split("-")[2].substring(0, 4)).toBe("0010");
  });

  it("spawns Candor's stand-ins on the first-edition table (C1.6)", () => {
    const { empire } = afterOrder(builtSave("candor/duel"), "Attack 4");
    empire.click("Take a dispatch case");
    const away = carried(empire.saveObject(CASE), "xwing1");
    spawn(away, away.blue, 1);
    expect(models(away.red).map(({ name }) => name)).toEqual(["Rookie Pilot 1", "Rookie Pilot 2"]);
  });

  it("counts Candor's losses on the Armada table by group, less those that withdrew (C8.2)", () => {
    const { table, rebels, empire } = afterOrder(builtSave("candor/armada"), "Attack 4");
    empire.click("Take a dispatch case");
    const away = carried(empire.saveObject(CASE), "armada");
    const { red, blue } = away;
    spawn(away, blue, 1);
    const fighters = models(blue).filter(({ name }) => name.includes("X-wing"));
    for (const fighter of fighters) blue.move(fighter, { x: 0, z: 0 });
    away.table.wait(1);
    for (const fighter of fighters) blue.delete(fighter);
    const { buttons } = red.piece(CASE);
    const row = buttons.findIndex(({ label }) => label === "Garrison: 2 fighters");
    red.press(CASE, row + 2);
    red.press(CASE, READ);
    expect(face(red)).toContain("Garrison: 2 fighters Stayed 1 withdrew 1 destroyed");
    expect(face(red)).not.toContain("score");
    expect(codeOn(red)).toBe("");
    red.press(CASE, "The battle is over");
    rebels.move(rebels.spawn(red.saveObject(CASE), { x: 40, z: 20 }), { x: 40, z: 22 });
    insist(empire, "Confirm");
    expect(worldOf(table).empire.score).toBeGreaterThan(0);
  });

  it("runs as written although the build shortens its script", () => {
    const { host } = openTable({ ...emptySave(), LuaScript: compiledScript("lean") });
    expect(heard(host)).toBe('a = "b, c" | 3 | 120 | 0,1,2 | 2 | 9');
  });
});
