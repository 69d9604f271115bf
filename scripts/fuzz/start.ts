// Runs the fuzzer as a bundle, with room for the short-lived objects that a game makes.
import { spawnSync } from "node:child_process";
import { nodeBundle } from "../build/node-bundle";

const args = ["--max-semi-space-size=64", nodeBundle("fuzz", "scripts/fuzz/run.ts"), ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
