import type { Bot } from "../../../src/engine/bot";
import { type Dice, drawn, roll, shuffled } from "../../../src/engine/dice";
import { HOST, type Party } from "../../../src/engine/prompt";
import { randomAnswer } from "../../../src/engine/random-answer";
import { inventedReport } from "../../../src/modes/clone-wars/bots/common-answers";
import { randomBot } from "../../../src/modes/clone-wars/bots/random";
import { strategist } from "../../../src/modes/clone-wars/bots/strategist";
import { newCloneWars } from "../../../src/modes/clone-wars/clone-wars";
import { CLONE_WARS_MODE } from "../../../src/modes/clone-wars/mode";
import { type Fleet, sizeOf } from "../../../src/modes/clone-wars/rules/battle/troops";
import { settingsFault } from "../../../src/modes/clone-wars/setup/campaign-file";
import {
  type Colour,
  COLOURS,
  FACTION,
  type Faction,
  FACTIONS,
  MEMBERS,
} from "../../../src/modes/clone-wars/setup/colours";
import { OPTIONS } from "../../../src/modes/clone-wars/setup/options";
import { DEFAULT_SETTINGS, type Settings } from "../../../src/modes/clone-wars/setup/settings";
import type { CloneWars } from "../../../src/modes/clone-wars/view";
import type { State } from "../../../src/modes/clone-wars/world";
import { valueIn } from "../../../src/shell/setup/option-table";
import { check, checkLog } from "../../clone-wars/invariants";
import { insist, type Probe } from "../probe";

const ROUNDS = 6;
const ASIDES = ["standing", "use", "fire", "retract", "divide", "chance"];

function randomSettings(dice: Dice): Settings {
  const game = roll(dice, 5) === 1 ? "tournament" : "campaign";
  let { options } = DEFAULT_SETTINGS;
  for (const rule of OPTIONS.rules) {
    const { id, choices, range } = rule;
    if (choices && !range) options = { ...options, [id]: choices[roll(dice, 4) === 0 ? 1 : 0].value };
    else if (!range) options = { ...options, [id]: roll(dice, 2) === 0 };
    else if (roll(dice, 4) === 0) {
      const value = roll(dice, 4) === 0 ? range[0] : roll(dice, 2 * (valueIn(options, rule) as number) + 1);
      options = { ...options, [id]: Math.min(range[1], Math.max(range[0], value)) };
    }
  }
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    game,
    order66: roll(dice, 2) === 0 ? DEFAULT_SETTINGS.order66 : [2, 3, 4, 5],
    options: { ...options, roundLimit: ROUNDS, players: 2 + roll(dice, 7), rounds: game === "tournament" ? 14 : 1 },
  };
  return settingsFault(settings) === undefined ? settings : randomSettings(dice);
}

/** Either bot, and what only people do: real battles, rejected reports and the offers that nobody waits for. */
const player: Bot<CloneWars> = (view, dice) => {
  const prompt = drawn(dice, view.prompts);
  const { verb } = prompt;
  if (verb === "report") return inventedReport(view.game, prompt, dice);
  const human =
    ["consent", "confirm", "send", "invade"].includes(verb) || (ASIDES.includes(verb) && roll(dice, 3) === 0);
  const answer = human ? randomAnswer(dice, prompt.question) : undefined;
  if (answer) return { prompt: prompt.id, answer };
  return roll(dice, 2) === 0 ? randomBot(view, dice) : strategist(view, dice);
};

/** The colours that sit a campaign out have no secrets, so each takes a faction's turn at being tested. */
function factionBehind(side: Party): Faction {
  return FACTIONS[COLOURS.indexOf(side as Colour) % 2];
}

/** W1.5: other cards in the faction's hands, and other faces on its tokens. */
function disguise(state: State, side: Party, dice: Dice): State | undefined {
  const { world } = state;
  const faction = factionBehind(side);
  if (world.settings.game !== "campaign") return undefined;
  const [first, second] = MEMBERS[faction];
  const piles = [world.hands[first], world.hands[second], world.decks[faction].cards];
  const cards = shuffled(
    dice,
    piles.flatMap((pile) => pile.flatMap((count, kind) => Array.from({ length: count }, () => kind))),
  );
  const dealt = piles.map((pile): Fleet => {
    const own = cards.splice(0, sizeOf(pile));
    return [0, 1, 2].map((kind) => own.filter((card) => card === kind).length);
  });
  // A token that has been turned up for the battle is known.
  const shown = world.battles.filter(({ token }) => token === "used").map(({ planets }) => planets[0]);
  const hidden = faction === "separatists" ? world.faces.filter(({ planet }) => !shown.includes(planet)) : [];
  const held = world.drawn === undefined ? [] : [world.drawn];
  const names = shuffled(dice, [...hidden.map(({ name }) => name), ...held, ...world.pool]);
  const tokens =
    faction === "republic"
      ? {}
      : {
          faces: world.faces.map((face) =>
            hidden.includes(face) ? { planet: face.planet, name: names[hidden.indexOf(face)] } : face,
          ),
          drawn: held.length > 0 ? names[hidden.length] : undefined,
          pool: names.slice(hidden.length + held.length),
        };
  return {
    ...state,
    world: {
      ...world,
      ...tokens,
      hands: { ...world.hands, [first]: dealt[0], [second]: dealt[1] },
      decks: { ...world.decks, [faction]: { ...world.decks[faction], cards: dealt[2] } },
    },
  };
}

export const PROBE: Probe<CloneWars> = {
  mode: CLONE_WARS_MODE,
  start: (dice) => {
    const session = newCloneWars(randomSettings(dice));
    session.seed(dice.dice);
    insist(session.answer(HOST, "start", { picks: [] }).ok, "the game does not start");
    return session;
  },
  bot: player,
  answerLimit: 20000,
  check,
  checkLog,
  disguise,
  rivals: (_state, side) =>
    COLOURS.slice(0, 5).filter((other) => other !== side && FACTION[other] !== factionBehind(side)),
};
