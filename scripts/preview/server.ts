// The preview of the mod's own saves. docs/preview.md is its manual.
import { checkedSave } from "../../src/standin/lifecycle";
import type { Save, SavedObject } from "../../src/standin/types";
import { buildSave, withScripts } from "../build/save";
import { serve, type Preview } from "./http";
import type { Opened } from "./report";

export interface PreviewOptions {
  /** A campaign's save, parsed. Without it the preview starts a new one. */
  save?: object;
  mode?: string;
  /** The text of a campaign file. */
  campaign?: string;
  /** By default any free one. */
  port?: number;
}

type SaveFile = Parameters<typeof withScripts>[0];

function scriptsIn(holder: Save | SavedObject): string[] {
  const inner = "ObjectStates" in holder ? holder.ObjectStates : (holder.ContainedObjects ?? []);
  return [holder.LuaScript ?? "", ...inner.flatMap((item) => scriptsIn(item))];
}

function converted(save: unknown, language: "lua" | "js"): Save {
  try {
    checkedSave(save);
  } catch (fault) {
    throw new Error(`That is not a save that Tabletop Simulator would load. ${String(fault)}`);
  }
  return withScripts(structuredClone(save) as SaveFile, language) as unknown as Save;
}

function opened(given: unknown): Opened {
  const save = converted(given, "js");
  // Only the mod's own scripts differ between the two languages.
  const inLua = new Set(scriptsIn(converted(given, "lua")));
  return { save, foreign: [...new Set(scriptsIn(save))].filter((script) => inLua.has(script)) };
}

/** Serves the preview on loopback. It rejects, before listening, a save or a campaign file that is refused. */
export async function servePreview({ save, mode, campaign, port = 0 }: PreviewOptions = {}): Promise<Preview> {
  // Built again for each page load, so that reloading the page shows a change of the source.
  const first = (): Opened =>
    save ? opened(save) : { save: buildSave({ mode, campaign, language: "js" }), foreign: [] };
  first();
  return serve({ first, open: opened, export: (played) => converted(played, "lua") }, port);
}
