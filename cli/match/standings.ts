// Adds up a match's results as they come.

import { type Interval, pairInterval, ratingOf, Shares } from "./ratings.ts";
import type { GameResult } from "./referee.ts";
import { type Format, roundOfGame } from "./schedule.ts";

export interface Standing {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly faults: number;
  /** The mean. */
  readonly score: number;
  /** A player that has met nobody has neither. An end of the interval may be infinite. */
  readonly rating?: number;
  readonly interval?: Interval;
}

export interface Pair {
  readonly players: readonly [number, number];
  /** In which both played. */
  readonly games: number;
  /** The first one's. */
  readonly share: number;
  readonly interval: Interval;
  /** `null` if they cannot be told apart. */
  readonly stronger: number | null;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** What `player` took from each rival in each of these games. */
function pointsOf(games: readonly GameResult[], player: number, isRival: (other: number) => boolean): number[] {
  return games.flatMap(({ seats }) => {
    const own = seats.find((seat) => seat.player === player);
    if (!own) return [];
    return seats.filter((seat) => isRival(seat.player)).map(({ place }) => (1 + Math.sign(place - own.place)) / 2);
  });
}

export class Standings {
  /** In order, without their replays. */
  readonly games: GameResult[] = [];
  readonly #format: Format;
  readonly #rounds: GameResult[][] = [];

  constructor(format: Format) {
    this.#format = format;
  }

  add({ replay: _, ...game }: GameResult): void {
    this.games.push(game);
    const round = roundOfGame(game.number, this.#format.seats);
    this.#rounds[round] = [...(this.#rounds[round] ?? []), game];
  }

  #sharesOf(player: number, isRival: (other: number) => boolean): Shares {
    const shares = new Shares();
    for (const games of this.#rounds) {
      const points = pointsOf(games ?? [], player, isRival);
      if (points.length > 0) shares.add(mean(points), games.length / this.#format.seats);
    }
    return shares;
  }

  #standingOf(player: number): Standing {
    const { players } = this.#format;
    const seats = this.games.flatMap((game) => game.seats.filter((seat) => seat.player === player));
    const count = (outcome: string): number => seats.filter((seat) => seat.outcome === outcome).length;
    const tally = {
      wins: count("win"),
      losses: count("loss"),
      draws: count("draw"),
      faults: seats.reduce((sum, { faults }) => sum + faults, 0),
      score: mean(seats.map(({ score }) => score)),
    };
    const shares = this.#sharesOf(player, (other) => other !== player);
    if (shares.rounds === 0) return tally;
    const rate = (share: number): number => Math.round(ratingOf(share, players));
    const [low, high] = shares.interval();
    return { ...tally, rating: rate(shares.cautiousMean), interval: [rate(low), rate(high)] };
  }

  #pairOf(first: number, second: number): Pair {
    const shares = this.#sharesOf(first, (other) => other === second);
    const interval = pairInterval(shares, this.#format.players);
    const games = pointsOf(this.games, first, (other) => other === second).length;
    const stronger = interval[0] > 0.5 ? first : interval[1] < 0.5 ? second : null;
    return { players: [first, second], games, share: shares.mean, interval, stronger };
  }

  players(): Standing[] {
    return Array.from({ length: this.#format.players }, (_, player) => this.#standingOf(player));
  }

  pairs(): Pair[] {
    const all = [...Array(this.#format.players).keys()];
    return all.flatMap((first) => all.slice(first + 1).map((second) => this.#pairOf(first, second)));
  }
}
