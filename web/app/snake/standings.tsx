// Who leads among several snakes, and the words for the end of a round, at one keyboard or online.

import type { JSX } from "preact";
import type { SnakeGame } from "../../engine/index.ts";
import { text } from "../language/index.ts";
import { describeDeath } from "./describe.ts";
import { Swatch } from "./status.tsx";
import "./standings.css";

/** At one keyboard, the first snakes are the people's and the rest are bots. */
export function nameOfSeat(snake: number, people: number): string {
  if (snake >= people) return text.rivals.bot(snake - people);
  return people > 1 ? text.rivals.player(snake) : text.rivals.you;
}

export interface Standing {
  readonly snake: number;
  readonly name: string;
  readonly points: number;
  /** From 1. Equal points share a place. */
  readonly place: number;
}

/** Everyone, best first. */
export function rank(points: readonly number[], nameOf: (snake: number) => string): Standing[] {
  const order = [...points.keys()].sort((a, b) => points[b] - points[a]);
  let place = 0;
  return order.map((snake, index) => {
    if (index === 0 || points[snake] < points[order[index - 1]]) place = index + 1;
    return { snake, name: nameOf(snake), points: points[snake], place };
  });
}

export function Standings({
  rows,
  marked,
  colours,
}: {
  readonly rows: readonly Standing[];
  readonly marked: number | undefined;
  readonly colours?: readonly number[];
}): JSX.Element {
  return (
    <ol class="standings">
      {rows.map(({ snake, name, points, place }) => (
        <li key={snake} class={snake === marked ? "marked" : undefined}>
          <span class="place">{text.number(place)}</span>
          <Swatch snake={snake} colours={colours} />
          <bdi>{name}</bdi>
          <strong>{text.number(points)}</strong>
        </li>
      ))}
    </ol>
  );
}

/** `own` is the snake of the one person who reads this, if there is such a one. `target` wins the match, if any. */
export function roundOutcome(game: SnakeGame, own: number | undefined, target?: number): string {
  const { snakes, msLeft, goal = Number.POSITIVE_INFINITY } = game;
  const reasons = [
    own !== undefined && describeDeath(game, own),
    msLeft === 0 && text.rivals.byScore,
    snakes.some(({ score }) => score >= goal) && text.rivals.byGoal,
    target !== undefined && text.rivals.firstTo(target),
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
