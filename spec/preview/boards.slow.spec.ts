import { boardScreens } from "../../scripts/preview/board-walk";
import { drawScreens } from "../../scripts/preview/gallery";
import { inLook } from "../../scripts/preview/looks";
import { faultsOf } from "../../scripts/preview/report";

it.each(["plain", "art-layout"] as const)(
  "writes every board in letters of 12 pixels, clear of each other, the panels and the game's menus: %s",
  async (look) => {
    const drawn = await drawScreens(undefined, inLook(look, boardScreens));
    expect(drawn).toHaveLength(10);
    // A check that met no word would find no fault.
    expect(drawn.filter(({ labels }) => labels < 12)).toEqual([]);
    const faults = drawn.flatMap((screen) => faultsOf(screen).map((fault) => `${screen.name} ${fault}`));
    expect(faults.filter((fault) => fault.includes(" board: "))).toEqual([]);
  },
  120_000,
);
