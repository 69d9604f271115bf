// The main function of a set's program, which scripts/art/drawn.ts builds and runs.
import { readFileSync } from "node:fs";
import { startRasteriser } from "../rasteriser";

export type Files = [name: string, content: Buffer][];

export async function print(draw: (argument: string) => Files): Promise<void> {
  await startRasteriser(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const files = draw(process.argv[2]).map(([name, content]) => [name, content.toString("base64")]);
  process.stdout.write(JSON.stringify(Object.fromEntries(files)));
}
