// The rules in short, and every card and unit, for the Notebook.
import type { Document } from "../../../shell/mode";
import { ACTIONS } from "../data/actions";
import type { Card } from "../data/card";
import { MISSIONS } from "../data/cards";
import { OBJECTIVES } from "../data/objectives";
import { TACTICS } from "../data/tactics";
import { SIDE_NAMES, type Side } from "../data/terms";
import { UNITS } from "../data/units";
import { cardLine, unitLine } from "./words";

const RULES = [
  "WINNING. The Empire wins by finding the hidden base and leaving no Rebel unit in its system, or by destroying that system. The Rebels win when time meets their reputation. Time gains a space each round, and objectives bring reputation nearer.",
  "ASSIGNMENT. The Rebels, then the Empire, put 1 or 2 leaders on each mission that they plan, face down. Leaders who stay in the pool can move fleets, oppose missions and join combats.",
  "COMMAND. The sides take turns to reveal a mission, activate a system or pass. A mission needs the skill icons that it names. Against most, the enemy may send a leader. Each side then rolls a die an icon: a hit is 1 success, a special 2, and a tie fails.",
  "MOVING. A leader with tactic values activates a system, and units may follow from its neighbours. Ground units and TIE Fighters need places on ships that leave with them. Units cannot leave a system that holds one of their own leaders.",
  "COMBAT. Leaders draw tactic cards. Each round has a space battle, a ground battle and a chance to retreat with a leader. A side rolls up to 5 black and 5 red dice. A hit harms its own colour of health, and a direct hit either. A special draws a card or pays for one. Destroyed units still attack in that battle.",
  "LOYALTY. Gaining loyalty turns an enemy system neutral, or a neutral one yours. Imperial ground units subjugate a populous system, which then builds its first icon for the Empire. Sabotage stops building and deploying.",
  "THE BASE. Imperial ground units or Imperial loyalty in its system reveal it, and ships do not. While hidden, the base space is next to that system and its neighbours, for the Rebels only. Each probe card shows the Empire where it is not.",
  "REFRESH. The Rebels may score an objective. Leaders return, and each side draws 2 missions. The Empire draws 2 probes and the Rebels an objective. Time advances, the sides recruit and build where the track says so, and queues move down. Up to 2 units deploy to each of a side's systems.",
  "THE BOARD. A name is blue when Rebel-loyal and orange when Imperial-loyal. S1, S2 and S3 are the space icons triangle, circle and square, G1 to G3 the ground icons, and Q is the queue space. A force lists its ships, its ground units and its leaders. A planet and its lanes have the colour of their region.",
];

function listing(cards: readonly Card[]): string {
  return cards.map(({ id, name }) => `${name}. ${cardLine(id)}`).join("\n");
}

function cardsOf(side: Side): Document {
  const own = [...MISSIONS, ...ACTIONS].filter((card) => card.side === side);
  return { title: `${SIDE_NAMES[side]} cards`, text: listing(side === "rebels" ? [...own, ...OBJECTIVES] : own) };
}

export function rulebook(): Document {
  const units = UNITS.map(({ id, name, short, icon }) => {
    return `${name} (${short}): ${unitLine(id)}${icon === "" ? "" : `; ${icon.replace("-", " ")}`}.`;
  });
  const structures =
    "A Shield Generator draws a tactic card in each ground battle. An Ion Cannon costs the Empire 2 red dice in space.";
  return { title: "Rebellion rules", text: [...RULES, `UNITS\n${units.join("\n")}\n${structures}`].join("\n\n") };
}

let pages: readonly Document[] | undefined;

export function notebook(): readonly Document[] {
  pages ??= [rulebook(), cardsOf("rebels"), cardsOf("empire"), { title: "Tactic cards", text: listing(TACTICS) }];
  return pages;
}
