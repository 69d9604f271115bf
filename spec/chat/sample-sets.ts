// Replies as people write them, in every mode.
import CLUB from "./club-replies.json";
import EVERYDAY from "./everyday-replies.json";
import HARD from "./hard-replies.json";
import MORE from "./more-replies.json";
import FIRST from "./replies.json";
import VARIED from "./varied-replies.json";

export const SETS = [
  ["the first samples", FIRST.replies],
  ["more samples", MORE.replies],
  ["hard samples", HARD.replies],
  ["a club's messages", CLUB.replies],
  ["varied voices", VARIED.replies],
  ["everyday messages", EVERYDAY.replies],
] as const;
