// One scenario at one size: warm up, take interleaved rounds, and hold every contender to the core's outcome.

import { leastRoundMs } from "./clock.ts";
import type { ContenderName, Entrant, Memory, Timing, Trial } from "./scenario.ts";
import { median, spread } from "./statistics.ts";

export const ROUNDS = 9;
/** Warming up takes about as long as this many rounds. */
const WARM_ROUNDS = 3;
const GROWTH = 4;
/** Far more than any machine does in the longest round. */
const MOST_AMOUNT = 2 ** 48;
/** A round aims at this many times the least that the clock can measure, but outgrows its share only up to a limit. */
const CLOCK_MARGIN = 2;
const LONGEST_STRETCH_MS = 200;
/** The rounds are taken again if they came out too short, as they do when the code is optimised late. */
const MOST_TAKES = 5;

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
  timings: Timing[];
  amount: number;
}

/** What one lane's round should take, and the least that it may. */
interface Pace {
  readonly shareMs: number;
  readonly leastMs: number;
}

async function perform(lane: Lane, amount: number): Promise<Timing> {
  lane.history.push(amount);
  return lane.trial.perform(amount);
}

/** How many times `amount` a round should be. It goes by what the trials report, which leaves out waiting for them. */
async function shortfall(lanes: readonly Lane[], amount: number, { shareMs, leastMs }: Pace): Promise<number> {
  const timings: Timing[] = [];
  for (const lane of lanes) timings.push(await perform(lane, amount));
  const meanMs = timings.reduce((sum, { ms, untimedMs = 0 }) => sum + ms + untimedMs, 0) / lanes.length;
  const forClock = (leastMs * CLOCK_MARGIN) / Math.min(...timings.map(({ ms }) => ms));
  return Math.max(shareMs / meanMs, Math.min(forClock, LONGEST_STRETCH_MS / meanMs));
}

/** Warms the lanes up, and gives them the one amount that keeps the pace. */
async function warmUp(lanes: readonly Lane[], pace: Pace): Promise<void> {
  const least = Math.max(...lanes.map(({ entrant }) => entrant.leastAmount ?? 1));
  for (let amount = Math.max(least, lanes[0].amount); amount < MOST_AMOUNT; amount *= GROWTH) {
    let times = await shortfall(lanes, amount, pace);
    // A second try, since one stall of the machine would leave every round too short.
    if (times <= GROWTH) times = Math.max(times, await shortfall(lanes, amount, pace));
    if (times > GROWTH) continue;
    const fitted = Math.max(least, Math.round(amount * times));
    if (fitted > amount) await shortfall(lanes, fitted, pace);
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
  return timings.map(({ ms, units }) => (ms * 1e6) / units);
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

async function takeRounds(lanes: readonly Lane[]): Promise<void> {
  for (const lane of lanes) lane.timings = [];
  for (let round = 0; round < ROUNDS; round++) {
    // Each round begins with another lane, so that none always finds the cache as the same neighbour left it.
    for (let turn = 0; turn < lanes.length; turn++) {
      const lane = lanes[(round + turn) % lanes.length];
      lane.timings.push(await perform(lane, lane.amount));
    }
  }
}

function isMeasured({ timings }: Lane, leastMs: number): boolean {
  const times = timings.map(({ ms }) => ms);
  return median(times) >= leastMs && Math.min(...times) > 0;
}

/**
 * Takes about `timeMs`, and longer where setting up, the least amount of work or a coarse clock needs it.
 * There are no results if a contender's rounds could not be made to last `leastMs`.
 */
export async function measure(
  entrants: readonly Entrant[],
  timeMs: number,
  leastMs: number = leastRoundMs(),
): Promise<Result[]> {
  const lanes: Lane[] = [];
  try {
    for (const entrant of entrants)
      lanes.push({ entrant, trial: await entrant.open(), history: [], timings: [], amount: 0 });

    const pace = { shareMs: timeMs / (ROUNDS + WARM_ROUNDS) / lanes.length, leastMs };
    const alone = lanes.filter(({ entrant }) => entrant.slow).map((lane) => [lane]);
    let unmeasured = [lanes.filter(({ entrant }) => !entrant.slow), ...alone];
    for (let take = 0; take < MOST_TAKES && unmeasured.length > 0; take++) {
      const before = unmeasured.map(([{ amount }]) => amount);
      for (const group of unmeasured) await warmUp(group, pace);
      if (unmeasured.every(([{ amount }], index) => amount <= before[index])) break;
      await takeRounds(lanes);
      unmeasured = unmeasured.filter((group) => !group.every((lane) => isMeasured(lane, leastMs)));
    }
    await checkOutcomes(lanes);
    return lanes.every((lane) => isMeasured(lane, leastMs)) ? lanes.map((lane) => resultOf(lane, lanes[0])) : [];
  } finally {
    for (const { trial } of lanes) await trial.close();
  }
}
