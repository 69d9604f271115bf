// The host's panel: a quick start, and every setting behind it.
import { DEATH_MATCH, STANDARD_GAME } from "../../../battles/briefing";
import { optionsOf, type Answer } from "../../../engine/prompt";
import { counted, listed, lowered, wholeNumber } from "../../../lib/text";
import { EDITIONS, type EditionId } from "../../../lists/editions";
import type { Action } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { botAt, playerButtons } from "../../../shell/ui/seats";
import type { Cell, Row, Sheet } from "../../../shell/ui/sheet";
import {
  button,
  closable,
  drafting,
  grid,
  line,
  pickButton,
  promptOf,
  stepper,
  tabs,
  text,
  writeButton,
} from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { READY_SIZES } from "../setup/galaxies";
import { galaxyFault } from "../setup/lanes";
import { hasRules } from "../setup/missions";
import { OPTION_RULES, type OptionId, type OptionRule } from "../setup/options";
import { PLANET_LIMIT, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Conquest, PlanetView } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { eraRows, factionRows } from "./faction-rows";
import { planetClick, planetKey } from "./gestures";
import { missionButtons, missionForm } from "./mission-rows";
import { overview } from "./places";
import { describePlanet } from "./words";

type Host = Screen<Conquest>;

const TABS = [
  { id: "start", label: "Start" },
  { id: "solo", label: "Solo" },
  { id: "sides", label: "Sides" },
  { id: "galaxy", label: "Galaxy" },
  { id: "planets", label: "Planets" },
  { id: "lanes", label: "Lanes" },
  { id: "rules", label: "Rules" },
  { id: "file", label: "File" },
];

function set(id: string, answer: Answer): Action {
  return { kind: "answer", prompt: `design:${id}`, answer };
}

function typing(
  { view }: Host,
  id: string,
  label: string,
  initial = "",
  fields?: Answer["fields"],
  more: Partial<Cell> = {},
): Cell[] {
  return writeButton(promptOf(view.prompts, `design:${id}`), label, more, { initial, fields });
}

function start(host: Host): Row[] {
  const { view } = host;
  const { planets } = view.game.settings;
  const empty = SIDES.filter((side) => host.seated(side).length === 0 && !botAt(view, BOTS, side)).map(
    (side) => SIDE_NAMES[side],
  );
  const begin = promptOf(view.prompts, "design");
  const fault = optionsOf(begin?.question)[0]?.closed;
  return [
    line("1. Everyone takes a seat", "heading"),
    SEAT_PANEL.seatButtons(host, "Sit as"),
    line("2. Pick the games that you play, and the era", "heading"),
    ...OPTION_RULES.filter(({ id }) => id === "spaceEdition" || id === "groundEdition").flatMap((rule) =>
      optionRows(host, rule).slice(1),
    ),
    ...eraRows(host),
    line("3. Start the war", "heading"),
    line(`${counted(planets.length, "planet")}. The tabs above change the sides, galaxy and rules.`),
    empty.length === 0
      ? []
      : line(
          `Nobody is seated as ${listed(empty, "or")} yet. A player can sit down later, and Solo seats a bot.`,
          "warn",
        ),
    fault === undefined ? [] : line(fault, "bad"),
    pickButton(begin, "quick", { tone: "primary" }),
    line("Both sides begin with starter lists, and can paste their own at any time.", "dim"),
    pickButton(begin, "muster"),
    line("Each side first pastes its squadrons and armies, in secret.", "dim"),
    line(
      "To keep the secrets safe: in Options, Permissions, turn off Change Color, Change Team and Saving. Promote nobody.",
    ),
  ];
}

