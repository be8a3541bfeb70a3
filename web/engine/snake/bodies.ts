// Finds the order of the segments in a picture: the one way to join every segment into lines behind the heads.

import { OuroError } from "../error.ts";
import type { Point } from "../point.ts";

/** In the order of `Move`. */
export const HEADS = "^>v<";
export const ARROWS = "urdl";

export interface Mark extends Point {
  readonly mark: string;
}

/** A head or a segment. */
interface Part extends Mark {
  /** A head's direction, or -1. */
  readonly heading: number;
  /** The snake's digit, or -1. */
  readonly digit: number;
  /** By direction, the parts that it may follow. */
  readonly leaders: (Part | undefined)[];
  readonly followers: Part[];
  /** Its leaders and followers. */
  readonly links: Part[];
  /** During the search: how many of its links can still be used. */
  open: number;
  taken: boolean;
}

/** A step of the search, which lays the snakes end to end, each from its head. */
interface Step {
  readonly part: Part;
  readonly snake: number;
  readonly digit: number;
  /** A bit for each digit that a snake has had. */
  readonly digits: number;
  /** The segments left that can only be tails. */
  readonly tails: number;
  tried: number;
}

/** The search is for Hamiltonian paths, so it needs a bound. A body without forks takes a few steps a segment. */
const SPARE_STEPS = 2_000_000;
const STEPS_PER_PART = 8;
const DIGITS = 10;
const HOW_TO_SETTLE = "to say which way leads to the head";

