import { HOST, type Answer } from "../../src/engine/prompt";
import { designed, form, War } from "./kit";

const settings = (war: War) => war.game(HOST).settings;
const names = (war: War) => settings(war).planets.map(({ name }) => name);
const lane = (planet: string, other: string) => form({ planet, other });
const describing = (planet: string, field: string, text: string) => form({ planet, field, text: { text } });
const option = (id: string, text: string) => form({ option: id, text: { text } });

describe("designing a campaign", () => {
  it("is the host's task, and ends when play starts", () => {
    const war = designed();
    expect(war.refusal("design:add", { text: "Bespin" }, "light")).toBe("That is not being asked of you now.");
    expect(war.do("design", "muster").refusal("design:add", { text: "Bespin" }, HOST)).toContain("not being asked");
  });

  it("planets are added, renamed and removed with their lanes (G1.2)", () => {
    const war = designed().do("design:add", { text: " Cloud  City " }).do("design:remove", "Hoth");
    war.do("design:rename", form({ planet: "Scarif", text: { text: "[ff0000]Eadu" } }));
    expect(names(war)).toEqual(["Sullust", "Endor", "Yavin 4", "(ff0000)Eadu", "Tatooine", "Cloud City"]);
    expect(settings(war).homes.dark).toBe("(ff0000)Eadu");
    expect(settings(war).lanes.join(" ")).toBe(
      "Yavin 4,Tatooine Tatooine,Sullust Endor,Sullust Endor,(ff0000)Eadu Sullust,(ff0000)Eadu",
    );
  });

  it("play starts only on a connected map (G1.3)", () => {
    const war = designed().do("design:add", { text: "Bespin" });
    expect(war.refusal("design", "quick")).toBe("Bespin is cut off: no lanes lead there from Yavin 4.");
    expect(war.refusal("design:tidy", "tidy")).toContain("Bespin is cut off");
    war.do("design:lane", lane("Bespin", "Hoth")).do("design:lane", lane("Hoth", "Bespin"));
    expect(war.refusal("design", "muster")).toContain("Bespin is cut off");
    war.do("design:lane", lane("Bespin", "Endor")).do("design:tidy", "tidy").do("design", "quick");
    expect(war.at("Bespin's neutrals")).toBe("Bespin");
  });

  it("the players choose the homes, and choosing the enemy's swaps them (G1.3)", () => {
    const war = designed().do("design:home", form({ planet: "Hoth", side: "dark" }));
    war.do("design:home", form({ planet: "Hoth", side: "light" })).do("design", "quick");
    expect(["Light Army #1", "Dark Army #1", "Scarif's neutrals"].map(war.at)).toEqual(["Hoth", "Yavin 4", "Scarif"]);
  });

  it("a planet gets its place, missions, conditions and neutrals (G1.6)", () => {
    const war = designed().do("design:place", form({ planet: "Hoth", spot: { amounts: [-10, 40] } }));
    war
      .do("design:describe", describing("Hoth", "space", "death match"))
      .do("design:describe", describing("Hoth", "ground", "Raid"));
    war
      .do("design:describe", describing("Hoth", "conditions", "Snow"))
      .do("design:describe", describing("Hoth", "neutrals", "off"));
    const hoth = { x: -10, z: 40, space: "Death-match", ground: "Raid", conditions: "Snow" };
    expect(war.do("design", "quick").planet("Hoth")).toMatchObject(hoth);
    expect(war.force("Hoth's neutrals")).toBeUndefined();
  });

  it("the name, options, factions and heroes are set one by one (G11.1)", () => {
    const war = designed().do("design:name", { text: "Siege" }).do("design:faction", "rebel");
    war.do("design:option", option("spaceEdition", "Armada")).do("design:option", option("room", " 4"));
    expect(settings(war.do("design:heroes", { text: "han solo, , Luke Skywalker, Kyle Ordo" }))).toMatchObject({
      name: "Siege",
      factions: { light: ["resistance"] },
      options: { squadronPoints: 400, room: 4 },
      heroes: ["Luke Skywalker", "Darth Vader", "Han Solo", "Kyle Ordo"],
    });
    expect(war.refusal("design:faction", "resistance")).toBe("Light needs at least one faction.");
  });

  it("a ready or random galaxy keeps the house rules, and can be undone", () => {
    const war = designed({ room: 3 })
      .do("design:ready", "12")
      .do("design:random", { amounts: [60] });
    expect([names(war).length, settings(war).options.room]).toEqual([60, 3]);
    expect(war.refusal("design:add", { text: "One more" })).toBe("A galaxy has at most 60 planets.");
    expect([war.session.undo(HOST).ok, names(war).length]).toEqual([true, 12]);
  });

  it("a galaxy has at most 180 lanes", () => {
    const planets = Array.from({ length: 20 }, (_, at) => `P${at}`);
    const lanes = planets.flatMap((a, at) => planets.slice(at + 1).map((b) => [a, b])).slice(0, 180);
    expect(designed({}, { planets, lanes }).refusal("design:lane", lane("P18", "P19"))).toContain("at most 180 lanes");
  });

  it.each<[string, string | Answer, string]>([
    ["add", { text: "hoth" }, "There is already a planet called Hoth."],
    ["add", { text: " " }, "A name cannot be empty."],
    ["rename", form({ planet: "Endor", text: { text: "YAVIN4" } }), "There is already a planet called Yavin 4."],
    ["remove", "Scarif", "Scarif is a home."],
    ["place", form({ planet: "Hoth", spot: { amounts: [0, 19] } }), "too close to Endor"],
    ["place", form({ planet: "Hoth", spot: { amounts: [0, 61] } }), "z must be a whole number from 0 to 60."],
    ["lane", lane("Hoth", "Hoth"), "A lane joins two different planets."],
    ["describe", describing("Scarif", "space", "Raid"), "always death-matches"],
    ["random", { amounts: [61] }, "from 2 to 60"],
    ["option", option("room", "5"), "not a whole number from 1 to 4"],
    ["option", option("victory", "dominon"), 'Did you mean "dominion"?'],
    ["file", { text: '{"lanes": []}' }, "cut off"],
  ])("%s refuses %j", (id, answer, reason) => {
    expect(designed().refusal(`design:${id}`, answer)).toContain(reason);
  });
});
