// G1.2, G1.3, G1.6 and G11.1: the host shapes the galaxy and the house rules.
import { formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../../engine/forms";
import { choice, done } from "../../../engine/game";
import { type Answer, type Field, HOST, type Option, partOf, type Question } from "../../../engine/prompt";
import { accept, refuse, type Result } from "../../../lib/result";
import { tidy } from "../../../lib/spelling";
import { FACTION_NAMES } from "../../../lists/editions";
import { ALL_FACTIONS } from "../../../lists/factions";
import type { Faction } from "../../../lists/list";
import { SetupPrompts } from "../../../shell/setup/setup";
import { commandersFault } from "../league/line-up";
import { openSeason } from "../league/muster";
import { SETUP } from "../setup/campaign-file";
import * as edit from "../setup/edits";
import { ERAS, inEra, withFactions } from "../setup/factions";
import { fairGalaxy, READY_SIZES, readyGalaxy } from "../setup/galaxies";
import { galaxyFault } from "../setup/lanes";
import { BOUNDS, laidOut } from "../setup/layout";
import type { Options } from "../setup/options";
import { isSameGalaxy, usualGalaxy } from "../setup/presets";
import {
  DEFAULT_SETTINGS,
  type Galaxy,
  isLeague,
  PLANET_LIMIT,
  type Settings,
  type Side,
  SIDES,
} from "../setup/settings";
import { readHeroes } from "../setup/values";
import type { Decision, Frame, Game, Procedure, Step } from "../world";
import { commanderDecisions } from "./commander-design";
import { missionDecision } from "./mission-design";
import { musterStarters, openMuster } from "./opening";

type Prompts = SetupPrompts<Frame, Settings, Options>;

const TEXT: Question = { kind: "text", limit: 1000 };
const TEXT_FIELD = textField("text", "The text", 1000);
const SIDE = pickField("side", "The side", plainOptions(SIDES));
const SIZE: Question = { kind: "amounts", amounts: [{ label: "The number of planets", least: 2, most: PLANET_LIMIT }] };
const SPOT: Field = {
  id: "spot",
  label: "The spot",
  question: {
    kind: "amounts",
    amounts: [
      { label: "x", least: BOUNDS.left, most: BOUNDS.right },
      { label: "z", least: BOUNDS.near, most: BOUNDS.far },
    ],
  },
};

function among(options: readonly Option[]): Question {
  return { kind: "one", options };
}

function newGalaxies(game: Game, frame: Frame & { kind: "design" }, host: Prompts): Decision[] {
  const { settings } = game.world;
  const sizes = READY_SIZES.map((ready) => `${ready}`);
  const replacing = (galaxy: Galaxy): Result<Galaxy> => {
    frame.stock = galaxy;
    return accept(galaxy);
  };
  const decisions = [
    host.setting("ready", "A ready galaxy", among(plainOptions(sizes)), ({ pick = "" }) =>
      replacing(readyGalaxy(READY_SIZES[sizes.indexOf(pick)])),
    ),
    // These dice are a copy, so that a galaxy drawn by hand can be got back by undo.
    host.setting("random", "A fair random galaxy", SIZE, ({ amounts }) =>
      replacing(fairGalaxy(amounts?.[0] ?? 0, { dice: game.dice })),
    ),
  ];
  const overwrites = [frame.stock ?? DEFAULT_SETTINGS, usualGalaxy(settings)].some((stock) =>
    isSameGalaxy(settings, stock),
  )
    ? undefined
    : "the galaxy that you made by hand";
  return decisions.map(({ prompt, take }) => ({ prompt: { ...prompt, overwrites }, take }));
}

function galaxyEdits(settings: Settings, host: Prompts): Decision[] {
  const planets = plainOptions(settings.planets.map(({ name }) => name));
  const ofPlanet = (
    what: string,
    title: string,
    fields: Field[],
    change: (planet: string, answer: Answer) => Result<Partial<Settings>>,
  ): Decision =>
    host.setting(what, title, formOf([pickField("planet", "The planet", planets), ...fields]), (answer) =>
      change(pickIn(answer, "planet"), answer),
    );
  const field = pickField("field", "The field", plainOptions(edit.PLANET_FIELDS));
  return [
    host.setting("tidy", "Lay the planets out afresh", among(plainOptions(["tidy"])), () => {
      const fault = galaxyFault(settings);
      return fault === undefined ? accept({ planets: laidOut(settings) }) : refuse(fault);
    }),
    host.setting("add", "The new planet's name", TEXT, ({ text = "" }) => edit.added(settings, text)),
    host.setting("remove", "Remove a planet", among(planets), ({ pick = "" }) => edit.removed(settings, pick)),
    ofPlanet("rename", "The planet's new name", [TEXT_FIELD], (planet, answer) =>
      edit.renamed(settings, planet, textIn(answer, "text")),
    ),
    ofPlanet("place", "Move a planet", [SPOT], (planet, answer) => {
      const [x, z] = partOf(answer, "spot").amounts ?? [];
      return edit.placed(settings, planet, { x, z });
    }),
    ofPlanet("lane", "Draw or erase a lane", [pickField("other", "The other", planets)], (planet, answer) =>
      edit.laneToggled(settings, planet, pickIn(answer, "other")),
    ),
    ofPlanet("home", "Choose a home", [SIDE], (planet, answer) =>
      edit.homeMoved(settings, pickIn(answer, "side") as Side, planet),
    ),
    ofPlanet("describe", "Type it as the players should read it", [field, TEXT_FIELD], (planet, answer) =>
      edit.described(settings, planet, pickIn(answer, "field"), textIn(answer, "text")),
    ),
  ];
}

function toggled(settings: Settings, side: Side, faction: Faction): Result<Settings> {
  const own = settings.factions[side];
  const next = own.includes(faction) ? own.filter((other) => other !== faction) : [...own, faction];
  return withFactions(settings, { ...settings.factions, [side]: next });
}

function factionDecisions(settings: Settings, host: Prompts): Decision[] {
  const factions = (ids: readonly Faction[]): Option[] => ids.map((id) => ({ id, label: FACTION_NAMES[id] }));
  const eras = among(ERAS.map(({ id, label }) => ({ id, label })));
  const { light, dark } = DEFAULT_SETTINGS.factions;
  const sideAndFaction = formOf([SIDE, pickField("faction", "The faction", factions(ALL_FACTIONS))]);
  return [
    host.setting("era", "The era", eras, ({ pick }) => inEra(settings, ERAS.filter(({ id }) => id === pick)[0])),
    host.setting("field", "Give a side a faction, or take it away", sideAndFaction, (answer) =>
      toggled(settings, pickIn(answer, "side") as Side, pickIn(answer, "faction") as Faction),
    ),
    // The same for a default faction on its usual side, as replies and programs may still ask for it.
    host.setting("faction", "Allow or bar a faction", among(factions([...light, ...dark])), ({ pick }) =>
      toggled(settings, light.includes(pick as Faction) ? "light" : "dark", pick as Faction),
    ),
    host.setting("heroes", "Legion's heroes, with commas between them", TEXT, ({ text = "" }) => {
      const names = text.split(",").filter((name) => tidy(name) !== "");
      const heroes = readHeroes(names, settings.factions);
      return heroes.ok ? accept({ heroes: heroes.value }) : heroes;
    }),
  ];
}

export const design: Procedure<"design"> = {
  ask: (game, frame) => {
    const { world } = game;
    const closed = galaxyFault(world.settings) ?? commandersFault(world.settings);
    const start = (quick: boolean): Step => {
      if (isLeague(world.settings)) return openSeason(game, quick);
      openMuster(game);
      if (quick) musterStarters(game);
      return done([{ kind: "muster" }]);
    };
    const begin = choice(
      { verb: "design", side: HOST, title: "Start the campaign", awaited: "setting the campaign up" },
      [
        { id: "quick", label: "Quick start", closed, take: () => start(true) },
        { id: "muster", label: "Start with our own lists", closed, take: () => start(false) },
      ],
    );
    const host: Prompts = new SetupPrompts(SETUP, world);
    const galaxy = [...newGalaxies(game, frame, host), ...galaxyEdits(world.settings, host), missionDecision(world)];
    return [
      begin,
      ...galaxy,
      ...factionDecisions(world.settings, host),
      ...commanderDecisions(world.settings, host),
      ...host.shared(),
    ];
  },
};
