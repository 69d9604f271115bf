// A report in plain words: "winner light on time, lost wedge, d0 d1, luke fled".
import { sortedBy } from "../lib/collections";
import { folded } from "../lib/letter-case";
import { accept, refuse, type Result } from "../lib/result";
import { wholeNumber } from "../lib/text";
import { type Claim, cornerIn, isNothing, KILLING, LOSING, THEY, WE, WINNING } from "../shell/messages/claims";
import { listHas, tokensOf, withoutIdle, wordKey } from "../shell/messages/phrases";
import { splitAt, tally } from "../shell/messages/slots";
import type { Briefing } from "./briefing";
import { type Finish, isMortal, type Report, shipIds, WINNERS } from "./report";
import { filledIn } from "./report-form";

export const REPORT_KEYS = [
  WINNING,
  `${LOSING} ${KILLING} defeat`,
  "fled flees escaped",
  "beat beats beaten defeated",
  "draw drew tied drawn",
  "conceded concedes concede concession surrendered",
  "forfeited forfeit forfeits",
  "time",
  "score",
  "honoured honored honour honor mvp",
];
const FINISHES = "conceded forfeited time";

class ReportReader {
  winner: string | undefined;
  readonly lost: string[] = [];
  readonly spared: string[] = [];
  readonly honoured: string[] = [];
  private readonly corners: { id: string; label: string }[];

  /** `own` is the writer's corner. */
  constructor(
    private readonly briefing: Briefing,
    nameOf: (player: string) => string,
    private readonly own: number,
  ) {
    this.corners = briefing.corners.map(({ player, playedBy, force, roster }, at) => ({
      id: WINNERS[at],
      label: `${WINNERS[at]} ${nameOf(player)} ${force} ${playedBy?.name ?? ""} ${roster.factions.join(" ")}`,
    }));
  }

  private cornerOf(words: readonly string[]): number {
    return cornerIn(words, this.corners, this.own);
  }

  private settle(winner: string): string | undefined {
    if (winner !== (this.winner ?? winner)) return "That names two different winners.";
    this.winner = winner;
    return undefined;
  }

  private decide(words: readonly string[], won: boolean): string | undefined {
    const [who, against] = splitAt(words, "against vs over");
    const corner = this.cornerOf(who);
    if (corner < 0)
      return `"${who.join(" ")}" is not the ${won ? "winner" : "loser"}. Name ${this.briefing.corners.map(({ force }) => force).join(" or ")}.`;
    return this.settle(WINNERS[won ? corner : 1 - corner]) ?? (against && this.decide(against, !won));
  }

  private mark(words: readonly string[], owner: number, fate: string): string | undefined {
    const { briefing } = this;
    if (isNothing(words)) return undefined;
    if (shipIds(briefing, 0).length === 0)
      return "A ground battle needs only its winner: the losing army is destroyed.";
    const corner = words.some((word) => listHas("my our", wordKey(word))) ? this.own : owner;
    const ships = briefing.corners.flatMap(({ roster }, at) =>
      shipIds(briefing, at)
        .filter(() => corner < 0 || at === corner)
        .map((id, place) => ({ id, label: `${WINNERS[at]} ${roster.units[place].name}`, unit: roster.units[place] })),
    );
    const told = fate === "lost" ? this.lost : fate === "fled" ? this.spared : this.honoured;
    const coded = words.flatMap((word) => ships.filter(({ id }) => id === wordKey(word)));
    const whole = corner >= 0 && listHas("all everything", withoutIdle(tokensOf(words.join(" ")), "ships").join("-"));
    const taken = whole ? ships.map(({ id }) => id) : coded.length === words.length ? coded.map(({ id }) => id) : [];
    const left = ships.map((ship) => ({ ...ship, most: told.includes(ship.id) ? 0 : 1 }));
    const fault = taken.length > 0 ? undefined : tally(words, left, taken, "one of the ships left in this battle");
    if (fault) return fault.reason;
    for (const { id, unit } of taken.flatMap((own) => ships.filter((ship) => ship.id === own))) {
      if (fate === "honoured") this.honoured.push(id);
      else if (!this.lost.includes(id)) this.lost.push(id);
      if (fate === "fled" && isMortal(briefing, unit) && !this.spared.includes(id)) this.spared.push(id);
    }
    return undefined;
  }

