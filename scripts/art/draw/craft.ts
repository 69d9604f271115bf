// The ships and walkers. The light side's are slender with forward-swept wings, and the dark side's are all blades.
import { CylinderGeometry } from "three";
import type { Craft, Livery } from "../names";
import { randomFrom } from "./noise";
import { box, fuselage, joint, one, pair, placed, rod, wing, type Part } from "./shapes";

function lightFighter(): Part[] {
  return [
    one(
      "hull",
      fuselage(
        [-0.85, 0.15, 0.11],
        [-0.45, 0.24, 0.17],
        [0.2, 0.18, 0.14],
        [0.85, 0.08, 0.06, -0.02],
        [1.2, 0.015, 0.015, -0.04],
      ),
    ),
    one(
      "glass",
      fuselage([-0.15, 0.06, 0.03, 0.14], [0.05, 0.11, 0.09, 0.14], [0.35, 0.08, 0.07, 0.11], [0.6, 0.03, 0.02, 0.08]),
    ),
    one("accent", fuselage([0.8, 0.092, 0.072, -0.018], [1.21, 0.018, 0.018, -0.04])),
    pair("hull", wing("-.75,.15 -.72,.62 -.35,1.04 .5,1.24 -.02,.92 -.2,.56 .05,.15", 0.04).rotateX(0.1)),
    pair("accent", wing("-.56,.8 -.35,1.04 .5,1.24 -.02,.92 -.1,.76", 0.056, 0.024).rotateX(0.1)),
    pair(
      "metal",
      fuselage([-0.98, 0.08, 0.08], [-0.8, 0.12, 0.12], [-0.25, 0.11, 0.11], [-0.1, 0.07, 0.07]).translate(
        0,
        0.03,
        0.36,
      ),
    ),
    pair("engine", fuselage([-1.03, 0.06, 0.06], [-0.97, 0.07, 0.07]).translate(0, 0.03, 0.36)),
    pair("accent", wing("-.5,0 -.85,0 -1.1,.42 -.92,.42", 0.015, 0.01).rotateX(-1.1).translate(0, 0.1, 0.12)),
    pair("metal", rod([-0.15, -0.06, 0.6], [0.5, -0.06, 0.6], 0.022)),
  ].flat();
}

function darkFighter(): Part[] {
  return [
    one(
      "hull",
      fuselage([-0.9, 0.12, 0.1], [-0.55, 0.3, 0.2], [-0.05, 0.26, 0.17], [0.45, 0.08, 0.06], [0.62, 0.02, 0.02]),
    ),
    one("glass", fuselage([-0.15, 0.13, 0.05, 0.15], [0.1, 0.12, 0.06, 0.12], [0.36, 0.04, 0.02, 0.08])),
    pair("metal", wing("-.7,.2 -1.05,.95 -.62,.78 -.15,.2", 0.06).rotateX(0.16)),
    pair("hull", wing("-.75,.5 -1.25,1.08 -.3,.84 1.25,.42 .1,.46", 0.06, 0.03).rotateX(0.16)),
    pair("accent", wing("-1.25,1.08 -.3,.85 1.27,.42 -.35,.72", 0.1).rotateX(0.16)),
    one(
      "accent",
      wing("-.25,0 -.8,0 -1.2,.55 -.98,.52", 0.03, 0.01)
        .rotateX(-Math.PI / 2)
        .translate(0, 0.15, 0),
    ),
    one("engine", fuselage([-0.97, 0.09, 0.07], [-0.88, 0.1, 0.08])),
  ].flat();
}

function lightCapital(): Part[] {
  const random = randomFrom(9);
  const fittings = Array.from({ length: 16 }, (_, at) =>
    pair(
      at % 3 === 0 ? "metal" : "hull",
      box([-1.3 + random() * 1.7, 0.19, 0.38 + random() * 0.16], [0.06 + random() * 0.15, 0.05 + at * 0.002, 0.05]),
    ),
  );
  return [
    pair(
      "hull",
      fuselage(
        [-1.7, 0.17, 0.14],
        [-1.3, 0.26, 0.2],
        [0.3, 0.22, 0.17],
        [1.3, 0.12, 0.09],
        [1.9, 0.02, 0.02],
      ).translate(0, 0, 0.46),
    ),
    pair("accent", fuselage([0.55, 0.205, 0.16], [0.85, 0.175, 0.135]).translate(0, 0, 0.46)),
    pair("accent", fuselage([1.4, 0.11, 0.085], [1.92, 0.025, 0.025]).translate(0, 0, 0.46)),
    pair("engine", fuselage([-1.8, 0.12, 0.1], [-1.69, 0.14, 0.11]).translate(0, 0, 0.46)),
    one("metal", wing("-1.3,-.45 .1,-.45 .5,0 .1,.45 -1.3,.45", 0.12)),
    one(
      "hull",
      fuselage([-1.45, 0.1, 0.08, 0.16], [-1, 0.22, 0.17, 0.2], [-0.1, 0.16, 0.12, 0.16], [0.7, 0.03, 0.03, 0.08]),
    ),
    one("accent", fuselage([-0.85, 0.12, 0.06, 0.4], [-0.55, 0.16, 0.07, 0.39], [-0.3, 0.08, 0.03, 0.33])),
    pair("accent", wing("-1.4,.6 -1.6,1.1 -1.1,1.15 -.3,.62", 0.04)),
    ...fittings,
  ].flat();
}

