import { MAP_DEPTH, MAP_WIDTH } from "../../src/battles/terrain/tiles";
import { builtSave, describe, expect, it, openTable, runtime, type Person } from "./harness";
import { click, clickTip, enter, gather, heard, shareOfScreen, type Club } from "./skirmish-kit";

function started(players: number, ...setUp: string[]): Club {
  return gather(openTable(builtSave("skirmish"), { pause: 0.5 }), players, ...setUp);
}

function defeat(person: Person, figure: string): void {
  clickTip(person, `${figure}: mark as defeated`);
}

function report(person: Person, other: Person): void {
  click(person, person.canClick("Stop here") ? "Stop here" : "Report the result");
  other.click("Confirm");
}

describe("Star Wars Miniatures at the table", () => {
  it("S7.7 Random Terrain is dealt, turned, dropped, snapped, locked and fought over", () => {
    const { table, red, blue, all } = started(2, "Random Terrain");
    click(red, "Imperial", "Royal Guard 11", "Probe Droid 8");
    clickTip(red, "Remove Probe Droid");
    expect(blue.sees("Royal Guard")).toBe(false);
    red.click("Ready");
    enter(blue, "Ewok");
    const handOf = (color: string): string[] =>
      red
        .pieces()
        .filter(({ description }) => description === `${color}'s tile`)
        .map(({ name }) => name);
    for (const player of all) player.click(handOf(player.color)[0]);

    const [first, second] = red.sees("your move") ? all : [blue, red];
    const [tile, spare] = handOf(first.color);
    expect(second.move(handOf(second.color)[0], { x: 0, z: 0 })).toBe(false);
    first.move(spare, { x: -12, z: -8 });
    expect(heard(first)).toContain("goes first");
    first.press(tile, "Turn");
    expect(first.piece(tile).size.x).toBeCloseTo(5);
    for (let turns = 0; turns < 4 && handOf(first.color).length === 4; turns++) {
      first.move(tile, { x: -12.3, z: -6.4 });
      if (handOf(first.color).length === 4) first.press(tile, "Turn");
    }
    const { position, size, locked } = first.piece(tile);
    expect([position.x - size.x / 2, position.z - size.z / 2, locked]).toEqual([-17, -11, true]);
    table.reload();
    second.click("Place all the rest at random");
    first.click("Agree");
    defeat(red, "Blue's Ewok");
    report(red, blue);
    expect(blue.text()).toContain("Red wins");
  });

  it("puts a figure back with the wounds that it had", () => {
    const { table, red, blue } = started(2, "We'll Redouble Our Efforts");
    enter(red, "Darth Maul, 55, unique, 140 hp");
    enter(blue, "Ewok");
    red.click("Hit points");
    clickTip(red, "Red's Darth Maul: -10");
    defeat(blue, "Red's Darth Maul");
    table.reload();
    clickTip(blue, "Red's Darth Maul: put back");
    expect(red.text()).toContain("Darth Maul: 130");
  });

  it("S8 the Squad Design Challenge is played on a whole random map", () => {
    const { red, blue, all } = started(2, "Squad Design Challenge", "Random tiles");
    red.click("Republic");
    blue.click("Fringe");
    expect(heard(red)).toContain("The d20 is");
    for (const player of all) click(player, "Fill at random", "Ready");
    expect(red.labels()).toContain("Blue starts");
    click(red, "Roll for round 1", "Concede");
    expect(red.text()).toContain("Blue wins");
  });

  it("S9 We'll Redouble Our Efforts doubles the squads", () => {
    const { red, blue } = started(2, "We'll Redouble");
    enter(red, "Ewok");
    enter(blue, "Jawa");
    defeat(blue, "Red's Ewok 2");
    report(blue, red);
    expect(red.text()).toContain("Blue wins");
  });

  it("S10 I Want Those Plans hides the reserve, and counts hit points", () => {
    const { table, red, blue, all } = started(2, "I Want Those Plans");
    for (const player of all) player.click("Fringe");
    const [raider, holder] = red.sees("Your first squad") ? all : [blue, red];
    enter(raider, "Ewok");
    enter(raider, "Greedo");
    enter(holder, "Wookiee Soldier");
    table.reload();
    expect(holder.sees("Greedo")).toBe(false);
    defeat(holder, `${raider.color}'s Ewok`);
    raider.click("Bring it in");
    holder.click("Hit points");
    clickTip(holder, `${raider.color}'s Greedo: -10`);
    report(holder, raider);
    expect(red.text()).toContain(`${holder.color} wins`);
  });

  it("S11 Good and Evil runs four skirmishes", () => {
    const { red, blue, all } = started(2, "Good and Evil");
    for (const player of all) for (let squad = 0; squad < 4; squad++) enter(player, "Ewok");
    for (const faction of ["Imperial", "Separatist", "Rebel"]) {
      for (const player of all) player.click(`${faction} squad`);
      click(blue, "Concede");
    }
    click(red, "Concede");
    expect(blue.text()).toContain("Red wins: 9 points survived, with 30 hit points.");
  });

  it("S12 This Deal Gets Worse All the Time pairs everyone until they share a map", () => {
    const players = runtime === "moonsharp" ? 4 : 8;
    const { all } = started(players, "This Deal Gets Worse", `${players}`);
    for (const player of all) enter(player, "Ewok");
    expect(all[0].labels().filter((label) => label.includes(" against "))).toHaveLength(players / 2);
    // The first is fought out and confirmed while the other maps are still open.
    const [title] = all[0].labels().filter((label) => label.includes(" against "));
    const [loser, winner] = all.filter(({ color }) => title.includes(color));
    const views = (): string[] =>
      all.map((player) => `${player.look().camera?.position.x} ${player.look().camera?.position.z}`);
    const onFirstMap = views()[all.indexOf(winner)];
    expect(views().filter((view) => view === onFirstMap)).toHaveLength(2);
    defeat(winner, `${loser.color}'s Ewok`);
    report(winner, loser);
    expect(views().includes(onFirstMap)).toBe(false);
    expect(all.filter((player) => player.canClick("Concede"))).toHaveLength(players - 2);
    for (let bouts = 2; bouts < players; bouts++) {
      const fighting = all.filter((player) => player.canClick("Concede"));
      click(fighting[fighting.length - 1], "Concede");
    }
    expect(all[1].text()).toContain(`wins: ${players === 8 ? 3 : 2} skirmishes won.`);
  });

  it("S13 Reinforcements come once the other's rolls add up to 50", () => {
    const { red, blue, all } = started(2, "Reinforcements");
    for (const squad of ["Ewok", "Wampa"]) for (const player of all) enter(player, squad);
    for (let round = 1; round < 50 && red.canClick("Roll for round"); round++) red.click(`Roll for round ${round}`);
    for (const player of [red, blue, red]) if (player.canClick("Bring it in")) player.click("Bring it in");
    expect(blue.sees("Wampa")).toBe(true);
    click(blue, "Concede");
    expect(blue.text()).toContain("Red wins");
  });

  it("S13 Visit to a Small Skirmish is won in two", () => {
    const { red, blue, all } = started(2, "Visit to a Small Skirmish");
    for (const player of all) enter(player, "2x Ewok");
    click(blue, "Concede");
    enter(red, "Wampa");
    expect(heard(red)).toContain("drops 2x Ewok");
    click(blue, "Ready", "Concede", "End the match");
    red.click("Play the third");
    expect(red.text()).toContain("Red wins: 2 of 2 skirmishes won.");
  });

  it("S14 Every Man for Himself hands out Force points, on a map that fills half of the screen", () => {
    const { red, blue } = started(2, "Every Man for Himself");
    red.click("Imperial");
    blue.click("Rebel");
    enter(red, "Emperor Palpatine");
    enter(blue, "Starkiller, 146, unique");
    red.click("Standings");
    expect(red.text()).toContain("Red has no extra Force point, since");
    expect(red.text()).toContain("Blue has 3 extra Force points");
    red.click("Orders");
    expect(shareOfScreen(red, MAP_WIDTH, MAP_DEPTH)).toBeGreaterThan(0.48);
    defeat(red, "Blue's Starkiller");
    report(red, blue);
    expect(red.text()).toContain("Red wins");
  });
});
