import { SCENARIOS } from "../../src/modes/skirmish/scenarios";
import { monkeyAt } from "../fuzz/at-table";
import { describeGuards } from "../fuzz/guards";
import { huntLeaks } from "../fuzz/leaks";
import { fuzzOnNode } from "../fuzz/node";
import { PROBE, probeOf } from "../fuzz/probes/skirmish";

const probeFor = (wanted: string, players: number) =>
  probeOf(
    SCENARIOS.find(({ id }) => id === wanted),
    players,
  );

// Good and Evil has secrets for most of its length. Squads are edited only at its start, so that has its own test.
describeGuards({ ...probeFor("good-and-evil", 4), unnoticed: undefined }, { games: 1, spacing: 14, watched: 1 });

it("lets nobody notice that a squad is being edited", () => {
  const probe = probeFor("random-terrain", 4);
  expect([1, 2, 3, 5, 6, 7].some((seed) => huntLeaks(probe, seed, 1).unnoticed > 0)).toBe(true);
});

it.each([1, 2, 3, 4])("any scenario keeps its promises in game %i", (seed) => {
  expect(fuzzOnNode(PROBE, seed).answers).toBeGreaterThan(0);
});

describe.each(SCENARIOS.map((scenario) => [scenario.name, probeOf(scenario, scenario.players?.[0])] as const))(
  "%s",
  (name, probe) => {
    it("is played to its end by chance, with a reload after every answer", () => {
      const { ended } = fuzzOnNode(probe, 1, (referee) => referee.make({ kind: "reload" }));
      expect(ended).toBe(true);
    });

    it("stands random clicks in the built save, in the middle of play", () => {
      let clicked = false;
      fuzzOnNode(probe, 2, ({ session }) => {
        const { bouts, sortie } = session.state.world;
        if (clicked || (bouts.length === 0 && sortie?.stage !== "flying")) return;
        monkeyAt(probe.mode, session, 2);
        clicked = true;
      });
      expect(clicked).toBe(true);
    });

    it("keeps its secrets", () => {
      const spacing = name === "Good and Evil" ? 12 : 2;
      expect([3, 5, 6, 7, 9, 10, 11, 13].some((seed) => huntLeaks(probe, seed, spacing).disguised > 0)).toBe(true);
    });
  },
);

it.each(SCENARIOS.filter(({ players = [] }) => players.length > 1).map((own) => [own.name, own] as const))(
  "%s ends with its most players too",
  (_name, scenario) => {
    expect(fuzzOnNode(probeOf(scenario, scenario.players?.at(-1)), 1).ended).toBe(true);
  },
);
