// Two games that differ only in one side's secrets must look and answer the same to its rivals and to spectators.
import { type Dice, drawn, roll, seeded } from "../../src/engine/dice";
import { checkpoint, type Kinds } from "../../src/engine/game";
import { mayKnow } from "../../src/engine/log";
import { type Party, PUBLIC } from "../../src/engine/prompt";
import { Session } from "../../src/engine/session";
import { appearanceOf } from "./appearance";
import { difference } from "./compare";
import type { Played } from "./fuzzer";
import { fuzzOnNode } from "./node";
import type { Probe } from "./probe";
import { illegalAnswer, looseAnswer } from "./wild";

export interface Twins<K extends Kinds> {
  games: [Session<K>, Session<K>];
  /** Whose secrets differ. */
  side: Party;
  rivals: readonly Party[];
}

const ANSWERS = 6;

export function insistAlike(a: unknown, b: unknown, what: string): void {
  const path = difference(a, b);
  if (path !== undefined) throw new Error(`A secret shows in ${what}${path}`);
}

/** Twins share every value that is no secret, so comparing them skips it at a glance. */
function copyOf<K extends Kinds>(session: Session<K>, state = session.state): Session<K> {
  const { rules, packer, archive, journal, snapshots } = session;
  return Object.assign(new Session(rules, checkpoint(state), packer), { archive, journal, snapshots });
}

function twinsOf<K extends Kinds>(probe: Probe<K>, session: Session<K>, side: Party, dice: Dice): Twins<K> | undefined {
  const { sides } = session.rules;
  const rivals = probe.rivals?.(session.state, side) ?? sides.filter((other) => other !== side);
  const state = probe.disguise(checkpoint(session.state), side, dice);
  if (!state || difference(state, session.state) === undefined) return undefined;
  const twin = copyOf(session, { ...state, recent: state.recent.filter(({ audience }) => audience !== side) });
  const games: Twins<K>["games"] = [copyOf(session), twin];
  // Its patches fit the true secrets alone.
  for (const game of games) game.journal = [];
  return { games, side, rivals };
}

function compare<K extends Kinds>({ mode }: Probe<K>, { games, side, rivals }: Twins<K>, when: string): void {
  // A commander sees no more than the side, so one of them stands for all.
  const commanders = games[0]
    .commanders()
    .filter(({ side: own }) => rivals.includes(own))
    .slice(-1);
  const viewers = [...rivals, ...commanders.map(({ id }) => id), PUBLIC];
  // One game at a time, so that its viewers share what is remembered.
  const [a, b] = games.map((game) => viewers.map((viewer) => appearanceOf(mode, game, viewer)));
  viewers.forEach((viewer, at) => insistAlike(a[at], b[at], `what ${viewer} sees of ${side} ${when}, at `));
}

/** A rival gives the same answers to both, good and bad, until the rules reveal something. */
function playBoth<K extends Kinds>(probe: Probe<K>, twins: Twins<K>, dice: Dice): void {
  const { games, rivals, side } = twins;
  const { reveals } = games[0].state;
  const tried: string[] = [];
  for (let count = 0; count < ANSWERS && rivals.length > 0; count++) {
    const actor = drawn(dice, rivals);
    const view = games[0].view(actor);
    // The side's own prompts are tried too: a refusal must not show which of them are open.
    const prompts = [...view.prompts, ...games[0].view(side).prompts.slice(0, 2)];
    if (prompts.length === 0) break;
    const { id, question } = drawn(dice, prompts);
    const wild = {
      prompt: id,
      answer: (roll(dice, 3) === 0 && illegalAnswer(dice, question)) || looseAnswer(dice, question),
    };
    const awaited = view.awaited.some((own) => own.side === actor);
    const { prompt, answer } = (awaited && roll(dice, 2) === 0 && probe.bot(view, dice)) || wild;
    const [a, b] = games.map((game) => {
      const verdict = game.answer(actor, prompt, answer);
      return verdict.ok
        ? { refusal: "none", news: verdict.news.filter(({ audience }) => mayKnow(actor, audience)) }
        : { refusal: verdict.reason };
    });
    if (games.every(({ state }) => state.reveals !== reveals)) return;
    tried.push(prompt);
    insistAlike(a, b, `the verdict on ${actor}'s answer to ${prompt}, at `);
  }
  compare(probe, twins, `after ${tried.join(", ")}`);
}

/** An answer that the mode calls unnoticed changes nothing for the others, not even their undo. */
function answerUnnoticed<K extends Kinds>(probe: Probe<K>, session: Session<K>, side: Party, dice: Dice): boolean {
  const open = session.view(side).prompts;
  const prompts = open.filter((prompt) => probe.unnoticed?.(prompt, open));
  if (prompts.length === 0) return false;
  const { id, question } = drawn(dice, prompts);
  const games: Twins<K>["games"] = [copyOf(session), copyOf(session)];
  if (!games[1].answer(side, id, looseAnswer(dice, question)).ok) return false;
  // A standing order for what is being asked at this moment is the answer to it, which anyone can notice.
  const owed = session.view(side).prompts.filter(({ awaited }) => awaited !== undefined);
  if (owed.some((prompt) => session.rules.gameMaster.standing(games[1].state, prompt))) return false;
  const rivals = probe.rivals?.(session.state, side) ?? session.rules.sides.filter((other) => other !== side);
  compare(probe, { games, side, rivals }, `after its answer to ${id}`);
  return true;
}

/** Compares twins at about one moment in `spacing` of a random game, and counts them. `also` gets fresh twins. */
export function huntLeaks<K extends Kinds>(
  probe: Probe<K>,
  seed: number,
  spacing: number,
  also?: (twins: Twins<K>) => void,
): { disguised: number; unnoticed: number; played: Played } {
  const dice = seeded([seed, 2]);
  const counts = { disguised: 0, unnoticed: 0 };
  const played = fuzzOnNode(probe, seed, ({ session }) => {
    if (roll(dice, spacing) !== 0) return;
    const side = drawn(dice, session.rules.sides);
    if (answerUnnoticed(probe, session, side, dice)) counts.unnoticed++;
    const twins = twinsOf(probe, session, side, dice);
    if (!twins) return;
    counts.disguised++;
    compare(probe, twins, `at ${session.state.stack.at(-1)?.kind}`);
    also?.(twins);
    playBoth(probe, twins, dice);
  });
  return { ...counts, played };
}
