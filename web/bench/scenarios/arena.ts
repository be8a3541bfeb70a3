import { type Bots, createBots, createSnake, type SnakeGame, type SnakeStart } from "../../engine/index.ts";
import { MOST_SNAKES } from "../../engine/snake/limits.ts";
import { DIRECTIONS } from "../../engine/snake/names.ts";
import type { Scenario, Trial } from "../scenario.ts";
import { coreBytesInUse } from "../snake/core.ts";
import { SEED } from "../snake/course.ts";
import { timed } from "../snake/player.ts";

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

function open(count: number): Trial {
  const before = coreBytesInUse();
  const food = FOODS_PER_SNAKE * count;
  const game = createSnake({ width: SIDE, height: SIDE, snakes: starts(count), food, arena: true, seed: SEED });
  const bots = createBots(game, "medium", { seed: SEED });
  let ticksPlayed = 0;
  let segmentTicks = 0;
  return {
    perform(ticks) {
      let ms = 0;
      for (let left = ticks; left > 0; ) {
        if (game.tick === LAST_TICK) game.reset();
        if (game.tick === 0) play(game, bots, SETTLING_TICKS);
        const stretch = Math.min(left, LAST_TICK - game.tick);
        const atStart = segmentsOf(game);
        ms += timed(() => play(game, bots, stretch));
        segmentTicks += (stretch * (atStart + segmentsOf(game))) / 2;
        left -= stretch;
      }
      ticksPlayed += ticks;
      return { ms, units: ticks };
    },
    outcome: () => game.hash(),
    memory() {
      const bytes = coreBytesInUse() - before;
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
  unit: "tick",
  sizes: [1000, 10_000],
  largestSize: MOST_SNAKES,
  hasOwnSizes: true,
  entrants: (count) => [{ name: "core", leastAmount: 8, open: () => open(count) }],
};
