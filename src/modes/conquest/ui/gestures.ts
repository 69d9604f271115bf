// What lifting, dropping and clicking a piece mean.
import { askedOf } from "../../../engine/commanders";
import { fieldOf, HOST, optionsOf, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { listed } from "../../../lib/text";
import type { Reach, Spot } from "../../../shell/board/board";
import type { Action } from "../../../shell/ui/action";
import { PALETTE } from "../../../shell/ui/palette";
import type { Screen } from "../../../shell/ui/screen";
import { answering, drafting, explaining, promptOf } from "../../../shell/ui/widgets";
import { jumpsFor } from "../rules/jumps";
import { arenaOf } from "../rules/map";
import { priceOf } from "../rules/transactions";
import { BOUNDS } from "../setup/layout";
import { SIDE_NAMES } from "../setup/settings";
import type { Conquest, ForceView } from "../view";
import type { Staged } from "../world";
import { onMap, planetUnder } from "./chart";
import { MAT } from "./places";
import { seatContext } from "./seat";
import { awaitedLine, describePlanet, sideOf } from "./words";

function forceAs({ game }: View<Conquest>, piece: string): ForceView | undefined {
  return game.forces.find(({ id }) => `force:${id}` === piece);
}

const listsByPiece = lastOf((staged: readonly Staged[]) => {
  const index = emptyRecord<Staged>();
  for (const list of staged) index[`list:${list.id}`] = list;
  return index;
});

function listAs({ game }: View<Conquest>, piece: string): Staged | undefined {
  return listsByPiece(game.staged)[piece];
}

function notNow(view: View<Conquest>, { id, side, kind }: ForceView): string {
  // Everyone would see where a token is dropped.
  if (view.game.season)
    return "Orders are secret, so no token is dragged. Click a planet's name, or pick it under Orders.";
  const phase = arenaOf(kind) === "space" ? "Squadron" : "Army";
  return `${id} moves in ${SIDE_NAMES[side]}'s ${phase} movement. ${awaitedLine(view)}`;
}

/** A squadron that is dragged during its side's Transactions offers to finish them. */
function isBuying({ game, prompts }: View<Conquest>, { side, kind }: ForceView): boolean {
  return (
    game.phase === "transactions" &&
    game.active === side &&
    arenaOf(kind) === "space" &&
    promptOf(prompts, "pass") !== undefined
  );
}

const DONE_BUYING = { prompt: "pass", answer: { pick: "transactions" } };
const SECOND_LIST = "A staged list joins a force as its second list, by Improved Logistics in your order.";

/** A click on a planet's name is seen by nobody else, so it can pick a secret target or station. */
function ordering(screen: Screen<Conquest>, planet: string): Action | undefined {
  const seat = seatContext(screen);
  const order = seat.prompts.find(
    (own) => own.verb === "order" && own.closed === undefined && own.commander === seat.owner,
  );
  const open = optionsOf(fieldOf(order?.question, "planet")).some(
    ({ id, closed }) => id === planet && closed === undefined,
  );
  return order && open ? { kind: "draft", values: { tab: "orders", [`${order.id}|planet`]: planet } } : undefined;
}

const HAZARDS: Record<string, { color: string; word: string } | undefined> = {
  battle: { color: PALETTE.warn, word: " (battle)" },
  fatal: { color: PALETTE.bad, word: " (fatal)" },
};

export function reachOf(view: View<Conquest>, piece: string): Reach | undefined {
  const [force, list] = [forceAs(view, piece), listAs(view, piece)];
  if (list && view.game.season) return { marks: [], text: SECOND_LIST };
  // No glow, since everyone would see that a list has been lifted.
  if (list)
    return { marks: [], text: `Drop ${list.roster.title} on ${view.game.settings.homes[list.side]} to raise it.` };
  if (!force) return undefined;
  const move = promptOf(view.prompts, `move:${force.id}`);
  if (!move && isBuying(view, force))
    return { marks: [], text: `Drop ${force.id} on a planet to finish buying and move it there.`, after: DONE_BUYING };
  if (!move || move.closed !== undefined) return { marks: [], text: move?.closed ?? notNow(view, force) };
  const open = optionsOf(move.question).filter(({ closed }) => closed === undefined);
  const names = open.map(({ id, group }) => id + (HAZARDS[group ?? ""]?.word ?? ""));
  return {
    marks: open.map(({ id, group }) => ({ piece: `planet:${id}`, color: HAZARDS[group ?? ""]?.color ?? PALETTE.good })),
    range: jumpsFor(view.game, force),
    text: open.length === 0 ? `${force.id} has nowhere to go.` : `${force.id} may go to ${listed(names, "or")}.`,
  };
}

function raising(view: View<Conquest>, { id, side, role, roster }: Staged, planet: string): Action {
  const { game, prompts } = view;
  const home = game.settings.homes[side];
  if (game.season) return explaining(SECOND_LIST);
  if (planet !== home) return explaining(`A new force appears at your home. Drop the list on ${home}.`);
  if (role !== "squadron" && role !== "army") return explaining("Only a squadron or an army can be raised.");
  if (promptOf(prompts, `deploy:${side}`))
    return { kind: "draft", values: { [`deploy:${side}|${role}`]: id, tab: "orders" } };
  const offer: Prompt | undefined = game.active === side ? promptOf(prompts, "buy:logistics") : undefined;
  if (!offer)
    return explaining(`Improved Logistics is bought in ${SIDE_NAMES[side]}'s Transactions. ${awaitedLine(view)}`);
  const option = optionsOf(offer.question).find((own) => own.id === id);
  const closed = offer.closed ?? option?.closed;
  if (closed !== undefined) return explaining(closed);
  const question = `Buy Improved Logistics for ${priceOf(game, "logistics")} credits, and raise ${roster.title} at ${home}?`;
  return {
    kind: "answer",
    prompt: offer.id,
    answer: { pick: id },
    offer: option?.warning === undefined ? question : `${option.warning} ${question}`,
  };
}

function placing(planet: string, { x, z }: Spot): Action {
  if (x < BOUNDS.left || x > BOUNDS.right || z < BOUNDS.near - 3 || z > BOUNDS.far)
    return explaining("That is off the edge of the map.");
  return {
    kind: "answer",
    prompt: "design:place",
    answer: { fields: { planet: { pick: planet }, spot: { amounts: [x, Math.max(z, BOUNDS.near)] } } },
  };
}

export function dropOn(view: View<Conquest>, piece: string, at: Spot): Action | undefined {
  const { planets } = view.game.settings;
  const moved = view.game.phase === "design" ? planets.find(({ name }) => `planet:${name}` === piece) : undefined;
  if (moved) return placing(moved.name, onMap(planets, at));
  const [force, list, planet] = [forceAs(view, piece), listAs(view, piece), planetUnder(planets, at)];
  if (list) return planet && raising(view, list, planet.name);
  if (!force || planet?.name === force.at) return undefined;
  const move = promptOf(view.prompts, `move:${force.id}`);
  if (!move && planet && isBuying(view, force)) {
    const sequel = { prompt: `move:${force.id}`, answer: { pick: planet.name } };
    const offer = `Finish buying, and move ${force.id} to ${planet.name}?`;
    return { kind: "answer", ...DONE_BUYING, sequel, offer };
  }
  if (!move) return explaining(notNow(view, force));
  return planet ? answering(move, { pick: planet.name }) : explaining(`Drop ${force.id} on a planet to move it there.`);
}

/** A planet stays chosen when it is renamed or moved, but not when planets come or go. */
export function planetKey(index: number, count: number): string {
  return `${index} of ${count}`;
}

/** While lanes are drawn, the first click marks a planet and the second joins it to another. */
export function planetClick({ draft, view }: Screen<Conquest>, name: string): Action {
  const { planets } = view.game;
  const planet = planetKey(
    planets.findIndex((own) => own.name === name),
    planets.length,
  );
  if (draft.setup !== "lanes") return { kind: "draft", values: { setup: "planets", planet } };
  const first = planets.find((own) => own.name === draft["design:lane|from"]);
  if (!first || first.name === name) return drafting("design:lane|from", first ? "" : name);
  return {
    kind: "answer",
    prompt: "design:lane",
    answer: { fields: { planet: { pick: first.name }, other: { pick: name } } },
  };
}

export function renameAction(force: ForceView): Action {
  return {
    kind: "write",
    prompt: `rename:${askedOf(force)}`,
    initial: force.name,
    fields: { force: { pick: force.id } },
  };
}

export function touchOf(screen: Screen<Conquest>, piece: string, item: string): Action | undefined {
  const { view } = screen;
  const planet = view.game.planets.find(({ name }) => `plate:${name}` === piece);
  if (planet && view.viewer === HOST) return planetClick(screen, planet.name);
  if (planet)
    return ordering(screen, planet.name) ?? explaining(`${planet.name}: ${describePlanet(view.game, planet)}`);
  const force = forceAs(view, piece);
  if (!force) return undefined;
  if (item === "Rename")
    return force.secrets ? renameAction(force) : explaining(`Only ${SIDE_NAMES[force.side]} can rename ${force.id}.`);
  if (force.secrets) return { kind: "draft", values: { tab: "forces", force: force.id, acting: force.side } };
  const seen = view.game.sightings.some((sighting) => sighting.force === force.id);
  return seen
    ? { kind: "draft", values: { tab: "dossier", file: force.id } }
    : explaining(`What ${force.id} holds is secret until it fights, or Intelligence reveals it.`);
}

export function receiveCode({ viewer, game }: View<Conquest>, code: string, at: Spot): Action {
  // On the mat it is a score sheet, of a battle that may still go on.
  if (Math.abs(at.x - MAT.x) < MAT.width / 2 && Math.abs(at.z - MAT.z) < MAT.depth / 2) {
    return explaining("When the battle is over, drop the case anywhere off the mat to hand in its result.");
  }
  return { kind: "answer", prompt: `code:${sideOf(viewer) ?? game.active}`, answer: { text: code } };
}
