// The words for the end of a round, at one keyboard or online.

import type { SnakeGame } from "../../../engine/index.ts";
import { text } from "../../language/index.ts";

/** `own` is the snake of the one person who reads this, if there is such a one. `target` wins the match. */
export function roundOutcome(game: SnakeGame, own: number | undefined, target: number): string {
  const { snakes, msLeft, goal = Number.POSITIVE_INFINITY } = game;
  const cause = own === undefined ? undefined : snakes[own].cause;
  const reasons = [
    cause && text.snake.causes[cause],
    msLeft === 0 && text.rivals.byScore,
    snakes.some(({ score }) => score >= goal) && text.rivals.byGoal,
    text.rivals.firstTo(target),
  ];
  return text.sentences(reasons.filter((reason) => typeof reason === "string"));
}

export function roundTitle(
  { winner }: SnakeGame,
  own: number | undefined,
  endsMatch: boolean,
  nameOf: (snake: number) => string,
): string {
  const words = text.rivals;
  if (winner === undefined) return words.draw;
  if (winner === own) return endsMatch ? words.youWinMatch : words.youWinRound;
  return (endsMatch ? words.winsMatch : words.winsRound)(nameOf(winner));
}
