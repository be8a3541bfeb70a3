// Measures one scenario at one size: warms up, takes interleaved rounds, and checks that every contender reached the
// core's outcome. Nothing here knows a game.

import { median, pairedRatio, spread } from "./statistics.ts";

export type Awaitable<Value> = Value | Promise<Value>;

export const CONTENDER_NAMES = [
  "core",
  "native",
  "javascript",
  "tutorial",
  "pairs",
  "threads",
  "restore",
  "plain",
  "small",
] as const;
export type ContenderName = (typeof CONTENDER_NAMES)[number];

interface Timing {
  readonly ms: number;
  /** Spent besides on work that grows with the amount, such as going back to a snapshot. */
  readonly untimedMs?: number;
  /** How many of the scenario's unit were done in that time. */
  readonly units: number;
  /** Only the cheap first part of the work was reached, so the whole would take longer for each unit. */
  readonly partial?: boolean;
}

export interface Memory {
  readonly bytesPerCell?: number;
  /** Of the snakes on the board, over all the rounds. */
  readonly meanLength?: number;
  /** Taken besides what the board takes, for each segment of a snake. */
  readonly bytesPerSegment?: number;
  /** Still taken after everything was disposed of. */
  readonly lostBytes?: number;
}

/** One contender, set up for one size. */
export interface Trial {
  /** The work grows with `amount`, and the same amounts in the same order must lead to the same outcome. */
  perform(amount: number): Awaitable<Timing>;
  /** The state that was reached, in words. It is asked for once, last. */
  outcome(): Awaitable<string>;
  memory(): Memory;
  close(): Awaitable<void>;
}

export interface BenchCase {
  readonly name: ContenderName;
  /** It cannot keep up, so it does as much as fits its share of the time. */
  readonly slow?: boolean;
  /** The core at other work, to hold the first case to. It has an amount and an outcome of its own. */
  readonly yardstick?: boolean;
  /** The least amount that makes a fair round. */
  readonly leastAmount?: number;
  open(): Awaitable<Trial>;
}

export function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const STEPS_A_ROUND = 25;
const STEPS_WATCHED = 5;
/** The first readings of a fine clock are slow, and would pass for its steps. */
const LEAST_WATCHED_MS = 2;
/** However fine a clock is, reading it blurs a time by about this much. */
const FINEST_STEP_MS = 0.0002;

/** The shortest round that this clock can measure. A browser's moves in steps of 0.1 to 1 ms. */
export function leastRoundMs(now: () => number = () => performance.now()): number {
  let step = Number.POSITIVE_INFINITY;
  const start = now();
  for (let seen = 0, last = start; seen < STEPS_WATCHED || last - start < LEAST_WATCHED_MS; ) {
    const time = now();
    if (time === last) continue;
    step = Math.min(step, time - last);
    last = time;
    seen++;
  }
  return STEPS_A_ROUND * Math.max(step, FINEST_STEP_MS);
}

export const ROUNDS = 15;
/** Warming up takes about as long as this many rounds. */
const WARM_ROUNDS = 3;
const GROWTH = 4;
/** Far more than any machine does in the longest round. */
const MOST_AMOUNT = 2 ** 48;
/** A round aims at this many times the least that the clock can measure, but outgrows its share only up to a limit. */
const CLOCK_MARGIN = 2;
const LONGEST_ROUND_MS = 200;
/** The rounds are taken again if they came out too short, as they do when the code is optimised late. */
const MOST_TAKES = 5;

export interface Result extends Memory {
  readonly contender: ContenderName;
  /** The median of `rounds`. */
  readonly ns: number;
  /** The interquartile range of `rounds`, as a share of the median. */
  readonly spread: number;
  readonly perSecond: number;
  /** Its `ns` over the core's. */
  readonly ratio: number;
  /** The ends of the interval round `ratio`. */
  readonly low: number;
  readonly high: number;
  readonly partial: boolean;
  /** Done in all the rounds together. */
  readonly units: number;
  /** Nanoseconds for one unit, in each round. */
  readonly rounds: readonly number[];
}

export class Disagreement extends Error {}

interface Series {
  readonly benchCase: BenchCase;
  readonly trial: Trial;
  /** Every amount that it has performed. */
  readonly history: number[];
  timings: Timing[];
  amount: number;
}

/** What a round should take, and the least that it may. */
interface Pace {
  readonly shareMs: number;
  readonly leastMs: number;
}

async function perform(series: Series, amount: number): Promise<Timing> {
  series.history.push(amount);
  return series.trial.perform(amount);
}

/** How many times as long a round should be. It goes by what the trials report, which leaves out waiting for them. */
function timesToPace(timings: readonly Omit<Timing, "units">[], { shareMs, leastMs }: Pace): number {
  const meanMs = timings.reduce((sum, { ms, untimedMs = 0 }) => sum + ms + untimedMs, 0) / timings.length;
  const forClock = (leastMs * CLOCK_MARGIN) / Math.min(...timings.map(({ ms }) => ms));
  return Math.max(shareMs / meanMs, Math.min(forClock, LONGEST_ROUND_MS / meanMs));
}

async function shortfall(group: readonly Series[], amount: number, pace: Pace): Promise<number> {
  const timings: Timing[] = [];
  for (const series of group) timings.push(await perform(series, amount));
  return timesToPace(timings, pace);
}

