// Our own format, and plain maps, which are the same without the version line.

import { describe } from "../error.ts";
import { readBoard } from "./board.ts";
import { findMap, isDecoration } from "./find-map.ts";
import { checkText, type Field, fieldOf, HEADER_NAMES, readHeader } from "./header.ts";
import { dedent, rowsOf, withoutBlankLines } from "./rows.ts";
import { errorAt, isBlank, type Reading, type Span, trimmed, warningAt } from "./source.ts";
import { tileOf } from "./symbols.ts";
import type { Level, LevelWarning } from "./types.ts";

export const FORMAT_VERSION = 1;

const NO_MAP = "found no map: a level has rows of # for walls and . or spaces for floor";

/** The line that names our format, once its version is known to be one that we read. */
export function findVersion(lines: readonly Span[]): Span | undefined {
  const found = lines.find(({ text }) => /^ouro\s+level\s*(:\s*)?(v?\d\S*)?$/i.test(text.trim()));
  if (!found) return undefined;
  const { text, line, column } = trimmed(found);
  const digits = /\d.*/.exec(text);
  const place = { line, column: column + (digits?.index ?? text.length) };
  const version = Number(digits?.[0]);
  if (version === FORMAT_VERSION) return found;
  if (version > FORMAT_VERSION) {
    throw errorAt(place, `this level is in format ${version} and needs a newer Ouro; this one reads ${FORMAT_VERSION}`);
  }
  throw errorAt(place, `the version must be ${FORMAT_VERSION}, not ${describe(digits?.[0] ?? "")}`);
}

function isText(span: Span): boolean {
  return !isBlank(span) && !isDecoration(span) && /[\p{L}\p{N}]/u.test(span.text);
}

/** The first line of text above a map, without the marks round it, is its title. */
export function titleOf(above: readonly Span[]): string {
  const title = above.find(isText);
  if (!title) return "";
  checkText(trimmed(title));
  const bare = title.text
    .trim()
    .replace(/^"(.*)"[,;]*$/, "$1")
    .replace(/[,;]{2,}$/, "");
  return /^[#=*-]/.test(bare) ? bare.replace(/^[#=*\s-]+|[#=*\s-]+$/g, "") : bare;
}

export function warnOfSkipped(lines: readonly Span[], warnings: LevelWarning[]): void {
  const [first, ...more] = lines.filter(isText);
  const others = more.length > 0 ? `, with ${more.length} more` : "";
  if (first) warnings.push(warningAt(trimmed(first), `this line is not part of the level and was skipped${others}`));
}

export function readTyped(
  lines: readonly Span[],
  version: Span | undefined,
  { largestSide, warnings }: Reading,
): Level {
  const parts = findMap(lines.filter((span) => span !== version));
  const start = lines.find((span) => !isBlank(span));
  if (!start) throw errorAt({ line: 1, column: 1 }, "the file is empty");
  if (!parts || parts.map.length === 0) throw errorAt(trimmed(start), NO_MAP);

  const fields: Field[] = [];
  const prose: Span[] = [];
  for (const span of [...parts.above, ...parts.below]) {
    const field = fieldOf(span);
    // Below the version line, an unknown name is a slip to report. Elsewhere it is a title, such as "Cave: part 2".
    const isStrict = version !== undefined && span.line > version.line && !isDecoration(span);
    if (field && (isStrict || HEADER_NAMES.includes(field.key.text))) fields.push(field);
    else if (isText(span)) prose.push(span);
  }
  const { about, rules, portals } = readHeader(fields);
  const rows = dedent(withoutBlankLines(rowsOf(parts.map, largestSide), warnings));
  const board = readBoard(rows, tileOf, largestSide, portals);

  // A few dots or dashes in a page of text are not a map.
  const isMarked = rows.some(({ cells }) => cells.some((cell) => tileOf(cell)?.is === "start"));
  const isBare = board.walls.length === 0 && !isMarked;
  if (!version && prose.length > (isBare ? 1 : rows.length + 2)) throw errorAt(trimmed(start), NO_MAP);

  const isTitled = about.name === undefined && prose.length > 0 && prose[0].line < rows[0].line;
  const name = about.name ?? (isTitled ? titleOf(prose) : "");
  warnOfSkipped(prose.slice(Number(isTitled)), warnings);
  return { name, ...about, ...board, rules, warnings };
}
