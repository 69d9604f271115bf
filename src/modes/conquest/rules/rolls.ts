// G13.1: a battle is rolled instead of fought once both sides have agreed to it.
import { autoResolve } from "../../../battles/auto-resolve";
import type { Briefing } from "../../../battles/briefing";
import { pointsOf } from "../../../battles/fielded-list";
import { shipId } from "../../../battles/report";
import { choice, stay } from "../../../engine/game";
import { notice, record } from "../../../engine/log";
import { type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Battle, Decision, Game, Step, World } from "../world";
import { playerName } from "./commanders";
import { changeBattle } from "./preparation";

export function agreesToRoll({ rolling }: Pick<Battle, "rolling">, side: Side): boolean {
  return rolling?.includes(side) === true;
}

/** Who agrees as soon as the briefing is out: by the campaign's default, or by a standing order. */
export function agreedAhead(world: World, battle: Battle): Side[] {
  const { autoResolve: rule } = world.settings.options;
  const neutral = battle.corners.some((corner) => corner.neutral);
  return SIDES.filter((side) => {
    const ordered = (order: string): boolean => world[side].standing.includes(`rolls ${order}`);
    const byDefault = rule === "all" || (neutral && (rule === "neutrals" || ordered("neutrals")));
    return agreesToRoll(battle, side) || ordered("always") || (byDefault && !ordered("never"));
  });
}

export function isAgreed(battle: Battle): boolean {
  return SIDES.every((side) => agreesToRoll(battle, side));
}

/** G13.2: the report is an ordinary one, and needs no confirming. */
export function rollBattle(game: Game, briefing: Briefing): void {
  const { number } = briefing;
  const { report, story } = autoResolve(briefing, game);
  changeBattle(game.world, number, { stage: "confirmed", report });
  const left = (briefing.arena === "space" ? briefing.corners : []).map(({ force, roster }, corner) => {
    const flying = roster.units.filter(({ bonus }, at) => !bonus && !report.lost.includes(shipId(corner, at)));
    return { force, points: pointsOf(flying) };
  });
  record(game, { kind: "rolled", number, story, left });
}

export function rollDecision(game: Game, battle: Battle, side: Side): Decision {
  const { number } = battle;
  const agreed = agreesToRoll(battle, side);
  const others = (battle.rolling ?? []).filter((other) => other !== side);
  const take = (): Step => {
    changeBattle(game.world, number, { rolling: agreed ? others : [...others, side] });
    notice(
      game,
      `${playerName(battle, side) ?? SIDE_NAMES[side]} ${agreed ? "would rather fight" : "agrees to roll"} battle ${number}.`,
    );
    return stay();
  };
  return choice({ verb: "roll", battle: number, subject: side, side, title: `Battle ${number}` }, [
    agreed ? { id: "fight", label: "Fight it after all", take } : { id: "roll", label: "Roll it", take },
  ]);
}
