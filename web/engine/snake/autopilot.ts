import * as v from "valibot";
import { checkWhole, fields, parseOptions, whole } from "../checks.ts";
import { refusal } from "../core.ts";
import { CoreObject } from "../core-object.ts";
import { mustBe, OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { bots } from "./bots-module.ts";
import { CoreSnakeGame } from "./game.ts";
import { DIRECTIONS, type Direction } from "./names.ts";
import { readPoints } from "./read.ts";
import type { SnakeGame } from "./types.ts";

export interface AutopilotOptions {
  /** The index of the snake that it steers. Default 0. */
  readonly snake?: number;
}

/** Steers one snake of one game. The game may be stepped by others, reset or restored at any time. */
export interface Autopilot {
  /** The move for this tick, the same however often it is asked for. Undefined once the game or the snake has ended. */
  next(): Direction | undefined;
  /** The cells that the head is planned to enter, the next one first. */
  path(): Point[];
  /** Plays up to 1,000,000,000 ticks of a game with one snake, until it ends. Returns the ticks played. */
  run(ticks: number): number;
  /** Frees the autopilot's memory now, and leaves the game alone. A forgotten one is freed when it is collected. */
  dispose(): void;
  [Symbol.dispose](): void;
}

class CoreAutopilot extends CoreObject implements Autopilot {
  /** A test runner cannot see plans, and without this would take any two for equal. */
  readonly identity: symbol = Symbol("autopilot");
  readonly #game: CoreSnakeGame;

  constructor(game: CoreSnakeGame, snake: number) {
    super(bots.pilotCreate(game.handle, snake), bots.pilotDestroy, "the autopilot was");
    this.#game = game;
  }

  /** The core's pilot points into the game, so both must still be there. */
  #checkedHandle(): number {
    const { handle } = this;
    void this.#game.handle;
    return handle;
  }

  next(): Direction | undefined {
    const move = bots.pilotNext(this.#checkedHandle());
    if (move < 0) throw refusal();
    return DIRECTIONS[move];
  }

  path(): Point[] {
    const handle = this.#checkedHandle();
    const count = bots.pilotPathLength(handle);
    if (count < 0) throw refusal();
    return readPoints(count, (address) => bots.pilotListPath(handle, count, address));
  }

  run(ticks: number): number {
    const handle = this.#checkedHandle();
    const snakes = this.#game.snakes.length;
    if (snakes > 1) throw new OuroError(`run() plays a game of one snake, not of ${snakes}: pass next() to step()`);
    const recorded = this.#runRecorded(checkWhole("ticks", ticks, 0, LIMITS.snake.run));
    const played = bots.pilotRun(handle, ticks - recorded);
    if (played < 0) throw refusal();
    return recorded + played;
  }

  /** The core's own loop keeps no moves, so a game goes through `step` for as long as it records. */
  #runRecorded(ticks: number): number {
    const game = this.#game;
    let played = 0;
    for (; played < ticks && game.recorder?.isFull === false && game.status === "running"; played++) {
      game.step(this.next());
    }
    return played;
  }
}

/** Throws an `OuroError` for a bad argument or a game with hazards, or when memory has run out. */
export function createAutopilot(game: SnakeGame, options: AutopilotOptions = {}): Autopilot {
  if (!(game instanceof CoreSnakeGame)) throw mustBe("game", "what createSnake returned", game);
  const { snake = 0 } = parseOptions(fields({ snake: v.optional(whole(0, game.snakes.length - 1)) }), options);
  if (game.options.hazards?.length) throw new OuroError("the autopilot does not play among hazards: use a bot");
  return new CoreAutopilot(game, snake);
}
