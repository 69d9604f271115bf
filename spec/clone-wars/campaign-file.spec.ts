import { incomeOf } from "../../src/modes/clone-wars/rules/galaxy";
import { bookOf } from "../../src/modes/clone-wars/setup/book";
import { readCampaign, writeCampaign } from "../../src/modes/clone-wars/setup/campaign-file";
import { NAMES } from "../../src/modes/clone-wars/setup/map";
import { DEFAULT_SETTINGS, type Settings } from "../../src/modes/clone-wars/setup/settings";
import { rulebook } from "../../src/modes/clone-wars/ui/rulebook";
import { canonical, reasonOf, valueOf } from "../engine/kit";
import { campaign, form, settingsOf, started } from "./kit";

const CORRECTED = {
  name: "As printed",
  addLinks: [["Muunilinst", "Mustafar"]],
  cutLinks: [["ithor", "MUUNILINST"]],
  order66: [2, 8],
  bonuses: { Colonies: 4 },
  army: { "Battle Droid": 20, Jawa: 2 },
  figures: [
    { name: "clone trooper", cost: 8 },
    { name: "Wat Tambor", role: "bought" },
    { name: "Jedi Guardian", jedi: false },
    { name: "Aurra Sing", cost: 37, faction: "fringe", unique: true, role: "token" },
  ],
  options: { mixedSet: 10, battles: "dice" },
};
const meaning = (settings: Settings) =>
  canonical({
    ...settings,
    links: undefined,
    figures: undefined,
    army: settings.army.toSorted((a, b) => a.count - b.count),
    book: bookOf(settings),
  });

describe("a Clone Wars campaign file", () => {
  it("W1.2 overrides the links", () => {
    const war = campaign("red", CORRECTED).put("Muunilinst", "red", { "Clone Trooper": 9 });
    expect(war.denied("invade", form({ route: "Ithor from Muunilinst", plan: "decided" }))).toContain(
      "adjacent planet",
    );
    expect(war.invade("Muunilinst", "Mustafar", "decided").at("Mustafar").owner).toBe("red");
  });

  it("W9.2 overrides the Order 66 numbers", () => {
    const war = campaign("blue", CORRECTED).arrange({ track: 1 });
    expect(war.denied("end", "end")).toContain("must be issued");
    expect(war.act("end", "order").world.ending?.winner).toBe("blue");
  });

  it("W2.1 overrides costs, tokens, armies, bonuses and numbers, and the rules at the table follow", () => {
    const { pool, camps, settings } = started(CORRECTED).world;
    expect([
      pool.includes("Aurra Sing"),
      pool.includes("Wat Tambor"),
      camps.blue.reserve.map(({ count }) => count),
    ]).toEqual([true, false, [20, 2]]);
    const war = NAMES.slice(0, 5).reduce(
      (own, name) => own.put(name, "red", { "Clone Trooper": 1 }),
      campaign("red", CORRECTED).deal("red", [1, 1, 1]),
    );
    expect(incomeOf(war.world, "red")).toBe(70);
    expect(
      war.act("trade", "mixed").act("buy", form({ count: 5, figure: "Clone Trooper", planet: "Ithor" })).world.camps.red
        .points,
    ).toBe(60);
    expect(rulebook(settings).text).toMatch(/one of each 100[^]*space 1: 8[^]*Clone Trooper 8[^]*NOT CONFIRMED/);
  });

  it("reads back as it is written, also after a chat or an editor has had it", () => {
    for (const settings of [DEFAULT_SETTINGS, settingsOf(CORRECTED)]) {
      const text = writeCampaign(settings);
      for (const variant of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`, `\`\`\`json\n${text}\`\`\``])
        expect(meaning(valueOf(readCampaign(variant)))).toBe(meaning(settings));
    }
  });

  it.each([
    [{ link: [] }, 'Did you mean "links"?'],
    [{ addLinks: [["Nabo", "Ando"]] }, 'addLinks, entry 1: "Nabo" is no planet. Did you mean "Naboo"?'],
    [{ addLinks: [["Naboo", "Naboo"]] }, "leads from Naboo to itself"],
    [{ cutLinks: [["Naboo", "Kessel"]] }, "there is no link between Naboo and Kessel"],
    [{ links: [["Muunilinst", "Mygeeto"]] }, "No chain of links leads from Muunilinst to Dantooine"],
    [{ order66: [1] }, "at least two spaces"],
    [{ order66: [1, 2.5] }, "order66, space 1"],
    [{ figures: [{ name: "Ewok" }] }, "needs a cost and a faction"],
    [{ figures: [{ name: "Ewok", cost: 3, faction: "fringe" }] }, "needs a home world"],
    [{ figures: [{ name: "Yoda", cost: 0 }] }, "from 1 to 300"],
    [
      {
        figures: [
          { name: "Yoda", cost: 5 },
          { name: "yoda", cost: 6 },
        ],
      },
      "Yoda is listed twice",
    ],
    [{ figures: [{ name: "Darth Sidious", role: "bought" }] }, "only its cost can change"],
    [{ figures: [{ name: "Darth Maul", role: "starts" }] }, "must be a unique Republic Jedi"],
    [{ figures: [{ name: "Durge", character: "San Hill" }] }, "San Hill would come into play twice"],
    [{ army: { "Battle Droid": 9 } }, "it needs 10 figures"],
    [{ army: { "Clone Trooper": 30 } }, "is no non-unique Separatist"],
    [{ options: { lotLimit: 6 } }, "There are 13 lots of Jedi"],
    [{ options: { players: 9 } }, "from 2 to 8"],
  ])("refuses %j", (file, reason) => {
    expect(reasonOf(readCampaign(JSON.stringify(file)))).toContain(reason);
  });
});
