// The `map` verb: a campaign's map as a picture to post.
import { existsSync, readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { GM, PUBLIC } from "../../src/engine/prompt";
import { Refused } from "../build/refused";
import { mapSvg, pngOf, unknownLetters } from "../map/map";
import { userPath } from "./input";
import { openCampaign } from "./messages";
import { checkWritable, writeAll } from "./output";

export interface MapFlags {
  as?: string;
  out: string;
  json?: boolean;
}

/** How a file of each kind begins, read as Latin-1. */
const FORMATS = { png: /^\x89PNG/, svg: /^[^]{0,500}<svg/ };

function formatOf(path: string): keyof typeof FORMATS {
  const format = extname(path).slice(1).toLowerCase();
  if (format !== "png" && format !== "svg") {
    throw new Refused(`A map is a PNG or an SVG file. Give --out a name that ends in .png or .svg.`);
  }
  if (existsSync(path) && statSync(path).size > 0 && !FORMATS[format].test(readFileSync(path, "latin1"))) {
    throw new Refused(`${path} is no ${format.toUpperCase()} picture, so it stays. Give --out a new name.`);
  }
  return format;
}

export async function mapCommand(file: string, flags: MapFlags): Promise<string> {
  const { session, party } = openCampaign(file, flags.as ?? PUBLIC, [GM, PUBLIC]);
  const target = userPath(flags.out);
  checkWritable(target);
  const format = formatOf(target);
  const svg = mapSvg(session, party);
  writeAll([{ path: target, content: format === "png" ? await pngOf(svg) : svg }]);
  const boxes = format === "png" ? unknownLetters(svg) : [];
  const warnings =
    boxes.length > 0
      ? [`The PNG shows boxes for ${boxes.join(", ")}. An SVG map shows these letters in a browser.`]
      : [];
  if (flags.json) return JSON.stringify({ map: target, as: party, warnings });
  const secrecy = party === PUBLIC ? "It holds only what is public." : "It holds secrets, so do not post it.";
  return [`Wrote ${target}`, secrecy, ...warnings].join("\n");
}
