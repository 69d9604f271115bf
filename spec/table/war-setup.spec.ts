import { builtSave, describe, expect, it, openTable, type Person } from "./harness";
import { endTurn, heard, insist, planet, plate, report, send, started, whereIs, write } from "./war-kit";

function host(): Person {
  return openTable(builtSave("lightFirst"), { host: { name: "Mon", color: "Blue" } }).host;
}

function planetCount(person: Person): number {
  return person.pieces().filter(({ kind, tags }) => kind === "Chinese_Checkers_Piece" && tags.includes("gc-piece"))
    .length;
}

function rulesOf(person: Person): string {
  return person.notebook().filter(({ title }) => title === "Campaign rules")[0].body;
}

describe("set-up in the game (G1.2, G1.3, G1.6, G11.1)", () => {
  it("adds a planet, drags it into place, joins it by two clicks and makes it a home", () => {
    const mon = host();
    mon.click("Planets");
    write(mon, "Add a planet", "  Dantooine ");
    const hoth = planet(mon, "Hoth").position;
    expect(planet(mon, "Dantooine").position.z).toBeLessThan(hoth.z);
    mon.move(planet(mon, "Dantooine"), { x: hoth.x, z: hoth.z + 70 });
    // The map is fitted to the screen again, with the new planet beyond Hoth.
    expect(planet(mon, "Dantooine").position.z).toBeGreaterThan(planet(mon, "Hoth").position.z);
    mon.click("Start");
    expect(mon.text()).toContain("Dantooine is cut off");
    mon.click("Lanes");
    for (const name of ["Dantooine", "Hoth"]) mon.press(plate(mon, name));
    expect(plate(mon, "Dantooine").description).toContain("Lanes to Hoth.");
    for (const step of ["Planets", "Dantooine", "Light's home", "Start", "Quick start"]) mon.click(step);
    expect(whereIs(mon, "Light Army #1")).toBe("Dantooine");
    expect(whereIs(mon, "Yavin 4's neutral")).toBe("Yavin 4");
    expect(planet(mon, "Hoth").locked).toBe(true);
  });

  it("returns a planet that is dropped too close to another", () => {
    const mon = host();
    const { position } = planet(mon, "Hoth");
    mon.move(planet(mon, "Hoth"), planet(mon, "Endor"));
    expect(heard(mon)).toContain("too close to Endor");
    expect(planet(mon, "Hoth").position).toEqual(position);
  });

  it("renames and removes planets, sets missions and neutrals, and undoes", () => {
    const mon = host();
    for (const step of ["Planets", "Endor", "Remove"]) mon.click(step);
    expect(planetCount(mon)).toBe(5);
    mon.click("Undo");
    expect(planetCount(mon)).toBe(6);
    mon.press(plate(mon, "Hoth"));
    write(mon, "Rename", "Ilum");
    mon.click(mon.controlsLike("Death-match")[0]);
    mon.click(mon.controlsLike("Other...")[1]);
    mon.answer("Key Positions");
    mon.click("Neutrals: yes");
    expect(plate(mon, "Ilum").labels).toEqual(["Ilum", "Unowned", "Death-match / Key Positions"]);
  });

  it("lays out the ready galaxies and a random one", () => {
    const mon = host();
    mon.click("Galaxy");
    for (const size of [24, 12, 6]) {
      mon.click(`${size} planets`);
      expect(planetCount(mon)).toBe(size);
    }
    for (const step of ["+10", "-", "Draw one"]) mon.click(step);
    expect(planetCount(mon)).toBe(19);
  });

  it("asks before it replaces a galaxy that was made by hand", () => {
    const mon = host();
    for (const step of ["Planets", "Endor", "Remove", "Galaxy", "12 planets"]) mon.click(step);
    expect([mon.dialog()?.kind, planetCount(mon)]).toEqual(["confirm", 5]);
    mon.answer();
    mon.click("24 planets");
    expect(planetCount(mon)).toBe(24);
  });

  it("changes house rules, and writes their numbers into the notebook", () => {
    const mon = host();
    expect(rulesOf(mon)).toContain("Sabotage, 500");
    mon.click("Rules");
    mon.click("Turns");
    mon.click("Interdiction: off");
    mon.click("Credits");
    write(mon, "Sabotage price", "lots");
    expect(heard(mon)).toContain("is not a whole number");
    write(mon, "Sabotage price", "350");
    expect(rulesOf(mon)).toContain("Sabotage, 350");
    expect(rulesOf(mon)).toContain("It cannot fly past one.");
    expect(rulesOf(mon)).toContain("Interdiction: on");
    mon.click("Start");
    mon.click("Quick start");
    expect(mon.canClick("Sabotage 350")).toBe(true);
    expect(mon.notebook()).toHaveLength(1);
  });

  it("takes a pasted campaign file, and refuses a faulty one with its place and cause", () => {
    const mon = host();
    mon.click("File");
    write(mon, "Paste a campaign file", '{"options": {"victroy": "conquest"}}');
    expect(heard(mon)).toContain('Did you mean "victory"?');
    write(
      mon,
      "Paste a campaign file",
      '\ufeff{"Name": "Duel", "planets": ["Kuat", " Ilum"], "lanes": [["kuat", "ILUM"]]}',
    );
    expect(mon.text()).toContain("Duel: Set-up");
    expect(plate(mon, "Ilum").labels).toContain("Dark's home · +200");
    expect(planetCount(mon)).toBe(2);
  });

  it("goes back from a wrong edition, and keeps the galaxy", () => {
    const mon = host();
    for (const step of ["Galaxy", "12 planets", "Start", "Start with our own lists", "Stage the starter lists"])
      mon.click(step);
    insist(mon, "Host: back to set-up");
    expect(mon.seesPiece("Staged list")).toBe(false);
    mon.click("X-Wing 2.0");
    mon.click("Start with our own lists");
    expect(mon.text()).toContain("squadrons of 200 points");
    expect(planetCount(mon)).toBe(12);
  });

  it("loses no list by deploying while one is being checked", () => {
    const mon = host();
    for (const step of ["Start with our own lists", "Stage the starter lists"]) mon.click(step);
    write(mon, "Paste a neutral squadron", "Faction: Scum\n4x Binayre Pirate");
    mon.click("Deploy these two");
    expect(heard(mon)).toContain("Stage or discard the list");
  });

  it("tells the host which permissions to turn off", () => {
    expect(host().text()).toContain("turn off Change Color, Change Team and Saving");
  });
});

