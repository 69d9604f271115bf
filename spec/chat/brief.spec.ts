import { probedModes, probeOf } from "../../scripts/fuzz/probes";
import { GM, PUBLIC } from "../../src/engine/prompt";
import { applyReply } from "../../src/shell/messages/reply";
import { briefFor } from "../../src/shell/news/brief";
import { fuzz } from "../fuzz/fuzzer";
import { Referee, TODAY } from "../fuzz/referee";
import { momentOf } from "./moments";

/** More of each make a longer trial. */
const { BRIEF_GAMES = "1", BRIEF_ANSWERS = "120" } = process.env;

describe.each([...probedModes(), "league"])("short orders in %s", (name) => {
  it("fit one message at every kind of moment, and their ready lines are accepted", () => {
    const probe = probeOf(name);
    const [met, unready] = [new Map<string, number>(), new Set<string>()];
    for (let seed = 1; seed <= Number(BRIEF_GAMES); seed++) {
      const referee = new Referee(probe, seed);
      fuzz(referee, Number(BRIEF_ANSWERS), () => {
        const { session } = referee;
        const { side, commander = side, verb, question } = session.awaitedDecisions()[0].prompt;
        const times = met.get(verb) ?? 0;
        met.set(verb, times + 1);
        if (times % 25 !== 0) return;
        for (const party of times === 0 ? [commander, GM, PUBLIC] : [commander]) {
          const { text, ready, lists } = briefFor(session, probe.mode.messages, party, TODAY);
          expect(Math.max(...[text, ...lists].map(({ length }) => length))).toBeLessThanOrEqual(2000);
          expect([...text.matchAll(/^- `(.*)`/gm)].map(([, line]) => line)).toEqual(ready);
          if (
            party === commander &&
            ready.length === 0 &&
            question.kind === "one" &&
            verb !== "deploy" &&
            !/squad|enter/.test(verb)
          )
            unready.add(verb);
          for (const reply of ready) {
            const [putBack, { lastReplies }] = [session.hold(), session];
            expect(applyReply(session, probe.mode.messages, party, reply, TODAY)).toMatchObject({
              value: { unapplied: [] },
            });
            putBack();
            session.lastReplies = lastReplies;
          }
        }
      });
    }
    expect([met.size > 2, [...unready]]).toEqual([true, []]);
  }, 600_000);
});

describe("short orders", () => {
  const brief = (name: string, party: string) => {
    const { session, mode } = momentOf(name);
    return briefFor(session, mode.messages, party, TODAY);
  };

  it("tell what is new since the writer's last receipt, and no more", () => {
    const { text } = brief("refill", "light");
    expect(brief("won", "light").text).toMatch(/\*\*New:\*\*\n- Battle 1: [^]*Wedge Antilles is dead/);
    expect(text).not.toContain("Wedge Antilles is dead");
    expect(text).toMatch(/Proposed: Tala Squadron Pilot[^]*Ready to send:\*\*\n- `ref \w{4}; accept`/);
  });

  it("leave the lists to messages of their own", () => {
    const { text, lists } = brief("batch", "light");
    expect(text).not.toContain("Rookie Pilot");
    expect(lists.map((list) => list.slice(0, 9))).toEqual(["Battle 1:", "Your list", "Battle 2:", "Your list"]);
  });
});
