// A replay to look into: any tick as a game, and the commands between ticks.

import { checkWhole } from "../checks.ts";
import { OuroError } from "../error.ts";
import { type AnyGame, GAMES } from "../games.ts";
import type { ShooterGame } from "../shooter/types.ts";
import { DIRECTIONS, type Direction } from "../snake/names.ts";
import type { SnakeGame } from "../snake/types.ts";
import { playToEnd } from "./play.ts";
import { Playback } from "./playback.ts";
import { type Replay, readReplay } from "./read.ts";
import { forEachChange } from "./recorder.ts";

interface ReplayOf<Played extends AnyGame, Moves> {
  readonly kind: Played["kind"];
  /** The rules in force and the seed, as in `game.options`. */
  readonly options: Played["options"];
  readonly ticks: number;
  /** A game of its own at a tick from 0 to `ticks`. It records, so it can be played on and saved. */
  at(tick: number): Played;
  /** The commands that led from `tick` to the next, as `step` takes them. */
  moves(tick: number): Moves;
  /** Frees what it keeps for seeking. The games that `at` gave live on. */
  dispose(): void;
  [Symbol.dispose](): void;
}

/** Its moves have an item for each snake, `undefined` for one that was not steered. */
export type SnakeReplay = ReplayOf<SnakeGame, (Direction | undefined)[]>;
export type ShooterReplay = ReplayOf<ShooterGame, [buttons: number, dx: number, dy: number]>;

const READ_MOVES = {
  snake: (command: Uint8Array): unknown[] => Array.from(command, (move) => DIRECTIONS[move]),
  shooter: (command: Uint8Array): unknown[] => [command[0], ...new Int8Array(command.subarray(1))],
};

/** Every tick's command, end to end. */
function unpackCommands({ commands, ticks, encoding: { bytesPerTick, range, idle } }: Replay): Uint8Array {
  const slots = new Uint8Array(ticks * bytesPerTick);
  let next = 0;
  const holdUntil = (end: number): void => {
    for (; next < end; next++) slots[next] = next < bytesPerTick ? idle : slots[next - bytesPerTick];
  };
  forEachChange(commands, range, (slot, byte) => {
    holdUntil(slot);
    slots[next++] = byte;
  });
  holdUntil(slots.length);
  return slots;
}

function prepare(replay: Replay): Playback {
  const playback = new Playback(replay);
  try {
    for (const _ of playback.prepare());
    return playback;
  } catch (error) {
    playback.dispose();
    throw error;
  }
}

/** Snapshots and commands are made at their first use, so a thousand open replays cost little more than their texts. */
class OpenedReplay implements ReplayOf<AnyGame, unknown[]> {
  readonly kind: AnyGame["kind"];
  readonly options: AnyGame["options"];
  readonly ticks: number;
  #replay: Replay | undefined;
  #playback: Playback | undefined;
  #commands: Uint8Array | undefined;

  constructor(replay: Replay) {
    const end = playToEnd(replay);
    this.kind = replay.game;
    this.options = end.options;
    this.ticks = replay.ticks;
    this.#replay = replay;
    end.dispose();
    Object.freeze(this);
  }

  #held(): Replay {
    if (!this.#replay) throw new OuroError("the replay was used after dispose()");
    return this.#replay;
  }

  #commandAt(tick: number): Uint8Array {
    const replay = this.#held();
    const { bytesPerTick } = replay.encoding;
    this.#commands ??= unpackCommands(replay);
    return this.#commands.subarray(tick * bytesPerTick, (tick + 1) * bytesPerTick);
  }

  at(tick: number): AnyGame {
    checkWhole("tick", tick, 0, this.ticks);
    this.#playback ??= prepare(this.#held());
    // The game plays the last tick itself, so that it has that tick's events.
    this.#playback.seek(Math.max(0, tick - 1));
    const game = this.#playback.fork();
    if (tick > 0) GAMES[this.kind].play(game, this.#commandAt(tick - 1));
    return game;
  }

  moves(tick: number): unknown[] {
    if (this.ticks === 0) throw new OuroError("no tick has moves: the replay ends at tick 0");
    return READ_MOVES[this.kind](this.#commandAt(checkWhole("tick", tick, 0, this.ticks - 1)));
  }

  dispose(): void {
    this.#playback?.dispose();
    this.#replay = this.#playback = this.#commands = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** Checks a replay as `playReplay` does, and throws the same errors. TypeScript narrows the result on `kind`. */
export function openReplay(source: string | Uint8Array | ArrayBuffer): SnakeReplay | ShooterReplay {
  return new OpenedReplay(readReplay(source)) as SnakeReplay | ShooterReplay;
}
