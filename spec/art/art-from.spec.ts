import { basename } from "node:path";
import { buildSave, withScripts, type SaveFile } from "../../scripts/build/save";
import { buildCommand } from "../../scripts/commands/build";
import { upgradeCommand } from "../../scripts/commands/upgrade";
import { Table } from "../../src/testing/standin/table";
import { ART_LIST, FIXTURE } from "../../src/tts/tags";
import { Sandbox } from "../cli/sandbox";
import { addresses, CLOUD, uploaded } from "./kit";

describe("--art-from", () => {
  const box = new Sandbox();
  buildCommand({ out: box.path("first"), art: true });
  const first = box.save("first/Galactic Conquest.json");
  const cloud = uploaded(first);
  const from = (save: object, out = "refused") => {
    return buildCommand({ out: box.path(out), artFrom: box.path(box.write("from.json", save)) });
  };

  it("gives every file its uploaded address, from a save that has been played, and writes no art", () => {
    const table = new Table(withScripts(cloud.save, "js"), { host: { name: "Mon", color: "Blue" } });
    table.host.click("Quick start");
    const played = table.save() as unknown as SaveFile;
    // Nothing promises that TTS keeps the order of its lists.
    const shuffled = {
      ...played,
      ObjectStates: [...played.ObjectStates].reverse(),
      CustomUIAssets: [...played.CustomUIAssets!].reverse(),
    };
    expect(box.run("build", "--out", "second", "--art-from", box.write("played.json", shuffled))).toContain(
      "All the art is uploaded already",
    );
    expect(box.files("second")).toEqual(["Galactic Conquest.json", "Galactic Conquest.png"]);
    const second = box.save("second/Galactic Conquest.json");
    expect(addresses(second, CLOUD).map(([path, url]) => [path, cloud.files.get(url)])).toEqual(addresses(first));
  });

  it("writes a file that has changed since, and says to upload again", () => {
    const older = JSON.parse(JSON.stringify(cloud.save).replace(/icon-light-\w{8}/, "icon-light-00000000")) as SaveFile;
    expect(from(older, "third")).toMatch(/lacks 1 file of this mode or version[^]*Upload All/);
    const changed = first.CustomUIAssets!.find(({ Name }) => Name === "icon-light")!;
    expect(box.files("third/galactic-conquest-art")).toEqual([basename(changed.URL)]);
    expect(addresses(box.save("third/Galactic Conquest.json"))).toHaveLength(1);
  });

  it("is what upgrade does by itself, beside the players' own images", () => {
    const mine = { Type: 0, Name: "mine", URL: "https://example.invalid/mine.png" };
    box.write("old.json", { ...cloud.save, CustomUIAssets: [...cloud.save.CustomUIAssets!, mine] });
    expect(upgradeCommand(box.path("old.json"), { out: box.path("up/new.json") })).toContain("uploaded already");
    const upgraded = box.save("up/new.json");
    expect([box.files("up"), upgraded.CustomUIAssets!.at(-1)]).toEqual([["new.json"], mine]);
    expect(addresses(upgraded, CLOUD).map(([path, url]) => [path, cloud.files.get(url)])).toEqual(addresses(first));
  });

  it("cannot be done for the first release's flat tiles, which upgrade takes away", () => {
    const plain = buildSave();
    const tile = { Name: "Custom_Tile", Tags: [FIXTURE], Memo: "art:backdrop", CustomImage: { ImageURL: CLOUD } };
    box.write("tiles.json", { ...plain, SkyURL: CLOUD, ObjectStates: [...plain.ObjectStates, tile] });
    expect(upgradeCommand(box.path("tiles.json"), { out: box.path("untiled.json") })).toContain("--art adds today's");
    expect(addresses(box.save("untiled.json"), CLOUD)).toEqual([]);
  });

  it("refuses a save that is another mod's, plain, not uploaded, or uploaded in part", () => {
    const garbled = cloud.save.ObjectStates.map((own) => (own.Memo === ART_LIST ? { ...own, GMNotes: "[" } : own));
    expect(() => from({ ObjectStates: [] })).toThrow("is not a save of this mod");
    expect(() => from(buildSave())).toThrow("has none of this art pack");
    expect(() => from({ ...cloud.save, ObjectStates: garbled })).toThrow("has none of this art pack");
    expect(() => from(first)).toThrow("has not been through Upload All");
    expect(() => from(uploaded(first, /icon-(light|dark)-/).save)).toThrow(
      /partly uploaded: 2 of its \d+ .*icon-light-/,
    );
    expect(box.files()).not.toContain("refused");
  });
});
