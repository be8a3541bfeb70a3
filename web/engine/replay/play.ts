// Plays a replay that has been read, and checks that it ends as it claims.

import type { CoreGame } from "../core-game.ts";
import { isOutOfMemory, OuroError } from "../error.ts";
import type { Game, GameEvent } from "../game.ts";
import { type AnyGame, GAMES } from "../games.ts";
import { needsEveryTick, recordScore } from "../record-score.ts";
import { altered, NumberReader, pastLimit } from "./format.ts";
import { type Replay, readReplay, refusedOptions, refuseExcess } from "./read.ts";
import { blankTape, Recorder, type Tape } from "./recorder.ts";

type ReplayedGame = AnyGame & CoreGame<GameEvent, AnyGame["options"]>;

/** Commands are unpacked this many bytes at a time, or a tick's worth if that is more. The work is checked as often. */
const CHUNK_BYTES = 1 << 12;

function createGame(replay: Replay): ReplayedGame {
  try {
    return GAMES[replay.game].create(replay.options) as ReplayedGame;
  } catch (error) {
    // Only laying out the board shows such faults as a body that lies on a wall.
    throw error instanceof OuroError && !isOutOfMemory(error) ? refusedOptions(error) : error;
  }
}

/** Feeds a replay's commands to a game of its own. */
export class ReplayRunner {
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
    const { encoding, commands } = replay;
    const tape = blankTape(encoding);
    this.game = createGame(replay);
    this.#replay = replay;
    this.#numbers = new NumberReader(commands);
    this.#held = tape.held;
    this.#chunk = new Uint8Array(Math.ceil(CHUNK_BYTES / encoding.bytesPerTick) * encoding.bytesPerTick);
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
  resumeFrom(tape: Tape): void {
    this.#ticks = tape.ticks;
    this.#nextSlot = tape.nextSlot;
    this.#numbers.at = tape.changes.length;
    this.#held.set(tape.held);
    this.#readChange();
  }

  #readChange(): void {
    const { range } = this.#replay.encoding;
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

  #nextCommands(most: number): Uint8Array {
    if (most === 1) return this.#nextCommand();
    const bytesPerTick = this.#held.length;
    const commands = this.#chunk.subarray(0, most * bytesPerTick);
    for (let at = 0; at < commands.length; ) {
      const command = this.#nextCommand();
      for (let index = 0; index < bytesPerTick; index++) commands[at++] = command[index];
    }
    return commands;
  }

  /** Plays on to `tick`, or to the end of the replay or of the game. Throws once the work is past its limit. */
  playTo(tick: number): void {
    const { game } = this;
    const { play } = GAMES[this.#replay.game];
    const end = Math.min(tick, this.#replay.ticks);
    while (this.#ticks < end && game.status === "running") {
      play(game, this.#nextCommands(end - this.#ticks));
      refuseExcess(pastLimit("work", game.work));
    }
  }

  /** For a game that has been played to the end. */
  checkOutcome(): void {
    const { ticks, hash } = this.#replay;
    if (this.game.tick < ticks) throw altered(`its game ends at tick ${this.game.tick}, not at ${ticks}`);
    if (this.game.hash() !== hash) throw altered(`its commands lead to the hash ${this.game.hash()}, not to ${hash}`);
  }
}

/** The score that counts as a replay's record: the last one, or the highest in a game that can take it away. */
export class HighScore {
  /** Whether `note` has to be called after every tick, because the game does not keep its highest score. */
  readonly needsEveryTick: boolean;
  #peak = 0;

  constructor({ options }: Replay) {
    this.needsEveryTick = needsEveryTick(options);
  }

  note(game: Game): void {
    if (this.needsEveryTick) this.#peak = recordScore(game, this.#peak);
  }

  of(game: Game): number {
    return recordScore(game, this.#peak);
  }
}

/** `highScore` follows the game on the way. */
export function playToEnd(replay: Replay, highScore?: HighScore): AnyGame {
  const runner = new ReplayRunner(replay);
  const { game } = runner;
  const stride = highScore?.needsEveryTick ? 1 : replay.ticks;
  try {
    while (!runner.isDone) {
      runner.playTo(game.tick + stride);
      highScore?.note(game);
    }
    runner.checkOutcome();
  } catch (error) {
    game.dispose();
    throw error;
  }
  game.recorder = new Recorder(replay.encoding, runner.tape);
  return game;
}

/**
 * Plays a replay to its end and checks its hash. The game that it returns records, so it can be played on.
 * Throws an `OuroError` that says whether the replay is cut short, altered, newer, too large or not a replay.
 */
export function playReplay(source: string | Uint8Array | ArrayBuffer): AnyGame {
  return playToEnd(readReplay(source));
}
