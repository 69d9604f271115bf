// X-Wing lists are entered in secret and checked. In Mkbuto the Rebels' is divided into waves (S2.3).
import { charactersIn } from "../../../battles/fielded-list";
import { DEFENDER } from "../../../battles/missions/layout";
import { WAVES } from "../../../battles/missions/mkbuto";
import { amountField, amountIn, formOf, pickField, pickIn } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { replacedAt, sortedBy, sumOf } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { wholeNumber } from "../../../lib/text";
import { recognised } from "../../../lists/catalogue/lookalikes";
import type { Roster } from "../../../lists/list";
import { PASTE_LIMIT, readFor } from "../../../lists/read/read";
import { scenarioOf } from "../scenarios";
import type { Choice, Decision, Game, Outcome, Procedure, Squadron, Step, World } from "../world";
import { say } from "./steps";

export function waveCosts({ units }: Roster, waves: readonly number[]): number[] {
  return WAVES.map((wave) =>
    sumOf(
      units.filter((_unit, at) => waves[at] === wave),
      ({ points }) => points,
    ),
  );
}

/** The dearest ship first, each into the cheapest wave so far. */
function evenWaves({ units }: Roster): number[] {
  const [waves, costs] = [units.map(() => 1), WAVES.map(() => 0)];
  const places = units.map((_unit, at) => at);
  for (const at of sortedBy(places, (own) => -units[own].points)) {
    const cheapest = costs.indexOf(Math.min(costs[0], ...costs));
    waves[at] = WAVES[cheapest];
    costs[cheapest] += units[at].points;
  }
  return waves;
}

function wavesFault({ settings }: World, { roster, waves }: Squadron): string | undefined {
  const bounds = scenarioOf(settings).waves;
  if (!roster || !bounds || waves.length === 0) return undefined;
  const costs = waveCosts(roster, waves);
  const wrong = costs.findIndex((cost) => cost < bounds[0] || cost > bounds[1]);
  return wrong < 0
    ? undefined
    : `Wave ${wrong + 1} costs ${costs[wrong]}, and each must cost ${bounds[0]} to ${bounds[1]}.`;
}

function change(world: World, corner: number, squadron: Squadron): Step {
  world.squadrons = replacedAt(world.squadrons, corner, squadron);
  return stay();
}

function enter({ world }: Game, corner: number, roster: Roster): Outcome {
  const scenario = scenarioOf(world.settings);
  const names = charactersIn(recognised(roster.units, [])).map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  const fault =
    scenario.listFault?.(roster, corner, world.settings) ??
    (twice === undefined ? undefined : `${twice} is unique, and is in the list twice.`);
  if (fault !== undefined) return refuse(fault);
  const waves = scenario.waves && corner === DEFENDER ? evenWaves(roster) : [];
  return change(world, corner, { ...world.squadrons[corner], roster, waves });
}

function paste(game: Game, corner: number, text: string): Outcome {
  const { settings, squadrons } = game.world;
  const read = readFor(text, [settings.options.edition]);
  if (!read.ok) return read;
  const { roster, warnings } = read.value;
  if (warnings.length > 0) record(game, { kind: "warned", parts: [warnings] }, squadrons[corner].player);
  return enter(game, corner, roster);
}

function dividing({ world }: Game, corner: number): Decision[] {
  const squadron = world.squadrons[corner];
  const { player: side, roster, waves } = squadron;
  if (!roster || waves.length === 0) return [];
  const ships = roster.units.map(({ name }, at) => ({ id: `${at}`, label: name }));
  const question = formOf([pickField("ship", "Ship", ships), amountField("wave", "Wave", 1, WAVES.length)]);
  return [
    decision({ verb: "assign", subject: side, side, title: "Put a ship in a wave" }, question, (answer) => {
      const at = wholeNumber(pickIn(answer, "ship")) ?? 0;
      return change(world, corner, { ...squadron, waves: replacedAt(waves, at, amountIn(answer, "wave")) });
    }),
  ];
}

function listing(game: Game, corner: number): Decision[] {
  const { world } = game;
  const squadron = world.squadrons[corner];
  const { player: side, roster, ready } = squadron;
  const toggle = (): Step => {
    say(game, "listReady", side, !ready);
    return change(world, corner, { ...squadron, ready: !ready });
  };
  if (ready)
    return [
      choice({ verb: "change", subject: side, side, title: "Your list" }, [
        { id: "change", label: "Change your list", take: toggle },
      ]),
    ];
  const ours = scenarioOf(world.settings).starters?.(corner, world.settings) ?? [];
  return [
    choice({ verb: "squadron", subject: side, side, title: "Your list", awaited: "entering a list" }, [
      {
        id: "ready",
        label: "Ready",
        closed: roster ? wavesFault(world, squadron) : "Enter a list first.",
        take: toggle,
      },
      ...ours.map((list, at): Choice => ({
        id: `${at}`,
        label: `Use ${list.title}`,
        take: () => enter(game, corner, list),
      })),
    ]),
    decision(
      { verb: "list", subject: side, side, title: "Paste your list" },
      { kind: "text", limit: PASTE_LIMIT },
      ({ text = "" }) => paste(game, corner, text),
    ),
    ...dividing(game, corner),
  ];
}

export const lists: Procedure<"lists"> = {
  run: ({ world }) => (world.squadrons.every(({ ready }) => ready) ? done() : stay()),
  ask: (game) => game.world.squadrons.flatMap((_squadron, corner) => listing(game, corner)),
};
