// The few things that a scenario asks of a contender. Native code answers them from another process.

import type { BatchPlayer } from "../batch/player.ts";
import type { Awaitable, ContenderName } from "../scenario.ts";
import type { Sky, StormPlayer } from "../storm/player.ts";
import type { Board } from "./board.ts";
import type { Course } from "./course.ts";

/** Each number that comes back is the milliseconds that the work took. Play follows the course, and stops at a win. */
export interface Player {
  /** What the game takes, without the course's moves. */
  readonly bytes: number;
  run(ticks: number): Awaitable<number>;
  /** With one call for each tick. */
  step(ticks: number): Awaitable<number>;
  /** Takes a snapshot and restores it, `times` over. */
  copy(times: number): Awaitable<number>;
  /** Keeps a snapshot for `replay`. */
  save(): Awaitable<unknown>;
  /** Goes back to what was saved and runs from there, `times` over. Going back is not timed. */
  replay(times: number, ticks: number): Awaitable<number>;
  board(): Awaitable<Board>;
  close(): Awaitable<void>;
}

export interface Contender {
  readonly name: ContenderName;
  /** Its tick takes longer as the snake grows. */
  readonly slow?: boolean;
  open(course: Course): Awaitable<Player>;
  /** For a baseline that also plays the bullet storm. */
  openStorm?(sky: Sky): Awaitable<StormPlayer>;
  /** For one that also plays a batch, in each of its `threads`. */
  openBatch?(games: number): Awaitable<BatchPlayer>;
  readonly threads?: number;
}

/** A game in this process. Each has its own loops, so that no hot call site sees two kinds of game. */
export interface Engine<Snapshot> {
  readonly bytes: number;
  readonly tick: number;
  /** Both return the ticks played. */
  run(moves: Uint8Array): number;
  stepThrough(moves: Uint8Array): number;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  board(): Board;
  dispose?(): void;
}

export function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function playerOf<Snapshot>(engine: Engine<Snapshot>, { lap }: Course): Player {
  let saved: Snapshot;

  function follow(method: "run" | "stepThrough", ticks: number): void {
    for (let left = ticks, from = engine.tick % lap.length; left > 0; from = 0) {
      const moves = from === 0 && left >= lap.length ? lap : lap.subarray(from, from + left);
      if (engine[method](moves) < moves.length) return;
      left -= moves.length;
    }
  }

  return {
    get bytes() {
      return engine.bytes;
    },
    run: (ticks) => timed(() => follow("run", ticks)),
    step: (ticks) => timed(() => follow("stepThrough", ticks)),
    copy: (times) =>
      timed(() => {
        for (let i = 0; i < times; i++) engine.restore(engine.snapshot());
      }),
    save() {
      saved = engine.snapshot();
    },
    replay(times, ticks) {
      let ms = 0;
      for (let i = 0; i < times; i++) {
        engine.restore(saved);
        ms += timed(() => follow("run", ticks));
      }
      return ms;
    },
    board: () => engine.board(),
    close: () => engine.dispose?.(),
  };
}
