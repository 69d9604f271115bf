// What a game master keeps beside any game: places to go back to, due dates, and rulings on who sits where.
import { type Commander, sideOfParty } from "./commanders";
import type { DiceState } from "./dice";
import type { Answer, Party } from "./prompt";

/** A moment that the game can be taken back to. Its snapshot is kept outside the state, under its id. */
export interface Mark {
  readonly id: number;
  readonly group: string;
  /** Names the moment among the log's events, such as "turn 12". */
  readonly key: string;
  readonly label: string;
}

/** Something that is owed, such as a turn or a battle. It may span many prompts. */
export interface Obligation {
  readonly id: string;
  readonly label: string;
  /** A larger one, such as a week's games, whose due date it has unless it has its own. */
  readonly within?: { readonly id: string; readonly label: string };
  /** What happens in place of an answer that comes after the due date. Without this, a late one is taken. */
  readonly whenLate?: string;
}

export interface Person {
  readonly steam: string;
  readonly name: string;
}

export interface Ruling extends Person {
  readonly role: Party;
  readonly change: "join" | "replace" | "leave";
  /** The Steam id of whoever makes way. Without it, all of the role's people do. */
  readonly replaces?: string;
}

/** Fights one battle for a side. */
export interface Guest extends Person {
  readonly matter: string;
  readonly side: Party;
}

/** A correction that one side has proposed to the other. Only its `text` is public. */
export interface Proposal {
  readonly by: Party;
  readonly prompt: string;
  readonly answer: Answer;
  readonly text: string;
}

/** A side or a commander that a bot plays. Everyone may know it. */
export interface BotSeat {
  readonly side: Party;
  readonly bot: string;
}

/** What a side's bot carries from one answer to the next. It is in no view. */
export interface BotMemory {
  readonly side: Party;
  /** Without them, the bot draws its own from the campaign's. */
  readonly dice?: DiceState;
  readonly memory?: object;
}

export interface GmRecords {
  readonly marks: readonly Mark[];
  readonly markCount: number;
  /** In days since 1970. */
  readonly dues: readonly { readonly matter: string; readonly day: number }[];
  readonly rulings: readonly Ruling[];
  readonly guests: readonly Guest[];
  readonly motion?: Proposal;
  readonly bots?: readonly BotSeat[];
  readonly minds?: readonly BotMemory[];
  /** The corrections that going back would undo, each with the count of marks when it was made. */
  readonly corrected?: readonly { readonly since: number; readonly text: string }[];
}

export const NO_RECORDS: GmRecords = { marks: [], markCount: 0, dues: [], rulings: [], guests: [] };

/** An act of the game master, in the log. Every mode's events include it. `back` is the key of a mark returned to. */
export interface Notice {
  readonly kind: "notice";
  readonly text: string;
  readonly back?: string;
}

/** Marks the game as it will stand when it next waits. Each group keeps its last few marks. */
export function bookmark(game: { office: GmRecords }, mark: Omit<Mark, "id">, keep: number): void {
  const { marks, markCount } = game.office;
  const kin = marks.filter(({ group, key }) => group === mark.group && key !== mark.key);
  const lasting = kin.slice(Math.max(0, kin.length - keep + 1));
  const kept = marks.filter((other) => other.group !== mark.group || lasting.includes(other));
  game.office = { ...game.office, marks: [...kept, { ...mark, id: markCount + 1 }], markCount: markCount + 1 };
}

/** The id of the bot that plays a side or a commander. `holder` is the office or a view. */
export function botOf(holder: { readonly bots?: readonly BotSeat[] }, party: Party): string | undefined {
  const { bots } = holder;
  if (!bots) return undefined;
  return (bots.find(({ side }) => side === party) ?? bots.find(({ side }) => side === sideOfParty(party)))?.bot;
}

/** In days since 1970. */
export function dueOf(
  { dues }: Pick<GmRecords, "dues">,
  { id, within }: Omit<Obligation, "label">,
): number | undefined {
  return (dues.find(({ matter }) => matter === id) ?? dues.find(({ matter }) => matter === within?.id))?.day;
}

/** Who sits where: a view, or the office with the game's commanders. */
interface Players {
  readonly bots?: readonly BotSeat[];
  readonly commanders?: readonly Commander[];
}

/** The bot that answers for a whole side: its own, or its first commander's when all of them are bots. */
export function botOfSide(players: Players, side: Party): string | undefined {
  const team = (players.commanders ?? []).filter((commander) => commander.side === side);
  const unmanned = team.length > 0 && team.every(({ id }) => botOf(players, id) !== undefined);
  return botOf(players, unmanned ? team[0].id : side);
}

/** Then there is nobody to agree to a correction, and the side makes it alone. */
export function facesOnlyBots(players: Players, sides: readonly Party[], side: Party): boolean {
  return sides.every((other) => other === side || botOfSide(players, other) !== undefined);
}

/** Gives a side to a bot, or with none back to people. The bot starts with no memory. */
export function seatBot(game: { office: GmRecords }, side: Party, bot?: string): void {
  const { bots = [], minds = [] } = game.office;
  const others = bots.filter((seat) => seat.side !== side);
  game.office = {
    ...game.office,
    bots: bot === undefined ? others : [...others, { side, bot }],
    minds: minds.filter((mind) => mind.side !== side),
  };
}

export const GUEST = "guest";

export function guestParty(steam: string): Party {
  return `${GUEST}:${steam}`;
}

export function isGuest(party: Party): boolean {
  return party.startsWith(guestParty(""));
}
