// Staging lists, before the war and during it.
import { musterLines } from "../../../battles/fielded-list";
import { askedOf } from "../../../engine/commanders";
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import { EDITIONS } from "../../../lists/editions";
import { fieldKey } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Row } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  closable,
  drafting,
  grid,
  line,
  pickButton,
  tabs,
  text,
  writeButton,
} from "../../../shell/ui/widgets";
import { belongsTo } from "../rules/commanders";
import { listLabel, ROLE_NAMES } from "../rules/staging";
import { factionNames, factionNotes } from "../setup/factions";
import { type Side, SIDE_NAMES } from "../setup/settings";
import { commanderName, type SeatContext } from "./seat";

function pasteRows({ prompt, war, owner }: SeatContext): Row[] {
  if (prompt(`review:${owner}`)) return [line("Check the list on the left, then stage or discard it.", "warn")];
  const neutral = war.settings.options.neutralGarrisons ? "Paste neutrals or a garrison" : "Paste a neutral squadron";
  return [
    war.season ? line("Improved Logistics adds one of these to a force, as its second list.", "dim") : [],
    writeButton(prompt(`stage:${owner}`), "Paste a squadron or army"),
    [...writeButton(prompt(`neutral:${owner}`), neutral), ...writeButton(prompt(`spares:${owner}`), "Paste spares")],
    writeButton(prompt(`garrison:${owner}`), "Paste your planets' garrison"),
  ];
}

export function musterRows(seat: SeatContext, side: Side, deploy: Prompt): Page {
  const { war, draft } = seat;
  const { spaceEdition, squadronPoints, armyPoints } = war.settings.options;
  const options = (role: string): ReturnType<typeof optionsOf> => optionsOf(fieldOf(deploy.question, role));
  const chosen = (role: string): string | undefined =>
    (options(role).find(({ id }) => id === draft[fieldKey(deploy.id, role)]) ?? options(role)[0])?.id;
  const picker = (role: string, title: string): Row[] => [
    line(title, "heading"),
    ...(options(role).length === 0
      ? [line("None is staged yet.", "dim")]
      : grid(tabs(fieldKey(deploy.id, role), options(role), chosen(role)), 2)),
  ];
  const neutrals = war.staged.filter((list) => list.side === side && list.role === "neutral").length;
  const single = seat.prompt(`starters:${side}:faction`);
  const byFaction = war.settings.factions[side].flatMap((faction) => pickButton(single, faction));
  const fields = { squadron: { pick: chosen("squadron") }, army: { pick: chosen("army") } };
  return {
    body: [
      line(
        `Stage squadrons of ${squadronPoints} points (${EDITIONS[spaceEdition].label}) and Legion armies of ${armyPoints}. Three of each are advised, and more can follow later.`,
      ),
      line(`${SIDE_NAMES[side]} fields ${factionNames(war.settings.factions[side], "or")}.`),
      ...factionNotes(war.settings).map((note) => line(note, "dim")),
      ...pasteRows(seat),
      pickButton(seat.prompt(`starters:${side}`), "stage"),
      ...(byFaction.length > 0 ? [line("Or all the starter lists of one faction:", "dim"), ...grid(byFaction, 2)] : []),
      ...picker("squadron", "Your first squadron"),
      ...picker("army", "Your first army"),
      line(
        neutrals === 0
          ? "You bring no neutral squadron, so a starter one stands in."
          : `Neutral squadrons that you bring: ${neutrals}.`,
        "dim",
      ),
    ],
    ask: {
      title: "Stage your lists",
      detail: "Paste your own or take the starter lists. Then deploy one squadron and one army.",
    },
    next: [closable("Deploy these two", answering(deploy, { fields }), deploy.closed, { tone: "primary" })],
  };
}

export function stagingRows(seat: SeatContext, side: Side): Row[] {
  const { war, draft, prompt } = seat;
  const rows = pasteRows(seat);
  for (const list of war.staged.filter((own) => belongsTo(own, war.season ? seat.owner : side))) {
    const open = draft.list === list.id;
    const force = war.forces.find(({ secrets }) => secrets?.list === list.id || secrets?.second === list.id);
    rows.push([
      button(listLabel(list), drafting("list", open ? "" : list.id), { tone: open ? "chosen" : "plain" }),
      text(force ? "On the map" : ROLE_NAMES[list.role], "dim", 110),
    ]);
    if (open) {
      if (list.commander !== undefined) rows.push(line(`${commanderName(war, list.commander)}'s list`, "dim"));
      if (list.roster.factions.length > 0) rows.push(line(factionNames(list.roster.factions), "dim"));
      rows.push(...musterLines(list.roster.units).map((unit) => line(unit)));
      const tip = "A copy in which dead, wounded and busy characters are replaced";
      rows.push([
        ...pickButton(prompt(`copy:${askedOf(list)}`), list.id, { text: "Stage a copy", tip }),
        ...pickButton(prompt(`unstage:${askedOf(list)}`), list.id, { text: "Remove", tip: "" }),
      ]);
    }
  }
  return rows;
}
