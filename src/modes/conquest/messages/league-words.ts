// A league's week in plain words: "attack Hoth with reinforcements, sabotage Dee's army".
import { sideOfParty } from "../../../engine/commanders";
import { plainOptions } from "../../../engine/forms";
import { type Answer, fieldOf, openPicks, optionsOf, type Prompt, requiredIn } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { accept, refuse } from "../../../lib/result";
import { listed, trimmed } from "../../../lib/text";
import { FACTION_NAMES } from "../../../lists/editions";
import { claimsIn } from "../../../shell/messages/claims";
import { ATTACKING, BUYING, MOVING } from "../../../shell/messages/english";
import { leftOver, listHas, oneMeant, stemsOf, tokensOf, withoutIdle, wordKey } from "../../../shell/messages/phrases";
import { whichBattle } from "../../../shell/messages/reply-reading";
import { answerFrom, splitAt } from "../../../shell/messages/slots";
import { type Read, replying, type StepToRead, type Verb } from "../../../shell/messages/verbs";
import { billingText, BONUS_NAMES, orderText } from "../league/events";
import { RAID } from "../league/order-form";
import { GAME_BONUSES, type Pairing } from "../league/season";
import { SIDES } from "../setup/settings";
import { lastWeekOf } from "../ui/league/words";
import { commanderName } from "../ui/seat";
import { sideOf } from "../ui/words";
import type { Conquest, ForceView } from "../view";

const ORDER_KEYS = [
  `${ATTACKING} target invade invasion`,
  "defend station stationed guard protect hold stay dig",
  MOVING,
  "raid",
  "reinforcements",
  "intelligence intel",
  "logistics",
  "sabotage",
];
const TAKING = `${BUYING} take`;
const ORDER_WORDS = `${ORDER_KEYS.join(" ")} ${TAKING}`;
const OWN_WORDS = "orbit planet force forces squadron army fleet fighters troops me us down up over back";

/** The force whose whole label is among these words. */
function forceIn(forces: readonly ForceView[], words: readonly string[]): ForceView | undefined {
  const spaced = (text: string): string => ` ${tokensOf(text).join(" ")} `;
  const phrase = spaced(words.join(" "));
  return forces.find(({ id }) => phrase.includes(spaced(id)));
}

