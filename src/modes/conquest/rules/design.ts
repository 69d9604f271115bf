// G1.2, G1.3, G1.6 and G11.1: the host shapes the galaxy and the house rules.
import { choice, decision, done, stay } from "../../../engine/game";
import { HOST, partOf, type Answer, type Field, type Question } from "../../../engine/prompt";
import { accept, refuse, type Result } from "../../../lib/result";
import { tidy } from "../../../lib/spelling";
import { FACTION_NAMES } from "../../../lists/editions";
import { ALL_FACTIONS } from "../../../lists/factions";
import type { Faction } from "../../../lists/list";
import { FILE_LIMIT, readCampaign } from "../setup/campaign-file";
import * as edit from "../setup/edits";
import { ERAS, factionsFault, spaceEditionFor, withFactions, type Era } from "../setup/factions";
import { fairGalaxy, READY_SIZES, readyGalaxy } from "../setup/galaxies";
import { galaxyFault } from "../setup/lanes";
import { BOUNDS, laidOut } from "../setup/layout";
import { OPTION_RULES, withOption } from "../setup/options";
import { DEFAULT_SETTINGS, PLANET_LIMIT, SIDES, type Settings, type Side } from "../setup/settings";
import { readHeroes, readName, readOption } from "../setup/values";
import type { Decision, Game, Procedure, Step, World } from "../world";
import { missionDecision } from "./mission-design";
import { musterStarters, openMuster } from "./opening";

const TEXT: Question = { kind: "text", limit: 1000 };

function oneOf(ids: readonly string[], label = (id: string): string => id): Question {
  return { kind: "one", options: ids.map((id) => ({ id, label: label(id) })) };
}

function form(fields: [id: string, question: Question][]): Question {
  return { kind: "form", fields: fields.map(([id, question]): Field => ({ id, label: `The ${id}`, question })) };
}

const pick = (answer: Answer, id: string): string => partOf(answer, id).pick ?? "";
const text = (answer: Answer): string => answer.text ?? partOf(answer, "text").text ?? "";

function setting(
  world: World,
  id: string,
  title: string,
  question: Question,
  change: (answer: Answer) => Result<Partial<Settings>>,
): Decision {
  return decision({ verb: "design", subject: id, side: HOST, title }, question, (answer) => {
    const changed = change(answer);
    if (!changed.ok) return changed;
    const settings = { ...world.settings, ...changed.value };
    const fault = factionsFault(settings);
    if (fault !== undefined) return refuse(fault);
    world.settings = settings;
    return stay();
  });
}

function galaxyDecisions(game: Game): Decision[] {
  const { world } = game;
  const { settings } = world;
  const planet = oneOf(settings.planets.map(({ name }) => name));
  const size: Question = {
    kind: "amounts",
    amounts: [{ label: "The number of planets", least: 2, most: PLANET_LIMIT }],
  };
  const spot: Question = {
    kind: "amounts",
    amounts: [
      { label: "x", least: BOUNDS.left, most: BOUNDS.right },
      { label: "z", least: BOUNDS.near, most: BOUNDS.far },
    ],
  };
  const sizes = READY_SIZES.map((ready) => `${ready}`);
  return [
    setting(world, "ready", "A ready galaxy", oneOf(sizes), (answer) =>
      accept(readyGalaxy(READY_SIZES[sizes.indexOf(answer.pick ?? "")])),
    ),
    // These dice are a copy, so that a galaxy drawn by hand can be got back by undo.
    setting(world, "random", "A fair random galaxy", size, ({ amounts }) =>
      accept(fairGalaxy(amounts?.[0] ?? 0, { dice: game.dice })),
    ),
    setting(world, "tidy", "Lay the planets out afresh", oneOf(["tidy"]), () => {
      const fault = galaxyFault(settings);
      return fault === undefined ? accept({ planets: laidOut(settings) }) : refuse(fault);
    }),
    setting(world, "add", "The new planet's name", TEXT, (answer) => edit.added(settings, text(answer))),
    setting(world, "remove", "Remove a planet", planet, (answer) => edit.removed(settings, answer.pick ?? "")),
    setting(
      world,
      "rename",
      "The planet's new name",
      form([
        ["planet", planet],
        ["text", TEXT],
      ]),
      (answer) => edit.renamed(settings, pick(answer, "planet"), text(answer)),
    ),
    setting(
      world,
      "place",
      "Move a planet",
      form([
        ["planet", planet],
        ["spot", spot],
      ]),
      (answer) => {
        const [x, z] = partOf(answer, "spot").amounts ?? [];
        return edit.placed(settings, pick(answer, "planet"), { x, z });
      },
    ),
    setting(
      world,
      "lane",
      "Draw or erase a lane",
      form([
        ["planet", planet],
        ["other", planet],
      ]),
      (answer) => edit.laneToggled(settings, pick(answer, "planet"), pick(answer, "other")),
    ),
    setting(
      world,
      "home",
      "Choose a home",
      form([
        ["planet", planet],
        ["side", oneOf(SIDES)],
      ]),
      (answer) => edit.homeMoved(settings, pick(answer, "side") as Side, pick(answer, "planet")),
    ),
    setting(
      world,
      "describe",
      "Type it as the players should read it",
      form([
        ["planet", planet],
        ["field", oneOf(edit.PLANET_FIELDS)],
        ["text", TEXT],
      ]),
      (answer) => edit.described(settings, pick(answer, "planet"), pick(answer, "field"), text(answer)),
    ),
    missionDecision(world),
  ];
}

