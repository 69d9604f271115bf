// The host's panel: a quick start, and every setting behind it.
import type { Arena } from "../../../battles/briefing";
import { optionsOf } from "../../../engine/prompt";
import { counted, listed, lowered, wholeNumber } from "../../../lib/text";
import { fitted, PERMISSIONS, SetupSheet } from "../../../shell/setup/setup-sheet";
import type { Action } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { botAt, playerRows } from "../../../shell/ui/seats";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import {
  button,
  card,
  closable,
  drafting,
  grid,
  line,
  pickButton,
  promptOf,
  stepper,
  text,
} from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { SETUP } from "../setup/campaign-file";
import { READY_SIZES } from "../setup/galaxies";
import { galaxyFault } from "../setup/lanes";
import { type Options, OPTIONS } from "../setup/options";
import { isLeague, PLANET_LIMIT, type Settings, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Conquest, PlanetView } from "../view";
import { SEAT_PANEL } from "./command-sheet";
import { eraRows, factionRows } from "./faction-rows";
import { planetClick, planetKey } from "./gestures";
import { commandersPage, lineUpRows } from "./league/commander-rows";
import { missionForm, missionRows } from "./mission-rows";
import { overview } from "./places";
import { SIDE_LOOKS } from "./seat";
import { describePlanet } from "./words";

interface Host extends Screen<Conquest> {
  readonly setup: SetupSheet<Settings, Options>;
}

function presetCards({ view, setup }: Host): Row[] {
  const chosen = OPTIONS.presetOf(view.game.settings.options);
  return OPTIONS.presets.map((preset) =>
    card(
      preset.label,
      { detail: preset.help },
      { action: setup.set("preset", { pick: preset.id }), tone: preset === chosen ? "chosen" : "plain" },
    ),
  );
}

function startPage(host: Host): Row[] {
  const { view, setup } = host;
  const empty = SIDES.filter((side) => host.seated(side).length === 0 && !botAt(view, BOTS, side)).map(
    (side) => SIDE_NAMES[side],
  );
  const begin = promptOf(view.prompts, "design");
  const league = isLeague(view.game.settings);
  const fault = optionsOf(begin?.question)[0]?.closed;
  return [
    fault === undefined ? [] : line(fault, "bad"),
    line("1. Pick the kind of war", "heading"),
    ...presetCards(host),
    line("2. Everyone takes a seat", "heading"),
    ...grid(SEAT_PANEL.seatButtons(host, "Sit as"), 3),
    league
      ? [
          button("Add or change commanders", drafting("setup", "commanders"), {
            tone: view.commanders ? "plain" : "warn",
          }),
        ]
      : [],
    ...lineUpRows(view.game).filter(() => fault === undefined),
    empty.length === 0 || league
      ? []
      : line(
          `Nobody is seated as ${listed(empty, "or")} yet. A player can sit down later, and Solo seats a bot.`,
          "warn",
        ),
    line("3. Pick your games", "heading"),
    ...setup.buttonsFor("spaceEdition"),
    ...setup.buttonsFor("groundEdition"),
    ...eraRows(host),
    line(PERMISSIONS, "dim"),
  ];
}

function startRows({ view }: Host): Row[] {
  const begin = promptOf(view.prompts, "design");
  return [
    pickButton(begin, "quick", {
      tone: "primary",
      tip: "Both sides begin with starter lists, and can paste their own at any time",
    }),
    pickButton(begin, "muster", { tip: "Each side first pastes its squadrons and armies, in secret" }),
  ];
}

function soloPage(host: Host): Row[] {
  return [
    line("1. Take a seat", "heading"),
    ...grid(SEAT_PANEL.seatButtons(host, "Sit as"), 3),
    line("2. Give the other side to a bot", "heading"),
    ...playerRows(host.view, SIDE_LOOKS, BOTS),
    line(BOTS.map(({ name, help }) => `${name} ${lowered(help)}.`).join(" "), "dim"),
    ...host.setup.optionRows("admiralRep"),
    line("3. Fight the battles, or roll them", "heading"),
    ...host.setup.optionRows("autoResolve"),
    line("A bot agrees to every roll. To fight it on the mat, move its models too, and report the result.", "dim"),
  ];
}

function handMade({ view }: Host): string | undefined {
  return promptOf(view.prompts, "design:ready")?.overwrites;
}

