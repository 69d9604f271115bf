import { readFileSync, utimesSync } from "node:fs";
import { describe, expect, it } from "@jest/globals";
import { inProject } from "../../scripts/build/paths";
import { withScripts } from "../../scripts/build/save";
import { safeName } from "../../scripts/commands/save-name";
import { Table } from "../../src/testing/standin/table";
import { Sandbox, stateIn } from "./sandbox";

const PAIR = ["Galactic Conquest.json", "Galactic Conquest.png"];
const LINUX = "home/.local/share/Tabletop Simulator/Saves";
const MACOS = "home/Library/Tabletop Simulator/Saves";

describe("build", () => {
  it("writes one save and its thumbnail into dist, with no seed, id or address", () => {
    const box = new Sandbox();
    expect(box.run("build")).toContain("Copy the save");
    expect(box.files("dist")).toEqual(PAIR);
    const save = box.save(`dist/${PAIR[0]}`);
    expect(stateIn(save.LuaScriptState)).toMatchObject({ id: "", dice: [0, 0, 0, 0, 0, 0] });
    expect(save.LuaScript).toContain("local function");
    expect(JSON.stringify(save)).not.toMatch(/URL"|file:\/\//);
    const png = readFileSync(box.path("dist", PAIR[1]));
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 256, 256]);
  });

  it.each([
    "home/Documents/My Games/Tabletop Simulator/Saves",
    "home/OneDrive - Kuat/Dokumente/My Games/Tabletop Simulator/Saves",
    MACOS,
    LINUX,
  ])("finds %s", (saves) => {
    const box = new Sandbox();
    box.folder(saves);
    expect(box.run("build")).not.toContain("Copy the save");
    expect(box.files(saves)).toEqual(PAIR);
  });

  it("takes the Saves folder that was used last, unless --out names a place", () => {
    const box = new Sandbox();
    utimesSync(box.folder(MACOS), 1000, 1000);
    box.folder(LINUX);
    expect(JSON.parse(box.run("build", "--json"))).toMatchObject({ save: box.path(LINUX, PAIR[0]) });
    box.run("build", "--out", "a/b");
    expect([box.files("a/b"), box.files(MACOS)]).toEqual([PAIR, []]);
  });

  it("names the files after a campaign that Notepad saved", () => {
    const box = new Sandbox();
    const text = '\ufeff{\r\n"name": "../Siège: Rim?",\r\n"planets": ["Ilum", "Bespin"]}\r\n';
    box.run("build", "--campaign", box.write("rim.json", Buffer.from(text, "utf16le")));
    expect(box.files("dist")).toEqual(["Siège Rim.json", "Siège Rim.png"]);
    expect(new Table(withScripts(box.save("dist/Siège Rim.json"), "js")).host.seesPiece("Ilum")).toBe(true);
  });

  it("replaces its own untouched save, and no campaign or other file", () => {
    const box = new Sandbox();
    box.run("build");
    const table = new Table(withScripts(box.save(`dist/${PAIR[0]}`), "js"));
    const kept = { [`dist/${PAIR[0]}`]: JSON.stringify(table.save()), "dist/Galactic Conquest 2.json": "notes" };
    for (const [name, text] of Object.entries(kept)) box.write(name, text);
    box.run(
      ..."simulate --players random,random --games 1 --seed 1 --rounds 1 --save".split(" "),
      "dist/Galactic Conquest 3.json",
    );

    expect(box.run("build")).toContain('load "Galactic Conquest 4"');
    const files = box.files();
    box.run("build");
    expect(box.files()).toEqual(files);
    for (const [name, text] of Object.entries(kept)) expect(readFileSync(box.path(name), "utf8")).toBe(text);
  });

  it.each([
    ["CON", "Campaign CON"],
    ["TS_AutoSave", "Campaign TS_AutoSave"],
    ["a\\b/c\u0007d. ", "a b c d"],
    ["???", "Fallback"],
    ["😀".repeat(99), "😀".repeat(58)],
  ])("makes a safe file name of %j", (name, safe) => {
    expect(safeName(name, "Fallback")).toBe(safe);
  });
});

describe("npm start", () => {
  it("builds into the Saves folder of a game that has never saved, and says what to click", () => {
    const box = new Sandbox();
    box.folder(`${LINUX}/..`);
    const { status, stdout } = box.spawn("npm", ["--prefix", inProject(), "start"]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("Games > Save & Load") });
    const table = new Table(withScripts(box.save(`${LINUX}/${PAIR[0]}`), "js"));
    expect(table.host.canClick(/click (.+)\./.exec(stdout)?.[1] ?? "no advice")).toBe(true);
  });
});
