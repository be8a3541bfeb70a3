import type { Cause, Direction, GameStatus, Point, SnakeGame } from "../../web/engine/index.ts";

const LARGEST_PRINTED_SIDE = 100;

/** What `--json` prints. Every key is always there. */
export interface SnakeResult {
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
  /** The rows of the picture, if the board is small enough. */
  readonly board: string[] | null;
}

export function resultOf(game: SnakeGame): SnakeResult {
  const { status, tick, score, width, height, wrap, seed } = game;
  const { cause = null, length, head, direction } = game.snakes[0];
  const board = Math.max(width, height) <= LARGEST_PRINTED_SIDE ? game.toString().split("\n") : null;
  return { status, cause, tick, score, length, head, direction, width, height, wrap, seed, hash: game.hash(), board };
}

export function describeResult(result: SnakeResult): string[] {
  const { board, status, cause, width, height } = result;
  const figures = (["tick", "score", "length", "seed", "hash"] as const).map((key) => `${key.padEnd(8)}${result[key]}`);
  return [
    ...(board ?? [`The board is ${width}x${height}; it is printed up to ${LARGEST_PRINTED_SIDE} cells a side.`]),
    "",
    `status  ${status}${cause ? ` (${cause})` : ""}`,
    ...figures,
  ];
}
