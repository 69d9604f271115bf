// The bar that everyone sees: whose turn it is, what is awaited, and how each colour stands.
import { botOf } from "../../../engine/office";
import { GM } from "../../../engine/prompt";
import type { Cell, Outlook, Row, Sheet } from "../../../engine/scene";
import { counted } from "../../../engine/text";
import { button, grid, line, text } from "../../../engine/widgets";
import { coloursIn } from "../design";
import { planetsOf } from "../galaxy";
import { ARMIES, COLOUR_NAMES } from "../setup/colours";
import { standingsOf } from "../tournament/entrants";
import type { CloneWars } from "../world";
import { awaitedLines, isCampaign, LOOKS, stageText } from "./words";

export function seatRows({ seated, view }: Outlook<CloneWars>, verb: string): Row[] {
  const seat = (role: string, name: string, more: Partial<Cell>): Cell => {
    const holder = seated(role)[0] ?? (botOf(view, role) === undefined ? undefined : "a bot");
    return button(holder === undefined ? `${verb} ${name}` : `${name}: ${holder}`, { kind: "sit", role }, more);
  };
  const colours = coloursIn(view.game.settings).map((colour) =>
    seat(colour, COLOUR_NAMES[colour], { tone: LOOKS[colour].tone }),
  );
  const master = seat(GM, "GM", {
    tip: "The game master is optional, sees everything, and may answer for any colour.",
  });
  return grid([...colours, master], view.game.phase === "design" ? 5 : 3);
}

function scoreRow({ view }: Outlook<CloneWars>): Row {
  const war = view.game;
  if (isCampaign(war))
    return ARMIES.map((army) =>
      text(`${COLOUR_NAMES[army]}: ${counted(planetsOf(war, army).length, "planet")}`, LOOKS[army].tone),
    );
  const scores = text(
    standingsOf(war)
      .map(({ colour, score }) => `${COLOUR_NAMES[colour]} ${score}`)
      .join(", "),
  );
  if (view.ending || war.round >= war.lastRound) return [scores];
  return [
    scores,
    button("Host: call time", { kind: "answer", prompt: "time", answer: { pick: "time" } }, { width: 110 }),
  ];
}

export function statusSheet(outlook: Outlook<CloneWars>): Sheet {
  const { view } = outlook;
  const { phase } = view.game;
  const lines = awaitedLines(view);
  const shown = lines.length > 2 ? [lines[0], `${counted(lines.length - 1, "other matter")} are open.`] : lines;
  return {
    key: "status",
    title: stageText(view),
    body: [
      line([...shown, ...outlook.dues.slice(0, 1)].join(" "), "warn"),
      ...(phase === "design" ? seatRows(outlook, "Join as") : phase === "play" ? [scoreRow(outlook)] : []),
    ],
  };
}
