import { drawn, roll, seeded } from "../../src/engine/dice";
import { describe, expect, it, runtime, type Person } from "./harness";
import { screenOf, started } from "./war-kit";

const AVOIDED = [
  "Concede",
  "Hide",
  "Sit as",
  "Light:",
  "Dark:",
  "GM:",
  "Take a dispatch",
  "Remove",
  "Take a screenshot",
  // A bot would play on during the reload.
  "Admiral",
  "Strategist",
  "Chance",
  "Undo",
  "Withdraw the",
];
const ASIDES = ["Forces", "Staging", "Dossier", "Fallen", "Log", "More"];
const ONWARD = [
  "Done",
  "End the",
  "Fight,",
  "Accept",
  "Ready",
  "Report ",
  "Light won",
  "Dark won",
  "Back to the battle",
  "Confirm",
  "Stage this",
  "Invade",
  "Orders",
  "Defend",
];

describe("players who click at random", () => {
  for (const fixture of ["rich", "neighbours"]) {
    it(`raise no error and always find a way on, and a reload changes nothing: ${fixture}`, () => {
      const { table, gm, light, dark } = started(fixture);
      const dice = seeded([fixture.length]);
      const among = (text: string, starts: string[]): boolean => starts.some((start) => text.startsWith(start));
      const step = (person: Person): void => {
        const all = person
          .controls()
          .filter(
            ({ text, enabled }) => enabled && !among(text, AVOIDED) && (!ASIDES.includes(text) || roll(dice, 8) === 0),
          );
        const onward = all.filter(({ text }) => among(text, ONWARD));
        person.click(drawn(dice, roll(dice, 2) === 0 && onward.length > 0 ? onward : all));
        if (person.dialog()) person.answer(person.dialog()?.kind === "confirm" ? undefined : "Rookie Pilot");
      };
      const clicks = runtime === "js" ? 1500 : 250;
      for (let i = 1; i <= clicks && !light.sees("The war is over"); i++) {
        // That sheet lies over the title which says whose move it is.
        for (const player of [light, dark]) if (player.sees("Running the campaign")) player.click("Close");
        const awaited = [light, dark].filter((player) => player.sees("your move"));
        expect(awaited.length).toBeGreaterThan(0);
        step(roll(dice, 12) === 0 ? gm : drawn(dice, awaited));
        if (i % 125 === 0) {
          const before = [screenOf(light), screenOf(dark)];
          table.reload();
          expect([screenOf(light), screenOf(dark)]).toEqual(before);
        }
      }
      expect(light.texts().includes("Round 1") && !light.sees("The war is over")).toBe(false);
      expect(
        [gm, light, dark].flatMap((person) => person.messages()).filter((text) => text.includes("hit a fault")),
      ).toEqual([]);
      expect(table.warnings()).toEqual([]);
    });
  }
});
