import { template } from "../../mod/art";
import { jsBundle } from "../../scripts/build/compile";
import type { Label, Piece } from "../../src/shell/board/board";
import { Table } from "../../src/testing/standin/table";
import type { Save } from "../../src/testing/standin/types";
import { FIXTURE, PIECE, TOKEN_TEMPLATE } from "../../src/tts/tags";

const LABEL: Label = { text: "Hoth", z: 0, size: 0.4, color: "#FFFFFF" };
const PLAIN: Piece = {
  ...{ id: "one", shape: "block", x: 0, z: 0, width: 2, height: 0.2, depth: 1 },
  ...{ color: "#102030", name: "Hoth", description: "", labels: [LABEL] },
};

/** Another value for every field. The types make a new field ask for one. */
const OTHER: Required<Piece> = {
  ...{ id: "two", shape: "ball", x: 3, z: 4, width: 3, height: 0.6, depth: 2.5 },
  ...{ color: "#AA2030", name: "Endor", description: "A moon", labels: [] },
  ...{ mover: "dark", secretTo: "dark", token: true, art: "planet-1" },
};
const OTHER_LABEL: Required<Label> = { text: "Endor", z: 0.3, size: 0.6, color: "#FF0000", button: "#000000" };

const CHANGES: [string, Piece, Piece][] = [
  ...Object.entries(OTHER).map(([key, value]): [string, Piece, Piece] => [key, PLAIN, { ...PLAIN, [key]: value }]),
  ...Object.entries(OTHER_LABEL).map(([key, value]): [string, Piece, Piece] => [
    `label's ${key}`,
    PLAIN,
    { ...PLAIN, labels: [{ ...LABEL, [key]: value }] },
  ]),
  ["picture", { ...PLAIN, art: "planet-1" }, { ...PLAIN, art: "planet-2" }],
];

const ART = ["planet-1", "planet-2"].map((name) => template(name, (picture) => `https://art.invalid/${picture}`, 2));
const SAVE = {
  Table: "Table_RPG",
  Sky: "Sky_Field",
  ComponentTags: { labels: [FIXTURE, PIECE].map((tag) => ({ displayed: tag, normalized: tag })) },
  LuaScript: jsBundle("spec/support/pieces-probe.ts"),
  ObjectStates: [...ART, { ...ART[0], Memo: TOKEN_TEMPLATE, LuaScript: "// a token" }],
} as Save;

function drawn(table: Table, ...pieces: Piece[]): Table {
  for (const piece of pieces) table.host.chat(JSON.stringify([piece]));
  expect(table.errors()).toEqual([]);
  return table;
}

/** The objects as they are saved, and as the host sees them. */
function lookOf(table: Table): object {
  const saved = table.save().ObjectStates?.filter(({ Tags }) => Tags?.includes(PIECE)) ?? [];
  const seen = table.host.pieces().filter(({ name }) => name !== "");
  return [saved.map((object) => ({ ...object, GUID: "" })), seen.map((piece) => ({ ...piece, guid: "" }))];
}

describe("a piece on the table", () => {
  it.each(CHANGES)("follows its %s, there and back, and across a load", (_field, before, after) => {
    const [first, second] = [before, after].map((piece) => lookOf(drawn(new Table(SAVE), piece)));
    expect(second).not.toEqual(first);
    const table = new Table(SAVE);
    expect(lookOf(drawn(table, before, after))).toEqual(second);
    expect(lookOf(drawn(table, before))).toEqual(first);
    table.reload();
    expect(lookOf(drawn(table, after))).toEqual(second);
  });

  it("costs no call while it stays the same, and is kept across a load", () => {
    const piece = { ...PLAIN, art: "planet-1", token: true };
    const table = drawn(new Table(SAVE), piece);
    table.resetCalls();
    expect(drawn(table, piece).calls()).toBe(table.calls("JSON.decode"));
    table.reload();
    expect(drawn(table, piece).calls("spawnObjectData")).toBe(0);
  });
});
