import { chronicleOf, storyOf } from "../../scripts/chronicle/chronicle";
import type { Kinds } from "../../src/engine/game";
import { PUBLIC } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { rankOf, veteranName } from "../../src/modes/conquest/rules/service-record";
import { TRAITS } from "../../src/modes/conquest/setup/traits";
import { fuzzOnNode } from "../fuzz/node";
import { PROBE } from "../fuzz/variants/league";

describe("a season's story", () => {
  // Every fourth seed has a game master who corrects things and goes back.
  const seasons = [1, 4, 8].map((seed) => {
    const { session } = fuzzOnNode(PROBE, seed).referee;
    const any = session as unknown as Session<Kinds>;
    return { war: session.view(PUBLIC).game, story: storyOf(any, PUBLIC), page: chronicleOf(any, PUBLIC) };
  });
  const rowsOf = ({ story }: (typeof seasons)[number], title: string) =>
    story.tables!.find((table) => table.title === title)!.rows.map(({ cells }) => cells);

  it("has a chapter a week, and its replay ends on the real front and score (L2.3, L9.1)", () => {
    for (const { war, story } of seasons) {
      const { label, owners, figures, tokens } = story.chapters.at(-1)!;
      expect([story.chapters.length, label]).toEqual([war.round + 1, `Week ${war.round}`]);
      expect(owners.map(({ place, camp, blockader }) => [place, camp, blockader ?? camp]).sort()).toEqual(
        war.planets.map(({ name, owner, orbit }) => [name, owner, orbit]).sort(),
      );
      expect(tokens.map(({ place }) => place).sort()).toEqual(war.forces.map(({ at }) => at).sort());
      expect(figures[0]).toEqual([war.season!.totals.light.points, war.season!.totals.dark.points]);
    }
  });

  it("has the standings, every result and the fixtures to come (L1.7, L3.1)", () => {
    for (const season of seasons) {
      const { standings, results, season: weeks } = season.war;
      expect(rowsOf(season, "Standings").map((cells) => cells.slice(0, 5))).toEqual(
        standings.map(({ name, games, wins, draws, losses }) => [name, games, wins, draws, losses]),
      );
      expect(rowsOf(season, "Results")).toHaveLength(results.length);
      expect(rowsOf(season, "Fixtures")).toHaveLength(weeks!.fixtures.length + weeks!.next.length);
      expect(season.page).not.toContain("undefined");
    }
    expect(rowsOf(seasons[0], "Results").length).toBeGreaterThan(0);
  });

  it("tells when and where each veteran reached its rank (L6.1)", () => {
    const { war, story } = seasons[0];
    const veterans = war.records.filter((record) => rankOf(record) > 0);
    const careers = story.veterans!.flatMap(({ entries }) => entries);
    expect(veterans.length).toBeGreaterThan(0);
    for (const veteran of veterans) {
      const lines = careers.filter(({ name }) => name === veteranName(veteran)).flatMap((career) => career.lines);
      expect(lines).toContainEqual(expect.stringMatching(/^Week \d+, at .+: became /));
    }
  });

  it("marks each planet's traits on the map, and names them in the key (L7.1)", () => {
    const traited = seasons.flatMap(({ war, story, page }) =>
      war.planets.flatMap(({ traits = [] }, at) => traits.map((trait) => ({ trait, place: story.places[at], page }))),
    );
    expect(traited.length).toBeGreaterThan(0);
    for (const { trait, place, page } of traited) {
      expect(place.features!.map(({ name }) => name)).toContain(TRAITS[trait].label);
      expect(page).toContain(`</svg>${TRAITS[trait].label}</li>`);
    }
  });
});
