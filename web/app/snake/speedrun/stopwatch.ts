// Times a game of Snake in game time, which is the sum of its ticks' lengths. Pauses and slow frames do not count, so a
// replay gives the same splits.

import type { SnakeGame } from "../../../engine/index.ts";
import { Playback } from "../../../engine/replay/playback.ts";
import type { Replay } from "../../../engine/replay/read.ts";

/** So many apples, or a full board. Record keys hold these. */
export const MARKS = [25, 50, 100, "all"] as const;

export type Mark = (typeof MARKS)[number];

/** `recordKey` is that of a solo game. */
export function splitKey(mark: Mark, recordKey: string): string {
  return recordKey.replace("/", `/split/${mark}/`);
}

export function parseSplitKey(key: string): { mark: Mark; recordKey: string } | undefined {
  const [game, kind, name, ...rules] = key.split("/");
  const mark = MARKS.find((each) => String(each) === name);
  return kind === "split" && mark ? { mark, recordKey: [game, ...rules].join("/") } : undefined;
}

export class Stopwatch {
  ms = 0;
  readonly splits = new Map<Mark, number>();
  #apples = 0;
  /** Of the tick to come. */
  #tickMs: number;

  /** The game is at tick 0. */
  constructor(game: SnakeGame) {
    this.#tickMs = game.tickMs;
  }

  /** Comes after every tick, and gives the marks that were reached in it. */
  afterTick(game: SnakeGame): Mark[] {
    this.ms += this.#tickMs;
    this.#tickMs = game.tickMs;
    this.#apples += game.events().filter((event) => event.type === "ate" && event.kind === "apple").length;
    const isFull = game.status === "won" && game.goal === undefined;
    const reached = MARKS.filter((mark) => !this.splits.has(mark) && (mark === "all" ? isFull : this.#apples >= mark));
    for (const mark of reached) this.splits.set(mark, this.ms);
    return reached;
  }
}

/** Times a replay, and yields after each tick. `onSplit` may fork the playback, which stands at that tick. */
export function* timeReplay(
  replay: Replay,
  onSplit?: (mark: Mark, ms: number, playback: Playback) => void,
): Generator<void, Stopwatch> {
  const playback = new Playback(replay);
  const game = playback.game as SnakeGame;
  const stopwatch = new Stopwatch(game);
  try {
    for (let left = replay.ticks; left > 0; left--) {
      playback.step();
      for (const mark of stopwatch.afterTick(game)) onSplit?.(mark, stopwatch.ms, playback);
      yield;
    }
    return stopwatch;
  } finally {
    playback.dispose();
  }
}

/** The time of a split whose replay this is. It ends with the tick that reaches the mark. */
export function* timeAtEnd(replay: Replay, mark: Mark): Generator<void, number | undefined> {
  const { ms, splits } = yield* timeReplay(replay);
  return splits.get(mark) === ms ? ms : undefined;
}
