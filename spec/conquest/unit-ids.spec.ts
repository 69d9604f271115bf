import { readFileSync } from "node:fs";
import { inProject } from "../../scripts/build/paths";
import { GM } from "../../src/engine/prompt";
import { loadSave } from "../../src/engine/save";
import { CONQUEST } from "../../src/modes/conquest/conquest";
import { submit } from "../../src/shell/gm/corrections";
import { valueOf } from "../engine/kit";
import { emptyMap, form, type War } from "./kit";
import { B_WINGS, LUKES_ARMY, SCUM, WEDGE } from "./lists";

const [SQUADRON, ARMY] = ["Light Squadron #1", "Light Army #1"];
const idsOf = (war: War, force = SQUADRON) => war.units(force).map(({ uid }) => uid);
const serials = (...numbers: number[]) => numbers.map((number) => `${SQUADRON}/${number}`);

function atHoth(list: string, war = emptyMap()): War {
  war.place("light", "Yavin 4", list);
  war.place("neutral", "Hoth", SCUM);
  return war.until("squadrons").move(SQUADRON, "Hoth");
}

describe("a unit's id", () => {
  it("tells apart ships of the same kind, and a lost one's replacement gets a new one", () => {
    const war = atHoth(B_WINGS);
    const { fields } = war.report("attacker", { defender: "all" });
    war.do("report:1:light", { fields: { ...fields, lost: { picks: ["a1", ...fields!.lost!.picks!] } } });
    expect(idsOf(war.do("confirm:1", "confirm"))).toEqual(serials(1, 3, 4));
    expect(idsOf(war.until("reinforcement").do("refill:light", "accept"))).toEqual(serials(1, 3, 4, 5));
  });

  it("stays with a named pilot who flees, and is picked again", () => {
    const war = atHoth(WEDGE);
    const [wedge] = idsOf(war);
    war.fight("attacker", { attacker: ["Wedge Antilles"], fled: ["Wedge Antilles"], defender: "all" });
    war.until("reinforcement").do("refill:light", "reset").do("refill:light:type", { text: "Wedge Antilles" });
    expect(idsOf(war.do("refill:light", "accept"), "Light Pilot #1")).toEqual([wedge]);
  });

  it("is in the briefing, also for a ship with a bonus upgrade and for a bonus ship", () => {
    const war = atHoth(B_WINGS, emptyMap().give("light", { bonuses: ["space"] }));
    war.do("bonus:1:light", "reset").do("bonus:1:light:type", { text: "Rookie Pilot" });
    war.do("bonus:1:light:upgrade", { fields: { unit: { pick: "1" }, text: { text: "Proton Torpedoes" } } });
    const { units } = war.briefing().corners[0].roster;
    expect(units.map(({ uid }) => uid)).toEqual([...serials(1, 2, 3, 4), `${SQUADRON}/battle 1/1`]);
  });

  it("follows a hero who leaves his army", () => {
    const war = emptyMap();
    war.place("light", "Yavin 4", LUKES_ARMY);
    const [luke] = idsOf(war, ARMY);
    war.until("light armies").do(`detach:${ARMY}`, "Luke Skywalker");
    expect(idsOf(war, "Light Hero #1")).toEqual([luke]);
  });

  it("outlives a list that is pasted again in another order, with other upgrades", () => {
    const war = emptyMap();
    war.place("light", "Yavin 4", "Rookie Pilot\nBlue Squadron Pilot\nGold Squadron Pilot");
    const text = "Gold Squadron Pilot + R2 Astromech\nBandit Squadron Pilot\nRookie Pilot";
    const answer = { ...form({ force: SQUADRON, list: { text } }), confirmed: true };
    expect(submit(war.session, GM, "fix:list:light", answer, 0).ok).toBe(true);
    expect(idsOf(war)).toEqual(serials(3, 4, 1));
  });

  it("outlives a points update", () => {
    const war = emptyMap().arrange({ updateDue: true });
    war.place("light", "Yavin 4", "Rookie Pilot\nGold Squadron Pilot");
    war.until("reinforcement").do("refill:light", "reset").until("update");
    war.do("update:light:paste", { text: "Gold Squadron Pilot (20)\nBandit Squadron Pilot\nRookie Pilot" });
    expect(idsOf(war.do("update:light", "accept"))).toEqual(serials(2, 3, 1));
  });

  it("is given to every unit of a released save, in its force and in the open battle alike", () => {
    const stored = JSON.parse(readFileSync(inProject("spec/releases/dbac20b/conquest.save.json"), "utf8"));
    const { forces, battles } = valueOf(loadSave(CONQUEST, stored.LuaScriptState)).session.view(GM).game;
    const ids = forces.flatMap(({ secrets }) => secrets!.roster.units.map(({ uid }) => uid));
    expect([ids.includes(undefined), new Set(ids).size]).toEqual([false, ids.length]);
    for (const { force, roster } of battles[0].briefing!.corners) {
      const own = forces.find(({ id }) => id === force)!.secrets!.roster.units;
      expect(roster.units.slice(0, own.length).map(({ uid }) => uid)).toEqual(own.map(({ uid }) => uid));
    }
  });
});
