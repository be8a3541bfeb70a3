// The ways in which a game ends. Each does nothing to a game that has ended, so the first to be tried counts.

import { SetupWord, SnakeEvent, Status } from "../layout";
import { segment } from "./body";
import { NOBODY, SnakeGame } from "./state";
import { isStuck } from "./stuck";

function end(game: SnakeGame, winner: i32): void {
  game.winner = winner;
  game.status = winner !== NOBODY && game.snakeCount === 1 ? Status.won : Status.over;
  if (winner !== NOBODY) game.announce(SnakeEvent.won, winner, game.grid.atPoint(segment(game, winner, 0)));
}

/** The snake with the highest score, dead or alive; `NOBODY` on a tie. */
function leader(game: SnakeGame): i32 {
  let best = 0;
  let isTied = false;
  for (let i = 1; i < game.snakeCount; i++) {
    const score = game.snake(i).score;
    if (score < game.snake(best).score) continue;
    isTied = score === game.snake(best).score;
    best = i;
  }
  return isTied ? NOBODY : best;
}

/** For a snake alone, merely to last is not to win. */
function endOnScores(game: SnakeGame): void {
  end(game, game.snakeCount > 1 ? leader(game) : NOBODY);
}

function mayEndByPlay(game: SnakeGame): bool {
  return game.status === Status.running && !game.option(SetupWord.arena);
}

export function endIfGoalReached(game: SnakeGame, bestScore: u32): void {
  const goal = game.option(SetupWord.goal);
  if (game.status === Status.running && goal > 0 && bestScore >= goal) end(game, leader(game));
}

export function endIfDecided(game: SnakeGame): void {
  if (game.alive > min(game.snakeCount - 1, 1) || !mayEndByPlay(game)) return;
  let survivor = game.snakeCount - 1;
  while (survivor !== NOBODY && !game.snake(survivor).isAlive) survivor--;
  end(game, survivor);
}

export function endIfCovered(game: SnakeGame): void {
  if (game.free === 0 && game.foods === 0 && game.snakeCount === 1 && mayEndByPlay(game)) end(game, 0);
}

export function endIfTimeIsUp(game: SnakeGame): void {
  if (!game.option(SetupWord.sprintMs) || game.msLeft > 0 || game.status !== Status.running) return;
  game.emit(SnakeEvent.timeUp, NOBODY, game.grid.width >> 1, game.grid.height >> 1, 0);
  endOnScores(game);
}

export function endIfStuck(game: SnakeGame): void {
  if (mayEndByPlay(game) && isStuck(game)) endOnScores(game);
}
