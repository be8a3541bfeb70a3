// The levels of nSnake: `key=value` lines, then a map between `start` and `end`.

import { readBoard } from "./board.ts";
import { checkText, fieldOf } from "./header.ts";
import { rowsOf, withoutBlankLines } from "./rows.ts";
import { errorAt, isBlank, type Reading, type Span, trimmed } from "./source.ts";
import { FLOOR_TILE, type Tile, WALL_TILE } from "./symbols.ts";
import { titleOf, warnOfSkipped } from "./typed.ts";
import type { Level } from "./types.ts";

const KEYS: ReadonlyMap<string, "name" | "author" | "hint"> = new Map([
  ["name", "name"],
  ["author", "author"],
  ["comment", "hint"],
]);

function says(word: string): (span: Span) => boolean {
  return ({ text }) => text.trim().toLowerCase() === word;
}

function legend(symbol: string): Tile {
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
  const board = readBoard(withoutBlankLines(rowsOf(map, reading), warnings, false), legend, largestSide);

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
