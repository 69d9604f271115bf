// The search for the base, and its relocation (section 12).
import { shuffled } from "../../../engine/dice";
import { done, stay } from "../../../engine/game";
import { counted } from "../../../lib/text";
import { nameOf } from "../data/cards";
import { BASE, CORUSCANT, regionOf, SYSTEM_IDS } from "../data/map";
import { pairId, without } from "../data/terms";
import { confide, disclose, say, show } from "../events";
import type { Game, Procedures, Site } from "../world";
import { asking, doing, pick, picks, skip } from "./ask";
import { changeSpell, narrow, revealBase } from "./changes";
import { draw, take } from "./decks";
import type { Frame } from "./frames";
import { basePlace, systemsWhere } from "./galaxy";

/** R12.8 */
function canHide({ loyalty, empire, destroyed }: Site): boolean {
  return loyalty !== "empire" && empire.length === 0 && !destroyed;
}

/** R12.9, R15.9 */
function moveBase(game: Game, base: string): void {
  const { world } = game;
  const old = world.base;
  if (world.exposed === undefined) revealBase(game);
  world.base = base;
  world.exposed = undefined;
  world.probes = [...world.probes, old];
  world.probed = world.probes;
  const ruledOut = [old, CORUSCANT, ...world.removed];
  world.suspects = systemsWhere(world, (site, id) => canHide(site) && !ruledOut.includes(id));
  say(game, "relocated", old);
  confide(game, "rebels", "baseIs", base);
}

type Kinds = "survey" | "inquire" | "shortlist" | "intercept" | "mislead" | "defer" | "mobilize" | "relocate";

export const HIDDEN_BASE: Procedures<Kinds> = {
  survey: doing((game) => {
    const units = game.world.sites[basePlace(game.world)].rebels.length;
    draw(game, "empire", "probes", Math.max(1, Math.floor(units / 4)));
  }),
  inquire: doing((game, { cast: { here }, scope }) => {
    const asked = scope === "system" ? [here] : regionOf(here);
    const yes = asked.includes(game.world.base);
    narrow(game.world, (id) => asked.includes(id) === yes);
    disclose(game, yes ? (scope === "system" ? "present" : "among") : "absent", asked);
  }),
  shortlist: asking(
    ({ world }, frame) => {
      const decoys = frame.decoys ?? [];
      if (decoys.length === 2) return undefined;
      const options = picks("place", without(SYSTEM_IDS, [world.base, ...decoys]), (id) => {
        frame.decoys = [...decoys, id];
        return stay();
      });
      const title = `Name the ${decoys.length === 0 ? "first" : "second"} decoy beside your base`;
      return { side: "rebels", title, awaited: "naming three systems", picks: options };
    },
    {
      leave: (game, { decoys }) => {
        const named = SYSTEM_IDS.filter((id) => id === game.world.base || (decoys ?? []).includes(id));
        narrow(game.world, (id) => named.includes(id));
        disclose(game, "among", named);
      },
    },
  ),
  intercept: doing((game) => {
    const { world } = game;
    const seen = world.probeDeck.slice(0, 8);
    show(game, "rebels", "saw", seen);
    world.probeDeck = shuffled(game, world.probeDeck);
    const occupied = seen.filter((id) => world.sites[id].empire.length > 0);
    take(game, "empire", "probes", occupied);
  }),
  mislead: asking(
    (game, frame) => {
      const { world } = game;
      const taken = frame.taken ?? [];
      const options = taken.flatMap((id) =>
        [true, false].map((top) =>
          pick(pairId(id, top ? "top" : "under"), `${nameOf(id)} ${top ? "on top" : "underneath"}`, () => {
            world.probeDeck = top ? [id, ...world.probeDeck] : [...world.probeDeck, id];
            frame.taken = without(taken, [id]);
            const { placed } = frame;
            const end = top ? "top" : "under";
            if (placed) frame.placed = { ...placed, [end]: placed[end] + 1 };
            confide(game, "rebels", top ? "onTop" : "under", id);
            return stay();
          }),
        ),
      );
      return { side: "rebels", title: "Return each probe to the deck", awaited: "returning probes", picks: options };
    },
    {
      enter: (game, frame) => {
        const { world } = game;
        frame.taken = shuffled(game, world.probes).slice(0, 4);
        world.probes = without(world.probes, frame.taken);
        say(game, "misled", counted(frame.taken.length, "probe"));
        show(game, "rebels", "saw", frame.taken);
        if (frame.taken.length > 0) frame.placed = { top: 0, under: 0 };
      },
      leave: (game, { placed }) => {
        if (placed) disclose(game, "returned", placed.top, placed.under);
      },
    },
  ),
  defer: doing(({ world }, { cast }) =>
    changeSpell(world, { mobilizing: [...world.spell.mobilizing, cast.leaders.length] }),
  ),
  /** Rapid Mobilization, once both sides have passed. */
  mobilize: asking(({ world }) => {
    const { mobilizing } = world.spell;
    if (mobilizing.length === 0) return undefined;
    const count = 4 * mobilizing[0];
    const option = (id: string, label: string, frames: Frame[], closed?: string): ReturnType<typeof pick> =>
      pick(
        id,
        label,
        () => {
          changeSpell(world, { mobilizing: mobilizing.slice(1) });
          return stay<Frame>([...frames, { kind: "lull", side: "rebels" }]);
        },
        { closed },
      );
    const terms = { single: true, most: 5 };
    const recall: Frame = {
      kind: "move",
      move: { side: "rebels", to: BASE, from: SYSTEM_IDS, terms, purpose: "card", leaders: [] },
    };
    const closed = world.exposed === undefined ? undefined : "The base is revealed.";
    return {
      side: "rebels",
      title: "Rapid Mobilization",
      awaited: "mobilizing",
      picks: [
        option("recall", "Bring up to 5 units to the base", [recall], closed),
        option("relocate", `Look at ${count} probes for a new base`, [{ kind: "relocate", count }]),
      ],
    };
  }),
  /** R12.8, R12.10. It asks even when no card is legal (R15.10). */
  relocate: asking(
    (game, { count }) => {
      const { world } = game;
      const seen = world.probeDeck.slice(0, count);
      const putBack = (kept: readonly string[]): void => {
        world.probeDeck = [...world.probeDeck.slice(count), ...shuffled(game, without(seen, kept))];
      };
      const legal = seen.filter((id) => canHide(world.sites[id]));
      const decline = {
        ...skip("Keep the base where it is"),
        take: () => {
          putBack([]);
          say(game, "stayed");
          return done<Frame>();
        },
      };
      const options = picks("place", legal, (base) => {
        putBack([base]);
        moveBase(game, base);
      });
      return {
        side: "rebels",
        title: "Choose a new base",
        awaited: "looking for a new base",
        picks: [decline, ...options],
      };
    },
    { enter: (game, { count }) => show(game, "rebels", "saw", game.world.probeDeck.slice(0, count)) },
  ),
};