/** Warms the series up, and gives them the one amount that keeps the pace. */
async function warmUp(group: readonly Series[], pace: Pace): Promise<void> {
  const least = Math.max(...group.map(({ benchCase }) => benchCase.leastAmount ?? 1));
  for (let amount = least; amount < MOST_AMOUNT; amount *= GROWTH) {
    let times = await shortfall(group, amount, pace);
    // A second try, since one stall of the machine would leave every round too short.
    if (times <= GROWTH) times = Math.max(times, await shortfall(group, amount, pace));
    if (times > GROWTH) continue;
    const fitted = Math.max(least, Math.round(amount * times));
    if (fitted > amount) await shortfall(group, fitted, pace);
    for (const series of group) series.amount = fitted;
    return;
  }
  throw new Disagreement(
    `${group[0].benchCase.name} takes no time however much it is given, so it is not doing the work`,
  );
}

async function outcomeAfter(benchCase: BenchCase, history: readonly number[]): Promise<string> {
  const trial = await benchCase.open();
  try {
    for (const amount of history) await trial.perform(amount);
    return await trial.outcome();
  } finally {
    await trial.close();
  }
}

async function checkOutcomes([core, ...others]: readonly Series[]): Promise<void> {
  const ofCore = await core.trial.outcome();
  for (const { benchCase, trial, history } of others) {
    const actual = await trial.outcome();
    if (benchCase.yardstick) continue;
    const expected = benchCase.slow ? await outcomeAfter(core.benchCase, history) : ofCore;
    if (actual !== expected)
      throw new Disagreement(`${benchCase.name} ended on ${actual}, but the core on ${expected}`);
  }
}

function nanoseconds({ timings }: Series): number[] {
  return timings.map(({ ms, units }) => (ms * 1e6) / units);
}

type Figures = Pick<Result, "ns" | "spread" | "perSecond" | "ratio" | "low" | "high">;

/** All that follows from a contender's rounds and the core's. */
export function figuresOf(rounds: readonly number[], ofCore: readonly number[]): Figures {
  const ns = median(rounds);
  const { value: ratio, low, high } = pairedRatio(rounds, ofCore);
  return { ns, spread: spread(rounds), perSecond: 1e9 / ns, ratio, low, high };
}

function resultOf(series: Series, core: Series): Result {
  const rounds = nanoseconds(series);
  return {
    contender: series.benchCase.name,
    ...figuresOf(rounds, nanoseconds(core)),
    partial: series.timings.some(({ partial }) => partial),
    units: series.timings.reduce((sum, { units }) => sum + units, 0),
    ...series.trial.memory(),
    rounds,
  };
}

async function takeRounds(group: readonly Series[]): Promise<void> {
  for (const series of group) series.timings = [];
  for (let round = 0; round < ROUNDS; round++) {
    // Each round begins with another series, so that none always finds the cache as the same neighbour left it.
    for (let turn = 0; turn < group.length; turn++) {
      const series = group[(round + turn) % group.length];
      series.timings.push(await perform(series, series.amount));
    }
  }
}

function hasOwnAmount({ benchCase }: Series): boolean {
  return Boolean(benchCase.slow || benchCase.yardstick);
}

function isMeasured({ timings }: Series, leastMs: number): boolean {
  const times = timings.map(({ ms }) => ms);
  return median(times) >= leastMs && Math.min(...times) > 0;
}

/** Raises the amount by what the rounds took, which a stall misleads less than a warm-up. False if it cannot be. */
function lengthen(group: readonly Series[], pace: Pace): boolean {
  const typical = group.map(({ timings }) => ({
    ms: median(timings.map(({ ms }) => ms)),
    untimedMs: median(timings.map(({ untimedMs = 0 }) => untimedMs)),
  }));
  const [{ amount }] = group;
  const raised = Math.round(amount * Math.min(timesToPace(typical, pace), GROWTH ** 4));
  for (const series of group) series.amount = raised;
  return raised > amount;
}

/**
 * Takes about `timeMs`, and longer where setting up, the least amount of work or a coarse clock needs it.
 * There are no results if a contender's rounds could not be made to last `leastMs`.
 */
export async function measure(
  cases: readonly BenchCase[],
  timeMs: number,
  leastMs: number = leastRoundMs(),
): Promise<Result[]> {
  const all: Series[] = [];
  try {
    for (const benchCase of cases)
      all.push({ benchCase, trial: await benchCase.open(), history: [], timings: [], amount: 0 });

    const pace = { shareMs: timeMs / (ROUNDS + WARM_ROUNDS) / all.length, leastMs };
    const alone = all.filter(hasOwnAmount).map((series) => [series]);
    const groups = [all.filter((series) => !hasOwnAmount(series)), ...alone];
    for (const group of groups) await warmUp(group, pace);
    for (let take = 0; take < MOST_TAKES; take++) {
      await takeRounds(all);
      const short = groups.filter((group) => !group.every((series) => isMeasured(series, leastMs)));
      if (short.length === 0 || !short.every((group) => lengthen(group, pace))) break;
    }
    await checkOutcomes(all);
    return all.every((series) => isMeasured(series, leastMs)) ? all.map((series) => resultOf(series, all[0])) : [];
  } finally {
    for (const { trial } of all) await trial.close();
  }
}
