// What the batch and the bullet storm ask of a contender. Nothing here may load the core.

import type { BatchResults } from "../../engine/batch/types.ts";
import { type Awaitable, timed } from "../measure.ts";
import { SEED } from "./snake.ts";

export const SIDE = 20;
export const VISION = 5;

/** A prime, so that a game's actions are long in coming round again. */
const TAPE_STEPS = 251;

/** A batch, whose step is a tick of every game; a storm; or a flood fill, whose step is a call. */
export interface CrowdPlayer {
  /** Returns the milliseconds that it took. */
  run(steps: number): Awaitable<number>;
  /** All that the last step showed, in a few words. */
  describe(): Awaitable<string>;
  close(): Awaitable<void>;
}

/** Random directions, drawn beforehand so that drawing them is not timed. */
export function actionTape(games: number): Uint8Array[] {
  let state = SEED;
  const draw = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state >>> 30;
  };
  return Array.from({ length: TAPE_STEPS }, () => Uint8Array.from({ length: games }, draw));
}

export function digest(...lists: Iterable<number>[]): string {
  let sum = 0;
  for (const values of lists) for (const value of values) sum = Math.imul(sum ^ value ^ (sum >>> 15), 0x2c1b3c6d) + 1;
  return (sum >>> 0).toString(16);
}

function describeResults({ finalObservations, ...others }: BatchResults): string {
  const size = (2 * VISION + 1) ** 2;
  const lastSeen = finalObservations.filter((_, at) => others.terminated[Math.floor(at / size)]);
  const views = Object.entries({ ...others, lastSeen }).sort(([a], [b]) => a.localeCompare(b));
  return views.map(([name, view]) => `${name} ${digest(view)}`).join(", ");
}

export function batchPlayer(
  games: number,
  batch: { readonly results: BatchResults; step(actions: Uint8Array): unknown; dispose?(): void },
): CrowdPlayer {
  const tape = actionTape(games);
  let done = 0;
  return {
    run: (steps) =>
      timed(() => {
        for (const end = done + steps; done < end; done++) batch.step(tape[done % TAPE_STEPS]);
      }),
    describe: () => describeResults(batch.results),
    close: () => batch.dispose?.(),
  };
}

export interface StormSetup {
  readonly bullets: number;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

/** One side's bullets, in fixed point. */
export type Side = Readonly<Record<"x" | "y" | "dx" | "dy", Int32Array>>;

export function describeSides(sides: readonly Side[]): string {
  return sides.map(({ x, y, dx, dy }) => `${x.length} bullets (${digest(x, y, dx, dy)})`).join(" against ");
}
