// Starts for a map that marks none, or marks them without a heading.

import type { Point } from "../point.ts";
import type { Direction } from "../snake/names.ts";
import type { Level, LevelStart } from "./types.ts";

type Ground = Pick<Level, "width" | "height" | "walls" | "portals" | "food">;

/** In order of preference. */
const HEADINGS: readonly (readonly [Direction, number, number])[] = [
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
  ["up", 0, -1],
];
/** More free cells ahead than this make a start no safer. */
const AMPLE_RUN = 8;

class Floor {
  readonly #ground: Ground;
  readonly #blocked: Uint8Array;

  constructor(ground: Ground) {
    this.#ground = ground;
    this.#blocked = new Uint8Array(ground.width * ground.height);
    for (const points of [ground.walls, ...ground.portals]) {
      for (const { x, y } of points) this.#blocked[y * ground.width + x] = 1;
    }
  }

  #isOpen(x: number, y: number): boolean {
    const { width, height } = this.#ground;
    return x >= 0 && y >= 0 && x < width && y < height && !this.#blocked[y * width + x];
  }

  bestHeading({ x, y }: Point): { direction: Direction; run: number } {
    let best = { direction: HEADINGS[0][0], run: 0 };
    for (const [direction, dx, dy] of HEADINGS) {
      let run = 0;
      while (run < AMPLE_RUN && this.#isOpen(x + dx * (run + 1), y + dy * (run + 1))) run++;
      if (run > best.run) best = { direction, run };
    }
    return best;
  }

  /** The largest room. One that reaches the edge counts for less, since it may be the margin round a shape. */
  mainRoom(): Point[] {
    const { width, height } = this.#ground;
    const seen = this.#blocked.slice();
    let best = { room: [] as Point[], worth: 0 };
    for (let cell = seen.indexOf(0); cell >= 0; cell = seen.indexOf(0, cell)) {
      seen[cell] = 1;
      const room = [{ x: cell % width, y: Math.floor(cell / width) }];
      for (const from of room) {
        for (const [, dx, dy] of HEADINGS) {
          const [x, y] = [from.x + dx, from.y + dy];
          if (!this.#isOpen(x, y) || seen[y * width + x]) continue;
          seen[y * width + x] = 1;
          room.push({ x, y });
        }
      }
      const reachesEdge = room.some(({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1);
      const worth = (room.length - 1) / (reachesEdge ? 3 : 1);
      if (worth > best.worth) best = { room, worth };
    }
    return best.room;
  }
}

/** The marks, each with a heading; or, with no mark, the safest start there is, if there is one. */
export function safeStarts(ground: Ground, marks: readonly (Point & Partial<LevelStart>)[]): LevelStart[] {
  const floor = new Floor(ground);
  if (marks.length > 0) {
    return marks.map(({ x, y, direction }) => ({
      x,
      y,
      direction: direction ?? floor.bestHeading({ x, y }).direction,
    }));
  }
  const { width, height } = ground;
  const food = new Set(ground.food.map(({ x, y }) => y * width + x));
  let best = { starts: [] as LevelStart[], worth: 0 };
  for (const { x, y } of floor.mainRoom()) {
    // Among equally safe cells, the nearest to where the standard game starts.
    const distance = Math.abs(x - (width >> 2)) + Math.abs(y - (height >> 1));
    if (AMPLE_RUN * (width + height) - distance <= best.worth || food.has(y * width + x)) continue;
    const { direction, run } = floor.bestHeading({ x, y });
    const worth = run * (width + height) - distance;
    if (worth > best.worth) best = { starts: [{ x, y, direction }], worth };
  }
  return best.starts;
}
