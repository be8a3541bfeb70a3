// The scenarios whose size is a count: of games, of bullets or of snakes.

import { type Bots, createBots, createSnake, type SnakeGame, type SnakeStart } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { LARGEST_STORM, stormField } from "../../engine/shooter/storm.ts";
import { DIRECTIONS } from "../../engine/snake/names.ts";
import { openJavascriptStorm } from "../baselines/javascript-storm.ts";
import type { Scenario } from "../contender.ts";
import { coreBytesInUse } from "../core.ts";
import { type Awaitable, type BenchCase, type ContenderName, type Trial, timed } from "../measure.ts";
import { checkTicks } from "../workloads/checks.ts";
import type { CrowdPlayer } from "../workloads/crowds.ts";
import { SEED } from "../workloads/snake.ts";
import { plainTick } from "./one-snake.ts";

export const GAMES = 1024;

export function steppingCase(name: ContenderName, unitsPerStep: number, open: () => Awaitable<CrowdPlayer>): BenchCase {
  return {
    name,
    async open() {
      const { run, describe, close } = await open();
      return {
        perform: async (steps) => ({ ms: await run(steps), units: steps * unitsPerStep }),
        outcome: describe,
        memory: () => ({}),
        close,
      };
    },
  };
}

/** Small games under random actions, with a window round each head and a new episode on each death. */
export const batch: Scenario<"batch"> = {
  name: "batch",
  summary: "so many games of 20², each with a window",
  unit: "step",
  sizes: [GAMES],
  largestSize: GAMES,
  hasOwnSizes: true,
  cases: (games, contenders) =>
    contenders.flatMap(({ name, openBatch, threads = 1 }) =>
      openBatch ? steppingCase(name, games * threads, () => openBatch(games)) : [],
    ),
};

/** Above this, checking every pair takes seconds a tick. */
const MOST_BULLETS_IN_PAIRS = 10_000;

/** Opposing bullets that cancel as in the shooter's `original`, and are replaced as they go. */
export const storm: Scenario<"storm"> = {
  name: "storm",
  summary: "so many bullets, cancelling each other",
  unit: "tick",
  sizes: [1000, 10_000, 100_000],
  largestSize: LARGEST_STORM,
  hasOwnSizes: true,
  cases(bullets, contenders) {
    const setup = { bullets, ...stormField(bullets), seed: SEED };
    const pairs = steppingCase("pairs", 1, () => openJavascriptStorm(setup, "pairs"));
    const cases = contenders.flatMap(({ name, openStorm }) =>
      openStorm ? steppingCase(name, 1, () => openStorm(setup)) : [],
    );
    return bullets <= MOST_BULLETS_IN_PAIRS ? [...cases, { ...pairs, slow: true }] : cases;
  },
};

const SIDE = 4096;
/** The grid, the plane that says whose body a cell is, and a bit for each 16 cells by which bots find food. */
const BOARD_BYTES = 3 * (SIDE + 2) ** 2 + SIDE ** 2 / 128;
const START_LENGTH = 55;
const FOODS_PER_SNAKE = 4;
/** Played before the clock starts, so that every coil has unwound. */
const SETTLING_TICKS = 100;
/** The dead come back short, so a longer game would sink below the mean length that is wanted. It starts again. */
const LAST_TICK = 600;

/** An even lattice of coiled snakes. */
function starts(count: number): SnakeStart[] {
  const columns = Math.ceil(Math.sqrt(count));
  const middle = (index: number): number => Math.floor(((index + 0.5) * SIDE) / columns);
  return Array.from({ length: count }, (_, i) => ({
    body: [{ x: middle(i % columns), y: middle(Math.floor(i / columns)) }],
    direction: DIRECTIONS[i % DIRECTIONS.length],
    length: START_LENGTH,
  }));
}

function play(game: SnakeGame, bots: Bots, ticks: number): void {
  for (let i = 0; i < ticks; i++) game.run(bots.moves());
}

function segmentsOf(game: SnakeGame): number {
  return game.snakes.reduce((sum, { length }) => sum + length, 0);
}

function openArena(count: number): Trial {
  const before = coreBytesInUse();
  const food = FOODS_PER_SNAKE * count;
  const game = createSnake({ width: SIDE, height: SIDE, snakes: starts(count), food, arena: true, seed: SEED });
  const bots = createBots(game, "medium", { seed: SEED });
  // Counted call by call, since the plain game beside it takes from the same memory.
  let bytes = coreBytesInUse() - before;
  let ticksPlayed = 0;
  let segmentTicks = 0;
  return {
    perform(ticks) {
      const bytesAtStart = coreBytesInUse();
      let ms = 0;
      for (let left = ticks; left > 0; ) {
        if (game.tick === LAST_TICK) game.reset();
        if (game.tick === 0) play(game, bots, SETTLING_TICKS);
        const span = Math.min(left, LAST_TICK - game.tick);
        const first = game.tick;
        const atStart = segmentsOf(game);
        ms += timed(() => play(game, bots, span));
        checkTicks(game.tick - first, span);
        segmentTicks += (span * (atStart + segmentsOf(game))) / 2;
        left -= span;
      }
      bytes += coreBytesInUse() - bytesAtStart;
      ticksPlayed += ticks;
      return { ms, units: ticks };
    },
    outcome: () => game.hash(),
    memory() {
      return {
        bytesPerCell: bytes / SIDE ** 2,
        meanLength: segmentTicks / ticksPlayed / count,
        bytesPerSegment: (bytes - BOARD_BYTES) / segmentsOf(game),
      };
    },
    close() {
      bots.dispose();
      game.dispose();
    },
  };
}

/** So many bots of middle strength in one arena. A tick is their thinking and the game's move. */
export const arena: Scenario<"arena"> = {
  name: "arena",
  summary: "so many medium bots on 4096²",
  unit: "tick",
  sizes: [1000, 10_000],
  largestSize: LIMITS.snake.snakes,
  hasOwnSizes: true,
  cases: (count) => [{ name: "core", leastAmount: 8, open: () => openArena(count) }, plainTick()],
};
