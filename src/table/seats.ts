// Who is who. People are bound to roles by Steam id, so a colour alone gives nothing away.
import { eachOf } from "../engine/memo";
import { GUEST, guestParty, type Person, type Ruling } from "../engine/office";
import { GM, PUBLIC, type Party } from "../engine/prompt";
import type { Seat } from "../engine/scene";
import { clipped, harmless } from "../engine/text";

export interface Member extends Person {
  readonly role: Party;
  /** How many rulings there had been when this person sat down. Only later ones can unseat them. */
  readonly since?: number;
}

function ruled(members: readonly Member[], { steam, name, role, change }: Ruling): Member[] {
  const others = members.filter((member) => member.role !== role || (change !== "replace" && member.steam !== steam));
  return change === "leave" ? others : [...others, { steam, name, role }];
}

export function nameOf(player: Player): string {
  return clipped(harmless(player.steam_name ?? "Someone"), 24);
}

export function playerWith(steam: string | undefined): Player | undefined {
  return Player.getPlayers().find((player) => player.steam_id === steam);
}

export function playerIn(color: string): Player | undefined {
  return Player.getPlayers().find((player) => player.color === color);
}

const seatWith = eachOf((color: string, seats: readonly Seat[]) => seats.find(({ colors }) => colors.includes(color)));

export class Seats {
  /** Until the campaign has `begun` there is no secret, and seats are free. */
  constructor(
    readonly all: readonly Seat[],
    /** Those who took a seat. The game master's rulings lie over this, so that undo can take them back. */
    public bound: readonly Member[],
    private readonly begun: () => boolean,
    private readonly rulings: () => readonly Ruling[],
  ) {}

  members(): readonly Member[] {
    const rulings = this.rulings();
    if (rulings.length === 0) return this.bound;
    const arrivals = (at: number): Member[] =>
      this.bound.filter(({ since }) => Math.min(since ?? 0, rulings.length) === at);
    let members = arrivals(0);
    rulings.forEach((ruling, at) => {
      members = [...ruled(members, ruling), ...arrivals(at + 1)];
    });
    return members;
  }

  seatOf(color: string): Seat | undefined {
    return seatWith(color, this.all);
  }

  nameOfRole(role: Party): string {
    return this.all.find((seat) => seat.role === role)?.name ?? "The host";
  }

  holds(player: Player, role: Party): boolean {
    return this.members().some((member) => member.steam === player.steam_id && member.role === role);
  }

  /** The game master sees everything anyway, and so may sit anywhere. The guest's seat shows nothing secret. */
  isAdmitted(player: Player, role: Party): boolean {
    return !this.begun() || role === GUEST || this.holds(player, role) || this.holds(player, GM);
  }

  roleOf(player: Player): Party {
    const role = this.seatOf(player.color)?.role;
    if (role === GUEST) return guestParty(player.steam_id ?? "");
    return role !== undefined && this.isAdmitted(player, role) ? role : PUBLIC;
  }

  playersOf(role: Party): Player[] {
    return Player.getPlayers().filter((player) => this.roleOf(player) === role);
  }

  /** The people who have a say when this player wants the role: its holders, or whoever stands to lose by it. */
  guardians(player: Player, role: Party): Member[] {
    const holders = this.members().filter((member) => member.role === role);
    const ally = this.all.find((seat) => seat.role === role)?.ally;
    if (holders.length === 0 && ally !== undefined && !this.holds(player, ally))
      holders.push(...this.members().filter((member) => member.role === ally));
    if (holders.length > 0) return [...holders, ...this.members().filter((member) => member.role === GM)];
    // A role that a ruling emptied is not there for the taking.
    if (this.rulings().some((ruling) => ruling.role === role))
      return [...this.members(), { steam: "", name: "", role }];
    const others = this.members().filter(({ steam }) => steam !== player.steam_id);
    if (others.length === this.members().length) return [];
    // A new game master sees the other side's secrets, and a player who changes sides takes the old one's along.
    return others.filter((member) => member.role !== GM && this.holds(player, member.role) !== (role === GM));
  }

  maySit(player: Player, role: Party): boolean {
    return this.isAdmitted(player, role) || this.guardians(player, role).length === 0;
  }

  rolesOf(player: Player): Party[] {
    return this.members()
      .filter(({ steam }) => steam === player.steam_id)
      .map(({ role }) => role);
  }

  /** Someone who takes another side gives up a side that has other players. A lone player keeps both. */
  bind(player: Player, role: Party): void {
    const shared = (old: Member): boolean =>
      this.members().some((other) => other.role === old.role && other.steam !== old.steam);
    const leaves = (old: Member): boolean =>
      old.steam === player.steam_id && old.role !== GM && old.role !== role && shared(old);
    if (role !== GM) this.bound = this.bound.filter((old) => !leaves(old));
    const member = { steam: player.steam_id ?? "", name: nameOf(player), role, since: this.rulings().length };
    if (!this.holds(player, role)) this.bound = [...this.bound, member];
  }

  /** Team-mates see each other's hidden zones, so a side's team is for that side alone. */
  enforceTeams(): void {
    for (const player of Player.getPlayers()) {
      const role = this.roleOf(player);
      const due = this.all.find((seat) => seat.role === role)?.team;
      const trespasses = due === undefined && this.all.some(({ team }) => team !== undefined && team === player.team);
      if (trespasses || (due !== undefined && player.team !== due)) player.team = (due ?? "None") as Team;
    }
  }
}
