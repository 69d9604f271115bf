// Rebellion's story. The start of each round logs the map, which is how the round before it ended.
import { counted, tallied } from "../../../src/lib/text";
import { nameOf } from "../../../src/modes/rebellion/data/cards";
import { PROFILE } from "../../../src/modes/rebellion/data/leaders";
import { BASE, PLACE, PLACE_IDS, SYSTEM_IDS, SYSTEMS } from "../../../src/modes/rebellion/data/map";
import { enemyOf, SIDE_NAMES, SIDES, type Side } from "../../../src/modes/rebellion/data/terms";
import { stacksOf } from "../../../src/modes/rebellion/data/units";
import { censusOf } from "../../../src/modes/rebellion/events";
import { type Census, describe, type Event, type Parts } from "../../../src/modes/rebellion/sentences";
import { leaderOf } from "../../../src/modes/rebellion/rules/galaxy";
import { SITES } from "../../../src/modes/rebellion/ui/places";
import { UNIT_ICONS } from "../../../src/modes/rebellion/ui/unit-icons";
import type { Rebellion, WarView } from "../../../src/modes/rebellion/view";
import { planetLookOf } from "../../../src/shell/board/planet-looks";
import type { Chronicler, Clash, Position, Story, Token } from "../story";
import { Chapters, standingLog, twoCamps } from "../telling";

const OUTCOMES = ["lost", "retreated", "scored", "eliminated", "ended"];

function mapOf(census: Census): Position {
  const places = PLACE_IDS.map((id, at) => ({ place: PLACE[id].name, at, camp: SIDES[census.owners[at] - 1] }));
  const owners = places.filter(({ camp }) => camp !== undefined).map(({ place, camp }) => ({ place, camp }));
  const tokens = SIDES.flatMap((camp) =>
    places
      .filter(({ at }) => census[camp][at] > 0)
      .map(({ place, at }): Token => {
        const count = census[camp][at];
        return {
          place,
          camp,
          icon: "flag",
          kind: "Units, in past rounds",
          mark: `${count}`,
          name: counted(count, "unit"),
        };
      }),
  );
  const systems = SIDES.map((side) => owners.filter(({ camp }) => camp === side).length);
  return { owners, tokens, figures: [systems, SIDES.map((side) => census[side].reduce((sum, count) => sum + count))] };
}

function tokensAt({ sites, leaders, base, exposed }: WarView, id: string): Token[] {
  const [site, place] = [sites[id], PLACE[id].name];
  const marker = (icon: Token["icon"], kind: string): Token => ({ place, icon, kind, mark: "", name: kind });
  const sideTokens = (camp: Side): Token[] => [
    ...stacksOf(site[camp]).map(({ unit, count }) => {
      const kind = nameOf(unit);
      return { place, camp, icon: UNIT_ICONS[unit], kind, mark: `${count}`, name: `${count} × ${kind}` };
    }),
    ...leaders
      .filter(({ at, side }) => at === id && side === camp)
      .map(({ id: leader }) => ({
        ...marker("person", "Leader"),
        camp,
        mark: PROFILE[leader].short,
        name: PROFILE[leader].name,
      })),
  ];
  const secret = exposed === undefined;
  return [
    ...((exposed ?? base) === id ? [{ ...marker("home", "Rebel base"), camp: "rebels", mark: "Base", secret }] : []),
    ...(site.subjugated && site.loyalty === "rebels"
      ? [{ ...marker("light", "Loyal to the Rebels"), camp: "rebels" }]
      : []),
    ...(site.sabotaged ? [marker("bolt", "Sabotaged")] : []),
    ...(site.destroyed ? [marker("skull", "Destroyed")] : []),
    ...SIDES.flatMap(sideTokens),
  ];
}

/** The log counts units only by side, but the view has them by kind. */
function presentOf(war: WarView): Partial<Position> {
  const subjugated = PLACE_IDS.filter((id) => war.sites[id].subjugated).map((id) => PLACE[id].name);
  return {
    owners: mapOf(censusOf(war)).owners.map((owner) => ({ ...owner, subjugated: subjugated.includes(owner.place) })),
    tokens: PLACE_IDS.flatMap((id) => tokensAt(war, id)),
  };
}

function clashOf([first, at, ...armies]: Readonly<Parts<"combat">>): Clash {
  const forces = [first, enemyOf(first)].map((camp, place) => ({
    camp,
    name: SIDE_NAMES[camp],
    units: tallied(armies[place].map(nameOf)),
  }));
  return { title: `Combat in ${nameOf(at)}`, place: nameOf(at), forces, outcome: [] };
}

function secretsOf({ base, objectives, probes, hands }: WarView): Story["secrets"] {
  const lists = [
    { title: "The base", ids: base === undefined ? [] : [base] },
    { title: "Objectives", ids: objectives ?? [] },
    { title: "Probes", ids: probes ?? [] },
    ...SIDES.map((side) => ({
      title: `The ${SIDE_NAMES[side]}'s hand`,
      ids: [...(hands[side]?.missions ?? []), ...(hands[side]?.actions ?? [])],
    })),
  ];
  return lists
    .filter(({ ids }) => ids.length > 0)
    .map(({ title, ids }) => ({ title, lines: tallied(ids.map(nameOf)) }));
}

function roundOf(event: Event): string | undefined {
  return event.kind === "round" ? `round ${event.parts[0]}` : undefined;
}

export const CHRONICLER: Chronicler<Rebellion> = ({ view: { game: war }, log }) => {
  const chapters = new Chapters();
  const fallen: Story["fallen"] = [];
  let [clash, where]: [Clash | undefined, string] = [undefined, ""];
  for (const event of standingLog(log, (standing, key) => standing.findLastIndex((own) => roundOf(own) === key) + 1)) {
    if (event.kind === "round" && event.census) chapters.begin(`Round ${event.parts[0]}`, mapOf(event.census));
    const chapter = chapters.open;
    chapter.events.push(describe(event));
    if (event.kind === "notice") continue;
    if (event.kind === "combat") chapter.battles.push((clash = clashOf(event.parts)));
    if (event.kind === "combat") where = nameOf(event.parts[1]);
    if (event.kind === "revealedAt") where = nameOf(event.parts[3]);
    if (event.kind === "combatOver") clash = undefined;
    if (OUTCOMES.includes(event.kind)) clash?.outcome.push(describe(event));
    if (event.kind === "eliminated") {
      const { id, name, side } = PROFILE[[event.parts[0]].flat()[0]];
      // A Rebel who turned to the dark side falls for the Empire.
      fallen.push({ name, camp: leaderOf(war, id)?.side ?? side, when: chapter.label, where });
    }
  }
  return {
    title: war.settings.name,
    camps: twoCamps(SIDES, SIDE_NAMES),
    places: PLACE_IDS.map((id, at) => ({
      name: PLACE[id].name,
      x: SITES[id].pixel.x,
      z: -SITES[id].pixel.y,
      look: id === BASE ? { icon: "eye" } : planetLookOf(PLACE[id].name, at),
    })),
    links: SYSTEMS.flatMap(({ name, neighbors }, at) =>
      neighbors.filter((id) => SYSTEM_IDS.indexOf(id) > at).map((id) => [name, nameOf(id)] as const),
    ),
    measures: ["Systems", "Units"],
    chapters: chapters.all(mapOf(censusOf(war))),
    now: presentOf(war),
    fallen,
    secrets: secretsOf(war),
  };
};