function toggled(settings: Settings, side: Side, faction: Faction): Result<Settings> {
  const own = settings.factions[side];
  const next = own.includes(faction) ? own.filter((other) => other !== faction) : [...own, faction];
  return withFactions(settings, { ...settings.factions, [side]: next });
}

function inEra(settings: Settings, era: Era): Result<Settings> {
  const { options } = settings;
  const edition = spaceEditionFor(era, options.spaceEdition);
  const fitting = edition === options.spaceEdition ? options : withOption(options, "spaceEdition", edition);
  return withFactions({ ...settings, options: fitting }, era.factions);
}

function factionDecisions(world: World): Decision[] {
  const { settings } = world;
  const factions = (ids: readonly Faction[]): Question => oneOf(ids, (id) => FACTION_NAMES[id as Faction]);
  const eras: Question = { kind: "one", options: ERAS.map(({ id, label }) => ({ id, label })) };
  const { light, dark } = DEFAULT_SETTINGS.factions;
  const sideAndFaction = form([
    ["side", oneOf(SIDES)],
    ["faction", factions(ALL_FACTIONS)],
  ]);
  return [
    setting(world, "era", "The era", eras, (answer) => inEra(settings, ERAS.filter(({ id }) => id === answer.pick)[0])),
    setting(world, "field", "Give a side a faction, or take it away", sideAndFaction, (answer) =>
      toggled(settings, pick(answer, "side") as Side, pick(answer, "faction") as Faction),
    ),
    // The same for a default faction on its usual side, as replies and programs may still ask for it.
    setting(world, "faction", "Allow or bar a faction", factions([...light, ...dark]), (answer) =>
      toggled(settings, light.includes(answer.pick as Faction) ? "light" : "dark", answer.pick as Faction),
    ),
    setting(world, "heroes", "Legion's heroes, with commas between them", TEXT, (answer) => {
      const names = text(answer).split(",");
      const heroes = readHeroes(
        names.filter((name) => tidy(name) !== ""),
        settings.factions,
      );
      return heroes.ok ? accept({ heroes: heroes.value }) : heroes;
    }),
  ];
}

function ruleDecisions(world: World): Decision[] {
  const { settings } = world;
  const option = oneOf(OPTION_RULES.map(({ id }) => id));
  return [
    setting(world, "name", "The campaign's name", TEXT, (answer) => {
      const name = readName(text(answer), 60);
      return name.ok ? accept({ name: name.value }) : name;
    }),
    setting(
      world,
      "option",
      "The new value",
      form([
        ["option", option],
        ["text", TEXT],
      ]),
      (answer) => {
        const rule = OPTION_RULES.filter(({ id }) => id === pick(answer, "option"))[0];
        const value = readOption(rule, text(answer));
        return value.ok ? accept({ options: withOption(settings.options, rule.id, value.value) }) : value;
      },
    ),
    setting(world, "file", "Paste a campaign file", { kind: "text", limit: FILE_LIMIT }, (answer) =>
      readCampaign(text(answer), { unfinished: true }),
    ),
  ];
}

export const design: Procedure<"design"> = {
  ask: (game) => {
    const { world } = game;
    const closed = galaxyFault(world.settings);
    const start = (quick: boolean): Step => {
      openMuster(world);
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
    return [begin, ...galaxyDecisions(game), ...factionDecisions(world), ...ruleDecisions(world)];
  },
};
