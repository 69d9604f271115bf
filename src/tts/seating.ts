// People arriving, leaving and changing seats. TTS reports these after the fact, so a wrong move is undone.
import { askedOf } from "../engine/commanders";
import type { Kinds } from "../engine/game";
import { GUEST } from "../engine/gm-records";
import { GM, type Party } from "../engine/prompt";
import { sortedBy } from "../lib/collections";
import { listed } from "../lib/text";
import { debtsOf } from "../shell/gm/deadlines";
import { standingText } from "../shell/messages/recap";
import type { Seat } from "../shell/mode";
import type { Campaign } from "./campaign";
import { announce, note, tell, warn } from "./chat";
import { nameOf, playerIn, playerWith } from "./seats";
import { isTyping } from "./text-box";

const RECAP_LINES = 6;
let reviewing = false;

/** What happened last time, and what is awaited now. */
export function welcome<K extends Kinds>(campaign: Campaign<K>, player: Player): void {
  const view = campaign.view(campaign.seats.roleOf(player));
  campaign.scene.frameAction(player);
  if (!campaign.begun()) return;
  if (view.log.length > 0) note(player, "Last time:");
  for (const entry of view.log.slice(0, RECAP_LINES).reverse())
    note(player, `- ${campaign.mode.rules.describe(entry)}`);
  tell(player, `Now: ${standingText(campaign.session)}`);
}

function admit<K extends Kinds>(campaign: Campaign<K>, player: Player, { role, name }: Seat): void {
  campaign.seats.bind(player, role);
  const also = campaign.seats.rolesOf(player).length > 1 ? " as well" : "";
  campaign.changed(false);
  announce(
    role === GM
      ? `${nameOf(player)} is game master${also}, and sees everything.`
      : `${nameOf(player)} ${nameOf(player) === name ? "sits down" : `plays ${name}`}${also}.`,
  );
}

/** TTS does not report a question that is dismissed, so no answer within this time counts as a refusal. */
const PETITION_SECONDS = 30;

/** With none of the role's people here the host decides, who can read the save in any case. */
function petition<K extends Kinds>(campaign: Campaign<K>, player: Player, seat: Seat): void {
  const everyone = Player.getPlayers();
  const guardians = campaign.seats.guardians(player, seat.role) ?? [];
  const present = guardians.flatMap(({ steam }) => everyone.filter(({ steam_id }) => steam_id === steam));
  const judge = present.length > 0 ? present[0] : everyone.find(({ host }) => host);
  const [steam, color, taken] = [player.steam_id, player.color, `That seat belongs to ${seat.name}'s players.`];
  if (!judge) return warn(player, taken);
  const name = nameOf(judge);
  // The question would replace the box, and what is typed in it.
  if (isTyping(judge)) return warn(player, `${taken} ${name} is busy: try again in a minute.`);
  const withApplicant = (run: (applicant: Player) => void): void =>
    campaign.guarded(() => {
      const applicant = playerWith(steam, color);
      if (applicant) run(applicant);
    });
  const roles = campaign.seats.rolesOf(player).map((role) => campaign.seats.nameOfRole(role));
  const already = roles.length > 0 ? ` ${nameOf(player)} sits as ${listed(roles)} already.` : "";
  let allowed = false;
  judge.showConfirmDialog(
    `${nameOf(player)} asks to sit as ${seat.name}, and would see its secrets.${already} Allow it? Everyone will be told.`,
    () =>
      withApplicant((applicant) => {
        allowed = true;
        admit(campaign, applicant, seat);
        sit(campaign, applicant, seat.role);
      }),
  );
  warn(player, `${taken} ${name} has been asked to let you in.`);
  const refused = (applicant: Player): void => {
    if (!allowed && !campaign.seats.isAdmitted(applicant, seat.role))
      warn(applicant, `${name} has not let you sit as ${seat.name}. To ask again, take the seat again.`);
  };
  Wait.time(() => withApplicant(refused), PETITION_SECONDS);
}

export function sit<K extends Kinds>(campaign: Campaign<K>, player: Player, role: Party): void {
  const { seats } = campaign;
  const seat = seats.all().find((own) => own.role === role);
  if (!seat) return warn(player, "That commander has left the campaign.");
  const free = seat.colors.find((color) => !playerIn(color));
  if (seat.colors.includes(player.color)) warn(player, `You are already seated as ${seat.name}.`);
  else if (role === GM && !player.admin) warn(player, "Only the host or a promoted player can sit in Black.");
  else if (free === undefined) warn(player, `${seat.name} has no free seat.`);
  else if (!seats.maySit(player, role)) petition(campaign, player, seat);
  else player.changeColor(free as ColorLiteral);
}

/** Someone with several roles sees another's secrets with each change of seat, so everyone is told. */
export function seatTaken<K extends Kinds>(campaign: Campaign<K>, player: Player): void {
  const { seats } = campaign;
  if (seats.rolesOf(player).length > 1)
    announce(`${nameOf(player)} now sits as ${seats.seatOf(player.color)?.name ?? "a spectator"}.`);
  welcome(campaign, player);
}

