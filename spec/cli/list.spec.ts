import { cpSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "@jest/globals";
import { inProject, placeOf } from "../../scripts/build/paths";
import { BIN, Sandbox } from "./sandbox";

const LIST = "• Luke Skywalker + “Café” Charm (30)\nRookie Pilot (21)\n";
const READ = {
  game: "xwing",
  points: 51,
  units: [
    { name: "Luke Skywalker", points: 30, unique: true, upgrades: [{ name: expect.stringContaining("Café") }] },
    { name: "Rookie Pilot", points: 21, unique: false },
  ],
};
const WINDOWS_1252 = LIST.replace("•", "\x95").replace("“", "\x93").replace("”", "\x94");

describe("list", () => {
  const box = new Sandbox();

  it.each<[string, string | Buffer]>([
    ["UTF-8", LIST],
    ["UTF-8 with a mark and CRLF", `\ufeff${LIST.replaceAll("\n", "\r\n")}`],
    ["bare carriage returns", LIST.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\ufeff${LIST}`, "utf16le")],
    ["UTF-16 without a mark", Buffer.from(LIST, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${LIST}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(WINDOWS_1252, "latin1")],
  ])("reads %s", (_form, content) => {
    expect(JSON.parse(box.run("list", box.write("list.txt", content), "--json"))).toMatchObject(READ);
  });

  it("reads as a campaign of an edition would, and gives the export", () => {
    const file = box.write("list.txt", "Academy Pilot + Predator /");
    const read = JSON.parse(box.run("list", file, "--edition", "xwa", "--json")) as { export: { text: string } };
    expect(read).toMatchObject({ edition: "2.5-50", points: 5, export: { warnings: [] } });
    expect(JSON.parse(read.export.text)).toMatchObject({ pilots: [{ id: "academypilot", points: 5 }] });
  });

  it("names the editions when given another", () => {
    const { status, stderr } = box.spawn(process.execPath, [BIN, "list", "-", "--edition", "xwing-3"], LIST);
    expect([status, stderr]).toEqual([2, expect.stringContaining("xwing-2.5-50 (or XWA)")]);
  });

  it("reads standard input", () => {
    expect(JSON.parse(box.spawn(process.execPath, [BIN, "list", "-", "--json"], LIST).stdout)).toMatchObject(READ);
  });

  it("finds a file where npm was run, and not in the project", () => {
    const args = ["--prefix", inProject(), "run", "-s", "cli", "--", "list", box.write("mine.txt", LIST), "--json"];
    expect(JSON.parse(box.spawn("npm", args).stdout)).toMatchObject(READ);
  });

  it("ignores a tsconfig.json in the user's folder, and an INIT_CWD that is not its own", () => {
    const own = new Sandbox();
    own.write("tsconfig.json", { extends: "./absent.json" });
    own.env.INIT_CWD = own.path("home");
    expect(own.spawn(process.execPath, [BIN, "list", own.write("list.txt", LIST)]).stdout).toContain("51 points");
  });
});

describe("a tree that was never prepared", () => {
  it("makes its catalogues, and compiles nothing but the command itself to list or simulate", () => {
    const box = new Sandbox();
    const filter = (path: string): boolean => !/generated$|moonsharp-runner$/.test(path);
    for (const part of ["assets", "mod", "scripts", "src", "package.json", "tsconfig.json"]) {
      cpSync(inProject(part), box.path("tree", part), { recursive: true, filter });
    }
    symlinkSync(inProject("node_modules"), box.path("tree", "node_modules"), "junction");
    const run = (command: string): unknown =>
      JSON.parse(box.spawn(process.execPath, ["tree/scripts/bin.js", ...command.split(" "), "--json"]).stdout);

    expect(run(`list ${box.write("list.txt", LIST)}`)).toMatchObject(READ);
    expect(run("simulate --players random,random --games 1 --seed 1 --rounds 1")).toMatchObject({ games: 1 });
    expect(box.files("tree/build/cache")).toEqual([`${placeOf("node scripts/cli.ts")}.json`]);
  });
});
