// The missions that a planet may have: those built in, and those that the players write.
import { type Arena, DEATH_MATCH, STANDARD_GAME } from "../../../battles/briefing";
import type { MissionId, OwnMission, ScoringLine } from "../../../battles/missions/mission";
import { MISSIONS } from "../../../battles/missions/score";
import type { Json } from "../../../lib/json-read";
import { eachOne } from "../../../lib/memo";
import { accept, refuse, type Result } from "../../../lib/result";
import { spellingKey, spelt, tidy, twinOf } from "../../../lib/spelling";
import { lowered, wholeNumber } from "../../../lib/text";
import {
  readFlag,
  readName,
  readNumber,
  readText,
  type SettingsReader,
  shown,
} from "../../../shell/setup/campaign-file";
import type { Settings } from "./settings";

export const MISSION_LIMIT = 20;
export const SCORING_LIMIT = 6;
const NAME_LIMIT = 40;
const TEXT_LIMIT = 600;
const POINTS = [-99, 99] as const;

export const SPACE_MISSIONS: readonly MissionId[] = ["mkbuto", "engagement", "convoy"];

const keyOf = eachOne((name: string) => spellingKey(name));

/** By its name, with or without "Candor". */
export function spaceMission(name: string): MissionId | undefined {
  const key = keyOf(name);
  return SPACE_MISSIONS.find((id) => key === id || key === `candor${id}`);
}

export function ownMission({ missions = [] }: Settings, name: string): OwnMission | undefined {
  if (missions.length === 0) return undefined;
  const meant = spelt(
    name,
    missions.map((own) => own.name),
  );
  return missions.find((own) => own.name === meant);
}

/** Any name is a mission. Those that have rules are spelt as the mod spells them. */
export function readMission(value: Json, arena: Arena): Result<string> {
  const text = readText(value, NAME_LIMIT);
  if (!text.ok) return text;
  const key = spellingKey(text.value);
  const id = spaceMission(text.value);
  if (id !== undefined)
    return arena === "space" ? accept(MISSIONS[id].name) : refuse(`${MISSIONS[id].name} is a mission for space.`);
  if (key === "" || key === "standard") return accept(STANDARD_GAME);
  return accept(spelt(key, [DEATH_MATCH, STANDARD_GAME]) ?? text.value);
}

function readOwnName(value: Json): Result<string> {
  const name = readName(value, NAME_LIMIT);
  if (!name.ok) return name;
  const known = readMission(name.value, "space");
  const taken =
    spaceMission(name.value) !== undefined || (known.ok && [DEATH_MATCH, STANDARD_GAME].includes(known.value));
  return taken ? refuse(`${shown(name.value)} is one of the mod's own missions. Pick another name.`) : name;
}

function isUnit(word = ""): boolean {
  return ["vp", "vps", "pts", "points"].includes(lowered(word));
}

/** "2 Crate taken", "2 VP: Crate taken" or "Crate taken: 2". */
function readScoring(value: Json): Result<ScoringLine> {
  const typed = readText(value, NAME_LIMIT + 12);
  if (!typed.ok) return typed;
  const words = tidy(typed.value.replaceAll(":", " ").replaceAll("=", " ").replaceAll("+", " ")).split(" ");
  const leads = wholeNumber(words[0]) !== undefined;
  if (leads && isUnit(words[1])) words.splice(1, 1);
  else if (!leads && isUnit(words[words.length - 1])) words.pop();
  const points = readNumber((leads ? words.shift() : words.pop()) ?? "", POINTS);
  const text = readName(words.join(" "), NAME_LIMIT);
  if (points.ok && text.ok) return accept({ text: text.value, points: points.value });
  return refuse(
    `${shown(value)} is no scoring line. Give points from ${POINTS[0]} to ${POINTS[1]} and up to ${NAME_LIMIT} letters, as in "2 Crate taken".`,
  );
}

/** Reads back the same, even for a line such as "Points held". */
export function scoringText({ text, points }: ScoringLine): string {
  return isUnit(text.split(" ")[0]) ? `${points} VP ${text}` : `${points} ${text}`;
}

export const MISSION_KEYS = ["name", "text", "deathMatch", "scoring"];

export function readOwnMission(file: SettingsReader, place: string, value: Json): OwnMission {
  const given = file.record(place, value, MISSION_KEYS, "key of a mission");
  const lines = file.list(`${place}, scoring`, given.scoring, SCORING_LIMIT) ?? [];
  return {
    name: file.take(`${place}, name`, given.name ?? "", (name) => readOwnName(name), ""),
    text: file.take(`${place}, text`, given.text, (text) => readText(text, TEXT_LIMIT), ""),
    deathMatch: file.take(`${place}, deathMatch`, given.deathMatch, (flag) => readFlag(flag), false),
    scoring: lines.map((line) =>
      file.take(`${place}, scoring`, line, (own) => readScoring(own), { text: "", points: 0 }),
    ),
  };
}

export function readOwnMissions(file: SettingsReader, value: Json | undefined): OwnMission[] | undefined {
  const missions: OwnMission[] = [];
  file.list("missions", value, MISSION_LIMIT)?.forEach((entry, at) => {
    const place = `missions, entry ${at + 1}`;
    const mission = readOwnMission(file, place, entry);
    if (
      twinOf(
        mission.name,
        missions.map(({ name }) => name),
      ) !== undefined
    )
      file.fail(place, `${mission.name} is listed twice.`);
    missions.push(mission);
  });
  return missions.length > 0 ? missions : undefined;
}
