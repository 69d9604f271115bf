// The templates that the script copies planets and craft from. Each is sunk in the table, one unit wide.
import { uiAssets, type Addresses, type Model, type Texture } from "../scripts/art/names";
import { roll, seeded } from "../src/engine/dice";
import type { Line, Point } from "../src/shell/board/board";
import type { Craft } from "../src/shell/board/forces";
import { ATMOSPHERES, GROUNDS, PLANET_LOOKS, type PlanetLook } from "../src/shell/board/planet-looks";
import type { Livery } from "../src/shell/board/planets";
import { arc, mixed, ring } from "../src/shell/board/strokes";
import { PALETTE } from "../src/shell/ui/palette";
import { tintOf } from "../src/tts/board/tint";
import { modelMemo } from "../src/tts/tags";
import { savedLines, sunken, type SavedObject } from "./objects";

const WHITE = tintOf("#FFFFFF");
const LIVERIES: readonly Livery[] = ["light", "dark", "neutral"];

/** `width` is the model's at scale 1, and `foot` how far its lowest point is below its origin. */
function template(name: string, width: number, foot: number, more: Partial<SavedObject>): SavedObject {
  const [scaleX, scaleY, scaleZ] = [1 / width, 1 / width, 1 / width];
  const Transform = { posX: 0, posY: foot / width, posZ: 4, rotX: 0, rotY: 0, rotZ: 0, scaleX, scaleY, scaleZ };
  return sunken(modelMemo(name), { ...more, Transform });
}

/** Its addresses stand where Upload All rewrites them. Material 3 is cardboard, which does not shine. */
export function customModel(address: Addresses, model: Model, texture: Texture, Convex = true): Partial<SavedObject> {
  const files = { MeshURL: address(model), DiffuseURL: address(texture), NormalURL: "", ColliderURL: "" };
  const CustomMesh = { ...files, Convex, MaterialIndex: 3, TypeIndex: 0, CastShadows: true };
  return { Name: "Custom_Model", ColorDiffuse: WHITE, CustomMesh };
}

/** The halo stands upright through the globe's middle. The script turns both to the camera. */
function artPlanet(address: Addresses, kind: PlanetLook): SavedObject {
  const halo = `image="halo" color="${ATMOSPHERES[kind]}E0" width="286" height="286" rotation="90 0 0"`;
  return template(`planet-${kind}`, 2, 0, {
    ...customModel(address, "sphere", `planet-${kind}`),
    XmlUI: `<Image ${halo} raycastTarget="false"/>`,
    CustomUIAssets: uiAssets(["halo"], address),
  });
}

/** Stretches of latitude on the side that faces the camera, which is towards -z. */
function continents(kind: PlanetLook): Line[] {
  const [sea, land] = GROUNDS[kind];
  const dice = seeded([PLANET_LOOKS.indexOf(kind) + 1]);
  const onGlobe = (latitude: number, longitude: number): Point => {
    const [y, out] = [0.53 * Math.sin(latitude), 0.53 * Math.cos(latitude)];
    const z = -out * Math.cos(longitude);
    return { x: out * Math.sin(longitude) * 0.93, y: (y * 0.94 + z * 0.34) * 0.93, z: z * 0.94 - y * 0.34 };
  };
  const lines: Line[] = [];
  for (let band = -2; band <= 6; band++) {
    for (let from = -1.45 + roll(dice, 8) / 10; from < 1.1;) {
      const to = Math.min(1.45, from + (kind === "gas" ? 2.4 : 0.4 + roll(dice, 9) / 10));
      const points = [0, 1, 2, 3].map((step) => onGlobe(band * 0.2, from + ((to - from) * step) / 3));
      lines.push({ points, color: mixed(land, 0.72 + band * 0.04, sea), thickness: 0.052, layer: 0 });
      from = to + 0.3 + roll(dice, 7) / 10;
    }
  }
  return lines;
}

function plainPlanet(kind: PlanetLook): SavedObject {
  const [sea, land] = GROUNDS[kind];
  const edge = arc({ x: 0, z: 0 }, 0.52, 0, 1, 24).map(({ x, z }) => ({ x, y: z, z: 0 }));
  const lines = [...continents(kind), { points: edge, color: mixed(land, 0.9), thickness: 0.016, layer: 0 }];
  const AttachedVectorLines = savedLines(lines, 0, { rotation: { x: 90, y: 0, z: 0 } });
  return template(`planet-${kind}`, 1, 0, {
    Name: "Chinese_Checkers_Piece",
    ColorDiffuse: tintOf(sea),
    AttachedVectorLines,
  });
}