function darkCapital(): Part[] {
  const random = randomFrom(9);
  const fittings = Array.from({ length: 10 }, (_, at) =>
    pair(
      "metal",
      box([-0.2 + random() * 1.5, 0.16, 0.28 + random() * 0.12], [0.1 + random() * 0.15, 0.07 + at * 0.002, 0.07]),
    ),
  );
  return [
    one(
      "hull",
      wing(
        "-1.6,-.4 -1.2,-.72 .3,-.62 1.8,-.5 1.45,-.2 .3,-.17 .3,.17 1.45,.2 1.8,.5 .3,.62 -1.2,.72 -1.6,.4",
        0.16,
        0.06,
      ),
    ),
    pair("accent", wing("-1.15,.62 -1.2,.76 .3,.66 1.82,.52 1.7,.42 .3,.52", 0.26)),
    one(
      "metal",
      fuselage([-1.45, 0.28, 0.14, 0.2], [-1, 0.42, 0.2, 0.22], [-0.2, 0.3, 0.14, 0.2], [0.25, 0.12, 0.06, 0.14]),
    ),
    one("hull", fuselage([-1.1, 0.14, 0.12, 0.48], [-0.7, 0.2, 0.14, 0.48], [-0.4, 0.08, 0.05, 0.42])),
    one("glass", rod([0, 0.05, 0], [1.1, 0.05, 0], 0.07, 0.04)),
    pair("engine", fuselage([-1.74, 0.1, 0.06], [-1.6, 0.12, 0.07]).translate(0, 0, 0.2)),
    ...fittings,
  ].flat();
}

function lightWalker(): Part[] {
  const legs = [-1, 1].flatMap((end) => [
    pair("metal", rod([end * 0.35, 0.8, 0.4], [end * 0.72, 1.02, 0.85], 0.09)),
    pair("hull", rod([end * 0.72, 1.08, 0.85], [end * 0.9, 0.02, 1.02], 0.15, 0.06)),
    pair("accent", joint([end * 0.72, 1.05, 0.85], 0.19)),
  ]);
  return [
    one(
      "hull",
      fuselage([-0.8, 0.3, 0.13, 0.85], [-0.45, 0.5, 0.24, 0.85], [0.4, 0.46, 0.22, 0.85], [0.85, 0.2, 0.09, 0.78]),
    ),
    one("accent", fuselage([-0.45, 0.2, 0.1, 1.18], [-0.1, 0.3, 0.15, 1.2], [0.35, 0.18, 0.09, 1.17])),
    pair("metal", rod([0.2, 1.2, 0.09], [1.3, 1.3, 0.09], 0.045, 0.035)),
    one("glass", fuselage([0.5, 0.25, 0.05, 0.98], [0.78, 0.14, 0.04, 0.87])),
    ...legs,
  ].flat();
}

function darkWalker(): Part[] {
  const legs = [1, 3, 5].flatMap((sixth) => [
    one("metal", rod([0.1, 1.12, 0], [0.75, 1.2, 0], 0.08).rotateY((sixth * Math.PI) / 3)),
    one("hull", rod([0.75, 1.3, 0], [1.08, 0.02, 0], 0.14, 0.04).rotateY((sixth * Math.PI) / 3)),
    one("accent", joint([0.75, 1.27, 0], 0.19).rotateY((sixth * Math.PI) / 3)),
  ]);
  return [
    one(
      "hull",
      fuselage([-0.6, 0.15, 0.1, 1.55], [-0.3, 0.45, 0.26, 1.55], [0.25, 0.42, 0.22, 1.52], [0.75, 0.12, 0.07, 1.42]),
    ),
    one("accent", fuselage([-0.4, 0.14, 0.05, 1.8], [0.2, 0.2, 0.06, 1.74], [0.6, 0.06, 0.03, 1.55])),
    pair("metal", rod([0, 1.42, 0.42], [1.05, 1.38, 0.42], 0.06, 0.035)),
    one("metal", rod([0, 1.05, 0], [0, 1.4, 0], 0.2, 0.26)),
    ...legs,
  ].flat();
}

/** A hexagon for the dark side, and a disc for the others. */
function base(livery: Livery): Part[] {
  const sides = livery === "dark" ? 6 : 40;
  return [
    one("ring", new CylinderGeometry(1.74, 1.8, 0.16, sides).translate(0, 0.08, 0)),
    one("base", new CylinderGeometry(1.56, 1.6, 0.1, sides).translate(0, 0.15, 0)),
  ].flat();
}

function flying(parts: Part[], [x, y, z]: [number, number, number], scale: number): Part[] {
  return [...placed(parts, [x, y, z], scale), ...one("metal", rod([x * 0.85, 0.1, z * 0.9], [x, y, z], 0.04))];
}

export function craft(kind: Craft, livery: Livery): Part[] {
  const isLight = livery === "light";
  switch (kind) {
    case "fighter":
      return isLight ? lightFighter() : darkFighter();
    case "capital":
      return isLight ? lightCapital() : darkCapital();
    case "walker":
      return isLight ? lightWalker() : darkWalker();
    case "squadron": {
      const fighter = craft("fighter", livery);
      const wingmen = [-1, 1].flatMap((side) => flying(fighter, [-0.9, 0.55, side * 1.05], 0.52));
      return [...base(livery), ...flying(fighter, [0.55, 1, 0], 1), ...wingmen];
    }
    case "fleet":
      return [...base(livery), ...flying(craft("capital", livery), [0, 0.8, 0], 1)];
    case "army":
      return [...base(livery), ...placed(craft("walker", livery), [0, 0.2, 0], 1.1)];
  }
}
