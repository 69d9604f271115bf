import { describe, expect, it } from "@jest/globals";
import { Sandbox } from "./sandbox";

const box = new Sandbox();
box.folder("folder");
box.write("empty.txt", "");
box.write("huge.txt", "Rookie Pilot (21)\n".repeat(100_000));
box.write("picture.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
box.write("cut.json", '{"name": "Outer');
box.write("stray.json", { planets: ["Hoth", "Endor"], lanes: [["Hoth", "Endoor"]] });
box.write("misspelt.json", { options: { victry: "capital" } });
box.write("other.json", { GameMode: "Chess", Table: "Table_RPG", Sky: "Sky_Museum", ObjectStates: [] });

const SIMULATE = "simulate --players random,random --games 1 --seed 1";

const CASES: [command: string, cause: string][] = [
  ["", "Usage"],
  ["biuld", "Did you mean build"],
  ["chronicle save.json", "--out"],
  ["build --colour", "unknown option"],
  ["build extra", "too many arguments"],
  ["build --out --art", "value is missing"],
  ["build --mode chess", 'no mode "chess"'],
  ["build --campaign absent.json", "no such file"],
  ["build --campaign cut.json", "not valid JSON"],
  ["build --campaign stray.json", "lanes, entry 1"],
  ["build --campaign misspelt.json --out new/folder", "victory"],
  ["build --out empty.txt", "is a file, not a folder"],
  ["build --out empty.txt/below", "is a file, not a folder"],
  [`build --out new/${"x".repeat(300)}`, "name is too long"],
  ["list", "missing required argument"],
  ["list absent.txt --json", "no such file"],
  ["list folder", "it is a folder"],
  ["list empty.txt", "empty"],
  ["list huge.txt", "too large"],
  ["list picture.png", "not text"],
  ["simulate --games 1 --seed 1", "--players"],
  [`${SIMULATE} --players random`, "one bot for each side"],
  [`${SIMULATE} --players random,constructor`, 'no bot "constructor"'],
  [`${SIMULATE} --games 0`, "whole number"],
  [`${SIMULATE} --games 1e3`, "whole number"],
  [`${SIMULATE} --seed 1.5`, "whole number"],
  [`${SIMULATE} --rounds -1`, "whole number"],
  [`${SIMULATE} --campaign stray.json --save new.json`, "Endoor"],
  [`${SIMULATE} --save folder`, "it is a folder"],
  [`${SIMULATE} --save other.json`, "so it stays"],
  ["preview cut.json", "not JSON"],
  ["preview stray.json", "no ObjectStates"],
  ["preview other.json", "not a save of this mod"],
  ["preview other.json --campaign stray.json", "either the save"],
  ["preview --port 70000", "whole number"],
];

describe("the command line", () => {
  it.each(CASES)("refuses `%s`", (command, cause) => {
    expect(box.refusal(...command.split(" ").filter(Boolean))).toContain(cause);
  });

  it("gives help as a success", () => {
    expect(box.run("--help")).toMatch(/build[^]*list[^]*simulate[^]*preview/);
  });
});
