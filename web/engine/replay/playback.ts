// A replay to watch: a tick at a time, or from anywhere.

import { checkWhole } from "../checks.ts";
import { OuroError } from "../error.ts";
import type { AnyGame } from "../games.ts";
import { HighScore, ReplayRunner } from "./play.ts";
import type { Replay } from "./read.ts";
import { blankTape, Recorder, type Tape } from "./recorder.ts";
import { type RoundResult, roundResultOf } from "./result.ts";

interface Stretch {
  readonly tick: number;
  readonly startMs: number;
  readonly tickMs: number;
}

/** When each tick begins in real time, kept as stretches of one pace. */
class Timeline {
  readonly #stretches: Stretch[] = [];

  /** Ticks are noted in order. */
  note(tick: number, tickMs: number): void {
    if (this.#stretches.at(-1)?.tickMs !== tickMs) this.#stretches.push({ tick, startMs: this.timeAt(tick), tickMs });
  }

  timeAt(tick: number): number {
    const stretches = this.#stretches;
    if (stretches.length === 0) return 0;
    let low = 0;
    for (let high = stretches.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (stretches[middle].tick <= tick) low = middle;
      else high = middle - 1;
    }
    const stretch = stretches[low];
    return stretch.startMs + (tick - stretch.tick) * stretch.tickMs;
  }
}

const SNAPSHOT_BUDGET = 48 * 2 ** 20;
const MOST_SNAPSHOTS = 1024;
/** At first there is a snapshot after about this many command bytes. The gap doubles whenever there are too many. */
const FIRST_GAP_BYTES = 768;
const BYTES_PER_SLICE = 96;

interface Keyframe {
  readonly snapshot: Uint8Array;
  readonly tape: Tape;
}

interface Outcome {
  readonly timeline: Timeline;
  readonly score: number;
  readonly round: RoundResult | undefined;
}

export class Playback {
  readonly ticks: number;
  readonly #replay: Replay;
  readonly #runner: ReplayRunner;
  readonly #budget: number;
  /** In the order of their ticks. */
  #keyframes: Keyframe[] = [];
  #copy: ReplayRunner | undefined;
  #outcome: Outcome | undefined;

  /** `budget` is the most bytes of snapshots to keep. */
  constructor(replay: Replay, budget: number = SNAPSHOT_BUDGET) {
    this.ticks = replay.ticks;
    this.#replay = replay;
    this.#runner = new ReplayRunner(replay);
    this.#budget = budget;
  }

  /** One object throughout, which does not record. Only the playback may move it. */
  get game(): AnyGame {
    return this.#runner.game;
  }

  get keptBytes(): number {
    return this.#keyframes.reduce((sum, { snapshot }) => sum + snapshot.length, 0);
  }

  /** How far `prepare` has come. */
  get checkedTicks(): number {
    return this.#outcome ? this.ticks : (this.#copy?.game.tick ?? 0);
  }

  get #prepared(): Outcome {
    if (!this.#outcome) throw new OuroError("the playback has not been prepared");
    return this.#outcome;
  }

  get durationMs(): number {
    return this.timeAt(this.ticks);
  }

  /** The score that counts as its record: see `HighScore`. */
  get finalScore(): number {
    return this.#prepared.score;
  }

  /** How it ends, if it has several snakes. */
  get roundResult(): RoundResult | undefined {
    return this.#prepared.round;
  }

  /** The real time that the first `tick` ticks take. */
  timeAt(tick: number): number {
    return this.#prepared.timeline.timeAt(tick);
  }

  /** The next recorded tick, if there is one. */
  step(): void {
    this.#runner.playTo(this.game.tick + 1);
  }

  /** Works at any time, and is quick as far as `prepare` has come. */
  seek(tick: number): void {
    checkWhole("tick", tick, 0, this.ticks);
    const { game } = this;
    const nearest = this.#keyframes.findLast(({ tape }) => tape.ticks <= tick);
    if (tick < game.tick || (nearest && nearest.tape.ticks > game.tick)) {
      if (nearest) game.restore(nearest.snapshot);
      else game.reset();
      this.#runner.resumeFrom(nearest?.tape ?? blankTape(this.#replay.encoding));
    }
    this.#runner.playTo(tick);
  }

  /** Plays a copy to the end in short slices, and keeps snapshots. Throws an `OuroError` if the replay does not hold. */
  *prepare(): Generator<void, void> {
    if (this.#outcome) return;
    this.#copy?.game.dispose();
    this.#keyframes = [];
    const copy = new ReplayRunner(this.#replay);
    const { game } = copy;
    this.#copy = copy;
    const { bytesPerTick } = this.#replay.encoding;
    const sliceTicks = Math.ceil(BYTES_PER_SLICE / bytesPerTick);
    const timeline = new Timeline();
    const highScore = new HighScore(this.#replay);
    let gap = Math.ceil(FIRST_GAP_BYTES / bytesPerTick);
    const playSlice = (): void => {
      for (let left = sliceTicks; left > 0 && !copy.isDone; left--) {
        const { tick } = game;
        timeline.note(tick, game.tickMs);
        copy.playTo(tick + 1);
        highScore.note(game);
        if ((tick + 1) % gap === 0) gap = this.#keep(copy, gap);
      }
    };
    try {
      while (!copy.isDone) {
        playSlice();
        yield;
        if (this.#copy !== copy) return;
      }
      copy.checkOutcome();
      this.#outcome = { timeline, score: highScore.of(game), round: roundResultOf(game) };
    } finally {
      game.dispose();
    }
  }

  /** Returns the gap to go on with. */
  #keep({ game, tape }: ReplayRunner, firstGap: number): number {
    const size = game.snapshotSize;
    if (size > this.#budget) return firstGap;
    let gap = firstGap;
    while (this.#keyframes.length >= MOST_SNAPSHOTS || this.keptBytes + size > this.#budget) {
      gap *= 2;
      this.#keyframes = this.#keyframes.filter((keyframe) => keyframe.tape.ticks % gap === 0);
      if (tape.ticks % gap !== 0) return gap;
    }
    this.#keyframes.push({ snapshot: game.snapshot(), tape });
    return gap;
  }

  /** A recording game at the present tick, with the commands so far. The caller disposes of it. */
  fork(): AnyGame {
    const game = this.#runner.game.clone();
    game.recorder = new Recorder(this.#replay.encoding, this.#runner.tape);
    return game;
  }

  /** Also ends a `prepare` that is under way. */
  dispose(): void {
    this.#copy?.game.dispose();
    this.#copy = undefined;
    this.#keyframes = [];
    this.game.dispose();
  }
}
