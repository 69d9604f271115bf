// What holds after every answer. The fuzzer runs this on each runtime.
import { sumOf } from "../../src/lib/collections";
import type { Event } from "../../src/modes/clone-wars/events";
import { sizeOf } from "../../src/modes/clone-wars/rules/battle/troops";
import { fleetOf, ownersOf } from "../../src/modes/clone-wars/rules/galaxy";
import { figureNamed } from "../../src/modes/clone-wars/setup/book";
import { ARMIES, COLOURS, FACTION, FACTIONS, FOE, MEMBERS } from "../../src/modes/clone-wars/setup/colours";
import { ANAKIN, characterOf, KENOBI, SIDIOUS } from "../../src/modes/clone-wars/setup/figures";
import { NAMES } from "../../src/modes/clone-wars/setup/map";
import type { State, World } from "../../src/modes/clone-wars/world";
import { insist } from "../fuzz/probe";

function checkMap(before: World, world: World, corrected: boolean): void {
  const { settings } = world;
  const characters: string[] = [];
  world.holdings.forEach(({ owner, troops, ships, token }, planet) => {
    const where = NAMES[planet];
    const faction = FACTION[owner ?? ""];
    if (world.phase === "play") insist(faction !== undefined && troops.length > 0, `W1.6: ${where} is empty`);
    const jedi = troops
      .filter((troop) => troop.jedi)
      .flatMap(({ name, count }) => Array.from({ length: count }, () => name));
    insist(jedi.length < 2 || (jedi.length === 2 && jedi.includes(KENOBI) && jedi.includes(ANAKIN)), `W4.1: ${where}`);
    insist(sizeOf(ships) <= settings.options.shipsOnPlanet && ships.every((count) => count >= 0), `W6.4: ${where}`);
    insist(world.faces.filter((face) => face.planet === planet).length === (token ? 1 : 0), `W8.1: ${where}`);
    insist(!token || faction === "separatists", `W8.1: the Republic has a token on ${where}`);
    troops.forEach(({ name, cost, count, unique, after }, at) => {
      const figure = figureNamed(settings, name);
      insist(count > 0 && cost === figure.cost && after === undefined, `${name} on ${where} is miscounted`);
      insist(at === 0 || troops[at - 1].cost <= cost, `the stack on ${where} is out of order`);
      insist(figure.faction !== FOE[faction ?? "republic"] || figure.clone === true, `W5.6: ${name} on ${where}`);
      insist(!unique || (count === 1 && !characters.includes(characterOf(figure))), `W5.4: ${name} is there twice`);
      if (unique) characters.push(characterOf(figure));
    });
    const throne = before.holdings[planet].troops.some(({ name }) => name === SIDIOUS);
    if (throne && !corrected && !world.ending)
      insist(
        troops.some(({ name }) => name === SIDIOUS),
        "W9.8: Sidious has left",
      );
  });
  if (!corrected) insist(!characters.some((name) => world.fallen.includes(name)), "W5.4: a destroyed unique is back");
}

function checkCampaign(before: World, world: World, corrected: boolean): void {
  const { options, order66 } = world.settings;
  checkMap(before, world, corrected);
  for (const faction of FACTIONS) {
    const piles = [
      world.decks[faction].cards,
      world.decks[faction].discards,
      ...MEMBERS[faction].map((army) => world.hands[army]),
    ];
    const all = 3 * options.cardsOfClass - (faction === "separatists" ? 1 : 0);
    insist(
      sumOf(piles, (pile) => sizeOf(pile)) === all && piles.every((pile) => pile.every((count) => count >= 0)),
      "W6.1: cards are lost",
    );
    insist(
      fleetOf(world, MEMBERS[faction][0]).every((count) => count <= options.shipsOfClass),
      "W6.4: too many ships",
    );
  }
  insist(
    ARMIES.every((army) => world.camps[army].points >= 0),
    "W5.3: a colour is in debt",
  );
  insist(world.track < order66.length && (corrected || world.track >= before.track), "W9.1: the track is off");
  insist(world.battles.length <= 1, "two invasions are open");
}

function checkTournament({ battles, entrants }: World): void {
  for (const { colour, withdrawing } of entrants) {
    const own = battles.filter(({ corners }) => corners.some((corner) => corner.colour === colour));
    insist(own.length + (withdrawing ? 1 : 0) <= 1, `S6.5: ${colour} is in two places`);
  }
  insist(
    battles.every(({ mat }, at) => battles.findIndex((other) => other.mat === mat) === at),
    "two battles share a mat",
  );
}

export function check(before: World, { world }: State, corrected: boolean): void {
  if (world.phase === "design") return;
  if (world.settings.game === "campaign") checkCampaign(before, world, corrected);
  else checkTournament(world);
}

/** From the first round on, the public log alone tells who owns each planet. */
export function checkLog(log: readonly Event[], world: World): void {
  let owners: string[] | undefined;
  for (const event of log) {
    if (event.kind === "round" || event.kind === "ended") {
      insist(
        owners === undefined || owners.join("") === event.owners,
        `the log loses track of the map before ${event.kind}`,
      );
      owners = event.owners.split("");
    }
    const taken = event.kind === "settled" && (event.result === "taken" || event.result === "won");
    if (owners && (taken || event.kind === "turned" || event.kind === "claimed")) {
      const planets = event.kind === "settled" ? event.planets : [event.planet];
      for (const planet of planets) owners[planet] = `${COLOURS.indexOf(event.colour) + 1}`;
    }
  }
  insist(owners?.join("") === ownersOf(world), "the log's last map is wrong");
}
