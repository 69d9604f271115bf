// G10.1 to G10.3: forces are refilled.
import { type Character, charactersIn, type FieldedUnit, pilotOf } from "../../../battles/fielded-list";
import { anonymous, type Bar, committed, namesFault, type Refit, withUnits } from "../../../battles/refit/refit";
import { copyOf, isRecruit } from "../../../battles/unit-ids";
import { askedOf } from "../../../engine/commanders";
import { choice, done, forCommander, stay } from "../../../engine/game";
import type { Party } from "../../../engine/prompt";
import { omitted, present, sortedBy } from "../../../lib/collections";
import { listed } from "../../../lib/text";
import { recruits } from "../../../lists/catalogue/recruits";
import { sideOf } from "../league/season";
import type { Side } from "../setup/settings";
import type { Decision, Force, Frame, Game, Procedure, Step, World } from "../world";
import { allOwners, askingTheSide, ownedBy } from "./commanders";
import { alone, enter, recordRefit, setUnits } from "./forces";
import { addFillers } from "./heroes";
import { forceOf, forcesOf, holdsHome, hostileTo } from "./map";
import { barFor, deadFor } from "./names";
import { joinPilots, orphanDecision, orphansOf, reservedFor, roomIn } from "./pilots";
import { askRefit, cleared, keepRefit, newRefit, proposed, refitOf, sparesFor } from "./refits";
import { BUYING } from "./transactions";

type Refill = Frame & { kind: "refill" };

function refillBar(world: World, owner: Party): Bar {
  const [side, bar] = [sideOf(owner), barFor(world, owner, "space")];
  const home = world.settings.homes[side];
  const shut = !holdsHome(world, side) ? "has fallen" : hostileTo(world, side)(home) ? "is blockaded" : undefined;
  const against = (character: Character): string | undefined =>
    bar.against(character) ??
    (character.leads && shut !== undefined ? `${character.name} cannot appear while ${home} ${shut}.` : undefined);
  return { against, names: bar.names };
}

/** What would replace each lost ship like for like: the same again, or an unnamed pilot in a named one's place. */
function likesOf(world: World, refit: Refit, losses: readonly FieldedUnit[]): FieldedUnit[] {
  const bar = barFor(world, askedOf(refit), "space");
  const unnamed: Bar = { ...bar, against: (character) => (character.leads ? "named" : bar.against(character)) };
  const likes: FieldedUnit[] = [];
  // A ship that can come back as it was has the first claim.
  const claims = sortedBy(losses, (ship) => (pilotOf(ship) === undefined ? 0 : 1));
  for (const like of cleared(claims, unnamed, refit)) {
    const clashes = namesFault(withUnits(refit, [...refit.base, ...likes, like]), bar) !== undefined;
    likes.push(clashes ? anonymous(like) : copyOf(like));
  }
  return likes;
}

function squadronRefill(world: World, owner: Party, squadron: Force): Refit {
  const { id, roster, losses = [] } = squadron;
  const living = losses
    .flatMap((ship) => charactersIn([ship]).filter(({ leads }) => leads))
    .map(({ name }) => name)
    .filter((name) => !deadFor(world, owner, "space").some((dead) => dead.name === name));
  const refit = newRefit(world, owner, "space", {
    id: `refill:${owner}`,
    purpose: "refill",
    subject: id,
    title: `Refill ${id} at ${squadron.at}`,
    notes: [
      `Unnamed ships join at once. A named pilot appears at ${world.settings.homes[sideOf(owner)]} and must fly out.`,
      ...(living.length > 0 ? [`Alive, and may be picked again: ${listed(living)}.`] : []),
    ],
    base: roster.units,
    reserved: reservedFor(world, squadron),
    plan: roster,
    limit: world.settings.options.squadronPoints,
  });
  return proposed(world, refit, likesOf(world, refit, losses));
}

function armyRefill(world: World, owner: Party, { id, at, roster }: Force): Refit {
  const refit = newRefit(world, owner, "ground", {
    id: `refill:${owner}`,
    purpose: "fill",
    subject: id,
    title: `Fill up ${id} at ${at}`,
    base: roster.units,
    plan: roster,
    limit: world.settings.options.armyPoints,
  });
  return proposed(world, refit);
}

/** Undefined where nothing more fits. */
function refillOf(world: World, owner: Party, force: Force): Refit | undefined {
  if (force.kind === "army") {
    const refit = armyRefill(world, owner, force);
    return refit.plan.units.length > refit.base.length ? refit : undefined;
  }
  const refit = roomIn(world, force) > 0 ? squadronRefill(world, owner, force) : undefined;
  return refit && canGrow(world, refit) ? refit : undefined;
}

