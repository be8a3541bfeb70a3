import type { Command } from "commander";
import { LARGEST_SEED } from "../../web/engine/checks.ts";
import { createSnake, type SnakeOptions } from "../../web/engine/index.ts";
import { LARGEST_SIDE, LEAST_SIDE, MOST_CELLS } from "../../web/engine/snake/limits.ts";
import { PRESET_NAMES } from "../../web/engine/snake/names.ts";
import { wholeOption } from "../options.ts";
import { printResult } from "../output.ts";
import { MOST_TICKS, parseMoves, playMoves, type Stretch, totalTicks } from "../snake/moves.ts";
import { describeResult, resultOf } from "../snake/result.ts";

interface RunOptions extends SnakeOptions {
  readonly moves?: Stretch[];
  readonly ticks?: number;
  readonly json?: boolean;
}

/** Several times across the largest board: a snake that has gone straight for this long is circling for ever. */
const DEFAULT_TICKS = 100_000;

const NOTES = `
Moves are the letters u, r, d, l and . (keep the heading), or the words up,
right, down, left and none, in any case. A count may follow each, and commas or
spaces may part them.

The run stops when the game ends or at --ticks; past its moves the snake keeps
its heading. Without --ticks it stops after the last move, or, with no moves, at
tick ${DEFAULT_TICKS}.

Examples:
  ouro run --seed 7 --moves "r3 u2 l"
  ouro run --preset classic --wrap --ticks 1000 --json`;

function run({ moves, ticks, json = false, ...options }: RunOptions): void {
  const game = createSnake(options);
  playMoves(game, moves ?? [], ticks ?? (moves ? totalTicks(moves) : DEFAULT_TICKS));
  printResult(resultOf(game), json, describeResult);
}

export function addRun(program: Command): void {
  program
    .command("run")
    .description("play a game of Snake without a screen, and print the result")
    .option("--preset <name>", `${PRESET_NAMES.join(", ")} (default: standard)`)
    .addOption(wholeOption("--seed", 0, LARGEST_SEED, "the seed, random when left out"))
    .addOption(wholeOption("--width", LEAST_SIDE, LARGEST_SIDE, "the board's width"))
    .addOption(wholeOption("--height", LEAST_SIDE, LARGEST_SIDE, "the board's height"))
    .option("--wrap", "the edges lead round to the other side")
    .option("--border", "a ring of walls, which box and neon have")
    .option("--no-border", "no ring of walls, so that --wrap can work")
    .addOption(wholeOption("--food", 0, MOST_CELLS, "how many lie on the board at once"))
    .option("--moves <moves>", 'one move for each tick, such as "r3 u2 l"', parseMoves)
    .addOption(wholeOption("--ticks", 0, MOST_TICKS, "stop at this tick"))
    .option("--json", "print the result as one line of JSON")
    .addHelpText("after", NOTES)
    .action(run);
}
