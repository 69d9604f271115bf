// The words around an order. In a phrase, "/" stands between alternatives and "?" follows what may be left out.
import { emptyRecord } from "../../lib/native";
import { wordsIn } from "../../lib/text";

const ALL = "all/everyone/everybody/there/guys/gents/folks/team/gm/mate/friends?";

/** What may stand before a step without changing it. */
export const OPENERS = `hi/hello/hey/hiya/heya/yo/howdy/greetings/dear ${ALL} | good? morning/evening/afternoon ${ALL}
  | gm/gg/ok/okay/alright/so/and/then/now/also/first/firstly/finally/lastly/just/simply | game master | go ahead
  | after that/which | on/for/as/during/in? my/our/this turn/round/week i/we | on/for/as/during/in my/our/this turn/round/week/move/go
  | this turn/round/week/time | on top of that | in addition | oh/afterwards/secondly | time to | just a`;

/** "I'll", "we are going to". Their order is fixed, since "will I" asks a question. */
export const INTENTS = `i/we will/shall/am/are/do/have/hereby? | ill/im/well/lets/imma/be | let us/me
  | i/we would like/love to? | id/wed like/love to? | i/we want to? | happy/fine/good/ok/okay with | ill/well have | gonna/wanna
  | want/going/happy/fine/ok/okay/choose/agree/like/decided/chosen/elect/opt to`;

/** What stands before a verb that is used as a noun, as in "start the invasion". */
export const DOING =
  "make/makes/making/start/starts/starting/begin/begins/beginning/launch/launches/mount a/an/the/my/our";

/** What stands between a subject and its verb. */
export const AUXILIARIES = "is/are/will/shall/be/now/then/also/i/we/ill/im";

/** Verbs that every mode with a map shares. */
export const MOVING =
  "move moved send sent go jump fly head travel advance push return bring march proceed relocate reposition redeploy shift transfer dispatch sail warp hop rush launch run ferry carry put";
export const ATTACKING = "attack hit strike assault engage";
export const BUYING = "buy bought purchase get grab spend pay acquire build hire";

/** What may follow a step without changing it. */
export const CLOSERS = `thanks/thx/ty/cheers/gg/lol/then/too/though/tho/edited/first/mate | thank you | thanks in advance | as well | for/from me/us/now
  | for? this turn/round/week/time | im afraid | right? now | as it? is/stands`;

/** What a whole clause may be made of, and then holds no order. A name may follow one of the first line. */
export const GREETINGS = `hi/hello/hey/hiya/dear/thanks/thank/thx/ty/cheers/ta/regards/best/kind/good/morning/evening/gg/sorry
  you/wishes? so/very/a? much/lot/again/luck? ${ALL}`;
export const COURTESIES = `${GREETINGS} | ${OPENERS} | ${CLOSERS} | result/orders/moves/shopping/well | no/nothing/skip/skipping purchases/buys/buying/shopping/transactions/missions
  | here? is/are/heres? my/our orders/turn/go/move/moves/reply/report/result | here you/we? go/goes/are | battle/game/match/final report/result`;

/** A clause of small talk has one of these, and no other words than these, the courtesies and FILLER. */
export const SMALL_TALK = `sorry/apologies/thanks/cheers/congrats/congratulations/gg/wp/ggwp/ggs/haha/rip/ouch/oof/phew/wow/finally
  | crazy/long/quiet/quick/easy one/turn/round/day/week/weekend/game
  | busy/hectic/cool/great/good/nice/perfect/fun/close/tough/epic/brutal/awesome/lovely/enjoyed | well/nicely played/done/fought/flown
  | played it? last/this night/weekend/morning/evening | played it? yesterday/today/tonight | game/games/battle is? done/over/played
  | finished/played the/our game/match/battle | played on monday/tuesday/wednesday/thursday/friday/saturday/sunday | see you soon? | hope youre/everyones/all well
  | was/been at work | forgot | made up my mind | saving/keeping/banking up? my/our/the? credits/money | nothing to buy | not buying anything | buy/buying nothing | nothing much? from me/us
  | for the rebellion/empire/republic/alliance | may the force be with you/us | sent from my phone/iphone/ipad/android/mobile/tablet`;
export const FILLER = `i/im/we/am/are/have/had/been/it/its/that/thats/was/a/an/the/my/our/your/for/about/what/very/really/super/bit/such/to
  | the wait | holding/keeping things/you/everyone up? | turn/round/delay/waiting/patience/lateness/holdup/late/slow/reply/response/week/day/weekend/work/game/games/fight/battle/match/luck | all/everyone/guys/folks/team/mate`;

