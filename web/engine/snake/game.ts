// A game of Snake: a view of its state in the core.

import { Fault } from "../../../assembly/layout.ts";
import { checkWhole, isBytes } from "../checks.ts";
import { LONGEST_COMPARED_LIST, ownGetters, withoutUndefined } from "../comparing.ts";
import { core, refusal, viewOwnedBy, wordAt, words } from "../core.ts";
import { type CoreFunctions, CoreGame, GAME_GETTERS } from "../core-game.ts";
import type { Point } from "../point.ts";
import type { Recorder } from "../replay/recorder.ts";
import { countReachable, measureDistances } from "./flood.ts";
import { playTick, runMoves, runSpelt } from "./moves.ts";
import { CELL_KINDS, Cell, type CellKind, DIRECTIONS, type Direction, type Moves } from "./names.ts";
import type { ResolvedSnakeOptions } from "./options.ts";
import { describeGame, hasSmallBoard, picture } from "./picture.ts";
import { readPieces } from "./pieces.ts";
import {
  CoreSnake,
  checkListLength,
  firstScore,
  foodCount,
  readEffects,
  readEvent,
  readFood,
  readPortals,
  stateOf,
} from "./read.ts";
import type { Settings } from "./setup.ts";
import { plainByte, readMoves } from "./spelling.ts";
import type {
  Food,
  ObserveOptions,
  Piece,
  Snake,
  SnakeEffect,
  SnakeEvent,
  SnakeGame,
  SnakeGameState,
} from "./types.ts";

const GRID = core.SNAKE_GAME_GRID.value;
const SETUP = core.SNAKE_GAME_SETUP.value;
const WINNER = core.SNAKE_GAME_WINNER.value;
const MS_LEFT = core.SNAKE_GAME_MS_LEFT.value;
const ORIGIN = core.GRID_ORIGIN.value;
const STRIDE = core.GRID_STRIDE.value;
const snakeStep = core.snakeStep;
const NO_FAULT = Fault.none;

const FUNCTIONS: CoreFunctions<SnakeEvent> = {
  destroy: core.snakeDestroy,
  reset: core.snakeReset,
  clone: core.snakeClone,
  mark: core.snakeMark,
  rewind: core.snakeRewind,
  snapshotSize: core.snakeSnapshotSize,
  save: core.snakeSave,
  restore: core.snakeRestore,
  hash: core.snakeHash,
  readEvent,
};

function indexOrNone(index: number): number | undefined {
  return index < 0 ? undefined : index;
}

export class CoreSnakeGame extends CoreGame<SnakeEvent, ResolvedSnakeOptions> implements SnakeGame {
  /** `createSnake` sets it. The site never observes, so its first load goes without. */
  static observer: (game: CoreSnakeGame, options?: ObserveOptions) => Uint8Array | Float32Array;
  readonly kind = "snake";
  readonly #settings: Settings;
  /** The handle of a live game with one snake and no recorder, or else 0, so that the fast path needs only one test. */
  #fastHandle = 0;
  /** Holds one tick's moves, so that `step` allocates nothing. */
  #spareMoves: Uint8Array | undefined;
  #jumps = 0;
  #grid: Uint8Array | undefined;
  #snakes: readonly Snake[] | undefined;

  constructor(handle: number, settings: Settings) {
    super(FUNCTIONS, handle);
    this.#settings = settings;
    if (settings.snakeCount === 1) this.#fastHandle = handle;
    addOwnGetters(this);
  }

  protected adopt(handle: number): this {
    return new CoreSnakeGame(handle, this.#settings) as this;
  }

  protected readOptions(): Omit<ResolvedSnakeOptions, "seed"> {
    return this.#settings.readOptions(words().subarray(wordAt(this.handle + SETUP) >>> 2));
  }

  override get recorder(): Recorder | undefined {
    return super.recorder;
  }

  override set recorder(recorder: Recorder) {
    super.recorder = recorder;
    this.#fastHandle = 0;
  }

  override dispose(): void {
    this.#fastHandle = 0;
    super.dispose();
  }

  /** The same object for a game and its clones. */
  get settings(): Settings {
    return this.#settings;
  }

  /** Counts `reset` and `restore`, after which a tick may come again in another position. */
  get jumps(): number {
    return this.#jumps;
  }

  override reset(seed?: number): void {
    super.reset(seed);
    this.#jumps++;
  }

  override restore(snapshot: Uint8Array): void {
    super.restore(snapshot);
    this.#jumps++;
  }

  get width(): number {
    this.checkNotDisposed();
    return this.#settings.rules.width;
  }

  get height(): number {
    this.checkNotDisposed();
    return this.#settings.rules.height;
  }

  get wrap(): boolean {
    this.checkNotDisposed();
    return this.#settings.rules.wrap;
  }

  get tickMs(): number {
    return core.snakeTickMs(this.handle);
  }

  get score(): number {
    return firstScore(this.handle);
  }

  get winner(): number | undefined {
    return indexOrNone(wordAt(this.handle + WINNER) | 0);
  }

  get msLeft(): number | undefined {
    const msLeft = wordAt(this.handle + MS_LEFT);
    return this.#settings.rules.sprint ? msLeft : undefined;
  }

  get goal(): number | undefined {
    this.checkNotDisposed();
    return this.#settings.rules.goal;
  }

  get stride(): number {
    return wordAt(wordAt(this.handle + GRID) + STRIDE);
  }

  get grid(): Uint8Array {
    const origin = wordAt(wordAt(this.handle + GRID) + ORIGIN);
    this.#grid ??= viewOwnedBy(this, origin, this.height * this.stride);
    return this.#grid;
  }

  get snakes(): readonly Snake[] {
    this.checkNotDisposed();
    this.#snakes ??= Object.freeze(Array.from({ length: this.#settings.snakeCount }, (_, i) => new CoreSnake(this, i)));
    return this.#snakes;
  }

  step(move?: Moves): void {
    const handle = this.#fastHandle;
    const byte = plainByte(move);
    if (handle === 0 || byte < 0) this.#stepInFull(move);
    else if (snakeStep(handle, byte) !== NO_FAULT) throw refusal();
  }

  #stepInFull(move: unknown): void {
    this.checkNotDisposed();
    const { snakeCount } = this.#settings;
    // Reading a list may run the caller's code, so the spare array is taken away first, and the handle is read after.
    const moves = this.#spareMoves ?? new Uint8Array(snakeCount);
    this.#spareMoves = undefined;
    const byte = snakeCount === 1 || move === undefined ? plainByte(move) : -1;
    if (byte < 0) readMoves("moves", move, moves, "snake");
    else for (let i = 0; i < snakeCount; i++) moves[i] = byte;
    this.#spareMoves = moves;
    if (snakeCount > 1) playTick(this.handle, moves);
    else if (snakeStep(this.handle, moves[0]) !== NO_FAULT) throw refusal();
    this.recorder?.add(moves, this.tick);
  }

