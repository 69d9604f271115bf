// The two screens that take the place of the seat's panel: a battle and the ending. Either can be put aside.
import type { Screen } from "./screen";
import type { Ending, Kinds } from "../../engine/game";
import type { View } from "../../engine/view";
import { foldKey } from "./action";
import type { BattleScreen, SeatDisplay } from "./display";
import type { Row } from "./sheet";
import { button, drafting } from "./widgets";

/** The draft's key for the screen that has been put aside. */
export const SCREEN_FOLD = foldKey("prompt");
export const ENDING_KEY = "ending";

const BACK = drafting(SCREEN_FOLD, "");
export const BACK_TO_BATTLE = button("Back to the battle", BACK, { tone: "primary" });
export const BACK_TO_ENDING = button("Show the result", BACK, { tone: "primary" });

export function battleDisplay<K extends Kinds>(
  battle: BattleScreen,
  { view, dues }: Screen<K>,
  awaited: boolean,
  notices: readonly Row[],
): SeatDisplay {
  const { key, number, banner, attacker, defender, prompt } = battle;
  const { foot = [] } = defender;
  const aside = button("Map and orders", drafting(SCREEN_FOLD, key), { tip: "Puts the battle aside" });
  const exits = view.undoClosed === undefined ? [button("Undo", { kind: "undo" }), aside] : [aside];
  return {
    shared: "none",
    facing: true,
    closeUp: `${number}`,
    banner: {
      ...banner,
      subtitle: [banner.subtitle, ...(awaited ? ["It is your move."] : []), ...dues.slice(0, 1)].join(" "),
    },
    left: attacker,
    right: { ...defender, foot: [...foot.slice(0, -1), [...(foot[foot.length - 1] ?? []), ...exits]] },
    prompt: { ...prompt, key, rows: [...(prompt.rows ?? []), ...notices] },
  };
}

const AFTERWARDS: Row = [
  button("Look at the map", drafting(SCREEN_FOLD, ENDING_KEY)),
  button("Copy a recap", { kind: "recap" }, { tip: "For the group's chat" }),
  button("New campaign", { kind: "anew" }, { tone: "primary", tip: "For the host. It clears the table." }),
];

/** `won` is absent for someone who played neither side. */
export function endingDisplay(
  { undoClosed }: View<Kinds>,
  { winner, reason }: Ending,
  won: boolean | undefined,
): SeatDisplay {
  const title =
    winner === undefined && won !== true
      ? "A draw"
      : won === undefined
        ? "The war is over"
        : won
          ? "Victory"
          : "Defeat";
  return {
    shared: "summary",
    closeUp: ENDING_KEY,
    banner: { title, subtitle: reason, tone: winner !== undefined && won === false ? "bad" : "warn" },
    prompt: {
      title: "The war is over",
      detail: "Save the game now, to keep its record.",
      buttons: undoClosed === undefined ? [button("Undo", { kind: "undo" }), ...AFTERWARDS] : AFTERWARDS,
    },
  };
}
