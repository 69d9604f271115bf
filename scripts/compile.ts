// npm run compile: makes every script that the tests ask for, so that runs side by side do not each make their own.
import { artFile, thumbnailOf } from "./art/files";
import { MODES } from "./build/modes";
import { buildSave } from "./build/save";
import { prepareMaps } from "./map/map";
import { bundleSpecs, tableSpecs } from "./specs/bundle";

for (const mode of MODES.keys()) {
  for (const language of ["lua", "js"] as const) buildSave({ mode, language });
  buildSave({ mode, art: (asset) => artFile(asset).file });
  thumbnailOf(mode);
}
bundleSpecs(tableSpecs([]));
prepareMaps();
