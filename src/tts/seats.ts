// Who is who. People are bound to roles by Steam id, so a colour alone gives nothing away.
import { type Commander, isCommander, sideOfParty } from "../engine/commanders";
import { GUEST, guestParty, type Ruling } from "../engine/gm-records";
import { GM, type Party, PUBLIC } from "../engine/prompt";
import { membersOf, type RoleHolder } from "../engine/role-holders";
import { eachOf, lastOf } from "../lib/memo";
import { clipped, harmless } from "../lib/text";
import type { Seat } from "../shell/mode";

export function nameOf(player: Player): string {
  return clipped(harmless(player.steam_name ?? "Someone"), 24);
}

/** In hotseat several seats may share one Steam id, so the colour tells them apart for as long as it still fits. */
export function playerWith(steam: string | undefined, color?: string): Player | undefined {
  const same = Player.getPlayers().filter((player) => player.steam_id === steam);
  return same.find((player) => player.color === color) ?? same.find(() => true);
}

export function isHost({ steam_id }: Player): boolean {
  return Player.getPlayers().some((player) => player.host && player.steam_id === steam_id);
}

export function playerIn(color: string): Player | undefined {
  return Player.getPlayers().find((player) => player.color === color);
}

const seatWith = eachOf((color: string, seats: readonly Seat[]) => seats.find(({ colors }) => colors.includes(color)));

/** Each commander has one of the side's colours. Those that are left seat the side's helpers. */
const sharedOut = lastOf((seats: readonly Seat[], commanders: readonly Commander[]): readonly Seat[] => {
  if (commanders.length === 0) return seats;
  return seats.flatMap((whole): Seat[] => {
    const team = commanders.filter(({ side }) => side === whole.role);
    const own = team.map(({ id, name, seat }) => ({
      role: id,
      name,
      colors: whole.colors.filter((_color, at) => at === seat),
      team: whole.team,
    }));
    return [...own, { ...whole, colors: whole.colors.filter((_color, at) => !team.some(({ seat }) => seat === at)) }];
  });
});

/** A commander holds the side's role too. */
function covers(held: Party, role: Party | undefined): boolean {
  return held === role || sideOfParty(held) === role;
}

const ruledMembers = lastOf(membersOf);

function isHolder(members: readonly RoleHolder[], steam: string | undefined, role: Party): boolean {
  return members.some((member) => member.steam === steam && covers(member.role, role));
}

/** The game master sees everything anyway, and so may sit anywhere. The guest's seat shows nothing secret. */
function admits(members: readonly RoleHolder[] | undefined, steam: string | undefined, role: Party): boolean {
  return !members || role === GUEST || isHolder(members, steam, role) || isHolder(members, steam, GM);
}

/** Without `members` the campaign has not begun, and seats are free. */
const roleAt = eachOf(
  (
    color: string,
    steam: string | undefined,
    seats: readonly Seat[],
    members: readonly RoleHolder[] | undefined,
  ): Party => {
    const role = seatWith(color, seats)?.role;
    if (role === GUEST) return guestParty(steam ?? "");
    return role !== undefined && admits(members, steam, role) ? role : PUBLIC;
  },
);

/** Someone at the table. */
export interface Attendee {
  readonly player: Player;
  readonly color: string;
  readonly role: Party;
}

export class Seats {
  private roll: readonly Attendee[] | undefined;

  /** Until the campaign has `begun` there is no secret, and seats are free. */
  constructor(
    private readonly sides: readonly Seat[],
    /** Those who took a seat, before the game master's rulings. */
    public bound: readonly RoleHolder[],
    private readonly begun: () => boolean,
    private readonly rulings: () => readonly Ruling[],
    private readonly commanders: () => readonly Commander[],
  ) {}

  all(): readonly Seat[] {
    return sharedOut(this.sides, this.commanders());
  }

  members(): readonly RoleHolder[] {
    return ruledMembers(this.bound, this.rulings());
  }

  seatOf(color: string): Seat | undefined {
    return seatWith(color, this.all());
  }

  nameOfRole(role: Party): string {
    return this.all().find((seat) => seat.role === role)?.name ?? "The host";
  }

