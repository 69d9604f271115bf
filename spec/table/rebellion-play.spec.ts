import { stay } from "../../src/engine/game";
import { HOST } from "../../src/engine/prompt";
import { SaveWriter } from "../../src/engine/save";
import { forceOf } from "../../src/modes/rebellion/data/units";
import { newRebellion } from "../../src/modes/rebellion/rebellion";
import { changeCamp, changeLeaders, changeSite } from "../../src/modes/rebellion/rules/changes";
import type { Frame } from "../../src/modes/rebellion/rules/frames";
import type { World } from "../../src/modes/rebellion/world";
import { builtSave, describe, expect, it, openTable, runtime, type Person, type Table } from "./harness";

interface War {
  table: Table;
  rebels: Person;
  empire: Person;
}

function seated(state?: string): War {
  const save = builtSave("rebellion");
  const table = openTable(state === undefined ? save : { ...save, LuaScriptState: state }, {
    host: { name: "Leia", color: "Blue" },
    pause: 0.5,
  });
  return { table, rebels: table.host, empire: table.letIn({ name: "Tarkin", color: "Red" }) };
}

/** The basic position with the base in Endor, changed, and going on from these frames. */
function arranged(change: (this: void, world: World) => void, frames: Frame[]): War {
  const session = newRebellion();
  session.seed([1]);
  session.answer(HOST, "design", { pick: "start" });
  session.answer("rebels", "hide", { pick: "endor" });
  change(session.state.world);
  session.state.stack = frames.reverse();
  session.proceed(stay());
  return seated(new SaveWriter(session).write({}));
}

function clicks(person: Person, ...controls: string[]): void {
  for (const control of controls) {
    person.click(control);
    if (person.dialog()?.kind === "confirm") person.answer();
  }
}

function wordsOn(person: Person, piece: string): string {
  const found = person.pieces().filter(({ name }) => name === piece);
  return found.flatMap(({ labels }) => labels).join(" | ");
}

/** The words in one of a person's panels. */
function textsIn(person: Person, panel: string): string[] {
  type Shown = ReturnType<Person["look"]>["panels"][number]["elements"];
  const within = (elements: Shown, inside: boolean): string[] =>
    elements.flatMap(({ id, text, children }) => [
      ...(inside && text !== "" ? [text] : []),
      ...within(children, inside || id.startsWith(panel)),
    ]);
  return within(person.look().panels[0].elements, false);
}

/** Deals a roll's hits, or else clicks the first of these that is on offer. */
function clickAny(person: Person, ...controls: string[]): void {
  const deal = person.controls().find(({ text }) => text.startsWith("Deal "));
  clicks(person, deal?.id ?? controls.filter((control) => person.canClick(control))[0]);
}

function marks(person: Person): number {
  return person.labels().filter((label) => label === "Base?").length;
}

