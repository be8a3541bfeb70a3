// What a stroke of each tool does to a draft.

import type { Direction, FoodKind, LevelStart, Point } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { ListedPiece } from "../../../engine/snake/listed-pieces.ts";
import { DIRECTIONS } from "../../../engine/snake/names.ts";
import { isSame, moved } from "../../../paint/snake/directions.ts";
import { contentAt, type Draft, freePair, inReadingOrder, isInside, keepItems, rulesFor, type Size } from "./draft.ts";

/** The cells from one to the other, both included. Neighbours may touch by a corner, which no snake can pass. */
function lineOf(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** Joins the points up, since a fast pointer skips cells. */
function trailOf(points: readonly Point[]): Point[] {
  return points.flatMap((point, index) => lineOf(points[index - 1] ?? point, point));
}

/** The outline with these opposite corners. */
function boxOf(from: Point, to: Point): Point[] {
  return trailOf([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from]);
}

export type Tool = "wall" | "line" | "box" | "erase" | "start" | "rival" | "portal" | "food" | "piece";

/** A key comes with its chest. */
export const PIECE_CHOICES = ["key", "crate", "mark", "stone", "cracked"] as const;
export type PieceChoice = (typeof PIECE_CHOICES)[number];

export interface Brush {
  readonly tool: Tool;
  readonly food: FoodKind;
  readonly piece: PieceChoice;
  readonly mirrorX: boolean;
  readonly mirrorY: boolean;
}

/** From the press to the release. Its points may lie off the board. */
export interface Stroke extends Brush {
  readonly points: readonly Point[];
}

type Reflection = (point: Point) => Point;

function reflections({ width, height }: Size, { mirrorX, mirrorY }: Brush): Reflection[] {
  const same: Reflection = (point) => point;
  const acrossX: Reflection = ({ x, y }) => ({ x: width - 1 - x, y });
  const acrossY: Reflection = ({ x, y }) => ({ x, y: height - 1 - y });
  if (mirrorX && mirrorY) return [same, acrossX, acrossY, (point) => acrossX(acrossY(point))];
  return mirrorX ? [same, acrossX] : mirrorY ? [same, acrossY] : [same];
}

/** The cells on the board with their mirror images, each once. */
export function mirrored(size: Size, brush: Brush, cells: readonly Point[]): Point[] {
  const all = reflections(size, brush).flatMap((reflect) => cells.filter((cell) => isInside(size, cell)).map(reflect));
  return [...new Map(all.map((cell) => [cell.y * size.width + cell.x, cell])).values()];
}

/** Replaces what is in the cells with floor or wall. */
function cover(draft: Draft, cells: readonly Point[], wall: 0 | 1): Draft {
  const indexOf = ({ x, y }: Point): number => y * draft.width + x;
  const covered = new Set(cells.map(indexOf));
  const isSpared = (point: Point): boolean => !covered.has(indexOf(point));
  const walls = draft.walls.slice();
  for (const index of covered) walls[index] = wall;
  return { ...keepItems(draft, isSpared), walls, starts: draft.starts.filter(isSpared) };
}

/** Only the eraser takes a start away, and never the last one. */
function besideStarts(starts: readonly Point[], cells: readonly Point[]): Point[] {
  const taken = new Set(starts.map(({ x, y }) => `${x},${y}`));
  return cells.filter(({ x, y }) => !taken.has(`${x},${y}`));
}

function erase(draft: Draft, cells: readonly Point[]): Draft {
  const erased = cover(draft, cells, 0);
  return erased.starts.length > 0 ? erased : { ...erased, starts: [draft.starts[0]] };
}

function placeFood(draft: Draft, cells: readonly Point[], kind: FoodKind): Draft {
  const cleared = cover(draft, cells, 0);
  return { ...cleared, food: [...cleared.food, ...cells.map((cell) => ({ ...cell, kind }))].sort(inReadingOrder) };
}

export function pieceFor(choice: PieceChoice, cell: Point): ListedPiece {
  if (choice === "key") return { ...cell, kind: choice, pair: 1 };
  if (choice === "crate" || choice === "mark") return { ...cell, kind: choice };
  return { ...cell, kind: "stone", cracked: choice === "cracked" };
}

/** Also turns on the rule that they need. */
function placePieces(draft: Draft, added: readonly ListedPiece[]): Draft {
  const cleared = cover(draft, added, 0);
  const pieces = [...cleared.pieces, ...added].sort(inReadingOrder);
  return { ...cleared, pieces, rules: { ...draft.rules, ...rulesFor(added) } };
}

/** A key and then its chest are one drag, or two presses. */
function placeKey(draft: Draft, stroke: Stroke, from: Point, to: Point): Draft {
  const isFree = (within: Draft, cell: Point): boolean =>
    isInside(within, cell) && !["start", "key", "chest"].includes(contentAt(within, cell));
  const key = isSame(from, to) ? draft.loneKey : from;
  let next: Draft = { ...draft, loneKey: undefined };
  if (key && isSame(key, to)) return next;
  if (!isFree(next, to)) return draft;
  if (!key) return { ...cover(next, [to], 0), loneKey: to };
  for (const reflect of reflections(draft, stroke)) {
    const pair = freePair(next);
    const both = [
      { ...reflect(key), kind: "key", pair },
      { ...reflect(to), kind: "chest", pair },
    ] as const;
    if (both.every((cell) => isFree(next, cell))) next = placePieces(next, both);
  }
  return next;
}

function headingOf(from: Point, to: Point): Direction {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

/** A drag gives the heading, and a press on a start turns it. */
function placeStart(draft: Draft, stroke: Stroke, from: Point, to: Point): Draft {
  if (!isInside(draft, from)) return draft;
  const present = draft.starts.find((start) => isSame(start, from));
  const unturned = present ? DIRECTIONS[(DIRECTIONS.indexOf(present.direction) + 1) % 4] : draft.starts[0].direction;
  const direction = isSame(from, to) ? unturned : headingOf(from, to);
  const placed: LevelStart[] = [{ ...from, direction }];
  if (stroke.tool === "rival") {
    const ahead = moved(from, direction, 1);
    for (const reflect of reflections(draft, stroke))
      if (!placed.some((start) => isSame(start, reflect(from))))
        placed.push({ ...reflect(from), direction: headingOf(reflect(from), reflect(ahead)) });
  }
  const vacated = stroke.tool === "start" && !present ? [draft.starts[0]] : [];
  const cleared = cover(draft, [...placed, ...vacated], 0);
  return { ...cleared, starts: [...cleared.starts, ...placed].sort(inReadingOrder) };
}

/** A pair is one drag, or two presses. */
function placePortal(draft: Draft, stroke: Stroke, from: Point, to: Point): Draft {
  const isFree = (within: Draft, cell: Point): boolean =>
    isInside(within, cell) && !["start", "portal"].includes(contentAt(within, cell));
  const first = isSame(from, to) ? draft.lonePortal : from;
  let next: Draft = { ...draft, lonePortal: undefined };
  if (first && isSame(first, to)) return next;
  if (!isFree(next, to) || draft.portals.length >= LIMITS.snake.portalPairs) return draft;
  if (!first) return { ...cover(next, [to], 0), lonePortal: to };
  for (const reflect of reflections(draft, stroke)) {
    const [one, other] = [reflect(first), reflect(to)].sort(inReadingOrder);
    if (next.portals.length < LIMITS.snake.portalPairs && isFree(next, one) && isFree(next, other))
      next = { ...cover(next, [one, other], 0), portals: [...next.portals, [one, other]] };
  }
  return next;
}

export function applyStroke(draft: Draft, stroke: Stroke): Draft {
  const { tool, points } = stroke;
  const [from, to] = [points[0], points[points.length - 1]];
  if (tool === "start" || tool === "rival") return placeStart(draft, stroke, from, to);
  if (tool === "portal") return placePortal(draft, stroke, from, to);
  if (tool === "piece" && stroke.piece === "key") return placeKey(draft, stroke, from, to);
  const shape = tool === "line" ? lineOf(from, to) : tool === "box" ? boxOf(from, to) : trailOf(points);
  const cells = mirrored(draft, stroke, shape);
  if (tool === "erase") return erase(draft, cells);
  const free = besideStarts(draft.starts, cells);
  if (tool === "piece")
    return placePieces(
      draft,
      free.map((cell) => pieceFor(stroke.piece, cell)),
    );
  return tool === "food" ? placeFood(draft, free, stroke.food) : cover(draft, free, 1);
}
