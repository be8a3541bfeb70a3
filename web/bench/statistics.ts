// What a handful of timed rounds can say. The intervals assume no distribution, since a stall can make a round any length.

/** A figure, and the interval that holds its true value. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** An interval holds the true value at least this often. */
export const CONFIDENCE = 0.95;
/** With fewer, not even the least and the greatest round enclose the median that often. */
export const LEAST_ROUNDS = 6;

function sorted(values: readonly number[]): number[] {
  return [...values].sort((a, b) => a - b);
}

/** The value that this share of `values` lies below, between two neighbours if need be. */
function quantile(values: readonly number[], share: number): number {
  const ordered = sorted(values);
  const place = (ordered.length - 1) * share;
  const below = ordered[Math.floor(place)];
  return below + (ordered[Math.ceil(place)] - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The width of the middle half, as a share of the median. */
export function spread(values: readonly number[]): number {
  return (quantile(values, 0.75) - quantile(values, 0.25)) / median(values);
}

/** How many values an interval may leave out at each end. Each falls below the true median as a coin falls heads. */
function outliers(count: number): number {
  let chance = 0.5 ** count;
  let tail = chance;
  for (let left = 0; ; left++) {
    chance *= (count - left) / (left + 1);
    tail += chance;
    if (2 * tail > 1 - CONFIDENCE) return left;
  }
}

/** The median, with the sign test's interval. */
export function medianOf(values: readonly number[]): Estimate {
  const ordered = sorted(values);
  const left = outliers(values.length);
  return { value: median(values), low: ordered[left], high: ordered[values.length - 1 - left] };
}

/**
 * One median over another, for rounds that were taken in turn. The interval comes from the ratio within each round,
 * which a drift of the machine's speed leaves alone, and is widened to hold the value.
 */
export function pairedRatio(over: readonly number[], under: readonly number[]): Estimate {
  const value = median(over) / median(under);
  const { low, high } = medianOf(over.map((time, round) => time / under[round]));
  return { value, low: Math.min(low, value), high: Math.max(high, value) };
}

/** One estimate over another that was made apart from it. */
export function quotient(over: Estimate, under: Estimate): Estimate {
  return { value: over.value / under.value, low: over.low / under.high, high: over.high / under.low };
}

/** A figure that is counted, not timed. */
export function exactly(value: number): Estimate {
  return { value, low: value, high: value };
}

export function inverse(estimate: Estimate): Estimate {
  return quotient(exactly(1), estimate);
}

/** Allows for an error, of up to this factor either way, that the rounds cannot show. */
export function widened({ value, low, high }: Estimate, factor: number): Estimate {
  return { value, low: low / factor, high: high * factor };
}

export type Verdict = "faster" | "slower" | "inconclusive";

/** What a ratio of speeds shows. It shows nothing while its interval holds 1. */
export function verdictOf({ low, high }: Estimate): Verdict {
  if (low > 1) return "faster";
  return high < 1 ? "slower" : "inconclusive";
}
