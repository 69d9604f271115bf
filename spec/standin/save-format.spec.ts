import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../../scripts/build/paths";
import { saveFaults } from "../../src/testing/standin/save-check";

const REAL = inProject("..", "shared", "platform", "saves");
const Transform = { posX: 0, posY: 1, posZ: 0, scaleX: 1, scaleY: 1, scaleZ: 1 };
const point = { x: 0, y: 1, z: 0 };

const saveWith = (keys: object): object => ({ Table: "Table_None", Sky: "Sky_Field", ObjectStates: [], ...keys });
const objectWith = (keys: object): object => saveWith({ ObjectStates: [{ Name: "BlockSquare", Transform, ...keys }] });

describe("the save format check", () => {
  if (!existsSync(REAL)) process.stderr.write("Skipped: the real saves (../shared/platform/saves is absent)\n");
  (existsSync(REAL) ? it : it.skip).each(["v12-minimal", "v12-custom-table-text-bags", "v13-zones-and-seats"])(
    "passes the real save %s",
    (name) => expect(saveFaults(JSON.parse(readFileSync(join(REAL, `${name}.json`), "utf8")))).toEqual([]),
  );

  it("passes the least save, and ignores unknown keys", () => {
    expect(saveFaults({ ObjectStates: [] })).toEqual([]);
    expect(saveFaults(objectWith({ Unknown: [1] }))).toEqual([]);
  });

  it.each<[string, unknown]>([
    ["save must be an object", []],
    ["ObjectStates is missing", { SaveName: "x" }],
    ["ObjectStates must be an array", { ObjectStates: {} }],
    ["LuaScriptState must be text", saveWith({ LuaScriptState: { round: 1 } })],
    ["Gravity must be a number", saveWith({ Gravity: "half" })],
    ["PlayArea must be a number from 0 to 1", saveWith({ PlayArea: 2 })],
    ["EpochTime must be a whole number", saveWith({ EpochTime: 1767268800000 })],
    ["TabStates must be an object keyed by numbers, not list", saveWith({ TabStates: [] })],
    ["TabStates must be an object keyed by numbers, not null", saveWith({ TabStates: null })],
    ['has the key "rules"', saveWith({ TabStates: { rules: {} } })],
    ["Table must be a built-in table", saveWith({ Table: "Table_Rectangle" })],
    ["Sky must be a built-in sky", saveWith({ Sky: "Sky_Stars" })],
    ["Turns.Type must be", saveWith({ Turns: { Type: 2 } })],
    ["Hands.Hiding must be", saveWith({ Hands: { Hiding: 3 } })],
    ["no HandTrigger replaces them", saveWith({ Hands: { Enable: true } })],
    ["SnapPoints[0].Position is missing", saveWith({ SnapPoints: [{ position: point }] })],
    ["VectorLines[0].points3 is missing", saveWith({ VectorLines: [{ points: [point, point] }] })],
    ["points3 needs two points", saveWith({ VectorLines: [{ points3: [point] }] })],
    ["CustomUIAssets[0].URL is missing", saveWith({ CustomUIAssets: [{ Name: "x", url: "y" }] })],
    ["not normalized", saveWith({ ComponentTags: { labels: [{ displayed: "A", normalized: "A" }] } })],
    ["AmbientType must be", saveWith({ Lighting: { AmbientType: "sky" } })],
    ["Name is missing", objectWith({ Name: undefined })],
    ["Name must be a kind of object", objectWith({ Name: "blocksquare" })],
    ["Transform is missing", objectWith({ Transform: undefined })],
    ["scaleY is missing", objectWith({ Transform: { ...Transform, scaleY: undefined } })],
    ["posX must be a number, not NaN", objectWith({ Transform: { ...Transform, posX: NaN } })],
    ["posX must be a number, not null", objectWith({ Transform: { ...Transform, posX: null } })],
    ["GUID must be six characters", objectWith({ GUID: "token-1" })],
    ["Locked must be true or false", objectWith({ Locked: "yes" })],
    ["ColorDiffuse.r must be a number from 0 to 1", objectWith({ ColorDiffuse: { r: 255, g: 0, b: 0 } })],
    ["States must be an object", objectWith({ States: [] })],
    ["Value must be a whole number", objectWith({ Value: 1.5 })],
    ["fontSize must be a whole number", objectWith({ Name: "3DText", Text: { fontSize: 64.5 } })],
    ["FogColor must be a player colour", objectWith({ Name: "HandTrigger", FogColor: "red" })],
    ["FogColor is missing", objectWith({ Name: "FogOfWarTrigger" })],
    ["needs a URL", objectWith({ Name: "Custom_Tile" })],
    ['does not list the tag "force"', objectWith({ Tags: ["force"] })],
    ["ContainedObjects[0].Transform is missing", objectWith({ Name: "Bag", ContainedObjects: [{ Name: "Bag" }] })],
  ])("finds: %s", (fault, save) => {
    expect(saveFaults(save)).toEqual([expect.stringContaining(fault)]);
  });
});
