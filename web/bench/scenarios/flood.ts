// `reachable` and `distances` from the snake's head, beside the same method in JavaScript.

import { Cell, createSnake, type SnakeGame } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { mazeWalls } from "../baselines/flood.ts";
import type { Scenario } from "../contender.ts";
import { type FloodMethod, floodPlayer } from "../workloads/flood.ts";
import { SEED } from "../workloads/snake.ts";
import { steppingCase } from "./crowds.ts";

interface Terrain {
  readonly name: string;
  /** Both the usual side and the largest. */
  readonly side: number;
  /** Every empty cell can be reached from the head. */
  create(side: number): SnakeGame;
}

const OPEN: Terrain = {
  name: "an open board",
  side: Math.sqrt(LIMITS.snake.list),
  create: (side) => createSnake({ width: side, height: side, food: 0, seed: SEED }),
};

const MAZE: Terrain = {
  name: "a maze",
  side: LIMITS.level.side,
  create(side) {
    const walls = mazeWalls(side, SEED);
    const direction = walls.some(({ x, y }) => x === 1 && y === 0) ? "down" : "right";
    const starts = [{ x: 0, y: 0, direction }] as const;
    const level = {
      name: "Maze",
      width: side,
      height: side,
      walls,
      starts,
      portals: [],
      food: [],
      rules: {},
      warnings: [],
    };
    return createSnake({ level, food: 0, seed: SEED });
  },
};

function countEmpty({ width, height, stride, grid }: SnakeGame): number {
  const { mask, empty } = Cell;
  let count = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if ((grid[y * stride + x] & mask) === empty) count++;
  return count;
}

function flooding<Name extends string>(name: Name, method: FloodMethod, terrain: Terrain): Scenario<Name> {
  return {
    name,
    summary: `${method} on ${terrain.name}`,
    unit: "call",
    sizes: [terrain.side],
    largestSize: terrain.side,
    cases(side, contenders) {
      const game = terrain.create(side);
      const setup = { method, from: game.snakes[0].head, free: countEmpty(game) };
      const board = { width: side, height: side, stride: game.stride, grid: game.grid.slice() };
      game.dispose();
      return [
        steppingCase("core", 1, () => floodPlayer(terrain.create(side), setup)),
        ...contenders.flatMap(({ name, openFlood }) =>
          openFlood ? steppingCase(name, 1, () => openFlood({ ...setup, board })) : [],
        ),
      ];
    },
  };
}

export const floods = [
  flooding("reachable", "reachable", OPEN),
  flooding("reachable-maze", "reachable", MAZE),
  flooding("distances", "distances", OPEN),
  flooding("distances-maze", "distances", MAZE),
];
