// The scenarios in which every contender plays one snake along a fixed cycle.

import type { Contender, Scenario } from "../contender.ts";
import { BOARDS, LARGEST_FULL_SIDE } from "../contender.ts";
import { coreContender, openCore } from "../core.ts";
import type { Awaitable, BenchCase, Memory, Trial } from "../measure.ts";
import { createWorkload, describeBoard, halfFull, type Player, type Workload } from "../workloads/snake.ts";

type Script = (player: Player) => Awaitable<Pick<Trial, "perform" | "outcome">>;

async function describePlayer(player: Player): Promise<string> {
  return describeBoard(await player.board());
}

async function openTrial(player: Player, { lap }: Workload, script: Script): Promise<Trial> {
  const memory = (): Memory => ({ bytesPerCell: player.bytes / lap.length });
  try {
    return { ...(await script(player)), memory, close: () => player.close() };
  } catch (error) {
    await player.close();
    throw error;
  }
}

/** Above this a slow contender would take seconds over one tick. */
const LARGEST_SLOW_BOARD = 4096;

/** Every contender that plays one snake on one workload, doing what `script` says. */
function casesOn(workload: Workload, contenders: readonly Contender[], script: Script): BenchCase[] {
  return contenders.flatMap(({ name, slow, open }) =>
    open && !(slow && workload.side > LARGEST_SLOW_BOARD)
      ? { name, slow, open: async () => openTrial(await open(workload), workload, script) }
      : [],
  );
}

/** Laps of the cycle, through `run` or `step`. */
export function lapCases(workload: Workload, contenders: readonly Contender[], method: "run" | "step"): BenchCase[] {
  return casesOn(workload, contenders, (player) => {
    let played = 0;
    return {
      async perform(ticks) {
        played += ticks;
        return { ms: await player[method](ticks), units: ticks };
      },
      async outcome() {
        // After whole laps the board is the first one again, which standing still would match.
        if (played % workload.lap.length === 0) await player[method](1);
        return describePlayer(player);
      },
    };
  });
}

const PLAIN_SIDE = 512;

/** The core's plain tick, as the yardstick of a scenario that plays something else. */
export function plainTick(method: "run" | "step" = "run"): BenchCase {
  const [core] = lapCases(halfFull(PLAIN_SIDE), [coreContender], method);
  return { ...core, name: "plain", yardstick: true };
}

/** A won board is full however it came about, so one from on the way there is compared too. */
async function endAndMiddle(player: Player, ticksToMiddle: number): Promise<string> {
  const end = await describePlayer(player);
  await player.replay(1, ticksToMiddle);
  return `${end}, by way of ${await describePlayer(player)}`;
}

function laps<Name extends string>(
  name: Name,
  summary: string,
  sweepsColumns: boolean,
  method: "run" | "step",
): Scenario<Name> {
  const cases: Scenario["cases"] = (side, contenders) => lapCases(halfFull(side, sweepsColumns), contenders, method);
  return { name, summary, unit: "tick", ...BOARDS, cases };
}

/** A snake that covers half the board sweeps its rows, many ticks a call. */
export const rows = laps("rows", "a half-full board, sweeping rows", false, "run");
/** It sweeps the columns, where on a large board every tick misses the cache. */
export const columns = laps("columns", "a half-full board, sweeping columns", true, "run");
/** It sweeps the rows, one call a tick. */
export const step = laps("step", "one call a tick", false, "step");

/** A snapshot of a half-full board, and restoring it. */
export const snapshot: Scenario<"snapshot"> = {
  name: "snapshot",
  summary: "snapshot and restore",
  unit: "copy",
  ...BOARDS,
  largestSize: LARGEST_FULL_SIDE,
  cases: (side, contenders) =>
    casesOn(halfFull(side), contenders, (player) => ({
      perform: async (times) => ({ ms: await player.copy(times), units: times }),
      async outcome() {
        // The timed copies change nothing, so this one has ticks to undo.
        await player.run(1);
        await player.save();
        await player.run(2);
        await player.replay(1, 1);
        return describePlayer(player);
      },
    })),
};

/** Above this a slow contender would take many seconds over one game, and plays only the start of it. */
const LARGEST_SLOW_GAME = 32;

