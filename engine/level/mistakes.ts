// Files that would read as another map than the one that was meant. Each gets a message in place of a guess.

import { describe } from "../error.ts";
import type { Point } from "../point.ts";
import { isDecoration } from "./lines.ts";
import { errorAt, isBlank, placeOf, type Row, type Span, trimmed, warningAt } from "./source.ts";
import { isWall, tileOf, WHAT_TO_TYPE } from "./symbols.ts";
import type { LevelWarning } from "./types.ts";

export const SECOND_MAP = "a second map seems to begin here, and a file holds one level; give each a file of its own";
export const IF_SECOND_MAP = "if a second map begins here, give it a file of its own";

const AS_IT_STANDS = 'or begin the file with the line "ouro level 1" to have it read as it stands';
/** Foods that other games draw their floor with, and how many of each it takes to look so. */
const FLOOR_LIKE: Readonly<Record<string, number>> = { "-": 2, "~": 2, "+": 2, "*": 6 };

function notOurs(symbols: readonly string[], what: string): string {
  const mayStand = symbols.every((symbol) => (tileOf(symbol)?.is ?? "portal") !== "portal");
  const cause = `this map seems to draw ${what} with ${symbols.map(describe).join(" and ")}`;
  return `${cause}; ${WHAT_TO_TYPE}${mayStand ? `, ${AS_IT_STANDS}` : ""}`;
}