function solo(host: Host): Row[] {
  const rule = (id: OptionId): Row[] =>
    OPTION_RULES.filter((own) => own.id === id).flatMap((own) => optionRows(host, own));
  return [
    line("1. Take a seat", "heading"),
    SEAT_PANEL.seatButtons(host, "Sit as"),
    line("2. Give the other side to a bot", "heading"),
    ...SIDES.map((side) => [text(SIDE_NAMES[side], side, 44), ...playerButtons(host.view, BOTS, side)]),
    line(BOTS.map(({ name, help }) => `${name} ${lowered(help)}.`).join(" "), "dim"),
    ...rule("admiralRep"),
    line("3. Fight the battles, or roll them", "heading"),
    ...rule("autoResolve"),
    line("A bot agrees to every roll. To fight it on the mat, move its models too, and report the result.", "dim"),
    pickButton(promptOf(host.view.prompts, "design"), "quick", { tone: "primary" }),
  ];
}

function galaxy(host: Host): Row[] {
  const size = wholeNumber(host.draft.size ?? "") ?? 10;
  const sized = (by: number): Action => drafting("size", `${Math.max(2, Math.min(PLANET_LIMIT, size + by))}`);
  const { name, planets, lanes } = host.view.game.settings;
  return [
    line(`${counted(planets.length, "planet")} and ${counted(lanes.length, "lane")}.`),
    line("Ready galaxies", "heading"),
    READY_SIZES.map((ready) => button(`${ready} planets`, set("ready", { pick: `${ready}` }))),
    line("A random galaxy, the same from both homes", "heading"),
    [
      button("-10", sized(-10), { width: 40 }),
      ...stepper(`Size: ${size}`, sized(-1), sized(1)),
      button("+10", sized(10), { width: 40 }),
      button("Draw one", set("random", { amounts: [size] }), { width: 110 }),
    ],
    line("By hand", "heading"),
    line("Take any seat, and drag planets into place. The next two tabs change planets and lanes.", "dim"),
    [button("Tidy the layout", set("tidy", { pick: "tidy" })), ...typing(host, "name", "Name the campaign", name)],
  ];
}

function planetButtons(host: Host, chosen: string | undefined): Row[] {
  const cells = host.view.game.planets.map(({ name }) =>
    button(name, planetClick(host, name), { tone: name === chosen ? "chosen" : "plain" }),
  );
  return grid(cells, 3);
}

function planetForm(host: Host, planet: PlanetView): Row[] {
  const { name, home } = planet;
  const own = { planet: { pick: name } };
  const change = (field: string, value: string): Action =>
    set("describe", { fields: { ...own, field: { pick: field }, text: { text: value } } });
  const fixed =
    home === undefined ? undefined : "A home has no neutrals, and both its battles are always death-matches.";
  const mission = (field: "space" | "ground", label: string): Row => {
    const preset = (mission: string): Cell =>
      closable(mission, change(field, mission), fixed, { tone: planet[field] === mission ? "chosen" : "plain" });
    const custom = planet[field] !== STANDARD_GAME && planet[field] !== DEATH_MATCH;
    const other = typing(
      host,
      "describe",
      "Other...",
      custom ? planet[field] : "",
      { ...own, field: { pick: field } },
      { width: 70, tone: custom && !hasRules(host.view.game.settings, planet[field]) ? "chosen" : "plain" },
    );
    return [text(label, "plain", 60), preset(STANDARD_GAME), preset(DEATH_MATCH), ...other];
  };
  return [
    [text(name, "heading"), button("All planets", drafting("planet", ""), { width: 100 })],
    line(describePlanet(host.view.game, planet), "dim"),
    [...typing(host, "rename", "Rename", name, own), button("Remove", set("remove", { pick: name }))],
    SIDES.map((side) =>
      button(`${SIDE_NAMES[side]}'s home`, set("home", { fields: { ...own, side: { pick: side } } }), {
        tone: home === side ? "chosen" : "plain",
      }),
    ),
    mission("space", "Space"),
    ...missionButtons(host.view.game.settings, planet, "space", (chosen) => change("space", chosen)),
    mission("ground", "Ground"),
    ...missionButtons(host.view.game.settings, planet, "ground", (chosen) => change("ground", chosen)),
    [
      ...typing(host, "describe", "Conditions...", planet.conditions, { ...own, field: { pick: "conditions" } }),
      closable(`Neutrals: ${planet.neutrals ? "yes" : "no"}`, change("neutrals", `${!planet.neutrals}`), fixed),
    ],
  ];
}

