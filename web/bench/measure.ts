// One scenario at one size: warm up, take interleaved rounds, and hold every contender to the core's outcome.

import type { ContenderName, Entrant, Memory, Timing, Trial } from "./scenario.ts";
import { median, spread } from "./statistics.ts";

export const ROUNDS = 9;
/** Warming up takes about as long as this many rounds. */
const WARM_ROUNDS = 3;
const GROWTH = 4;
/** Far more than any machine does in the longest round. */
const MOST_AMOUNT = 2 ** 48;
/** A browser's clock may not move at all in a very short round. */
const LEAST_MS = 1e-6;

export interface Result extends Memory {
  readonly contender: ContenderName;
  /** The median of `rounds`. */
  readonly ns: number;
  /** The interquartile range of `rounds`, as a share of the median. */
  readonly spread: number;
  readonly perSecond: number;
  /** Its time over the core's: the median of that ratio in each round. */
  readonly ratio: number;
  readonly partial: boolean;
  /** Done in all the rounds together. */
  readonly units: number;
  /** Nanoseconds for one unit, in each round. */
  readonly rounds: readonly number[];
}

export class Disagreement extends Error {}

interface Lane {
  readonly entrant: Entrant;
  readonly trial: Trial;
  /** Every amount that it has performed. */
  readonly history: number[];
  readonly timings: Timing[];
  amount: number;
}

async function perform(lane: Lane, amount: number): Promise<Timing> {
  lane.history.push(amount);
  return lane.trial.perform(amount);
}

async function elapsed(lanes: readonly Lane[], amount: number): Promise<number> {
  const start = performance.now();
  for (const lane of lanes) await perform(lane, amount);
  return performance.now() - start;
}

/** Warms the lanes up, and gives them the one amount that takes each about `shareMs`. */
async function warmUp(lanes: readonly Lane[], shareMs: number): Promise<void> {
  const budget = shareMs * lanes.length;
  const least = Math.max(...lanes.map(({ entrant }) => entrant.leastAmount ?? 1));
  for (let amount = least; amount < MOST_AMOUNT; amount *= GROWTH) {
    let ms = await elapsed(lanes, amount);
    // A second try, since one stall of the machine would leave every round too short.
    if (ms >= budget / GROWTH) ms = Math.min(ms, await elapsed(lanes, amount));
    if (ms < budget / GROWTH) continue;
    const fitted = Math.max(least, Math.round((amount * budget) / ms));
    if (fitted > amount) await elapsed(lanes, fitted);
    for (const lane of lanes) lane.amount = fitted;
    return;
  }
  throw new Disagreement(
    `${lanes[0].entrant.name} takes no time however much it is given, so it is not doing the work`,
  );
}

async function outcomeAfter(entrant: Entrant, history: readonly number[]): Promise<string> {
  const trial = await entrant.open();
  try {
    for (const amount of history) await trial.perform(amount);
    return await trial.outcome();
  } finally {
    await trial.close();
  }
}

async function checkOutcomes([core, ...others]: readonly Lane[]): Promise<void> {
  const ofCore = await core.trial.outcome();
  for (const { entrant, trial, history } of others) {
    const expected = entrant.slow ? await outcomeAfter(core.entrant, history) : ofCore;
    const actual = await trial.outcome();
    if (actual !== expected) throw new Disagreement(`${entrant.name} ended on ${actual}, but the core on ${expected}`);
  }
}

function nanoseconds({ timings }: Lane): number[] {
  return timings.map(({ ms, units }) => (Math.max(ms, LEAST_MS) * 1e6) / units);
}

function resultOf(lane: Lane, core: Lane): Result {
  const rounds = nanoseconds(lane);
  const ns = median(rounds);
  return {
    contender: lane.entrant.name,
    ns,
    spread: spread(rounds),
    perSecond: 1e9 / ns,
    ratio: median(nanoseconds(core).map((ofCore, round) => rounds[round] / ofCore)),
    partial: lane.timings.some(({ partial }) => partial),
    units: lane.timings.reduce((sum, { units }) => sum + units, 0),
    ...lane.trial.memory(),
    rounds,
  };
}

/** Takes about `timeMs`, and longer where setting up or the least amount of work does. */
export async function measure(entrants: readonly Entrant[], timeMs: number): Promise<Result[]> {
  const lanes: Lane[] = [];
  try {
    for (const entrant of entrants)
      lanes.push({ entrant, trial: await entrant.open(), history: [], timings: [], amount: 1 });

    const shareMs = timeMs / (ROUNDS + WARM_ROUNDS) / lanes.length;
    const inStep = lanes.filter(({ entrant }) => !entrant.slow);
    await warmUp(inStep, shareMs);
    for (const lane of lanes) if (lane.entrant.slow) await warmUp([lane], shareMs);

    for (let round = 0; round < ROUNDS; round++) {
      // Each round begins with another lane, so that none always finds the cache as the same neighbour left it.
      for (let turn = 0; turn < lanes.length; turn++) {
        const lane = lanes[(round + turn) % lanes.length];
        lane.timings.push(await perform(lane, lane.amount));
      }
    }
    await checkOutcomes(lanes);
    return lanes.map((lane) => resultOf(lane, lanes[0]));
  } finally {
    for (const { trial } of lanes) await trial.close();
  }
}
