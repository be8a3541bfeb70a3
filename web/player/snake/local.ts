// Snake played at this page: people steer some of the snakes, and bots the rest.

import { type Bots, type Direction, Move, type Snake, type SnakeEvent, type SnakeGame } from "../../engine/index.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import { isSideways } from "../../paint/snake/directions.ts";
import { isFlip } from "../../paint/snake/moves.ts";
import { Clock, type Command, type Driver } from "../driver.ts";

/** How long a tick that would kill waits for a late turn, in the standard game. */
const GRACE_MS = 70;
/** How long the game waits for a person to find their head again, by the event that moved it. */
const HOLD_MS: Partial<Record<SnakeEvent["type"], number>> = { flipped: 420, tunnelled: 300 };
const HURRY = 8;
/** Enough for a U-turn and one more. A longer queue would be felt as lag. */
const LONGEST_QUEUE = 3;

/** Turns pressed faster than the game ticks, to be taken one a tick. */
export class TurnQueue {
  readonly #turns: Direction[] = [];

  get next(): Direction | undefined {
    return this.#turns[0];
  }

  /** Queues a press, unless it would change nothing after the turns before it. Says whether it did. */
  add(direction: Direction, heading: Direction): boolean {
    if (this.#turns.length === LONGEST_QUEUE || !isSideways(direction, this.#turns.at(-1) ?? heading)) return false;
    this.#turns.push(direction);
    return true;
  }

  clear(): void {
    this.#turns.length = 0;
  }

  take(): Direction | undefined {
    return this.#turns.shift();
  }
}

/** Alive, or about to come back in an arena. */
export function isInPlay({ alive, returnsIn }: Snake): boolean {
  return alive || returnsIn !== undefined;
}

interface SnakeSeats {
  /** The default is 1. */
  readonly people?: number;
  /** The first person's snake. The default is 0. */
  readonly first?: number;
  /** They steer the other snakes. The driver disposes of them. */
  readonly bots?: Pick<Bots, "moves" | "dispose">;
}

export class SnakeDriver implements Driver<SnakeGame> {
  readonly game: SnakeGame;
  readonly people: number;
  readonly clock: Clock;
  readonly #first: number;
  readonly #turns: readonly TurnQueue[];
  protected readonly bots: SnakeSeats["bots"];
  readonly #hasGrace: boolean;
  #holdMs = 0;

  constructor(game: SnakeGame, { people = 1, first = 0, bots }: SnakeSeats = {}) {
    this.game = game;
    this.people = people;
    this.#first = first;
    this.bots = bots;
    this.clock = new Clock(game);
    this.#turns = Array.from({ length: people }, () => new TurnQueue());
    // Among several people, a wait for one would be a stutter for the others.
    this.#hasGrace = people === 1 && game.options.preset === "standard" && !game.options.peaceful;
  }

  get isOver(): boolean {
    return this.game.status !== "running";
  }

  /** Once every person is out for good, the bots finish this much faster. */
  protected get hurry(): number {
    return HURRY;
  }

  /** A turn that was pressed and is not yet taken. */
  queuedTurn(snake: number): Direction | undefined {
    return this.#turns[snake - this.#first]?.next;
  }

  command(seat: number, command: Command): boolean {
    if (command.type !== "turn") return false;
    const { game } = this;
    const index = this.#first + seat;
    const [turns, snake] = [this.#turns[seat], game.snakes[index]];
    // Some starts lie beside a wall, and the key that starts a game should not also end it.
    if (game.tick === 0 && !turns.next && !game.safeMoves(index).includes(command.direction)) return false;
    return snake.alive && turns.add(command.direction, snake.direction);
  }

  clearCommands(): void {
    for (const turns of this.#turns) turns.clear();
  }

  advance(ms: number, watcher: TickWatcher<SnakeEvent>): number {
    const hurries = !this.isOver && !this.game.snakes.slice(this.#first, this.#first + this.people).some(isInPlay);
    return this.clock.advance(
      hurries ? ms * this.hurry : ms,
      () => this.#tick(watcher),
      () => this.#holdMs + this.#graceMs(),
    );
  }

  #tick(watcher: TickWatcher<SnakeEvent>): void {
    const moves = this.bots?.moves() ?? new Uint8Array(this.game.snakes.length).fill(Move.none);
    for (const [seat, turns] of this.#turns.entries()) moves[this.#first + seat] = Move[turns.take() ?? "none"];
    watcher.beforeTick();
    this.game.run(moves);
    const events = this.game.events();
    this.#holdMs = 0;
    for (const event of events) {
      const turns = event.snake !== undefined && this.#turns[event.snake - this.#first];
      if (!turns) continue;
      this.#holdMs = Math.max(this.#holdMs, HOLD_MS[event.type] ?? 0);
      // Turns that were meant for another heading would be a trap.
      if (event.type === "died" || isFlip(event)) turns.clear();
    }
    watcher.afterTick(events);
  }

  /** Once a turn is queued there is nothing to wait for: a later one would only line up behind it. */
  #graceMs(): number {
    const { alive, direction } = this.game.snakes[this.#first];
    const waits =
      this.#hasGrace && alive && !this.#turns[0].next && !this.game.safeMoves(this.#first).includes(direction);
    return waits ? GRACE_MS : 0;
  }

  dispose(): void {
    this.bots?.dispose();
    this.game.dispose();
  }
}
