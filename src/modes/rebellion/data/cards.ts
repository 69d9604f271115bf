// Every card, and every name, by id.
import { emptyRecord } from "../../../lib/native";
import { ACTIONS } from "./actions";
import type { Card } from "./card";
import { IMPERIAL_MISSIONS } from "./imperial-missions";
import { PROFILES } from "./leaders";
import { BASE, SYSTEMS } from "./map";
import { OBJECTIVES } from "./objectives";
import { REBEL_MISSIONS } from "./rebel-missions";
import { TACTICS } from "./tactics";
import { byId } from "./terms";
import { UNITS } from "./units";

export const MISSIONS = [...REBEL_MISSIONS, ...IMPERIAL_MISSIONS];
export const MISSION = byId(MISSIONS);

const CARDS: readonly Card[] = [...MISSIONS, ...ACTIONS, ...OBJECTIVES, ...TACTICS];
export const CARD = byId(CARDS);

const NAMES = emptyRecord<string>();
for (const kind of [CARDS, SYSTEMS, UNITS, PROFILES]) for (const { id, name } of kind) NAMES[id] = name;
NAMES[BASE] = "the base space";
NAMES.rebels = "The Alliance";
NAMES.empire = "The Empire";
NAMES.yoda = "Yoda";
NAMES["r2-d2"] = "R2-D2";
NAMES["c-3po"] = "C-3PO";
NAMES.falcon = "the Falcon";

/** Anything that is no id reads as it is. */
export function nameOf(id: string): string {
  return NAMES[id] ?? id;
}
