import type { Point, Snake, SnakeGame } from "../../engine/index.ts";

/** The most cells that a tail is seen to give up in one tick. A longer piece is gone at once. */
const LONGEST_TRAIL = 64;

/** What a snake did in the last tick, which the game no longer knows and a picture between two ticks needs. */
interface Stride {
  /** The head came from the next segment's cell. Not so for a snake that waited, flipped, came back or died. */
  readonly advanced: boolean;
  readonly flipped: boolean;
  /** The cells that the tail left, nearest first. */
  readonly trail: readonly Point[];
  /** The change in its score. */
  readonly gained: number;
}

interface Stance {
  readonly rear: readonly Point[];
  /** `rear` is the whole snake. */
  readonly whole: boolean;
  readonly score: number;
}

const STILL: Stride = { advanced: false, flipped: false, trail: [], gained: 0 };
const ONWARD: Stride = { ...STILL, advanced: true };

export function uncoiled(body: readonly Point[]): Point[] {
  return body.filter((cell, i) => i === 0 || cell.x !== body[i - 1].x || cell.y !== body[i - 1].y);
}

export function tailOf(snake: Snake): Point {
  return snake.onBoard ? snake.body(snake.length - 1)[0] : snake.head;
}

function stanceOf(snake: Snake): Stance {
  const start = Math.max(0, snake.length - LONGEST_TRAIL);
  return { rear: uncoiled(snake.body(start)), whole: start === 0, score: snake.score };
}

function trailOf(snake: Snake, { rear, whole }: Stance): readonly Point[] {
  if (snake.length === 1 && whole) return rear;
  const tail = tailOf(snake);
  const kept = rear.findIndex(({ x, y }) => x === tail.x && y === tail.y);
  return kept < 0 ? [] : rear.slice(kept + 1);
}

/** Remembers one tick. Only the snakes that are watched are asked, so its cost follows the view and the events. */
export class Strides {
  readonly #game: SnakeGame;
  #strides = new Map<number, Stride>();
  #before: (readonly [snake: number, Stance])[] = [];
  #tick = -1;

  constructor(game: SnakeGame) {
    this.#game = game;
  }

  beforeTick(watched: Iterable<number>): void {
    this.#before = Array.from(watched, (index) => [index, stanceOf(this.#game.snakes[index])] as const);
  }

  afterTick(): void {
    const { snakes } = this.#game;
    // All of the tick's events, since those that a rollback has shown before still say how a snake moved.
    const events = this.#game.events();
    this.#tick = this.#game.tick;
    this.#strides = new Map();
    for (const event of events) {
      if (event.type === "waited" || event.type === "returned") this.#strides.set(event.snake, STILL);
      else if (event.type === "ate" && event.kind === "flip")
        this.#strides.set(event.snake, { ...STILL, flipped: true });
    }
    for (const [index, stance] of this.#before) {
      const stride = this.of(index);
      const trail = stride.advanced ? trailOf(snakes[index], stance) : [];
      this.#strides.set(index, { ...stride, trail, gained: snakes[index].score - stance.score });
    }
    this.#before = [];
  }

  of(index: number): Stride {
    const { tick, snakes } = this.#game;
    const known = tick === this.#tick ? this.#strides.get(index) : undefined;
    return known ?? (tick > 0 && snakes[index].alive ? ONWARD : STILL);
  }
}
