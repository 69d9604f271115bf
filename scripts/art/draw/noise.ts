// Random numbers and noise that are the same on every run.
import { createNoise3D } from "simplex-noise";
import { roll, seeded } from "../../../src/engine/dice";

const STEPS = 1 << 20;

/** Gives numbers from 0 up to 1. */
export function randomFrom(seed: number): () => number {
  const dice = seeded([seed]);
  return () => roll(dice, STEPS) / STEPS;
}

const simplex = createNoise3D(randomFrom(7));

/** Smooth, with about one hill a unit, and mostly between -0.5 and 0.5. */
export function noise(x: number, y: number, z: number): number {
  return 0.7 * simplex(x * 0.6, y * 0.6, z * 0.6);
}

/** Layers of noise, each twice as fine as the last and `roughness` times as strong. */
export function fractal(x: number, y: number, z: number, layers: number, roughness = 0.52): number {
  let sum = 0;
  for (let layer = 0, strength = 0.62; layer < layers; layer++, strength *= roughness) {
    sum += strength * noise(x, y, z);
    x = x * 2.03 + 5.2;
    y = y * 2.03 + 1.3;
    z = z * 2.03 + 8.1;
  }
  return sum;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** 0 at `from` and 1 at `to`, with a gentle start and end. */
export function smoothStep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The point of a unit sphere that a texture's point is wrapped onto. */
export function onSphere(u: number, v: number): [x: number, y: number, z: number] {
  const ring = Math.sin(v * Math.PI);
  return [ring * Math.cos(u * 2 * Math.PI), Math.cos(v * Math.PI), ring * Math.sin(u * 2 * Math.PI)];
}
