// Section 8, and the Rebel ships that cannot stay (R7.23, R8.8).
import { done } from "../../../engine/game";
import { nameOf } from "../data/cards";
import { PLACE } from "../data/map";
import { enemyOf, type Side } from "../data/terms";
import { DEATH_STAR, UNIT } from "../data/units";
import type { Galaxy, Procedures } from "../world";
import { asking, doing, picks, skip } from "./ask";
import { changeCombat } from "./changes";
import { attackOf, combatOf } from "./damage";
import type { Frame } from "./frames";
import { holds, idsOf, inTheater, isShared, leadersAt } from "./galaxy";
import { loseInCombat } from "./losses";
import { isQuiet, refusals } from "./reactions";

/** R8.2, R8.3 */
function destinationsOf(galaxy: Galaxy, side: Side): string[] {
  const { at, first, origins } = combatOf(galaxy);
  const { sites } = galaxy;
  const open = PLACE[at].neighbors.filter(
    (id) => sites[id][enemyOf(side)].length === 0 && (side === first || !origins.includes(id)),
  );
  const friendly = open.filter((id) => sites[id][side].length > 0 || sites[id].loyalty === side);
  return friendly.length > 0 ? friendly : open;
}

function guidesOf(galaxy: Galaxy, side: Side): string[] {
  const { at, visitor } = combatOf(galaxy);
  return idsOf(leadersAt(galaxy, side, at)).filter((id) => id !== visitor);
}

/** R8.1, R8.5, R8.6 */
function mayRetreat(galaxy: Galaxy, side: Side): boolean {
  const { at, retreated, barred, unburdened, edges } = combatOf(galaxy);
  const site = galaxy.sites[at];
  if (retreated.includes(side) || barred.includes(side) || (side === "rebels" && edges.includes("pinned")))
    return false;
  if (site[enemyOf(side)].length === 0 || site[side].some((unit) => UNIT[unit].role === "station")) return false;
  const able = unburdened.includes(side) ? ["free", "carried"] : ["free"];
  return guidesOf(galaxy, side).length > 0 && site[side].some((unit) => able.includes(UNIT[unit].movement));
}

/** R7.23 */
function isDeadlocked(galaxy: Galaxy): boolean {
  const { at, plansShown } = combatOf(galaxy);
  const { empire, rebels } = galaxy.sites[at];
  const alone = empire.length === 1 && empire[0] === DEATH_STAR;
  return alone && holds(rebels, "space") && !plansShown && attackOf(galaxy, "empire", "space").red === 0;
}

/** R8.8 */
function isDefenceless(galaxy: Galaxy): boolean {
  const site = galaxy.sites[combatOf(galaxy).at];
  return isShared(site, "space") && inTheater(site.rebels, "space").every((unit) => unit === "rebel-transport");
}

export const RETREAT: Procedures<"retreat" | "lead" | "strand"> = {
  retreat: asking((game, { side }) => {
    const { world } = game;
    const destinations = mayRetreat(world, side) ? destinationsOf(world, side) : [];
    const [forced, doomed] = [side === "rebels" && isDeadlocked(world), side === "rebels" && isDefenceless(world)];
    if (destinations.length === 0 || (!forced && !doomed && isQuiet(world, side, "retreat"))) return undefined;
    const ways = picks("place", destinations, (to) => done<Frame>([{ kind: "lead", side, to }]));
    const sacrifice = { ...skip("Stay"), warning: "Your Transports will be destroyed." };
    return {
      side,
      title: `${forced ? "Your ships must retreat" : "Retreat"} from ${nameOf(combatOf(world).at)}${forced ? "" : "?"}`,
      awaited: "deciding whether to retreat",
      picks: forced ? ways : doomed ? [...ways, sacrifice] : [...refusals(game, side, "retreat", "Stay"), ...ways],
    };
  }),
  lead: asking(({ world }, { side, to }) => ({
    side,
    title: "Who leads the retreat?",
    awaited: "retreating",
    auto: true,
    picks: picks("leader", guidesOf(world, side), (leader) => {
      const { at, retreated, unburdened, departed = [] } = combatOf(world);
      changeCombat(world, { retreated: [...retreated, side], departed: [...departed, leader] });
      const terms = { unlocked: true, airlift: unburdened.includes(side) };
      return done([{ kind: "move", move: { side, to, from: [at], terms, purpose: "retreat", leaders: [leader] } }]);
    }),
  })),
  strand: doing((game) => {
    const { world } = game;
    const { at } = combatOf(world);
    if (!isDeadlocked(world) && !isDefenceless(world)) return done();
    return loseInCombat(game, "rebels", inTheater(world.sites[at].rebels, "space"));
  }),
};