function galaxyPage(host: Host): Row[] {
  const { setup } = host;
  const size = wholeNumber(host.draft.size ?? "") ?? 10;
  const sized = (by: number): Action => drafting("size", `${Math.max(2, Math.min(PLANET_LIMIT, size + by))}`);
  const { planets, lanes } = host.view.game.settings;
  const lost = handMade(host);
  const offer = lost === undefined ? undefined : `That replaces ${lost}. Go ahead?`;
  return [
    line(`${counted(planets.length, "planet")} and ${counted(lanes.length, "lane")}.`),
    line("Ready galaxies", "heading"),
    READY_SIZES.map((ready) => button(`${ready} planets`, setup.set("ready", { pick: `${ready}` }, offer))),
    line("A random galaxy, the same from both homes", "heading"),
    [
      button("-10", sized(-10), { width: 40 }),
      ...stepper(`Size: ${size}`, sized(-1), sized(1)),
      button("+10", sized(10), { width: 40 }),
    ],
    [button("Draw one", setup.set("random", { amounts: [size] }, offer))],
    line("By hand", "heading"),
    line("Take any seat, and drag planets into place. The next two tabs change planets and lanes.", "dim"),
    [button("Tidy the layout", setup.set("tidy", { pick: "tidy" }))],
  ];
}

function planetButtons(host: Host, chosen: string | undefined): Row[] {
  return fitted(
    host.view.game.planets.map(({ name }) =>
      button(name, planetClick(host, name), { tone: name === chosen ? "chosen" : "plain" }),
    ),
  );
}

function planetForm({ view, setup }: Host, planet: PlanetView): Row[] {
  const { name, home } = planet;
  const own = { planet: { pick: name } };
  const change = (field: string, value: string): Action =>
    setup.set("describe", { fields: { ...own, field: { pick: field }, text: { text: value } } });
  const typing = (field: string, initial: string): Action =>
    setup.typing("describe", { initial, fields: { ...own, field: { pick: field } } });
  const missions = (arena: Arena): Row[] =>
    missionRows(view.game.settings, planet, arena, (mission) => change(arena, mission), typing(arena, planet[arena]));
  const conditions = button("Conditions...", typing("conditions", planet.conditions), {
    tip: "A special rule for every battle here",
  });
  return [
    [text(name, "heading"), button("All planets", drafting("planet", ""), { width: 100 })],
    line(describePlanet(view.game, planet), "dim"),
    [
      button("Rename", setup.typing("rename", { initial: name, fields: own })),
      button("Remove", setup.set("remove", { pick: name })),
    ],
    SIDES.map((side) =>
      button(`${SIDE_NAMES[side]}'s home`, setup.set("home", { fields: { ...own, side: { pick: side } } }), {
        tone: home === side ? "chosen" : "plain",
      }),
    ),
    ...(home === undefined
      ? [
          [
            conditions,
            button(`Neutrals: ${planet.neutrals ? "yes" : "no"}`, change("neutrals", `${!planet.neutrals}`)),
          ],
          ...missions("space"),
          ...missions("ground"),
        ]
      : [[conditions], line("A home has no neutrals, and both its battles are always death-matches.", "dim")]),
  ];
}

function planetsPage(host: Host): Row[] {
  const chosen = host.view.game.planets.find((_planet, at, all) => planetKey(at, all.length) === host.draft.planet);
  if (chosen) return missionForm(host.draft, chosen.name) ?? planetForm(host, chosen);
  return [
    [
      text("Click a planet here, or its name on the map.", "dim"),
      button("Add a planet", host.setup.typing("add"), { width: 110 }),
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

export function setupSheet(screen: Screen<Conquest>): Sheet | undefined {
  const { view, draft } = screen;
  if (view.game.phase !== "design") return undefined;
  const setup = new SetupSheet(SETUP, view.game.settings, draft);
  const host = { ...screen, setup };
  const pages = [
    { id: "start", label: "Start", rows: () => startPage(host) },
    { id: "solo", label: "Solo", rows: () => soloPage(host) },
    { id: "commanders", label: "Teams", rows: () => commandersPage(view.game, setup) },
    { id: "sides", label: "Sides", rows: () => factionRows(host) },
    { id: "galaxy", label: "Galaxy", rows: () => galaxyPage(host) },
    { id: "planets", label: "Planets", rows: () => planetsPage(host) },
    { id: "lanes", label: "Lanes", rows: () => planetButtons(host, draft["design:lane|from"]) },
    setup.rulesPage(),
    setup.filePage(
      "A campaign file holds the galaxy and every house rule, as text that can be kept or shared.",
      handMade(host),
    ),
  ];
  const { id } = setup.pageAmong(pages);
  const editing = [
    closable("Undo", { kind: "undo" }, view.undoClosed),
    button("Show the galaxy", { kind: "look", at: overview(view.game.settings.planets) }),
  ];
  const sheet = setup.sheet(
    "Set up the campaign",
    pages,
    id === "start" || id === "solo" || id === "commanders" ? startRows(host) : [editing],
  );
  if (id === "lanes") return { ...sheet, head: [...(sheet.head ?? []), ...laneHelp(host)] };
  return id === "planets" ? { ...sheet, key: `${id} ${draft.planet ?? ""}` } : sheet;
}
