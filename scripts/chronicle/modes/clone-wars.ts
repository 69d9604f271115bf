// The story of a Clone Wars campaign or tournament, from the maps and battles in its log.
import { sumOf } from "../../../src/lib/collections";
import { listed } from "../../../src/lib/text";
import { describe, type Event, type Survey } from "../../../src/modes/clone-wars/events";
import { fleetText, sizeOf, troopText, valueOf } from "../../../src/modes/clone-wars/rules/battle/troops";
import { coloursIn } from "../../../src/modes/clone-wars/rules/design";
import { surveyOf } from "../../../src/modes/clone-wars/rules/galaxy";
import { worthOf } from "../../../src/modes/clone-wars/rules/tournament/entrants";
import { bookOf } from "../../../src/modes/clone-wars/setup/book";
import { ARMIES, COLOUR_NAMES, COLOURS, type Colour } from "../../../src/modes/clone-wars/setup/colours";
import { APPRENTICE, characterOf } from "../../../src/modes/clone-wars/setup/figures";
import { EVERY_PLANET, LINKS, NAMES, PLANETS } from "../../../src/modes/clone-wars/setup/map";
import type { CloneWars, WarView } from "../../../src/modes/clone-wars/view";
import { planetLookOf } from "../../../src/shell/board/planet-looks";
import type { Chronicler, Clash, Position, Story, Token } from "../story";
import { Chapters, standingLog } from "../telling";

/** Lighter than on the table, since they are also the colours of words. */
const INKS: Record<Colour, string> = {
  red: "#FF7B6E",
  gold: "#F2C14E",
  blue: "#6FAEFF",
  black: "#AEB4C2",
  green: "#6FD08C",
  purple: "#BC95F0",
  orange: "#F5A25C",
  teal: "#5FD6CC",
};

/** A tournament's mark lies after its round begins. A turn's lies after its income, or before its token is laid. */
function cut(log: Event[], key: string): number {
  const at = log.findLastIndex(
    (event) =>
      (event.kind === "round" && key === `round ${event.round}`) ||
      (event.kind === "income" && key === `turn ${event.turn}`),
  );
  if (at < 0) return log.length;
  return log[at].kind === "income" && log[at - 1].kind === "tokenLaid" ? at - 1 : at + 1;
}

function mapOf(war: WarView, { owners, values, mains }: Survey): Position {
  const held = EVERY_PLANET.flatMap((planet) =>
    owners[planet] === "0" ? [] : [{ planet, camp: COLOURS[Number(owners[planet]) - 1] }],
  );
  const total = (amount: (planet: number) => number): number[] =>
    coloursIn(war.settings).map((colour) => sumOf(held, ({ planet, camp }) => (camp === colour ? amount(planet) : 0)));
  const stacks = held
    .filter(({ planet }) => values[planet] > 0)
    .map(({ planet, camp }): Token => ({
      place: NAMES[planet],
      camp,
      icon: "trooper",
      kind: "Points of figures",
      mark: `${values[planet]}`,
      name: `${values[planet]} points of figures`,
    }));
  const tokens = mains.map(({ colour, planet }): Token => ({
    place: NAMES[planet],
    camp: colour,
    icon: "flag",
    kind: "Main token",
    mark: COLOURS[Number(owners[planet]) - 1] === colour ? "" : COLOUR_NAMES[colour],
    name: `${COLOUR_NAMES[colour]}'s main token`,
  }));
  return {
    owners: held.map(({ planet, camp }) => ({ place: NAMES[planet], camp })),
    tokens: [...stacks, ...tokens],
    figures:
      war.settings.game === "campaign"
        ? [total(() => 1), total((planet) => values[planet])]
        : [total((planet) => worthOf(war, planet))],
  };
}

