// One round in a room. The server keeps the time, and the guest guesses ahead of it and rolls back.

import type { Direction, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import type { Guest, Round } from "../../engine/online/guest.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import type { Command, Driver } from "../driver.ts";

/** The game belongs to the guest, which disposes of it. */
export class RoomDriver implements Driver<SnakeGame> {
  readonly game: SnakeGame;
  readonly people = 1;
  readonly #guest: Guest;
  readonly #round: Round;
  #skipsToEnd = false;

  constructor(guest: Guest, round: Round) {
    this.game = round.prediction.game;
    this.#guest = guest;
    this.#round = round;
  }

  get isOver(): boolean {
    return this.#round.prediction.isSettled && this.#round.standing !== undefined;
  }

  queuedTurn(snake: number): Direction | undefined {
    const { prediction, own } = this.#round;
    return prediction.queuedTurn(snake) ?? (snake === own ? this.#guest.firstTurn : undefined);
  }

  command(_seat: number, command: Command): boolean {
    return command.type === "turn" && this.#guest.turn(command.direction);
  }

  /** The next frame plays all that is left of a round that the server has ended. */
  skipToEnd(): void {
    this.#skipsToEnd = true;
  }

  advance(ms: number, watcher: TickWatcher<SnakeEvent>): number {
    const guest = this.#guest;
    const { prediction } = this.#round;
    if (this.#skipsToEnd) prediction.advance(Number.POSITIVE_INFINITY, watcher);
    // After the round the server's clock is read no more, and the last move still has to be finished.
    if (this.isOver) guest.time += ms;
    else guest.advance(watcher);
    return prediction.fraction(guest.time);
  }
}
