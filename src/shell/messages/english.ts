// The words around an order. In a phrase, "/" stands between alternatives and "?" follows what may be left out.
import { emptyRecord } from "../../lib/native";
import { wordsIn } from "../../lib/text";

const ALL = "all/everyone/everybody/there/guys/gents/folks/team/gm/mate/friends?";

/** What may stand before a step without changing it. */
export const OPENERS = `hi/hello/hey/hiya/heya/yo/howdy/greetings/dear ${ALL} | good? morning/evening/afternoon ${ALL}
  | gm/gg/ok/okay/alright/so/and/then/now/also/first/firstly/finally/lastly/just/simply | game master | go ahead
  | after that/which | on/for/as/during/in? my/our/this turn/round/week i/we | on/for/as/during/in my/our/this turn/round/week
  | this turn/round/week/time | on top of that | in addition | oh | time to`;

/** "I'll", "we are going to". Their order is fixed, since "will I" asks a question. */
export const INTENTS = `i/we will/shall/am/are/do/have/hereby? | ill/im/well/lets/imma | let us/me
  | i/we would like/love to | id/wed like/love to | want/going/happy/fine/ok/okay/choose/agree/like to | gonna/wanna`;

/** What stands between a subject and its verb. */
export const AUXILIARIES = "is/are/will/shall/now/then/also | going to";

/** What may follow a step without changing it. */
export const CLOSERS = `thanks/thx/ty/cheers/gg/lol/then/too/though/tho/edited | thank you | thanks in advance | as well | for/from me/us/now
  | for? this turn/round/week/time | right? now`;

/** What a whole clause may be made of, and then holds no order. A name may follow one of the first line. */
export const GREETINGS = `hi/hello/hey/hiya/dear/thanks/thank/thx/ty/cheers/ta/regards/best/kind/good/morning/evening/gg/sorry
  you/wishes? so/very/a? much/lot/again/luck? ${ALL}`;
export const COURTESIES = `${GREETINGS} | ${OPENERS} | ${CLOSERS} | wp/ggwp/ggs/haha/well/result/orders/moves/rip/cool/great/nice/perfect
  | sorry/apologies/thanks for/about the/my/your? delay/wait/waiting/patience/lateness/holdup/game/late/slow reply/response?
  | sorry im/its late | busy week/day | well/nicely played/done | what/that? was? a? good/great/nice/close/fun/tough game/fight/battle/match
  | have fun | for the rebellion/empire/republic/alliance | may the force be with you/us | sent from my phone/iphone/ipad/android/mobile/tablet
  | here? is/are/heres? my/our orders/turn/move/moves/reply/report/result | no/nothing purchases/buys/shopping | nothing to buy
  | i/we? am/are? im? not buying anything | i/we? buy/buying nothing`;

/** Clauses that stand for a verb. Beside a step with that verb they only repeat it. */
export const ASIDES: Readonly<Record<string, string>> = {
  ok: "ok/okay/k/kk/sure/fine/alright",
  yes: `yes/yep/yeah/yup/yea/aye/y/affirmative/agreed/lgtm/correct/right/exactly/indeed/true | of course | go for it
    | that/this/it/thats/its/all/everything? is/looks/sounds/seems? all/about? right/correct/good/fine/ok/okay/accurate to/by/with? me/us?
    | that/this/it? works for me | thats how/what it? went/happened/ended | no objection/objections/problem/complaints`,
  no: "no/nope/nah/wrong/incorrect | thats/its wrong/incorrect | that/this/it is wrong/incorrect",
  idle: `no more/other/further? move/moves/movement/orders | nothing else/more? to? do/move? | over to you | your turn/move/go
    | thats all/it/everything | that is all/it | i/we? will? ill/well? do nothing | i/we? hold position | everything/everyone else? stays put/home?`,
};

/** Turns of phrase, after the words that say the same. */
export const IDIOMS: readonly (readonly [plainly: string, phrases: string])[] = [
  ["pass", "skip/skipping my/our/this/the? turn/go | turn over/complete | all done"],
  ["roll", "let the dice decide"],
  ["confirm", "i/we can confirm"],
  ["invade", "take the planet"],
  ["died", "kia | shot down | blown up | both died"],
  ["fled", "ran/got away | flew off the board/mat/table | both fled"],
  ["draw", "its/was a tie"],
  [", no losses", "without losses/loss | everyone/all survived | i/we? didnt lose anything/anyone"],
  ["(maybe)", "hold/hang on | take back | pass on that/it | yeah right | never mind"],
];

/** They make a question, a condition, a negation or a doubt, and so are never a name or its start. */
export const HEDGES = wordsIn(
  `if unless or either maybe perhaps probably possibly might could should would think guess
not never dont wont cant cannot didnt isnt nope wait stop cancel abort ignore scratch actually instead until once later
tomorrow kidding joking nevermind`.replaceAll("\n", " "),
);
export const WEAK_HEDGES = wordsIn("no but can may will is are do did was how why what when who you");

/** Emoji that doubt or deny, and parts of such emoji's names. Any other is an ornament. */
export const DOUBTING = wordsIn(
  "🤔 👎 ❌ ❎ ❓ ❔ ⁉ 🚫 ⛔ 🛑 🙅 🤷 ✋ ⏳ ⌛ 💭 🤨 😜 😉 🙃 think down shrug question stop wink :x: :no :-1",
);
export const NODDING = wordsIn("👍 ✅ ✔ ☑ 👌 thumbsup :+1 check_mark");
export const NUMBERS = wordsIn("one two three four five six seven eight nine ten eleven twelve");

const compiled = emptyRecord<{ words: string[]; optional: boolean }[][]>();

/** The place behind the longest of these phrases that starts at `from`. */
export function behind(keys: readonly string[], from: number, phrases: string): number {
  const all = (compiled[phrases] ??= phrases.split("|").map((phrase) =>
    wordsIn(phrase.replaceAll("\n", " ")).map((slot) => ({
      words: slot.replace("?", "").split("/"),
      optional: slot.endsWith("?"),
    })),
  ));
  let end = from;
  for (const phrase of all) {
    let at = from;
    if (phrase.every(({ words, optional }) => (words.includes(keys[at] ?? "") ? ++at > 0 : optional)))
      end = Math.max(end, at);
  }
  return end;
}

/** The same for as many of them as follow each other. */
export function skipped(keys: readonly string[], from: number, phrases: string): number {
  const end = from < keys.length ? behind(keys, from, phrases) : from;
  return end === from ? from : skipped(keys, end, phrases);
}
