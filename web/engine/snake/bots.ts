import * as v from "valibot";
import { Strength as CoreStrength, Fault } from "../../../assembly/layout.ts";
import { alternatives, checkWhole, fields, parseOptions, randomSeed, whole } from "../checks.ts";
import { bytes, core, refusal, withBuffer, withCopy } from "../core.ts";
import { CoreObject } from "../core-object.ts";
import { mustBe, outOfMemory } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { bots } from "./bots-module.ts";
import { CoreSnakeGame } from "./game.ts";
import { DIRECTIONS, type Direction } from "./names.ts";
import type { SnakeGame } from "./types.ts";

/** In the order of the core's `Strength`. */
export const STRENGTHS = ["easy", "medium", "hard", "expert"] as const;

/**
 * `easy` sees only the next few cells, `medium` avoids traps and heads, `hard` also cuts others off, and `expert` searches
 * its own moves and its nearest rival's.
 */
export type Strength = (typeof STRENGTHS)[number];

/** Chooses moves for the snakes of one game, and never changes it. */
export interface Bots {
  /**
   * A new array for `game.run`, with a `Move` for each snake: `Move.none` for those that are dead or left to people.
   * Ask once a tick, since each call moves the bots' plans and their generator on.
   */
  moves(): Uint8Array;
  /**
   * One snake's move as a word: `undefined` if it is dead or left to people. Asking for each snake in turn gives the
   * moves that one call of `moves()` would.
   */
  move(snake?: number): Direction | undefined;
  /** Frees their memory and leaves the game alone. Forgotten bots are freed when they are collected. */
  dispose(): void;
  [Symbol.dispose](): void;
}

const schema = fields({ seed: v.optional(whole(0, LIMITS.seed)) });

function strengthByte(name: string, strength: unknown, orElse: string): number {
  const index = STRENGTHS.indexOf(strength as Strength);
  if (index < 0) throw mustBe(name, `${alternatives(STRENGTHS)}, or ${orElse}`, strength);
  return index;
}

function strengthBytes(strengths: unknown, count: number): Uint8Array {
  const list = `a list of ${count}, one for each snake`;
  if (!Array.isArray(strengths)) return new Uint8Array(count).fill(strengthByte("strengths", strengths, list));
  if (strengths.length !== count) throw mustBe("strengths", list, strengths);
  return Uint8Array.from({ length: count }, (_, i) =>
    strengths[i] === undefined ? CoreStrength.none : strengthByte(`strengths[${i}]`, strengths[i], "undefined"),
  );
}

class CoreBots extends CoreObject implements Bots {
  /** A test runner cannot see plans, and without this would take any two for equal. */
  readonly identity: symbol = Symbol("bots");
  readonly #game: CoreSnakeGame;
  readonly #count: number;
  /** What `move` last worked out, and when. */
  #latest: { readonly moves: Uint8Array; readonly tick: number; readonly jumps: number } | undefined;

  constructor(game: CoreSnakeGame, strengths: Uint8Array, seed: number) {
    const handle = withCopy(strengths, (address) => bots.botsCreate(address, strengths.length, seed));
    if (!handle) throw outOfMemory();
    super(handle, core.release, "the bots were");
    this.#game = game;
    this.#count = strengths.length;
  }

  moves(): Uint8Array {
    const { handle } = this;
    const game = this.#game.handle;
    return withBuffer(this.#count, (address) => {
      if (bots.botsThink(handle, game, address) !== Fault.none) throw refusal();
      return bytes().slice(address, address + this.#count);
    });
  }

  move(snake = 0): Direction | undefined {
    this.checkNotDisposed();
    checkWhole("snake", snake, 0, this.#count - 1);
    const { tick, jumps } = this.#game;
    let latest = this.#latest;
    if (latest?.tick !== tick || latest.jumps !== jumps) {
      const earlier = latest;
      this.#game.onPutBack(() => {
        this.#latest = earlier;
      });
      latest = { moves: this.moves(), tick, jumps };
      this.#latest = latest;
    }
    return DIRECTIONS[latest.moves[snake]];
  }
}

/**
 * Bots for every snake of `game`, or for those that a list gives a strength. The same seed gives the same moves in the
 * same game, within one release; left out, it is random.
 */
export function createBots(
  game: SnakeGame,
  strengths: Strength | readonly (Strength | undefined)[],
  options: { readonly seed?: number } = {},
): Bots {
  if (!(game instanceof CoreSnakeGame)) throw mustBe("game", "what createSnake returned", game);
  const perSnake = strengthBytes(strengths, game.snakes.length);
  return new CoreBots(game, perSnake, parseOptions(schema, options).seed ?? randomSeed());
}
