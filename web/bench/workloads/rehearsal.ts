// Games that no fixed cycle can play. Each is steered once, off the clock, and then timed on the same moves.

import { createSnake, OuroError, type SnakeGame, type SnakeOptions } from "../../engine/index.ts";
import { type Trial, timed } from "../measure.ts";
import { checkSame, checkTicks } from "./checks.ts";
import { SEED } from "./snake.ts";

/** Ticks times snakes, over all the episodes. */
const MOVES = 200_000;
const LEAST_TICKS = 50;
/** Short games are played on many seeds, so that the processor cannot learn their branches. */
const MOST_EPISODES = 256;
/** Starting again can take as long as the board is large, so the episodes have at most this many cells together. */
const MOST_CELLS = 2 ** 22;

export interface Steering {
  /** For each snake, in the next tick. */
  moves(): Uint8Array;
  dispose?(): void;
}

interface Episode {
  readonly seed: number;
  readonly ticks: number;
  readonly moves: Uint8Array;
}

/** How many games are played, and for how many ticks each. */
export interface Extent {
  readonly episodes: number;
  readonly ticks: number;
}

function usualExtent({ width, height }: SnakeGame): Extent {
  return { episodes: Math.min(MOST_EPISODES, Math.ceil(MOST_CELLS / (width * height))), ticks: MOVES };
}

function rehearse(game: SnakeGame, steer: (game: SnakeGame) => Steering, extent = usualExtent(game)): Episode[] {
  const snakes = game.snakes.length;
  const firstSeed = game.options.seed;
  const episodes: Episode[] = [];
  for (let left = Math.max(LEAST_TICKS, Math.floor(MOVES / snakes)); left > 0 && episodes.length < extent.episodes; ) {
    const seed = (firstSeed + episodes.length) >>> 0;
    game.reset(seed);
    const steering = steer(game);
    const most = Math.min(left, extent.ticks);
    const moves = new Uint8Array(most * snakes);
    let ticks = 0;
    for (; ticks < most && game.status === "running"; ticks++) {
      const next = steering.moves();
      moves.set(next, ticks * snakes);
      game.run(next);
    }
    steering.dispose?.();
    episodes.push({ seed, ticks, moves: moves.slice(0, ticks * snakes) });
    left -= ticks;
  }
  if (episodes.every(({ ticks }) => ticks === 0)) throw new OuroError("the game is over before its first tick");
  return episodes;
}

/** The amount is how many times all the episodes are played. */
export function openRehearsed(options: SnakeOptions, steer: (game: SnakeGame) => Steering, extent?: Extent): Trial {
  const game = createSnake({ ...options, seed: options.seed ?? SEED });
  let episodes: Episode[];
  try {
    episodes = rehearse(game, steer, extent);
  } catch (error) {
    game.dispose();
    throw error;
  }
  const rehearsedHash = game.hash();
  return {
    perform(times) {
      let [ms, untimedMs, units] = [0, 0, 0];
      for (let i = 0; i < times; i++) {
        for (const { seed, ticks, moves } of episodes) {
          untimedMs += timed(() => game.reset(seed));
          ms += timed(() => game.run(moves));
          checkTicks(game.tick, ticks);
          units += ticks;
        }
      }
      return { ms, untimedMs, units };
    },
    outcome() {
      checkSame("the hash", game.hash(), rehearsedHash);
      return rehearsedHash;
    },
    memory: () => ({}),
    close: () => game.dispose(),
  };
}
