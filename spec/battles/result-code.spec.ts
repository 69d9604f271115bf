import type { Briefing } from "../../src/battles/briefing";
import { readCode } from "../../src/battles/codes";
import { inventedReport, type Report, reportIn } from "../../src/battles/report";
import { reportFrom, resultCode } from "../../src/battles/result-code";
import { CODE_SIGNS, seeded } from "../../src/engine/dice";
import { campaign, emptyMap, type War } from "../conquest/kit";
import { REBELS, SCUM, STORMTROOPERS, TIES, WEDGE } from "../conquest/lists";
import { reasonOf, valueOf } from "../engine/kit";
import { ANA, club, ED } from "../league/kit";

/** Battle 1, between the same two lists wherever it is. */
function battleAt(planet: string, list = SCUM): War {
  const war = emptyMap();
  war.place("light", "Yavin 4", WEDGE);
  war.place(list === SCUM ? "neutral" : "dark", planet, list);
  return war.until("squadrons").move("Light Squadron #1", planet);
}

function groundBriefing(): Briefing {
  const war = emptyMap({ escortRequired: false });
  war.place("dark", "Scarif", STORMTROOPERS);
  const army = war.place("light", "Scarif", REBELS);
  return war.until("armies").invade(army).briefing();
}

function codeOf(war: War): string {
  const report = reportIn(war.report("attacker", { attacker: ["Wedge Antilles"] }));
  return resultCode(war.view().campaign, war.briefing(), report);
}

describe("a result code", () => {
  const code = codeOf(battleAt("Hoth"));

  it.each([
    ["space", battleAt("Hoth", TIES).briefing()],
    ["ground", groundBriefing()],
  ])("carries any report of a %s battle, in few signs", (_arena, briefing) => {
    const dice = seeded([1]);
    for (let count = 0; count < 300; count++) {
      const report: Report = inventedReport(briefing, dice);
      const text = resultCode("7K2QM", briefing, report);
      expect(text.length).toBeLessThan(26);
      expect(reportFrom(valueOf(readCode(text)), briefing)).toEqual(report);
    }
  });

  it.each(["space", "ground"] as const)("L5.3: carries the score and the honours of a league's %s game", (arena) => {
    const briefing = club().pair(arena, [ANA, ED]).open(ANA).briefingOf(ANA);
    const dice = seeded([1]);
    const plain: Report = { winner: "attacker", finish: "played", lost: [], spared: [] };
    const edges = [plain, { ...plain, score: [9999, 0] }, { ...plain, honoured: ["d1"] }];
    for (const report of [...edges, ...Array.from({ length: 50 }, () => inventedReport(briefing, dice))])
      expect(reportFrom(valueOf(readCode(resultCode("7K2QM", briefing, report))), briefing)).toEqual(report);
  });

  it.each([
    code.toLowerCase(),
    code.replaceAll("0", "O").replaceAll("1", "l"),
    code.replaceAll("-", "–"),
    `gg! here it is: \`${code}\`.\r\n`,
    `for our gc-night: ${code}`,
  ])("is found in %j", (text) => {
    expect(readCode(text)).toEqual({ ok: true, value: valueOf(readCode(code)) });
  });

  it("is refused as damaged when any sign is wrong, missing or swapped", () => {
    const damaged = [...code].flatMap((sign, at) => {
      const [head, tail] = [code.slice(0, at), code.slice(at + 1)];
      const changed = [...CODE_SIGNS, ""].map((other) => head + other + tail);
      return at < 3 ? [] : [...changed, head, head + tail.slice(0, 1) + sign + tail.slice(1)];
    });
    const reasons = damaged.filter((text) => text !== code).map((text) => reasonOf(readCode(text)));
    expect(new Set(reasons)).toEqual(new Set([expect.stringContaining("is damaged")]));
  });

  it("is told from other text", () => {
    expect(reasonOf(readCode("we won"))).toContain("no result code");
  });
});

describe("a code pasted into the campaign", () => {
  it("files the report, for the other side to confirm", () => {
    const war = battleAt("Hoth");
    expect(war.do("code:dark", { text: codeOf(war) }).prompt("confirm:1")?.side).toBe("light");
    expect(war.do("confirm:1", "confirm").dead()).toEqual(["Wedge Antilles"]);
  });

  it("is refused when it is repeated, and stale once the battle is settled", () => {
    const war = battleAt("Hoth");
    const text = codeOf(war);
    expect(war.do("code:light", { text }).refusal("code:dark", { text })).toBe("Battle 1 has already been reported.");
    expect(war.do("confirm:1", "confirm").refusal("code:dark", { text })).toContain("battle 1 is already settled");
  });

  it("is refused from another campaign", () => {
    const other = campaign({}, {}, 2).until("squadrons").move("Light Squadron #1", "Hoth");
    expect(battleAt("Hoth").refusal("code:light", { text: codeOf(other) })).toContain("belongs to another campaign");
  });

  it.each([
    ["no battle", () => emptyMap()],
    ["another enemy", () => battleAt("Hoth", TIES)],
    ["the same lists at another planet", () => battleAt("Tatooine")],
  ])("is stale after a rewind that leads to %s", (_what, rewound) => {
    expect(rewound().refusal("code:light", { text: codeOf(battleAt("Hoth")) })).toContain("from before a rewind");
  });

  it("must hold a result that could have happened", () => {
    const war = battleAt("Hoth");
    const text = resultCode(war.view().campaign, war.briefing(), reportIn(war.report("attacker", { attacker: "all" })));
    expect(war.refusal("code:light", { text })).toContain("has no ship left");
  });
});
