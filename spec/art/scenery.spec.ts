import { strokesOf } from "../../scripts/art/letters";
import { modeNamed } from "../../scripts/build/modes";
import { PUBLIC } from "../../src/engine/prompt";
import { CHAT, OPEN_REGION, pixelOf } from "../../src/shell/board/camera";
import { SURFACE } from "../../src/tts/tags";

/** In pixels: where the prompt bar begins, and the radius of a circle of the game's colour picker. */
const [PROMPT_TOP, CIRCLE] = [980, 16];

describe("the scenery", () => {
  it.each(["conquest", "candor", "clone-wars", "rebellion", "skirmish"])(
    "has every seat of %s in view, clear of the chat and the panels",
    (name) => {
      const { mode, plan, scenery } = modeNamed(name);
      const shot = mode.presenter.shot(plan(undefined).fresh().view(PUBLIC));
      const seats = scenery(undefined, shot)
        .objects.filter(({ Name }) => Name === "HandTrigger")
        .map(({ Transform: { posX, posY, posZ } }) => pixelOf(shot, { x: posX, y: posY - SURFACE, z: posZ }));
      expect(seats.length).toBeGreaterThan(3);
      expect(seats.filter(({ x, y }) => x < CHAT.x || x > OPEN_REGION.right || y + CIRCLE > PROMPT_TOP)).toEqual([]);
    },
  );

  it("draws the title on the rim with the strokes of the display letters", () => {
    expect(strokesOf("T").map((stroke) => stroke.join(" "))).toEqual(["0,0 5,0", "2.5,0 2.5,6"]);
    expect(strokesOf("D")[0].join(" ")).toBe("0,0 3.6,0 5,1.4 5,4.6 3.6,6 0,6 0,0");
    expect(strokesOf(" ")).toEqual([]);
  });
});
