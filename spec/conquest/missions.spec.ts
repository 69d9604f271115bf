import { briefingText } from "../../src/battles/briefing";
import { readCode } from "../../src/battles/codes";
import type { Fate } from "../../src/battles/missions/mission";
import { blankMarks } from "../../src/battles/missions/score";
import { scoredReport } from "../../src/battles/missions/scored-report";
import { answerWith, type Finish, type Report, type Winner } from "../../src/battles/report";
import { reportFrom, resultCode } from "../../src/battles/result-code";
import { seeded } from "../../src/engine/dice";
import { randomBot } from "../../src/modes/conquest/bots/random";
import { readCampaign, writeCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { playOnce } from "../../src/shell/bots/turns";
import { reasonOf, valueOf } from "../engine/kit";
import { campaign, emptyMap, type War } from "./kit";
import { VADERS_TIES, WEDGE } from "./lists";

const CRATES = { name: "Crates", text: "Take them.", scoring: ["2 VP: Control point held", "Crate lost: -1"] };

/** Wedge and three more attack Vader and five TIEs at Hoth. */
function battleOf(space: string, missions: object[] = []) {
  const war = emptyMap({}, { planets: ["Yavin 4", { name: "Hoth", space }, "Endor", "Scarif"], missions });
  const [light, dark] = [war.place("light", "Yavin 4", WEDGE), war.place("dark", "Hoth", VADERS_TIES)];
  war.until("squadrons").move(light, "Hoth");
  const briefing = war.game().battles[0].briefing!;
  const operation = briefing.operation!;
  const sheet = (fates: Record<number, Fate>, counts?: number[], finish: Finish = "played", named: Winner = "draw") => {
    const blank = blankMarks(operation);
    const marks = { ...blank, fates: blank.fates.map((fate, at) => fates[at] ?? fate), counts: counts ?? blank.counts };
    return scoredReport(briefing, operation, marks, finish, named);
  };
  return { war, light, dark, briefing, operation, sheet };
}

const file = (war: War, report: Report): War => war.do("report:1:light", answerWith(report)).do("confirm:1", "confirm");
const refusal = (war: War, report: Report): string => war.refusal("report:1:light", answerWith(report));

describe("a planet's mission (G1.6)", () => {
  it("S2.22 Mkbuto is won by the score, and ships that exit survive", () => {
    const { war, light, dark, briefing, sheet } = battleOf("MKBUTO");
    expect(briefingText(briefing)).toContain("Dark Squadron #1 divides its ships into waves of 2, 2 and 2.");
    file(war, sheet({ 0: "exited", 1: "destroyed", 5: "destroyed" }));
    expect(war.log().join("\n")).toContain("Victory points: Light Squadron #1 5, Dark Squadron #1 3.");
    expect([war.names(light).length, war.at(light), war.at(dark), war.dead()]).toEqual([3, "Hoth", "Scarif", []]);
  });

  it("refuses a report that disagrees with its sheet, or names too few bombers", () => {
    const { war, sheet } = battleOf("Mkbuto");
    const report = sheet({ 1: "destroyed" });
    expect(refusal(war, { ...report, winner: "attacker" })).toContain("The score names the winner");
    expect(refusal(war, { ...report, lost: [] })).toContain("not those of the score sheet");
    expect(refusal(war, { ...report, sheet: "88" })).toContain("not one of this battle");
    expect(refusal(war, { ...report, sheet: `0${report.sheet!.slice(1)}` })).toContain("two ships as bombers");
  });

  it("S3.7 the engagement counts containers and the free transport, and lets a pilot who fled live", () => {
    const { war, operation, sheet } = battleOf("engagement");
    expect(operation.imperial).toEqual([false, true]);
    file(war, sheet({ 0: "fled" }, [4, 0]));
    expect(war.log().join("\n")).toContain("Light Squadron #1 4, Dark Squadron #1 3.");
    expect(war.dead()).toEqual([]);
  });

  it("S4.9 the convoy can be won by a side that has no ship left", () => {
    const { war, light, dark, sheet } = battleOf("Candor convoy");
    const fates = Object.fromEntries([4, 5, 6, 7, 8, 9].map((at) => [at, "destroyed" as const]));
    file(war, sheet(fates));
    expect([war.at(light), war.force(dark), war.dead()]).toEqual(["Yavin 4", undefined, ["Darth Vader"]]);
  });

  it("a concession names its own winner, and the result code carries the sheet", () => {
    const { war, briefing, sheet } = battleOf("convoy");
    const report = sheet({ 10: "exited" }, undefined, "conceded", "attacker");
    expect(reportFrom(valueOf(readCode(resultCode("7K2QM", briefing, report))), briefing)).toEqual(report);
    expect(file(war, report).log().join("\n")).toContain("Light Squadron #1 wins by concession.");
  });

  it("one of the players' own scores by its lines", () => {
    const { briefing, sheet } = battleOf("crates", [CRATES]);
    expect(briefingText(briefing)).toContain("Take them.\n2 VP: Control point held\n-1 VP: Crate lost");
    expect(
      [
        [1, 0, 1, 0],
        [1, 0, 2, 0],
        [0, 0, 1, 0],
      ].map((counts) => sheet({}, counts).winner),
    ).toEqual(["attacker", "draw", "defender"]);
  });

  it("an own death-match must be fought out, and goes by the score only on time", () => {
    const { war, sheet } = battleOf("Crates", [{ ...CRATES, deathMatch: true }]);
    expect(refusal(war, sheet({}, [1, 0, 0, 0], "played", "attacker"))).toContain("until one side is destroyed");
    expect(sheet({}, [0, 1, 0, 0], "time", "attacker").winner).toBe("defender");
    const bare = battleOf("Duel", [{ name: "Duel", deathMatch: "yes" }]).war;
    expect(bare.refusal("report:1:light", bare.report("attacker"))).toContain("until one side is destroyed");
  });

  it("is read from a campaign file and written back, or refused with the place", () => {
    const read = (value: object) => readCampaign(JSON.stringify(value));
    const settings = valueOf(read({ missions: [CRATES] }));
    expect(valueOf(readCampaign(writeCampaign(settings))).missions).toEqual(settings.missions);
    expect(reasonOf(read({ missions: [CRATES, CRATES] }))).toContain("entry 2: Crates is listed twice");
    expect(reasonOf(read({ missions: [{ name: "death match" }] }))).toContain("the mod's own missions");
    expect(reasonOf(read({ missions: [{ name: "X", scoring: ["Crates"] }] }))).toContain("is no scoring line");
    expect(reasonOf(read({ planets: ["A", { name: "B", ground: "Mkbuto" }] }))).toContain("a mission for space");
  });

  it("holds up through random campaigns", () => {
    const planets = ["Mkbuto", "engagement", "convoy", "Crates"].map((space) => ({
      name: `Near ${space}`,
      space,
      ground: "Crates",
    }));
    const lanes = planets.flatMap(({ name }) => [
      ["Yavin 4", name],
      ["Scarif", name],
    ]);
    const galaxy = { planets: ["Yavin 4", ...planets, "Scarif"], lanes, missions: [CRATES] };
    const logs = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
      const [war, dice] = [campaign({ roundLimit: 8 }, galaxy, seed), seeded([seed])];
      for (let answers = 0; answers < 5000 && !war.view().ending; answers++)
        playOnce(war.session, [randomBot, randomBot], dice);
      expect(war.view().ending).toBeDefined();
      return war.log();
    });
    expect(logs.filter((line) => line.startsWith("Battle") && line.includes("Victory points:")).length).toBeGreaterThan(
      4,
    );
  });
});
