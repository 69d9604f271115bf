// A report in plain words: "winner light on time, lost wedge, d0 d1, luke fled, note he had left the mat".
import { accept, refuse, type Result } from "../lib/result";
import { lowered, wholeNumber } from "../lib/text";
import { meant, oneMeant, tokensOf } from "../shell/messages/phrases";
import type { Briefing } from "./briefing";
import { isMortal, shipIds, WINNERS, type Finish, type Report } from "./report";
import { filledIn } from "./report-form";

const WINNING = ["winner", "won", "wins", "win", "victory"];
const LOSING = ["lost", "loses", "lose", "losses", "died", "dead", "killed", "destroyed"];
const YIELDING = ["conceded", "concedes", "concede", "concession", "forfeit", "forfeits", "forfeited"];
const NOTHING = ["none", "no", "nothing", "nobody"];

/** What stands before a key word and after it, up to the next comma or key word. */
interface Clause {
  key: "winner" | "lost" | "fled" | "finish" | "";
  before: string[];
  after: string[];
}

function keyOf(token: string): Clause["key"] {
  if (WINNING.includes(token)) return "winner";
  if (LOSING.includes(token)) return "lost";
  return token === "fled" ? "fled" : YIELDING.includes(token) || token === "time" ? "finish" : "";
}

function clausesOf(words: readonly string[]): { clauses: Clause[]; finishes: Finish[] } {
  const fresh = (): Clause => ({ key: "", before: [], after: [] });
  const clauses = [fresh()];
  const finishes: Finish[] = [];
  for (const word of words.join(" ").replaceAll(",", " , ").split(" ")) {
    const token = tokensOf(word).join("");
    const key = keyOf(token);
    if (word === "," || token === "and" || (key !== "" && clauses[clauses.length - 1].key !== ""))
      clauses.push(fresh());
    const clause = clauses[clauses.length - 1];
    if (key === "finish")
      finishes.push(token === "time" ? "time" : token.startsWith("forfeit") ? "forfeited" : "conceded");
    if (key !== "") clause.key = key;
    else if (token !== "" && token !== "and") (clause.key === "" ? clause.before : clause.after).push(word);
  }
  return { clauses: clauses.filter(({ key, before }) => key !== "" || before.length > 0), finishes };
}

class ReportReader {
  winner: string | undefined;
  readonly lost: string[] = [];
  readonly spared: string[] = [];
  /** A bare name goes on the list that was last begun. */
  private list: "lost" | "fled" | undefined;
  private readonly corners: { id: string; label: string }[];

  constructor(
    private readonly briefing: Briefing,
    nameOf: (player: string) => string,
    private readonly finish: Finish,
  ) {
    this.corners = briefing.corners.map(({ player, force }, at) => ({
      id: WINNERS[at],
      label: `${WINNERS[at]} ${nameOf(player)} ${force}`,
    }));
  }

  private decide(words: readonly string[], won: boolean): string | undefined {
    const options = won ? [...this.corners, { id: "draw", label: "a draw" }] : this.corners;
    const named = oneMeant(words.join(" "), options, won ? "the winner" : "the loser");
    if (!named.ok) return named.reason;
    const winner = won ? named.value.id : WINNERS[named.value.id === "attacker" ? 1 : 0];
    if (winner !== (this.winner ?? winner)) return "That names two different winners.";
    this.winner = winner;
    return undefined;
  }

  private mark(words: readonly string[], owner: readonly string[], fled: boolean): string | undefined {
    const { briefing } = this;
    const tokens = tokensOf(words.join(" "));
    if (tokens.every((token) => NOTHING.includes(token))) return undefined;
    if (briefing.arena === "ground") return "A ground battle needs only its winner: the losing army is destroyed.";
    const sides = owner.length > 0 ? meant(owner.join(" "), this.corners) : this.corners;
    const ships = briefing.corners.flatMap(({ roster }, corner) =>
      shipIds(briefing, corner)
        .filter(() => sides.includes(this.corners[corner]))
        .map((id, at) => ({
          id,
          label: `${WINNERS[corner]} ${roster.units[at].name}`,
          mortal: isMortal(briefing, roster.units[at]),
        })),
    );
    const ids = words.map((word) => tokensOf(word).join(""));
    const coded = ids.every((key) => ships.some(({ id }) => id === key));
    const copies = wholeNumber(tokens[0]);
    const name = (copies === undefined ? tokens : tokens.slice(tokens[1] === "x" ? 2 : 1)).join(" ");
    for (let i = 0; i < (coded ? ids.length : (copies ?? 1)); i++) {
      const key = ids[i];
      const free = ships.filter(({ id }) => !(fled ? this.spared : this.lost).includes(id));
      const ship = coded
        ? accept(ships.filter(({ id }) => id === key)[0])
        : oneMeant(name, free, "one of the ships left in this battle");
      if (!ship.ok) return ship.reason;
      const { id, mortal } = ship.value;
      if (!this.lost.includes(id)) this.lost.push(id);
      if (fled && mortal && !this.spared.includes(id)) this.spared.push(id);
    }
    return undefined;
  }

  /** Says what is wrong with the clause, if anything is. */
  take({ key, before, after }: Clause): string | undefined {
    const side = before.length > 0 && meant(before.join(" "), this.corners).length > 0;
    if (key === "winner") return this.decide([...before, ...after], true);
    if (key === "finish" && before.length + after.length === 0) return undefined;
    if (key === "finish" && this.finish === "time") return 'Say who won, as in "light won on time".';
    if (key === "finish") return this.decide([...before, ...after], false);
    if (key === "" && tokensOf(before.join(" ")).includes("draw")) return this.decide(before, true);
    if (key === "" && this.list === undefined) return `Say what "${before.join(" ")}" did: won, lost or fled.`;
    if (key === "") return this.mark(before, [], this.list === "fled");
    if (after.length === 0)
      return side && key === "lost" ? this.decide(before, false) : this.mark(before, [], key === "fled");
    if (before.length > 0 && !side) return `Put a comma before "${key}", so that it is clear whom it means.`;
    this.list = key;
    return this.mark(after, before, key === "fled");
  }
}

/** `nameOf` gives the names by which a corner's player is known. */
export function readReport(
  briefing: Briefing,
  words: readonly string[],
  nameOf: (player: string) => string,
): Result<{ report: Report; note: string }> {
  const noted = words.findIndex((word) => tokensOf(word).join("") === "note");
  const tail = noted < 0 ? [] : words.slice(noted + 1);
  const late = tail.find(
    (word, at) => at > 0 && tail[at - 1].endsWith(",") && ["lost", "fled"].includes(lowered(word)),
  );
  if (late !== undefined) return refuse(`"${late}" stands in the note, where it would not count. Put the note last.`);
  const { clauses, finishes } = clausesOf(noted < 0 ? words : words.slice(0, noted));
  const finish = finishes[0] ?? "played";
  if (finishes.some((other) => other !== finish)) return refuse("That names two different ways in which it ended.");
  const reading = new ReportReader(briefing, nameOf, finish);
  for (const clause of clauses) {
    const wrong = reading.take(clause);
    if (wrong !== undefined) return refuse(wrong);
  }
  const { winner, lost, spared } = reading;
  if (winner === undefined) return refuse('Name the winner, as in "winner light", or say "draw".');
  const draft = { winner, finish, lost: lost.join(","), spared: spared.join(",") };
  const { report, fault } = filledIn({ briefing, draft, prefix: "" });
  return report && fault === undefined ? accept({ report, note: tail.join(" ") }) : refuse(fault ?? "");
}