  holds({ steam_id }: Player, role: Party): boolean {
    return isHolder(this.members(), steam_id, role);
  }

  isAdmitted({ steam_id }: Player, role: Party): boolean {
    return admits(this.begun() ? this.members() : undefined, steam_id, role);
  }

  roleOf({ color, steam_id }: Player): Party {
    return roleAt(color, steam_id, this.all(), this.begun() ? this.members() : undefined);
  }

  everyone(): readonly Attendee[] {
    return (
      this.roll ?? Player.getPlayers().map((player) => ({ player, color: player.color, role: this.roleOf(player) }))
    );
  }

  /** Each look at a player is a call to TTS. So `run`, in which nobody changes seats, looks only once. */
  whileSeated(run: () => void): void {
    const { roll } = this;
    this.roll = this.everyone();
    run();
    this.roll = roll;
  }

  /** After a fault. */
  restore(bound: readonly RoleHolder[]): void {
    this.bound = bound;
    this.roll = undefined;
  }

  attending(role: Party): Attendee[] {
    return this.everyone().filter((own) => covers(own.role, role));
  }

  playersOf(role: Party): Player[] {
    return this.attending(role).map(({ player }) => player);
  }

  /**
   * Who may let this player into the role, in the order in which they are asked. With none of them here, the host is.
   * There is no list when nobody needs to be asked.
   */
  guardians(player: Player, role: Party): readonly RoleHolder[] | undefined {
    if (this.isAdmitted(player, role)) return undefined;
    const members = this.members();
    const holdersOf = (own: Party | undefined): RoleHolder[] => members.filter((member) => covers(member.role, own));
    // A commander's empty seat is guarded by the team-mates.
    const ally = isCommander(role) ? sideOfParty(role) : this.all().filter((seat) => seat.role === role)[0].ally;
    const allied = ally !== undefined && this.holds(player, ally);
    if (allied && isCommander(role) && holdersOf(role).length === 0) return undefined;
    const holders = holdersOf(holdersOf(role).length > 0 || allied ? role : ally);
    if (holders.length > 0) return [...holders, ...holdersOf(GM)];
    // A role that nobody holds may be played by message or by a bot, and is not there for the taking.
    if (holdersOf(GM).length > 0 || this.rulings().some((ruling) => ruling.role === role)) return holdersOf(GM);
    // A new game master sees the other side's secrets, and a player who changes sides takes the old one's along.
    const others = this.rolesOf(player).length === 0 ? [] : members.filter(({ steam }) => steam !== player.steam_id);
    const losers = others.filter((member) => this.holds(player, sideOfParty(member.role)) !== (role === GM));
    if (!isHost(player)) return role === GM ? losers : [];
    return losers.length > 0 ? losers : undefined;
  }

  maySit(player: Player, role: Party): boolean {
    return this.guardians(player, role) === undefined;
  }

  rolesOf(player: Player): Party[] {
    return this.members()
      .filter(({ steam }) => steam === player.steam_id)
      .map(({ role }) => role);
  }

  /** Someone who takes another side gives up a side that has other players. A lone player keeps both. */
  bind(player: Player, role: Party): void {
    const shared = (old: RoleHolder): boolean =>
      this.members().some((other) => sideOfParty(other.role) === sideOfParty(old.role) && other.steam !== old.steam);
    const leaves = (old: RoleHolder): boolean =>
      old.steam === player.steam_id && old.role !== GM && old.role !== role && shared(old);
    if (role !== GM) this.bound = this.bound.filter((old) => !leaves(old));
    const member = { steam: player.steam_id ?? "", name: nameOf(player), role, since: this.rulings().length };
    if (!this.holds(player, role)) this.bound = [...this.bound, member];
  }

  /** Team-mates see each other's hidden zones, so a side's team is for that side alone. */
  enforceTeams(): void {
    for (const player of Player.getPlayers()) {
      const role = this.roleOf(player);
      const due = this.all().find((seat) => seat.role === role)?.team;
      const trespasses = due === undefined && this.all().some(({ team }) => team !== undefined && team === player.team);
      if (trespasses || (due !== undefined && player.team !== due)) player.team = (due ?? "None") as Team;
    }
  }
}
