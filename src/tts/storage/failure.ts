// What everyone sees when the campaign did not load.
import { NOTICE_SHEET } from "../../shell/ui/components/panels";
import { button, line } from "../../shell/ui/widgets";
import { EVERYONE } from "../panels/copies";
import type { Panels } from "../panels/panels";

const KEPT = "Nothing has been overwritten.";
const ELSE = "load an earlier save or an autosave from Games, Save & Load.";

/** `offer` says where the last good checkpoint stands, if there is one. */
export function adviceOn(offer: string | undefined): string {
  return offer === undefined
    ? `${KEPT} The host can ${ELSE}`
    : `${KEPT} There is a checkpoint. ${offer} The host can type !resume to go on from it, or ${ELSE}`;
}

export function drawFailure(panels: Panels, reason: string, offer: string | undefined): void {
  const resume = offer === undefined ? [] : [button("Host: resume from the checkpoint", { kind: "resume" })];
  const body = [line(reason, "bad"), line(adviceOn(offer)), resume];
  const sheet = { key: "failure", title: "The campaign did not load", body };
  panels.draw(NOTICE_SHEET, EVERYONE, NOTICE_SHEET.props(sheet, {}));
}
