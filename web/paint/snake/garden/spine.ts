// A snake's geometry in one frame: the curve down its middle, built from its cells.

import { DETAIL_SHIFT } from "../../../../assembly/layout.ts";
import { Cell, type Point } from "../../../engine/index.ts";
import { DIRECTIONS } from "../../../engine/snake/names.ts";
import type { Area } from "../../../engine/snake/survey.ts";
import { stepsBetween, VECTORS } from "../../../engine/snake/vectors.ts";
import { clamp, lerp, smooth } from "../../motion.ts";
import { isNearView, showsWholeBoard, type View } from "../camera.ts";
import { headingAt } from "../grid.ts";
import { type MoveTracker, uncoiled } from "../moves.ts";
import type { ShownGame } from "../turned.ts";

/** How a snake came to a cell that does not touch the one before: round an edge, by a portal or a tunnel, or through walls. */
interface Leap {
  readonly heading: Point;
  /** Whether it entered, and whether it left, a portal or a wall rather than the board's edge. */
  readonly sinks: boolean;
  readonly rises: boolean;
  /** A tunnel ends in the cell itself, and not in the one before. */
  readonly burrows?: boolean;
}

interface Segment extends Point {
  readonly leap?: Leap;
}

/** A stretch of the spine, and how far to move it to bring it onto the board. Each leap begins another. */
export interface Strand {
  readonly from: number;
  readonly to: number;
  readonly shift: Point;
  /** The distances at which it has dwindled to nothing in a portal or a wall. Infinite where it does not. */
  readonly sinksAt: number;
  readonly risesAt: number;
}

/** The tip reaches past the middle of the tail's cell. */
const TIP = 0.25;
/** A body narrows to nothing over this many cells, up to the middle of the portal or wall that it enters. */
const NARROWING_CELLS = 0.8;

/** The share of its girth that a strand has at a distance. */
export function narrowing({ sinksAt, risesAt }: Strand, distance: number): number {
  return 1 - (1 - clamp(Math.min(distance - sinksAt, risesAt - distance) / NARROWING_CELLS)) ** 2;
}

/**
 * The line down the middle of a snake, unbroken even where it leaps. A place on it is a distance in cells from the
 * head's cell, so gliding is only a matter of where `head` and `tail` lie.
 */
export class Spine {
  readonly head: number;
  readonly tail: number;
  /** Whether it ends in the tail's tip, and not somewhere along the body. */
  readonly tapers: boolean;
  readonly leaps: boolean;
  strands: Strand[] = [];
  readonly #joints: Point[] = [];

  /** `cells` run from the head to the cell that the tail is leaving. */
  constructor(cells: readonly Segment[], heading: Point, head: number, tail: number, tapers = true) {
    this.tapers = tapers;
    this.head = head;
    this.tail = tail;
    let joint = { x: cells[0].x + 0.5, y: cells[0].y + 0.5 };
    let from = head;
    let shift = { x: 0, y: 0 };
    let sinksAt = -Infinity;
    this.#joints.push(joint);
    for (let i = 1; i < cells.length; i++) {
      const { x, y, leap } = cells[i - 1];
      const step = leap?.heading ?? { x: x - cells[i].x, y: y - cells[i].y };
      joint = { x: joint.x - step.x, y: joint.y - step.y };
      this.#joints.push(joint);
      if (!leap) continue;
      // Each side of the break runs on: into the middle of what it passes, or past the edge, where it is clipped.
      const risesAt = leap.burrows ? i - 0.5 : leap.rises ? i : Infinity;
      this.strands.push({ from, to: Math.min(tail, risesAt, i + 0.5), shift, sinksAt, risesAt });
      // The tip trails its cell, so it must vanish a little sooner to be gone when the tick is.
      sinksAt = leap.sinks ? i - 1 + TIP * clamp(i + TIP - tail) : -Infinity;
      from = Math.max(head, leap.sinks ? sinksAt : i - 1.5);
      shift = { x: cells[i].x + 0.5 - joint.x, y: cells[i].y + 0.5 - joint.y };
    }
    this.strands.push({ from, to: tail, shift, sinksAt, risesAt: Infinity });
    this.leaps = this.strands.length > 1;
    this.strands = this.strands.filter((strand) => strand.from < strand.to);
    if (cells.length === 1) this.#joints.push({ x: joint.x - heading.x, y: joint.y - heading.y });
  }