/** A turn that refills in Transactions also lets armies fill up. */
function refillable(world: World, owner: Party): Force[] {
  const armies = world.phase === "transactions" ? forcesOf(world, owner, "army") : [];
  return [...forcesOf(world, owner, "squadron"), ...armies];
}

function canGrow(world: World, refit: Refit): boolean {
  const room = refit.limit - committed(withUnits(refit, refit.base));
  const fits = (units: readonly FieldedUnit[]): boolean => units.some(({ points }) => points > 0 && points <= room);
  return (
    refit.plan.units.length > refit.base.length ||
    fits(recruits(refit.edition, refit.factions)) ||
    fits(sparesFor(world, refit))
  );
}

function refilled(game: Game, refit: Refit, units: readonly FieldedUnit[]): void {
  const { world } = game;
  const side = refit.side as Side;
  const squadron = present(forceOf(world, refit.subject), "the squadron");
  const added = units.filter((unit) => isRecruit(unit));
  const home = world.settings.homes[side];
  const atOnce = added.filter((unit) => pilotOf(unit) === undefined || squadron.at === home);
  setUnits(world, squadron, [...refit.base, ...atOnce]);
  recordRefit(game, squadron, atOnce, []);
  for (const pilot of added.filter((unit) => !atOnce.includes(unit))) {
    enter(game, {
      side,
      commander: squadron.commander,
      kind: "pilot",
      at: home,
      roster: alone(squadron.roster, pilot),
      boundFor: squadron.id,
    });
  }
  joinPilots(game);
}

function nextOrphan(world: World, frame: Refill, owner: Party): Force | undefined {
  return orphansOf(world, owner).find(({ id }) => !frame.seen.includes(id));
}

/** Opens the side's next refill, and says whether it has anything left to answer. */
function isBusy(world: World, frame: Refill, owner: Party): boolean {
  if (refitOf(world, `refill:${owner}`) || nextOrphan(world, frame, owner)) return true;
  for (const force of refillable(world, owner).filter(({ id }) => !frame.seen.includes(id))) {
    frame.seen = [...frame.seen, force.id];
    const refit = refillOf(world, owner, force);
    if (force.losses) world.forces = world.forces.map((own) => (own.id === force.id ? omitted(own, "losses") : own));
    if (refit) {
      keepRefit(world, refit);
      return true;
    }
  }
  // A side with nothing to refill is asked all the same, or being passed over would give that away (G12.2).
  return !frame.asked.includes(owner);
}

function ask(game: Game, frame: Refill, owner: Party): Decision[] {
  const { world } = game;
  const awaited = world.phase === "transactions" ? BUYING : "refilling its squadrons";
  const answered = (): Step => {
    frame.asked = [...frame.asked.filter((other) => other !== owner), owner];
    return stay();
  };
  const refit = refitOf(world, `refill:${owner}`);
  if (refit) {
    const finish = (units: readonly FieldedUnit[]): Step => {
      if (refit.purpose === "fill") addFillers(game, refit, units);
      else refilled(game, refit, units);
      return answered();
    };
    return askRefit(game, refit, finish, {
      awaited,
      bar: refit.purpose === "fill" ? undefined : refillBar(world, owner),
    });
  }
  const orphan = nextOrphan(world, frame, owner);
  if (orphan) {
    const take = (): Step => {
      frame.seen = [...frame.seen, orphan.id];
      return stay();
    };
    return forCommander(orphan.commander, [orphanDecision(game, orphan, { awaited, take })]);
  }
  const heading = {
    verb: "rested",
    subject: owner,
    ...ownedBy(owner),
    title: "No squadron of yours has room for another ship",
    awaited,
  };
  return [choice(heading, [{ id: "ready", label: "Ready for the next round", take: answered }])];
}

export const refill: Procedure<"refill"> = {
  run: ({ world }, frame) => {
    frame.sides = frame.sides.filter((side) => isBusy(world, frame, side));
    return frame.sides.length > 0 ? stay() : done();
  },
  ask: (game, frame) => {
    const decisions = frame.sides.flatMap((owner) => ask(game, frame, owner));
    return game.world.phase === "transactions" ? askingTheSide(decisions) : decisions;
  },
};

export const reinforcement: Procedure<"reinforcement"> = {
  run: ({ world }) => {
    world.phase = "reinforcement";
    const asked = allOwners(world).filter((owner) => forcesOf(world, owner, "squadron").length === 0);
    return done([{ kind: "refill", sides: allOwners(world), asked, seen: [] }]);
  },
};
