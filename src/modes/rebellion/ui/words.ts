// The game in words, for the panels, the board and orders by message.
import type { View } from "../../../engine/view";
import { eachOne } from "../../../lib/memo";
import { counted, listed } from "../../../lib/text";
import { ACTION } from "../data/actions";
import { CARD, MISSION, nameOf } from "../data/cards";
import { dieName } from "../data/dice";
import { PROFILE, type Profile } from "../data/leaders";
import { BASE, PLACE } from "../data/map";
import { OBJECTIVE } from "../data/objectives";
import { TACTIC } from "../data/tactics";
import { SIDE_NAMES, sideOf, SIDES, SKILL_NAMES, SKILLS, THEATERS, type Side } from "../data/terms";
import { stacksOf, UNIT } from "../data/units";
import { namesOf } from "../sentences";
import { TIMINGS } from "../rules/actions";
import { fightersOf } from "../rules/damage";
import { profileOf } from "../rules/galaxy";
import { bonusFor, diceFor } from "../rules/missions";
import type { Rebellion, WarView } from "../view";
import { ASSIGNED, ELIMINATED, POOL, type Galaxy, type Leader, type Site } from "../world";

export const PHASES = {
  design: "Set-up",
  "set-up": "Set-up",
  assignment: "Assignment",
  command: "Command",
  refresh: "Refresh",
};

export function roundLine({ phase, time, reputation }: Galaxy): string {
  return `Round ${time}, ${PHASES[phase]}. Reputation ${reputation}, ${counted(reputation - time, "space")} from time`;
}

export function awaitedLine({ awaited, ending }: View<Rebellion>): string {
  const lines = awaited.map(({ side, text }) => {
    const own = sideOf(side);
    return `The ${own === undefined ? "host" : SIDE_NAMES[own]} is ${text}.`;
  });
  return ending?.reason ?? lines.join(" ");
}

function costOf(id: string): string {
  if (MISSION[id] !== undefined) {
    const { need, skill, attempt, portrait, allSkills } = MISSION[id];
    const bonus = attempt && portrait !== undefined ? `, +2 for ${PROFILE[portrait].short}` : "";
    return `${need} ${SKILL_NAMES[skill]}${attempt ? "" : ", unopposed"}${allSkills ? ", rolls all skills" : ""}${bonus}. `;
  }
  if (ACTION[id] !== undefined) {
    const { timing, leaders } = ACTION[id];
    const names = leaders.map((leader) => PROFILE[leader].short);
    return `${TIMINGS[timing]}${names.length > 0 ? `, with ${listed(names, "or")}` : ""}. `;
  }
  if (OBJECTIVE[id] === undefined) return TACTIC[id].use === "special" ? "Costs a special. " : "";
  const { reputation, window } = OBJECTIVE[id];
  return `${window === "refresh" ? "At Refresh" : "In combat"}${reputation > 0 ? `, for ${reputation}` : ""}. `;
}

/** What a card needs and does. */
export const cardLine = eachOne((id: string): string => costOf(id) + CARD[id].text);

export const skillsLine = eachOne((profile: Profile): string => {
  const skills = SKILLS.filter((skill) => profile[skill] > 0).map((skill) => `${profile[skill]} ${SKILL_NAMES[skill]}`);
  return `${skills.join(", ")}; ${profile.space > 0 ? `space ${profile.space}, ground ${profile.ground}` : "no tactics"}`;
});

export function leaderTag(leader: Leader): string {
  const { ring, detained } = leader;
  const mark = ring === "none" ? (detained ? "detained" : "") : nameOf(ring);
  return `${profileOf(leader).short}${mark === "" ? "" : ` (${mark})`}`;
}

export function whereabouts({ at }: Leader): string {
  return at === POOL ? "pool" : at === ASSIGNED ? "on a mission" : at === ELIMINATED ? at : PLACE[at].name;
}