/** All of a commander's clauses make one answer, since an order cannot change once the opponent's is in. */
function ordering({ view, prompts, words }: StepToRead<Conquest>): Read {
  const { season, planets, forces } = view.game;
  const all = prompts.filter(({ verb, battle }) => verb === "order" && battle !== undefined);
  const open = all.filter(({ closed }) => closed === undefined);
  if (!season) return undefined;
  if (open.length !== 1)
    return open.length > 1 ? whichBattle(open) : all.length > 0 ? refuse(all[0].closed ?? "") : accept("wait");
  const [{ id, battle, question }] = open;
  const fixture = season.fixtures.filter(({ number }) => number === battle)[0];
  const [attacks, given] = [
    sideOfParty(fixture.attacker) === view.viewer,
    fixture.orders[sideOf(view.viewer) ?? "light"],
  ];
  const own = forces.find(
    (force) => force.commander === open[0].commander && (force.kind === "army") === (fixture.arena === "ground"),
  );
  const picks: Record<string, string | undefined> = {};
  const buys: string[] = [];
  const stemmed = words.map((word) => {
    const stem = stemsOf(wordKey(word)).find((one) => listHas(ORDER_WORDS, one));
    return stem === undefined ? word : `${stem}${word.endsWith(",") ? "," : ""}`;
  });
  const plain = withoutIdle(stemmed, `${TAKING} plus improved some`);
  // "Lothal with reinforcements" is two claims.
  const parted = plain.map((word, at) =>
    word === "with" && listHas(ORDER_KEYS.join(" "), wordKey(plain[at + 1] ?? "")) ? "," : word,
  );
  for (const { key, said, before, after } of claimsIn(parted, ORDER_KEYS)) {
    const field =
      key === "sabotage"
        ? key
        : key === "logistics"
          ? "list"
          : listHas("reinforcements intelligence", key)
            ? ""
            : "planet";
    const mover = field === "planet" ? forceIn(forces, [...before, ...after]) : undefined;
    if (mover && mover.commander === own?.commander && mover !== own)
      return refuse(`Battle ${fixture.number} is fought by ${own?.id ?? ""}, and not by ${mover.id}.`);
    if (mover && mover !== own)
      return refuse(
        `${mover.id} is ${commanderName(view.game, mover.commander)}'s force. Your order in battle ${fixture.number} is for ${own?.id ?? ""}.`,
      );
    const idle = mover ? `${OWN_WORDS} ${mover.side} ${mover.number}` : OWN_WORDS;
    const named = field === "planet" ? withoutIdle([...before, ...after], idle) : withoutIdle(after, "their");
    if (field === "planet" && splitAt(named, "from")[1]) return refuse("Say only where to, and not where from.");
    const bare = tokensOf(named.join(" ")).length === 0;
    const extra =
      field === "planet"
        ? undefined
        : leftOver(field === "" ? [...before, ...after] : before, fixture.arena === "space" ? ["space"] : ["ground"]);
    if (extra) return extra;
    if (listHas("attack raid", key) ? !attacks : key === "defend" && attacks)
      return refuse(
        attacks ? "You attack this week. Name a target." : "You defend this week. Name where your force stands.",
      );
    if (listHas("reinforcements intelligence logistics", key)) buys.push(key);
    const victims = optionsOf(fieldOf(question, field)).flatMap((one) => [
      one,
      { ...one, label: one.label.split(" of ").reverse().join(" ") },
    ]);
    const options = field === "planet" ? plainOptions(planets.map(({ name }) => name)) : victims;
    const implied = key === "raid" ? RAID : said === "stay" ? own?.at : undefined;
    // In "move to Jedha to defend", the second verb needs no planet.
    if (field !== "" && !(bare && (field === "list" || (implied === undefined && picks[field] !== undefined)))) {
      const pick =
        bare && implied !== undefined
          ? accept({ id: implied })
          : oneMeant(
              named.join(" "),
              options,
              field === "planet" ? "a planet" : field === "list" ? "a staged list" : "an enemy force",
            );
      if (!pick.ok) return pick;
      if (pick.value.id !== (picks[field] ?? pick.value.id) || (key === "raid" && !bare))
        return refuse("An order names one planet, and one force to sabotage.");
      picks[field] = pick.value.id;
    }
  }
  // Purchases alone are added to the order that stands.
  const kept = picks.planet === undefined ? given : undefined;
  if (picks.planet === undefined && !kept)
    return refuse(`Name your ${attacks ? "target" : "station"} in the same order.`);
  const picked = (pick: string | undefined): Answer | undefined => (pick === undefined ? undefined : { pick });
  const buy = { picks: GAME_BONUSES.filter((bonus) => buys.includes(bonus) || kept?.buys.includes(bonus) === true) };
  const [sabotage, list] = [picked(picks.sabotage ?? kept?.sabotage), picked(picks.list ?? kept?.list)];
  return replying(id, { fields: { planet: { pick: picks.planet ?? kept?.planet ?? RAID }, buy, sabotage, list } });
}

/** "Absent week 3", "away next week guest Lando". */
function absence({ view, prompts, words }: StepToRead<Conquest>): Read {
  const open = prompts.filter(({ verb }) => verb === "absent");
  if (open.length !== 1)
    return open.length === 0 ? undefined : refuse("Reply under the name of the commander who is away.");
  const [when, guest] = splitAt(words, "guest");
  const ahead = ["this week", "next week"].indexOf(tokensOf(when.join(" ")).join(" "));
  const answer = answerFrom(ahead < 0 ? when : [`${view.game.round + ahead}`], open[0].question);
  return answer.ok
    ? replying(open[0].id, { fields: { ...answer.value.fields, text: guest && { text: guest.join(" ") } } })
    : answer;
}

export const LEAGUE_VERBS: readonly Verb<Conquest>[] = [
  {
    words: "order",
    facts: ORDER_WORDS,
    battle: true,
    read: ordering,
  },
  { words: "absent away", read: absence },
  {
    words: "give donate",
    idle: "credits share rest spare leftover remaining",
    gm: true,
    read: ({ words }) => (splitAt(words, "day days")[1] ? accept({ means: [{ verb: "due", words }] }) : undefined),
  },
];

