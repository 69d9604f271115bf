import { ensureGenerated } from "./build/generate";

ensureGenerated();
