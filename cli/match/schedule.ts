// Who sits where in each game of a match, and with which seeds. All of it follows from the match's seed.

import { createHash } from "node:crypto";

export interface Format {
  readonly seed: number;
  readonly players: number;
  /** In each game. */
  readonly seats: number;
}

export interface Fixture {
  /** From 1. */
  readonly number: number;
  readonly seed: number;
  /** The player of each snake. */
  readonly seats: readonly number[];
  /** For each seat's own dice. */
  readonly seatSeeds: readonly number[];
}

/** Hashed, so that a player cannot work out the game's seed, or a rival's, from its own. */
function derive(...parts: (string | number)[]): number {
  return createHash("sha256").update(parts.join()).digest().readUInt32BE();
}

/** Every way to choose `size` of the players from `first` on. */
function groupsOf(players: number, size: number, first = 0): number[][] {
  if (size === 0) return [[]];
  if (first === players) return [];
  const withFirst = groupsOf(players, size - 1, first + 1).map((rest) => [first, ...rest]);
  return [...withFirst, ...groupsOf(players, size, first + 1)];
}

/** After this many games, each group of players has met, and each of them has had each seat. */
export function cycleLength({ players, seats }: Format): number {
  return groupsOf(players, seats).length * seats;
}

/** A round is one seed and one group of players, who move on by a seat after each game. */
export function roundOfGame(number: number, seats: number): number {
  return Math.floor((number - 1) / seats);
}

export function fixtureOf({ seed, players, seats }: Format, number: number): Fixture {
  const round = roundOfGame(number, seats);
  const groups = groupsOf(players, seats);
  // Moving on keeps everyone's neighbours, so each round shuffles all but the first.
  const [first, ...others] = groups[round % groups.length];
  const lot = (player: number): number => derive(seed, round, "order", player);
  const order = [first, ...others.sort((a, b) => lot(a) - lot(b))];
  return {
    number,
    seed: derive(seed, round, "game"),
    seats: order.map((_, seat) => order[(seat + number - 1) % seats]),
    seatSeeds: order.map((_, seat) => derive(seed, round, "seat", seat)),
  };
}
