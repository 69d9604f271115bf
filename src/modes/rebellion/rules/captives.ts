// Capture and rescue (section 11).
import { done } from "../../../engine/game";
import { MISSION, nameOf } from "../data/cards";
import { LUKE } from "../data/leaders";
import { PLACE, regionOf, stepsFrom } from "../data/map";
import { disclose, say } from "../events";
import { ELIMINATED, type Galaxy, type Leader, type Procedures, type Step } from "../world";
import { windowFrame } from "./actions";
import { asking, doing, pick, picks, skip } from "./ask";
import { changeLeaders, free, gainReputation, narrow, sendLeader, settle } from "./changes";
import type { Cast, Frame } from "./frames";
import { basePlace, captivesAt, idsOf, leaderOf, rescuersOf, systemsWhere } from "./galaxy";

function targetOf({ target }: Cast): string {
  return target ?? "";
}

function capturing(leader: string, here: string, escorts?: readonly string[]): Step {
  return done<Frame>([
    { kind: "window", side: "rebels", timing: "on-capture", here, leaders: [leader] },
    { kind: "jail", leader, escorts },
  ]);
}

/** The nearest systems with Imperial units, or else the system itself. */
function prisonsFor(galaxy: Galaxy, here: string): string[] {
  const steps = stepsFrom(here);
  const held = systemsWhere(galaxy, ({ empire }) => empire.length > 0);
  const least = Math.min(99, ...held.map((id) => steps[id]));
  return held.length === 0 ? [here] : held.filter((id) => steps[id] === least);
}

/** For the Greater Good keeps its leaders where they are, even when the Falcon frees someone too (R1.10). */
function mustStay({ card }: Cast): boolean {
  return MISSION[card].effects.some((effect) => effect.kind === "rescue" && effect.stay === true);
}

type Captivity = "capture" | "jail" | "seize" | "rescue" | "flee" | "release" | "freeze" | "convert" | "detain";

export const CAPTIVES: Procedures<Captivity | "afterRescue" | "sacrifice"> = {
  capture: doing((_game, { cast, haul }) => capturing(targetOf(cast), cast.here, haul ? cast.leaders : undefined)),
  /** R11.4, R11.8 */
  jail: asking((game, { leader, escorts }) => {
    const { world } = game;
    const { at } = leaderOf(world, leader) as Leader;
    if (at === ELIMINATED) return undefined;
    const options = picks("place", escorts ? prisonsFor(world, at) : [at], (prison) => {
      const earlier = world.leaders.filter(({ ring }) => ring === "captured");
      changeLeaders(world, [leader], { ring: "captured", detained: false });
      say(game, "captured", leader);
      for (const { id } of earlier) free(game, id);
      if (prison !== at) for (const id of [leader, ...(escorts ?? [])]) sendLeader(game, id, prison);
      settle(game);
    });
    const title = `Take ${nameOf(leader)} where?`;
    return { side: "empire", title, awaited: "moving a captive", auto: true, picks: options };
  }),
  seize: asking(({ world }, { cast }) => ({
    side: "empire",
    title: "Capture which rescuer?",
    awaited: "choosing a leader",
    auto: true,
    picks: picks("leader", rescuersOf(world), (id) => {
      world.seized = id;
      return capturing(id, cast.here);
    }),
  })),
  rescue: asking((game, { cast }) => ({
    side: "rebels",
    title: "Rescue whom?",
    awaited: "choosing a captive",
    auto: true,
    picks: picks("leader", idsOf(captivesAt(game.world, cast.here)), (id) => {
      free(game, id);
      return done<Frame>([{ kind: "afterRescue" }]);
    }),
  })),
  /** R14.9: however the captive was freed, the Rebels say who goes to the base before the Empire may answer. */
  afterRescue: doing(({ world }) => {
    const cast = world.mission;
    if (!cast || !world.rescued) return done();
    world.rescued = undefined;
    const leaving: Frame[] = mustStay(cast) ? [] : [{ kind: "flee" }];
    // A capture in that window can free another captive (R11.4).
    return done([...leaving, windowFrame("empire", "after-rescue", cast.here), { kind: "afterRescue" }]);
  }),
  /** R11.7 */
  flee: asking((game) => {
    const party = rescuersOf(game.world);
    const leave = (ids: readonly string[]): void => {
      for (const id of ids) sendLeader(game, id, basePlace(game.world));
    };
    return {
      side: "rebels",
      title: "Who else goes to the base?",
      awaited: "bringing the rescuers home",
      auto: true,
      picks: [
        ...(party.length > 1 ? [pick("both", "Both rescuers", () => leave(party))] : []),
        ...picks("leader", party, (id) => leave([id])),
        skip("Nobody"),
      ],
    };
  }),
  release: asking((game, { cast }) => ({
    side: "rebels",
    title: `Choose where ${nameOf(targetOf(cast))} goes, in the base's region`,
    awaited: "placing a freed leader",
    picks: picks("place", regionOf(game.world.base), (at) => {
      free(game, targetOf(cast), at);
      narrow(game.world, (id) => PLACE[id].region === PLACE[at].region);
      disclose(game, "among", regionOf(at));
    }),
  })),
  freeze: doing((game, { cast }) => {
    changeLeaders(game.world, [targetOf(cast)], { ring: "carbonite" });
    say(game, "frozen", targetOf(cast));
  }),
  /** R11.9, R11.10 */
  convert: doing((game, { cast }) => {
    changeLeaders(game.world, [targetOf(cast)], { ring: "dark-side", side: "empire" });
    say(game, "converted", targetOf(cast));
    if (cast.target === LUKE) gainReputation(game, -1);
  }),
  detain: doing((game, { cast }) => {
    changeLeaders(game.world, [targetOf(cast)], { detained: true });
    say(game, "detained", targetOf(cast));
  }),
  sacrifice: doing((game, { cast }) => {
    changeLeaders(game.world, cast.leaders, { at: ELIMINATED, ring: "none" });
    say(game, "eliminated", cast.leaders);
  }),
};
