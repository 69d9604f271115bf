// A short season, three a side, played through the built save.
import { builtSave, describe, expect, it, openTable, type Person } from "./harness";
import { heard, insist, sendButton, sessionIn, toBattle, write } from "./war-kit";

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
    ana.click("Ana won");
    write(ana, "Add the score", "20-14");
    ana.click("Honour one of Ana's units");
    ana.click("Wedge Antilles");
    ana.click(sendButton(ana));
    expect(ed.sees("The score: 20 to 14. Light Squadron #1 honours Wedge Antilles.")).toBe(true);
    insist(ed, "Confirm");
    expect(ana.sees("You won your game")).toBe(true);

    for (let week = 1; week <= 4; week++) {
      if (week === 4) expect(ben.sees("The finale: each game scores 4.")).toBe(true);
      const playing = week === 1 ? people.filter((person) => person !== ana && person !== ed) : people;
      for (const person of playing) takeAdvice(person);
      for (const person of playing) {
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
});
