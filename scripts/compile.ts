// npm run compile: makes every script that the tests ask for, so that runs side by side do not each make their own.
import { rendered } from "./build/art";
import { MODES } from "./build/modes";
import { buildSave } from "./build/save";
import { bundleSpecs, tableSpecs } from "./specs/bundle";

for (const [mode, { thumbnail }] of MODES) {
  for (const language of ["lua", "js"] as const) buildSave({ mode, language });
  rendered(thumbnail);
}
bundleSpecs(tableSpecs([]));
