// Games that no fixed cycle can play. Each is steered once, off the clock, and then timed on the same moves.

import { createBots, createSnake, OuroError, type SnakeGame, type SnakeOptions } from "../../engine/index.ts";
import { BOARDS, type Scenario } from "../contender.ts";
import { WORDS } from "../core.ts";
import { type Trial, timed } from "../measure.ts";
import { checkSame, checkTicks } from "../workloads/checks.ts";
import { alongRows, SEED } from "../workloads/snake.ts";
import { plainTick } from "./one-snake.ts";

/** Ticks times snakes, over all the episodes. */
const MOVES = 200_000;
const LEAST_TICKS = 50;
/** Short games are played on many seeds, so that the processor cannot learn their branches. */
const MOST_EPISODES = 256;
/** Starting again can take as long as the board is large, so the episodes have at most this many cells together. */
const MOST_CELLS = 2 ** 22;

interface Steering {
  /** For each snake, in the next tick. */
  moves(): Uint8Array;
  dispose?(): void;
}

interface Episode {
  readonly seed: number;
  readonly ticks: number;
  readonly moves: Uint8Array;
}

function rehearse(game: SnakeGame, steer: (game: SnakeGame) => Steering): Episode[] {
  const snakes = game.snakes.length;
  const firstSeed = game.options.seed;
  const most = Math.min(MOST_EPISODES, Math.ceil(MOST_CELLS / (game.width * game.height)));
  const episodes: Episode[] = [];
  for (let left = Math.max(LEAST_TICKS, Math.floor(MOVES / snakes)); left > 0 && episodes.length < most; ) {
    const seed = (firstSeed + episodes.length) >>> 0;
    game.reset(seed);
    const steering = steer(game);
    const moves = new Uint8Array(left * snakes);
    let ticks = 0;
    for (; ticks < left && game.status === "running"; ticks++) {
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
function openRehearsed(options: SnakeOptions, steer: (game: SnakeGame) => Steering): Trial {
  const game = createSnake({ ...options, seed: options.seed ?? SEED });
  let episodes: Episode[];
  try {
    episodes = rehearse(game, steer);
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

/** The plain tick's sweep of the rows, left only where a flip or the snake's own body blocks it. */
function sweep(game: SnakeGame): Steering {
  return {
    moves() {
      const { x, y } = game.snakes[0].head;
      const safe = game.safeMoves();
      const wanted = WORDS[alongRows(x, y, game.width)];
      return Uint8Array.of(WORDS.indexOf(safe.includes(wanted) ? wanted : (safe[0] ?? wanted)));
    },
  };
}

/** The snake is short, since no special food appears on a half-full board. */
export const specials: Scenario<"specials"> = {
  name: "specials",
  summary: "a tick with all the special foods",
  unit: "tick",
  ...BOARDS,
  sizes: [4096],
  cases: (side) => [
    { name: "core", open: () => openRehearsed({ width: side, height: side, specials: true }, sweep) },
    plainTick(),
  ],
};

/** Any game, steered by medium bots. Throws if there is no game with these options. */
export function ownRules(options: SnakeOptions): Scenario<"own"> {
  const probe = createSnake(options);
  const { width } = probe;
  probe.dispose();
  const steer = (game: SnakeGame): Steering => createBots(game, "medium", { seed: SEED });
  return {
    name: "own",
    summary: "a tick under your rules",
    unit: "tick",
    sizes: [width],
    largestSize: width,
    hasOwnSizes: true,
    cases: () => [{ name: "core", open: () => openRehearsed(options, steer) }, plainTick()],
  };
}
