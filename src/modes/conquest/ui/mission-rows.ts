// The host's rows for a planet's mission: picking one that has rules, and writing one.
import { type Arena, DEATH_MATCH, STANDARD_GAME } from "../../../battles/briefing";
import { MISSIONS } from "../../../battles/missions/score";
import type { Answer } from "../../../engine/prompt";
import { tidy } from "../../../lib/spelling";
import { clipped } from "../../../lib/text";
import { EDITIONS } from "../../../lists/editions";
import type { OptionChoice } from "../../../shell/setup/option-rules";
import { choiceRows } from "../../../shell/setup/setup-sheet";
import { type Action, type Draft, fieldKey } from "../../../shell/ui/action";
import type { Row } from "../../../shell/ui/sheet";
import { button, drafting, line, tabs, text } from "../../../shell/ui/widgets";
import { WRITE_MISSION } from "../rules/mission-design";
import { ownMission, SCORING_LIMIT, scoringText, SPACE_MISSIONS } from "../setup/missions";
import type { Settings } from "../setup/settings";
import type { PlanetView } from "../view";

const key = (field: string): string => fieldKey(WRITE_MISSION, field);

const PLAIN_MISSIONS: readonly OptionChoice<string>[] = [
  { value: STANDARD_GAME, label: STANDARD_GAME, help: "The game's usual rules for set-up, length and victory." },
  { value: DEATH_MATCH, label: DEATH_MATCH, help: "It is fought until one side is destroyed." },
];

function missionsFor(settings: Settings, arena: Arena): OptionChoice<string>[] {
  const fits = arena === "space" && EDITIONS[settings.options.spaceEdition].game === "xwing";
  const builtIn = (fits ? SPACE_MISSIONS : []).map((id) => ({ name: MISSIONS[id].name, text: MISSIONS[id].summary }));
  const ruled = [...builtIn, ...(settings.missions ?? [])];
  return [
    ...PLAIN_MISSIONS,
    ...ruled.map((own) => ({ value: own.name, label: own.name, help: own.text === "" ? undefined : own.text })),
  ];
}

/** `choose` makes a mission the planet's, and `naming` asks for the name of one that the mod has no rules for. */
export function missionRows(
  settings: Settings,
  planet: PlanetView,
  arena: Arena,
  choose: (name: string) => Action,
  naming: Action,
): Row[] {
  const own = ownMission(settings, planet[arena]);
  const chosen = own?.name ?? planet[arena];
  const values = {
    [key("at")]: `${arena} ${planet.name}`,
    [key("name")]: own?.name ?? "",
    [key("text")]: own?.text ?? "",
    [key("deathMatch")]: own?.deathMatch ? "yes" : "no",
    [key("scoring")]: (own?.scoring ?? []).map((scoring) => scoringText(scoring)).join("\n"),
  };
  return [
    line(`${arena === "space" ? "In space" : "On the ground"}: ${chosen}`, "heading"),
    ...choiceRows(missionsFor(settings, arena), chosen, choose),
    [
      button(`${own ? "Edit this" : "Write a"} ${arena} mission`, { kind: "draft", values }),
      button("Other...", naming, { width: 90, tip: "Name a mission from another book" }),
    ],
  ];
}

/** The form, while a mission is being written for this planet. */
export function missionForm(draft: Draft, planet: string): Row[] | undefined {
  const arena = ["space", "ground"].find((own) => draft[key("at")] === `${own} ${planet}`);
  if (arena === undefined) return undefined;
  const typed = (field: string): string => draft[key(field)] ?? "";
  const box = (field: string, label: string, title: string, long: boolean): Row => [
    text(`${label}: ${clipped(tidy(clipped(typed(field), 200).replaceAll("\n", "; ")), 160)}`),
    button(`${label}...`, { kind: "jot", key: key(field), title, long }, { width: 90 }),
  ];
  const fields: Answer["fields"] = {
    planet: { pick: planet },
    arena: { pick: arena },
    deathMatch: { pick: typed("deathMatch") },
    name: { text: typed("name") },
    text: { text: typed("text") },
    scoring: { text: typed("scoring") },
  };
  const ends = [
    { id: "no", label: "Not a death-match" },
    { id: "yes", label: "A death-match" },
  ];
  return [
    line(`A ${arena} mission for ${planet}`, "heading"),
    box("name", "Name", "The mission's name", false),
    box("text", "Text", "The set-up and the special rules, for the briefing", true),
    box("scoring", "Scoring", `Up to ${SCORING_LIMIT} lines, as in: 2 Crate taken`, true),
    line("Either side scores a line each time it does it. More points win, unless a death-match is played out.", "dim"),
    tabs(key("deathMatch"), ends, typed("deathMatch")),
    [
      button("Cancel", drafting(key("at"), "")),
      button("Save the mission", { kind: "answer", prompt: WRITE_MISSION, answer: { fields } }, { tone: "primary" }),
    ],
  ];
}
