// The HTML pages of the preview. Each holds all that it needs, and fetches nothing from elsewhere.
import { readFileSync } from "node:fs";
import type { Person } from "../../src/testing/standin/person";
import { cached } from "../build/cache";
import { jsBundle } from "../build/compile";
import { inProject } from "../build/paths";
import { addressesIn, inlined } from "./files";
import type { Camera } from "./report";

const STYLE = inProject("scripts", "preview", "style.css");

function page(entry: string, data: object): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Galactic Conquest preview</title>
<link rel="icon" href="data:,">
<style>${cached("style", () => ({ code: readFileSync(STYLE, "utf8"), inputs: [STYLE] }))}</style>
<body>
<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${jsBundle(`scripts/preview/client/${entry}.ts`).replaceAll("<!--", "\\x3c!--")}</script>
</body>
</html>`;
}

/** What `person` sees at this moment, and nothing else. */
export function stillPage(person: Person, view?: Camera): string {
  const sight = person.look();
  return page("still", { sight, view, files: inlined(addressesIn(sight)) });
}

/** A still page that waits to be given its moments. */
export function blankPage(): string {
  return page("still", {});
}

export function livePage(): string {
  return page("live", {});
}
