import type { Preferences } from "./painter.ts";

export const TURN = Math.PI * 2;
export const SHAKE_MS = 600;

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** 0 to 1 with a soft start and end. */
export function smooth(amount: number): number {
  const t = clamp(amount);
  return t * t * (3 - 2 * t);
}

/** 0 to 1, overshooting a little before it settles. */
export function spring(amount: number): number {
  const t = clamp(amount);
  return 1 - (1 - t) ** 3 * Math.cos(t * 7);
}

/** Closes half the gap to the target every `halfLifeMs`, at any frame rate. */
export function approach(value: number, target: number, ms: number, halfLifeMs: number): number {
  return lerp(target, value, 0.5 ** (ms / halfLifeMs));
}

export function approachAngle(angle: number, target: number, ms: number, halfLifeMs: number): number {
  const nearest = target + Math.round((angle - target) / TURN) * TURN;
  return approach(angle, nearest, ms, halfLifeMs);
}

/** Hashes two integers to a number from 0 to 1, for scenery that looks random but stays put. */
export function scatter(a: number, b: number): number {
  let hash = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca77);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return ((hash ^ (hash >>> 15)) >>> 0) / 2 ** 32;
}

/** The clock for decorative animation, which stands still under reduced motion. */
export function idleTime(ms: number, { reducedMotion }: Preferences): number {
  return reducedMotion ? 0 : ms;
}

/** The offset of a screen shake of size 1, `ms` after it starts. There is none under reduced motion. */
export function shake(ms: number, { reducedMotion }: Preferences): { x: number; y: number } {
  // Under three swings a second, since a faster shake would make every edge in the picture flash.
  const size = ms < 0 || ms > SHAKE_MS || reducedMotion ? 0 : Math.exp(-ms / 110);
  return size ? { x: Math.sin(ms * 0.018) * size, y: Math.cos(ms * 0.016) * size } : { x: 0, y: 0 };
}
