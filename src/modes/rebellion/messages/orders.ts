// A side's orders by message: the situation, and how to answer each prompt.
import { fieldOf, optionsOf, type Option, type Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { nameOf } from "../data/cards";
import { BASE, PLACE, PLACE_IDS } from "../data/map";
import { distinct, SIDE_NAMES, SIDES, type Side } from "../data/terms";
import { namesOf } from "../sentences";
import { proposedBuild, slotsOf } from "../rules/building";
import { proposal, volleyOf } from "../rules/damage";
import { proposedPostings } from "../rules/deployment";
import { profileOf } from "../rules/galaxy";
import { damageLine } from "../ui/combat-pages";
import { backsLine } from "../ui/records";
import {
  cardLine,
  combatLines,
  diceLine,
  forceLine,
  leaderTag,
  missionLine,
  placeLines,
  queueLine,
  roundLine,
  skillsLine,
  whereabouts,
} from "../ui/words";
import { candidatesOf, type Rebellion, type WarView } from "../view";

function sideLines(war: WarView, side: Side): string[] {
  const hand = war.hands[side];
  const cards = hand ? [...hand.missions, ...hand.actions, ...hand.tactics] : [];
  return [
    `${SIDE_NAMES[side]}. ${backsLine(war, side)} Queue ${queueLine(war, side)}.`,
    ...war.leaders
      .filter((leader) => leader.side === side)
      .map((leader) => `- ${leaderTag(leader)}, ${whereabouts(leader)}: ${skillsLine(profileOf(leader))}`),
    ...(hand?.plans ?? []).map(
      ({ card, leaders }) => `- Face down, with ${namesOf(leaders)}: ${nameOf(card)}. ${cardLine(card)}`,
    ),
    ...distinct([...cards, ...((side === "rebels" && war.objectives) || [])]).map(
      (card) => `- ${nameOf(card)}. ${cardLine(card)}`,
    ),
  ];
}

export function situation({ game: war }: View<Rebellion>): string[] {
  if (war.phase === "design") return [`${war.settings.name} has not begun.`];
  const notable = PLACE_IDS.filter((id) => {
    const { loyalty, sabotaged, destroyed, subjugated } = war.sites[id];
    return loyalty !== "none" || sabotaged || destroyed || subjugated || placeLines(war, id).length > 1;
  });
  const near = (id: string): string => (id === BASE ? "" : ` Next to ${namesOf(PLACE[id].neighbors)}.`);
  const armies = SIDES.flatMap((side) =>
    war.combat ? [`- ${SIDE_NAMES[side]}: ${combatLines(war, side).join(" ")} Dice: ${diceLine(war, side)}.`] : [],
  );
  return [
    `${war.settings.name}. ${roundLine(war)}.`,
    ...(war.base === undefined ? [] : [`The base is in ${nameOf(war.base)}.`]),
    ...(war.suspects.length > 0
      ? [`For all that can be told, the base may be in: ${namesOf(candidatesOf(war))}.`]
      : []),
    ...notable.map((id) => `- ${PLACE[id].name}: ${placeLines(war, id).join(" ")}${near(id)}`),
    ...SIDES.flatMap((side) => sideLines(war, side)),
    ...(war.mission ? [`Mission: ${missionLine(war)}`] : []),
    ...(war.combat ? [`Combat in ${nameOf(war.combat.at)}:`, ...armies] : []),
    ...(war.shownTactics ? [`The Rebels hold ${namesOf(war.shownTactics)}.`] : []),
  ];
}

export function openOf({ question }: Prompt): Option[] {
  return optionsOf(question).filter(({ closed }) => closed === undefined);
}

function labelsOf(options: readonly Option[]): string {
  return options.map(({ label }) => label).join(" | ");
}

function proposalOf(war: WarView, { verb, side }: Prompt): string {
  const own = side as Side;
  if (verb === "attack") return damageLine(volleyOf(war), proposal(volleyOf(war)));
  if (verb === "build") return namesOf(proposedBuild(war, own, slotsOf(war, own, war.task?.at)));
  if (verb !== "deploy") return "";
  const postings = proposedPostings(war, own, war.task?.sent ?? []);
  return postings.map(({ units, place }) => `${namesOf(units)} to ${nameOf(place)}`).join("; ");
}

export function hint({ game: war }: View<Rebellion>, prompt: Prompt): readonly string[] | undefined {
  const { id, title, question, awaited } = prompt;
  const { verb } = prompt;
  if (id === "assign") return ["assign (mission) to (leader) [and (leader)]"];
  if (id === "activate") return ["activate (system) with (leader)"];
  if (id === "reveal" || id === "play") {
    const open = openOf(prompt);
    return open.length === 0 ? [] : [`${id} (${labelsOf(open)}) [at (target)]`];
  }
  if (id === "bring" && question.kind === "amounts") {
    const lanes = question.amounts.map(({ label, most }) => `${most} ${label}`);
    return lanes.length === 0
      ? []
      : [`move (number) (unit) from (system), ... or: move all from (system). At most ${lanes.join(", ")}`];
  }
  if (id === "send") {
    const waiting = forceLine(war.fronts[prompt.side as Side].queue[0]);
    return [`send (unit) to (${labelsOf(optionsOf(fieldOf(question, "place")))}). Waiting: ${waiting}`];
  }
  if ((id === "aim" || verb === "order") && question.kind === "form") {
    const fields = question.fields.map((field) => `(${field.label}: ${labelsOf(optionsOf(field.question))})`);
    return [`${verb} ${fields.join(", ")}`];
  }
  if (id === "reroll") return [`reroll one or two of (${labelsOf(optionsOf(question))}), with a comma between`];
  if (awaited === undefined || question.kind !== "one" || id === "pass" || id === "finish") return undefined;
  const proposed = proposalOf(war, prompt);
  const numbered = openOf(prompt).map(({ label }, at) => `${at + 1} ${label}`);
  return [`${title}: choose (${numbered.join(" | ")})${proposed === "" ? "" : `. Proposed: ${proposed}`}`];
}

export function ready({ prompts }: View<Rebellion>, prompt: Prompt): string[] | undefined {
  const missions = prompts.filter(({ id }) => id === "reveal").flatMap((own) => openOf(own));
  if (prompt.id === "pass" || prompt.id === "finish")
    return [prompt.id, ...missions.map(({ label }) => `reveal ${label}`)];
  return prompt.question.kind === "one" ? openOf(prompt).map(({ label }) => `choose ${label}`) : undefined;
}
