// L1.1: the commanders, as a campaign file or the host names them.
import { commanderId } from "../../../engine/commanders";
import { GUEST } from "../../../engine/gm-records";
import { GM, HOST, type Party, PUBLIC } from "../../../engine/prompt";
import type { Json, JsonRecord } from "../../../lib/json-read";
import { writeJson } from "../../../lib/json-write";
import { accept, refuse, type Result } from "../../../lib/result";
import { twinOf } from "../../../lib/spelling";
import { digitOf, trimmed } from "../../../lib/text";
import { readFlag, readOneOf, SettingsReader, shown } from "../../../shell/setup/campaign-file";
import { type Commander, type Plays, type Side, SIDE_NAMES, SIDES } from "./settings";
import { readName } from "./values";

export const COMMANDER_LIMIT = 4;
export const PLAYS: readonly Plays[] = ["both", "space", "ground"];
export const COMMANDER_BOTS = ["strategist", "admiral", "random"];

const KEYS = ["name", "plays", "steam", "discord", "bot", "volunteer"];
/** `--as` and replies could not tell a commander of such a name from what it means already. */
const RESERVED = [...SIDES, "neutral", GM, "game master", HOST, PUBLIC, GUEST];

export function playsText(plays: Plays): string {
  return { space: "in space", ground: "on the ground", both: "both games" }[plays];
}

/** L2.2: a bot that the rules added, for a game that nobody plays. */
export function isFiller({ seat }: Commander): boolean {
  return seat === undefined;
}

export function readCommanderName(value: Json, others: readonly Commander[]): Result<string> {
  const name = readName(value);
  if (!name.ok) return name;
  if (twinOf(name.value, RESERVED) !== undefined || name.value.includes("/"))
    return refuse(`A commander cannot be called ${shown(name.value)}: that could be taken for a side or a role.`);
  const twin = twinOf(
    name.value,
    others.map((other) => other.name),
  );
  return twin === undefined
    ? name
    : refuse(`There is a commander called ${twin} already. Each needs a name of their own.`);
}

/** A Steam or Discord id. As a JSON number it would lose its last digits. */
export function readAccount(value: Json): Result<string> {
  const digits = typeof value === "string" ? trimmed(value) : "";
  const isId =
    digits.length > 0 && digits.length <= 20 && digits.split("").every((sign) => digitOf(sign) !== undefined);
  return isId ? accept(digits) : refuse("an id is up to 20 digits, in quotation marks.");
}

/** `former` commanders keep their ids. */
export function nextCommanderId(
  commanders: readonly Commander[],
  side: Side,
  former: readonly Commander[] = [],
): Party {
  const used = [...commanders, ...former].map(({ id }) => id);
  let number = 1;
  while (used.includes(commanderId(side, number))) number++;
  return commanderId(side, number);
}

export function freeSeat(commanders: readonly Commander[], side: Side): number | undefined {
  const taken = commanders.flatMap((own) => (own.side === side && own.seat !== undefined ? [own.seat] : []));
  let seat = 0;
  while (taken.includes(seat)) seat++;
  return seat < COMMANDER_LIMIT ? seat : undefined;
}

export function newCommander(
  commanders: readonly Commander[],
  wish: Omit<Commander, "id" | "seat">,
  former?: readonly Commander[],
): Result<Commander> {
  const { side, steam } = wish;
  const seat = freeSeat(commanders, side);
  if (seat === undefined) return refuse(`${SIDE_NAMES[side]} has ${COMMANDER_LIMIT} commanders, which is the most.`);
  const rival = commanders.find((other) => steam !== undefined && other.steam === steam && other.side !== side);
  if (rival) return refuse(`${rival.name} has that Steam id, on the other side.`);
  return accept({ ...wish, id: nextCommanderId(commanders, side, former), seat });
}

function readCommander(
  file: SettingsReader,
  place: string,
  value: Json,
  side: Side,
  others: readonly Commander[],
): Omit<Commander, "id" | "seat"> {
  const given = typeof value === "object" ? file.record(place, value, KEYS, "key of a commander") : { name: value };
  const optional = <T>(key: string, read: (value: Json) => Result<T>): T | undefined =>
    file.take<T | undefined>(`${place}, ${key}`, given[key], read, undefined);
  const bot =
    given.bot === true
      ? COMMANDER_BOTS[0]
      : given.bot === false
        ? undefined
        : optional("bot", (own) => readOneOf(own, COMMANDER_BOTS, "bot"));
  return {
    side,
    name: file.take(`${place}, name`, given.name ?? "", (name) => readCommanderName(name, others), ""),
    plays: optional("plays", (own) => readOneOf(own, PLAYS, "choice for plays")) ?? "both",
    steam: optional("steam", (own) => readAccount(own)),
    discord: optional("discord", (own) => readAccount(own)),
    bot,
    volunteer: optional("volunteer", (own) => readFlag(own)) === true ? true : undefined,
  };
}

export function readCommanders(file: SettingsReader, value: Json | undefined): Commander[] | undefined {
  const given = file.record("commanders", value, SIDES, "side");
  const commanders: Commander[] = [];
  for (const side of SIDES) {
    file.list(`commanders, ${side}`, given[side], COMMANDER_LIMIT)?.forEach((entry, at) => {
      const place = `commanders, ${side}, entry ${at + 1}`;
      const commander = newCommander(commanders, readCommander(file, place, entry, side, commanders));
      if (commander.ok) commanders.push(commander.value);
      else file.fail(place, commander.reason);
    });
  }
  return commanders.length > 0 ? commanders : undefined;
}

/** The member of a campaign file that reads back as these. */
export function writeCommanders(commanders: readonly Commander[]): string {
  const line = (commander: Commander): string => {
    const values = commander as unknown as JsonRecord;
    const pairs = KEYS.filter((key) => values[key] !== undefined).map((key) => `"${key}": ${writeJson(values[key])}`);
    return `\n      { ${pairs.join(", ")} }`;
  };
  const teams = SIDES.map((side) => {
    const team = commanders.filter((own) => own.side === side && !isFiller(own));
    return `\n    "${side}": [${team.map((own) => line(own)).join(",")}\n    ]`;
  });
  return `"commanders": {${teams.join(",")}\n  }`;
}
