import type { Outcome } from "./thread.ts";

interface Figures {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  /** Still running at the last tick. */
  readonly unfinished: number;
  /** Of the games that were won. */
  readonly meanSteps: number | null;
  /** Of that mean; it takes two wins. */
  readonly standardError: number | null;
  readonly meanScore: number;
  /** Processor time, summed over the threads. */
  readonly microsecondsPerStep: number | null;
}

/** What `--json` prints. Every key is always there. */
export interface Statistics extends Figures {
  readonly width: number;
  readonly height: number;
  /** The first game's. */
  readonly seed: number;
  readonly threads: number;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function statisticsOf(outcomes: readonly Outcome[], microseconds: number): Figures {
  // Sorted, so that rounding does not depend on which thread finished first.
  const wins = outcomes.flatMap(({ status, steps }) => (status === "won" ? [steps] : [])).sort((a, b) => a - b);
  const won = wins.length;
  const lost = outcomes.filter(({ status }) => status === "over").length;
  const mean = sum(wins) / won;
  const allSteps = sum(outcomes.map(({ steps }) => steps));
  return {
    games: outcomes.length,
    won,
    lost,
    unfinished: outcomes.length - won - lost,
    meanSteps: won > 0 ? mean : null,
    standardError: won > 1 ? Math.sqrt(sum(wins.map((steps) => (steps - mean) ** 2)) / (won - 1) / won) : null,
    meanScore: sum(outcomes.map(({ score }) => score)) / outcomes.length,
    microsecondsPerStep: allSteps > 0 ? microseconds / allSteps : null,
  };
}

export function describeStatistics(statistics: Statistics): string[] {
  const { games, width, height, seed, won, lost, unfinished, meanSteps, standardError, threads } = statistics;
  const error = standardError === null ? "" : ` ± ${standardError.toFixed(1)} (standard error)`;
  const time = statistics.microsecondsPerStep;
  return [
    `games   ${games} on ${width}x${height}, from seed ${seed}`,
    `won     ${won} (lost ${lost}, unfinished ${unfinished})`,
    ...(meanSteps === null ? [] : [`steps   ${meanSteps.toFixed(1)}${error} for a win`]),
    `score   ${statistics.meanScore.toFixed(1)} on average`,
    ...(time === null ? [] : [`time    ${time.toFixed(2)} µs a step, on ${threads} thread${threads > 1 ? "s" : ""}`]),
  ];
}
