import { click, heard, hosted, touch } from "./clone-wars-kit";
import { describe, expect, it, type Person } from "./harness";

/** Two pairs of neighbours. The second of each is the film world. */
const STARTS = ["Muunilinst", "Mygeeto", "Ando", "Naboo"];

describe("the Clone Wars tournament at the table", () => {
  it("pairs four players, runs two battles at once, and ends when the host calls time (S6.2, S6.4, S6.7, S6.9)", () => {
    const table = hosted("clone-wars/tournament");
    const { host } = table;
    const players = [host, ...["Blue", "Yellow", "Brown"].map((color) => table.join({ name: color, color }))];
    click(host, "Start", "Type or paste a squad");
    host.answer("Yoda\n5x Clone Trooper");
    click(host, "Enter with this squad");
    for (const player of players.slice(1)) click(player, "A random Imperial squad");
    const order = STARTS.map((planet): Person => {
      const player = players.filter((own) => own.sees("Your first planet"))[0];
      touch(player, planet);
      return player;
    });
    const names = STARTS.map((planet) => host.piece(planet).labels[1]);

    expect(order[1].move(`${names[0]}'s main token`, host.piece("Ithor"))).toBe(false);
    order[0].move(`${names[0]}'s main token`, host.piece("Mygeeto"));
    click(order[2], "Naboo");
    expect([order[1].sees("Battle 1 at Mygeeto"), order[3].sees("Map: ")]).toEqual([true, true]);
    // Each battle has a close-up of its own.
    const views = order.map((player) => player.look().camera?.position.x ?? 0);
    expect([views[0] === views[1], views[1] === views[2], views[2] === views[3]]).toEqual([true, false, true]);
    click(players[1], "Map and orders", "Host: call time", "Back to the battle");
    expect(heard(players[1])).toContain("not being asked of you");
    click(host, "Map and orders", "Host: call time", "Back to the battle");

    click(order[0], `${names[1]} wins`, "File the report");
    click(order[1], "Confirm");
    click(order[0], "Muunilinst (yours)");
    click(order[2], "Settle it by dice");
    click(order[3], "Fight with miniatures", `${names[3]} wins on time`);
    order[3].click(order[3].controlsLike("All").slice(-1)[0]);
    click(order[3], "File the report");
    click(order[2], "Confirm", "Ando (yours)");
    expect(host.text()).toContain(`${names[1]} wins the tournament with 3 points, and the lightest losses`);
    click(host, "Look at the map", "Standings");
    expect(host.text()).toContain(`2. ${names[3]}: 3 points`);
  });
});
