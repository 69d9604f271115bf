// What everyone sees when the campaign did not load.
import type { Kinds } from "../../engine/game";
import type { Presenter } from "../../shell/mode";
import { button, line } from "../../shell/ui/widgets";
import type { Panels } from "../panels/panels";
import { copiesOf } from "../panels/xml";

const KEPT = "Nothing has been overwritten.";
const ELSE = "load an earlier save or an autosave from Games, Save & Load.";

/** `offer` says where the last good checkpoint stands, if there is one. */
export function adviceOn(offer: string | undefined): string {
  return offer === undefined
    ? `${KEPT} The host can ${ELSE}`
    : `${KEPT} There is a checkpoint. ${offer} The host can type !resume to go on from it, or ${ELSE}`;
}

export function drawFailure<K extends Kinds>(
  panels: Panels,
  presenter: Presenter<K>,
  reason: string,
  offer: string | undefined,
): void {
  const resume = offer === undefined ? [] : [button("Host: resume from the checkpoint", { kind: "resume" })];
  const body = [line(reason, "bad"), line(adviceOn(offer)), resume];
  const panel = presenter.panels.find(({ audience }) => audience === "everyone") ?? presenter.panels[0];
  const sheet = { key: "failure", title: "The campaign did not load", body };
  panels.draw({ ...panel, height: 400 }, copiesOf(panel, [])[0], sheet, {});
}
