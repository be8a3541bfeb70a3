// Runs one snake along a fixed route, at anything from single steps to all that the machine can do.

import type { Direction, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import { type Command, type Driver, runInBulk, watchTick } from "../driver.ts";

const TICKS_PER_CALL = 1 << 15;
/** Up to this many ticks a second, each is watched and the body glides. */
const FASTEST_GLIDE = 60;
const SINGLE_STEP_MS = 140;
/** Before food becomes hard to place, the snake starts again from its coil. */
const FULLEST = 0.85;

interface FixedRoute {
  readonly game: SnakeGame;
  readonly nextMove: Direction;
  /** Plays up to `ticks`, and returns how many. */
  run(ticks: number): number;
}

interface Throttle {
  /** May be 0 or infinite. */
  ticksASecond(): number;
  /** Turns work the throttle, since the route is fixed. */
  shift(by: 1 | -1): void;
}

export class ShowpieceDriver implements Driver<SnakeGame> {
  readonly game: SnakeGame;
  readonly people = 0;
  /** Counts on when the game starts again. */
  ticksPlayed = 0;
  readonly #route: FixedRoute;
  readonly #throttle: Throttle;
  /** Ticks that are due, with the fraction that the picture has glided. */
  #due = 1;
  #isStepDue = false;

  constructor(route: FixedRoute, throttle: Throttle) {
    this.game = route.game;
    this.#route = route;
    this.#throttle = throttle;
  }

  get isOver(): boolean {
    return this.game.status !== "running";
  }

  command(_seat: number, command: Command): boolean {
    if (command.type === "turn") this.#throttle.shift(["up", "right"].includes(command.direction) ? 1 : -1);
    return false;
  }

  /** Plays one tick in the next frame. */
  stepOn(): void {
    this.#isStepDue = true;
  }

  advance(ms: number, watcher: TickWatcher<SnakeEvent>): number {
    const { game } = this;
    const rate = this.#throttle.ticksASecond();
    if (this.#isStepDue) {
      this.#isStepDue = false;
      this.#due = 0;
      this.#tick(watcher);
    }
    const more = ms > 0 ? (rate * ms) / 1000 : 0;
    if (rate === 0) this.#due = Math.min(1, this.#due + ms / SINGLE_STEP_MS);
    else if (rate > FASTEST_GLIDE) this.#due = runInBulk(game, this.#due + more, TICKS_PER_CALL, this.#run);
    else for (this.#due += more; this.#due >= 1; this.#due--) this.#tick(watcher);
    if (game.snakes[0].length > game.width * game.height * FULLEST) game.reset();
    return rate > FASTEST_GLIDE ? 1 : this.#due;
  }

  #tick(watcher: TickWatcher<SnakeEvent>): void {
    watchTick(this.game, watcher, () => this.game.step(this.#route.nextMove));
    this.ticksPlayed++;
  }

  readonly #run = (ticks: number): number => {
    const played = this.#route.run(ticks);
    this.ticksPlayed += played;
    return played;
  };

  dispose(): void {
    this.game.dispose();
  }
}