/** What may stand around the words of a "yes", in any order: "that all looks right to me". */
export const AGREEING = `that/this/it/thats/its/those/these/are/all/everything/the/report/result/refill/list/proposal/is/looks/sounds/seems/very/quite/totally
  | to/by/with/for/from me/us | with that/this/it/the | on/at/from my/our end/side`;

/** Clauses that stand for a verb. Beside a step with one of `verbs` they only repeat it. */
export const ASIDES: readonly (readonly [kind: string, verbs: string, phrases: string])[] = [
  ["ok", "", "ok/okay/k/kk/sure/fine/alright"],
  [
    "yes",
    "confirm accept agree",
    `yes/yep/yeah/yup/yea/aye/y/affirmative/agreed/lgtm/exactly/indeed/true/absolutely/definitely | of course | go for it | spot on
    | about? right/correct/good/fine/ok/okay/accurate/works | thats/is how/what it? went/happened/ended | i/we? im/am/are? happy/fine/good/ok with that/this/it/the/me/us
    | no objection/objections/problem/problems/complaints/changes/arguments/issues | checks out | thatll do | i/we agree to/with that/this/it/the
    | matches my? notes/mine/records? | matches what i/we have/had/got/saw/remember`,
  ],
  [
    "no",
    "reject decline dispute",
    "no/nope/nah | the? that/this/it/thats/its? report/result? is? wrong/incorrect | i/we? disagree",
  ],
  [
    "idle",
    "pass finish report order",
    `no more/other/further/army/squadron? move/moves/movement/orders | nothing else/more? to? do/move? | over to you | your turn/move/go
    | thats all/it/everything | that is all/it | i/we? will? ill/well? do nothing | i/we? im/am/are? hold/holding position
    | everything/everyone else? stays put/home? | i/we? will/am/are? ill/im/well? sit/sitting this/it one/turn/round? out`,
  ],
  [
    "excuse",
    "roll",
    "i/we? have? no time to/for a? play/game | i/we? cant/cannot play/make/meet it/up? | i/we? cant/cannot get/fit/find a/the? game/time in?",
  ],
];

/** Turns of phrase, after the words that say the same. */
export const IDIOMS: readonly (readonly [plainly: string, phrases: string])[] = [
  ["pass", "skip/skipping my/our/this/the? turn/go | turn over/complete | all done"],
  ["done", "thats my/our turn/go done/over? | thats it/all for/from me/us | thats me done"],
  ["roll", "let the dice decide | roll? the? dice for | use/using the? dice | settle/decide it/this? with the? dice"],
  ["confirm", "i/we? can confirm"],
  ["concede", "concede the war"],
  ["invasion", "ground attack/assault"],
  ["invade", "take the planet"],
  ["drop", "take out | get rid of"],
  ["with", "using"],
  ["choose", "lets/ill/well go with"],
  ["to", "is/are? off to | follow/follows/following to | out/on/in/down/across/forward/straight to"],
  ["move to", "set/sets/setting a? course for/to"],
  ["we won", "is ours/mine"],
  ["return", "fall/falls/falling/pull/pulls/pulling back"],
  ["it", "that/this one"],
  ["away week", "cant/cannot play/make week"],
  ["into", "onto"],
  ["send", "ship the/my/our | follow up with"],
  ["retreat to", "withdraw/withdraws/withdrawing to"],
  ["a", "one/a lot/set/batch/round of"],
  ["accept", "go with the? suggested/proposed/suggestion/proposal"],
  ["on time", "on? points? when time ran/was out/called/up"],
  ["lost", "it? cost me/us"],
  ["give", "can have"],
  ["due", "has/have until | needs/has/must to? be in/done/played by"],
  ["proposed", "what/whats is/was? proposed/suggested"],
  ["get", "pick/picking up | call/calling in/for/up"],
  ["attack", "go/goes/going after"],
  ["away", "on holiday/vacation | out of town"],
  ["from", "out/off of"],
  ["away next", "cant/cannot play/make it? next | out/unavailable next"],
  ["won", "takes/took it | take/takes/took/got the win | came out on top"],
  ["beat me", "got me"],
  ["died", "kia | didnt make it | didnt survive | went down | both died"],
  ["killed", "shot down | blown/blew up | took/taken out"],
  ["fled", "ran/got away | flew off the board/mat/table | both fled"],
  ["draw", "its/was/in a tie"],
  [
    ", no losses",
    "without any? losses/loss/casualties | without losing a/any/anything/anyone ship/ships? | with no losses | everyone/everything/all my/our? ships/else? survived/lived | i/we? didnt lose anything/anyone",
  ],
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
