import { DETAIL_SHIFT, SnakeEvent as EventType, Fault } from "../../../assembly/layout.ts";
import { checkWhole } from "../checks.ts";
import { bytes, core, wordAt } from "../core.ts";
import { CoreGame, type Rules, refusal } from "../core-game.ts";
import type { Point } from "../point.ts";
import { moveByte, runMoves } from "./moves.ts";
import {
  CAUSES,
  type Cause,
  CELL_KINDS,
  Cell,
  type CellKind,
  DIRECTIONS,
  type Direction,
  FOOD_KINDS,
} from "./names.ts";
import { picture } from "./picture.ts";
import { checkListLength, readPoints } from "./points.ts";
import type { Board } from "./setup.ts";
import { CoreSnake } from "./snake.ts";
import type { Food, Snake, SnakeEffect, SnakeEvent, SnakeGame } from "./types.ts";

const GRID = core.SNAKE_GAME_GRID.value;
const FOODS = core.SNAKE_GAME_FOODS.value;
const ORIGIN = core.GRID_ORIGIN.value;
const STRIDE = core.GRID_STRIDE.value;
const { snakeStep } = core;
const NO_FAULT = Fault.none;

const RULES: Rules<SnakeEvent> = {
  destroy: core.snakeDestroy,
  reset: core.snakeReset,
  clone: core.snakeClone,
  snapshotSize: core.snakeSnapshotSize,
  save: core.snakeSave,
  restore: core.snakeRestore,
  hash: core.snakeHash,
  readEvent(type, snake, x, y, value) {
    if (type === EventType.ate) return { type: "ate", snake, x, y, kind: FOOD_KINDS[value] };
    if (type === EventType.died) return { type: "died", snake, x, y, cause: CAUSES[value] as Cause };
    return { type: "won", snake, x, y };
  },
};

export class CoreSnakeGame extends CoreGame<SnakeEvent> implements SnakeGame {
  readonly #board: Board;
  #grid: Uint8Array | undefined;
  #snakes: readonly Snake[] | undefined;

  constructor(handle: number, board: Board) {
    super(RULES, handle);
    this.#board = board;
  }

  protected adopt(handle: number): this {
    return new CoreSnakeGame(handle, this.#board) as this;
  }

  get width(): number {
    this.checkNotDisposed();
    return this.#board.width;
  }

  get height(): number {
    this.checkNotDisposed();
    return this.#board.height;
  }

  get wrap(): boolean {
    this.checkNotDisposed();
    return this.#board.wrap;
  }

  get tickMs(): number {
    return core.snakeTickMs(this.handle);
  }

  get score(): number {
    return this.snakes[0].score;
  }

  get winner(): number | undefined {
    return this.status === "won" ? 0 : undefined;
  }

  get stride(): number {
    return wordAt(wordAt(this.handle + GRID) + STRIDE);
  }

  get grid(): Uint8Array {
    const origin = wordAt(wordAt(this.handle + GRID) + ORIGIN);
    if (!this.#grid?.length) this.#grid = new Uint8Array(core.memory.buffer, origin, this.height * this.stride);
    return this.#grid;
  }

  get snakes(): readonly Snake[] {
    this.checkNotDisposed();
    this.#snakes ??= Object.freeze(Array.from({ length: this.#board.snakeCount }, (_, i) => new CoreSnake(this, i)));
    return this.#snakes;
  }

  step(move?: Direction | readonly (Direction | undefined)[]): void {
    if (snakeStep(this.handle, moveByte(move)) !== NO_FAULT) throw refusal();
  }

  run(moves: Uint8Array): number {
    return runMoves(this.handle, moves);
  }

  safeMoves(snake = 0): Direction[] {
    const safe = core.snakeSafeMoves(this.handle, checkWhole("snake", snake, 0, this.#board.snakeCount - 1));
    return DIRECTIONS.filter((_, move) => safe & (1 << move));
  }

  cell(x: number, y: number): CellKind {
    const index = checkWhole("y", y, 0, this.height - 1) * this.stride + checkWhole("x", x, 0, this.width - 1);
    return CELL_KINDS[this.grid[index] & Cell.mask];
  }

  food(): Food[] {
    const count = wordAt(this.handle + FOODS);
    checkListLength("food()", count, "read the part you need from grid");
    // An address, since making room for the list may detach a view.
    const { stride } = this;
    const origin = this.grid.byteOffset;
    return readPoints(
      count,
      (address) => core.snakeListFood(this.handle, address),
      ({ x, y }) => ({ x, y, kind: FOOD_KINDS[bytes()[origin + y * stride + x] >> DETAIL_SHIFT] }),
    );
  }

  get msLeft(): number | undefined {
    return undefined;
  }

  get goal(): number | undefined {
    return undefined;
  }

  owner(x: number, y: number): number | undefined {
    return this.cell(x, y) === "snake" ? 0 : undefined;
  }

  portals(): [Point, Point][] {
    return [];
  }

  effects(): SnakeEffect[] {
    return [];
  }

  override toString(): string {
    return picture(this);
  }
}