/** What any commander may write, by the verb of its prompt. */
const HINTS: Record<string, string | undefined> = {
  absent: "absent week (number) [guest (name)]",
  spy: "spy, which buys Intelligence now, so that you see the list before you order",
  plays: "plays (both | space | ground)",
  relist: "relist (your whole list, with its changes)",
  stage: "stage (a pasted list); or starters (faction), to borrow its lists",
};

/** During the muster: lists to borrow, and then the newest of each kind. */
export function deployReplies({ game, viewer }: View<Conquest>, { closed, question }: Prompt): string[] {
  if (closed !== undefined || question.kind !== "form")
    return game.settings.factions[sideOf(viewer) ?? "light"]
      .slice(0, 2)
      .map((faction) => `starters ${FACTION_NAMES[faction]}`);
  const titles = requiredIn(question).map((field) => {
    const newest = openPicks(field.question).pop();
    return game.staged.find(({ id }) => id === newest)?.roster.title ?? "";
  });
  return [`deploy ${listed(titles)}`];
}

export function leagueHint({ game }: View<Conquest>, prompt: Prompt): string[] | undefined {
  const { verb, battle, commander, question, closed } = prompt;
  const hint = HINTS[verb];
  if (hint !== undefined) return [hint];
  if (verb === "starters" || (verb === "callsign" && openPicks(fieldOf(question, "unit")).length === 0)) return [];
  if (verb === "callsign") return ["callsign (veteran) (its new callsign)"];
  if (verb === "volunteer")
    return openPicks(question)[0] === "yes"
      ? ["volunteer, to play twice in a week when someone would have a bye"]
      : undefined;
  if (verb === "report")
    return [
      `battle ${battle ?? 0}: I won | I lost | draw [20-12] [, lost (units, by name or as a0, d1)] [, honoured (unit)] [, note (text)]`,
      "code (the dispatch case's result code)",
    ];
  const budget = game.season?.budgets.find((own) => own.number === battle && own.commander === commander);
  if (verb !== "order" || closed !== undefined || !budget) return verb === "order" ? [] : undefined;
  const open = optionsOf(fieldOf(question, "planet")).filter((option) => option.closed === undefined);
  const attacks = game.season?.fixtures.some(
    ({ number, attacker }) => number === battle && attacker === budget.commander,
  );
  const prices = [
    ...GAME_BONUSES.map((bonus) => `${BONUS_NAMES[bonus]} ${budget.prices[bonus]}`),
    `sabotage (force) ${budget.prices.sabotage}`,
  ];
  return [
    `battle ${battle ?? 0}: ${attacks === true ? "attack" : "defend"} (${open.map(({ label }) => label).join(" | ")})`,
    `In the same order, from your ${budget.credits} credits: buy ${listed(prices, "or")}`,
  ];
}

/** The totals, and the games of this week and the next: a commander's own, or else all. */
export function seasonLines({ game, commander, commanders = [], ending }: View<Conquest>): string[] {
  const { season } = game;
  if (!season || season.week === 0) return [];
  const nameOf = (id: string): string => commanders.find((own) => own.id === id)?.name ?? id;
  const isOwn = ({ attacker, defender }: Pairing): boolean =>
    commander === undefined || attacker === commander || defender === commander;
  const billed = ({ arena, attacker, defender }: Pairing): string =>
    billingText({ arena, attacker: nameOf(attacker), defender: nameOf(defender) });
  const games = season.fixtures
    .filter((own) => isOwn(own))
    .map((own) => {
      const side = sideOf(sideOfParty(commander ?? ""));
      const order = side === undefined || own.stage !== "orders" ? undefined : own.orders[side];
      return `Battle ${own.number}: ${billed(own)}.${order ? ` Your order: ${orderText(order, own.arena, own.attacker === commander)}.` : ""}`;
    });
  const next = season.next.filter((own) => isOwn(own)).map((own) => billed(own));
  const last = commander === undefined || ending ? undefined : lastWeekOf(game, commander);
  const finale = season.week === season.weeks ? SIDES.map((side) => season.needs[side]) : [];
  return [
    trimmed(
      [`Light has ${season.totals.light.points} points and Dark ${season.totals.dark.points}.`, ...finale].join(" "),
    ),
    ...(last ? [last.text] : []),
    ...games,
    ...(next.length > 0 ? [`Next week: ${next.join("; ")}.`] : []),
  ];
}
