// Local play in which bots steer the snakes that no person does. A file of its own, since the bots are a download.

import { type Bots, createBots, Move, type SnakeEvent, type SnakeGame, type Strength } from "../../engine/index.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import { SnakeDriver } from "./local.ts";

interface Seats {
  /** The default is 1. */
  readonly people?: number;
  /** The first person's snake. The default is 0. */
  readonly first?: number;
  /** `bot` counts from 0. The default is "medium". */
  strengthOf?(bot: number): Strength;
}

/** All the bots of a game. Several experts would not fit into one frame, so each can be asked by itself, ahead of the tick. */
class Rivals {
  readonly #game: SnakeGame;
  readonly #quick: Bots;
  readonly #experts: { readonly snake: number; readonly bots: Bots; askedAt?: number }[];

  constructor(game: SnakeGame, strengths: readonly (Strength | undefined)[]) {
    const botsFor = (isOwn: (strength: Strength | undefined, snake: number) => boolean, seed: number): Bots =>
      createBots(
        game,
        strengths.map((strength, snake) => (isOwn(strength, snake) ? strength : undefined)),
        { seed },
      );
    this.#game = game;
    this.#quick = botsFor((strength) => strength !== "expert", game.seed);
    this.#experts = [...strengths.keys()]
      .filter((snake) => strengths[snake] === "expert")
      .map((snake) => ({ snake, bots: botsFor((_, each) => each === snake, (game.seed + snake) >>> 0) }));
  }

  get livingExperts(): number {
    return this.#experts.filter(({ snake }) => this.#game.snakes[snake].alive).length;
  }

  /** Lets one more expert choose. `move` keeps its answer until the tick, so the game is the same at any frame rate. */
  thinkAhead(): void {
    const { tick, snakes } = this.#game;
    const expert = this.#experts.find(({ snake, askedAt }) => askedAt !== tick && snakes[snake].alive);
    if (!expert) return;
    expert.askedAt = tick;
    expert.bots.move(expert.snake);
  }

  moves(): Uint8Array {
    const moves = this.#quick.moves();
    for (const { snake, bots } of this.#experts) moves[snake] = Move[bots.move(snake) ?? "none"];
    return moves;
  }

  dispose(): void {
    this.#quick.dispose();
    for (const { bots } of this.#experts) bots.dispose();
  }
}

export class SnakeDriverWithBots extends SnakeDriver {
  readonly #rivals: Rivals | undefined;

  constructor(game: SnakeGame, { people = 1, first = 0, strengthOf = () => "medium" }: Seats = {}) {
    const strengths = game.snakes.map((_, snake) => {
      if (snake < first) return strengthOf(snake);
      return snake < first + people ? undefined : strengthOf(snake - people);
    });
    const bots = strengths.length > people ? new Rivals(game, strengths) : undefined;
    super(game, { people, first, bots });
    this.#rivals = bots;
  }

  /** Each expert needs a frame in every tick. */
  protected override get hurry(): number {
    return Math.max(1, super.hurry / (this.#rivals?.livingExperts || 1));
  }

  override advance(ms: number, watcher: TickWatcher<SnakeEvent>): number {
    if (!this.isOver) this.#rivals?.thinkAhead();
    return super.advance(ms, watcher);
  }
}
