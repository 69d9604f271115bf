import { setFlagsFromString } from "node:v8";
import { initWasm } from "@resvg/resvg-wasm";

/** Only once in a process. */
export function startRasteriser(wasm: Buffer): Promise<void> {
  // For a few pictures, optimising the WebAssembly takes longer than it saves.
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
  return initWasm(wasm);
}
