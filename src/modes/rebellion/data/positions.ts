// The two starting positions (R2.6 to R2.8).
import type { Side } from "./terms";
import { forceOf } from "./units";

export const BASIC: readonly { place: string; side: Side; loyal: boolean; units: readonly string[] }[] = [
  {
    place: "coruscant",
    side: "empire",
    loyal: true,
    units: forceOf({
      "star-destroyer": 1,
      "assault-carrier": 1,
      "tie-fighter": 2,
      stormtrooper: 3,
      "at-st": 1,
      "at-at": 1,
    }),
  },
  {
    place: "saleucami",
    side: "empire",
    loyal: true,
    units: forceOf({ "star-destroyer": 1, "tie-fighter": 2, stormtrooper: 2, "at-st": 1 }),
  },
  { place: "corellia", side: "empire", loyal: true, units: forceOf({ "assault-carrier": 1, stormtrooper: 1 }) },
  {
    place: "mustafar",
    side: "empire",
    loyal: true,
    units: forceOf({ "assault-carrier": 1, "tie-fighter": 2, stormtrooper: 2, "at-st": 1 }),
  },
  {
    place: "mandalore",
    side: "empire",
    loyal: false,
    units: forceOf({ "death-star": 1, "tie-fighter": 4, stormtrooper: 2, "at-st": 1 }),
  },
  {
    place: "sullust",
    side: "empire",
    loyal: false,
    units: forceOf({ "star-destroyer": 1, "tie-fighter": 2, stormtrooper: 2, "at-st": 1 }),
  },
  {
    place: "bothawui",
    side: "rebels",
    loyal: true,
    units: forceOf({
      "corellian-corvette": 1,
      "rebel-transport": 1,
      "x-wing": 1,
      "y-wing": 1,
      "rebel-trooper": 3,
      airspeeder: 1,
    }),
  },
  { place: "kashyyyk", side: "rebels", loyal: true, units: [] },
  { place: "naboo", side: "rebels", loyal: true, units: [] },
  {
    place: "base-space",
    side: "rebels",
    loyal: false,
    units: forceOf({ "x-wing": 1, "y-wing": 1, "rebel-trooper": 3, airspeeder: 1 }),
  },
];

export const ADVANCED: Record<Side, { marked: readonly string[]; units: readonly string[] }> = {
  rebels: {
    marked: ["bothawui", "kashyyyk", "mon-calamari", "naboo", "ryloth"],
    units: forceOf({
      "corellian-corvette": 1,
      "rebel-transport": 1,
      "x-wing": 2,
      "y-wing": 2,
      "rebel-trooper": 6,
      airspeeder: 2,
    }),
  },
  empire: {
    marked: ["corellia", "mandalore", "mustafar", "mygeeto", "rodia", "saleucami", "sullust"],
    units: forceOf({
      "death-star": 1,
      "star-destroyer": 3,
      "assault-carrier": 3,
      "tie-fighter": 12,
      stormtrooper: 12,
      "at-st": 5,
      "at-at": 1,
    }),
  },
};
