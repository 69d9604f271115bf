import { briefingText } from "../../src/battles/briefing";
import { GM } from "../../src/engine/prompt";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { CONQUEST } from "../../src/modes/conquest/conquest";
import { emptyMap, form, War } from "../conquest/kit";
import { TIES, WEDGE } from "../conquest/lists";
import { canonical, valueOf } from "../engine/kit";

/** Both sides have bonus points to spend at Scarif. */
function raid(): War {
  const war = emptyMap().give("light", { bonuses: ["space"] });
  war.place("light", "Endor", WEDGE);
  war.place("dark", "Scarif", TIES);
  return war.until("squadrons").move("Light Squadron #1", "Scarif").do("bonus:1:light", "reset");
}

describe("a briefing", () => {
  it("has the planet, the mission, the limits with their bonuses, and both lists", () => {
    expect(briefingText(raid().briefing()).split("\n")).toEqual([
      "Battle 1: in orbit of Scarif, round 1",
      "X-Wing first edition. Mission: Death-match.",
      "",
      "Attacker: Light Squadron #1, 100 of 150 points (+50 Reinforcements)",
      "- Wedge Antilles, X-wing (29)",
      "- Rookie Pilot, X-wing (21)",
      "- 2x Blue Squadron Pilot, B-wing (25) + Advanced Sensors",
      "",
      "Defender: Dark Squadron #1, 146 of 150 points (+50 home)",
      "- 11x Academy Pilot, TIE Fighter (12)",
      "- Black Squadron Pilot, TIE Fighter (14)",
    ]);
  });

  it("that waits for one side can be saved, with the other's bonus upgrade and its undo", () => {
    const war = raid().do("bonus:1:light:upgrade", form({ unit: "2", text: { text: "Proton Torpedoes" } }));
    const before = canonical(war.view(GM));
    const { session } = valueOf(loadSave(CONQUEST, new SaveWriter(war.pass("bonus:1:light").session).write({})));
    expect([session.undo("light").ok, canonical(session.view(GM))]).toEqual([true, before]);
  });
});