/** The middle, the size, the turn about the upright axis, and how bright it is. The nose points along z. */
type Part = readonly [
  x: number,
  y: number,
  z: number,
  width: number,
  height: number,
  length: number,
  turn: number,
  tone: number,
];

const mirrored = (part: Part): Part[] => [
  part,
  [-part[0], part[1], part[2], part[3], part[4], part[5], -part[6], part[7]],
];
const FIGHTER: Part[] = [[0, 0.3, 0.6, 1, 1, 4.6, 0, 1.5], ...mirrored([1.2, 0.1, -0.7, 2.9, 0.3, 1.1, 38, 1])];
const CAPITAL: Part[] = [
  [0, 0, 0, 1.3, 0.9, 5.4, 0, 1],
  [0, 0.8, -1.3, 0.8, 0.8, 1.3, 0, 1.5],
  ...mirrored([0.8, -0.1, -0.8, 0.8, 0.5, 3.6, -14, 0.75]),
];
const WALKER: Part[] = [
  [0, 1.5, 0, 2, 1.1, 2.4, 0, 1],
  [0, 2.3, 0.3, 1.1, 0.6, 1.2, 0, 1.5],
  [0, 2.3, 1.7, 0.3, 0.3, 2, 0, 1.8],
  ...mirrored([1.2, 0.3, 0, 0.5, 1.5, 2.2, 0, 0.6]),
];
const moved = (parts: Part[], size: number, dx: number, dy: number, dz: number): Part[] =>
  parts.map(([x, y, z, w, h, l, turn, tone]) => [
    x * size + dx,
    y * size + dy,
    z * size + dz,
    w * size,
    h * size,
    l * size,
    turn,
    tone,
  ]);

const PARTS: Record<Craft, Part[]> = {
  fighter: FIGHTER,
  capital: CAPITAL,
  walker: WALKER,
  squadron: [
    ...moved(FIGHTER, 0.72, 0, 0.8, 0.6),
    ...[-1, 1].flatMap((way) => moved(FIGHTER, 0.34, way * 1.7, 0.1, -1.3)),
  ],
  fleet: moved(CAPITAL, 0.95, 0, 0.8, 0),
  army: moved(WALKER, 0.95, 0, 0, 0),
};
const ON_BASES: readonly Craft[] = ["squadron", "fleet", "army"];
/** Of a plain craft, in sides of the cube that its other blocks are attached to. */
const PLAIN_WIDTH = 5.6;

function plainCraft(craft: Craft, livery: Livery): SavedObject {
  const color = PALETTE[livery];
  const ChildObjects = PARTS[craft].map(([posX, posY, posZ, scaleX, scaleY, scaleZ, rotY, tone]) => ({
    Name: "BlockSquare",
    Transform: { posX, posY, posZ, rotX: 0, rotY, rotZ: 0, scaleX, scaleY, scaleZ },
    ColorDiffuse: tintOf(tone > 1 ? mixed("#FFFFFF", tone - 1, color) : mixed(color, tone)),
  }));
  const [centre, corners] = [{ x: 0, z: 0 }, livery === "dark" ? 6 : 16];
  const base = [{ points: ring(centre, 2.7, corners), color, thickness: 0.12 }];
  const AttachedVectorLines = ON_BASES.includes(craft) ? savedLines(base, -0.1) : undefined;
  const body = { ColorDiffuse: tintOf(mixed(color, 0.5)), ChildObjects, AttachedVectorLines };
  return template(`${craft}-${livery}`, PLAIN_WIDTH, 0.5, body);
}

/** From docs/art.md: each model's width, and how far it reaches below its origin. */
const ART_SIZES: Record<Craft, readonly [width: number, foot: number]> = {
  fighter: [2.4, 0.5],
  capital: [3.7, 0.6],
  walker: [2.2, 0],
  squadron: [3.8, 0],
  fleet: [3.8, 0],
  army: [3.8, 0],
};

/** Every planet, and these craft in each livery. */
export function models(crafts: readonly Craft[], art: Addresses | undefined): SavedObject[] {
  const planets = PLANET_LOOKS.map((kind) => (art ? artPlanet(art, kind) : plainPlanet(kind)));
  const fleet = crafts.flatMap((craft) =>
    LIVERIES.map((livery) => {
      const name = `${craft}-${livery}` as const;
      return art
        ? template(name, ...ART_SIZES[craft], customModel(art, name, `paint-${livery}`))
        : plainCraft(craft, livery);
    }),
  );
  return [...planets, ...fleet];
}
