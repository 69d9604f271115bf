import { models } from "../../mod/models";
import { sunken } from "../../mod/objects";
import { jsBundle } from "../../scripts/build/compile";
import type { Label, Piece } from "../../src/shell/board/board";
import { tag } from "../../src/shell/board/signs";
import { disc, drawing } from "../../src/shell/board/strokes";
import { Table } from "../../src/testing/standin/table";
import type { Save } from "../../src/testing/standin/types";
import { FIXTURE, PIECE, TOKEN_TEMPLATE } from "../../src/tts/tags";

const LABEL: Label = { text: "Hoth", z: 0, size: 0.4, color: "#FFFFFF" };
const PLAIN: Piece = {
  ...{ id: "one", shape: "block", x: 0, z: 0, width: 2, height: 0.2, depth: 1 },
  ...{ color: "#102030", name: "Hoth", description: "", labels: [LABEL] },
};

/** Another value for every field. The types make a new field ask for one. */
const OTHER: Required<Omit<Piece, "cells" | "lines" | "glows">> = {
  ...{ id: "two", shape: "ball", x: 3, y: 2, z: 4, width: 3, height: 0.6, depth: 2.5 },
  ...{ color: "#AA2030", name: "Endor", description: "A moon", labels: [] },
  ...{ mover: "dark", secretTo: "dark", token: true, model: "planet-ice", pose: { x: 10, y: 20, z: 0 } },
};
const OTHER_LABEL: Required<Label> = {
  text: "Endor",
  x: 1,
  z: 0.3,
  size: 0.6,
  color: "#FF0000",
  button: "#000000",
  width: 1,
};
const BUTTON: Piece = { ...PLAIN, labels: [{ ...LABEL, button: "#FFFFFF" }] };
const SIGN: Piece = {
  ...PLAIN,
  shape: "sign",
  cells: tag([{ text: "Hoth", size: 12, color: "#FFFFFF" }], "#000000", 0, 0, "art"),
};
const RING = drawing("one", [disc({ x: 0, z: 0 }, 2, 6, "#FFFFFF")]);

const CHANGES: [string, Piece, Piece][] = [
  ...Object.entries(OTHER).map(([key, value]): [string, Piece, Piece] => [key, PLAIN, { ...PLAIN, [key]: value }]),
  ...Object.entries(OTHER_LABEL).map(([key, value]): [string, Piece, Piece] => [
    `label's ${key}`,
    BUTTON,
    { ...PLAIN, labels: [{ ...BUTTON.labels[0], [key]: value }] },
  ]),
  ["model", { ...PLAIN, model: "planet-ice" }, { ...PLAIN, model: "planet-lava" }],
  ["cells", SIGN, { ...SIGN, cells: SIGN.cells?.slice(0, 1) }],
  ["lines", RING, { ...RING, lines: [] }],
  ["glows", RING, { ...RING, glows: [{ x: 0, z: 0, image: "glow", size: 2, color: "#FFFFFF80" }] }],
];

const ART = models([], (asset) => `https://art.invalid/${asset}`);
const SAVE = {
  Table: "Table_RPG",
  Sky: "Sky_Field",
  ComponentTags: { labels: [FIXTURE, PIECE].map((tag) => ({ displayed: tag, normalized: tag })) },
  LuaScript: jsBundle("spec/support/pieces-probe.ts"),
  ObjectStates: [...ART, sunken(TOKEN_TEMPLATE, { LuaScript: "// a token" })],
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
  return [
    saved.map((object) => ({ ...object, GUID: "" })),
    seen.map((piece) => ({ ...piece, guid: "" })),
    table.host.texts(),
  ];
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
    const piece = { ...PLAIN, model: "planet-ice", token: true };
    const table = drawn(new Table(SAVE), piece);
    table.resetCalls();
    expect(drawn(table, piece).calls()).toBe(table.calls("JSON.decode"));
    table.reload();
    expect(drawn(table, piece).calls("spawnObjectData")).toBe(0);
  });
});
