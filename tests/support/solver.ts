// Wins a level with a twist by trying moves on the game itself, so it needs to know little of the rules.
import type { Direction, SnakeGame } from "../../web/engine/index.ts";

const PROGRESS = ["ate", "unlocked", "delivered"];
/** A way is safe if the snake can go on for this many moves after it. */
const SAFE_MOVES = 14;

function afterMove<Result>(game: SnakeGame, move: Direction, judge: () => Result): Result {
  return game.lookAhead(() => {
    game.step(move);
    return judge();
  });
}

function survives(game: SnakeGame, moves: number): boolean {
  if (game.status !== "running") return game.status === "won";
  return moves === 0 || game.safeMoves().some((move) => afterMove(game, move, () => survives(game, moves - 1)));
}

/** The shortest safe way to the next meal, key or delivery. It pushes one crate at most, and breaks none. */
function nextLeg(game: SnakeGame): Direction[] {
  const seen = new Set<string>();
  const queue: { moves: Direction[]; crate?: string }[] = [{ moves: [] }];
  for (const way of queue) {
    const isFound = (move: Direction): boolean => {
      const { head, direction } = game.snakes[0];
      const events = game.events();
      const at = `${head.x},${head.y}`;
      const pushed = events.find(({ type }) => type === "pushed");
      if (events.some(({ type }) => type === "broke") || (pushed && way.crate && way.crate !== at)) return false;
      if (events.some(({ type }) => PROGRESS.includes(type))) return survives(game, SAFE_MOVES);
      const crate = pushed ? `${pushed.x},${pushed.y}` : way.crate;
      const state = `${at} ${crate ?? direction}`;
      if (!seen.has(state)) queue.push({ moves: [...way.moves, move], crate });
      seen.add(state);
      return false;
    };
    const last = game.lookAhead(() => {
      game.run(way.moves);
      return game.safeMoves().find((move) => afterMove(game, move, () => isFound(move)));
    });
    if (last) return [...way.moves, last];
  }
  return [];
}

/** For `trail`: keeps to the edge of what is left, and backs up where too little can be reached. */
function covering(game: SnakeGame): Direction[] | undefined {
  if (game.status === "won") return [];
  if (game.score + game.reachable(game.snakes[0].head) < (game.goal as number)) return undefined;
  const exits = (move: Direction) => afterMove(game, move, () => game.safeMoves().length);
  for (const move of game.safeMoves().sort((a, b) => exits(a) - exits(b))) {
    const rest = afterMove(game, move, () => covering(game));
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** Plays until the game ends or no way is found. */
export function solve(game: SnakeGame): SnakeGame {
  while (game.status === "running") {
    const moves = game.options.trail ? covering(game) : nextLeg(game);
    if (!moves?.length) break;
    game.run(moves);
  }
  return game;
}
