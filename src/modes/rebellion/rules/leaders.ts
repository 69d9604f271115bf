// The effects that give leaders a ring, a friend or a privilege.
import { nameOf } from "../data/cards";
import { LUKE } from "../data/leaders";
import { say } from "../events";
import { ELIMINATED, type Galaxy, type Procedures } from "../world";
import { asking, doing, picks } from "./ask";
import { changeLeaders, changeSpell } from "./changes";
import { idsOf, isCaptive, leaderOf } from "./galaxy";
import { enlist } from "./refresh";

function activeRebels({ leaders }: Galaxy): string[] {
  return idsOf(leaders.filter((leader) => leader.side === "rebels" && !isCaptive(leader) && leader.at !== ELIMINATED));
}

const FRIENDS: Record<string, string> = { bespin: "lando-calrissian", kashyyyk: "chewbacca" };

export const LEADER_EFFECTS: Procedures<"ring" | "knight" | "befriend" | "conceal" | "unlock"> = {
  /** R11.8 */
  ring: asking((game, { cast, ring, among }) => {
    const { world } = game;
    const able = activeRebels(world).filter((id) => among === "all" || cast.leaders.includes(id));
    const options = picks("leader", able, (id) => {
      changeLeaders(world, idsOf(world.leaders.filter((leader) => leader.ring === ring)), { ring: "none" });
      changeLeaders(world, [id], { ring });
      say(game, "ringed", id, ring);
    });
    return { side: "rebels", title: `Who gets ${nameOf(ring)}?`, awaited: "giving a ring", auto: true, picks: options };
  }),
  knight: doing((game, { cast }) => {
    if (!cast.leaders.includes(LUKE)) return;
    changeLeaders(game.world, [LUKE], { jedi: true });
    say(game, "knighted");
  }),
  befriend: doing((game, { cast: { here } }) => {
    if (!leaderOf(game.world, FRIENDS[here])) enlist(game, "rebels", FRIENDS[here], here);
  }),
  conceal: asking((game, { cast, any }) => ({
    side: cast.side,
    title: "Whose missions are hidden from the pool this round?",
    awaited: "naming a leader",
    auto: true,
    picks: picks("leader", any ? activeRebels(game.world) : cast.leaders, (id) => {
      changeSpell(game.world, { concealed: [...game.world.spell.concealed, id] });
      say(game, "concealed", id);
    }),
  })),
  unlock: doing(({ world }, { cast }) => changeSpell(world, { unlocking: cast.leaders[0] })),
};
