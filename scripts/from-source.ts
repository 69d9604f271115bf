// The command line of a checkout.
import { nodeBundle } from "./build/node-bundle";

export const BUNDLE = nodeBundle("cli", "scripts/cli.ts");