  #cellAt(index: number, { shift }: Strand): Point {
    const { x, y } = this.#joints[clamp(index, 0, this.#joints.length - 1)];
    return { x: x + shift.x - 0.5, y: y + shift.y - 0.5 };
  }

  /** Keeps only the stretches in or near an area, so that what is out of view is not drawn. */
  cropTo(area: Area): void {
    this.strands = this.strands.flatMap((strand) => {
      const kept: Strand[] = [];
      const last = Math.ceil(strand.to);
      for (let index = Math.floor(strand.from); index <= last; index++) {
        const first = index;
        while (index <= last && isNearView(area, this.#cellAt(index, strand))) index++;
        const [from, to] = [Math.max(strand.from, first), Math.min(strand.to, index - 1)];
        if (from < to) kept.push({ ...strand, from, to });
      }
      return kept;
    });
  }

  /** The cells that the strands pass through, head first. */
  cells(): Point[] {
    return this.strands.flatMap((strand) => {
      const first = Math.round(strand.from);
      return Array.from({ length: Math.round(strand.to) - first + 1 }, (_, i) => this.#cellAt(first + i, strand));
    });
  }

  get length(): number {
    return this.tail - this.head;
  }

  /** Whether the spine runs straight through the cell at this distance. */
  isStraightAt(distance: number): boolean {
    const index = Math.round(distance);
    const [before, after] = [this.#joints[index - 1], this.#joints[index + 1]];
    return !before || !after || before.x === after.x || before.y === after.y;
  }

  at(distance: number): Point {
    const joints = this.#joints;
    const index = clamp(Math.floor(distance), 0, joints.length - 2);
    const x = lerp(joints[index].x, joints[index + 1].x, distance - index);
    const y = lerp(joints[index].y, joints[index + 1].y, distance - index);
    if (this.isStraightAt(distance)) return { x, y };
    // Corners are cut by a parabola. The cut grows behind the head, which cannot know of a turn before it takes it,
    // and fades before the tail, which loses its corner when it leaves the cell.
    const corner = Math.round(distance);
    const depth = (0.5 - Math.abs(distance - corner)) ** 2 / 2;
    const cut = depth * smooth(corner - this.head) * smooth(this.tail - corner);
    const [before, centre, after] = [joints[corner - 1], joints[corner], joints[corner + 1]];
    return { x: x + (before.x + after.x - 2 * centre.x) * cut, y: y + (before.y + after.y - 2 * centre.y) * cut };
  }
}

/** A snake up to this long is one spine. A longer one has a spine at each end, and between them only what shows. */
const LONGEST_SPINE = 600;
const FRONT_CELLS = 80;
const REAR_CELLS = 12;
/** How many cells at each end belong to a spine alone. */
const GLIDING_CELLS = { front: 3, rear: 8 };

/** A snake's shape in one frame. */
export interface SnakeShape {
  readonly front: Spine;
  /** The middle of a very long snake, as far as it is in view. */
  readonly coils?: Path2D;
  readonly rear?: Spine;
}

/** Marks each cell that does not touch the next. The grid knows which way the snake was going there. */
function segmentsOf(game: ShownGame, cells: readonly Point[]): Segment[] {
  const { width, height } = game;
  const onBoard = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  return cells.map((cell, i) => {
    const from = cells[i + 1];
    if (!from || stepsBetween(cell, from) === 1) return cell;
    const heading = headingAt(game, cell.x, cell.y);
    const sinks = onBoard(from.x + heading.x, from.y + heading.y);
    const rises = onBoard(cell.x - heading.x, cell.y - heading.y);
    const before = rises && game.cell(cell.x - heading.x, cell.y - heading.y);
    const burrows = game.options.tunnels && rises && before !== "portal" && before !== "wall";
    return { ...cell, leap: { heading, sinks, rises, burrows } };
  });
}

/** A trail's cells have left the grid, and their headings with them, so it ends at any leap but its first. */
function unbroken(trail: readonly Point[]): readonly Point[] {
  const end = trail.findIndex((cell, i) => i > 0 && stepsBetween(cell, trail[i - 1]) !== 1);
  return end < 0 ? trail : trail.slice(0, end);
}

/** What a shape depends on, of all that a frame has. */
interface Moment {
  readonly game: ShownGame;
  readonly view: View;
  readonly progress: number;
  readonly moves: MoveTracker;
}

/** The snake must be on the board. `recoil` pulls the head back, in cells. */
export function shapeOf({ game, view, progress, moves }: Moment, index: number, recoil: number): SnakeShape {
  const snake = game.snakes[index];
  const move = moves.of(index);
  const trail = unbroken(move.trail);
  const head = (move.advanced ? 1 - progress : 0) + recoil;
  const spineOf = (cells: readonly Point[], from: number, to: number, tapers: boolean): Spine => {
    const spine = new Spine(segmentsOf(game, cells), VECTORS[snake.direction], from, to, tapers);
    if (!showsWholeBoard(view, game)) spine.cropTo(view);
    return spine;
  };
  const toTail = (cells: readonly Point[], from: number): Spine => {
    // After a flip the old head goes on into the food's cell, as the tail.
    const lag = move.flipped && cells.length > 1 ? -1 : trail.length;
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

const STEPS = DIRECTIONS.map((direction) => VECTORS[direction]);

/**
 * The body of a very long snake as it lies in view, joined up from the grid alone: a line for each straight run.
 * The cells in `ends` glide, and are left to the spines.
 */
function coilsInView(game: ShownGame, snake: number, view: View, ends: readonly Point[]): Path2D {
  const { grid, stride } = game;
  const { left, top, right, bottom } = view;
  const alone = game.snakes.length === 1;
  const owns = (x: number, y: number): boolean => alone || game.owner(x, y) === snake;
  const leftOut = new Set(ends.map(({ x, y }) => y * stride + x));
  const isCoil = (x: number, y: number): boolean => !leftOut.has(y * stride + x) && owns(x, y);
  const continues = (x: number, y: number, byte: number): boolean =>
    x >= left && x < right && y >= top && y < bottom && grid[y * stride + x] === byte && isCoil(x, y);
  const path = new Path2D();
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const byte = grid[y * stride + x];
      if ((byte & Cell.mask) !== Cell.snake || !isCoil(x, y)) continue;
      const step = STEPS[(byte >> DETAIL_SHIFT) & 3];
      if (continues(x + step.x, y + step.y, byte)) continue;
      let run = 1;
      while (continues(x - step.x * run, y - step.y * run, byte)) run++;
      path.moveTo(x + 0.5, y + 0.5);
      path.lineTo(x + 0.5 - step.x * run, y + 0.5 - step.y * run);
    }
  }
  return path;
}
