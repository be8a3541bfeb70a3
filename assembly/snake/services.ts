// How the bots' module plays a game: through the core. A note in the journal names a function by its index, which means
// nothing in another module. scripts/compile-core.js gives it this file in place of rules.ts, run.ts and look-ahead.ts.

import { Fault, Move } from "../layout";
import { SnakeGame } from "./state";

declare function snakeTick(game: SnakeGame, moves: usize): Fault;
declare function snakeStep(game: SnakeGame, move: Move): Fault;
declare function snakeMark(game: SnakeGame): Fault;
declare function snakeRewind(game: SnakeGame, depth: u32): void;

export { snakeMark as mark, snakeRewind as rewind, snakeStep as step, snakeTick as tick };
