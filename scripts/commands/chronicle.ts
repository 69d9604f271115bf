// The `chronicle` verb: a campaign's story as one HTML page.
import { existsSync, readFileSync, statSync } from "node:fs";
import { GM, PUBLIC } from "../../src/engine/prompt";
import { Refused } from "../build/refused";
import { chronicleOf } from "../chronicle/chronicle";
import { userPath } from "./input";
import { openCampaign } from "./messages";
import { checkEnding, checkWritable, writeAll } from "./output";

export interface ChronicleFlags {
  as?: string;
  out: string;
  json?: boolean;
}

export function chronicleCommand(file: string, flags: ChronicleFlags): string {
  const { session, party } = openCampaign(file, flags.as ?? PUBLIC, [GM, PUBLIC]);
  const target = userPath(flags.out);
  checkWritable(target);
  if (existsSync(target) && statSync(target).size > 0 && !/^<!doctype html>/i.test(readFileSync(target, "utf8"))) {
    throw new Refused(`${target} is not an HTML page, so it stays. Give --out a new name.`);
  }
  checkEnding(target, "--out", "an HTML page");
  if (!session.rules.begun(session.state.world))
    throw new Refused("That campaign has not begun, so it has no story yet.");
  writeAll([{ path: target, content: chronicleOf(session, party) }]);
  if (flags.json) return JSON.stringify({ page: target, as: party });
  return `Wrote ${target}\n${party === PUBLIC ? "It holds only what is public." : "It holds secrets, so do not post it before the end."}`;
}
