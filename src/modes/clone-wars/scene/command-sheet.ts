// A seat's own panel, or the spectators'. There is only one, so that the galaxy stays in sight.
import { adviceButton, botRow } from "../../../engine/bot-rows";
import { eachOf, lastOf } from "../../../engine/memo";
import { botOf } from "../../../engine/office";
import { GM, PUBLIC } from "../../../engine/prompt";
import type { Outlook, Row, Sheet } from "../../../engine/scene";
import { UMPIRE_KEY, UMPIRE_MENU, umpireSheet } from "../../../engine/umpire-sheet";
import { button, closable, drafting, grid, line, optionButtons, tabs, text } from "../../../engine/widgets";
import { BOTS } from "../bots/bots";
import { coloursIn, USUAL_BOT } from "../design";
import { COLOUR_NAMES, colourOf, FACTION, type Colour } from "../setup/colours";
import type { Settings } from "../setup/settings";
import type { CloneWars } from "../world";
import { deskOf, type Desk, type Page } from "./desk";
import { ordersPage } from "./orders-page";
import { matShot, OVERVIEW } from "./places";
import { forcesRows, logRows, planetRows } from "./record-rows";
import { seatRows } from "./status-sheet";
import { isCampaign } from "./words";

const RUNNING = drafting(UMPIRE_KEY, UMPIRE_MENU);

function moreRows({ view, war, side, prompt }: Desk): Row[] {
  const common = [
    [
      button("Read the rules", { kind: "document", id: "rules" }),
      button("Copy the campaign file", { kind: "document", id: "campaign" }),
    ],
    [
      button("Look at the galaxy", { kind: "look", at: OVERVIEW }),
      button("Look at the mat", { kind: "look", at: matShot(0) }),
    ],
  ];
  if (side === undefined) return common;
  return [
    ...common,
    [button("Messages and corrections", RUNNING), ...optionButtons(prompt(`concede:${side}`), { tone: "bad" })],
    optionButtons(prompt(`standing:${side}`)),
    [
      button("Copy a recap", { kind: "recap" }),
      button("Pack an archive", { kind: "archive" }, { tip: "Carries the game to a newer version of the mod." }),
    ],
    line("Who plays each colour", "heading"),
    ...coloursIn(war.settings).map((colour) => [
      text(COLOUR_NAMES[colour], "plain", 54),
      ...botRow(view, BOTS, colour),
    ]),
  ];
}

/** Says so when the game waits on a colour that nobody is sitting for. */
function absenceRows({ view, seated, maySit }: Outlook<CloneWars>): Row[] {
  if (view.viewer === GM || view.awaited.some(({ side }) => side === view.viewer)) return [];
  const absent = colourOf(
    view.awaited.find(({ side }) => botOf(view, side) === undefined && seated(side).length === 0)?.side,
  );
  if (absent === undefined) return [];
  const name = COLOUR_NAMES[absent];
  // An enemy's seat shows its faction's secrets, so no button leads there.
  const friendly = !isCampaign(view.game) || FACTION[absent] === FACTION[view.viewer];
  const sit = friendly && maySit(absent) ? [button(`Sit as ${name}`, { kind: "sit", role: absent })] : [];
  return [
    line(`Nobody is seated as ${name}.`, "warn"),
    [...sit, button(`Let a bot play ${name}`, { kind: "bot", side: absent, bot: USUAL_BOT })],
  ];
}

const actingRows = lastOf((settings: Settings, acting: Colour | undefined): Row[] => {
  const colours = coloursIn(settings).map((id) => ({ id, label: `As ${COLOUR_NAMES[id]}` }));
  return [
    [button("Messages, due dates and corrections", RUNNING)],
    ...grid(tabs("acting", [{ id: "follow", label: "Follow" }, ...colours], acting ?? "follow"), 5),
  ];
});

/** Orders is lit while it is wanted and another tab is open. */
const tabBar = eachOf((tab: string, campaign: boolean, wanted: boolean): Row => {
  const names = [
    ["orders", "Orders"],
    ["planet", "Planet"],
    ["forces", campaign ? "Forces" : "Standings"],
    ["log", "Log"],
    ["more", "More"],
  ];
  const bar = tabs(
    "tab",
    names.map(([id, label]) => ({ id, label })),
    tab,
  );
  return wanted ? [{ ...bar[0], tone: "primary" }, ...bar.slice(1)] : bar;
});

function titleOf({ view }: Desk, side: Colour | undefined, awaited: boolean): string {
  if (side === undefined) return view.viewer === PUBLIC || colourOf(view.viewer) !== undefined ? "Spectator" : "Guest";
  if (view.viewer === GM) return `Game master, for ${COLOUR_NAMES[side]}`;
  return `${COLOUR_NAMES[side]} command${awaited ? ": your move" : ""}`;
}

export function commandSheet(outlook: Outlook<CloneWars>): Sheet | undefined {
  const desk = deskOf(outlook);
  const { view, war, draft, side } = desk;
  if (war.phase === "design") return undefined;
  const office =
    side === undefined
      ? undefined
      : umpireSheet(
          outlook,
          coloursIn(war.settings).map((id) => ({ id, label: COLOUR_NAMES[id] })),
        );
  if (office) return office;

  const tab = draft.tab ?? "orders";
  const records: Record<string, ((own: Desk) => Row[]) | undefined> = {
    planet: planetRows,
    forces: forcesRows,
    log: logRows,
    more: moreRows,
  };
  const record = records[tab];
  const page: Page = record ? { key: tab, body: record(desk) } : ordersPage(desk);
  const awaited = view.awaited.some((own) => own.side === side);
  const bar = tabBar(tab, isCampaign(war), awaited && record !== undefined);
  // What happened on the mat is not for a bot to say.
  const advised = awaited && !desk.prompts.some(({ id }) => id.startsWith("report:") || id.startsWith("confirm:"));
  const { motion } = outlook;
  const notes = record
    ? []
    : side === undefined
      ? seatRows(outlook, "Sit as")
      : motion
        ? [line(motion.title, "warn"), optionButtons(motion)]
        : absenceRows(outlook);
  const { head = [], foot = [] } = page;
  const tools =
    side === undefined
      ? []
      : [closable("Undo", { kind: "undo" }, view.undoClosed), ...(advised ? [adviceButton(side)] : [])];
  return {
    key: `${page.key} ${side ?? ""}`,
    title: titleOf(desk, side, awaited),
    head: [...(view.viewer === GM ? actingRows(war.settings, colourOf(draft.acting)) : []), bar, ...notes, ...head],
    body: page.body,
    foot: [...foot, tools],
  };
}
