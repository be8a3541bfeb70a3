// Plays Snake for `ouro run`, and prints the result.

import {
  type Bots,
  createBots,
  Move,
  OuroError,
  type ResolvedSnakeOptions,
  type SnakeGame,
  type Strength,
} from "../../web/engine/index.ts";
import { hasSmallBoard, LARGEST_SHOWN_SIDE } from "../../web/engine/snake/picture.ts";
import { MODE_NAMES } from "../../web/engine/snake/presets.ts";
import { describeStatistics, playByAutopilot, playSeries, usualLastTick } from "../autopilot.ts";
import { figureLines, printResult } from "../output.ts";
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
import { type GameFlags, gameFrom, snakeFlags } from "./flags.ts";

const MOST_PRINTED_SNAKES = 10;

/** What `--json` prints. Every key is always there, and the figures outside `snakes` are the first snake's. */
function resultOf(game: SnakeGame): object {
  const { status, tick, score, width, height, wrap, seed } = game;
  const { cause = null, length, head, direction } = game.snakes[0];
  const shown = hasSmallBoard(game)
    ? { food: game.food(), pieces: game.pieces(), board: game.toString().split("\n") }
    : { food: null, pieces: null, board: null };
  const snakes = game.snakes.map(({ score, length, cause = null }) => ({ score, length, cause }));
  const outcome = { hash: game.hash(), winner: game.winner ?? null, snakes, ...shown };
  return { status, cause, tick, score, length, head, direction, width, height, wrap, seed, ...outcome };
}

/** The highest scores first. */
function describeStandings({ snakes }: SnakeGame): string[] {
  const ranked = [...snakes.entries()].sort(([, a], [, b]) => b.score - a.score).slice(0, MOST_PRINTED_SNAKES);
  const lines = ranked.map(
    ([i, { score, length, cause }]) => `snake ${i}: score ${score}, ${cause ? `dead (${cause})` : `length ${length}`}`,
  );
  return snakes.length > ranked.length ? [...lines, `and ${snakes.length - ranked.length} more`] : lines;
}

function describeFigures(game: SnakeGame): string[] {
  const { status, tick, seed, snakes } = game;
  const hash = game.hash();
  if (snakes.length > 1) {
    const winner = game.winner === undefined ? "none" : `snake ${game.winner}`;
    return [...figureLines({ status, tick, seed, hash, winner }), "", ...describeStandings(game)];
  }
  const [{ cause, score, length }] = snakes;
  return figureLines({ status: cause ? `${status} (${cause})` : status, tick, score, length, seed, hash });
}

function describeResult(game: SnakeGame): string[] {
  const board = hasSmallBoard(game)
    ? game.toString()
    : `The board is ${game.width}x${game.height}; it is printed up to ${LARGEST_SHOWN_SIDE} cells a side.`;
  return [board, "", ...describeFigures(game)];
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

interface SnakeFlags extends RunFlags, GameFlags {
  readonly moves?: CommandRun[];
  readonly bots?: Strength;
  readonly autopilot?: boolean;
  readonly games?: number;
  readonly threads?: number;
}

async function run(flags: SnakeFlags): Promise<string | undefined> {
  const { moves, bots: strength, autopilot, games, threads, ticks, json = false, ...rest } = flags;
  if (games !== undefined && !autopilot) throw new OuroError("--games needs --autopilot");
  if (threads !== undefined && games === undefined) throw new OuroError("--threads needs --autopilot and --games");
  const { options, game } = await gameFrom(rest);
  if (games !== undefined) {
    printResult(await playSeries(game, { options, games, threads, lastTick: ticks }), json, describeStatistics);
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
  printResult(resultOf(game), json, () => describeResult(game));
  return replay;
}

/** Lists are too long to print, and their packed form says nothing to a reader. */
const LIST_FIELDS = /^(starts|foods|pieces|hazards|level[A-Z]\w*)$/;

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
