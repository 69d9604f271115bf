// The `preview` verb: the stand-in table in a browser.
import { Refused, systemRefusal } from "../build/refused";
import { servePreview } from "../preview/server";
import { readCampaignFile, readSave } from "./input";

export interface PreviewFlags {
  mode?: string;
  campaign?: string;
  port?: number;
}

/** Resolves once the server listens, which keeps the process alive from then on. */
export async function previewCommand(file: string | undefined, flags: PreviewFlags): Promise<string> {
  const { mode, port } = flags;
  if (file !== undefined && (mode ?? flags.campaign) !== undefined) {
    throw new Refused("A save has its own mode and campaign. Give either the save, or --mode and --campaign.");
  }
  const save = file === undefined ? undefined : readSave(file);
  const campaign = readCampaignFile(flags.campaign);
  const { url } = await servePreview({ save, mode, campaign, port }).catch((fault: unknown) => {
    throw systemRefusal(`Cannot listen on port ${port ?? 0}`, fault);
  });
  return `The preview is at ${url}\nOpen it in a browser. Ctrl+C stops it.`;
}
