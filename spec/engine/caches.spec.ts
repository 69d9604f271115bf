// Views, prompts, pieces and panels are remembered by the identity of what they came from. None may ever be stale.
import { createHash } from "node:crypto";
import { probedModes } from "../../scripts/fuzz/probes";

/** `CACHE_GAMES=20 npx jest caches` plays more. */
const GAMES = Number(process.env.CACHE_GAMES ?? 1);
const [ANSWERS, SPACING] = [60, 6];

/** What each party is shown as a fuzzed game goes on, with its undos, reloads and corrections. */
function sights(mode: string, seed: number, cached: boolean): string[] {
  jest.resetModules();
  const work = <F>(own: F): F => own;
  if (cached) jest.dontMock("../../src/lib/memo");
  else
    jest.doMock("../../src/lib/memo", () => ({
      ...jest.requireActual("../../src/lib/memo"),
      placesOf: (map: never) => (items: unknown[]) => items.map(map),
      lastOf: work,
      eachOf: work,
      eachOne: work,
    }));
  const { canonical } = jest.requireActual("./kit");
  const probe = jest.requireActual("../../scripts/fuzz/probes").probeOf(mode);
  const referee = new (jest.requireActual("../fuzz/referee").Referee)(probe, seed);
  const { presenter, rules } = probe.mode;
  const seen: string[] = [];
  const note = (sight: unknown) => seen.push(createHash("sha1").update(canonical(sight)).digest("hex"));
  let answers = 0;
  const { digest } = jest.requireActual("../fuzz/fuzzer").fuzz(referee, ANSWERS, () => {
    const { session } = referee;
    for (const viewer of ["public", ...rules.sides.slice(0, 2)]) {
      const view = session.view(viewer);
      const screen = {
        view,
        draft: {},
        seated: () => [],
        maySit: () => false,
        people: () => [],
        corrections: () => [],
        dues: [],
      };
      const shown = [view, viewer === "public" ? presenter.board(view, "art") : presenter.seat(screen)];
      if (answers % SPACING === 0) note(shown);
    }
    answers++;
  });
  return [...seen, digest];
}

describe.each([...probedModes(), "league"])("%s", (mode) => {
  it.each(Array.from({ length: GAMES }, (_, at) => at + 4))(
    "plays and looks the same without its caches, seed %i",
    (seed) => {
      const cached = sights(mode, seed, true);
      expect(cached.length).toBeGreaterThan(3);
      expect(sights(mode, seed, false)).toEqual(cached);
    },
  );
});
