// How a game ends: by the rule `goal`, by deaths, or with a full board. `sprint` and `peaceful` add their own endings.
// None changes a game that has already ended, so the first that applies counts.

import { isWithin } from "../core/snapshot";
import { SetupWord, SnakeEvent, Status } from "../layout";
import { segment } from "./body";
import { NOBODY, SnakeGame } from "./state";
import { solidCount } from "./twists/pieces";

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

/** The highest score wins. A lone snake does not win just by surviving. */
export function endOnScores(game: SnakeGame): void {
  end(game, game.snakeCount > 1 ? leader(game) : NOBODY);
}

/** An arena ends only by a goal or a sprint's clock. */
export function mayEndByPlay(game: SnakeGame): bool {
  return game.status === Status.running && !game.has(SetupWord.arena);
}

export function endIfGoalReached(game: SnakeGame, bestScore: u32): void {
  const goal = game.option(SetupWord.goal);
  if (game.status === Status.running && goal > 0 && bestScore >= goal) end(game, leader(game));
}

/** A game goes on while more snakes than this live. */
export function mostSurvivors(game: SnakeGame): i32 {
  return i32(game.snakeCount > 1 && !game.has(SetupWord.solo));
}

export function endIfDecided(game: SnakeGame): void {
  if (game.alive > inline.always(mostSurvivors(game)) || !mayEndByPlay(game)) return;
  let survivor = game.snakeCount - 1;
  while (survivor !== NOBODY && !game.snake(survivor).isAlive) survivor--;
  end(game, survivor);
}

/** Crates and stones cover nothing. Under Battlesnake's rules a full board is no ending. */
function isCovered(game: SnakeGame): bool {
  return game.free === 0 && game.foods === 0 && solidCount(game) === 0 && !game.has(SetupWord.battlesnake);
}

export function endIfCovered(game: SnakeGame): void {
  if (inline.always(isCovered(game)) && game.snakeCount === 1 && mayEndByPlay(game)) end(game, 0);
}

/** The fast paths never check whether the game should already have ended. */
export function hasValidOutcome(draft: SnakeGame): bool {
  const isAlone = draft.snakeCount === 1;
  if (draft.status !== Status.running) {
    const isWon = isAlone && draft.winner !== NOBODY;
    return isWithin(draft.winner, NOBODY, draft.snakeCount - 1) && isWon === (draft.status === Status.won);
  }
  const isDecided = draft.alive <= mostSurvivors(draft) || (isAlone && isCovered(draft));
  return draft.winner === NOBODY && (!isDecided || draft.has(SetupWord.arena));
}
