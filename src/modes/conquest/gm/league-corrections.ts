// What a game master can rule in a league: late games, fixtures, the front and the score.
import { amountField, amountIn, formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { correction, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import type { Answer, Field } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { wholeNumber } from "../../../lib/text";
import { changeHolder, leaveLostSystems } from "../league/aftermath";
import { billingText } from "../league/events";
import { ARENAS, playsGame } from "../league/fixtures";
import { holderOf, placeName } from "../league/front";
import { dropOrders } from "../league/orders";
import { billingOf } from "../league/schedule";
import { commanderIn, type Fixture, playsIn } from "../league/season";
import {
  attacks,
  changeFixture,
  changeSeason,
  confirmedReport,
  fixtureOf,
  frontOf,
  moverOf,
  seasonOf,
  targetOf,
  totalsIn,
} from "../league/state";
import { commandersOf, ownerName } from "../rules/commanders";
import { changeForce, travel } from "../rules/forces";
import { forceOf } from "../rules/map";
import { changeBattle } from "../rules/preparation";
import { playsText } from "../setup/commanders";
import { type Side, SIDE_NAMES } from "../setup/settings";
import type { Correction, Game, World } from "../world";
import { SIDE_FIELD } from "./corrections";
import { forceField, planetField } from "./map-corrections";

const ARENA_FIELD = pickField("arena", "Planet or orbit", [
  { id: "ground", label: "Planet" },
  { id: "space", label: "Orbit" },
]);

function fixtureField(
  world: World,
  fixtures: readonly Fixture[],
  closed?: (fixture: Fixture) => string | undefined,
): Field {
  const options = fixtures.map((own) => ({
    id: `${own.number}`,
    label: `Battle ${own.number}: ${billingText(billingOf(world, own))}`,
    closed: closed?.(own),
  }));
  return pickField("battle", "Battle", options);
}

function fixtureIn(world: World, answer: Answer): Fixture {
  return present(fixtureOf(world, wholeNumber(pickIn(answer, "battle"))), "the fixture");
}

function unsettled(world: World): Fixture[] {
  return seasonOf(world).fixtures.filter(({ number, stage }) => stage === "game" && !confirmedReport(world, number));
}

/** L5.5. */
function carrying(game: Game): Correction {
  const { world } = game;
  const closed = ({ carried }: Fixture): string | undefined => {
    if (carried) return "It has been carried over once. Roll it, or rule a forfeit.";
    return world.round === world.settings.options.weeks
      ? "This is the last week. Move the due date instead."
      : undefined;
  };
  return correction(
    "battles",
    "carry",
    "Carry a game over for one week",
    formOf([fixtureField(world, unsettled(world), closed)]),
    (answer) => {
      const { number } = fixtureIn(world, answer);
      notice(game, `Battle ${number} is carried over to week ${world.round + 1}.`);
      changeFixture(world, number, { carried: true });
      return stay();
    },
  );
}

/** L5.5, without waiting for a due date. */
function forfeiting(game: Game): Correction {
  const { world } = game;
  const question = formOf([fixtureField(world, unsettled(world)), { ...SIDE_FIELD, label: "Forfeited by" }]);
  return correction("battles", "forfeit", "Rule a game forfeited", question, (answer) => {
    const [fixture, side] = [fixtureIn(world, answer), pickIn(answer, "side") as Side];
    notice(game, `${ownerName(world, commanderIn(fixture, side))} forfeits battle ${fixture.number}.`);
    const report = {
      winner: attacks(fixture, side) ? "defender" : "attacker",
      finish: "forfeited",
      lost: [],
      spared: [],
    } as const;
    changeBattle(world, fixture.number, { stage: "confirmed", report });
    return stay();
  });
}

function refixing(game: Game): Correction {
  const { world } = game;
  const changes = [
    { id: "swap", label: "Swap attacker and defender" },
    { id: "game", label: "Play the other game" },
    { id: "cancel", label: "Call it off" },
  ];
  const ordering = seasonOf(world).fixtures.filter(({ stage }) => stage === "orders");
  const question = formOf([fixtureField(world, ordering), pickField("change", "Change", changes)]);
  return correction("battles", "fixture", "Change a game whose orders are not both in", question, (answer) => {
    const [fixture, change] = [fixtureIn(world, answer), pickIn(answer, "change")];
    const { number, attacker, defender } = fixture;
    if (change === "cancel") {
      notice(game, `Battle ${number} is called off.`);
      changeSeason(world, { fixtures: seasonOf(world).fixtures.filter((own) => own !== fixture) });
      return stay();
    }
    const arena = change === "game" ? ARENAS.filter((own) => own !== fixture.arena)[0] : fixture.arena;
    const unable = commandersOf(world).find((own) => playsIn(fixture, own.id) && !playsGame(own, arena));
    if (unable) return refuse(`${unable.name} plays ${playsText(unable.plays)}.`);
    const pairing =
      change === "swap" ? { arena, attacker: defender, defender: attacker } : { arena, attacker, defender };
    notice(game, `Battle ${number} changes: ${billingText(billingOf(world, pairing))}. Its orders are given afresh.`);
    changeFixture(world, number, { ...pairing, orders: {} });
    return stay();
  });
}

function holding(game: Game): Correction {
  const { world } = game;
  const question = formOf([planetField(world), SIDE_FIELD, { ...ARENA_FIELD, optional: true }]);
  return correction("map", "owner", "Set who owns a planet or holds an orbit", question, (answer) => {
    const [planet, side] = [pickIn(answer, "planet"), pickIn(answer, "side") as Side];
    const arena = pickIn(answer, "arena") === "space" ? "space" : "ground";
    const place = placeName(arena, planet);
    if (holderOf(frontOf(world), arena, planet) === side) return refuse(`${SIDE_NAMES[side]} has ${place} already.`);
    const contest = seasonOf(world).fixtures.find(
      (own) => own.stage !== "orders" && own.arena === arena && targetOf(own) === planet,
    );
    if (contest) return refuse(`Battle ${contest.number} is fought over ${place}. Correct this once the week is over.`);
    notice(game, `The holder of ${place} is corrected to ${SIDE_NAMES[side]}.`);
    changeHolder(game, side, arena, planet);
    leaveLostSystems(game);
    dropOrders(game);
    return stay();
  });
}

function placing(game: Game): Correction {
  const { world } = game;
  return correction(
    "map",
    "place",
    "Put a force somewhere else",
    formOf([forceField(world.forces), planetField(world)]),
    (answer) => {
      const [force, planet] = [present(forceOf(world, pickIn(answer, "force")), "the force"), pickIn(answer, "planet")];
      const { side, arena } = moverOf(force);
      if (force.at === planet) return refuse(`${force.id} is there already.`);
      if (holderOf(frontOf(world), arena, planet) !== side)
        return refuse(`${SIDE_NAMES[side]} does not have ${placeName(arena, planet)}.`);
      notice(game, `${force.id} is put at ${planet}.`);
      travel(game, force.id, [force.at, planet]);
      dropOrders(game);
      return stay();
    },
  );
}

function pinning(game: Game): Correction {
  const { world } = game;
  const fields = [
    forceField(world.forces),
    pickField("is", "Sabotaged", plainOptions(["yes", "no"])),
    { ...pickField("week", "Week", plainOptions(["this", "next"])), optional: true },
  ];
  return correction("map", "sabotaged", "Sabotage or free a force", formOf(fields), (answer) => {
    const [id, pinned, next] = [
      pickIn(answer, "force"),
      pickIn(answer, "is") === "yes",
      pickIn(answer, "week") === "next",
    ];
    notice(game, `${id} is ${pinned ? "pinned" : "free to move"} ${next ? "next" : "this"} week.`);
    if (next)
      changeSeason(world, { pins: [...seasonOf(world).pins.filter((other) => other !== id), ...(pinned ? [id] : [])] });
    else {
      changeForce(world, id, { sabotaged: pinned });
      dropOrders(game);
    }
    return stay();
  });
}

function scoring(game: Game): Correction {
  const { world } = game;
  return correction(
    "ledger",
    "score",
    "Set a side's total",
    formOf([SIDE_FIELD, amountField("points", "Points", 0, 1000)]),
    (answer) => {
      const [side, points, { adjusted }] = [
        pickIn(answer, "side") as Side,
        amountIn(answer, "points"),
        seasonOf(world),
      ];
      const old = totalsIn(world)[side].points;
      notice(game, `${SIDE_NAMES[side]}'s total is corrected from ${old} to ${points}.`);
      changeSeason(world, { adjusted: { ...adjusted, [side]: adjusted[side] + points - old } });
      return stay();
    },
  );
}

export function leagueCorrections(game: Game): Correction[] {
  return [carrying(game), forfeiting(game), refixing(game), holding(game), placing(game), pinning(game), scoring(game)];
}
