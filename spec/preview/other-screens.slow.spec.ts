import { drawScreens } from "../../scripts/preview/gallery";
import { leagueScreens } from "../../scripts/preview/league-walk";
import { inLook } from "../../scripts/preview/looks";
import { faultsOf } from "../../scripts/preview/report";
import { endingScreens, showcaseScreens } from "../../scripts/preview/showcase-walk";
import { rebellionScreens } from "../../scripts/preview/walk-rebellion";

it.each([
  ["Rebellion", rebellionScreens, 18],
  ["a league", leagueScreens, 10],
  ["the endings", endingScreens, 6],
  ["the README's pictures", showcaseScreens, 6],
] as const)(
  "clips no text and lets no labels collide in %s",
  async (_name, walk, least) => {
    const drawn = await drawScreens(undefined, inLook("art-layout", walk));
    expect(drawn.length).toBeGreaterThanOrEqual(least);
    expect(drawn.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`))).toEqual([]);
  },
  240_000,
);
