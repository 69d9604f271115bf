// A parlour game that uses all of the engine and nothing of any real mode.
import { roll } from "../../src/engine/dice";
import { choice, decision, done, newState, stay, type Decision, type Game } from "../../src/engine/game";
import { mayKnow, record, reveal } from "../../src/engine/log";
import { PUBLIC, type Party, type Question } from "../../src/engine/prompt";
import type { Rules } from "../../src/engine/rules";
import { Session } from "../../src/engine/session";
import { refuse } from "../../src/lib/result";

type Side = "red" | "blue";

interface World {
  score: number;
  notes: readonly string[];
  secret: string;
  begun: boolean;
  winner?: Side;
  /** Any plain data, for the codec. */
  cargo?: unknown;
}

type Frame =
  | { kind: "parlour" }
  /** Each side may interrupt the other, without end. */
  | { kind: "challenge"; side: Side; depth: number; answered: boolean }
  | { kind: "vote"; waiting: readonly Side[] }
  | { kind: "say"; text: string }
  | { kind: "fault"; where: "run" | "ask" | "loop" };

export interface Toy {
  world: World;
  frame: Frame;
  event: { kind: "said"; text: string };
  view: { score: number; notes: readonly string[]; secret?: string };
}

const SIDES: Side[] = ["red", "blue"];
const OPTIONS = [
  { id: "a", label: "A" },
  { id: "b", label: "B" },
  { id: "c", label: "C", closed: "C is shut." },
  { id: "d", label: "D", warning: "D is daring." },
];
const ONE: Question = { kind: "one", options: OPTIONS };
const TEXT: Question = { kind: "text", limit: 40 };

export const QUESTIONS: Record<string, Question> = {
  one: ONE,
  several: { kind: "several", options: OPTIONS, least: 1, most: 2 },
  amounts: {
    kind: "amounts",
    amounts: [
      { label: "Tea", least: 0, most: 3 },
      { label: "Debt", least: -2, most: 2 },
    ],
  },
  text: TEXT,
  form: {
    kind: "form",
    fields: [
      { id: "first", label: "First", question: ONE },
      {
        id: "inner",
        label: "Inner",
        question: { kind: "form", fields: [{ id: "pick", label: "Pick", question: ONE }] },
      },
    ],
  },
};

function say(game: Game<Toy>, text: string, audience: Party = PUBLIC): void {
  record(game, { kind: "said", text }, audience);
}

function parlour(game: Game<Toy>, side: Side): Decision<Frame>[] {
  const { world } = game;
  // Every act scores and logs first, so that one which fails has something to roll back.
  const act = (id: string, take: Decision<Frame>["take"], question: Question = { kind: "form", fields: [] }) =>
    decision<Frame>({ verb: side, subject: id, side, title: id }, question, (answer) => {
      world.score++;
      world.begun = true;
      say(game, `${side} ${id}`);
      return take(answer);
    });
  const then = (effect: unknown) => (void effect, stay<Frame>());
  return [
    ...Object.entries(QUESTIONS).map(([id, question]) => act(id, () => stay(), question)),
    act("add", () => stay()),
    act("note", ({ text }) => then((world.notes = [...world.notes, text ?? ""])), TEXT),
    act("whisper", () => then(say(game, `for ${side}`, side))),
    act("roll", () => then((world.score += 100 * roll(game, 1000)))),
    act("peek", () => then(reveal(game, { kind: "said", text: world.secret }, side))),
    act("win", () => then((world.winner = side))),
    act("challenge", () => stay([{ kind: "challenge", side: "blue", depth: 1, answered: false }])),
    act("vote", () =>
      stay([
        { kind: "vote", waiting: SIDES },
        { kind: "say", text: "first" },
        { kind: "say", text: "second" },
      ]),
    ),
    act("refuse", () => (roll(game, 6), refuse("Not now."))),
    act("throw", () => {
      throw "a bug in the answer";
    }),
    ...(["run", "ask", "loop"] as const).map((where) => act(`fault-${where}`, () => stay([{ kind: "fault", where }]))),
    decision(
      { verb: side, subject: "shut", side, title: "Shut", closed: "It is Sunday.", awaited: "idling" },
      TEXT,
      () => stay(),
    ),
  ];
}

export const TOY: Rules<Toy> = {
  mode: "toy",
  sides: SIDES,
  procedures: {
    parlour: { ask: (game) => SIDES.flatMap((side) => parlour(game, side)) },
    challenge: {
      run: (_game, { answered, depth }) => (answered ? done([{ kind: "say", text: `resolved ${depth}` }]) : stay()),
      ask: (_game, frame) => {
        const { side, depth } = frame;
        const reply = (frames: Frame[]) => () => {
          frame.answered = true;
          return stay(frames);
        };
        const next: Frame = {
          kind: "challenge",
          side: side === "red" ? "blue" : "red",
          depth: depth + 1,
          answered: false,
        };
        return [
          choice({ verb: "challenge", side, title: `Depth ${depth}`, awaited: "replying" }, [
            { id: "counter", label: "Counter", take: reply([next]) },
            { id: "yield", label: "Yield", take: reply([]) },
            { id: "fumble", label: "Fumble", take: reply([{ kind: "fault", where: "run" }]) },
          ]),
        ];
      },
    },
    vote: {
      run: (_game, { waiting }) => (waiting.length === 0 ? done() : stay()),
      ask: (_game, frame) =>
        frame.waiting.map((side) =>
          decision({ verb: "vote", side, title: "Vote", awaited: "voting" }, ONE, () => {
            frame.waiting = frame.waiting.filter((other) => other !== side);
            return stay();
          }),
        ),
    },
    say: {
      run: (game, { text }) => {
        say(game, text);
        return done();
      },
    },
    fault: {
      run: (_game, frame) => {
        if (frame.where === "run") throw "a bug in a step";
        return frame.where === "loop" ? done([frame]) : stay();
      },
      ask: () => {
        throw "a bug in a prompt";
      },
    },
  },
  anytime: (game) => [
    decision({ verb: "load", side: "red", title: "Load cargo" }, { kind: "text", limit: 9999 }, ({ text }) => {
      game.world.cargo = JSON.parse(text ?? "");
      return stay();
    }),
  ],
  begun: ({ begun }) => begun,
  ending: ({ winner }) => winner && { winner, reason: "It said so." },
  view: ({ world: { score, notes, secret } }, viewer) => ({
    score,
    notes: notes.slice(),
    secret: mayKnow(viewer, "blue") ? secret : undefined,
  }),
  describe: ({ text }) => text,
  gameMaster: {
    nameOf: (party) => party,
    corrections: () => [],
    obligation: (_state, { id }) => ({ id, label: id }),
    progress: ({ recent }) => `${recent.length}`,
    delegable: () => false,
    forfeit: () => undefined,
    standing: () => undefined,
  },
  recurring: ["a"],
  migrations: [],
};

export function newToy(seed = 1): Session<Toy> {
  const session = new Session(
    TOY,
    newState<Toy>({ score: 0, notes: [], secret: "42", begun: false }, { kind: "parlour" }),
  );
  session.seed([seed]);
  return session;
}

/** Takes acts such as "red:add", each as its own side. */
export function play(session: Session<Toy>, ...acts: string[]): Session<Toy> {
  for (const act of acts) {
    const verdict = session.answer(act.split(":")[0], act, { text: "note" });
    if (!verdict.ok) throw new Error(`${act}: ${verdict.reason}`);
  }
  return session;
}
