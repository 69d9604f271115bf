// A seat's own panel, or the spectators', and the bar that everyone sees.
import { scoreOf } from "../../../battles/missions/score";
import { totalsRow } from "../../../battles/missions/score-rows";
import { GM } from "../../../engine/prompt";
import type { Cell, Outlook, Row, Sheet } from "../../../engine/scene";
import { clipped } from "../../../engine/text";
import { UMPIRE_KEY, UMPIRE_MENU } from "../../../engine/umpire-sheet";
import { button, closable, drafting, grid, line, optionButtons, tabs } from "../../../engine/widgets";
import { nameOf, playersOf } from "../settings";
import type { Skirmish } from "../world";
import { boutParts, tileParts } from "./bout-rows";
import { deskOf, type Desk, type Parts } from "./desk";
import { overview } from "./places";
import { listParts, scoreRows, sortieParts } from "./sortie-rows";
import { buildParts } from "./squad-rows";
import { awaitedLine, headline, rulesOf } from "./words";

const TABS = [
  { id: "play", label: "Play" },
  { id: "rules", label: "Rules" },
  { id: "log", label: "Log" },
  { id: "more", label: "More" },
];

function seatRows({ view, seated }: Outlook<Skirmish>, columns: number): Row[] {
  const cells = [...playersOf(view.game.settings), GM].map((role): Cell => {
    const [name, people] = [role === GM ? "GM" : nameOf(role), seated(role)];
    const tip = role === GM ? "The game master is optional, sees everything, and may answer for anyone." : undefined;
    return button(
      people.length === 0 ? `Sit as ${name}` : `${name}: ${clipped(people[0], 12)}`,
      { kind: "sit", role },
      { tip },
    );
  });
  return grid(cells, columns);
}

export function statusSheet(outlook: Outlook<Skirmish>): Sheet {
  const { view } = outlook;
  const { begun, sortie, ending } = view.game;
  const final = ending !== undefined || sortie?.stage === "reported";
  const score = sortie ? totalsRow(sortie.operation, scoreOf(sortie.operation, sortie.marks, final)) : [];
  const awaited = line([awaitedLine(view), ...outlook.dues.slice(0, 1)].join(" "), "warn");
  return { key: "status", title: headline(view.game), body: [awaited, ...(begun ? [score] : seatRows(outlook, 5))] };
}

function playParts(outlook: Outlook<Skirmish>, desk: Desk): Parts {
  const { step, sortie, ending } = desk.game;
  if (ending)
    return {
      body: [
        line(ending.reason, "warn"),
        ...(sortie ? scoreRows(sortie) : []),
        line("For another game, load the save again.", "dim"),
      ],
    };
  if (sortie) return sortieParts(outlook, desk, sortie);
  if (step === "lists") return listParts(desk);
  if (step === "build") return buildParts(desk);
  if (step === "tiles") return tileParts(desk);
  if (step === "bouts") return boutParts(desk);
  const asked = desk.prompt("pick");
  return {
    body: asked ? [line(asked.title, "warn"), ...grid(optionButtons(asked), 2)] : [line(awaitedLine(desk.view), "dim")],
  };
}

function moreRows(outlook: Outlook<Skirmish>, { game, side }: Desk): Row[] {
  return [
    side === undefined ? [] : [button("Messages and corrections", drafting(UMPIRE_KEY, UMPIRE_MENU))],
    [
      button("Look at the table", { kind: "look", at: overview(game.settings) }),
      button("Copy the rules", { kind: "document", id: "rules" }),
    ],
    [
      button("Copy the squads and lists", { kind: "document", id: "forces" }),
      button("Pack an archive", { kind: "archive" }),
    ],
    line("Seats. One person may take several, and everyone is told.", "dim"),
    ...seatRows(outlook, 3),
  ];
}

function partsOf(outlook: Outlook<Skirmish>, desk: Desk, tab: string): Parts {
  if (tab === "rules") return { body: rulesOf(desk.game).map((rule) => line(rule)) };
  if (tab === "log")
    return {
      body: desk.view.log.map(({ text }) => line(clipped(text, 400))),
      foot: [[button("The whole log", { kind: "history" }), button("Copy a recap", { kind: "recap" })]],
    };
  if (tab === "more") return { body: moreRows(outlook, desk) };
  return desk.side === undefined ? { body: seatRows(outlook, 3) } : playParts(outlook, desk);
}

function actingRows({ view, game, draft }: Desk): Row[] {
  if (view.viewer !== GM) return [];
  const players = playersOf(game.settings).map((id) => ({ id, label: `For ${nameOf(id)}` }));
  return grid(tabs("acting", [{ id: "follow", label: "Follow" }, ...players], draft.acting ?? "follow"), 5);
}

export function commandSheet(outlook: Outlook<Skirmish>): Sheet | undefined {
  const desk = deskOf(outlook);
  const { view, game, draft, side } = desk;
  if (!game.begun) return undefined;
  const tab = draft.tab ?? "play";
  const { head = [], body, foot = [] } = partsOf(outlook, desk, tab);
  const awaited = view.awaited.find((own) => own.side === side)?.text;
  const { motion } = outlook;
  const undo = side === undefined ? [] : [closable("Undo", { kind: "undo" }, view.undoClosed)];
  const name =
    side === undefined ? "Spectator" : view.viewer === GM ? `Game master, for ${nameOf(side)}` : nameOf(side);
  return {
    key: `${tab} ${side ?? ""} ${awaited ?? ""} ${draft.flying ?? ""} ${draft.bout ?? ""}`,
    title: awaited === undefined ? name : `${name}: ${awaited}`,
    head: [
      ...actingRows(desk),
      [...tabs("tab", TABS, tab), ...undo],
      ...(motion ? [line(motion.title, "warn"), optionButtons(motion)] : []),
      ...head,
    ],
    body,
    foot,
  };
}
