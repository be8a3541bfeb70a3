// One round as a page holds it: the game that the server has confirmed, and the one that is shown.

import { createSnake, type Direction, Move, type SnakeEvent, type SnakeGame } from "../index.ts";
import { DIRECTIONS } from "../snake/names.ts";
import type { FromServer } from "./protocol.ts";
import { readMoves } from "./rules.ts";

/** With the server silent, the picture waits this far ahead of it. */
const FURTHEST_GUESS_MS = 1000;
/** Further behind than this, as a tab is that was hidden, the picture leaps. */
const MOST_TICKS_BEHIND = 48;
/** Enough for a U-turn and one more, as at one keyboard. */
const MOST_TURNS_AHEAD = 3;

/** A turn of one's own that the server has not played after this many ticks was lost. */
const LOST_AFTER_TICKS = 16;

interface Turn {
  readonly tick: number;
  readonly move: number;
}

/** One snake's turns that the server has yet to play, queued as the server queues them. */
class TurnQueue {
  #queue: Turn[] = [];

  add(turn: Turn): void {
    this.#queue.push(turn);
  }

  clear(): void {
    this.#queue = [];
  }

  /** Each at the tick that will take it, if the server has played up to `confirmed`: one a tick, and none early. */
  after(confirmed: number): Turn[] {
    let last = confirmed;
    return this.#queue.map(({ tick, move }) => {
      last = Math.max(tick, last + 1);
      return { tick: last, move };
    });
  }

  /** The server played `move` in `tick`. A turn of one's `own` may still be on its way there. */
  confirm(tick: number, move: number, own: boolean): void {
    const [first] = this.#queue;
    if (!first || first.tick > tick) return;
    if (!own || move !== Move.none || tick - first.tick > LOST_AFTER_TICKS) this.#queue.shift();
  }
}

/** Follows the shown game from tick to tick. */
export interface Watcher {
  beforeTick(): void;
  /** Where a tick is played again, `events` has only those that were not shown before. */
  afterTick(events: readonly SnakeEvent[]): void;
  /** The game has leapt, so nothing that was under way goes on. */
  jump(): void;
}

interface Tick {
  readonly moves: Uint8Array;
  /** When the tick after it is due. */
  readonly next: number;
}

interface Guess extends Tick {
  readonly before: Uint8Array;
}

function nameOf({ type, snake, x, y }: SnakeEvent): string {
  return `${type} ${snake} ${x} ${y}`;
}

export class Prediction {
  /** The game to show. It runs ahead of the server on guesses, and is wound back and played again as news comes. */
  readonly game: SnakeGame;
  readonly confirmed: SnakeGame;
  readonly #own: number | undefined;
  readonly #queues: readonly TurnQueue[];
  /** By tick, the server's since this began. */
  readonly #ticks = new Map<number, Tick>();
  /** By tick, those of `game` that are not known to be right. */
  readonly #guesses = new Map<number, Guess>();
  /** The events of guessed ticks, which a rollback must not show twice. */
  #shown = new Set<string>();
  #hasNews = false;
  /** When the shown tick was due. */
  #due = Number.NEGATIVE_INFINITY;

  constructor({ options, entrants, moves, next }: FromServer<"round">, own: number | undefined) {
    this.confirmed = createSnake({ ...options, record: true });
    this.confirmed.run(readMoves(moves));
    this.game = this.confirmed.clone();
    this.#own = own;
    this.#queues = entrants.map(() => new TurnQueue());
    this.#ticks.set(this.game.tick, { moves: new Uint8Array(), next });
  }

