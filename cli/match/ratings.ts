// The statistics of a match. The games of a round share a seed, so the round is the sample, not the game.

export type Interval = readonly [low: number, high: number];

const MEAN_RATING = 1500;
const Z_95 = 1.96;
/** By the number of players: 95% for all their pairs together, by Bonferroni's correction. */
const Z_FOR_PAIRS = [Z_95, Z_95, Z_95, 2.394, 2.639, 2.808, 2.936, 3.039, 3.124];

/** The share of the points that a player took in each round: 1 for the better place, and a half for the same. */
export class Shares {
  rounds = 0;
  #sum = 0;
  #squares = 0;

  /** A round that was cut short counts for the `part` of it that was played. */
  add(share: number, part = 1): void {
    this.rounds += part;
    this.#sum += part * share;
    this.#squares += part * share ** 2;
  }

  get mean(): number {
    return this.rounds === 0 ? 0.5 : this.#sum / this.rounds;
  }

  /** With one more round, drawn, so that a clean sweep has a finite rating. */
  get cautiousMean(): number {
    return (this.#sum + 0.5) / (this.rounds + 1);
  }

  /**
   * How many rounds of all or nothing would tell as much, since draws and split rounds vary less. Two won and two lost
   * rounds are added for this, so that a few like results are not taken for certainty.
   */
  get #effectiveRounds(): number {
    const mean = (this.#sum + 2) / (this.rounds + 4);
    const variance = (this.#squares + 2) / (this.rounds + 4) - mean ** 2;
    return (this.rounds * mean * (1 - mean)) / variance;
  }

  /** Wilson's interval, with the correction for continuity. */
  interval(z: number = Z_95): Interval {
    if (this.rounds === 0) return [0, 1];
    const n = this.#effectiveRounds;
    const lowest = (mean: number): number => {
      const p = mean - 1 / (2 * n);
      if (p <= 0) return 0;
      return (p + z ** 2 / (2 * n) - z * Math.sqrt((p * (1 - p)) / n + (z / (2 * n)) ** 2)) / (1 + z ** 2 / n);
    };
    return [lowest(this.mean), 1 - lowest(1 - this.mean)];
  }
}

export function pairInterval(shares: Shares, players: number): Interval {
  return shares.interval(Z_FOR_PAIRS[players]);
}

/**
 * Elo's performance rating, for a share against all the others. The factor counts the player into the field, so that two
 * players are as far apart as Elo's scale has them. It is infinite for a share of 0 or 1.
 */
export function ratingOf(share: number, players: number): number {
  return MEAN_RATING + ((players - 1) / players) * 400 * Math.log10(share / (1 - share));
}
