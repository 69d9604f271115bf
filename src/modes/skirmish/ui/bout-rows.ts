// A player's rows on a Miniatures map: placing tiles, and the score sheet of a skirmish.
import type { Answer } from "../../../engine/prompt";
import { eachOf, eachOne } from "../../../lib/memo";
import { clipped } from "../../../lib/text";
import { costOf } from "../../../lists/catalogue/figures";
import type { Action } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Cell, Row } from "../../../shell/ui/sheet";
import { button, grid, line, optionButtons, pickButton, tabs, text } from "../../../shell/ui/widgets";
import { boutOf } from "../gm/game-master";
import { figureId, leadersOf, verdictOf } from "../rules/bouts";
import { costOfTroop, figureNames } from "../rules/losses";
import { titleOf } from "../rules/steps";
import { nameOf } from "../setup/settings";
import type { Bout, Squad, Troop } from "../world";
import { amount } from "./gestures";
import { mapCount, mapShot } from "./places";
import { reportedPage, type SeatContext } from "./seat";
import { boutLine, roundOf } from "./words";

/** Damage comes in tens. */
const WOUND = 10;

export function tileParts({ game, side, prompt }: SeatContext): Page {
  const hand = game.hands.find(({ player }) => player === side);
  const anywhere = prompt("anywhere");
  const rows = (hand?.tiles ?? []).map(({ tile }): Row => [
    text(tile === hand?.start ? `${tile} (your start)` : tile),
    ...pickButton(prompt("turn"), tile, { text: "Turn", width: 56, tip: `Turn ${tile}` }),
    ...pickButton(anywhere, tile, { text: "Place at random", width: 130, tip: `Place ${tile} at random` }),
  ]);
  const task =
    hand?.start === undefined ? "Drop one of your tiles on the map." : `Drop ${hand.start} in a corner of the map.`;
  const rest = button(
    "Place all the rest at random",
    { kind: "answer", prompt: "fix:map", answer: { fields: {} } },
    { tip: "An opponent must agree" },
  );
  return {
    ask: anywhere && { title: "Place a tile", detail: task },
    body: [...rows, line("White lines are walls, and yellow ones doors.", "dim")],
    foot: [[rest]],
  };
}

function troopRows(side: string, troop: Troop, squad: Squad, page: string): Row[] {
  const names = figureNames(squad.figures);
  const setTo = (at: number, hp: number): Action => {
    const fields: Answer["fields"] = { figure: { pick: figureId(squad.id, at) }, hp: amount(Math.max(0, hp)) };
    return { kind: "answer", prompt: `hp:${side}`, answer: { fields } };
  };
  const tip = (at: number, what: string): string => `${nameOf(squad.player)}'s ${names[at]}: ${what}`;
  const heading = line(
    `${titleOf(squad)}: ${costOfTroop(troop, squad.figures)} of ${costOf(squad.figures)} points left`,
    "heading",
  );
  if (page === "hp") {
    const steps = (at: number): Cell[] =>
      [-WOUND, WOUND].map((by) => {
        const label = by < 0 ? `${by}` : `+${by}`;
        return button(label, setTo(at, Math.min(troop.hp[at] + by, squad.figures[at].hp ?? troop.hp[at] + by)), {
          width: 44,
          tip: tip(at, label),
          key: tip(at, label),
          repeats: true,
        });
      });
    return [
      heading,
      ...names.flatMap((name, at) =>
        troop.hp[at] > 0 ? [[{ text: `${name}: ${troop.hp[at]}`, key: tip(at, "") }, ...steps(at)]] : [],
      ),
    ];
  }
  const formerHp = (at: number): number => {
    const had = troop.fellAt?.[at] ?? 0;
    return had > 0 ? had : (squad.figures[at].hp ?? WOUND);
  };
  const cells = names.map((name, at) =>
    troop.hp[at] > 0
      ? button(clipped(name, 40), setTo(at, 0), { tip: tip(at, "mark as defeated") })
      : button(`OUT: ${clipped(name, 36)}`, setTo(at, formerHp(at)), {
          tone: "bad",
          tip: tip(at, "put back"),
        }),
  );
  return [heading, ...grid(cells, 2)];
}

const keptRowsOf = eachOne((side: string) =>
  eachOf((troop: Troop, squad: Squad, page: string) => troopRows(side, troop, squad, page)),
);

function fightingParts(seat: SeatContext, bout: Bout): Page {
  const { game, prompt, draft, side = "" } = seat;
  const page = draft.bout ?? "out";
  const [fight, reserve] = [prompt("fight"), prompt("reserve")];
  const pages = [
    { id: "out", label: "Defeated figures" },
    { id: "hp", label: "Hit points" },
  ];
  const count = mapCount(game.settings);
  const look =
    count > 1
      ? [button(`Look at map ${bout.map + 1}`, { kind: "look", at: mapShot(bout.map, count) }, { width: 120 })]
      : [];
  const hidden = bout.teams.flatMap((team) =>
    team.reserve === undefined ? [] : [line(`${titleOf(game.squads[team.reserve])} has yet to come.`, "dim")],
  );
  const ahead = verdictOf(bout, leadersOf(game, bout));
  return {
    head: [
      [text(`If it ended ${bout.round === 0 ? "now" : `in ${roundOf(bout)}`}: ${ahead}.`, "warn"), ...look],
      tabs("bout", pages, page),
    ],
    body: [
      ...bout.teams.flatMap(({ troops }) =>
        troops.flatMap((troop) => keptRowsOf(side)(troop, game.squads[troop.squad], page)),
      ),
      ...hidden,
    ],
    ask: reserve
      ? { title: reserve.title }
      : fight && {
          title: "Play the round on the map",
          detail: "Mark who falls, then roll for the next.",
        },
    next: reserve
      ? optionButtons(reserve, { tone: "primary" })
      : [
          ...pickButton(fight, "concede"),
          ...pickButton(fight, "report"),
          ...pickButton(fight, "roll", { tone: "primary" }),
        ],
  };
}

export function boutParts(seat: SeatContext): Page {
  const { game, side = "" } = seat;
  const bout = boutOf(game, side);
  if (!bout) return { body: [line("You sit this skirmish out.", "dim")] };
  if (bout.stage === "fighting") return fightingParts(seat, bout);
  const rows = [line(boutLine(game, bout))];
  if (bout.stage === "over") return { body: [...rows, line("The other maps are still fighting.", "warn")] };
  return reportedPage(seat, bout.id + 1, bout, [
    boutLine(game, bout),
    `It is ${verdictOf(bout, leadersOf(game, bout))}.`,
  ]);
}
