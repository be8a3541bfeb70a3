// Reads the levels of other Snake games.

import type { Point } from "../point.ts";
import type { Direction } from "../snake/names.ts";
import { readBoard } from "./board.ts";
import { checkText, fieldOf } from "./header.ts";
import { rowsOf, withoutBlankLines } from "./rows.ts";
import {
  errorAt,
  FLOOR_TILE,
  isBlank,
  isBoxDrawing,
  type ListedPair,
  placeOf,
  type Reading,
  type Row,
  type Span,
  type Tile,
  trimmed,
  WALL_TILE,
  warningAt,
} from "./source.ts";
import { titleOf, warnOfSkipped } from "./typed.ts";
import type { Level, LevelWarning } from "./types.ts";

// The levels of nSnake: `key=value` lines, then a map between `start` and `end`.

const KEYS: ReadonlyMap<string, "name" | "author" | "hint"> = new Map([
  ["name", "name"],
  ["author", "author"],
  ["comment", "hint"],
]);

function says(word: string): (span: Span) => boolean {
  return ({ text }) => text.trim().toLowerCase() === word;
}

function nsnakeLegend(symbol: string): Tile {
  if (symbol === "@") return { is: "start", direction: "right" };
  return symbol === "#" ? WALL_TILE : FLOOR_TILE;
}

export function isNsnake(lines: readonly Span[]): boolean {
  return lines.some(says("start"));
}

export function readNsnake(lines: readonly Span[], reading: Reading): Level {
  const { largestSide, warnings } = reading;
  const first = lines.findIndex(says("start"));
  const start = trimmed(lines[first]);
  const last = lines.findIndex((span, at) => at > first && says("end")(span));
  if (last < 0) throw errorAt(start, 'the map that begins at "start" has no line "end"');
  const second = lines.slice(first + 1).find(says("start"));
  if (second) throw errorAt(trimmed(second), "a second map begins here, and a file holds one level");

  // Only an indent that `start` shares is the file's; any other is floor.
  const indent = lines[first].text.slice(0, start.column - 1);
  const inside = lines.slice(first + 1, last);
  const cut = inside.every((span) => isBlank(span) || span.text.startsWith(indent)) ? indent.length : 0;
  const map = inside.map(({ text, line }) => ({ text: text.slice(cut), line, column: cut + 1 }));
  if (!map.some(({ text }) => /[#@]/.test(text))) throw errorAt(start, 'there is no map between "start" and "end"');
  const board = readBoard(withoutBlankLines(rowsOf(map, reading), warnings, false), nsnakeLegend, largestSide);

  const about: { name?: string; author?: string; hint?: string } = {};
  const prose: Span[] = [];
  for (const span of [...lines.slice(0, first), ...lines.slice(last + 1)]) {
    const field = fieldOf(span);
    const key = KEYS.get(field?.key.text ?? "");
    if (!field && !/^\s*[;#]/.test(span.text)) prose.push(span);
    if (!field || !key || field.value.text === "") continue;
    if (key in about) throw errorAt(field.key, `${field.key.text} is given twice`);
    about[key] = checkText(field.value);
  }
  if (about.name !== undefined) warnOfSkipped(prose, warnings);
  return { name: about.name ?? titleOf(prose), ...about, ...board, rules: {}, warnings };
}

// The levels of GNOME Nibbles, drawn in box characters or, in older releases, in letters.

const WIDTH = 92;
const HEIGHT = 66;
const HEADINGS: readonly Direction[] = ["up", "left", "down", "right"];
const ROW = /^[.+a-zQ-Z▲◀▼▶\u2500-\u257f]+$/;
const WARP_CELLS = [
  [-1, -1],
  [0, -1],
  [-1, 0],
  [0, 0],
];

function nibblesLegend(symbol: string): Tile | undefined {
  const heading = Math.max("▲◀▼▶".indexOf(symbol), "mnop".indexOf(symbol));
  if (heading >= 0) return { is: "start", direction: HEADINGS[heading] };
  if (isBoxDrawing(symbol) || /[b-l]/.test(symbol)) return WALL_TILE;
  return /[.+aq-zQ-Z]/.test(symbol) ? FLOOR_TILE : undefined;
}

function hasFullWidth({ text }: Span): boolean {
  return text.length === WIDTH && ROW.test(text);
}

/** A row of a map of any size, as against a word that happens to use the same letters. */
function isRow(span: Span): boolean {
  return hasFullWidth(span) || (ROW.test(span.text) && /^[^a-zA-Z]|\.\./.test(span.text));
}

export function isNibbles(lines: readonly Span[]): boolean {
  const drawn = lines.map(trimmed).filter((span) => !isBlank(span));
  const rows = drawn.filter(isRow);
  if (rows.length < 3 || drawn.some(({ text }) => text.includes("##") && !/\p{L}/u.test(text))) return false;
  if (rows.filter(hasFullWidth).length * 2 > drawn.length) {
    return rows.some(({ text }) => /[b-l]{3}|aaa|[▲◀▼▶\u2500-\u257f]/.test(text));
  }
  const isBlock = drawn.indexOf(rows[0]) + rows.length === drawn.length;
  return isBlock && rows.some(({ text }) => /[▲◀▼▶]/.test(text));
}

/** A two-way warp is four pairs of portals, cell to cell. The other kinds have no match in our rules. */
function readWarps(rows: readonly Row[], warnings: LevelWarning[]): ListedPair[] {
  const marks = rows.flatMap((row, y) =>
    row.cells.flatMap((letter, x) => (/[q-z]/i.test(letter) ? [{ letter, x, y, place: placeOf(row, x) }] : [])),
  );
  return Array.from("QRSTUVWXYZ").flatMap((capital): ListedPair[] => {
    const [first, second, third] = marks.filter(({ letter }) => letter === capital);
    const exit = marks.find(({ letter }) => letter === capital.toLowerCase());
    if (third) throw errorAt(third.place, `the warp ${capital} stands more than twice`);
    if (first && !second) {
      const kind = exit ? "is one-way" : "leads to a random place";
      warnings.push(warningAt(first.place, `the warp ${capital} ${kind}, so it was read as floor`));
    } else if (exit) {
      warnings.push(warningAt(exit.place, `the exit ${exit.letter} has no one-way warp, so it was read as floor`));
    }
    if (!second) return [];
    return WARP_CELLS.map(([dx, dy]) => {
      const moved = ({ x, y }: Point): Point => ({ x: x + dx, y: y + dy });
      return { ends: [moved(first), moved(second)], place: first.place };
    });
  });
}

export function readNibbles(lines: readonly Span[], reading: Reading): Level {
  const { largestSide, warnings } = reading;
  const drawn = lines.map(trimmed).filter((span) => !isBlank(span));
  const first = drawn.findIndex(isRow);
  const end = drawn.findLastIndex(isRow) + 1;
  const rows = rowsOf(drawn.slice(first, end), reading);
  const width = drawn.some(hasFullWidth) ? WIDTH : rows[0].cells.length;
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (odd) {
    const { length } = odd.cells;
    throw errorAt(placeOf(odd, Math.min(length, width)), `this Nibbles row has ${length} cells, not ${width}`);
  }
  if (width === WIDTH && rows.length !== HEIGHT) {
    throw errorAt(drawn[end - 1], `a Nibbles level has ${HEIGHT} rows, and this one has ${rows.length}`);
  }
  const board = readBoard(rows, nibblesLegend, largestSide, { portals: readWarps(rows, warnings) });
  warnOfSkipped(drawn.slice(end), warnings);
  return { name: titleOf(drawn.slice(0, first)), ...board, rules: { wrap: true }, warnings };
}
