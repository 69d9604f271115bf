import type { Kinds } from "../../src/engine/game";
import { type Answer, GM, optionsOf } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { FATE_KEYS, readReport } from "../../src/modes/candor/messages/report-words";
import { answerWith } from "../../src/modes/candor/rules/report";
import { submit } from "../../src/shell/gm/corrections";
import { claimsIn } from "../../src/shell/messages/claims";
import { Trial } from "../candor/kit";
import { campaign } from "../clone-wars/kit";
import { emptyMap } from "../conquest/kit";
import { B_WINGS, REBELS, STORMTROOPERS } from "../conquest/lists";
import { reasonOf, valueOf } from "../engine/kit";
import { Play } from "../skirmish/kit";

/** A battle that the first side has reported. `counter` is the second side's account. */
interface Reported {
  session: Session<Kinds>;
  sides: [string, string];
  counter: Answer;
  stage: () => string | undefined;
}

function conquest(planet = "Endor"): Reported {
  const war = emptyMap().own("dark", "Endor");
  war.place("light", planet, B_WINGS);
  war.place("dark", planet, STORMTROOPERS);
  const army = war.place("light", planet, REBELS);
  war.until("light armies").invade(army).do("report:1:light", war.report("attacker"));
  const stage = () => war.session.state.world.battles[0]?.stage;
  return { session: war.session as never, sides: ["light", "dark"], counter: war.report("defender"), stage };
}

function candor(): Reported {
  const game = new Trial().put("rebels", "3", "corvette").put("empire", "3", "corvette").turn();
  game.file("empire", "destroyed R1");
  const counter = answerWith(valueOf(readReport(game.briefing, claimsIn(["destroyed", "E1"], FATE_KEYS), "rebels")));
  return {
    session: game.session as never,
    sides: ["empire", "rebels"],
    counter,
    stage: () => game.world.battle?.stage,
  };
}

function cloneWars(): Reported {
  const war = campaign().put("Naboo", "red", { "Clone Trooper": 4 }).put("Ando", "blue", { "Battle Droid": 2 });
  war.invade("Naboo", "Ando").act("report:1:red", war.reportOf("won:red"));
  const stage = () => war.world.battles[0]?.stage;
  return { session: war.session as never, sides: ["red", "blue"], counter: war.reportOf("won:blue"), stage };
}

function skirmish(): Reported {
  const game = new Play("convoy").lists().deploy();
  while (game.sortie.stage === "flying") game.do(game.awaited().at(-1)!, "end");
  const reporter = game.sortie.reporter!;
  const sides: Reported["sides"] = [reporter, reporter === "red" ? "blue" : "red"];
  const stage = () => (game.world.ending ? undefined : game.sortie.stage === "flying" ? "fighting" : game.sortie.stage);
  return { session: game.session as never, sides, counter: { fields: {} }, stage };
}

const asked = ({ session }: Reported, side: string, ...verbs: string[]) =>
  session.view(side).prompts.find(({ verb }) => verbs.includes(verb))!;

function answer(battle: Reported, side: string, id: string, given: Answer): Reported {
  const verdict = submit(battle.session, side, id, { ...given, confirmed: true }, 20000);
  if (!verdict.ok) throw new Error(verdict.reason);
  return battle;
}

function disputed(battle: Reported): Reported {
  const [, side] = battle.sides;
  const fields = { ...battle.counter.fields, text: { text: "He hit a rock" } };
  return answer(battle, side, asked(battle, side, "dispute").id, { fields });
}

const ruled = (battle: Reported, verdict: string) =>
  answer(battle, GM, "fix:decide", { fields: { battle: { pick: "1" }, verdict: { pick: verdict } } });

describe.each([conquest, candor, cloneWars, skirmish].map((reported) => [reported.name, reported] as const))(
  "a report in %s",
  (_mode, reported) => {
    it("can be withdrawn by its author", () => {
      const battle = reported();
      const { id, question } = asked(battle, battle.sides[0], "withdraw", "retract");
      const [option] = optionsOf(question);
      expect(option.label).toBe("Withdraw the report");
      expect(answer(battle, battle.sides[0], id, { pick: option.id }).stage()).toBe("fighting");
    });

    it("is disputed with a note that everyone sees, and both sides then wait for the game master", () => {
      const battle = disputed(reported());
      const { awaited, log } = battle.session.view("public");
      expect(battle.stage()).toBe("disputed");
      expect(awaited.map(({ side }) => side).sort()).toEqual([...battle.sides].sort());
      expect(log).toContainEqual(expect.objectContaining({ verdict: "disputed", note: "He hit a rock" }));
    });

    it("stands when the disputer gives way, or when the game master says so", () => {
      const battle = disputed(reported());
      const [reporter, disputer] = battle.sides;
      answer(battle, disputer, asked(battle, disputer, "yield").id, { pick: "yield" });
      expect(battle.stage()).toBeUndefined();
      expect(ruled(disputed(reported()), reporter).session.state.world).toEqual(battle.session.state.world);
    });

    it("is made again when the game master says so", () => {
      expect(ruled(disputed(reported()), "again").stage()).toBe("fighting");
    });
  },
);

describe.each([conquest, candor, cloneWars].map((reported) => [reported.name, reported] as const))(
  "the disputer's own report in %s",
  (_mode, reported) => {
    it("stands if the game master picks it", () => {
      const [first, second] = [0, 1].map((at) => {
        const battle = disputed(reported());
        return ruled(battle, battle.sides[at]);
      });
      expect(second.stage()).toBeUndefined();
      expect(second.session.state.world).not.toEqual(first.session.state.world);
    });

    it("needs a note", () => {
      const battle = reported();
      const [, side] = battle.sides;
      expect(reasonOf(battle.session.answer(side, asked(battle, side, "dispute").id, battle.counter))).toContain(
        "Note",
      );
    });
  },
);

describe("the question whether to confirm", () => {
  it("says when that ends the war, and not otherwise", () => {
    const [last, other] = [conquest("Scarif"), conquest()].map((battle) => asked(battle, "dark", "confirm"));
    expect(last.title).toContain("ends the game. Light wins the campaign: Scarif has fallen.");
    expect([last, other].map(({ question }) => optionsOf(question)[0].final)).toEqual([true, undefined]);
  });
});
