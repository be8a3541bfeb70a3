// Feeds a replay's commands to a game of its own.

import { OuroError } from "../error.ts";
import { isOutOfMemory } from "../faults.ts";
import { createShooter } from "../shooter/create.ts";
import type { CoreShooterGame } from "../shooter/game.ts";
import { createSnake } from "../snake/create.ts";
import { CoreSnakeGame } from "../snake/game.ts";
import { altered, tooLarge } from "./damage.ts";
import { MOST_WORK, overLimit } from "./limits.ts";
import { NumberReader } from "./number-reader.ts";
import { type Replay, refusedOptions } from "./read.ts";
import { blankTape, type Tape } from "./script.ts";

export type ReplayedGame = CoreSnakeGame | CoreShooterGame;

/** Snake's commands are unpacked this many bytes at a time, or a tick's worth if that is more. The work is checked as often. */
const CHUNK_BYTES = 1 << 12;

function createGame(replay: Replay): ReplayedGame {
  try {
    return (replay.game === "snake" ? createSnake(replay.options) : createShooter(replay.options)) as ReplayedGame;
  } catch (error) {
    // Only laying out the board shows such faults as a body that lies on a wall.
    throw error instanceof OuroError && !isOutOfMemory(error) ? refusedOptions(error) : error;
  }
}

export class Player {
  readonly game: ReplayedGame;
  readonly #replay: Replay;
  readonly #numbers: NumberReader;
  readonly #held: Uint8Array;
  readonly #chunk: Uint8Array;
  #ticks = 0;
  /** How much of the commands' text has been played, and the slot after the last change in that. */
  #played = 0;
  #nextSlot = 0;
  /** The change that comes next. */
  #dueSlot = 0;
  #dueByte = 0;

  constructor(replay: Replay) {
    const { script, commands } = replay;
    const tape = blankTape(script);
    this.game = createGame(replay);
    this.#replay = replay;
    this.#numbers = new NumberReader(commands);
    this.#held = tape.held;
    this.#chunk = new Uint8Array(Math.ceil(CHUNK_BYTES / script.lanes) * script.lanes);
    this.#readChange();
  }

  get isDone(): boolean {
    return this.#ticks === this.#replay.ticks || this.game.status !== "running";
  }

  /** The commands so far. */
  get tape(): Tape {
    const changes = this.#replay.commands.slice(0, this.#played);
    return { ticks: this.#ticks, changes, nextSlot: this.#nextSlot, held: this.#held.slice() };
  }

  /** Goes on from the end of `tape`, where the caller has put the game. */
  wind(tape: Tape): void {
    this.#ticks = tape.ticks;
    this.#nextSlot = tape.nextSlot;
    this.#numbers.at = tape.changes.length;
    this.#held.set(tape.held);
    this.#readChange();
  }

  #readChange(): void {
    const { range } = this.#replay.script;
    this.#played = this.#numbers.at;
    if (this.#numbers.isDone) {
      this.#dueSlot = Number.POSITIVE_INFINITY;
      return;
    }
    const change = this.#numbers.next();
    this.#dueByte = change % range;
    this.#dueSlot = this.#nextSlot + (change - this.#dueByte) / range;
  }

  #nextCommand(): Uint8Array {
    const held = this.#held;
    const first = this.#ticks++ * held.length;
    while (this.#dueSlot < first + held.length) {
      held[this.#dueSlot - first] = this.#dueByte;
      this.#nextSlot = this.#dueSlot + 1;
      this.#readChange();
    }
    return held;
  }

  #nextMoves(most: number): Uint8Array {
    if (most === 1) return this.#nextCommand();
    const lanes = this.#held.length;
    const moves = this.#chunk.subarray(0, most * lanes);
    for (let at = 0; at < moves.length; ) {
      const command = this.#nextCommand();
      for (let lane = 0; lane < lanes; lane++) moves[at++] = command[lane];
    }
    return moves;
  }

  /** Plays on to `tick`, or to the end of the replay or of the game. Throws once the work is past its limit. */
  playTo(tick: number): void {
    const { game } = this;
    const end = Math.min(tick, this.#replay.ticks);
    while (this.#ticks < end && game.status === "running") {
      if (game instanceof CoreSnakeGame) {
        game.run(this.#nextMoves(end - this.#ticks));
      } else {
        const command = this.#nextCommand();
        game.step(command[0], (command[1] << 24) >> 24, (command[2] << 24) >> 24);
      }
      if (game.work > MOST_WORK) throw tooLarge(overLimit("units of work", MOST_WORK));
    }
  }

  /** For a game that has been played to the end. */
  checkOutcome(): void {
    const { ticks, hash } = this.#replay;
    if (this.game.tick < ticks) throw altered(`its game ends at tick ${this.game.tick}, not at ${ticks}`);
    if (this.game.hash() !== hash) throw altered(`its commands lead to the hash ${this.game.hash()}, not to ${hash}`);
  }
}
