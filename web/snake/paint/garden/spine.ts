import type { Point } from "../../../engine/index.ts";
import { clamp, lerp, smooth } from "../../../shell/paint/motion.ts";

/** A stretch of the spine, and how far to move it to bring it onto the board. Wrapping makes more than one. */
export interface Strand {
  readonly from: number;
  readonly to: number;
  readonly shift: Point;
}

/** A step of more than one cell went round the edge, and was really one cell the other way. */
function stepOf(difference: number): number {
  return Math.abs(difference) > 1 ? -Math.sign(difference) : difference;
}

/**
 * The line down the middle of a snake, unbroken even where it wraps. A place on it is a distance in cells from the
 * head's cell, so gliding is only a matter of where `head` and `tail` lie.
 */
export class Spine {
  readonly head: number;
  readonly tail: number;
  /** Whether it ends in the tail's tip, and not somewhere along the body. */
  readonly tapers: boolean;
  readonly strands: Strand[] = [];
  readonly #joints: Point[] = [];

  /** `cells` run from the head to the cell that the tail is leaving. */
  constructor(cells: readonly Point[], heading: Point, head: number, tail: number, tapers = true) {
    this.tapers = tapers;
    this.head = head;
    this.tail = tail;
    let joint = { x: cells[0].x + 0.5, y: cells[0].y + 0.5 };
    let from = head;
    let shift = { x: 0, y: 0 };
    this.#joints.push(joint);
    for (let i = 1; i < cells.length; i++) {
      joint = { x: joint.x + stepOf(cells[i].x - cells[i - 1].x), y: joint.y + stepOf(cells[i].y - cells[i - 1].y) };
      this.#joints.push(joint);
      const next = { x: cells[i].x + 0.5 - joint.x, y: cells[i].y + 0.5 - joint.y };
      if (next.x === shift.x && next.y === shift.y) continue;
      // Each side of the break runs on past the edge, where it is clipped.
      this.strands.push({ from, to: Math.min(tail, i + 0.5), shift });
      from = Math.max(head, i - 1.5);
      shift = next;
    }
    this.strands.push({ from, to: tail, shift });
    if (cells.length === 1) this.#joints.push({ x: joint.x - heading.x, y: joint.y - heading.y });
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
