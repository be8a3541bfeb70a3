// What every game has in common, as the package shows it.

export type GameKind = "snake" | "shooter";
export type GameStatus = "running" | "over" | "won";

/** Something that happened in a tick. Each game lists its own types. */
export interface GameEvent {
  readonly type: string;
  readonly x: number;
  readonly y: number;
}

/** What every game's `state()` holds. */
export interface GameState {
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly tick: number;
  readonly tickMs: number;
  readonly score: number;
  readonly seed: number;
  readonly hash: string;
}

/** What every game has. A game is its options, its seed and its commands: the same three always play the same. */
export interface Game<Event extends GameEvent = GameEvent> {
  readonly kind: GameKind;
  readonly status: GameStatus;
  /** How many ticks have been played. */
  readonly tick: number;
  /** How long the next tick lasts in real time. */
  readonly tickMs: number;
  readonly score: number;
  readonly seed: number;
  /** The rules in force and the seed, as frozen plain JSON. They make this game again, at tick 0. */
  readonly options: { readonly seed: number };
  /** What happened in the last tick. */
  events(): Event[];
  /** Back to tick 0, with another seed or the same one. */
  reset(seed?: number): void;
  clone(): this;
  /**
   * Calls `play`, returns its result and puts the game back, also after a throw. It costs the ticks played, and calls
   * nest. With a `seed`, the luck to come is other than the game's. Nothing is recorded, and `play` cannot be async.
   */
  lookAhead<Result>(play: () => Result, options?: { readonly seed?: number }): Result;
  /**
   * For rollback in this release. It restores into any game with the same options. A recording game's
   * carries its commands, and a recording game takes no other kind.
   */
  snapshot(): Uint8Array;
  restore(snapshot: Uint8Array): void;
  /** Equal states give equal hashes, on every machine. */
  hash(): string;
  /** The game as it is now, as plain JSON that later ticks leave alone. */
  state(): GameState;
  /** The game so far as text for `playReplay`. It needs the option `record`. */
  replay(): string;
  /** Frees the game's memory now. A forgotten game is freed when it is collected. */
  dispose(): void;
  [Symbol.dispose](): void;
}