describe("Rebellion at the table", () => {
  it("plays a round from set-up to deployment, and keeps each side's secrets", () => {
    const { table, rebels, empire } = seated();
    const partner = table.join({ name: "Mon", color: "Teal" });
    clicks(rebels, "Start the war", "Endor", "Assign Sabotage", "General Rieekan", "Assign");
    // R1.12
    clicks(partner, "Finish assigning");
    expect([rebels.labels().includes("In Endor"), partner.labels().includes("In Endor")]).toEqual([true, true]);
    expect([empire.labels().includes("In Endor"), marks(empire), marks(rebels)]).toEqual([false, 10, 0]);
    expect(`${empire.text()} ${empire.messages().join(" ")}`).not.toContain("Sabotage");
    partner.leave();

    clicks(empire, "Finish assigning");
    clicks(rebels, "Sabotage: ");
    rebels.press("Corellia", "Corellia");
    table.reload();
    clicks(empire, "Stop asking this round");
    expect(empire.labels()).toContain("SABOTAGE");

    expect(empire.text()).toContain(
      "In the last turn\nThe Alliance reveals Sabotage, with General Rieekan in Corellia.",
    );
    empire.click("Advice");
    expect(empire.dialog()?.description).toContain("The strategist would ");
    empire.cancel();
    clicks(empire, "Darth Vader", "Naboo", "Select all");
    expect(empire.text()).toContain("Sullust: 5 of 6 places used");
    clicks(empire, "Move 6 units");
    expect(wordsOn(rebels, "Naboo")).toBe(
      "Naboo | SUBJUGATED REBEL | Vader | 1 Destroyer | 2 TIEs | 1 AT-ST | 2 Troopers",
    );

    clicks(rebels, "Pass");
    clicks(empire, "Pass");
    if (rebels.canClick("Score nothing")) clicks(rebels, "Score nothing");
    for (const person of [rebels, empire])
      person.click(person.controlsLike(", ").filter(({ id }) => id.startsWith("command"))[0]);
    if (rebels.sees("Who gets")) clicks(rebels, "Advice");
    for (const person of [rebels, empire]) clicks(person, "Build these");
    rebels.press("Bothawui", "Bothawui");
    for (const person of [rebels, empire]) clicks(person, "Deploy as proposed");
    expect(rebels.text()).toContain("Round 2, Assignment");
    for (const [tab, words] of [
      ["Hand", "Rule by Fear"],
      ["Sides", "2 probes"],
      ["Search", "Probes in hand"],
      ["Log", "Round 2 begins"],
      ["More", "Ask: blocking"],
    ]) {
      clicks(empire, tab);
      expect(empire.text()).toContain(words);
    }
    clicks(empire, "Log", "Older");
    expect([empire.sees("Round 2 begins"), empire.canClick("Newer")]).toEqual([false, true]);
    empire.press("Mandalore", "Mandalore");
    expect(empire.text()).toContain("1 Death Star\n4 red dice, cannot be damaged");
  });

  it("fights a combat with cards, changed targets and a reload, until the base falls", () => {
    const { table, rebels, empire } = arranged(
      (world) => {
        changeSite(world, "base-space", { rebels: forceOf({ "rebel-trooper": 2, "x-wing": 1 }) });
        changeSite(world, "hoth", { empire: forceOf({ "star-destroyer": 2, "at-at": 2, stormtrooper: 5 }) });
        changeLeaders(world, ["princess-leia"], { at: "base-space" });
        changeCamp(world, "empire", { actions: ["according-to-my-design"] });
      },
      [{ kind: "turn", side: "empire" }],
    );
    clicks(empire, "Emperor Palpatine", "Endor", "Select all", "Move 9 units", "Play According to My Design");
    expect([rebels.sees("Combat in Endor"), empire.labels().includes("BASE: Endor")]).toEqual([true, true]);
    table.reload();
    let aimed = false;
    for (let step = 0; step < 40 && !empire.sees(" wins: "); step++) {
      const person = empire.sees("your move") ? empire : rebels;
      if (!aimed && person.canClick("Change targets")) {
        const shown = textsIn(person, "command");
        expect(shown.filter((text) => ["Space", "Ground", "Retreat"].includes(text))).toHaveLength(3);
        expect([
          shown.includes("X") || shown.includes("XX"),
          shown.includes("Hit") || shown.includes("Direct"),
        ]).toEqual([true, true]);
        expect(textsIn(person, "hand").length).toBeGreaterThan(0);
        clicks(person, "Change targets");
        clicks(person, person.controlsLike("Next")[0].id);
        clickAny(person);
        aimed = true;
      } else clickAny(person, "End the attack", "Take the damage", "Stay", "Score nothing");
    }
    expect([aimed, rebels.sees("The Empire wins: the base in Endor has fallen.")]).toEqual([true, true]);
  });

  it("shows a roll as dice with words, the units that it hits, and where each leader is", () => {
    const { rebels, empire } = arranged(
      (world) => {
        changeSite(world, "dagobah", { rebels: forceOf({ "x-wing": 2, "corellian-corvette": 2 }) });
        changeSite(world, "sullust", { empire: forceOf({ "star-destroyer": 4 }) });
        changeSite(world, "mustafar", { empire: [] });
      },
      [{ kind: "turn", side: "empire" }],
    );
    clicks(empire, "Emperor Palpatine", "Dagobah", "Select all", "Move 4 units");
    for (let step = 0; step < 9 && !empire.canClick("Change targets"); step++)
      clickAny(empire.sees("your move") ? empire : rebels, "Send nobody", "Play nothing", "Advice");
    const [own, theirs] = [textsIn(empire, "command"), textsIn(rebels, "command")];
    const words = (texts: string[]): string[] =>
      texts.filter((text) => ["Hit", "Direct", "Special", "Miss"].includes(text));
    // R7.9: four Star Destroyers roll five of their eight red dice, and four black ones.
    expect([words(own).length, words(theirs)]).toEqual([9, words(own)]);
    expect([own.includes("The Empire's roll"), theirs.includes("The Empire's roll")]).toEqual([false, true]);
    expect(theirs.join("|")).toContain("2 X-wings|Black health|Unhurt|2 Corellian Corvettes|2 red health each|Unhurt");
    expect(own.some((text) => text.includes("estroyed"))).toBe(true);
    expect(textsIn(empire, "leaders").slice(0, 8).join("|")).toBe(
      "Your leaders|3 free|EP|Palpatine|Dagobah|DV|Vader|Free",
    );
    const hits = words(own).filter((word) => word === "Hit" || word === "Direct").length;
    expect(empire.canClick(`Deal ${hits} hits`)).toBe(true);
  });

  it("sums a combat up for whoever has the next turn", () => {
    const { rebels, empire } = arranged(
      (world) => {
        changeSite(world, "dagobah", { rebels: forceOf({ "x-wing": 1 }) });
        changeSite(world, "utapau", { empire: forceOf({ "star-destroyer": 4 }) });
      },
      [
        { kind: "turn", side: "empire" },
        { kind: "turn", side: "rebels" },
      ],
    );
    clicks(empire, "Emperor Palpatine", "Dagobah", "Select all");
    clicks(empire, empire.controlsLike(" units")[0].id);
    for (let step = 0; step < 30 && !rebels.sees(" is over"); step++) {
      const person = empire.sees("your move") ? empire : rebels;
      clickAny(person, "End the attack", "Take the damage", "Stay", "Score nothing", "Advice");
    }
    expect(rebels.text()).toContain(
      "The combat in Dagobah is over\nThe Alliance lost 1 unit\n1 X-wing\nThe Empire lost ",
    );
  });

  it("is played to a winner by one person against the strategist", () => {
    // MoonSharp is slow, so there the war is in its last round.
    const short = runtime === "moonsharp";
    const { table, rebels, empire } = short ? arranged((world) => (world.time = 13), [{ kind: "round" }]) : seated();
    if (!short) clicks(rebels, "Advanced set-up", "Start the war");
    empire.leave();
    if (short) clicks(rebels, "Finish assigning");
    clicks(rebels, "Let the strategist play");
    for (let step = 0; step < 1500 && !rebels.sees(" wins: "); step++) {
      if (!rebels.sees("your move")) table.wait(2);
      else clickAny(rebels, "Finish assigning", "Pass", "Build these", "Deploy as proposed", "Advice");
    }
    expect(rebels.text()).toContain(short ? "The Rebel Alliance wins" : " wins: ");
  });
});
