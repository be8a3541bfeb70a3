import type { Point, Snake, SnakeEvent } from "../../engine/index.ts";
import { isSame, moved } from "./directions.ts";
import type { ShownGame } from "./turned.ts";

/** The most cells that a tail is seen to give up in one tick. A longer piece is gone at once. */
const LONGEST_TRAIL = 64;

/** What a snake did in the last tick. Drawing between ticks needs it, and the game does not keep it. */
interface SnakeMove {
  /** The head came from the next segment's cell. Not so for a snake that waited, flipped, came back or died. */
  readonly advanced: boolean;
  readonly flipped: boolean;
  /** The cells that the tail left, nearest first. */
  readonly trail: readonly Point[];
  /** The change in its score. */
  readonly gained: number;
}

interface TailSnapshot {
  readonly rear: readonly Point[];
  /** `rear` is the whole snake. */
  readonly whole: boolean;
  readonly score: number;
}

const STILL: SnakeMove = { advanced: false, flipped: false, trail: [], gained: 0 };
const ONWARD: SnakeMove = { ...STILL, advanced: true };

/** Each cell once: a new or growing snake has several segments in one. */
export function uncoiled(body: readonly Point[]): Point[] {
  return body.filter((cell, i) => i === 0 || !isSame(cell, body[i - 1]));
}

/** By the food or by the rule. */
export function isFlip(event: SnakeEvent): event is SnakeEvent & { readonly snake: number } {
  return event.type === "flipped" || (event.type === "ate" && event.kind === "flip");
}

export function tailOf(snake: Snake): Point {
  return snake.onBoard ? snake.body(snake.length - 1)[0] : snake.head;
}

function snapshotOf(snake: Snake): TailSnapshot {
  const start = Math.max(0, snake.length - LONGEST_TRAIL);
  return { rear: uncoiled(snake.body(start)), whole: start === 0, score: snake.score };
}

function trailOf(snake: Snake, { rear, whole }: TailSnapshot): readonly Point[] {
  if (snake.length === 1 && whole) return rear;
  const tail = tailOf(snake);
  const kept = rear.findIndex((cell) => isSame(cell, tail));
  return kept < 0 ? [] : rear.slice(kept + 1);
}

/** Records the last tick's moves. It reads only the watched snakes, so its cost follows the view and the events. */
export class MoveTracker {
  readonly #game: ShownGame;
  #moves = new Map<number, SnakeMove>();
  #before: (readonly [snake: number, TailSnapshot])[] = [];
  #tick = -1;

  constructor(game: ShownGame) {
    this.#game = game;
  }

  beforeTick(watched: Iterable<number>): void {
    this.#before = Array.from(watched, (index) => [index, snapshotOf(this.#game.snakes[index])] as const);
  }

  afterTick(): void {
    const { snakes } = this.#game;
    // All of the tick's events, since those that a rollback has shown before still say how a snake moved.
    const events = this.#game.events();
    this.#tick = this.#game.tick;
    this.#moves = new Map();
    for (const event of events) {
      if (event.type === "waited" || event.type === "returned") this.#moves.set(event.snake, STILL);
      else if (isFlip(event)) this.#moves.set(event.snake, { ...STILL, flipped: true });
    }
    for (const [index, before] of this.#before) {
      const move = this.of(index);
      const trail = move.advanced ? trailOf(snakes[index], before) : [];
      this.#moves.set(index, { ...move, trail, gained: snakes[index].score - before.score });
    }
    this.#before = [];
  }

  of(index: number): SnakeMove {
    const { tick, snakes } = this.#game;
    const known = tick === this.#tick ? this.#moves.get(index) : undefined;
    return known ?? (tick > 0 && snakes[index].alive ? ONWARD : STILL);
  }
}

/** Where a head is between two cells. */
export function glidingHead({ head, direction }: Snake, { advanced }: SnakeMove, progress: number): Point {
  return moved(head, direction, advanced ? progress - 1 : 0);
}
