// L1.3: a seat can act for a team-mate who is away, and a bot can play one commander.
import { isCommander } from "../../../engine/commanders";
import { playerButtons } from "../../../shell/ui/seats";
import type { Cell, Row } from "../../../shell/ui/sheet";
import { button, drafting, grid, line, text } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { teamOf } from "../rules/commanders";
import { isFiller } from "../setup/commanders";
import { commanderName, type SeatContext } from "./seat";

/** Whoever is awaited is lit. */
export function teamRows({ view, war, side, owner }: SeatContext): Row[] {
  const team = teamOf(war, side ?? "light").filter((own) => !isFiller(own));
  if (team.length < 2 || view.ending) return [];
  const cells = team.map(({ id, name }): Cell => {
    const awaited = view.awaited.some(({ commander }) => commander === id);
    const tip = id === view.commander ? "Your own seat" : `Act for ${name}. The log says so.`;
    return button(name, drafting("commander", id), { tone: id === owner ? "chosen" : awaited ? "warn" : "plain", tip });
  });
  return [line(view.commander === undefined ? "Act for" : "Act for a team-mate who is away", "dim"), ...grid(cells, 2)];
}

/** Says so at the top of the page, so that nobody gives another's order by mistake. */
export function proxyRows({ view, war, owner }: SeatContext): Row[] {
  if (view.commander === owner || !isCommander(owner)) return [];
  const back = view.commander === undefined ? [] : [button("Back", drafting("commander", ""), { width: 70 })];
  return [[text(`You act for ${commanderName(war, owner)}.`, "warn"), ...back]];
}

export function commanderBotRows({ view, war, owner }: SeatContext): Row[] {
  if (!isCommander(owner) || view.ending) return [];
  return [line(`Who plays ${commanderName(war, owner)}`, "heading"), ...grid(playerButtons(view, BOTS, owner), 2)];
}
