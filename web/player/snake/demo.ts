// A snake fills a small board, over and over, and hurries as it grows. It follows a fixed circuit with short cuts, so that
// the home screen loads no autopilot.

import type { Direction, Point, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import { createFromRules } from "../../engine/snake/create.ts";
import { VECTORS } from "../../engine/snake/vectors.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import { Clock, type Driver, watchTick } from "../driver.ts";

const WIDTH = 12;
const HEIGHT = 8;
const CELLS = WIDTH * HEIGHT;
/** What a short cut leaves free before the tail, for the snake to grow into. */
const TAIL_GAP = 8;
const HEAD_START = 40;
const FOODS_PER_SPEED = 60;
const REST_MS = 3000;

/** A cell's place on the circuit, which winds down the rows and comes back up the first column. */
function placeOf({ x, y }: Point): number {
  return x === 0 ? CELLS - 1 - y : y * (WIDTH - 1) + (y % 2 ? WIDTH - 1 - x : x - 1);
}

/** The move that skips most of the circuit, and passes neither the food nor the tail. A long snake skips nothing. */
function chooseMove(game: SnakeGame): Direction | undefined {
  const [snake] = game.snakes;
  const { head, length } = snake;
  const ahead = (cell: Point): number => (placeOf(cell) - placeOf(head) + CELLS) % CELLS;
  const gain = (move: Direction): number => ahead({ x: head.x + VECTORS[move].x, y: head.y + VECTORS[move].y });
  const room = length < CELLS / 2 ? ahead(snake.body(length - 1)[0]) - TAIL_GAP : 1;
  const most = Math.min(room, ...game.food().map(ahead));
  const moves = game.safeMoves().sort((a, b) => gain(a) - gain(b));
  return moves.filter((move) => gain(move) <= most).at(-1) ?? moves[0];
}

export class DemoDriver implements Driver<SnakeGame> {
  readonly game = createFromRules({ width: WIDTH, height: HEIGHT, tickMs: 170 });
  readonly people = 0;
  readonly isOver = false;
  readonly #isStill: () => boolean;
  #clock = this.#begin();
  #restMs = 0;

  constructor(isStill: () => boolean) {
    this.#isStill = isStill;
  }

  #begin(): Clock {
    this.game.reset((this.game.seed + 1) % 2 ** 32);
    for (let tick = 0; tick < HEAD_START; tick++) this.game.step(chooseMove(this.game));
    return new Clock(this.game);
  }

  command(): boolean {
    return false;
  }

  advance(ms: number, watcher: TickWatcher<SnakeEvent>): number {
    const { game } = this;
    if (this.#isStill()) return 1;
    this.#restMs = game.status === "running" ? 0 : this.#restMs + ms;
    if (this.#restMs > REST_MS) {
      this.#clock = this.#begin();
      watcher.jump();
    }
    return this.#clock.advance(ms * (1 + game.score / FOODS_PER_SPEED), () =>
      watchTick(game, watcher, () => game.step(chooseMove(game))),
    );
  }

  dispose(): void {
    this.game.dispose();
  }
}
