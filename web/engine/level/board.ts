// From rows of cells to what stands on the board.

import { describe } from "../error.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { PIECE_MARKS } from "../snake/listed-pieces.ts";
import type { Header } from "./header.ts";
import { readPieces } from "./pieces.ts";
import { measure } from "./rows.ts";
import { safeStarts } from "./safe-start.ts";
import { errorAt, type Legend, type ListedPair, PORTAL_LETTERS, placeOf, type Row, WHAT_TO_TYPE } from "./source.ts";
import type { Level, LevelStart } from "./types.ts";

type Board = Pick<Level, "width" | "height" | "walls" | "starts" | "portals" | "food" | "pieces">;

const UNKNOWN_SYMBOL = `is not a wall, floor, start, portal or food; ${WHAT_TO_TYPE}`;
const FOR_PIECES = ', or begin the file with the line "ouro level 2" if it is a piece';

/** In the order of the alphabet. A small letter is the second end, wherever it stands. */
function letteredPairs(ends: readonly Point[], rows: readonly Row[]): [Point, Point][] {
  const letterAt = ({ x, y }: Point): string => rows[y].cells[x];
  const capitals = ends.map((end) => letterAt(end).toUpperCase());
  return Array.from(PORTAL_LETTERS).flatMap((letter): [Point, Point][] => {
    const found = ends.filter((_, at) => capitals[at] === letter);
    if (found.length === 0) return [];
    const [first, second] = found;
    if (found.length === 2) return [letterAt(first) > letterAt(second) ? [second, first] : [first, second]];
    const odd = found[2] ?? first;
    const cause = `a letter is a portal and must stand twice, but the map has ${found.length} of "${letterAt(odd)}"`;
    throw errorAt(placeOf(rows[odd.y], odd.x), `${cause}; ${WHAT_TO_TYPE}`);
  });
}

function checkCount(what: string, points: readonly Point[], most: number, rows: readonly Row[]): void {
  const extra = points.at(most);
  if (extra) throw errorAt(placeOf(rows[extra.y], extra.x), `a level has at most ${most} ${what}`);
}

function checkListed(listed: readonly ListedPair[], drawn: readonly Point[][], width: number, height: number): void {
  const taken = new Uint8Array(width * height);
  for (const points of drawn) for (const { x, y } of points) taken[y * width + x] = 1;
  for (const { ends, place } of listed) {
    for (const { x, y } of ends) {
      const isFree = x >= 0 && y >= 0 && x < width && y < height && !taken[y * width + x];
      if (!isFree) throw errorAt(place, `this portal needs the cell ${x},${y}, which is not free floor`);
      taken[y * width + x] = 1;
    }
  }
}

export function readBoard(
  rows: readonly Row[],
  legend: Legend,
  largestSide: number,
  { portals: listed = [], pairs = {}, rules = {} }: Partial<Header> = {},
): Board {
  const width = measure(rows, largestSide);
  const height = rows.length;
  const walls: Point[] = [];
  const ends: Point[] = [];
  const food: Board["food"][number][] = [];
  const drawnPieces: (Point & { mark: string })[] = [];
  const marks: (Point & Partial<LevelStart>)[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.cells.length; x++) {
      const symbol = row.cells[x];
      const tile = legend(symbol);
      if (!tile) {
        const advice = PIECE_MARKS.includes(symbol) ? FOR_PIECES : "";
        throw errorAt(placeOf(row, x), `${describe(symbol)} ${UNKNOWN_SYMBOL}${advice}`);
      }
      if (tile.is === "wall") walls.push({ x, y });
      else if (tile.is === "portal") ends.push({ x, y });
      else if (tile.is === "food") food.push({ x, y, kind: tile.kind });
      else if (tile.is === "piece") drawnPieces.push({ x, y, mark: symbol });
      else if (tile.is === "start") marks.push({ x, y, direction: tile.direction });
    }
  }
  const specials = food.filter(({ kind }) => kind !== "apple");
  checkCount("special foods", specials, LIMITS.snake.listedSpecials, rows);
  checkCount("starts", marks, LIMITS.snake.snakes, rows);
  const portals = [...letteredPairs(ends, rows), ...listed.map((pair) => pair.ends)];
  if (listed.length > 0) checkListed(listed, [walls, ends, food, marks, drawnPieces], width, height);
  const pieces = readPieces(drawnPieces, rows, pairs, rules);

  const ground = { width, height, walls: walls.concat(pieces), portals, food };
  const starts = safeStarts(ground, marks);
  if (starts.length === 0) throw errorAt(placeOf(rows[0], 0), "the map has no start, and no room for one");
  return { width, height, walls, starts, portals, food, ...(pieces.length > 0 && { pieces }) };
}
