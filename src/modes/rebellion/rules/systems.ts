// The effects on a system: loyalty, sabotage and destruction (section 9, R13.7, R16.3).
import { done, stay } from "../../../engine/game";
import { nameOf } from "../data/cards";
import { regionOf } from "../data/map";
import { distinct, enemyOf } from "../data/terms";
import { DEATH_STAR, UNIT } from "../data/units";
import { say } from "../events";
import type { Procedures } from "../world";
import { asking, doing, pick, picks } from "./ask";
import { changeSite, changeSpell, destroyUnits, gainLoyalty, gainReputation, setLoyalty, settle } from "./changes";
import { framesOf } from "./frames";
import { inTheater, isPopulous } from "./galaxy";
import { loseInCombat } from "./losses";
import { meets } from "./targets";

type Kinds = "either" | "loyalty" | "sway" | "purge" | "sabotage" | "reputation" | "close" | "destroy" | "strike";

export const SYSTEM_EFFECTS: Procedures<Kinds | "superlaser"> = {
  either: asking(({ world }, { cast, options }) => ({
    side: cast.side,
    title: `${nameOf(cast.card)}: choose one`,
    awaited: "choosing an effect",
    auto: true,
    picks: options
      .filter(({ needs }) => needs === undefined || meets(world, cast.here, [needs]))
      .map(({ label, effects }, at) => pick(`${at + 1}`, label, () => done(framesOf(effects, cast)))),
  })),
  loyalty: doing((game, { cast, amount }) => {
    for (let step = 0; step < amount; step++) gainLoyalty(game, cast.side, cast.here);
  }),
  sway: asking((game, frame) => {
    const { side, here } = frame.cast;
    const swayed = frame.swayed ?? [];
    if (swayed.length === frame.count) return undefined;
    const open = regionOf(here).filter((id) => isPopulous(game.world, id) && !swayed.includes(id));
    const options = picks("place", open, (id) => {
      frame.swayed = [...swayed, id];
      gainLoyalty(game, side, id);
      return stay();
    });
    return { side, title: "Gain 1 loyalty where?", awaited: "gaining loyalty", auto: true, picks: options };
  }),
  purge: doing((game, { cast }) => {
    for (const id of regionOf(cast.here)) if (game.world.sites[id].loyalty === "rebels") setLoyalty(game, id, "none");
  }),
  /** R9.9 */
  sabotage: doing((game, { cast: { here }, marked }) => {
    if (game.world.sites[here].sabotaged === marked) return;
    changeSite(game.world, here, { sabotaged: marked });
    say(game, marked ? "sabotaged" : "repaired", here);
  }),
  reputation: doing((game, { amount }) => gainReputation(game, amount)),
  close: doing(({ world }, { cast }) => changeSpell(world, { closed: cast.here })),
  /** R16.3, R13.2. All that it destroys is one change. */
  destroy: asking((game, frame) => {
    const { side, here } = frame.cast;
    const victims = distinct(game.world.sites[here][enemyOf(side)]).filter((id) => {
      const { health, theater } = UNIT[id];
      return id !== DEATH_STAR && health <= frame.health && (frame.theater ?? theater) === theater;
    });
    const options = picks("unit", victims, (unit) => {
      destroyUnits(game, enemyOf(side), here, [unit]);
      frame.health -= UNIT[unit].health;
      return stay();
    });
    return {
      side,
      title: `Destroy units in ${nameOf(here)}: ${frame.health} health left`,
      awaited: "choosing units to destroy",
      auto: true,
      picks: [...options, pick("none", "Destroy no more", () => settle(game, [here]))],
    };
  }),
  strike: asking((game, { cast: { here }, what }) => {
    const victims = distinct(game.world.sites[here].rebels).filter((unit) =>
      what === "ship" ? UNIT[unit].theater === "space" : UNIT[unit].role === "structure",
    );
    const options = picks("unit", victims, (unit) => loseInCombat(game, "rebels", [unit]));
    return { side: "empire", title: `Destroy a ${what}`, awaited: "choosing a target", auto: true, picks: options };
  }),
  /** R13.7 */
  superlaser: doing((game, { cast: { here } }) => {
    const { world } = game;
    changeSite(world, here, { destroyed: true, loyalty: "none", subjugated: false, sabotaged: false });
    say(game, "annihilated", here);
    destroyUnits(game, "rebels", here, inTheater(world.sites[here].rebels, "ground"));
    settle(game, [here]);
    return done([{ kind: "cull", side: "empire" }]);
  }),
};