/** Moving someone raises the very event that reviews the seats. */
function undisturbed(move: () => void): void {
  if (reviewing) return;
  reviewing = true;
  try {
    move();
  } finally {
    reviewing = false;
  }
}

export function isReviewingSeats(): boolean {
  return reviewing;
}

function standUp(player: Player): Player {
  const steam = player.steam_id;
  player.changeColor("Grey");
  return playerWith(steam, "Grey") ?? player;
}

/** Why the seats are looked at. Only someone who has just picked a seat is asked about. */
export type Occasion = "start" | "load" | "ruling" | "change";

/** Binds those who may have the role whose seat they are in, and stands the others up. */
export function reviewSeats<K extends Kinds>(campaign: Campaign<K>, occasion: Occasion): void {
  undisturbed(() => {
    const { seats } = campaign;
    // Judged before any is bound, so that partners who start together are both let in.
    const newcomers = Player.getPlayers().flatMap((player) => {
      const seat = seats.seatOf(player.color);
      return seat && !seats.isAdmitted(player, seat.role)
        ? [{ player, seat, free: occasion === "start" || seats.maySit(player, seat.role) }]
        : [];
    });
    for (const { player, seat, free } of newcomers) {
      if (free) admit(campaign, player, seat);
      else if (occasion === "change") petition(campaign, standUp(player), seat);
      else if (occasion === "ruling") warn(standUp(player), `You no longer sit as ${seat.name}.`);
      else warn(standUp(player), `That seat belongs to ${seat.name}'s players. Take it again to ask for it.`);
    }
    seats.enforceTeams();
    campaign.assignZones();
  });
}

/** An invitation is kept after its battle, but no longer gives a right to the seat. */
function isInvited<K extends Kinds>({ session }: Campaign<K>, { steam_id }: Player): boolean {
  const guest = session.state.office.guests.find(({ steam }) => steam === steam_id);
  return guest !== undefined && debtsOf(session).some(({ matter }) => matter.id === guest.matter);
}

/** The seats that are a person's own, with any that the game waits on first. */
function ownSeats<K extends Kinds>(campaign: Campaign<K>, player: Player): Seat[] {
  const { seats, session } = campaign;
  const invited = isInvited(campaign, player);
  const held = seats.rolesOf(player);
  const own = seats.all().filter(({ role }) => held.includes(role) || (role === GUEST && invited));
  if (own.length < 2) return own;
  const awaited = session.awaitedDecisions().map(({ prompt }) => askedOf(prompt));
  return sortedBy(own, ({ role }) => (role === GM ? 0 : awaited.includes(role) ? 1 : 2));
}

/**
 * People come back from a battle in whatever colour its table gave them. This puts each of `arrivals` whom the
 * campaign knows in a seat of their own, and asks nobody anything.
 */
export function returnToOwnSeats<K extends Kinds>(campaign: Campaign<K>, arrivals: readonly Player[]): void {
  undisturbed(() => {
    const astray = arrivals
      .map((player) => ({ player, steam: player.steam_id, own: ownSeats(campaign, player) }))
      .filter(({ player, own }) => own.length > 0 && !own.some(({ colors }) => colors.includes(player.color)));
    // All stand up first, since two may be in each other's seats.
    for (const { player } of astray) if (player.color !== "Grey") standUp(player);
    for (const { steam, own } of astray) {
      const player = playerWith(steam, "Grey");
      if (player) returnToOwnSeat(campaign, player, own);
    }
  });
}

function returnToOwnSeat<K extends Kinds>(campaign: Campaign<K>, player: Player, own: readonly Seat[]): void {
  const { seats } = campaign;
  // In hotseat one Steam id holds both sides, and its second player belongs on the other.
  const isManned = (seat: Seat): boolean => seat.colors.some((color) => playerIn(color)?.steam_id === player.steam_id);
  const open = own.filter(({ role }) => role !== GM || player.admin);
  const colors = sortedBy(open, (seat) => (isManned(seat) ? 1 : 0)).flatMap((seat) => seat.colors);
  const isStrangerIn = (color: string): boolean => {
    const [sitter, role] = [playerIn(color), seats.seatOf(color)?.role ?? ""];
    return sitter !== undefined && !(role === GUEST ? isInvited(campaign, sitter) : seats.holds(sitter, role));
  };
  const color = colors.find((free) => !playerIn(free)) ?? colors.find((taken) => isStrangerIn(taken));
  if (color === undefined)
    return warn(
      player,
      colors.length === 0 ? "Ask the host to promote you, and then sit in Black." : `${own[0].name} has no free seat.`,
    );
  const stranger = playerIn(color);
  if (stranger) warn(standUp(stranger), `That seat belongs to ${nameOf(player)}.`);
  player.changeColor(color as ColorLiteral);
}