describe("help", () => {
  it("starts a tour that stays closed once it is closed", () => {
    const table = openTable(builtSave("lightFirst"), { host: { name: "Mon", color: "Blue" } });
    const mon = table.host;
    mon.click("Quick start");
    expect(mon.text()).toContain("You command Light, from Yavin 4. Take Scarif");
    mon.click("Next tip");
    mon.click("Close the tour");
    table.reload();
    expect(mon.sees("Tour,")).toBe(false);
    mon.click("More");
    mon.click("Take the tour");
    expect(mon.sees("Tour, 1 of 4")).toBe(true);
  });

  it("warns of an unused move, and calls the side that is awaited", () => {
    const { light, dark } = started();
    light.click("Done buying");
    light.click("Done with squadrons");
    expect(light.dialog()?.description ?? "").toContain("You still have 2 jumps");
    light.answer();
    expect(heard(dark)).not.toContain("waits on you");
    endTurn(light);
    expect(heard(dark)).toContain("The game waits on you");
  });

  it("warns before the home is left unguarded", () => {
    const { light } = started("neighbours");
    light.click("Done buying");
    light.click("Hoth (battle)");
    expect(light.dialog()?.description ?? "").toContain("This leaves Yavin 4 without a squadron");
  });

  it("warns before a wasted purchase", () => {
    const { light } = started("rich");
    for (let i = 0; i < 2; i++) for (const step of ["Intelligence", "Dark Army #1"]) light.click(step);
    expect(light.dialog()?.description ?? "").toContain("already seen Dark Army #1");
  });

  it("folds a panel away, and unfolds it when there is something new to do", () => {
    const { light, dark } = started();
    dark.click("Hide");
    expect(dark.canClick("Orders")).toBe(false);
    endTurn(light);
    expect(dark.canClick("Done buying")).toBe(true);
  });

  it("keeps a log, with each side's secrets in its own alone", () => {
    const { light, dark } = started();
    light.click("Done buying");
    send(light, "Light Squadron #1", "Hoth");
    report(light, "Light Squadron #1");
    insist(dark, "Confirm");
    dark.click("Log");
    expect(dark.text()).toContain("Battle 1: Light Squadron #1 wins.");
    dark.click("Copy the whole log");
    expect(dark.dialog()?.text ?? "").toContain("Black Flight is staged.");
    expect(dark.dialog()?.text ?? "").not.toContain("Red Flight");
  });

  it("lets a side concede, after asking (G10.4)", () => {
    const { light, dark } = started();
    dark.click("More");
    dark.click("Concede the campaign");
    expect(light.sees("wins the campaign")).toBe(false);
    dark.answer();
    expect(light.text()).toContain("Light wins the campaign: Dark concedes.");
  });
});
