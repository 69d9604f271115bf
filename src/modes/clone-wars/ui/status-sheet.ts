// The bar that everyone sees: whose turn it is, what is awaited, and how each colour stands.
import { counted } from "../../../lib/text";
import type { Screen } from "../../../shell/ui/screen";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import { button, grid, line, text } from "../../../shell/ui/widgets";
import { planetsOf } from "../rules/galaxy";
import { standingsOf } from "../rules/tournament/entrants";
import { ARMIES, COLOUR_NAMES } from "../setup/colours";
import type { CloneWars } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { awaitedLines, isCampaign, LOOKS, stageText } from "./words";

function scoreRow({ view }: Screen<CloneWars>): Row {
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

export function statusSheet(screen: Screen<CloneWars>): Sheet {
  const { view } = screen;
  const { phase } = view.game;
  const lines = awaitedLines(view);
  const shown = lines.length > 2 ? [lines[0], `${counted(lines.length - 1, "other matter")} are open.`] : lines;
  return {
    key: "status",
    title: stageText(view),
    body: [
      line([...shown, ...screen.dues.slice(0, 1)].join(" "), "warn"),
      ...(phase === "design"
        ? grid(SEAT_PANEL.seatButtons(screen, "Join as"), 5)
        : phase === "play"
          ? [scoreRow(screen)]
          : []),
    ],
  };
}
