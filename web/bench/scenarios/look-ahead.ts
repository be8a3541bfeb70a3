// Ticks that are played and taken back, as in a bot's search.

import { createSnake, type Direction, type SnakeGame } from "../../engine/index.ts";
import { BOARDS, type Scenario } from "../contender.ts";
import { type Trial, timed } from "../measure.ts";
import { SEED } from "../workloads/snake.ts";

/** `search` must leave the game as it was, and return how many ticks it played. */
function searching(game: SnakeGame, search: () => number): Trial {
  return {
    perform(times) {
      let units = 0;
      const ms = timed(() => {
        for (let i = 0; i < times; i++) units += search();
      });
      return { ms, units };
    },
    outcome: () => game.hash(),
    memory: () => ({}),
    close: () => game.dispose(),
  };
}

const TICKS = 8;

/** The snake lies along the top row, and winds down from the corner. It eats on the way. */
function openLongSnake(side: number): Trial {
  const body = Array.from({ length: side }, (_, i) => ({ x: side - 1 - i, y: 0 }));
  const food = [{ x: side - 1, y: 1 }];
  const snakes = [{ body, direction: "right" as const }];
  const game = createSnake({ width: side, height: side, border: false, snakes, food, seed: SEED });
  const play = (): number => {
    for (let i = 0; i < TICKS; i++) game.step(i % 2 ? "left" : "down");
    return game.tick;
  };
  return searching(game, () => game.lookAhead(play));
}

/** The cost must not grow with the board or the snake. */
export const ahead: Scenario<"ahead"> = {
  name: "ahead",
  summary: "eight ticks played in lookAhead and taken back",
  unit: "tick",
  ...BOARDS,
  cases: (side) => [{ name: "core", open: () => openLongSnake(side) }],
};

const SIDE = 11;
const LENGTH = 8;
const MOVES: readonly Direction[] = ["right", "down", "right", "up"];

function openTurn(byRestoring: boolean): Trial {
  const snakes = MOVES.map((_, row) => ({
    body: Array.from({ length: LENGTH }, (_, i) => ({ x: LENGTH - i, y: 1 + 3 * row })),
    direction: "right" as const,
  }));
  const game = createSnake({ width: SIDE, height: SIDE, border: false, snakes, food: [{ x: 0, y: 0 }], seed: SEED });
  const snapshot = game.snapshot();
  const play = (): number => {
    game.step(MOVES);
    return game.tick;
  };
  const playAndRestore = (): number => {
    const ticks = play();
    game.restore(snapshot);
    return ticks;
  };
  return searching(game, byRestoring ? playAndRestore : () => game.lookAhead(play));
}

/** One turn of four snakes on a Battlesnake board, beside the other way to take it back. */
export const turn: Scenario<"turn"> = {
  name: "turn",
  summary: "one turn of four snakes, played and taken back",
  unit: "tick",
  sizes: [SIDE],
  largestSize: SIDE,
  hasOwnSizes: true,
  cases: () => [
    { name: "core", open: () => openTurn(false) },
    { name: "restore", open: () => openTurn(true) },
  ],
};
