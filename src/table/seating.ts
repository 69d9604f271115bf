// People arriving, leaving and changing seats. TTS reports these after the fact, so a wrong move is undone.
import type { Kinds } from "../engine/game";
import { GM, PUBLIC, type Party } from "../engine/prompt";
import type { Seat, Shot } from "../engine/scene";
import type { Campaign } from "./campaign";
import { announce, note, tell, warn } from "./chat";
import { isTyping } from "./text-box";
import { SURFACE } from "./marks";
import { nameOf, playerIn, playerWith } from "./seats";

const RECAP_LINES = 6;
let reviewing = false;

export function look(player: Player, { x, z, distance }: Shot): void {
  player.lookAt({ position: { x, y: SURFACE, z }, pitch: 70, yaw: 0, distance });
}

export function awaitedText<K extends Kinds>(campaign: Campaign<K>): string {
  const { awaited, ending } = campaign.view(PUBLIC);
  return ending?.reason ?? awaited.map(({ side, text }) => `${campaign.seats.nameOfRole(side)} is ${text}.`).join(" ");
}

/** What happened last time, and what is awaited now. */
export function welcome<K extends Kinds>(campaign: Campaign<K>, player: Player): void {
  const view = campaign.view(campaign.seats.roleOf(player));
  look(player, campaign.mode.presenter.shot(view));
  if (!campaign.begun()) return;
  if (view.log.length > 0) note(player, "Last time:");
  for (const entry of view.log.slice(0, RECAP_LINES).reverse())
    note(player, `- ${campaign.mode.rules.describe(entry)}`);
  tell(player, `Now: ${awaitedText(campaign)}`);
}

function admit<K extends Kinds>(campaign: Campaign<K>, player: Player, { role, name }: Seat): void {
  campaign.seats.bind(player, role);
  const also = campaign.seats.rolesOf(player).length > 1 ? " as well" : "";
  campaign.changed(false);
  announce(
    role === GM
      ? `${nameOf(player)} is game master${also}, and sees everything.`
      : `${nameOf(player)} plays ${name}${also}.`,
  );
}

/** With none of the role's people here the host decides, who can read the save in any case. */
function petition<K extends Kinds>(campaign: Campaign<K>, player: Player, seat: Seat): void {
  const guardians = campaign.seats.guardians(player, seat.role);
  const everyone = Player.getPlayers();
  const present = guardians.flatMap(({ steam }) => everyone.filter(({ steam_id }) => steam_id === steam));
  const judge = present.length > 0 ? present[0] : everyone.find(({ host }) => host);
  const steam = player.steam_id;
  const question = `${nameOf(player)} asks to sit as ${seat.name}, and would see its secrets. Allow it? Everyone will be told.`;
  if (judge && isTyping(judge)) {
    // The question would replace the box, and what is typed in it.
    warn(player, `That seat belongs to ${seat.name}'s players. ${nameOf(judge)} is busy: try again in a minute.`);
    return;
  }
  const asked = judge?.showConfirmDialog(question, () =>
    campaign.guarded(() => {
      const applicant = playerWith(steam);
      if (!applicant) return;
      admit(campaign, applicant, seat);
      sit(campaign, applicant, seat.role);
    }),
  );
  warn(
    player,
    `That seat belongs to ${seat.name}'s players.${judge && asked ? ` ${nameOf(judge)} has been asked to let you in.` : ""}`,
  );
}

export function sit<K extends Kinds>(campaign: Campaign<K>, player: Player, role: Party): void {
  const { seats } = campaign;
  const seat = seats.all.filter((own) => own.role === role)[0];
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

/** Binds those who took a vacant role, and stands up those who took someone else's or lost theirs by a ruling. */
export function reviewSeats<K extends Kinds>(campaign: Campaign<K>, ruled = false): void {
  // Standing someone up raises the very event that calls this.
  if (reviewing) return;
  reviewing = true;
  try {
    const { seats } = campaign;
    // Judged before any is bound, so that partners who start together are both let in.
    const newcomers = Player.getPlayers().flatMap((player) => {
      const seat = seats.seatOf(player.color);
      return seat && !seats.isAdmitted(player, seat.role)
        ? [{ player, seat, free: seats.maySit(player, seat.role) }]
        : [];
    });
    for (const { player, seat, free } of newcomers) {
      if (free) admit(campaign, player, seat);
      else {
        const steam = player.steam_id;
        player.changeColor("Grey");
        if (ruled) warn(playerWith(steam) ?? player, `You no longer sit as ${seat.name}.`);
        else petition(campaign, playerWith(steam) ?? player, seat);
      }
    }
    seats.enforceTeams();
    campaign.assignZones();
  } finally {
    reviewing = false;
  }
}