function planets(host: Host): Row[] {
  const chosen = host.view.game.planets.find((_planet, at, all) => planetKey(at, all.length) === host.draft.planet);
  if (chosen) return missionForm(host.draft, chosen.name) ?? planetForm(host, chosen);
  return [
    [
      text("Click a planet here, or its name on the map.", "dim"),
      ...typing(host, "add", "Add a planet", "", undefined, { width: 110 }),
    ],
    ...planetButtons(host, undefined),
  ];
}

function laneHelp({ draft, view }: Host): Row[] {
  const from = draft["design:lane|from"] ?? "";
  const fault = galaxyFault(view.game.settings);
  const help =
    from === ""
      ? "Click two planets, here or by their names on the map, to draw or erase the lane between them."
      : `From ${from} to where?`;
  return [line(help, from === "" ? "dim" : "warn"), fault === undefined ? [] : line(fault, "bad")];
}

function optionRows(host: Host, { id, label, help, choices, range }: OptionRule): Row[] {
  const value = host.view.game.settings.options[id];
  const fields = { option: { pick: id } };
  const to = (next: string): Action => set("option", { fields: { ...fields, text: { text: next } } });
  const named = (choice: string): string =>
    id === "spaceEdition" || id === "groundEdition" ? EDITIONS[choice as EditionId].label : choice;
  if (choices) {
    const cells = choices.map((choice) =>
      button(named(choice), to(choice), { tone: choice === value ? "chosen" : "plain" }),
    );
    return [line(`${label}. ${help}`), ...grid(cells, choices.length === 3 ? 3 : 2)];
  }
  const cell = range
    ? [
        button(
          `${label}: ${value}`,
          {
            kind: "write",
            prompt: "design:option",
            title: `${label}, from ${range[0]} to ${range[1]}`,
            initial: `${value}`,
            fields,
          },
          { width: 190 },
        ),
      ]
    : [
        button(`${label}: ${value === true ? "on" : "off"}`, to(`${value !== true}`), {
          width: 190,
          tone: value === true ? "chosen" : "plain",
        }),
      ];
  return [[...cell, text(help, "dim")]];
}

function rules(host: Host): Row[] {
  return OPTION_RULES.flatMap((rule) => optionRows(host, rule));
}

function file(host: Host): Row[] {
  return [
    line("A campaign file holds the galaxy and every house rule, as text that can be kept or shared.", "dim"),
    [
      button("Copy this campaign's file", { kind: "document", id: "campaign" }),
      ...typing(host, "file", "Paste a campaign file"),
    ],
    line("Something does not work?", "heading"),
    line(
      "The self-check tries what the mod needs of Tabletop Simulator, and changes nothing. Typing !check in the chat runs it at any time.",
      "dim",
    ),
    [button("Run the self-check", { kind: "check" })],
  ];
}

export function setupSheet(host: Host): Sheet | undefined {
  const { view, draft } = host;
  if (view.game.phase !== "design") return undefined;
  const tab = draft.setup ?? "start";
  const bodies: Record<string, (own: Host) => Row[]> = {
    start,
    solo,
    sides: factionRows,
    galaxy,
    planets,
    rules,
    file,
    lanes: (own) => planetButtons(own, draft["design:lane|from"]),
  };
  return {
    key: `${tab} ${tab === "planets" ? (draft.planet ?? "") : ""}`,
    title: "Set up the campaign",
    head: [tabs("setup", TABS, tab), ...(tab === "lanes" ? laneHelp(host) : [])],
    body: bodies[tab](host),
    foot:
      tab === "start" || tab === "solo"
        ? []
        : [
            [
              closable("Undo", { kind: "undo" }, view.undoClosed),
              button("Show the galaxy", { kind: "look", at: overview(view.game.planets) }),
            ],
          ],
  };
}