  run(moves: Moves | readonly Moves[]): number {
    if (!isBytes(moves)) return this.#runSpelt(moves);
    return this.#fastHandle === 0 ? this.#runInFull(moves) : runMoves(this.#fastHandle, 1, moves);
  }

  #runSpelt(moves: unknown): number {
    this.checkNotDisposed();
    return runSpelt(moves, this.#settings.snakeCount, (bytes) => this.run(bytes));
  }

  #runInFull(moves: Uint8Array): number {
    const { snakeCount } = this.#settings;
    if (!this.recorder) return runMoves(this.handle, snakeCount, moves);
    return this.recordRun(moves, snakeCount, (kept) => runMoves(this.handle, snakeCount, kept));
  }

  safeMoves(snake = 0): Direction[] {
    const safe = core.snakeSafeMoves(this.handle, checkWhole("snake", snake, 0, this.#settings.snakeCount - 1));
    return DIRECTIONS.filter((_, move) => safe & (1 << move));
  }

  reachable(from: Point): number {
    return countReachable(this, from);
  }

  distances(from: Point): Int32Array {
    return measureDistances(this, from);
  }

  observe(options?: ObserveOptions): Uint8Array & Float32Array {
    // The overloads of `SnakeGame` say which of the two it is.
    return CoreSnakeGame.observer(this, options) as never;
  }

  cell(x: number, y: number): CellKind {
    const index = checkWhole("y", y, 0, this.height - 1) * this.stride + checkWhole("x", x, 0, this.width - 1);
    return CELL_KINDS[this.grid[index] & Cell.mask];
  }

  owner(x: number, y: number): number | undefined {
    checkWhole("y", y, 0, this.height - 1);
    return indexOrNone(core.snakeOwnerAt(this.handle, checkWhole("x", x, 0, this.width - 1), y));
  }

  food(): Food[] {
    return readFood(this.handle, this.grid, this.stride, this.#settings.rules.flying);
  }

  pieces(): Piece[] {
    return readPieces(this.handle, this.grid, this.stride);
  }

  portals(): [Point, Point][] {
    return readPortals(this.handle);
  }

  effects(): SnakeEffect[] {
    return readEffects(this.handle, this.#settings.snakeCount);
  }

  override toString(): string {
    return picture(this);
  }

  #lists<Foods>(
    food: Foods,
  ): Pick<SnakeGameState, "hash" | "portals" | "pieces" | "effects" | "board"> & { food: Foods } {
    const board = hasSmallBoard(this) ? picture(this).split("\n") : undefined;
    const all = this.pieces();
    const pieces = all.length > 0 ? all : undefined;
    return withoutUndefined({
      hash: this.hash(),
      food,
      portals: this.portals(),
      pieces,
      effects: this.effects(),
      board,
    });
  }

  get contents(): object {
    return this.#lists(foodCount(this.handle) <= LONGEST_COMPARED_LIST ? this.food() : undefined);
  }

  state(): SnakeGameState {
    const { kind, status, tick, tickMs, score, seed, width, height, wrap, winner, goal, msLeft } = this;
    const numbers = { kind, status, tick, tickMs, score, seed, width, height, wrap, winner, goal, msLeft } as const;
    const segments = this.snakes.reduce((sum, { length }) => sum + length, 0);
    checkListLength("state()", segments, "use hash() or snapshot()");
    return { ...withoutUndefined(numbers), snakes: this.snakes.map(stateOf), ...this.#lists(this.food()) };
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return describeGame(this);
  }
}

const addOwnGetters = ownGetters(
  CoreSnakeGame,
  [...GAME_GETTERS, "width", "height", "wrap", "winner", "goal", "msLeft", "snakes", "contents"],
  ["grid", "stride", "options"],
);
