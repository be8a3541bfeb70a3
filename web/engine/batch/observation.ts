// The options and the shape of an observation, for batches and for `game.observe`.

import * as v from "valibot";
import { Plane } from "../../../assembly/layout.ts";
import { oneOf, whole } from "../checks.ts";
import { LIMITS } from "../limits.ts";

export interface ObservationOptions {
  /** The radius of the window round the head, 1 to 255: 5 gives 11×11. Left out, the whole board is seen. */
  readonly vision?: number;
  /** A `Seen` byte for each cell, which is the default, or planes of numbers from 0 to 1. */
  readonly observe?: "bytes" | "planes";
}

export type PlaneName = keyof typeof Plane;

export function observationFields(): {
  [Name in keyof ObservationOptions]-?: v.GenericSchema<ObservationOptions[Name]>;
} {
  return {
    vision: v.optional(whole(1, LIMITS.batch.vision, ", or left out for the whole board")),
    observe: v.optional(oneOf(["bytes", "planes"])),
  };
}

/** `mask` has a bit for each `Plane`. */
export function planeNames(mask: number): PlaneName[] {
  const names: PlaneName[] = [];
  for (let plane = 0; plane in Plane; plane++) if (mask & (1 << plane)) names.push(Plane[plane] as PlaneName);
  return names;
}

export function shapeOf(board: { width: number; height: number }, vision?: number): [rows: number, columns: number] {
  return vision === undefined ? [board.height, board.width] : [2 * vision + 1, 2 * vision + 1];
}

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, side) => size * side, 1);
}