  /** When the next tick of `game` is due, on the server's clock. */
  get next(): number {
    return (this.#guesses.get(this.game.tick) ?? this.#ticks.get(this.game.tick))?.next ?? 0;
  }

  /** The round has ended, and `game` shows its end. */
  get isSettled(): boolean {
    return this.confirmed.status !== "running" && this.#guesses.size === 0 && this.game.tick === this.confirmed.tick;
  }

  /** How far the shown tick's move has got at `time`, 0 to 1. */
  fraction(time: number): number {
    return Math.max(0, Math.min(1, 1 - (this.next - time) / Math.min(this.game.tickMs, this.next - this.#due))) || 0;
  }

  /** A turn that was made and that `game` has not yet taken. */
  queuedTurn(snake: number): Direction | undefined {
    const [turn] = this.#ahead(snake);
    return turn && DIRECTIONS[turn.move];
  }

  #ahead(snake: number): Turn[] {
    return this.#queues[snake].after(this.confirmed.tick).filter(({ tick }) => tick > this.game.tick);
  }

  /** Queues a turn of one's own and gives its tick, unless it would change nothing after the turns before it. */
  turn(direction: Direction): number | undefined {
    if (this.#own === undefined || this.game.status !== "running") return undefined;
    const snake = this.game.snakes[this.#own];
    const ahead = this.#ahead(this.#own);
    const last = ahead.at(-1) ?? { tick: Math.max(this.game.tick, this.confirmed.tick), move: Move[snake.direction] };
    const isSideways = (Move[direction] + last.move) % 2 === 1;
    if (!snake.alive || !isSideways || ahead.length >= MOST_TURNS_AHEAD) return undefined;
    this.#queues[this.#own].add({ tick: last.tick + 1, move: Move[direction] });
    return last.tick + 1;
  }

  /** A bot has taken over, and the server has dropped the turns that waited. */
  forgetTurns(): void {
    if (this.#own !== undefined) this.#queues[this.#own].clear();
    this.#hasNews = true;
  }

  /** Another's turn, which the server has passed on ahead of its tick. */
  expect({ snake, tick, direction }: FromServer<"turned">): void {
    if (snake !== this.#own) this.#queues[snake]?.add({ tick, move: Move[direction] });
    this.#hasNews = true;
  }

  /** Takes the server's next tick. False means that the two have parted, and the round must be asked for again. */
  confirm({ tick, moves: digits, next, hash, planned = "" }: FromServer<"tick">): boolean {
    const moves = readMoves(digits);
    if (tick !== this.confirmed.tick + 1 || moves.length !== this.#queues.length) return false;
    if (this.confirmed.run(moves) === 0) return false;
    this.#ticks.set(tick, { moves, next });
    const plans = readMoves(planned);
    for (const [snake, queue] of this.#queues.entries()) {
      queue.confirm(tick, moves[snake], snake === this.#own);
      if (snake !== this.#own && plans[snake] < Move.none) queue.add({ tick: tick + 1, move: plans[snake] });
    }
    this.#hasNews = true;
    return hash === undefined || hash === this.confirmed.hash();
  }

  /** Brings `game` up to `time` on the server's clock. */
  advance(time: number, watcher: Watcher): void {
    if (this.confirmed.tick - this.game.tick > MOST_TICKS_BEHIND) this.#leap(watcher);
    if (this.#hasNews) this.#playAgain(watcher);
    const furthest = (this.#ticks.get(this.confirmed.tick) as Tick).next + FURTHEST_GUESS_MS;
    while (this.#canPlay && this.next <= Math.min(time, furthest)) this.#play(watcher);
  }

  get #canPlay(): boolean {
    const isKnown = this.game.tick < this.confirmed.tick;
    return this.game.status === "running" && (isKnown || this.confirmed.status === "running");
  }

  #leap(watcher: Watcher): void {
    this.game.restore(this.confirmed.snapshot());
    this.#guesses.clear();
    watcher.jump();
  }

  /** Winds back to before the first guess that is not known to be right, and plays to the same tick again. */
  #playAgain(watcher: Watcher): void {
    this.#hasNews = false;
    const { tick: reached, snakes } = this.game;
    for (const [tick, guess] of this.#guesses) {
      if (this.#ticks.get(tick)?.moves.join() !== guess.moves.join()) break;
      this.#guesses.delete(tick);
    }
    const [doubtful] = this.#guesses.values();
    const [shown, dead] = [this.#shown, snakes.filter(({ alive }) => !alive)];
    this.#shown = new Set();
    if (!doubtful) return;
    this.#guesses.clear();
    this.game.restore(doubtful.before);
    while (this.#canPlay && this.game.tick < reached) this.#play(watcher, shown);
    if (dead.some(({ alive }) => alive)) watcher.jump();
  }

  #play(watcher: Watcher, shown?: ReadonlySet<string>): void {
    const { game } = this;
    const known = this.#ticks.get(game.tick + 1);
    const moves = known?.moves ?? this.#guess(game.tick + 1);
    const before = known ? undefined : game.snapshot();
    this.#due = this.next;
    watcher.beforeTick();
    game.run(moves);
    const events = game.events();
    watcher.afterTick(events.filter((event) => !shown?.has(nameOf(event))));
    if (!before) return;
    this.#guesses.set(game.tick, { moves, before, next: this.#due + game.tickMs });
    for (const event of events) this.#shown.add(nameOf(event));
  }

  /** Others go straight on, unless that would kill them: most people do turn, and a false death is the worst guess. */
  #guess(tick: number): Uint8Array {
    return Uint8Array.from(this.game.snakes, ({ alive, direction }, snake) => {
      const turn = this.#queues[snake].after(this.confirmed.tick).find((each) => each.tick === tick);
      if (turn || !alive || snake === this.#own || this.game.options.peaceful) return turn?.move ?? Move.none;
      const safe = this.game.safeMoves(snake);
      return safe.length === 0 || safe.includes(direction) ? Move.none : Move[safe[0]];
    });
  }

  dispose(): void {
    this.game.dispose();
    this.confirmed.dispose();
  }
}
