// What `answer` does to the file that it replaces.
import { execFile } from "node:child_process";
import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { promisify } from "node:util";
import { encode } from "iconv-lite";
import { readCampaignFile } from "../../scripts/commands/input";
import { campaign } from "../conquest/kit";
import { SaveWriter } from "../../src/engine/save";
import { BIN, Sandbox, stateIn } from "./sandbox";

function withWar(): Sandbox {
  const box = new Sandbox();
  box.write("war.json", { ObjectStates: [], LuaScriptState: new SaveWriter(campaign().session).write({}) });
  return box;
}

describe("answer, writing in place", () => {
  it("loses no reply when several commands run at once", async () => {
    const box = withWar();
    const orders = ["refills accept", "picks accept"].flatMap((order) =>
      ["light", "dark"].map((side) => [side, order]),
    );
    await Promise.all(
      orders.map(([side, order]) =>
        promisify(execFile)(
          process.execPath,
          [BIN, "answer", "war.json", "--as", side, `standing ${order}`, "--out", "war.json"],
          { cwd: box.root, env: box.env },
        ),
      ),
    );
    const { light, dark } = stateIn(box.save("war.json").LuaScriptState).world;
    expect([light.standing.length, dark.standing.length, box.files()]).toEqual([2, 2, ["home", "war.json"]]);
  });

  it("keeps the file's permissions and a link to it, and leaves nothing beside it", () => {
    const box = withWar();
    chmodSync(box.path("war.json"), 0o600);
    symlinkSync("war.json", box.path("link.json"));
    box.run("answer", "link.json", "--as", "light", "pass", "--out", "link.json");
    expect(stateIn(box.save("war.json").LuaScriptState).world.active).toBe("dark");
    expect([statSync(box.path("war.json")).mode & 0o777, lstatSync(box.path("link.json")).isSymbolicLink()]).toEqual([
      0o600,
      true,
    ]);
    expect(box.files()).toEqual(["home", "link.json", "war.json"]);
  });
});

describe("a name that promises another kind of file", () => {
  it.each([
    ["chronicle war.json --out map.png", "writes an HTML page, not a .png file"],
    ["answer war.json pass --as light --out story.html", "writes a save, not a .html file"],
    ["simulate --players random,random --games 1 --seed 1 --save map.PNG", "writes a save, not a .PNG file"],
  ])("is refused: %s", (command, cause) => expect(withWar().refusal(...command.split(" "))).toContain(cause));
});

describe("a campaign file", () => {
  it.each([
    ["windows-1251", '{"name": "Война", "planets": ["Хот", "Эндор", "Набу"]}'],
    ["windows-1250", '{"planets": ["Łódź", "Kraków", "Hoth"]}'],
    ["windows-1252", '{"name": "Guerre d’été", "planets": ["Köln", "Málaga"]}'],
    ["utf-8", `{"name": "${" ".repeat(300_000)}Köln"}`],
  ])("reads the same in %s", (encoding, text) => {
    const box = new Sandbox();
    expect(readCampaignFile(box.path(box.write("file.json", encode(text, encoding))))).toBe(text);
  });
});
