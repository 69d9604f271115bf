// Seasons of one to four a side, on any galaxy, in which commanders make use of all that they are offered.
import type { Bot } from "../../../src/engine/bot";
import { sideOfParty } from "../../../src/engine/commanders";
import { type Dice, drawn, roll } from "../../../src/engine/dice";
import type { State } from "../../../src/engine/game";
import { HOST, type Party } from "../../../src/engine/prompt";
import type { View } from "../../../src/engine/view";
import { randomBot } from "../../../src/modes/conquest/bots/random";
import { newConquest } from "../../../src/modes/conquest/conquest";
import { stationsFor, targetsFor } from "../../../src/modes/conquest/league/front";
import { lineUpFault } from "../../../src/modes/conquest/league/line-up";
import { GAME_BONUSES, type Order } from "../../../src/modes/conquest/league/season";
import { attacks, fighterIn, frontOf, moverOf, seasonOf } from "../../../src/modes/conquest/league/state";
import { readCampaign } from "../../../src/modes/conquest/setup/campaign-file";
import { fairGalaxy } from "../../../src/modes/conquest/setup/galaxies";
import { withTraitsSettled } from "../../../src/modes/conquest/setup/presets";
import type { Commander, Settings, Side } from "../../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../../src/modes/conquest/view";
import { valueOf } from "../../engine/kit";
import { checkSeason, checkSeasonLog } from "../../league/invariants";
import { insist, type Probe } from "../probe";
import {
  disguise as disguiseLists,
  mayEndUpdate,
  PROBE as CLASSIC,
  randomCommanders,
  randomSettings,
} from "../probes/conquest";
import { looseAnswer } from "../wild";

function lineUp(dice: Dice): Commander[] {
  const commanders = randomCommanders(dice);
  return lineUpFault(commanders) === undefined ? commanders : lineUp(dice);
}

/** The preset in half the seasons, and otherwise any options at all. */
function randomSeason(dice: Dice): Settings {
  const wild = roll(dice, 2) === 0 ? randomSettings(dice) : undefined;
  const usual = valueOf(readCampaign('{ "preset": "league" }'));
  const galaxy = roll(dice, 3) === 0 ? usual : fairGalaxy(2 + roll(dice, 19), dice);
  const { planets, lanes, homes } = galaxy;
  const settings = wild ?? usual;
  const options = {
    ...settings.options,
    turnRules: "league",
    weeks: 4 + roll(dice, 3),
    orderDays: roll(dice, 4),
  } as const;
  return withTraitsSettled({ ...settings, planets, lanes, homes, commanders: lineUp(dice), options });
}

const OFFERS = [
  "order",
  "spy",
  "give",
  "absent",
  "present",
  "volunteer",
  "callsign",
  "starters",
  "unstage",
  "relist",
  "stage",
  "review",
  "plays",
  "roll",
  "picks",
  "edge",
  "command",
  "dispute",
  "withdraw",
];

const UNNOTICED = ["stage", "unstage", "review", "give", "relist", "starters"];

/** A list that this side has seen or staged, as a player would type it. */
function typedList({ game }: View<Conquest>, dice: Dice): string {
  const rosters = [
    ...game.forces.flatMap(({ secrets }) => (secrets ? [secrets.roster] : [])),
    ...game.staged.map(({ roster }) => roster),
  ];
  if (rosters.length === 0) return "";
  const units = drawn(dice, rosters).units.filter(() => roll(dice, 8) > 0);
  return units.map(({ name, upgrades }) => [name, ...upgrades.map((card) => card.name)].join(" + ")).join("\n");
}

/** The random bot, which in one answer of three takes up an offer: its own, or a team-mate's. */
const busyBot: Bot<Conquest> = (view, dice) => {
  const offers = view.prompts.filter(
    ({ verb, awaited, closed }) => awaited === undefined && closed === undefined && OFFERS.includes(verb),
  );
  if (offers.length === 0 || roll(dice, 3) > 0) return randomBot(view, dice);
  const { id, question } = drawn(dice, offers);
  return {
    prompt: id,
    answer: question.kind === "text" ? { text: typedList(view, dice) } : looseAnswer(dice, question),
  };
};

/** L4.1: besides other lists, the side has given other orders, and shared its credits otherwise. */
function disguise(state: State<Conquest>, party: Party, dice: Dice): State<Conquest> {
  const side = party as Side;
  const twin = disguiseLists(state, side, dice);
  const { world } = state;
  const season = seasonOf(world);
  const fixtures = season.fixtures.map((fixture) => {
    if (fixture.stage !== "orders" || !fixture.orders[side]) return fixture;
    const mover = moverOf(fighterIn(world, fixture, side));
    const planets = attacks(fixture, side) ? targetsFor(frontOf(world), mover) : stationsFor(frontOf(world), mover);
    const order: Order = {
      planet: planets.length > 0 ? drawn(dice, planets) : undefined,
      buys: GAME_BONUSES.filter((bonus) => bonus !== "logistics" && roll(dice, 2) === 0),
      sabotage: drawn(
        dice,
        world.forces.filter((force) => force.side !== side),
      ).id,
    };
    return { ...fixture, orders: { ...fixture.orders, [side]: order } };
  });
  const purses = season.purses.map((purse) =>
    sideOfParty(purse.commander) === side ? { ...purse, credits: roll(dice, 900) } : purse,
  );
  return { ...twin, world: { ...twin.world, season: { ...season, fixtures, purses } } };
}

export const PROBE: Probe<Conquest> = {
  mode: CLASSIC.mode,
  variant: "league",
  dated: true,
  start: (dice) => {
    const session = newConquest(randomSeason(dice));
    session.seed(dice.dice);
    insist(
      session.answer(HOST, "design", { pick: roll(dice, 3) === 0 ? "muster" : "quick" }).ok,
      "the season does not start",
    );
    return session;
  },
  bot: busyBot,
  answerLimit: 5000,
  check: checkSeason,
  checkLog: checkSeasonLog,
  disguise,
  // An order that is in may be changed without anyone knowing.
  unnoticed: (prompt, open) =>
    (UNNOTICED.includes(prompt.verb) && !mayEndUpdate(prompt, open)) ||
    (prompt.verb === "order" && prompt.awaited === undefined && prompt.closed === undefined),
};
