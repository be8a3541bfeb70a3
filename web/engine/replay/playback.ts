// A replay to watch: a tick at a time, or from anywhere.

import { checkWhole } from "../checks.ts";
import { OuroError } from "../error.ts";
import type { ShooterGame } from "../shooter/types.ts";
import type { SnakeGame } from "../snake/types.ts";
import { HighScore } from "./high-score.ts";
import { Player } from "./player.ts";
import type { Replay } from "./read.ts";
import { Recorder } from "./recorder.ts";
import { blankTape, type Tape } from "./script.ts";
import { Timeline } from "./timeline.ts";

const SNAPSHOT_BUDGET = 48 * 2 ** 20;
const MOST_SNAPSHOTS = 1024;
/** At first there is a snapshot after about this many command bytes. The gap doubles whenever there are too many. */
const FIRST_GAP_BYTES = 768;
const BYTES_PER_SLICE = 96;

interface Kept {
  readonly snapshot: Uint8Array;
  readonly tape: Tape;
}

interface Outcome {
  readonly timeline: Timeline;
  readonly score: number;
}

export class Playback {
  readonly ticks: number;
  readonly #replay: Replay;
  readonly #player: Player;
  readonly #budget: number;
  /** In the order of their ticks. */
  #kept: Kept[] = [];
  #copy: Player | undefined;
  #outcome: Outcome | undefined;

  /** `budget` is the most bytes of snapshots to keep. */
  constructor(replay: Replay, budget: number = SNAPSHOT_BUDGET) {
    this.ticks = replay.ticks;
    this.#replay = replay;
    this.#player = new Player(replay);
    this.#budget = budget;
  }

  /** One object throughout, which does not record. Only the playback may move it. */
  get game(): SnakeGame | ShooterGame {
    return this.#player.game;
  }

  get keptBytes(): number {
    return this.#kept.reduce((sum, { snapshot }) => sum + snapshot.length, 0);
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

  /** The first snake's score, which in an arena is its peak, or the shooter's `highScore`. */
  get finalScore(): number {
    return this.#prepared.score;
  }

  /** The real time that the first `tick` ticks take. */
  timeAt(tick: number): number {
    return this.#prepared.timeline.timeAt(tick);
  }

  /** The next recorded tick, if there is one. */
  step(): void {
    this.#player.playTo(this.game.tick + 1);
  }

  /** Works at any time, and is quick as far as `prepare` has come. */
  seek(tick: number): void {
    checkWhole("tick", tick, 0, this.ticks);
    const { game } = this;
    const nearest = this.#kept.findLast(({ tape }) => tape.ticks <= tick);
    if (tick < game.tick || (nearest && nearest.tape.ticks > game.tick)) {
      if (nearest) game.restore(nearest.snapshot);
      else game.reset();
      this.#player.wind(nearest?.tape ?? blankTape(this.#replay.script));
    }
    this.#player.playTo(tick);
  }

  /** Plays a copy to the end in short slices, and keeps snapshots. Throws an `OuroError` if the replay does not hold. */
  *prepare(): Generator<void, void> {
    if (this.#outcome) return;
    this.#copy?.game.dispose();
    this.#kept = [];
    const copy = new Player(this.#replay);
    const { game } = copy;
    this.#copy = copy;
    const { lanes } = this.#replay.script;
    const sliceTicks = Math.ceil(BYTES_PER_SLICE / lanes);
    const timeline = new Timeline();
    const highScore = new HighScore(this.#replay);
    let gap = Math.ceil(FIRST_GAP_BYTES / lanes);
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
      this.#outcome = { timeline, score: highScore.of(game) };
    } finally {
      game.dispose();
    }
  }

  /** Returns the gap to go on with. */
  #keep({ game, tape }: Player, firstGap: number): number {
    const size = game.snapshotSize;
    if (size > this.#budget) return firstGap;
    let gap = firstGap;
    while (this.#kept.length >= MOST_SNAPSHOTS || this.keptBytes + size > this.#budget) {
      gap *= 2;
      this.#kept = this.#kept.filter((kept) => kept.tape.ticks % gap === 0);
      if (tape.ticks % gap !== 0) return gap;
    }
    this.#kept.push({ snapshot: game.snapshot(), tape });
    return gap;
  }

  /** A recording game at the present tick, with the commands so far. The caller disposes of it. */
  fork(): SnakeGame | ShooterGame {
    const game = this.#player.game.clone();
    game.recorder = new Recorder(this.#replay.script, this.#player.tape);
    return game;
  }

  /** Also ends a `prepare` that is under way. */
  dispose(): void {
    this.#copy?.game.dispose();
    this.#copy = undefined;
    this.#kept = [];
    this.game.dispose();
  }
}
