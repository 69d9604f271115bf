// npm run compile: makes every script that the tests ask for, so that runs side by side do not each make their own.
import { rendered } from "./build/art";
import { ensureGenerated } from "./build/generate";

async function compile(): Promise<void> {
  ensureGenerated();
  const [{ MODES }, { buildSave }] = await Promise.all([import("./build/modes"), import("./build/save")]);
  for (const [mode, { thumbnail }] of MODES) {
    for (const language of ["lua", "js"] as const) buildSave({ mode, language });
    rendered(thumbnail);
  }
}

void compile();