function ticksToWin(workload: Workload): number {
  const game = openCore(workload);
  while (game.run(workload.lap) > 0);
  const { tick } = game;
  game.dispose?.();
  return tick;
}

/** A whole game along the cycle, from one cell to the win. Its ticks grow with the fourth power of the side. */
export const game: Scenario<"game"> = {
  name: "game",
  summary: "a whole game, up to the win",
  unit: "tick",
  sizes: [16, 32, 64],
  largestSize: 128,
  cases(side, contenders) {
    const workload = createWorkload({ side, columns: false, tail: { x: 0, y: 0 }, length: 1, food: true });
    const whole = ticksToWin(workload);
    return casesOn(workload, contenders, async (player) => {
      await player.save();
      let ticks = 0;
      return {
        async perform(amount) {
          ticks = Math.min(amount, whole);
          const games = Math.floor(amount / ticks);
          return { ms: await player.replay(games, ticks), units: games * ticks, partial: ticks < whole };
        },
        outcome: () => endAndMiddle(player, ticks >> 1),
      };
    }).map((benchCase) => ({ ...benchCase, leastAmount: benchCase.slow && side > LARGEST_SLOW_GAME ? 1 : whole }));
  },
};

const FOODS = 16;
/** No food lies further ahead than there are free cells. */
const MOST_TICKS = 1 + (FOODS * (FOODS + 1)) / 2;
/** Above this a slow contender would take seconds over the ticks between the foods. */
const LARGEST_SLOW_SIDE = 512;
/** So many free cells in a column reach beyond the rows round the tail, on all but the narrowest boards. */
const FAR_CELLS = 8;
/** The free cells climb the column as the snake moves. After more foods they would be far from its foot. */
const MOST_COUNTED_FOODS = 48;

/** Plays `ticks` again and again from the start, in which `foods` foods are placed. */
function foodCases(workload: Workload, foods: number, ticks: number, contenders: readonly Contender[]): BenchCase[] {
  const able = contenders.filter(({ slow }) => !slow || workload.side <= LARGEST_SLOW_SIDE);
  return casesOn(workload, able, async (player) => {
    await player.save();
    return {
      async perform(times) {
        const start = performance.now();
        const ms = await player.replay(times, ticks);
        return { ms, untimedMs: Math.max(0, performance.now() - start - ms), units: times * foods };
      },
      outcome: () => endAndMiddle(player, FOODS),
    };
  });
}

function ticksToEat(workload: Workload, foods: number): number {
  const { game } = openCore(workload);
  const first = game.tick;
  while (game.snakes[0].length < workload.length + foods)
    game.run(workload.lap.subarray(game.tick % workload.lap.length).subarray(0, 1));
  const ticks = game.tick - first;
  game.dispose();
  return ticks;
}

/** The last foods of a game, up to the win. The free cells lie between head and tail, in the rows round the tail. */
export const food: Scenario<"food"> = {
  name: "food",
  summary: "the last foods, with the free cells by the tail",
  unit: "food",
  // On a larger board, microseconds of work lie between long restores, which a browser's clock cannot measure.
  sizes: [64],
  largestSize: LARGEST_FULL_SIDE,
  cases(side, contenders) {
    const length = side * side - FOODS - 1;
    const workload = createWorkload({ side, columns: false, tail: { x: 1, y: side - 4 }, length, food: true });
    return foodCases(workload, FOODS, MOST_TICKS, contenders);
  },
};

/** Nearly the last foods. The free cells run up the foot of the first column, so each food counts from the top. */
export const count: Scenario<"count"> = {
  name: "count",
  summary: "the last foods, found by counting the whole board",
  unit: "food",
  ...BOARDS,
  largestSize: LARGEST_FULL_SIDE,
  cases(side, contenders) {
    // A large board takes long to restore, so it gets more foods to keep the timed part measurable.
    const foods = Math.min(Math.max(FOODS, side >> 6), MOST_COUNTED_FOODS);
    const free = foods + FAR_CELLS;
    const tail = { x: 0, y: Math.max(0, side - free - 2) };
    const workload = createWorkload({ side, columns: false, tail, length: side * side - free, food: true });
    return foodCases(workload, foods, ticksToEat(workload, foods), contenders);
  },
};
