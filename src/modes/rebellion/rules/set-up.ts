// Section 2: from the host's choices to the first round.
import { shuffled } from "../../../engine/dice";
import { choice, done, stay } from "../../../engine/game";
import { HOST } from "../../../engine/prompt";
import { SetupPrompts } from "../../../shell/setup/setup";
import { ACTIONS } from "../data/actions";
import { MISSIONS } from "../data/cards";
import { PROFILE, STARTING_LEADERS } from "../data/leaders";
import { CORUSCANT, PLACE, PLACE_IDS } from "../data/map";
import { OBJECTIVES } from "../data/objectives";
import { ADVANCED, BASIC } from "../data/positions";
import { repeated, type Side, SIDES, without } from "../data/terms";
import { confide, say, show } from "../events";
import type { Options } from "../setup/options";
import { type Settings, SETUP } from "../setup/settings";
import { type Camp, type Front, type Game, POOL, type Procedures, type Site, type World } from "../world";
import { receive } from "./actions";
import { asking, doing, pick, picks } from "./ask";
import { changeCamp, changeQueue, changeSite } from "./changes";
import { draw } from "./decks";
import type { Frame } from "./frames";
import { idsOf, systemsWhere } from "./galaxy";

const SITE: Site = { loyalty: "none", subjugated: false, sabotaged: false, destroyed: false, rebels: [], empire: [] };
const CAMP: Camp = { missions: [], missionDeck: [], plans: [], actions: [], actionDeck: [], tactics: [] };
const FRONT: Front = { queue: [[], [], [], []], discards: [], played: [], passed: false, quiet: [] };

export function newWorld(settings: Settings): World {
  const sites: Record<string, Site> = {};
  for (const id of PLACE_IDS) sites[id] = SITE;
  return {
    settings,
    phase: "design",
    time: 1,
    reputation: 14,
    sites,
    leaders: STARTING_LEADERS.map((id) => ({ id, side: PROFILE[id].side, at: POOL, ring: "none" })),
    fronts: { rebels: FRONT, empire: FRONT },
    spell: { concealed: [], mobilizing: [] },
    suspects: [],
    removed: [],
    scored: [],
    rolls: { rebels: [], empire: [] },
    beat: 0,
    rebels: CAMP,
    empire: CAMP,
    base: "",
    probeDeck: [],
    probes: [],
    probed: [],
    objectiveDeck: [],
    objectives: [],
    projectDeck: [],
    tacticDecks: { space: [], ground: [] },
  };
}

function layOutBasic({ world }: Game): Frame[] {
  for (const { place, side, loyal, units } of BASIC) {
    changeSite(world, place, {
      loyalty: loyal ? side : "none",
      subjugated: !loyal && side === "empire",
      [side]: units,
    });
  }
  return [];
}

/** R2.7 to R2.9 */
function layOutAdvanced(game: Game): Frame[] {
  const { world } = game;
  for (const id of shuffled(game, ADVANCED.rebels.marked).slice(0, 3)) changeSite(world, id, { loyalty: "rebels" });
  const imperial = [...shuffled(game, ADVANCED.empire.marked).slice(0, 5), CORUSCANT];
  imperial.forEach((id, at) => changeSite(world, id, at < 2 ? { subjugated: true } : { loyalty: "empire" }));
  for (const side of SIDES) changeQueue(world, side, 0, ADVANCED[side].units);
  return [
    { kind: "deploy", side: "empire", sent: [] },
    { kind: "deploy", side: "rebels", sent: [] },
  ];
}

function missionsIn(side: Side, deck: string): string[] {
  return MISSIONS.filter((card) => card.side === side && card.deck === deck).flatMap(({ id, copies }) =>
    repeated(id, copies),
  );
}

function actionsIn(side: Side, deck: string): string[] {
  return idsOf(ACTIONS.filter((card) => card.side === side && card.deck === deck));
}

export const SET_UP: Procedures<"design" | "hide" | "deal"> = {
  design: {
    ask: (game) => {
      const { world } = game;
      const start = pick("start", "Start the war", () => {
        const { setup } = world.settings.options;
        world.phase = "set-up";
        say(game, "begun", setup);
        return done([...(setup === "basic" ? layOutBasic(game) : layOutAdvanced(game)), { kind: "deal" }]);
      });
      // The same as the option, as replies and programs may still ask for it.
      const setups = (["basic", "advanced"] as const).map((setup) =>
        pick(setup, `Use the ${setup} set-up`, () => {
          world.settings = { ...world.settings, options: { setup } };
          return stay();
        }),
      );
      return [
        choice({ verb: "design", side: HOST, title: "Set up", awaited: "setting up" }, [start, ...setups]),
        ...new SetupPrompts<Frame, Settings, Options>(SETUP, world).shared(),
      ];
    },
  },
  /** R2.2 to R2.5 */
  deal: doing((game) => {
    const { world } = game;
    world.objectiveDeck = [1, 2, 3].flatMap((own) =>
      shuffled(game, idsOf(OBJECTIVES.filter(({ stage }) => stage === own))),
    );
    draw(game, "rebels", "objectives", 1);
    world.projectDeck = shuffled(game, missionsIn("empire", "project"));
    const immediate = SIDES.flatMap((side) => {
      changeCamp(world, side, {
        missions: missionsIn(side, "starting"),
        missionDeck: shuffled(game, missionsIn(side, "mission")),
        actionDeck: shuffled(game, actionsIn(side, "recruit")),
      });
      draw(game, side, "missions", 2);
      if (world.settings.options.setup === "basic") return [];
      const cards = shuffled(game, actionsIn(side, "starting")).slice(0, 2);
      show(game, side, "drew", cards);
      return cards.flatMap((card) => receive(game, side, card));
    });
    return done([...immediate, { kind: "hide" }, { kind: "round" }]);
  }),
  /** R2.10, R2.11 */
  hide: asking(
    (game) => ({
      side: "rebels",
      title: "Choose the system of your hidden base",
      awaited: "hiding its base",
      picks: picks("place", game.world.suspects, (base) => {
        const { world } = game;
        world.base = base;
        world.probeDeck = shuffled(game, without(world.probeDeck, [base]));
        say(game, "hidden");
        confide(game, "rebels", "baseIs", base);
      }),
    }),
    {
      enter: ({ world }) => {
        const isOccupied = (id: string): boolean => world.sites[id].empire.length > 0;
        const apart = world.settings.options.setup === "basic";
        world.removed = systemsWhere(world, (_site, id) => id !== CORUSCANT && isOccupied(id));
        world.probeDeck = systemsWhere(world, (_site, id) => id !== CORUSCANT && !isOccupied(id));
        world.suspects = world.probeDeck.filter(
          (id) => !apart || !PLACE[id].neighbors.some((near) => isOccupied(near)),
        );
      },
    },
  ),
};
