// A caller's function plays. The game waits for an answer that is a promise.

import { checkWhole } from "../../engine/checks.ts";
import { mustBe } from "../../engine/error.ts";
import type { AnyGame } from "../../engine/games.ts";
import { Button, type Game, type GameEvent } from "../../engine/index.ts";
import { A_MOVE, moveByte } from "../../engine/snake/spelling.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import { Clock, type Driver, watchTick } from "../driver.ts";

export type Bot = (game: never, snake: number) => unknown;

const ALL_BUTTONS = Object.values(Button).reduce((all, button) => all | button);

function moveOf(answer: unknown, snake: number): number {
  const byte = moveByte(answer);
  if (byte < 0) throw mustBe(`the bot's answer for snake ${snake}`, A_MOVE, answer);
  return byte;
}

function buttonsOf(answer: unknown = 0): number {
  return checkWhole("the bot's answer", answer, 0, ALL_BUTTONS);
}

function isPromise(answer: unknown): answer is PromiseLike<unknown> {
  return typeof (answer as PromiseLike<unknown> | undefined)?.then === "function";
}

/** The game stays the caller's. A fault of the bot's is thrown from `advance`, before its tick is played. */
export class BotDriver implements Driver {
  readonly game: AnyGame;
  readonly people = 0;
  readonly #bot: Bot;
  readonly #clock: Clock;
  /** The question for the next tick, once it has been asked. */
  #asked: { readonly tick: number; answers?: unknown[]; failure?: { readonly error: unknown } } | undefined;
  #isDisposed = false;

  constructor(game: AnyGame, bot: Bot) {
    this.game = game;
    this.#bot = bot;
    this.#clock = new Clock(game);
  }

  get isOver(): boolean {
    return this.game.status !== "running";
  }

  command(): boolean {
    return false;
  }

  advance(ms: number, watcher: TickWatcher<GameEvent>): number {
    return this.#clock.advance(
      ms,
      () => this.#tick(watcher),
      () => (this.#hasAnswers() ? 0 : Number.POSITIVE_INFINITY),
    );
  }

  #hasAnswers(): boolean {
    if (this.#asked?.tick !== this.game.tick) this.#ask();
    if (this.#asked?.failure) throw this.#asked.failure.error;
    // The bot itself may have destroyed the player.
    return this.#asked?.answers !== undefined && !this.#isDisposed;
  }

  #ask(): void {
    const [game, bot] = [this.game, this.#bot];
    const living = game.kind === "snake" ? game.snakes.map(({ alive }) => alive) : [true];
    const answers = living.map((isAlive, snake) => (isAlive ? bot(game as never, snake) : undefined));
    this.#asked = { tick: game.tick };
    const asked = this.#asked;
    if (!answers.some(isPromise)) asked.answers = answers;
    else {
      Promise.all(answers).then(
        (settled) => Object.assign(asked, { answers: settled }),
        (error: unknown) => Object.assign(asked, { failure: { error } }),
      );
    }
  }

  #tick(watcher: TickWatcher<GameEvent>): void {
    const { game } = this;
    const answers = this.#asked?.answers ?? [];
    this.#asked = undefined;
    const command = Uint8Array.from(game.kind === "snake" ? answers.map(moveOf) : answers.map(buttonsOf));
    watchTick(game as Game, watcher, () => game.run(command));
  }

  dispose(): void {
    this.#isDisposed = true;
  }
}
