// Laying a mission out from a dispatch case, on whatever table the case has been carried to.
import { wholeNumber } from "../../lib/text";
import type { Line, Piece } from "../../shell/board/board";
import type { Draft } from "../../shell/ui/action";
import type { Row } from "../../shell/ui/sheet";
import { button, tabs } from "../../shell/ui/widgets";
import { layoutLines, tokenPieces, tokenRing, TRUE_SCALE, XWING_TABLE_SCALE } from "./drawing";
import type { Token } from "./layout";
import type { Operation } from "./mission";
import { missionOf } from "./score";

const SCALES = [
  { id: "xwing", label: "Lay out: X-Wing table" },
  { id: "true", label: "Lay out: true scale" },
  { id: "", label: "No layout" },
];

/** The case's script writes where it lies, in hundredths of a unit, in place of "@x" and "@z". */
export function plotRows({ plotScale = "" }: Draft): Row[] {
  const centres = [
    button("Centre it on the table", { kind: "draft", values: { plotX: "0", plotZ: "0" } }),
    button("Centre it under this case", { kind: "draft", values: { plotX: "@x", plotZ: "@z" } }),
  ];
  const scales = tabs("plotScale", SCALES, plotScale);
  return plotScale === "" ? [scales] : [scales, centres];
}

/** What the ticks on the case ask to have on the table. Each token carries its own ring, since players may move it. */
export function plotOf(
  operation: Operation,
  { plotScale = "", plotX = "", plotZ = "" }: Draft,
  tokens?: readonly Token[],
): { lines: Line[]; tokens: { piece: Piece; lines: Line[] }[] } | undefined {
  if (plotScale === "") return undefined;
  const [x, z] = [plotX, plotZ].map((hundredths) => (wholeNumber(hundredths) ?? 0) / 100);
  const mat = { x, z, scale: plotScale === "true" ? TRUE_SCALE : XWING_TABLE_SCALE };
  const usual = missionOf(operation).layout(operation);
  const layout = { ...usual, tokens: tokens ?? usual.tokens };
  return {
    lines: layoutLines(operation, { ...layout, tokens: [] }, mat),
    tokens: tokenPieces(operation, layout, mat).map((piece, at) => ({
      piece,
      lines: tokenRing(operation, layout.tokens[at], mat),
    })),
  };
}
