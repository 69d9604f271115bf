import { readFileSync } from "node:fs";
import { MODES } from "../../scripts/build/modes";
import { inProject } from "../../scripts/build/paths";
import { OPTIONS_PAGE, optionsPage } from "../../scripts/options-page";
import { HOST } from "../../src/engine/prompt";
import { readCampaign } from "../../src/modes/conquest/setup/campaign-file";
import { OPTIONS } from "../../src/modes/conquest/setup/options";
import { SettingsReader } from "../../src/shell/setup/campaign-file";
import { readOption } from "../../src/shell/setup/option-table";
import { War } from "../conquest/kit";
import { valueOf } from "./kit";

describe.each([...MODES])("the options of %s", (_name, { mode }) => {
  const table = mode.options;

  it("have defaults that they would accept, and take a choice in the panel's words too", () => {
    for (const rule of table.rules) {
      expect(valueOf(readOption(rule, rule.usual))).toBe(rule.usual);
      for (const { value, label } of rule.choices ?? []) expect(valueOf(readOption(rule, label))).toBe(value);
    }
  });

  it("read back from a file as they were written", () => {
    const last = table.rules.map(({ id, range, choices, usual }) => [
      id,
      range?.[1] ?? choices?.at(-1)!.value ?? !usual,
    ]);
    const [options, file] = [Object.fromEntries(last), new SettingsReader()];
    const read = table.readFile(file, JSON.parse(`{${table.writeFile(options)}}`).options, table.defaults);
    expect([read, file.fault]).toEqual([options, undefined]);
  });

  it("can be set, named and pasted by the host", () => {
    const asked = mode
      .fresh()
      .view(HOST)
      .prompts.flatMap(({ verb, subject }) => [verb, subject]);
    expect(asked).toEqual(expect.arrayContaining(["option", "name", "file"]));
  });
});

describe("a preset", () => {
  const optionsOf = (war: War) => war.game().settings.options;

  it("fills in options, which the file may still override", () => {
    const { options } = valueOf(readCampaign('{"preset": "evening", "options": {"roundLimit": 5}}'));
    expect(options).toMatchObject({ autoResolve: "all", roundLimit: 5 });
  });

  it("takes the place of the last one, and leaves the edition alone", () => {
    const war = new War().do("design:option", { fields: { option: { pick: "spaceEdition" }, text: { text: "XWA" } } });
    const before = optionsOf(war);
    expect(OPTIONS.presetOf(before)?.id).toBe("classic");
    expect(OPTIONS.presetOf(optionsOf(war.do("design:preset", "evening")))?.id).toBe("evening");
    expect(optionsOf(war.do("design:preset", "classic"))).toEqual(before);
  });
});

describe("the house rules", () => {
  it("are those that differ from the usual, but not the points that come with an edition", () => {
    const options = OPTIONS.with(OPTIONS.with(OPTIONS.defaults, "spaceEdition", "xwing-2.5-50"), "jumps", 3);
    expect(OPTIONS.houseRules(options)).toEqual([
      expect.stringContaining("3 (usually 2)"),
      expect.stringContaining("XWA"),
    ]);
  });
});

it("the manual's page of options is what `npm run docs:options` writes", () => {
  expect(readFileSync(inProject(OPTIONS_PAGE), "utf8")).toBe(optionsPage());
});