/** What the log's maps leave out: ships, and the face-down tokens, which only the Separatists can name. */
function extrasOf({ holdings, faces }: WarView): Token[] {
  return holdings.flatMap(({ owner: camp, ships, token }, planet) => {
    const face = faces.find((own) => own.planet === planet)?.name;
    const tokens: Token[] = [];
    const at = { place: NAMES[planet], camp };
    if (sizeOf(ships) > 0)
      tokens.push({ ...at, icon: "capital", kind: "Ships", mark: `${sizeOf(ships)}`, name: fleetText(ships) });
    if (token) {
      const kind = "Face-down token";
      tokens.push({ ...at, icon: "lock", kind, mark: face ?? "", name: face ?? kind, secret: face !== undefined });
    }
    return tokens;
  });
}

function clashOf(event: Event & { kind: "settled" }, rolled: boolean): Clash {
  const { battle, planets, colours, forces } = event;
  return {
    title: `Battle ${battle} at ${listed(planets.map((planet) => NAMES[planet]))}`,
    number: battle,
    rolled,
    place: NAMES[planets[0]],
    forces: colours.map((camp, at) => ({
      camp,
      name: `${COLOUR_NAMES[camp]} (${valueOf(forces[at])} points)`,
      units: forces[at].map((troop) => troopText(troop)).reverse(),
    })),
    outcome: [describe(event)],
  };
}

function secretsIn({ hands, faces }: WarView): Story["secrets"] {
  const held = ARMIES.flatMap((army) => {
    const hand = hands[army];
    return hand && sizeOf(hand) > 0 ? [{ title: `${COLOUR_NAMES[army]}'s cards`, lines: [fleetText(hand)] }] : [];
  });
  const lines = faces.map(({ name, planet }) => `${name} on ${NAMES[planet]}`);
  return lines.length > 0 ? [...held, { title: "Face-down tokens", lines }] : held;
}

export const CHRONICLER: Chronicler<CloneWars> = ({ view: { game }, log }) => {
  const { settings } = game;
  const { named } = bookOf(settings);
  const chapters = new Chapters();
  const rolled = new Set<number>();
  const graves = new Map<string, Omit<Story["fallen"][number], "name">>();
  const bury = (name: string, where: string, camp?: Colour): void => {
    const figure = named[name];
    if (figure && name !== APPRENTICE) graves.set(characterOf(figure), { camp, when: chapters.open.label, where });
  };
  /** The planet that turned last under Order 66, and whose it was. */
  let [purge, ruler]: [string, Colour | undefined] = ["", undefined];
  for (const event of standingLog<Event>(log, cut)) {
    if (event.kind === "round") chapters.begin(`Round ${event.round}`, mapOf(game, event));
    chapters.open.events.push(describe(event));
    if (event.kind === "rolled") rolled.add(event.battle);
    if (event.kind === "turned") {
      [purge, ruler] = [`${NAMES[event.planet]}, under Order 66`, event.from];
      for (const name of event.lost ?? []) bury(name, purge, ruler);
    }
    if (event.kind === "fled" && event.to === undefined) bury(event.name, purge, ruler);
    if (event.kind === "notice" && event.character !== undefined) graves.delete(event.character);
    if (event.kind === "settled") {
      chapters.open.battles.push(clashOf(event, rolled.has(event.battle)));
      event.losses.forEach((stack, at) =>
        stack.forEach(({ name }) => bury(name, NAMES[event.planets[0]], event.colours[at])),
      );
    }
  }
  const end = mapOf(game, surveyOf(game));
  return {
    title: settings.name,
    camps: coloursIn(settings).map((id) => ({ id, name: COLOUR_NAMES[id], color: INKS[id] })),
    places: PLANETS.map(({ name, x, y }, at) => ({ name, x, z: -y, look: planetLookOf(name, at) })),
    links: [...(settings.links ?? LINKS)],
    measures: settings.game === "campaign" ? ["Planets", "Points of figures"] : ["Score"],
    chapters: chapters.all(end),
    now: { tokens: [...end.tokens, ...extrasOf(game)] },
    fallen: game.fallen.map((name) => ({ name, when: "Unknown", where: "Not in battle", ...graves.get(name) })),
    secrets: secretsIn(game),
  };
};
