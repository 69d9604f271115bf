// A side can ask not to be stopped for a kind of reaction until the round ends. That is open to all (R15.10).
import { choice, done, stay } from "../../../engine/game";
import type { Side } from "../data/terms";
import { say } from "../events";
import type { Decision, Galaxy, Game, Reaction } from "../world";
import { pick, skip, type Pick } from "./ask";
import { changeFront } from "./changes";

const REACTIONS: Record<Reaction, string> = {
  oppose: "opposing missions",
  "combat-start": "cards at the start of a combat",
  block: "blocking",
  retreat: "retreats",
  objective: "objectives",
  "before-own-reveal": "cards before its missions",
  "before-enemy-roll": "cards against Imperial missions",
  "before-own-roll": "cards before its rolls",
  "after-own-success": "cards after a success",
  "on-capture": "cards at a capture",
  "after-rescue": "cards after a rescue",
};

const COMMON: readonly Reaction[] = ["oppose", "combat-start", "block", "retreat"];
const OWN: Record<Side, readonly Reaction[]> = {
  rebels: [...COMMON, "objective", "before-enemy-roll", "before-own-roll", "after-own-success", "on-capture"],
  empire: [...COMMON, "before-own-reveal", "after-rescue"],
};

export function isQuiet({ fronts }: Galaxy, side: Side, reaction: Reaction): boolean {
  return fronts[side].quiet.includes(reaction);
}

function toggle(game: Game, side: Side, reaction: Reaction): void {
  const { quiet } = game.world.fronts[side];
  const was = quiet.includes(reaction);
  changeFront(game.world, side, { quiet: was ? quiet.filter((own) => own !== reaction) : [...quiet, reaction] });
  say(game, was ? "attentive" : "quiet", side, REACTIONS[reaction]);
}

/** The two ways to say no. */
export function refusals(game: Game, side: Side, reaction: Reaction, label: string): Pick[] {
  return [
    skip(label),
    pick("quiet", "Stop asking this round", () => {
      toggle(game, side, reaction);
      return done();
    }),
  ];
}

export function reactionSwitch(game: Game, side: Side): Decision {
  const options = OWN[side].map((reaction) => ({
    id: reaction,
    label: REACTIONS[reaction],
    take: () => {
      toggle(game, side, reaction);
      return stay<never>();
    },
  }));
  return choice(
    { verb: "mute", subject: side, side, title: "Stop or start asking about a reaction this round" },
    options,
  );
}
