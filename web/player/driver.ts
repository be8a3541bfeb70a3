// A driver decides how time and commands become ticks. It knows nothing of pictures or sound.

import type { Direction, Game } from "../engine/index.ts";
import type { TickWatcher } from "../paint/painter.ts";

export type EventOf<G extends Game> = G extends { events(): readonly (infer Event)[] } ? Event : never;

/** What a person asks of a game, on any device. Each driver takes the commands that suit it. */
export type Command =
  | { readonly type: "turn"; readonly direction: Direction }
  /** All that is down now on one device: directions, `fire`, `bomb` and `focus`. */
  | { readonly type: "hold"; readonly device: "keys" | "gamepad" | "screen"; readonly controls: ReadonlySet<string> }
  /** Where a gamepad's stick stands, each way from -1 to 1. */
  | { readonly type: "tilt"; readonly x: number; readonly y: number }
  /** A finger has landed, making this many. */
  | { readonly type: "touch"; readonly fingers: number }
  /** The first finger has moved, in the game's own units. */
  | { readonly type: "drag"; readonly dx: number; readonly dy: number }
  /** A button on the screen was tapped. */
  | { readonly type: "tap"; readonly control: "bomb" };

export interface Driver<G extends Game = Game> {
  readonly game: G;
  /** How many people at this page steer just now: 0 for a replay or a bot. */
  readonly people: number;
  /** A replay is never over, since it can be wound back. */
  readonly isOver: boolean;
  /** Plays the ticks that are due after `ms` more. Returns how far the next tick has come, from 0 to 1. */
  advance(ms: number, watcher: TickWatcher<EventOf<G>>): number;
  /** Returns true for a turn that the game will take. */
  command(seat: number, command: Command): boolean;
  /** Drops the commands that were not played yet. */
  clearCommands?(): void;
  /** Frees what the driver owns, which in local play includes the game. */
  dispose?(): void;
}

/** Plays one tick, which `step` makes, in sight of the watcher. */
export function watchTick<Event>(
  game: { events(): readonly Event[] },
  watcher: TickWatcher<Event>,
  step: () => void,
): void {
  watcher.beforeTick();
  step();
  watcher.afterTick(game.events());
}

type Timed = Pick<Game, "status" | "tickMs">;

/** Turns frames of any length into ticks of the game's own length. */
export class Clock {
  readonly #game: Timed;
  /** Time into the present tick. It starts full, so that the first tick comes at once. */
  #elapsed: number;
  #started = false;
  #overdue = false;

  constructor(game: Timed) {
    this.#game = game;
    this.#elapsed = game.tickMs;
  }

  /** How far the next tick has come, from 0 to 1. After the game's end it runs on, to finish the last move. */
  get fraction(): number {
    return Math.min(1, this.#elapsed / this.#game.tickMs);
  }

  /** `graceMs` may hold back a tick that is due. That time is not made up afterwards. Returns the fraction. */
  advance(ms: number, tick: () => void, graceMs?: () => number): number {
    if (this.#started) this.#elapsed += ms;
    this.#started = true;
    while (this.#game.status === "running" && this.#elapsed >= this.#game.tickMs) {
      const late = this.#elapsed - this.#game.tickMs;
      if (late < (graceMs?.() ?? 0)) {
        this.#overdue = true;
        break;
      }
      this.#elapsed = this.#overdue ? 0 : late;
      this.#overdue = false;
      tick();
    }
    return this.fraction;
  }
}

/** The part of a frame that ticks played in bulk may take. The rest is for painting and input. */
const BULK_BUDGET_MS = 8;

/**
 * Plays `due` ticks unwatched, in calls of `run` for at most `perCall`. Returns the fraction of a tick that is left:
 * whole ticks that do not fit in the frame are dropped.
 */
export function runInBulk(game: Timed, due: number, perCall: number, run: (ticks: number) => number): number {
  const deadline = performance.now() + BULK_BUDGET_MS;
  let left = due;
  while (left >= 1 && game.status === "running" && performance.now() < deadline) {
    left -= run(Math.min(perCall, Math.floor(left)));
  }
  return left < 1 ? left : 0;
}
