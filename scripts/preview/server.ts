// The preview of the mod's own saves. docs/preview.md is its manual.
import { createHash } from "node:crypto";
import { checkedSave } from "../../src/testing/standin/lifecycle";
import type { Save, SavedObject } from "../../src/testing/standin/types";
import { Refused } from "../build/refused";
import { withScripts, type SaveFile } from "../build/save";
import { serve, type Preview } from "./http";
import { saveIn } from "./looks";
import type { Opened } from "./report";

export interface PreviewOptions {
  /** A campaign's save, parsed. Without it the preview starts a new one. */
  save?: object;
  mode?: string;
  /** The text of a campaign file. */
  campaign?: string;
  /** By default any free one. */
  port?: number;
  /** The look of a new campaign. By default it has the art pack. */
  plain?: boolean;
}

const MARK = "-- foreign";

function scriptsIn(holder: Save | SavedObject): string[] {
  const inner = "ObjectStates" in holder ? holder.ObjectStates : (holder.ContainedObjects ?? []);
  return [holder.LuaScript ?? "", ...inner.flatMap((item) => scriptsIn(item))];
}

function converted(save: unknown, language: "lua" | "js"): Save {
  try {
    checkedSave(save);
  } catch (fault) {
    throw new Refused(`That is not a save that Tabletop Simulator would load. ${String(fault)}`);
  }
  return withScripts(save as SaveFile, language) as unknown as Save;
}

function opened(given: unknown): Opened {
  const save = converted(given, "js");
  // With every script replaced by a mark, the marks that survive the conversion are not the mod's.
  const marked = JSON.stringify(given, (key, value: unknown) => (key === "LuaScript" && value ? MARK : value));
  const marks = scriptsIn(converted(JSON.parse(marked), "js"));
  return { save, foreign: [...new Set(scriptsIn(save).filter((_, at) => marks[at] === MARK))] };
}

/** Serves the preview on loopback. It rejects, before listening, a save or a campaign file that is refused. */
export async function servePreview({ save, mode, campaign, plain, port = 0 }: PreviewOptions = {}): Promise<Preview> {
  const key = createHash("sha256").update(JSON.stringify({ save, mode, campaign, plain })).digest("hex");
  // Built again for each page load, so that reloading the page shows a change of the source.
  const first = (): Opened =>
    save ? { ...opened(save), key } : { save: saveIn(plain ? "plain" : "art", { mode, campaign }), foreign: [], key };
  first();
  return serve({ first, open: opened, export: (played) => converted(played, "lua") }, port);
}
