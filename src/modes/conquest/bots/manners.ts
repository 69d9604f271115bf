// What every bot does alike. It flies no models, so it agrees to roll each battle, and believes any report.
import type { Reply } from "../../../engine/bots";
import type { Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/session";
import type { Conquest } from "../world";

export function verbOf({ id }: Prompt): string {
  return id.split(":")[0];
}

export function picking(prompt: string, pick: string, why?: string): Reply {
  return { prompt, answer: { pick, confirmed: true }, why };
}

export function battleReply({ prompts }: View<Conquest>): Reply | undefined {
  const owed = prompts.find(({ awaited }) => awaited !== undefined);
  const verb = owed && verbOf(owed);
  if (owed && verb === "report") return picking(owed.id.replace("report", "roll"), "roll");
  return owed && (verb === "confirm" || verb === "yield") ? picking(owed.id, verb) : undefined;
}
