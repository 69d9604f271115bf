import { setFlagsFromString } from "node:v8";
import { initWasm } from "@resvg/resvg-wasm";

/** Only once in a process. With `spareCore`, its hottest loops are optimised on another core while it draws. */
export function startRasteriser(wasm: Buffer, spareCore = false): Promise<void> {
  // For a few pictures, optimising all of the WebAssembly takes longer than it saves.
  const flags = spareCore ? ["--wasm-tiering-budget=60000000"] : ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];
  for (const flag of flags) setFlagsFromString(flag);
  return initWasm(wasm);
}
