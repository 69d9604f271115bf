// The `preview` verb: the stand-in table in a browser.
import { Refused, systemRefusal } from "../build/refused";
import { servePreview } from "../preview/server";
import { readCampaignFile, readSave } from "./input";

export interface PreviewFlags {
  mode?: string;
  campaign?: string;
  port?: number;
  plain?: boolean;
}

/** A browser keeps a game under the page's address, so the same port is tried first each time. */
const USUAL_PORT = 19770;

/** Resolves once the server listens, which keeps the process alive from then on. */
export async function previewCommand(file: string | undefined, flags: PreviewFlags): Promise<string> {
  const { mode, port, plain } = flags;
  if (file !== undefined && (mode ?? flags.campaign) !== undefined) {
    throw new Refused("A save has its own mode and campaign. Give either the save, or --mode and --campaign.");
  }
  if (file !== undefined && plain) throw new Refused("A save has its own look. Leave out --plain.");
  const save = file === undefined ? undefined : readSave(file);
  const campaign = readCampaignFile(flags.campaign);
  const listen = (on: number): Promise<{ url: string }> => servePreview({ save, mode, campaign, plain, port: on });
  const { url } = await listen(port ?? USUAL_PORT)
    .catch((fault: NodeJS.ErrnoException) =>
      port === undefined && fault.code === "EADDRINUSE" ? listen(0) : Promise.reject(fault),
    )
    .catch((fault: unknown) => {
      throw systemRefusal(`Cannot listen on port ${port ?? USUAL_PORT}`, fault);
    });
  return `The preview is at ${url}\nOpen it in a browser. Ctrl+C stops it.`;
}
