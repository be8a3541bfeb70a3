// A tick under one rule, beside the plain tick.

import { createSnake, playReplay, type SnakeOptions } from "../../engine/index.ts";
import type { Scenario } from "../contender.ts";
import { openCore, WORDS } from "../core.ts";
import { type Trial, timed } from "../measure.ts";
import { checkSame, checkTicks } from "../workloads/checks.ts";
import { describeBoard, halfFull, playerOf, pointAfter, SEED, type Workload } from "../workloads/snake.ts";
import { plainTick } from "./one-snake.ts";

/** A replay cannot hold the snake that starts on half of a larger board. */
const SIZES = { sizes: [512], largestSize: 2048 };
/** A game starts again after so many ticks, well before a sprint ends or a recording is full. */
const TICKS_A_GAME = 2 ** 23;

/** Laps of the cycle. The rules must leave the snake's way as it is in the plain game. */
export function openLaps(workload: Workload, rules: SnakeOptions, method: "run" | "step"): Trial {
  let engine = openCore(workload, rules);
  let played = 0;
  return {
    async perform(ticks) {
      let ms = 0;
      for (let left = ticks; left > 0; ) {
        if (played === TICKS_A_GAME) {
          engine.game.dispose();
          engine = openCore(workload, rules);
          played = 0;
        }
        const span = Math.min(left, TICKS_A_GAME - played);
        const first = engine.tick;
        ms += await playerOf(engine, workload)[method](span);
        checkTicks(engine.tick - first, span);
        played += span;
        left -= span;
      }
      return { ms, units: ticks };
    },
    outcome() {
      if (rules.record) {
        const replayed = playReplay(engine.game.replay());
        const hash = replayed.hash();
        replayed.dispose();
        checkSame("the replay's hash", hash, engine.game.hash());
      }
      return describeBoard(engine.board());
    },
    memory: () => ({}),
    close: () => engine.game.dispose(),
  };
}

function underRule<Name extends string>(
  name: Name,
  summary: string,
  rules: SnakeOptions,
  method: "run" | "step" = "run",
): Scenario<Name> {
  return {
    name,
    summary,
    unit: "tick",
    ...SIZES,
    cases(side) {
      const workload = halfFull(side);
      return [
        { name: "core", open: () => openLaps(workload, rules, method) },
        { name: "plain", open: () => openLaps(workload, {}, method) },
      ];
    },
  };
}

export const sprint = underRule("sprint", "a tick against the clock", { sprint: 86_400, tickMs: 1 });
export const solo = underRule("solo", "one snake under the arena's rules", { arena: true });
export const record = underRule("record", "a tick that is recorded", { record: true });
export const stepRecord = underRule("step-record", "one call a tick, recorded", { record: true }, "step");

/** Two snakes follow the cycle half a lap apart, and cover half the board together. */
function openTwoSnakes(side: number): Trial {
  const workload = halfFull(side);
  const { lap } = workload;
  const half = lap.length / 2;
  const snakes = [0, half].map((at) => ({
    body: [pointAfter(workload, at)],
    direction: WORDS[lap[at]],
    length: half / 2,
  }));
  const game = createSnake({ width: side, height: side, border: false, food: 0, snakes, seed: SEED });
  const pairs = WORDS.flatMap((first) => WORDS.map((second) => [first, second]));
  const pairAt = lap.map((move, at) => move * WORDS.length + lap[(at + half) % lap.length]);
  const play = (ticks: number): void => {
    for (let i = 0, at = game.tick % lap.length; i < ticks; i++) {
      game.step(pairs[pairAt[at]]);
      if (++at === lap.length) at = 0;
    }
  };
  play(half / 2);
  return {
    perform(ticks) {
      const first = game.tick;
      const ms = timed(() => play(ticks));
      checkTicks(game.tick - first, ticks);
      return { ms, units: ticks };
    },
    outcome: () => game.hash(),
    memory: () => ({}),
    close: () => game.dispose(),
  };
}

export const stepTwo: Scenario<"step-two"> = {
  name: "step-two",
  summary: "one call a tick, with two snakes",
  unit: "tick",
  ...SIZES,
  cases: (side) => [{ name: "core", open: () => openTwoSnakes(side) }, plainTick("step")],
};
