// The rounds of a match, at one keyboard or online. They list their starts and pass them round the seats, since the
// core's own placing favours some seats and cannot change without breaking replays.

import { createSnake } from "../index.ts";
import type { Level, LevelStart } from "../level/types.ts";
import { Cell, DIRECTIONS } from "./names.ts";
import { resolve, type SnakeOptions } from "./options.ts";
import type { SnakeRules } from "./rules.ts";
import { stepsBetween, VECTORS } from "./vectors.ts";

/** A round that nobody loses goes to the highest score after this long. */
const ROUND_SECONDS = 120;
const ROUND_TICK_MS = 140;
const START_LENGTH = 3;
/** The cells between the open field's edge and the ring on which its snakes start. */
const MARGIN = 4;
/** More clear cells ahead than this make a start no better. */
const SAFE_RUN = 4;
/** A step away from a level's edge is worth this many away from a rival, which keeps starts out of the corners. */
const EDGE_WEIGHT = 3;

/**
 * Evenly round a ring, heading clockwise. They are an even number of steps apart, and so on one colour of the
 * chequerboard: a snake on the other colour could never meet a rival head-on.
 */
function ringStarts(snakes: number, width: number, height: number): LevelStart[] {
  const [across, down] = [width - 1 - 2 * MARGIN, height - 1 - 2 * MARGIN];
  const ring: LevelStart[] = [];
  let [x, y] = [MARGIN, MARGIN + down];
  for (const direction of DIRECTIONS) {
    const { x: dx, y: dy } = VECTORS[direction];
    for (let left = dx ? across : down; left > 0; left--, x += dx, y += dy) ring.push({ x, y, direction });
  }
  const stepsTo = (snake: number): number => 2 * Math.round((snake * ring.length) / 2 / snakes);
  return Array.from({ length: snakes }, (_, snake) => ring[(down / 2 + stepsTo(snake)) % ring.length]);
}

/** 1 for each cell of the field that no start or food is on, row by row. */
function freeCells(level: Level, wrap: boolean): Uint8Array {
  const { width, height, starts } = level;
  const game = createSnake({ level: { ...level, rules: {} }, snakes: starts.length, wrap, food: 0, seed: 0 });
  const { grid, stride } = game;
  const free = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) free[y * width + x] = Number(grid[y * stride + x] === Cell.empty);
  }
  game.dispose();
  return free;
}

/** The level's own starts, and then others on its field, as many as there is room for. */
export function levelStarts(snakes: number, level: Level, wrap: boolean): LevelStart[] {
  const starts = level.starts.slice(0, snakes);
  if (starts.length === snakes) return starts;
  const { width, height } = level;
  const free = freeCells(level, wrap);
  /** The free cells that no snake is heading for. */
  const clear = free.slice();

  const cellsAhead = ({ x, y, direction }: LevelStart): number[] => {
    const { x: dx, y: dy } = VECTORS[direction];
    const cells = [];
    for (x += dx, y += dy; cells.length < SAFE_RUN && x >= 0 && x < width && clear[y * width + x]; x += dx, y += dy)
      cells.push(y * width + x);
    return cells;
  };
  const reserve = (start: LevelStart): void => {
    free[start.y * width + start.x] = 0;
    for (const cell of [start.y * width + start.x, ...cellsAhead(start)]) clear[cell] = 0;
  };

  /** A clear way counts most, then the first start's colour, then distance from rivals and the edge. */
  const bestStart = (): LevelStart | undefined => {
    const far = width + height;
    let best: { start?: LevelStart; worth: number } = { worth: -1 };
    for (let cell = free.indexOf(1); cell >= 0; cell = free.indexOf(1, cell + 1)) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      let room = EDGE_WEIGHT * Math.min(x + 1, y + 1, width - x, height - y);
      for (const start of starts) room = Math.min(room, stepsBetween(start, { x, y }));
      const placeWorth = (stepsBetween(starts[0], { x, y }) % 2 === 0 ? far : 0) + room;
      if (2 * far * SAFE_RUN + placeWorth <= best.worth) continue;
      for (const direction of DIRECTIONS) {
        const start = { x, y, direction };
        const worth = 2 * far * clear[cell] * cellsAhead(start).length + placeWorth;
        if (worth > best.worth) best = { start, worth };
      }
    }
    return best.start;
  };

  starts.forEach(reserve);
  while (starts.length < snakes) {
    const start = bestStart();
    if (!start) break;
    starts.push(start);
    reserve(start);
  }
  return starts;
}

/**
 * A round's options, as plain data without a seed. Without a level, the field grows with the snakes.
 *
 * Snake `i` takes start `i + rotation`, counting round. A match draws its first rotation at random, since it may end
 * before everyone has had each start, and adds 1 for each round.
 */
export function roundOf(
  snakes: number,
  rotation: number,
  rules: SnakeRules & Pick<SnakeOptions, "mode">,
  level?: Level,
): SnakeOptions {
  const field = {
    width: 17 + 2 * snakes,
    height: 15 + 2 * Math.floor(snakes / 2),
    food: Math.ceil(snakes / 2) + 1,
    tickMs: ROUND_TICK_MS,
  };
  const options = { sprint: ROUND_SECONDS, ...(level ? { level } : field), ...rules };
  const starts = level
    ? levelStarts(snakes, level, resolve(options).wrap)
    : ringStarts(snakes, field.width, field.height);
  // Given a count, `createSnake` says how many the level can take.
  if (starts.length < snakes) return { ...options, snakes };
  return {
    ...options,
    snakes: starts.map((_, snake) => {
      const { x, y, direction } = starts[(snake + rotation) % snakes];
      return { body: [{ x, y }], direction, length: START_LENGTH };
    }),
  };
}
