import { marksIn, sheetText } from "../../../src/battles/missions/score";
import { placementFault } from "../../../src/battles/terrain/placing";
import { type Dice, drawn, roll } from "../../../src/engine/dice";
import type { State } from "../../../src/engine/game";
import { HOST, type Party } from "../../../src/engine/prompt";
import { costOf, repeated } from "../../../src/lists/catalogue/figures";
import { randomBot } from "../../../src/modes/skirmish/bots/bots";
import { SKIRMISH_MODE } from "../../../src/modes/skirmish/mode";
import type { Scenario } from "../../../src/modes/skirmish/scenario";
import { SCENARIOS } from "../../../src/modes/skirmish/scenarios";
import { playerCounts, SETUP, withScenario } from "../../../src/modes/skirmish/setup/campaign-file";
import { DEFAULT_SETTINGS, playersOf, type Settings } from "../../../src/modes/skirmish/setup/settings";
import { newSkirmish } from "../../../src/modes/skirmish/skirmish";
import type { Skirmish } from "../../../src/modes/skirmish/view";
import type { World } from "../../../src/modes/skirmish/world";
import { readOption, withOption } from "../../../src/shell/setup/option-table";
import { insist, type Probe } from "../probe";

function randomSettings(dice: Dice, scenario: Scenario, players: number | undefined): Settings {
  let settings = {
    ...withScenario(DEFAULT_SETTINGS, scenario),
    players: players ?? drawn(dice, playerCounts(scenario)),
  };
  for (const rule of SETUP.rulesFor?.(settings) ?? []) {
    const value = readOption(rule, rule.choices ? `${drawn(dice, rule.choices).value}` : roll(dice, 2) === 0);
    insist(value.ok, `the panel offers a wrong value for ${rule.id}`);
    if (value.ok) settings = { ...settings, options: withOption(settings.options, rule, value.value) };
  }
  return settings;
}

function check(before: World, { world }: State<Skirmish>, corrected: boolean): void {
  const { squads, bouts, maps, sortie, ending, settings } = world;
  for (const squad of squads.filter((own) => own !== before.squads[own.id])) {
    const doubled = settings.scenario === "redouble" && squad.status === "shown";
    insist(costOf(squad.figures) <= squad.terms.limit * (doubled ? 2 : 1), "a squad is over its limit");
    insist(repeated(squad.figures) === undefined, "a squad has a character twice");
    insist(corrected || before.squads[squad.id]?.status !== "shown", "a squad changed after it was shown");
  }
  const fighting = bouts.filter(({ stage }) => stage !== "over");
  const fighters = fighting.flatMap(({ teams }) => teams.flatMap(({ players }) => players));
  insist(
    fighters.every((player, at) => fighters.indexOf(player) === at),
    "a player is on two maps",
  );
  for (const { round, lastRound = round, teams, map } of fighting) {
    insist(round <= lastRound && map < maps.length, "a skirmish is past its last round, or has no map");
    for (const { squad, hp } of teams.flatMap(({ troops }) => troops))
      insist(
        squads[squad].status === "shown" && hp.length === squads[squad].figures.length,
        "a troop is not its squad",
      );
  }
  for (const { tiles } of maps === before.maps ? [] : maps)
    insist(
      tiles.length === 0 || placementFault(tiles.slice(0, -1), tiles[tiles.length - 1]) === undefined,
      "a map is illegal",
    );
  if (sortie) {
    const { operation, marks, entered } = sortie;
    insist(marksIn(operation, sheetText(marks)) !== undefined, "the score sheet could not have been filled in");
    insist(
      marks.fates.every((fate, at) => fate === "stayed" || entered.includes(at)),
      "a ship left before it came",
    );
  }
  insist(ending?.winner === undefined || playersOf(settings).includes(ending.winner), "the winner does not play");
}

/** Other hidden squads, another list, another pick and another starting tile. */
function disguise(state: State<Skirmish>, side: Party, dice: Dice): State<Skirmish> {
  const { world, stack } = state;
  const frame = stack[stack.length - 1];
  const options = frame?.kind === "choose" ? frame.ballots.find(({ player }) => player === side)?.options : undefined;
  const open = (options ?? []).filter(({ closed }) => closed === undefined);
  const secret = (player: Party): boolean => player === side;
  return {
    ...state,
    world: {
      ...world,
      picks: world.picks.map((own) =>
        secret(own.player) && open.length > 0 ? { ...own, pick: drawn(dice, open).id } : own,
      ),
      squads: world.squads.map((squad) =>
        secret(squad.player) && squad.status !== "shown"
          ? { ...squad, figures: [{ name: "Stranger", cost: 30, hp: 20 }] }
          : squad,
      ),
      hands: world.hands.map((hand) =>
        secret(hand.player) && hand.start !== undefined ? { ...hand, start: drawn(dice, hand.tiles).tile } : hand,
      ),
      squadrons: world.squadrons.map((own) => {
        const { roster } = own;
        if (!secret(own.player) || !roster || world.sortie) return own;
        return { ...own, roster: { ...roster, units: roster.units.map((unit) => ({ ...unit, name: "Stranger" })) } };
      }),
    },
  };
}

/** For one scenario and number of players, or any. */
export function probeOf(only?: Scenario, players?: number): Probe<Skirmish> {
  return {
    mode: SKIRMISH_MODE,
    start: (dice) => {
      const session = newSkirmish(randomSettings(dice, only ?? drawn(dice, SCENARIOS), players));
      session.seed(dice.dice);
      insist(session.answer(HOST, "design", { pick: "start" }).ok, "the skirmish does not start");
      return session;
    },
    bot: (view, dice) => (view.game.begun ? randomBot(view, dice) : { prompt: "design", answer: { pick: "start" } }),
    answerLimit: 5000,
    check,
    disguise,
    rivals: ({ world }, side) => playersOf(world.settings).filter((player) => player !== side),
    unnoticed: ({ id }) => ["add", "remove", "list", "assign"].includes(id.split(":")[0]),
  };
}

export const PROBE = probeOf();
