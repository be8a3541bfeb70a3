// Plays Snake for `ouro run`, and prints the result.

import {
  type Bots,
  type Cause,
  createBots,
  createSnake,
  type Direction,
  type GameStatus,
  Move,
  OuroError,
  type Point,
  type ResolvedSnakeOptions,
  type SnakeGame,
  type SnakeOptions,
  type Strength,
} from "../../web/engine/index.ts";
import { MODE_NAMES } from "../../web/engine/snake/presets.ts";
import { describeStatistics, playByAutopilot, playSeries, usualLastTick } from "../autopilot.ts";
import { printResult } from "../output.ts";
import {
  type CommandRun,
  DEFAULT_TICKS,
  lastRecordedTick,
  playRuns,
  type RunFlags,
  type Runner,
  repeated,
  totalTicks,
} from "../play.ts";
import { readLevelFile, snakeFlags } from "./flags.ts";

const LARGEST_PRINTED_SIDE = 100;
const MOST_PRINTED_SNAKES = 10;

interface Standing {
  readonly score: number;
  readonly length: number;
  readonly cause: Cause | null;
}

/** What `--json` prints. Every key is always there. */
interface SnakeResult {
  readonly status: GameStatus;
  readonly cause: Cause | null;
  readonly tick: number;
  readonly score: number;
  readonly length: number;
  readonly head: Point;
  readonly direction: Direction;
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly seed: number;
  readonly hash: string;
  readonly winner: number | null;
  /** All of them; the figures above are the first one's. */
  readonly snakes: readonly Standing[];
  /** The rows of the picture, if the board is small enough. */
  readonly board: string[] | null;
}

function resultOf(game: SnakeGame): SnakeResult {
  const { status, tick, score, width, height, wrap, seed } = game;
  const { cause = null, length, head, direction } = game.snakes[0];
  const board = Math.max(width, height) <= LARGEST_PRINTED_SIDE ? game.toString().split("\n") : null;
  const snakes = game.snakes.map((snake) => ({ score: snake.score, length: snake.length, cause: snake.cause ?? null }));
  const outcome = { hash: game.hash(), winner: game.winner ?? null, snakes, board };
  return { status, cause, tick, score, length, head, direction, width, height, wrap, seed, ...outcome };
}

/** The highest scores first. */
function describeStandings({ winner, snakes }: SnakeResult): string[] {
  const ranked = [...snakes.entries()].sort(([, a], [, b]) => b.score - a.score).slice(0, MOST_PRINTED_SNAKES);
  return [
    `winner  ${winner === null ? "none" : `snake ${winner}`}`,
    "",
    ...ranked.map(
      ([i, { score, length, cause }]) =>
        `snake ${i}: score ${score}, ${cause ? `dead (${cause})` : `length ${length}`}`,
    ),
    ...(snakes.length > ranked.length ? [`and ${snakes.length - ranked.length} more`] : []),
  ];
}

function describeResult(result: SnakeResult): string[] {
  const { board, status, cause, width, height } = result;
  const isAlone = result.snakes.length === 1;
  const keys = isAlone ? (["tick", "score", "length", "seed", "hash"] as const) : (["tick", "seed", "hash"] as const);
  const figures = keys.map((key) => `${key.padEnd(8)}${result[key]}`);
  return [
    ...(board ?? [`The board is ${width}x${height}; it is printed up to ${LARGEST_PRINTED_SIDE} cells a side.`]),
    "",
    `status  ${status}${isAlone && cause ? ` (${cause})` : ""}`,
    ...figures,
    ...(isAlone ? [] : describeStandings(result)),
  ];
}

/**
 * The first snake plays the moves and then keeps its heading, until the game ends or reaches `lastTick`. Any snake that
 * a bot steers goes its own way, and the rest keep their headings.
 */
function playMoves(game: SnakeGame, runs: readonly CommandRun[], lastTick: number, bots?: Bots): void {
  const straightOn = new Uint8Array(game.snakes.length).fill(Move.none);
  const next = (move: number, ticks: number): Uint8Array => {
    if (!bots && straightOn.length === 1) return repeated(move, ticks);
    const moves = bots?.moves() ?? straightOn.slice();
    if (move !== Move.none) moves[0] = move;
    return moves;
  };
  playRuns(game, runs, lastTick, { idle: Move.none, next });
}

/** Those that are not listed here are options of the game. */
interface SnakeFlags extends RunFlags {
  readonly level?: string;
  readonly wrap?: boolean;
  readonly moves?: CommandRun[];
  readonly bots?: Strength;
  readonly autopilot?: boolean;
  readonly games?: number;
  readonly threads?: number;
}

async function run(flags: SnakeFlags): Promise<string | undefined> {
  const { moves, bots: strength, autopilot, games, threads, ticks, json = false, level: file, ...rest } = flags;
  if (games !== undefined && !autopilot) throw new OuroError("--games needs --autopilot");
  if (threads !== undefined && games === undefined) throw new OuroError("--threads needs --autopilot and --games");
  const options = { ...rest, level: file === undefined ? undefined : await readLevelFile(file) } as SnakeOptions;
  const game = createSnake(options);
  if (flags.wrap && game.options.border) {
    throw new OuroError("--wrap does nothing inside a ring of walls; use --no-border");
  }
  if (games !== undefined) {
    game.dispose();
    printResult(await playSeries({ options, games, threads, lastTick: ticks }), json, describeStatistics);
    return undefined;
  }
  if (strength && moves && game.snakes.length === 1) {
    throw new OuroError("--moves steers the only snake, which leaves none for --bots; add --snakes");
  }
  const usual = autopilot ? usualLastTick(game) : DEFAULT_TICKS;
  const lastTick = lastRecordedTick(game, ticks ?? (moves ? totalTicks(moves) : usual));
  const strengths = game.snakes.map((_, i) => (i === 0 && moves ? undefined : strength));
  const bots = strength && createBots(game, strengths, { seed: game.seed });
  if (autopilot) playByAutopilot(game, lastTick);
  else playMoves(game, moves ?? [], lastTick, bots);
  const replay = flags.record ? game.replay() : undefined;
  printResult(resultOf(game), json, describeResult);
  return replay;
}

/** Lists are too long to print, and their packed form says nothing to a reader. */
const LIST_FIELDS = /^(starts|foods|level[A-Z]\w*)$/;

export const snakeRunner: Runner = {
  heading: "Snake:",
  modeHelp: `for Snake: ${MODE_NAMES.join(", ")}`,
  flags: snakeFlags,
  run,
  showOptions: (fields, { snakes }: ResolvedSnakeOptions) => ({
    ...Object.fromEntries(Object.entries(fields).filter(([name]) => !LIST_FIELDS.test(name))),
    snakes: typeof snakes === "number" ? snakes : snakes.length,
  }),
};
