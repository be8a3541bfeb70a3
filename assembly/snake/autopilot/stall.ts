import { kindOf } from "../../core/grid";
import { HASH_START, mix } from "../../core/hash";
import { Cell, Move } from "../../layout";
import { landingOf, safeMoves } from "../sight";
import { SnakeGame } from "../state";
import { Chart } from "./chart";
import { outlook, STEP, TRAPPED } from "./outlook";

/** For a cell that the chart keeps closed, for a bad food or a rival's head: better only than being trapped. */
const RISK = TRAPPED / 2;
/** The steps of noise that a hunger as long as the snake adds. */
const RESTLESSNESS: u64 = 4;

/**
 * The move that leaves the best outlook, for when no food can be had safely. Noise that grows with the ticks of
 * `hunger` keeps the snake from going round the same loop for ever.
 */
export function stall(game: SnakeGame, index: i32, chart: Chart, hunger: u64): Move {
  const snake = game.snake(index);
  const safe = safeMoves(game, index);
  const noise = 1 + (min<u64>(hunger, u32.MAX_VALUE >> 12) * RESTLESSNESS * <u64>STEP) / <u64>chart.length;
  let best = snake.heading;
  let least = i64.MAX_VALUE;
  for (let move = Move.up; move < Move.none; move++) {
    if (!(safe & (1 << move))) continue;
    const address = landingOf(game, snake, move);
    const cell = <i32>(address - game.grid.bytes);
    let cost = chart.cover(cell, 1) ? 0 : RISK;
    // Without a meal the tail is one cell further on.
    cost += outlook(chart, cell, kindOf(address) === Cell.food ? 1 : 2, chart.room);
    cost += <i64>(mix(mix(HASH_START, game.tick), move) % noise);
    chart.uncover(cell, 1);
    if (cost >= least) continue;
    least = cost;
    best = move;
  }
  return best;
}
