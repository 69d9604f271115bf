import { carried } from "./case-kit";
import { border, click, clickProposal, heard, hosted, plates, touch } from "./clone-wars-kit";
import { describe, expect, it, runtime, type Person } from "./harness";

/** Answers whatever the Order asks of the Republic, and then places the Apprentice. */
function sufferOrder(red: Person, blue: Person): void {
  for (let jedi = 0; jedi < 14 && red.sees("flees to"); jedi++) clickProposal(red);
  if (blue.sees("Place Anakin")) clickProposal(blue);
}

describe("the Clone Wars at the table", () => {
  it("is played from the draft past Order 66 to a winner (W3.3, W8.1, W9.2, W10.1)", () => {
    const table = hosted("clone-wars/short");
    const [red, blue] = [table.host, table.join({ name: "Dooku", color: "Blue" })];
    click(red, "Red runs it", "Blue runs it", "Start", "Roll for Mace Windu", "Roll for all the Jedi");
    expect(plates(red).filter(({ labels }) => labels[1].startsWith("Gold"))).toHaveLength(11);
    expect(red.piece("Key: Blue 6 / 74").labels.join(" ")).toContain("with 6 figures, which cost 74 points");

    const name = heard(blue).split("draws the token of ")[1].split(".")[0];
    clickProposal(blue);
    click(blue, "Forces");
    click(red, "Forces");
    expect(blue.text()).toContain(`Face down: ${name}`);
    expect(`${red.text()} ${heard(red)}`).not.toContain(name);
    click(red, "Orders");
    click(blue, "Orders", "x5", "End the turn");
    expect(heard(blue)).toContain("the Order must be issued");
    click(blue, "Issue Order 66");
    sufferOrder(red, blue);

    const [base, throne] = border(blue, ["Red"], ["Blue", "Black"]);
    touch(blue, throne);
    table.reload();
    expect(red.piece(throne).description).toContain("Darth Sidious");
    touch(red, base);
    red.click(red.controls().filter(({ text }) => text.startsWith("x1") && text.length === 4)[0]);
    click(red, "2. Invade");
    touch(red, throne);
    red.click(red.controls().filter(({ text }) => text.startsWith(throne) && text.includes(`from ${base}`))[0]);
    expect(blue.text()).toContain(`The Republic wins: Darth Sidious falls with ${throne}.`);
    expect([red.texts().includes("Victory"), blue.look().camera?.pitch]).toEqual([true, 13]);
  });

  it("sets up by hand, fights with miniatures, and takes the report from a dispatch case (W3.4, W3.5, W7.7)", () => {
    const table = hosted("clone-wars");
    const [red, blue] = [table.host, table.join({ name: "Dooku", color: "Blue" })];
    click(
      red,
      "Red runs it",
      "Blue runs it",
      "By hand",
      "Start",
      "Gold: Yoda",
      "Gold: Plo Koon",
      "Gold: Kit Fisto",
      "Divide them so",
      "Yoda",
    );
    touch(red, "Naboo");
    expect(red.piece("Naboo").labels).toEqual(["Naboo", "Red 1 / 55", "Yoda"]);
    touch(red, "Rodia");
    touch(blue, "Ando");
    click(red, "Leave the rest");
    click(blue, "Leave the rest");
    click(red, "Leave the rest");
    click(blue, "Leave the rest");
    clickProposal(blue);
    click(blue, "End the turn");

    touch(red, "Naboo");
    click(red, "Clone Trooper (9)", "ARC Trooper (18)");
    expect(red.pickUp("Stack on Naboo")).toBe(true);
    expect(heard(red)).toContain("Ando");
    red.drop(red.piece("Ando"));
    click(red, "Fight with miniatures");
    if (blue.canClick("Use the token")) click(blue, "Use the token");
    expect([blue.sees("Battle of Ando"), blue.sees("Blue sets up first"), blue.look().camera?.pitch]).toEqual([
      true,
      true,
      15,
    ]);
    click(blue, "Red withdraws");
    blue.click(blue.controls().filter(({ text }) => text === "+")[0]);
    // A battle's screen has an Undo only while there is something to undo.
    const shown = (): string => blue.text().replace("Undo\n", "");
    const form = shown();
    expect(form).toContain("1 of 1 lost");
    click(blue, "File the report", "Undo");
    expect(shown()).toBe(form);
    click(blue, "File the report", "Withdraw the report");
    expect(shown()).toBe(form);
    blue.click("Send with a note");
    blue.answer("Yoda stayed behind");
    expect(red.text()).toContain("Its note: Yoda stayed behind");
    click(red, "Reject", "Take a dispatch case");
    expect(shown()).toBe(form);

    // The Legion table empties its battlefield when a map is loaded.
    const { red: away } = carried(red.saveObject("Dispatch case"), "legion", {}, { x: 0, z: 0 });
    expect(away.piece("Dispatch case").position.x).toBeGreaterThan(54);
    away.press("Dispatch case", "Red wins");
    away.press("Dispatch case", "Copy the result code");
    const code = away.dialog()?.text;
    click(red, "Back to the battle", "Paste a result code");
    red.answer(code);
    click(blue, "Confirm");
    expect([blue.piece("Ando").labels[2].includes("Yoda"), blue.look().camera?.pitch]).toEqual([true, 62]);

    click(red, "3. Fortify");
    touch(red, "Ando");
    touch(red, "Naboo");
    click(red, "Move all but one");
    expect(blue.piece("Naboo").labels[2]).toContain("Yoda");
    click(red, "Undo");
    expect(blue.piece("Naboo").labels).toHaveLength(2);
    for (const tab of ["Planet", "Log", "More", "Read the rules"]) click(blue, tab);
    expect(blue.dialog()?.text).toContain("NOT CONFIRMED");
    blue.cancel();

    click(red, "End the turn");
    click(blue, "Orders");
    if (blue.sees("Pick a planet")) clickProposal(blue);
    expect(blue.text()).toContain("Since your last turn\nRed takes Ando.");
  });

  it("guards an ally's empty seat (W1.5), and lets a game master correct the map and copy a colour's orders", () => {
    const table = hosted("clone-wars");
    const master = table.join({ name: "Mon", color: "Black", promoted: true });
    click(table.host, "Start, and keep", "Roll for all the Jedi");
    // Gold's empty seat would show Red's hand.
    expect(table.join({ name: "Spy", color: "Yellow" }).color).toBe("Grey");
    clickProposal(master);
    click(
      master,
      "Messages, due dates",
      "Forces",
      "Add or remove a ship",
      "add",
      "corvette",
      "Muunilinst",
      "Make this correction",
    );
    expect(table.host.piece("Muunilinst").description).toContain("1 corvette");
    click(master, "All corrections", "Copy Blue's orders");
    expect(master.dialog()?.text).toContain("buy (number) (figure) on (planet)");
  });

  it("puts bots in the empty colours, who play a lone player to the end", () => {
    const table = hosted("clone-wars");
    const { host } = table;
    click(host, "Join as Blue", "Dice only", "Start, with bots as Red, Gold and Black");
    const over = (): boolean => host.sees(runtime === "js" ? "The war is over" : "Black's turn");
    for (let step = 0; step < (runtime === "js" ? 600 : 60) && !over(); step++) {
      if (!host.sees("your move")) table.wait(runtime === "js" ? 20 : 2);
      else if (host.canClick("Issue Order 66") && host.sees("Round 2.")) click(host, "Issue Order 66");
      else click(host, "Advice");
    }
    expect(over()).toBe(true);
    expect(heard(host)).toContain(runtime === "js" ? " win" : "Red's turn, with an income");
  });
});
