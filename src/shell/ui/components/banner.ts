// A title in display letters, for a battle and for the ending.
import { eachOf } from "../../../lib/memo";
import { charAt } from "../../../lib/native";
import { lowered } from "../../../lib/text";
import type { Banner } from "../display";
import { DISPLAY_LETTERS } from "../icons";
import { PALETTE } from "../palette";
import { across, at, BOLD, frame, label, shrinking } from "./basics";
import { element, given, type Panel, pool } from "./part";
import { CLEAR, frameTint } from "./tones";

const WIDTH = 840;
const HEIGHT = 104;
const MOST_LETTERS = 22;
const SPACE = " ";

export interface BannerProps {
  readonly banner: Banner;
  /** Each letter of the title, if the art pack has them all. */
  readonly letters?: readonly string[];
  /** It heads the summary at the left. Else it stands in the middle. */
  readonly aside: boolean;
}

const displayLetters = eachOf((title: string): string[] | undefined => {
  if (title.length > MOST_LETTERS) return undefined;
  const [wanted, known] = [lowered(title), lowered(DISPLAY_LETTERS)];
  const letters: string[] = [];
  for (let index = 0; index < wanted.length; index++) {
    const letter = charAt(wanted, index);
    const found = known.indexOf(letter);
    if (found < 0 && letter !== SPACE) return undefined;
    letters.push(found < 0 ? SPACE : charAt(DISPLAY_LETTERS, found));
  }
  return letters;
});

export function bannerProps(banner: Banner, aside: boolean, art: boolean): BannerProps {
  return { banner, aside, letters: art ? displayLetters(banner.title) : undefined };
}

const LETTER = element<string>(
  "Image",
  { raycastTarget: "false" },
  {
    only: "art",
    live: (letter) =>
      letter === SPACE
        ? { image: "letter-A", color: CLEAR, preferredWidth: 22 }
        : { image: `letter-${letter}`, color: "#FFFFFF", preferredWidth: 48 },
  },
);

export const BANNER: Panel<BannerProps> = {
  id: "banner",
  place: { rectAlignment: "UpperLeft", offsetXY: "88 -68" },
  root: element<BannerProps>(
    "Panel",
    { rectAlignment: "UpperLeft", width: WIDTH, height: HEIGHT },
    { live: ({ aside }) => ({ offsetXY: aside ? "0 0" : "452 0" }) },
    frame(WIDTH, HEIGHT, ({ banner }, art) => frameTint(banner.tone, art)),
    across(
      at(20, 6, WIDTH - 40, 58, { spacing: 0, childAlignment: "MiddleCenter" }),
      {},
      pool(MOST_LETTERS, ({ letters }) => letters, LETTER),
    ),
    given<BannerProps, Banner>(
      ({ banner, letters }) => (letters ? undefined : banner),
      label(
        at(20, 6, WIDTH - 40, 56, { ...BOLD, ...shrinking(44), alignment: "MiddleCenter", color: PALETTE.warn }),
        ({ title }) => ({ text: title }),
      ),
    ),
    label(
      at(16, 60, WIDTH - 32, 41, { ...shrinking(18), alignment: "MiddleCenter", color: PALETTE.dim }),
      ({ banner }) => ({ text: banner.subtitle }),
    ),
  ),
};
