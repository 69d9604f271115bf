// A briefing on a panel.
import type { Row, Tone } from "../shell/ui/sheet";
import { abreast, text } from "../shell/ui/widgets";
import { strengthOf, type Briefing, type Corner } from "./briefing";
import { musterLines } from "./fielded-list";

export function cornerRows({ corners }: Briefing, toneOf: (corner: Corner) => Tone): Row[] {
  return [
    corners.map((corner, at) => text(`${at === 0 ? "Attacker" : "Defender"}: ${corner.force}`, toneOf(corner))),
    corners.map((corner) => text(strengthOf(corner), "dim")),
  ];
}

export function listRows({ corners, arena }: Briefing): Row[] {
  const [left, right] = corners.map(({ roster }) => musterLines(roster.units).map((unit) => text(unit)));
  const commanders =
    arena === "ground" ? corners.map(({ commander }) => text(`Commander: ${commander ?? ""}`, "warn")) : [];
  return [commanders, ...abreast(left, right)];
}