export function unitLine(id: string): string {
  const { black, red, health, color, capacity } = UNIT[id];
  const toughness = health === 0 ? "cannot be damaged" : `${health} ${color} health`;
  const colors = [...(black > 0 ? [`${black} black`] : []), ...(red > 0 ? [`${red} red`] : [])];
  const attack = black + red === 0 ? "No attack" : `${listed(colors)} ${black + red === 1 ? "die" : "dice"}`;
  return `${attack}, ${toughness}${capacity > 0 ? `, carries ${capacity}` : ""}`;
}

/** "2 X-wings, 1 Y-wing" */
export function forceLine(force: readonly string[]): string {
  const stacks = stacksOf(force).map(({ unit, count }) => counted(count, UNIT[unit].name));
  return force.length === 0 ? "nothing" : stacks.join(", ");
}

export function standingOf({ loyalty, subjugated, destroyed }: Site, id: string): string {
  if (destroyed) return "Destroyed";
  if (id === BASE || PLACE[id].queue === 0) return id === BASE ? "Off the map" : "Remote";
  if (subjugated) return loyalty === "rebels" ? "Subjugated Rebel" : "Subjugated";
  return loyalty === "none" ? "Neutral" : loyalty === "rebels" ? "Rebel" : "Imperial";
}

export function iconsLine(id: string): string {
  const { icons, queue } = PLACE[id];
  return queue === 0 ? "" : `${listed(icons.map((icon) => `a ${icon.replace("-", " ")}`))} on queue ${queue}`;
}

export function standingLine({ sites }: Galaxy, id: string): string {
  const site = sites[id];
  const icons = site.destroyed || PLACE[id].queue === 0 ? "" : `; builds ${iconsLine(id)}`;
  return `${standingOf(site, id)}${site.sabotaged ? ", sabotaged" : ""}${icons}.`;
}

/** Captives are among them. */
export function leaderTagsAt({ leaders }: Galaxy, side: Side, at: string): string[] {
  return leaders.filter((leader) => leader.at === at && leader.side === side).map((leader) => leaderTag(leader));
}

/** A place's standing, then a line for each side that is there. */
export function placeLines(war: Galaxy, id: string): string[] {
  const site = war.sites[id];
  const sides = SIDES.flatMap((side) => {
    const parts = [...(site[side].length > 0 ? [forceLine(site[side])] : []), ...leaderTagsAt(war, side, id)];
    return parts.length > 0 ? [`${SIDE_NAMES[side]}: ${parts.join(", ")}.`] : [];
  });
  return [standingLine(war, id), ...sides];
}

export function queueLine(war: Galaxy, side: Side): string {
  return [1, 2, 3].map((space) => `${space}: ${forceLine(war.fronts[side].queue[space])}`).join("; ");
}

export function missionLine(war: WarView): string {
  const cast = war.mission;
  if (!cast) return "";
  const { card, here, target, side } = cast;
  const where = `${nameOf(card)}${target === undefined ? "" : ` against ${nameOf(target)}`}${here === "" ? "" : ` in ${nameOf(here)}`}`;
  if (!MISSION[card].attempt || war.combat) return `${where}.`;
  const bonus = bonusFor(war, cast);
  const against = diceFor(war, cast, side === "rebels" ? "empire" : "rebels");
  return `${where}. Dice: ${diceFor(war, cast, side)}${bonus > 0 ? `, +${bonus} successes,` : ""} against ${against}.`;
}

export function diceLine(war: Galaxy, side: Side): string {
  return namesOf(war.rolls[side].filter(({ face }) => face !== "spent").map((die) => dieName(die)));
}

/** A side's units in the combat, a line for each theater, with their damage. */
export function combatLines(war: Galaxy, side: Side): string[] {
  return THEATERS.flatMap((theater) => {
    const fighters = fightersOf(war, side, theater);
    const hurt = fighters.filter(({ damage }) => damage > 0);
    const wounds = hurt.map(({ label, damage, health }) => `${label} ${damage}/${health}`);
    const units = forceLine(fighters.map(({ unit }) => unit));
    return fighters.length === 0 ? [] : [`${units}.${hurt.length > 0 ? ` Damage: ${wounds.join(", ")}.` : ""}`];
  });
}
