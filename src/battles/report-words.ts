// A report in plain words: "winner light, on time, lost wedge, d0, d1, fled luke, note he had left the mat".
import { oneMeant, tokensOf } from "../engine/phrases";
import { accept, refuse, type Result } from "../engine/result";
import type { Briefing } from "./briefing";
import { shipIds, WINNERS, type Finish, type Report } from "./report";
import { filledIn } from "./report-form";

const KEYWORDS = ["winner", "lost", "fled", "note"];
const FINISH_WORDS: Record<string, Finish | undefined> = {
  conceded: "conceded",
  forfeit: "forfeited",
  forfeited: "forfeited",
  time: "time",
};

function shipsNamed(briefing: Briefing, typed: string): Result<string[]> {
  const ships = briefing.corners.flatMap(({ roster }, corner) =>
    shipIds(briefing, corner).map((id, at) => ({
      id,
      label: `${corner === 0 ? "attacker" : "defender"} ${roster.units[at].name}`,
    })),
  );
  const ids: string[] = [];
  for (const item of typed
    .replaceAll(" and ", ",")
    .split(",")
    .filter((own) => tokensOf(own).length > 0)) {
    const key = tokensOf(item).join("");
    const free = ships.filter(({ id }) => !ids.includes(id));
    const ship = ships.some(({ id }) => id === key)
      ? accept({ id: key })
      : oneMeant(item, free, "a ship in this battle that is not named yet");
    if (!ship.ok) return ship;
    if (!ids.includes(ship.value.id)) ids.push(ship.value.id);
  }
  return accept(ids);
}

/** `nameOf` gives the names by which a corner's player is known. */
export function readReport(
  briefing: Briefing,
  words: readonly string[],
  nameOf: (player: string) => string,
): Result<{ report: Report; note: string }> {
  const parts = ["", "", "", ""];
  let [part, finish] = [0, "played"];
  for (const word of words) {
    const token = part === 3 ? "" : tokensOf(word).join("");
    const known = ["conceded", "forfeit", "forfeited", "time"].includes(token) ? FINISH_WORDS[token] : undefined;
    if (KEYWORDS.includes(token)) part = KEYWORDS.indexOf(token);
    else if (known !== undefined) finish = known;
    else if (part > 0 || !["won", "wins"].includes(token)) parts[part] += `${word} `;
  }
  const corners = briefing.corners.map(({ player, force }, at) => ({
    id: WINNERS[at],
    label: `${WINNERS[at]} ${nameOf(player)} ${force}`,
  }));
  const winner = oneMeant(parts[0], [...corners, { id: "draw", label: "a draw" }], "the winner");
  if (!winner.ok) return winner;
  const spared = shipsNamed(briefing, parts[2]);
  if (!spared.ok) return spared;
  const lost = shipsNamed(briefing, parts[1]);
  if (!lost.ok) return lost;
  const all = [...lost.value, ...spared.value.filter((id) => !lost.value.includes(id))];
  const draft = { winner: winner.value.id, finish, lost: all.join(","), spared: spared.value.join(",") };
  const { report, fault } = filledIn({ briefing, draft, prefix: "" });
  return report && fault === undefined ? accept({ report, note: parts[3] }) : refuse(fault ?? "");
}