/** A row such as `XXXXX` or `WW WW` would pass for a title, so it is looked for before the map is. */
export function refuseOwnLetters(lines: readonly Span[]): void {
  const drawn = lines.filter((span) => !isBlank(span) && !isDecoration(span));
  const bare = drawn.map(({ text }) => text.replace(/["',;[\]\t]|\ufe0f/g, "").trim());
  for (const [at, line] of bare.entries()) {
    const symbol = /^([^\s.1-9])[ .]*\1[ .]*\1(\1|[ .])*$/u.exec(line)?.[1];
    if (!symbol || (tileOf(symbol)?.is ?? "portal") !== "portal") continue;
    const isBeside = (other: number): boolean =>
      other in bare &&
      ((bare[other].startsWith(symbol) && bare[other].endsWith(symbol)) ||
        (bare[other].length === line.length && (bare[other].includes(symbol) || bare[other].includes(".."))));
    if (!isBeside(at - 1) && !isBeside(at + 1)) continue;
    const { text, line: number, column } = drawn[at];
    throw errorAt({ line: number, column: column + text.indexOf(symbol) }, notOurs([symbol], "walls or floor"));
  }
}

/** On screen a full-width character is as wide as two others, so a map of both may look even and not be. */
export function refuseMixedWidths(typed: readonly Span[], map: readonly Span[]): void {
  const mixed = typed.find(({ text }) => /[＃＝■] {2}|[#=]\u3000/.test(text.trim()));
  const widths = new Set(map.filter((span) => !isBlank(span)).map(({ text }) => text.trim().length));
  if (!mixed || widths.size === 1) return;
  throw errorAt(
    trimmed(mixed),
    `full-width and ordinary characters are mixed, so the rows differ in length; ${WHAT_TO_TYPE}`,
  );
}

/** A cell that is neither wall nor floor nor an arrow. */
interface Mark extends Point {
  readonly symbol: string;
}

interface Survey {
  readonly rows: readonly Row[];
  readonly width: number;
  readonly marks: readonly Mark[];
  readonly floor: number;
  readonly arrows: number;
}

type Mistake = readonly [Mark, cause: string] | undefined;

function isArrow(symbol: string | undefined): boolean {
  const tile = tileOf(symbol ?? "");
  return tile?.is === "start" && tile.direction !== undefined;
}

function survey(rows: readonly Row[], width: number): Survey {
  const marks: Mark[] = [];
  let [floor, arrows] = [0, 0];
  for (const [y, { cells }] of rows.entries()) {
    for (let x = 0; x < cells.length; x++) {
      const kind = tileOf(cells[x])?.is;
      if (kind === "floor") floor++;
      else if (kind === "start" && isArrow(cells[x])) arrows++;
      else if (kind !== "wall") marks.push({ symbol: cells[x], x, y });
    }
  }
  return { rows, width, marks, floor, arrows };
}

/** Across the edges too, since a snake may wrap. */
function neighbours({ rows, width }: Survey, { x, y }: Point): (string | undefined)[] {
  const [{ cells }, height] = [rows[y], rows.length];
  return [
    cells[(x + 1) % width],
    cells[(x + width - 1) % width],
    rows[(y + 1) % height].cells[x],
    rows[(y + height - 1) % height].cells[x],
  ];
}

function commonest(marks: readonly Mark[]): Mark[] {
  const counts = new Map<string, number>();
  for (const { symbol } of marks) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const [most] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a), ["", 0]);
  return marks.filter(({ symbol }) => symbol === most);
}

function position(mark: Mark): Mistake {
  const cause = `this seems to be a position from a game, in which ${describe(mark.symbol)} is part of a snake`;
  return [mark, `${cause}; a level marks only where a snake starts, so type . here`];
}

/** As `toString` draws a game: a body is "o" or its snake's number, a dead head is "X", and a portal is "@". */
function printedGame(map: Survey): Mistake {
  const isHead = (cell: string | undefined): boolean => isArrow(cell) || cell === "X";
  const body = map.marks.find((mark) => /[o\d]/.test(mark.symbol) && neighbours(map, mark).some(isHead));
  if (body) return position(body);
  const portals = map.marks.filter(({ symbol }) => symbol === "@");
  if (map.arrows === 0 || portals.length === 0 || portals.length % 2 === 1) return undefined;
  const cause = 'this seems to be a position from a game, in which "@" is a portal';
  return [portals[0], `${cause}; type a letter twice for a pair of portals, ${AS_IT_STANDS}`];
}

/** A box ruled with `|`, or one symbol along most of the top, the bottom or the two sides. */
function otherWalls({ rows, width, marks, floor }: Survey): Mistake {
  const bar = marks.find(({ symbol }) => symbol === "|");
  const ruled = ["|", "-", "+"].filter((rule) => bar && marks.some(({ symbol }) => symbol === rule));
  if (bar) return [bar, notOurs(ruled, "walls")];
  const last = rows.length - 1;
  const alongRow = (y: number): Mark[] => (rows[y].cells.some(isWall) ? [] : marks.filter((mark) => mark.y === y));
  const sides = marks.filter(({ x, y }) => y > 0 && y < last && (x === 0 || x === width - 1));
  for (const [edge, length] of [
    [alongRow(0), width],
    [alongRow(last), width],
    [sides, 2 * (last - 1)],
  ] as const) {
    const walls = commonest(edge);
    if (floor > 0 && walls.length >= Math.max(3, 0.7 * length)) return [walls[0], notOurs([walls[0].symbol], "walls")];
  }
  return undefined;
}

function otherFloor({ marks, floor }: Survey): Mistake {
  const most = commonest(marks);
  if (most.length <= floor) return undefined;
  const [{ symbol }] = most;
  const least = tileOf(symbol)?.is === "food" ? (FLOOR_LIKE[symbol] ?? Number.POSITIVE_INFINITY) : 3;
  return most.length >= least ? [most[0], notOurs([symbol], "floor")] : undefined;
}

/** Letters or dashes that touch are a line or a body, not a pair of portals or foods. */
function touchingPair(map: Survey): Mistake {
  const { rows } = map;
  const isTouching = ({ symbol, x, y }: Mark): boolean =>
    [rows[y].cells[x - 1], rows[y].cells[x + 1], rows[y - 1]?.cells[x], rows[y + 1]?.cells[x]].some(
      (cell) => cell?.toLowerCase() === symbol.toLowerCase(),
    );
  const paired = map.marks.filter(
    (mark) => (mark.symbol === "-" || tileOf(mark.symbol)?.is === "portal") && isTouching(mark),
  );
  const body = paired.find(
    (mark) => mark.symbol === "o" || neighbours(map, mark).some((cell) => tileOf(cell ?? "")?.is === "start"),
  );
  if (body) return position(body);
  return paired.length > 0 ? [paired[0], notOurs([paired[0].symbol], "walls or a snake")] : undefined;
}

/** Refuses a map whose foods, portals or starts stand where walls, floor or a snake's body would. */
export function refuseOtherSymbols(rows: readonly Row[], width: number): void {
  const map = survey(rows, width);
  const mistake = printedGame(map) ?? otherWalls(map) ?? otherFloor(map) ?? touchingPair(map);
  if (mistake) throw errorAt(placeOf(rows[mistake[0].y], mistake[0].x), mistake[1]);
}

function wallsIn({ cells }: Row): number {
  return cells.reduce((count, cell) => count + Number(isWall(cell)), 0);
}

function isSolid({ cells }: Row): boolean {
  return cells.every((cell, x) => isWall(cell) || (cell === " " && !isWall(cells[x - 1])));
}

/** Whether the row is floor for the most part, between two walls. */
export function isInsideRoom(row: Row): boolean {
  const drawn = row.cells.slice(row.cells.findIndex((cell) => cell !== " "));
  return isWall(drawn[0]) && isWall(drawn.at(-1)) && (wallsIn(row) - 2) * 2 < drawn.length - 2;
}

/** Looks for two solid rows with a room on each side, and only a gap or a rule between them. `step` is how many lines apart the rows of the map usually are. */
export function checkOneMap(rows: readonly Row[], step: number, warnings: LevelWarning[]): void {
  const walled = rows.filter(({ cells }) => cells.some(isWall));
  const solid = walled.map(isSolid);
  const closes = (wall: number, room: number): boolean =>
    room >= 0 && wallsIn(walled[room]) > 1 && walled[room].cells.length === walled[wall].cells.length;
  const seam = solid.findIndex((is, y) => {
    const next = is && solid[y - 1] && !solid[y - 2] ? solid.indexOf(false, y) : -1;
    return next > 0 && closes(y - 1, y - 2) && closes(next - 1, next);
  });
  if (seam < 0) return;
  const [above, below] = [walled[seam - 1], walled[seam]];
  const between = rows.flatMap(({ line, cells }) => (line > above.line && line < below.line ? cells : [])).join("");
  if (/^-*$/.test(between) && below.line - above.line > step) throw errorAt(placeOf(below, 0), SECOND_MAP);
  if (!/^\.*$/.test(between)) return;
  warnings.push(warningAt(placeOf(below, 0), `this was read as part of the map above; ${IF_SECOND_MAP}`));
}