  /** Says what is wrong with the claim, if anything is. A bare name shares the fate of the claims beside it. */
  take(claims: readonly Claim[], at: number): string | undefined {
    const { key, said, after, before: written } = claims[at];
    // "It's a win" is the writer's, and the "a" is not short for "attacker".
    const isOwn = written.join(" ") === "a" && after.length === 0 && listHas("winner lost", key);
    const before = isOwn ? ["we"] : written;
    const [both, side] = [[...before, ...after], this.cornerOf(before)];
    const bare = tokensOf(both.join(" ")).every((token) => token === "a");
    if (key === "score") return bare ? undefined : 'Give the score as in "24-17", the higher first.';
    if (key === "winner" && tokensOf(both.join(" ")).length === 0 && claims[at + 1]?.key === "draw") return undefined;
    if (key === "winner")
      return this.decide(
        listHas("won victory", said) && before.length === 0 && this.cornerOf(after) < 0 ? ["we", ...after] : both,
        true,
      );
    if (key === "draw")
      return bare || (side >= 0 && said !== "draw" && after.length === 0)
        ? this.settle("draw")
        : `"${both.join(" ")}" is not the winner.`;
    // "Beaten by", "lost to" and "conceded to" name the winner last.
    const mark = tokensOf(after.join(" ")).length > 0 ? wordKey(after[0]) : "";
    const beaten = listHas(key === "beat" ? "by" : key === "lost" ? "to against" : "to", mark);
    if (key === "lost" && mark === "by") return `Say only what was ${said}, and not by whom.`;
    const subject = before.length > 0 ? before : ["we"];
    if (beaten && listHas("beat lost conceded forfeited", key))
      return this.decide([...subject, "vs", ...after.slice(1)], false);
    const loser = listHas("beaten loss defeat", said) && (said === "beaten" ? after : before).length === 0;
    if (loser && this.cornerOf(both) >= 0) return this.decide(both, false);
    if (key === "beat")
      return after.length > 0 && (before.length > 0 || said === "beat")
        ? this.decide([...subject, "vs", ...after], true)
        : 'Say who beat whom, or "lost" and the ships.';
    if (listHas(FINISHES, key))
      return bare ? undefined : key === "time" ? 'Say who won, as in "light won on time".' : this.decide(both, false);
    if (key === "") {
      const opened = claims
        .slice(0, at)
        .filter((own) => own.key !== "")
        .pop();
      const closing = claims.slice(at).find((own) => own.key !== "");
      const lists = (own: Claim | undefined, last: boolean): boolean =>
        own !== undefined &&
        listHas("lost fled honoured", own.key) &&
        (last
          ? own.after.length === 0 && own.before.length > 0 && this.cornerOf(own.before) < 0
          : own.after.length > 0);
      const earlier = lists(opened, false) ? opened : undefined;
      const list = earlier ?? (lists(closing, true) ? closing : undefined);
      if (!list || (lists(closing, true) && closing?.key !== list.key))
        return `Say what "${before.join(" ")}" did: won, lost or fled.`;
      return this.mark(before, -1, list.key);
    }
    if (
      key === "lost" &&
      (side >= 0 || (bare && said === "lost" && at === 0)) &&
      tokensOf(after.join(" ")).length === 0
    )
      return listHas(`${KILLING} losses casualties`, said) ? `Say what was ${said}.` : this.decide(subject, false);
    if (isNothing(both) || bare) return bare ? `Say what was ${said}.` : undefined;
    if (after.length === 0) return this.mark(before, -1, key);
    if (tokensOf(before.join(" ")).length > 0 && side < 0)
      return `Put a comma before "${said}", so that it is clear whom it means.`;
    // "We killed" and "they destroyed" tell of the other side's ships.
    return this.mark(
      after,
      side >= 0 && listHas(KILLING, said) ? (listHas(`${WE} ${THEY}`, wordKey(before[0])) ? 1 - side : -1) : side,
      key,
    );
  }
}

