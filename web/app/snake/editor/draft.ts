// The level being edited. A draft is immutable and always has a start, so it can always be written out.

import { type Level, OuroError, type Point } from "../../../engine/index.ts";
import { inspectLevel } from "../../../engine/level/inspect.ts";
import { type ListedPiece, pairOf, RULE_OF_PIECE } from "../../../engine/snake/listed-pieces.ts";
import type { SnakeRules } from "../../../engine/snake/rules.ts";
import { clamp } from "../../../paint/motion.ts";
import { isSame } from "../../../paint/snake/directions.ts";
import { text } from "../../language/index.ts";

export interface Draft extends Omit<Level, "walls" | "pieces" | "warnings"> {
  /** Stays the same through edits, so that saving the level again replaces its earlier copy. */
  readonly id: string;
  /** 1 for a wall, row by row. */
  readonly walls: Uint8Array;
  readonly pieces: readonly ListedPiece[];
  /** A portal that waits for its partner. */
  readonly lonePortal?: Point;
  /** A key that waits for its chest. */
  readonly loneKey?: Point;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const inReadingOrder = (a: Point, b: Point): number => a.y - b.y || a.x - b.x;

export function isInside({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function nearestInside({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function blankLevel(name: string): Level {
  const starts = [{ x: 4, y: 7, direction: "right" } as const];
  return { name, width: 17, height: 15, walls: [], starts, portals: [], food: [], rules: {}, warnings: [] };
}

export function draftOf({ walls: points, pieces = [], warnings: _, ...level }: Level, id: string): Draft {
  const walls = new Uint8Array(level.width * level.height);
  for (const { x, y } of points) walls[y * level.width + x] = 1;
  return { ...level, id, walls, pieces };
}

export function levelOf({ walls: cells, pieces, id: _, lonePortal: __, loneKey: ___, ...draft }: Draft): Level {
  const walls: Point[] = [];
  for (let at = cells.indexOf(1); at >= 0; at = cells.indexOf(1, at + 1))
    walls.push({ x: at % draft.width, y: Math.floor(at / draft.width) });
  return { ...draft, walls, ...(pieces.length > 0 && { pieces }), warnings: [] };
}

export function areAlike({ walls: first, ...a }: Draft, { walls: second, ...b }: Draft): boolean {
  const textOf = (rest: object): string =>
    JSON.stringify(
      Object.entries(rest)
        .filter(([, value]) => value !== undefined)
        .sort(([one], [other]) => one.localeCompare(other)),
    );
  return textOf(a) === textOf(b) && first.every((wall, at) => wall === second[at]);
}

/** The lowest number that no key has. */
export function freePair({ pieces }: Draft): number {
  const taken = new Set(pieces.map(pairOf));
  let pair = 1;
  while (taken.has(pair)) pair++;
  return pair;
}

/** The rules without which these pieces cannot be played. */
export function rulesFor(pieces: readonly ListedPiece[]): SnakeRules {
  return Object.fromEntries(pieces.map(({ kind }) => [RULE_OF_PIECE[kind], true]));
}

/** The draft with only the items that `stays` accepts. A portal, a key or a chest is removed with its partner. */
export function keepItems(draft: Draft, stays: (cell: Point) => boolean): Draft {
  const food = draft.food.filter(stays);
  const portals = draft.portals.filter((pair) => pair.every(stays));
  const parted = new Set(draft.pieces.filter((piece) => !stays(piece)).map(pairOf));
  const pieces = draft.pieces.filter((piece) => ("pair" in piece ? !parted.has(piece.pair) : stays(piece)));
  const [lonePortal, loneKey] = [draft.lonePortal, draft.loneKey].map((cell) =>
    cell && stays(cell) ? cell : undefined,
  );
  return { ...draft, food, portals, pieces, lonePortal, loneKey };
}

/** Keeps the top left corner. If no start is left, the first moves inside. */
export function resized(draft: Draft, size: Size): Draft {
  const { width, height } = size;
  const fits = (point: Point): boolean => isInside(size, point);
  const starts = draft.starts.filter(fits);
  if (starts.length === 0) starts.push({ ...draft.starts[0], ...nearestInside(size, draft.starts[0]) });
  const stays = (point: Point): boolean => fits(point) && !isSame(point, starts[0]);
  const walls = new Uint8Array(width * height);
  for (let y = 0; y < Math.min(height, draft.height); y++)
    walls.set(draft.walls.subarray(y * draft.width, y * draft.width + Math.min(width, draft.width)), y * width);
  walls[starts[0].y * width + starts[0].x] = 0;
  return { ...keepItems(draft, stays), width, height, walls, starts };
}

type Content = "floor" | "wall" | "start" | "portal" | "cracked" | ListedPiece["kind"] | Level["food"][number]["kind"];

export function contentAt(draft: Draft, cell: Point): Content {
  const isHere = (point: Point | undefined): boolean => point !== undefined && isSame(point, cell);
  if (draft.walls[cell.y * draft.width + cell.x]) return "wall";
  if (draft.starts.some(isHere)) return "start";
  if (isHere(draft.lonePortal) || draft.portals.some((pair) => pair.some(isHere))) return "portal";
  if (isHere(draft.loneKey)) return "key";
  const piece = draft.pieces.find(isHere);
  if (piece?.kind === "stone" && piece.cracked) return "cracked";
  return (piece ?? draft.food.find(isHere))?.kind ?? "floor";
}

export interface Review {
  /** Floor that no snake can reach. */
  readonly sealed: readonly Point[];
  readonly deadly: readonly Point[];
  /** Each with the cell to look at, if there is one. */
  readonly warnings: readonly { readonly message: string; readonly cell?: Point }[];
}

export function reviewOf(draft: Draft): Review {
  const words = text.editor.review;
  try {
    const { sealed, deadlyStarts } = inspectLevel(levelOf(draft));
    const deadly = deadlyStarts.map((index) => draft.starts[index]);
    const [crates, marks] = ["crate", "mark"].map((name) => draft.pieces.filter(({ kind }) => kind === name));
    const warnings = [
      { message: words.deadly(deadly.length), cell: deadly.at(0) },
      { message: words.sealed(sealed.length), cell: sealed.at(0) },
      { message: words.lonePortal, cell: draft.lonePortal },
      { message: words.loneKey, cell: draft.loneKey },
      { message: words.loneCrate, cell: crates.at(marks.length) },
    ];
    return { sealed, deadly, warnings: warnings.filter(({ cell }) => cell) };
  } catch (error) {
    if (!(error instanceof OuroError)) throw error;
    return { sealed: [], deadly: [], warnings: [{ message: words.unplayable(error.message) }] };
  }
}
