// The bar that everyone sees: whose turn it is, what is awaited, and how each colour stands.
import type { Outlook, Row, Sheet } from "../../../engine/scene";
import { counted } from "../../../engine/text";
import { button, grid, line, text } from "../../../engine/widgets";
import { planetsOf } from "../galaxy";
import { ARMIES, COLOUR_NAMES } from "../setup/colours";
import { standingsOf } from "../tournament/entrants";
import type { CloneWars } from "../world";
import { SEAT_PANEL } from "./command-sheet";
import { awaitedLines, isCampaign, LOOKS, stageText } from "./words";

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
      ...(phase === "design"
        ? grid(SEAT_PANEL.seatButtons(outlook, "Join as"), 5)
        : phase === "play"
          ? [scoreRow(outlook)]
          : []),
    ],
  };
}
