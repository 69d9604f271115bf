// npm run bench:inputs: whether the time and memory that a text takes grow in step with its length.
import type { Kinds } from "../../src/engine/game";
import { GM, HOST, type Answer, type Question } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { PASTE_LIMIT, readList } from "../../src/lists/read/read";
import { correctionPrompts, submit } from "../../src/shell/gm/corrections";
import { applyReply, REPLY_LIMIT } from "../../src/shell/messages/reply";
import { MODES } from "../build/modes";

/** Each is a start, and a part that is repeated up to the length. */
const SHAPES = [
  ...[
    "ref a ",
    "a",
    "a ",
    "a\n",
    "1",
    "1 ",
    ",",
    ";",
    "\n",
    " ",
    "~~",
    "> a\n",
    "```",
    "é",
    "хот ",
    "😀",
    "- ",
    "hi\n",
  ],
  ...["(", "[", "{", '"', "\\", "a + ", "a (1) ", "2x ", "Wedge Antilles ", "Rookie Pilot\n", "# a\n", "a: ", "a, "],
].flatMap((part) =>
  ["", "report ", "standing ", "stage ", "move ", '{"name":"', '{"planets":['].map((start) => ({ start, part })),
);
/** Below this many milliseconds, a time says more of the clock than of the reader. */
const NOISE = 5;
/** Four times the text may take twice that much longer, for the sake of the collector. */
const GROWTH_LIMIT = 8;

interface Reader {
  name: string;
  limit: number;
  read: (text: string) => void;
}

function textLimit(question: Question): number {
  if (question.kind === "form") return Math.max(0, ...question.fields.map((field) => textLimit(field.question)));
  return question.kind === "text" ? question.limit : 0;
}

function filledWith(question: Question, text: string): Answer {
  if (question.kind === "form")
    return {
      fields: Object.fromEntries(question.fields.map(({ id, question: part }) => [id, filledWith(part, text)])),
    };
  if (question.kind === "amounts") return { amounts: question.amounts.map(({ least }) => least) };
  return question.kind === "text" ? { text } : { pick: question.options[0]?.id, picks: [], confirmed: true };
}

function andPutBack(session: Session<Kinds>, act: () => unknown): void {
  const putBack = session.hold();
  act();
  putBack();
}

/** A reply from the first side, and every prompt that takes a long text, before and after the campaign begins. */
function readersOf(name: string): Reader[] {
  const { mode, plan, start } = MODES.get(name)!;
  const [fresh, begun] = [plan().fresh(), plan().fresh()];
  begun.seed([1]);
  start(begun);
  const [side] = mode.rules.sides;
  const prompted = (
    [
      [fresh, HOST],
      [begun, side],
      [begun, GM],
    ] as const
  ).flatMap(([session, party]) =>
    (party === GM ? correctionPrompts(session, GM, 0) : session.view(party).prompts)
      .filter(({ question }) => textLimit(question) >= 2000)
      .map(({ id, question }): Reader => ({
        name: `${name} ${id}`,
        limit: textLimit(question),
        read: (text) => andPutBack(session, () => submit(session, party, id, filledWith(question, text), 0)),
      })),
  );
  const reply = (text: string): void => andPutBack(begun, () => applyReply(begun, mode.messages, side, text, 0));
  return [{ name: `${name} reply`, limit: REPLY_LIMIT, read: reply }, ...prompted];
}

/** In milliseconds of the processor, which other programs do not lengthen. */
function timeOf({ read }: Reader, { start, part }: (typeof SHAPES)[number], length: number): number {
  const text = start + part.repeat((length - start.length) / part.length);
  const before = process.cpuUsage();
  read(text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const readers = [{ name: "list", limit: PASTE_LIMIT, read: readList }, ...[...MODES.keys()].flatMap(readersOf)];
for (const reader of readers) {
  const best = (shape: (typeof SHAPES)[number], length: number): number =>
    Math.min(...[1, 2, 3].map(() => timeOf(reader, shape, length)));
  const slowest = SHAPES.map((shape) => ({ shape, ms: timeOf(reader, shape, reader.limit) }))
    .sort((a, b) => b.ms - a.ms)
    .slice(0, 8)
    .map(({ shape }) => ({ shape, ms: best(shape, reader.limit), quarter: best(shape, reader.limit / 4) }));
  const growth = Math.max(...slowest.map(({ ms, quarter }) => ms / Math.max(NOISE, quarter)));
  const [{ shape, ms }] = slowest.sort((a, b) => b.ms - a.ms);
  if (growth > GROWTH_LIMIT) process.exitCode = 1;
  const verdict = growth > GROWTH_LIMIT ? "MISSED" : "met";
  console.log(
    `${reader.name.padEnd(34)}${ms.toFixed(0).padStart(6)} ms, growth ${growth.toFixed(1)} (${verdict})  ${JSON.stringify(shape.start + shape.part)}`,
  );
}
console.log(
  `${SHAPES.length} shapes, ${readers.length} readers. Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
);
