import type { Cause, Direction, GameStatus, Point, SnakeGame } from "../../web/engine/index.ts";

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

export function resultOf(game: SnakeGame): SnakeResult {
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

export function describeResult(result: SnakeResult): string[] {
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
