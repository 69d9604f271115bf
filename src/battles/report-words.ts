// A report in plain words: "winner light on time, lost wedge, d0 d1, luke fled".
import { accept, refuse, type Result } from "../lib/result";
import { wholeNumber } from "../lib/text";
import { type Claim, isNothing, KILLING, LOSING, THEY, WE, WINNING } from "../shell/messages/claims";
import { listHas, meant, oneMeant, tokensOf, wordKey } from "../shell/messages/phrases";
import { countedIn, splitAt } from "../shell/messages/slots";
import type { Briefing } from "./briefing";
import { type Finish, isMortal, type Report, shipIds, WINNERS } from "./report";
import { filledIn } from "./report-form";

export const REPORT_KEYS = [
  WINNING,
  `${LOSING} ${KILLING} defeat`,
  "fled flees escaped",
  "beat beats defeated",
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

  /** The corner that the words name, or -1. */
  private cornerOf(words: readonly string[]): number {
    const text = tokensOf(words.join(" ")).join(" ");
    if (listHas(WE, text) || listHas(THEY, text))
      return this.own < 0 ? -1 : listHas(WE, text) ? this.own : 1 - this.own;
    const found = meant(text, this.corners);
    return found.length === 1 ? this.corners.indexOf(found[0]) : -1;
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
    const corner = listHas("my our", wordKey(words[0])) ? this.own : owner;
    const ships = briefing.corners.flatMap(({ roster }, at) =>
      shipIds(briefing, at)
        .filter(() => corner < 0 || at === corner)
        .map((id, place) => ({ id, label: `${WINNERS[at]} ${roster.units[place].name}`, unit: roster.units[place] })),
    );
    const { count, all, rest } = countedIn(words);
    const free = (): typeof ships =>
      ships.filter(
        ({ id }) => !(fate === "lost" ? this.lost : fate === "fled" ? this.spared : this.honoured).includes(id),
      );
    const coded = words.map((word) => ships.filter(({ id }) => id === wordKey(word)));
    const whole = all === true && corner >= 0 && tokensOf(rest.join(" ")).every((token) => token === "ships");
    const byCode = coded.every((found) => found.length === 1);
    const alike = meant(rest.join(" "), free());
    const plural =
      alike.length > 1 &&
      wordKey(rest[rest.length - 1]).endsWith("s") &&
      !tokensOf(alike[0].label).includes(wordKey(rest[rest.length - 1]));
    if (!byCode && !all && count === undefined && plural) return `Say how many of "${rest.join(" ")}".`;
    const named = byCode ? coded.map(([ship]) => ship) : whole ? ships : [];
    for (let i = 0; named.length === 0 || (!byCode && !whole && i < (all ? alike.length : (count ?? 1))); i++) {
      const ship = oneMeant(
        rest.join(" "),
        free().filter((own) => !named.includes(own)),
        "one of the ships left in this battle",
      );
      if (!ship.ok) return ship.reason;
      if (count === 0) return undefined;
      named.push(ship.value);
    }
    for (const { id, unit } of named) {
      if (fate === "honoured") this.honoured.push(id);
      else if (!this.lost.includes(id)) this.lost.push(id);
      if (fate === "fled" && isMortal(briefing, unit) && !this.spared.includes(id)) this.spared.push(id);
    }
    return undefined;
  }

  /** Says what is wrong with the claim, if anything is. A bare name shares the fate of the claims beside it. */
  take(claims: readonly Claim[], at: number): string | undefined {
    const { key, said, before, after } = claims[at];
    const [both, side] = [[...before, ...after], this.cornerOf(before)];
    const bare = tokensOf(both.join(" ")).every((token) => token === "a");
    if (key === "score") return bare ? undefined : 'Give the score as in "24-17", the higher first.';
    if (key === "winner" && tokensOf(both.join(" ")).length === 0 && claims[at + 1]?.key === "draw") return undefined;
    if (key === "winner")
      return this.decide(
        said === "won" && before.length === 0 && this.cornerOf(after) < 0 ? ["we", ...after] : both,
        true,
      );
    if (key === "draw")
      return bare || (side >= 0 && said !== "draw" && after.length === 0)
        ? this.settle("draw")
        : `"${both.join(" ")}" is not the winner.`;
    if (key === "beat")
      return before.length > 0 && after.length > 0
        ? this.decide([...before, "vs", ...after], true)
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
    if (key === "lost" && side >= 0 && tokensOf(after.join(" ")).length === 0)
      return listHas(`${KILLING} losses casualties`, said) ? `Say what was ${said}.` : this.decide(before, false);
    if (key === "lost" && listHas("to against", wordKey(after[0] ?? "")))
      return this.decide([...(before.length > 0 ? before : ["we"]), "vs", ...after.slice(1)], false);
    if (isNothing(both) || bare) return bare ? `Say what was ${said}.` : undefined;
    if (after.length === 0) return this.mark(before, -1, key);
    if (before.length > 0 && side < 0) return `Put a comma before "${said}", so that it is clear whom it means.`;
    // "We killed" and "they destroyed" tell of the other side's ships.
    return this.mark(
      after,
      side >= 0 && listHas(KILLING, said) ? (listHas(`${WE} ${THEY}`, wordKey(before[0])) ? 1 - side : -1) : side,
      key,
    );
  }
}

/** "24-17" or "24:17". */
function scoreIn(word: string): number[] | undefined {
  const parts = tokensOf(word).map((token) => wholeNumber(token) ?? -1);
  return parts.length === 2 && !parts.includes(-1) ? parts : undefined;
}

/** `nameOf` gives the names by which a corner's player is known. */
export function readReport(
  briefing: Briefing,
  all: readonly Claim[],
  writer: string,
  nameOf: (player: string) => string,
): Result<Report> {
  const scores = all.flatMap(({ key, before, after }) =>
    [...before, ...after].flatMap((word) => (scoreIn(word) ? [{ key, points: scoreIn(word) ?? [] }] : [])),
  );
  const unscored = (words: readonly string[]): string[] => words.filter((word) => !scoreIn(word));
  const claims = all
    .map((claim) => ({ ...claim, before: unscored(claim.before), after: unscored(claim.after) }))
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