/** "24-17", "24:17" or "24 to 17" among the words, and the other words. */
function scoreIn(words: readonly string[]): { points?: number[]; rest: string[] } {
  for (let at = 0; at < words.length; at++) {
    for (const end of [at + 1, at + 2, at + 3]) {
      const points = tokensOf(words.slice(at, end).join(" "), folded, ["to"]).map((token) => wholeNumber(token) ?? -1);
      if (points.length === 2 && !points.includes(-1) && words[at] !== "to")
        return { points, rest: [...words.slice(0, at), ...words.slice(end)] };
    }
  }
  return { rest: words.slice() };
}

/** "Dee 34, Ana 20" says that Dee beat Ana 34-20. */
function withScoreLine(claims: readonly Claim[]): readonly Claim[] {
  const lines = claims.slice(0, 2).map(({ key, before }) => ({
    name: before.slice(0, -1),
    points: (key === "" && before.length > 1 ? wholeNumber(wordKey(before[before.length - 1])) : undefined) ?? -1,
  }));
  if (lines.length < 2 || lines.some(({ points }) => points < 0) || lines[0].points === lines[1].points) return claims;
  const [won, lost] = sortedBy(lines, ({ points }) => -points);
  const after = [...lost.name, `${won.points}-${lost.points}`];
  return [{ key: "beat", said: "beat", before: won.name, after }, ...claims.slice(2)];
}

/** `nameOf` gives the names by which a corner's player is known. */
export function readReport(
  briefing: Briefing,
  all: readonly Claim[],
  writer: string,
  nameOf: (player: string) => string,
): Result<Report> {
  const scores: { key: string; points: number[] }[] = [];
  const unscored = (key: string, words: readonly string[]): string[] => {
    const { points, rest } = scoreIn(words);
    if (points) scores.push({ key, points });
    return rest;
  };
  const claims = withScoreLine(all)
    .map((own, at) => {
      // In "lost to Ana, 18-25" the score is the loser's too.
      const key = own.key === "" && at === 1 && wordKey(all[0].after[0] ?? "") === "to" ? all[0].key : own.key;
      return { ...own, before: unscored(key, own.before), after: unscored(key, own.after) };
    })
    .filter(({ key, before }) => key !== "" || before.length > 0);
  const finishes = claims.filter(({ key }) => listHas(FINISHES, key)).map(({ key }) => key as Finish);
  const finish = finishes[0] ?? "played";
  if (finishes.some((other) => other !== finish)) return refuse("That names two different ways in which it ended.");
  const reading = new ReportReader(
    briefing,
    nameOf,
    briefing.corners.findIndex(({ player }) => player === writer),
  );
  for (let at = 0; at < claims.length; at++) {
    const wrong = reading.take(claims, at);
    if (wrong !== undefined) return refuse(wrong);
  }
  const { winner, lost, spared } = reading;
  if (winner === undefined) return refuse('Name the winner, as in "winner light", or say "draw".');
  const draft = { winner, finish, lost: lost.join(","), spared: spared.join(",") };
  const { report, fault } = filledIn({ briefing, draft, prefix: "" });
  if (!report || fault !== undefined) return refuse(fault ?? "");
  const [first, second] = scores[0]?.points ?? [0, 0];
  // The higher score is the winner's only in a game that was played out, and "we won 10-14" says otherwise.
  const unclear =
    winner === "draw"
      ? first !== second
      : listHas("conceded forfeited", finish) || (first < second && scores[0].key !== "lost");
  if (scores.length > 1 || (scores.length === 1 && unclear))
    return refuse("It is not clear whose score is which. Report this one at the table, or without its score.");
  const ranked = [Math.max(first, second), Math.min(first, second)];
  const score = scores.length === 0 ? undefined : winner === "defender" ? ranked.reverse() : ranked;
  return accept({ ...report, score, honoured: reading.honoured.length > 0 ? reading.honoured : undefined });
}
