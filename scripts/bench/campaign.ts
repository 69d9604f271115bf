// The benchmark's campaign: 24 planets, full staging areas, a battle or two a round, and nobody ever wins.
import { answerWith, inventedReport } from "../../src/battles/report";
import type { Bot } from "../../src/engine/bot";
import { drawn, roll, seeded, shuffled } from "../../src/engine/dice";
import { type Answer, HOST, type Option, optionsOf, type Party } from "../../src/engine/prompt";
import { SaveWriter } from "../../src/engine/save";
import type { Session } from "../../src/engine/session";
import { randomBot } from "../../src/modes/conquest/bots/random";
import { newConquest } from "../../src/modes/conquest/conquest";
import { BARRED_CARD } from "../../src/modes/conquest/rules/transactions";
import { readyGalaxy } from "../../src/modes/conquest/setup/galaxies";
import { DEFAULT_SETTINGS, type Settings, SIDES } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/view";
import { playOnce } from "../../src/shell/bots/turns";
import { benchList } from "./lists";

const LISTS_A_KIND = 11;
const GALAXY = readyGalaxy(24);

const SETTINGS: Settings = {
  ...DEFAULT_SETTINGS,
  ...GALAXY,
  planets: GALAXY.planets.map((planet, at) => ({ ...planet, neutrals: at % 6 === 3 })),
  options: {
    ...DEFAULT_SETTINGS.options,
    victory: "conquest",
    roundLimit: 0,
    jumps: 6,
    room: 4,
    homeIncome: 1500,
    startingCredits: 5000,
  },
};

const scripted: Bot<Conquest> = (view, dice) => {
  const { prompts, game } = view;
  const open = prompts.filter(({ closed }) => closed === undefined);
  const pick = (verb: string, wanted: (option: Option) => boolean): ReturnType<Bot<Conquest>> => {
    const replies = open
      .filter((prompt) => prompt.verb === verb || prompt.id === verb)
      .flatMap(({ id, question }) =>
        optionsOf(question)
          .filter((option) => option.closed === undefined && wanted(option))
          .map((option) => ({ prompt: id, answer: { pick: option.id, confirmed: true } })),
      );
    return shuffled(dice, replies)[0];
  };
  const abroad = ({ id }: Option): boolean => id !== game.settings.homes[view.viewer === "light" ? "dark" : "light"];
  const report = open.find(({ verb, awaited }) => verb === "report" && awaited !== undefined);
  const briefing = game.battles[0]?.briefing;
  if (report && briefing) return { prompt: report.id, answer: answerWith(inventedReport(briefing, dice)) };
  if (!open.some(({ id }) => id === "pass")) {
    const asked = open.filter(({ awaited }) => awaited !== undefined);
    const first = optionsOf(asked[0].question).find(({ closed }) => closed === undefined);
    if (first) return { prompt: asked[0].id, answer: { pick: first.id, confirmed: true } };
    return randomBot({ ...view, prompts: asked }, dice);
  }
  const idle = game.staged.filter(({ id }) => !game.forces.some(({ secrets }) => secrets?.list === id));
  const barred = optionsOf(open.find(({ id }) => id === "buy:logistics")?.question).find(
    ({ cause }) => cause === BARRED_CARD,
  );
  // A list whose pilot has died is copied without him, and removed.
  const review = pick(`review:${view.viewer}`, ({ id }) => id === "accept");
  const renewal =
    barred && idle.some(({ id }) => id === barred.id)
      ? pick(game.staged.length > 2 * LISTS_A_KIND ? "unstage" : "copy", ({ id }) => id === barred.id)
      : undefined;
  return (
    review ??
    renewal ??
    pick("buy:logistics", () => true) ??
    (roll(dice, 4) === 0
      ? pick(drawn(dice, ["buy:intelligence", "buy:sabotage", "buy:space"]), () => true)
      : undefined) ??
    pick("invade", (way) => abroad(way) && (way.warning === undefined || roll(dice, 40) === 0)) ??
    (roll(dice, 16) === 0 ? pick("move", (way) => way.group === "battle" && abroad(way)) : undefined) ??
    pick("move", (way) => way.group === undefined && abroad(way) && way.label.endsWith("(1 jump)")) ??
    pick("pass", () => true)
  );
};

function mustered(): Session<Conquest> {
  const session = newConquest(SETTINGS);
  const dice = seeded([6]);
  const say = (party: Party, prompt: string, answer: Answer): void => {
    const verdict = session.answer(party, prompt, { ...answer, confirmed: true });
    if (!verdict.ok) throw new Error(`${prompt}: ${verdict.reason}`);
  };
  session.seed([6]);
  say(HOST, "design", { pick: "muster" });
  for (const side of SIDES) {
    for (let number = 0; number < LISTS_A_KIND; number++) {
      for (const arena of ["space", "ground"] as const) {
        say(side, `stage:${side}`, { text: benchList(SETTINGS, side, arena, number, dice) });
        say(side, `review:${side}`, { pick: "accept" });
      }
    }
  }
  return session;
}

/** The campaign at the start of each of these rounds. It is saved after every answer, as a table might. */
export function* benchCampaign(rounds: readonly number[]): Generator<{ session: Session<Conquest>; state: string }> {
  const session = mustered();
  const writer = new SaveWriter(session);
  const dice = seeded([60]);
  for (const round of rounds) {
    for (let answers = 0; session.state.world.round < round; answers++) {
      if (answers > 100 * round)
        throw new Error(`The benchmark's campaign is stuck in round ${session.state.world.round}.`);
      const bot = session.state.world.phase === "muster" ? musterBot : scripted;
      if (!playOnce(session, [bot, bot], dice)) throw new Error("The benchmark's campaign has ended.");
      writer.write({});
    }
    yield { session, state: writer.write({}) };
  }
}

const musterBot: Bot<Conquest> = (view, dice) =>
  randomBot({ ...view, prompts: view.prompts.filter(({ verb }) => verb === "deploy") }, dice);
