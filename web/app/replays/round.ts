// A replay of several snakes: what each is called, how it looks, and which one the viewer follows.

import { type Signal, signal } from "@preact/signals";
import type { Replay } from "../../engine/replay/read.ts";
import type { RoundResult } from "../../engine/replay/result.ts";
import { text } from "../language/index.ts";

/** For so many ticks after a start, snakes wear their tags. */
export const NAMED_TICKS = 8;

export class Round {
  readonly result: RoundResult;
  readonly colours: readonly number[];
  readonly followed: Signal<number>;
  readonly #replay: Replay;

  constructor(replay: Replay, result: RoundResult, followed: number) {
    this.result = result;
    this.colours = replay.players.map(({ colour }) => colour);
    this.followed = signal(followed);
    this.#replay = replay;
  }

  get snakes(): number {
    return this.result.scores.length;
  }

  /** Who won, in words. */
  get verdict(): string {
    const { winner, isDraw } = this.result;
    if (winner !== undefined) return text.replays.wins(this.nameOf(winner));
    return isDraw ? text.rivals.draw : text.replays.undecided;
  }

  /** An unnamed snake has its number from 0, as in code, links and the command. */
  readonly nameOf = (snake: number): string => this.#replay.players.at(snake)?.name || text.replays.snakeNumber(snake);
}
