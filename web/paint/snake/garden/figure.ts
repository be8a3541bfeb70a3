import type { Point, SnakeGame } from "../../../engine/index.ts";
import { VECTORS } from "../directions.ts";
import type { Scene } from "../scene.ts";
import { uncoiled } from "../strides.ts";
import { headingAt, showsWholeBoard } from "../view.ts";
import { coilsInView } from "./coils.ts";
import { type Segment, Spine, TIP } from "./spine.ts";

/** A snake up to this long is one spine. A longer one has a spine at each end, and between them only what shows. */
const LONGEST_SPINE = 600;
const FRONT_CELLS = 80;
const REAR_CELLS = 12;
/** How many cells at each end belong to a spine alone. */
const GLIDING_CELLS = { front: 3, rear: 8 };

/** A snake's shape in one frame. */
export interface Figure {
  readonly front: Spine;
  readonly coils?: Path2D;
  readonly rear?: Spine;
}

/** Marks each cell that does not touch the next. The grid knows which way the snake was going there. */
function segmentsOf(game: SnakeGame, cells: readonly Point[]): Segment[] {
  const { width, height } = game;
  const onBoard = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  return cells.map((cell, i) => {
    const from = cells[i + 1];
    if (!from || Math.abs(cell.x - from.x) + Math.abs(cell.y - from.y) === 1) return cell;
    const heading = headingAt(game, cell.x, cell.y);
    const [sinks, rises] = [
      onBoard(from.x + heading.x, from.y + heading.y),
      onBoard(cell.x - heading.x, cell.y - heading.y),
    ];
    return { ...cell, leap: { heading, sinks, rises } };
  });
}

/** A trail's cells have left the grid, and their headings with them, so it ends at any leap but its first. */
function unbroken(trail: readonly Point[]): readonly Point[] {
  const end = trail.findIndex(
    ({ x, y }, i) => i > 0 && Math.abs(x - trail[i - 1].x) + Math.abs(y - trail[i - 1].y) !== 1,
  );
  return end < 0 ? trail : trail.slice(0, end);
}

/** Of a snake that is on the board. `recoil` pulls the head back, in cells. */
export function figureOf({ game, view, progress, strides }: Scene, index: number, recoil: number): Figure {
  const snake = game.snakes[index];
  const stride = strides.of(index);
  const trail = unbroken(stride.trail);
  const head = (stride.advanced ? 1 - progress : 0) + recoil;
  const spineOf = (cells: readonly Point[], from: number, to: number, tapers: boolean): Spine => {
    const spine = new Spine(segmentsOf(game, cells), VECTORS[snake.direction], from, to, tapers);
    if (!showsWholeBoard(view, game)) spine.cropTo(view);
    return spine;
  };
  const toTail = (cells: readonly Point[], from: number): Spine => {
    // After a flip the old head goes on into the food's cell, as the tail.
    const lag = stride.flipped && cells.length > 1 ? -1 : trail.length;
    return spineOf([...cells, ...trail], from, cells.length - 1 + lag * (1 - progress) + TIP, true);
  };
  if (snake.length <= LONGEST_SPINE) return { front: toTail(uncoiled(snake.body()), head) };

  const front = uncoiled(snake.body(0, FRONT_CELLS));
  if (front.length < FRONT_CELLS) return { front: toTail(front, head) };
  const rear = uncoiled(snake.body(snake.length - REAR_CELLS));
  const ends = [...front.slice(0, GLIDING_CELLS.front), ...rear.slice(-GLIDING_CELLS.rear)];
  return {
    front: spineOf(front, head, FRONT_CELLS - 1, false),
    coils: coilsInView(game, index, view, ends),
    rear: toTail(rear, 0),
  };
}
