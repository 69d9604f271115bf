// Rebellion's story. The start of each round logs the map, which is how the round before it ended.
import { counted, tallied } from "../../../src/lib/text";
import { nameOf } from "../../../src/modes/rebellion/data/cards";
import { PROFILE } from "../../../src/modes/rebellion/data/leaders";
import { PLACE, PLACE_IDS, SYSTEM_IDS, SYSTEMS } from "../../../src/modes/rebellion/data/map";
import { enemyOf, SIDE_NAMES, SIDES, type Side } from "../../../src/modes/rebellion/data/terms";
import { censusOf, describe, type Census, type Event } from "../../../src/modes/rebellion/events";
import { leaderOf } from "../../../src/modes/rebellion/rules/galaxy";
import { SPOTS } from "../../../src/modes/rebellion/ui/places";
import type { Rebellion, WarView } from "../../../src/modes/rebellion/view";
import { PALETTE } from "../../../src/shell/ui/palette";
import { standingLog, type Chapter, type Chronicler, type Clash, type Story } from "../story";

const COLORS = { rebels: PALETTE.light, empire: PALETTE.dark };
const OUTCOMES = ["lost", "retreated", "scored", "eliminated", "ended"];

function mapOf(census: Census): Pick<Chapter, "owners" | "tokens" | "figures"> {
  const places = PLACE_IDS.map((id, at) => ({ place: PLACE[id].name, at, camp: SIDES[census.owners[at] - 1] }));
  const owners = places.filter(({ camp }) => camp !== undefined).map(({ place, camp }) => ({ place, camp }));
  const tokens = SIDES.flatMap((camp) =>
    places
      .filter(({ at }) => census[camp][at] > 0)
      .map(({ place, at }) => ({ place, camp, mark: `${census[camp][at]}`, name: counted(census[camp][at], "unit") })),
  );
  const systems = SIDES.map((side) => owners.filter(({ camp }) => camp === side).length);
  return { owners, tokens, figures: [systems, SIDES.map((side) => census[side].reduce((sum, count) => sum + count))] };
}

function clashOf(parts: readonly unknown[]): Clash {
  const [first, at, ...armies] = parts as [Side, string, string[], string[]];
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
  return event.kind === "round" ? `round ${event.parts[0] as number}` : undefined;
}

export const CHRONICLER: Chronicler<Rebellion> = ({ view: { game: war }, log }) => {
  const chapters: Chapter[] = [];
  const fallen: Story["fallen"] = [];
  const open = (label: string): number => chapters.push({ label, ...mapOf(censusOf(war)), battles: [], events: [] });
  let [clash, where]: [Clash | undefined, string] = [undefined, ""];
  open("Set-up");
  for (const event of standingLog(log, (standing, key) => standing.findLastIndex((own) => roundOf(own) === key) + 1)) {
    if (event.kind === "round" && event.census) {
      Object.assign(chapters[chapters.length - 1], mapOf(event.census));
      open(`Round ${event.parts[0] as number}`);
    }
    const chapter = chapters[chapters.length - 1];
    chapter.events.push(describe(event));
    if (event.kind === "notice") continue;
    if (event.kind === "combat") chapter.battles.push((clash = clashOf(event.parts)));
    if (event.kind === "combat" || event.kind === "revealedAt")
      where = nameOf(event.parts[event.kind === "combat" ? 1 : 3] as string);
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
    camps: SIDES.map((id) => ({ id, name: SIDE_NAMES[id], color: COLORS[id] })),
    places: PLACE_IDS.map((id) => ({ name: PLACE[id].name, ...SPOTS[id] })),
    links: SYSTEMS.flatMap(({ name, neighbors }, at) =>
      neighbors.filter((id) => SYSTEM_IDS.indexOf(id) > at).map((id) => [name, nameOf(id)] as const),
    ),
    measures: ["Systems", "Units"],
    chapters,
    fallen,
    secrets: secretsOf(war),
  };
};
