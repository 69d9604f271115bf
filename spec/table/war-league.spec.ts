// A short season, three a side, played through the built save.
import { carried, CASE, CHECKED, codeOn, READ, spawn } from "./case-kit";
import { builtSave, describe, expect, it, openTable, type Person } from "./harness";
import { correct, heard, insist, sendButton, sessionIn, toBattle, write } from "./war-kit";

const SEATS = [
  ["Ana", "Blue"],
  ["Ben", "Teal"],
  ["Cy", "Purple"],
  ["Ed", "Red"],
  ["Flo", "Orange"],
  ["Gus", "Yellow"],
];

function takeAdvice(person: Person): void {
  person.click("Advice");
  person.answer();
}

describe("a league at the table", () => {
  it("plays a three-a-side season to its honours, with a reload in mid-week (L1.1, L4.1, L5.3, L9.3)", () => {
    const table = openTable(builtSave("conquest/league"), { host: { name: "Mon", color: "Black" } });
    const people = SEATS.map((seat) => table.join({ name: seat[0], color: seat[1] }));
    const [ana, ben, , ed] = people;
    table.host.click("Quick start");
    for (const person of people) person.click("Close the tour");
    expect(ana.sees("You attack Ed")).toBe(true);
    expect(ana.sees("Orders due by")).toBe(true);

    ed.newMessages();
    ana.click("Lothal");
    ana.click("Reinforcements");
    ana.click("Attack Lothal");
    table.reload();
    expect(ana.sees("Your order is in: attack the orbit of Lothal, with Reinforcements")).toBe(true);
    expect(heard(ed)).not.toContain("attack the orbit");
    expect(ed.text()).not.toContain("attack the orbit");

    ed.click("Jedha 1 pt");
    ed.click("Defend from Jedha");
    expect(ana.sees("Ana has the edge by 5%")).toBe(true);
    // The game takes over only its own two screens.
    expect(ben.sees("Who won?")).toBe(false);
    const posed = (): boolean[] => [ana, ed, ben].map((person) => person.look().camera?.pitch === 15);
    expect(posed()).toEqual([true, true, false]);
    expect(ana.canClick("Copy Ed's list")).toBe(true);
    ana.click("Ana won");
    write(ana, "Add the score", "20-14");
    ana.click("Honour one of Ana's units");
    ana.click("Wedge Antilles");
    ana.click(sendButton(ana));
    expect(ed.sees("The score: 20 to 14. Ana honours Wedge Antilles.")).toBe(true);
    insist(ed, "Confirm");
    expect(ana.sees("You won your game")).toBe(true);
    expect(posed()).toEqual([false, false, false]);

    for (let week = 1; week <= 4; week++) {
      if (week === 4) expect(ben.sees("Each game scores 4. Light")).toBe(true);
      if (week === 2) expect(ana.sees("Last week you beat Ed, and took the orbit of Lothal.")).toBe(true);
      const playing = week === 1 ? people.filter((person) => person !== ana && person !== ed) : people;
      for (const person of playing) takeAdvice(person);
      if (week === 2) {
        // L5.5: the game master settles a game from the list of fixtures.
        table.host.click("Season");
        table.host.click("Gus forfeits");
        table.host.answer();
        expect(heard(ana)).toContain("Gus forfeits battle");
      }
      for (const person of playing.filter((own) => !own.sees("your game"))) {
        toBattle(person);
        person.click("Roll it");
      }
    }

    const { ending, results = [] } = sessionIn(table.save()).state.world;
    expect(results).toHaveLength(12);
    expect(results[0]).toMatchObject({ planet: "Lothal", winner: "attacker", score: [20, 14] });
    expect(ben.sees(ending?.reason ?? "no ending")).toBe(true);
    expect(ben.sees("Points, week by week")).toBe(true);
    ben.click("Look at the map");
    ben.click("Season");
    expect(ben.sees("The season's honours")).toBe(true);
  });

  it("is set up without a terminal, and each commander brings their own list (L1.1, L1.4, L2.2, L3.4, L10.1)", () => {
    const table = openTable(builtSave(), { host: { name: "Mon", color: "Black" } });
    const { host } = table;
    host.click("League");
    host.click("Add or change commanders");
    write(host, "Add to Light", "Ana");
    write(host, "Add to Dark", "ana");
    expect(heard(host)).toContain("There is a commander called Ana already");
    write(host, "Add to Dark", "Ed");
    const [ana, ed] = [table.join({ name: "Leia" }), table.join({ name: "Tarkin", color: "Red" })];
    ana.sit("Teal");
    ana.click("Sit as Ana");
    expect(ana.color).toBe("Blue");
    host.click("Start with our own lists");

    ana.click("X-Wing");
    write(ana, "Paste a list", "Darth Vader\nAcademy Pilot");
    ana.click("Stage this list");
    ana.click("I am ready");
    expect(ana.sees("Ed is choosing games and lists")).toBe(true);
    ed.click("Galactic Empire");
    ed.click("I am ready");
    expect(heard(ana)).toContain("each side gets a bot");

    ana.click("Lists, credits");
    ana.click("I will be away");
    ana.click("Week 2");
    write(ana, "Name a guest", "Kay");
    expect(heard(ed)).toContain("Ana is away in week 2, and Kay plays instead.");

    // Nobody gave an order, and the table is next opened after the due date.
    table.wait(10);
    table.setTime(4000000000);
    table.reload();
    expect(heard(ed)).toContain("The strategist's order for Ed");
    expect(ana.sees("Who won?")).toBe(true);

    // The case brings back the battle table's score, or one that is typed, and the honours (L5.3).
    ana.click("Take a dispatch case");
    const away = carried(ana.saveObject(CASE), "xwing2");
    const { red, blue } = away;
    [red, blue].forEach((player, corner) => {
      spawn(away, player, corner);
      player.menu("Game console", "Register");
    });
    red.menu("Game console", "Score 4");
    red.press(CASE, READ);
    red.press(CASE, "Score 4-0");
    red.answer("18 to 7");
    const vader = red.piece(CASE).labels.filter((label) => label.startsWith("Darth Vader"))[0];
    for (const label of [READ, "Honour one of Ana's units", vader, CHECKED]) red.press(CASE, label);
    write(ed, "Paste a result code", codeOn(red));
    expect(heard(ana)).toContain("The score: 18 to 7. Ana honours Darth Vader.");
  });

  it("keeps each of eight commanders' seats for its own player (L1.1, L1.6)", () => {
    const table = openTable(builtSave("conquest/eight"), { host: { name: "Mon", color: "Black" } });
    const ana = table.join({ name: "Ana", color: "Blue" });
    table.host.click("Quick start");
    const hal = table.join({ name: "Hal", steamId: "76561198000000008" });
    expect([hal.color, hal.sees("Hal: your move")]).toEqual(["Pink", true]);

    const di = table.join({ name: "Di" });
    di.click("Sit as Di");
    expect([di.color, ana.dialog()?.kind ?? ""]).toEqual(["Grey", "confirm"]);
    ana.answer();
    expect([di.color, di.team]).toEqual(["White", ana.team]);

    correct(table.host, "Replace a commander", "Hal", "=Kay");
    expect(hal.color).toBe("Grey");
    expect(hal.sees("Your share")).toBe(false);
  });
});