export function at({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

function link(parts: readonly Part[], leaderOf: (part: Part, way: number) => Part | undefined): void {
  const hasArrow = ({ mark }: Part): boolean => ARROWS.includes(mark);
  // Arrows go first, since no other segment can follow the part that one points at.
  for (const part of [...parts.filter(hasArrow), ...parts.filter((part) => part.heading < 0 && !hasArrow(part))]) {
    for (let way = 0; way < 4; way++) {
      const leader = hasArrow(part) && part.mark !== ARROWS[way] ? undefined : leaderOf(part, way);
      if (!leader || leader === part || leader.heading === (way ^ 2)) continue;
      if (Math.min(leader.digit, part.digit) >= 0 && leader.digit !== part.digit) continue;
      if (leader.followers.some(hasArrow)) continue;
      part.leaders[way] = leader;
      if (!leader.followers.includes(part)) leader.followers.push(part);
      if (part.links.includes(leader)) continue;
      part.open = part.links.push(leader);
      leader.open = leader.links.push(part);
    }
  }
}

/** Up to two orders of a group's parts. With `straight`, a neck lies right behind its head, unless it is an arrow. */
function search(group: readonly Part[], straight: boolean, sharesDigits: boolean, spend: () => void): Part[][] {
  const heads = group.filter(({ heading }) => heading >= 0);
  const tails = group.filter(({ heading, open }) => heading < 0 && open < 2).length;
  const found: Part[][] = [];
  const trail: Step[] = heads.slice(0, 1).map((part) => ({ part, snake: 0, digit: -1, digits: 0, tails, tried: 0 }));
  while (trail.length > 0) {
    const step = trail[trail.length - 1];
    const { part } = step;
    if (found.length > 1 || step.tried > part.followers.length) {
      trail.pop();
      part.taken = false;
      for (const other of trail.at(-1)?.part.links ?? []) other.open++;
      continue;
    }
    spend();
    if (step.tried === 0 && trail.length === group.length) found.push(trail.map(({ part }) => part));
    // The last choice ends this snake and begins the next.
    const next: Part | undefined = part.followers[step.tried++] ?? heads[step.snake + 1];
    if (!next || next.taken) continue;
    let { snake, digit, digits, tails } = step;
    if (next.heading >= 0) {
      snake++;
      digit = -1;
    } else {
      if (straight && part.heading >= 0 && next.leaders[part.heading] !== part && !ARROWS.includes(next.mark)) continue;
      if (next.digit >= 0 && next.digit !== digit) {
        if (digit >= 0 || (!sharesDigits && digits & (1 << next.digit))) continue;
        digit = next.digit;
        digits |= 1 << digit;
      }
      if (next.open < 2) tails--;
    }
    next.taken = true;
    for (const other of part.links) {
      if (--other.open < 2 && !other.taken && other.heading < 0) tails += other.open ? 1 : Infinity;
    }
    trail.push({ part: next, snake, digit, digits, tails, tried: tails > heads.length - snake ? Infinity : 0 });
  }
  return found;
}

function twoBodies([first, second]: Part[][]): OuroError {
  const leaders = new Map(second.map((part, i) => [part, second[i - 1]]));
  const index = first.findIndex((part, i) => part.heading < 0 && leaders.get(part) !== first[i - 1]);
  const part = first[index];
  const [one, other] = [first[index - 1], leaders.get(part)].map((leader) => ARROWS[part.leaders.indexOf(leader)]);
  return new OuroError(
    `position allows two bodies: write ${one} or ${other} in place of the ${part.mark} at ${at(part)}, ${HOW_TO_SETTLE}`,
  );
}

/** Those with a digit take that index, and the others what is left, in the reading order of heads. */
function numbered(bodies: Part[][]): Part[][] {
  const ordered = new Array<Part[]>(bodies.length);
  const plain: Part[][] = [];
  let stray: Part | undefined;
  for (const body of bodies.sort(([a], [b]) => a.y - b.y || a.x - b.x)) {
    const part = body.find(({ digit }) => digit >= 0);
    if (!part) plain.push(body);
    else if (part.digit < bodies.length && !ordered[part.digit]) ordered[part.digit] = body;
    else stray ??= part;
  }
  if (stray && bodies.length > DIGITS) {
    throw new OuroError(
      `position cannot tell the order of the snakes drawn in ${stray.digit}, as at ${at(stray)}: ` +
        `draw those from number ${DIGITS} on in o, and they are numbered by their heads, in reading order`,
    );
  }
  if (stray) {
    // A snake that has died leaves a gap. Closing it unasked would give a test another snake than the one it names.
    const free = ordered.findIndex((body) => !body);
    throw new OuroError(
      `position must number its snakes from 0 to ${bodies.length - 1}, with no gap for a dead one: ` +
        `write ${free} in place of each ${stray.digit} in the snake at ${at(stray)}`,
    );
  }
  plain.reverse();
  return Array.from(ordered, (body) => body ?? plain.pop());
}

/** Each snake's marks, head first. `ahead` gives the mark that a move lands on, and `hint` ends the error for a broken body. */
export function findBodies(
  marks: readonly Mark[],
  ahead: (from: Point, way: number) => Mark | undefined,
  hint: string,
): Mark[][] {
  const parts = new Map<Mark | undefined, Part>();
  for (const drawn of marks) {
    const { x, y, mark } = drawn;
    const [heading, digit] = [HEADS.indexOf(mark), "0123456789".indexOf(mark)];
    parts.set(drawn, { x, y, mark, heading, digit, leaders: [], followers: [], links: [], open: 0, taken: false });
  }
  const rest = new Set(parts.values());
  link([...rest], (part, way) => parts.get(ahead(part, way)));
  const sharesDigits = marks.filter(({ mark }) => HEADS.includes(mark)).length > DIGITS;
  let steps = SPARE_STEPS + STEPS_PER_PART * marks.length;
  const bodies: Part[][] = [];
  // Snakes that cannot have each other's segments are searched apart, so that their choices do not multiply.
  for (const first of rest) {
    const linked = new Set([first]);
    for (const part of linked) {
      rest.delete(part);
      for (const other of part.links) linked.add(other);
    }
    const group = [...linked];
    const segment = at(group.find(({ heading }) => heading < 0) ?? first);
    const spend = (): void => {
      if (steps-- > 0) return;
      throw new OuroError(`position is too tangled at ${segment}: write that body in u, r, d and l, ${HOW_TO_SETTLE}`);
    };
    // A snake that has moved has its neck behind its head. Only a start can have it at the side.
    let found = search(group, true, sharesDigits, spend);
    if (found.length === 0) found = search(group, false, sharesDigits, spend);
    if (found.length > 1) throw twoBodies(found);
    if (found.length === 0)
      throw new OuroError(`position has a body at ${segment} that is not one line behind a head${hint}`);
    for (const part of found[0]) {
      if (part.heading >= 0) bodies.push([]);
      bodies[bodies.length - 1].push(part);
    }
  }
  return numbered(bodies);
}
