import { CHRONICLER } from "../../scripts/chronicle/modes/conquest";
import { GM, PUBLIC } from "../../src/engine/prompt";
import { submit } from "../../src/shell/gm/corrections";
import { valueOf } from "../engine/kit";
import { emptyMap, form, type War } from "./kit";
import { B_WINGS, LUKES_ARMY, REBELS, SCUM, STORMTROOPERS, TIES, VADERS_ARMY, VADERS_TIES } from "./lists";

const HERO = "Light Hero #1";

function storyOf({ session }: War) {
  return CHRONICLER({ view: session.view(PUBLIC), log: valueOf(session.history(PUBLIC)), state: session.state });
}

const outcomesOf = (war: War) => storyOf(war).chapters.flatMap(({ battles }) => battles.map(({ outcome }) => outcome));
const woundsOf = (war: War) => outcomesOf(war).map((lines) => lines.filter((line) => line.endsWith("is wounded.")));

/** Luke stands alone at Yavin 4, in Light's army movement. */
function loneLuke(war = emptyMap({ escortRequired: false })): War {
  const army = war.place("light", "Yavin 4", LUKES_ARMY);
  return war.until("light armies").do(`detach:${army}`, "Luke Skywalker").pass();
}

describe("a battle in the chronicle", () => {
  it("has the wounds of the army that lost it, and not that of a hero who is caught later in the turn", () => {
    const war = loneLuke().own("dark", "Hoth");
    war.place("dark", "Hoth", VADERS_ARMY);
    war.place("neutral", "Tatooine", SCUM);
    war
      .invade(war.place("light", "Hoth", REBELS))
      .fight("attacker")
      .move(HERO, "Tatooine");
    expect(war.wounded()).toEqual(["Darth Vader", "Luke Skywalker"]);
    expect(woundsOf(war)).toEqual([["Darth Vader is wounded."]]);
    expect(storyOf(war).chapters[1].events).toContain("Luke Skywalker is wounded.");
  });

  it("does not have the wound of a lone hero whose planet falls after it", () => {
    const war = loneLuke().own("light", "Hoth").move(HERO, "Hoth");
    war.place("light", "Hoth", REBELS);
    const invader = war.place("dark", "Hoth", STORMTROOPERS);
    war.until("dark armies").invade(invader).fight("attacker");
    expect([war.wounded(), woundsOf(war)]).toEqual([["Luke Skywalker"], [[]]]);
  });

  it("does not have the wounds of an army that the winner then catches in orbit", () => {
    const war = emptyMap();
    const squadron = war.place("light", "Yavin 4", B_WINGS);
    war.place("dark", "Hoth", TIES);
    war.place("dark", "Hoth", VADERS_ARMY);
    war.until("squadrons").move(squadron, "Hoth").fight("attacker", { defender: "all" });
    expect([war.wounded(), woundsOf(war)]).toEqual([["Darth Vader"], [[]]]);
  });
});

describe("the fallen in the chronicle", () => {
  function vaderShotDown(fled: string[]): War {
    const war = emptyMap();
    const squadron = war.place("light", "Yavin 4", B_WINGS);
    war.place("dark", "Hoth", VADERS_TIES);
    return war.until("squadrons").move(squadron, "Hoth").fight("attacker", { defender: "all", fled });
  }

  it("are those who died, and not those who fled (G7.4)", () => {
    expect(storyOf(vaderShotDown([])).fallen).toContainEqual(
      expect.objectContaining({ name: "Darth Vader", where: "Hoth" }),
    );
    const escaped = vaderShotDown(["Darth Vader"]);
    expect(storyOf(escaped).fallen.map(({ name }) => name)).not.toContain("Darth Vader");
    expect(outcomesOf(escaped)[0]).not.toContain("Darth Vader is dead.");
    expect(outcomesOf(escaped)[0][0]).toContain("Fled, and alive: Darth Vader.");
  });

  it("are not put into an earlier battle when the game master rules them dead", () => {
    const war = vaderShotDown([]);
    const fix = (verb: string, answer: object) =>
      expect(submit(war.session, GM, `fix:${verb}`, { ...answer, confirmed: true }, 0).ok).toBe(true);
    fix("alive", form({ name: "Darth Vader" }));
    fix("dead", form({ side: "dark", name: { text: "Darth Vader" } }));
    expect(storyOf(war).fallen.at(-1)).toMatchObject({ name: "Darth Vader", where: "Not in battle" });
  });
});
