// A walk through the skirmish save: each layout, and each kind of panel.
import { click, clickTip, enter, field, gather, mm, type Club } from "../../spec/table/skirmish-kit";
import { Table } from "../../src/testing/standin/table";
import { walkSave } from "./looks";
import type { Screen } from "./walk";

const open = (): Table => new Table(walkSave({ mode: "skirmish" }));

function flown(...setUp: string[]): Club {
  const club = gather(open(), 2, ...setUp);
  for (const player of club.all) click(player, player.controlsLike("Use ")[0].text, "Ready");
  return club;
}

function fill({ all }: Club, squads = 1): void {
  for (const player of all) for (let i = 0; i < squads; i++) click(player, "Fill at random", "Ready");
}

function* xWing(): Generator<Screen> {
  const table = open();
  yield { name: "skirmish-start", person: table.host };
  const club = gather(table, 2);
  const { red, blue } = club;
  click(blue, "Use Dac Defence Wing");
  yield { name: "skirmish-waves", person: blue };
  click(blue, "Ready");
  click(red, "Use Scimitar Strike", "Ready", "We have deployed");
  yield { name: "skirmish-deploying", person: blue };
  click(blue, "We have deployed");
  click(red, "The Empire has initiative");
  field(club, blue, "Wedge Antilles", mm(300, 60));
  field(club, red, "Captain Jonus", mm(420, 520), 135);
  clickTip(red, "Academy Pilot 1: Destroyed");
  yield { name: "skirmish-mkbuto", person: red };
  for (const x of [200, 600]) field(club, red, "Scimitar Squadron Pilot", mm(x, 600), 180);
  click(red, "End round 1");
  yield { name: "skirmish-wave-due", person: red };
  click(blue, "Dice and actions", "Take a dispatch case");
  yield { name: "skirmish-case", person: blue };

  const engagement = flown("Candor engagement");
  for (const player of [engagement.blue, engagement.red]) click(player, "We have deployed");
  yield { name: "skirmish-engagement", person: engagement.red };

  const convoy = gather(open(), 2, "Candor convoy", "Space effects");
  click(convoy.blue, "Use Red Flight", "Ready");
  convoy.red.click("Paste a list");
  convoy.red.answer("Game: X-Wing 1e\n2x Omicron Group Pilot\n3x Academy Pilot");
  click(convoy.red, "Ready");
  click(convoy.blue, "We have deployed");
  convoy.red.move("Arrival marker", mm(250, 680));
  click(convoy.red, "Left 45", "Roll the arrival");
  yield { name: "skirmish-convoy", person: convoy.red };
}

function* miniatures(): Generator<Screen> {
  const tiles = gather(open(), 3, "Random Terrain", "3");
  click(tiles.red, "Imperial", "Royal Guard 11", "Darth Vader, Sith Lord 60");
  yield { name: "skirmish-squad", person: tiles.red };
  fill(tiles);
  const { all, red } = tiles;
  for (const player of all)
    player.click(red.pieces().filter(({ description }) => description === `${player.color}'s tile`)[0].name);
  for (let placed = 0; placed < 4; placed++) {
    const next = all.filter((player) => player.canClick("Place at random"))[0];
    next.click(next.controlsLike("Place at random")[0]);
  }
  yield { name: "skirmish-tiles", person: all.filter((player) => player.canClick("Place at random"))[0] };

  const plans = gather(open(), 2, "I Want Those Plans", "Random tiles");
  for (const player of plans.all) click(player, "Imperial");
  for (const player of plans.all) while (player.canClick("Ready")) enter(player, "3x Stormtrooper\nRoyal Guard");
  click(plans.red, "Roll for round 1", "Hit points");
  yield { name: "skirmish-plans", person: plans.red };

  const table = open();
  click(table.host, "This Deal Gets Worse", "8");
  yield { name: "skirmish-eight", person: table.host };
  const deal = gather(table, 8, "Random tiles");
  fill(deal);
  yield { name: "skirmish-pairings", person: deal.blue };
  click(deal.blue, "More", "Messages and corrections");
  yield { name: "skirmish-more", person: deal.blue };
}

export function* skirmishScreens(): Generator<Screen> {
  yield* xWing();
  yield* miniatures();
}
