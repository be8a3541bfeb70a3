// From where a stick or a thumb is, each way from -1 to 1, to the directions that it means.

import type { Direction } from "../../engine/index.ts";

/** A direction begins further out than it ends, so that a stick at the edge of the dead zone does not chatter. */
const BEGINS = 0.5;
const ENDS = 0.35;
/** Likewise, a direction is kept this far past the diagonal: the tangent of 55°. */
const KEEPS = 1.43;
/** The tangent of 22.5°, which gives each of eight directions an equal share. */
const SLANTS = 0.414;
const DEAD_ZONE = 0.2;
const FULL_AT = 0.9;
/** A replay keeps each change of the stick, so its tremble is rounded away. */
const TILT_STEPS = 12;

/** One of four directions, given the one before. */
export function directionOf(x: number, y: number, before: Direction | undefined): Direction | undefined {
  if (Math.hypot(x, y) < (before ? ENDS : BEGINS)) return undefined;
  const sideways = x > 0 ? "right" : "left";
  const upright = y > 0 ? "down" : "up";
  const bias = before === sideways ? KEEPS : before === upright ? 1 / KEEPS : 1;
  const direction = Math.abs(x) * bias > Math.abs(y) ? sideways : upright;
  // A stick that is let go swings a little past the middle.
  return direction === before || Math.hypot(x, y) >= BEGINS ? direction : undefined;
}

/** One of eight directions, as one of the four or two. */
export function directionsOf(x: number, y: number): Direction[] {
  const directions: Direction[] = [];
  if (Math.hypot(x, y) < ENDS) return directions;
  if (Math.abs(x) > Math.abs(y) * SLANTS) directions.push(x > 0 ? "right" : "left");
  if (Math.abs(y) > Math.abs(x) * SLANTS) directions.push(y > 0 ? "down" : "up");
  return directions;
}

/** Any direction, with a strength that grows from nothing at the edge of the dead zone. */
export function tiltOf(x: number, y: number): [x: number, y: number] {
  const reach = Math.hypot(x, y);
  if (!(reach > DEAD_ZONE)) return [0, 0];
  const gain = Math.min(1, (reach - DEAD_ZONE) / (FULL_AT - DEAD_ZONE)) / reach;
  const round = (value: number): number => Math.round(value * gain * TILT_STEPS) / TILT_STEPS || 0;
  return [round(x), round(y)];
}
