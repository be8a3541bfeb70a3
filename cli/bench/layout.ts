// Tables, bars and paragraphs for a terminal.

const LINE = 100;
const BAR = 40;
const EIGHTHS = " ▏▎▍▌▋▊▉";

/** The columns in `textual` are set to the left, and the figures to the right. */
export function table(rows: readonly string[][], textual: readonly number[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    textual.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
}

/** The scale is linear from 0 to 1, since a logarithmic one hides a small lead. The shortest bar is still seen. */
export function bar(share: number): string {
  const eighths = Math.max(1, Math.round(share * BAR * 8));
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths % 8].trim()).padEnd(BAR);
}

export function paragraph(text: string): string[] {
  return text.match(new RegExp(`\\S.{0,${LINE - 1}}(?= |$)|\\S+`, "g")) ?? [];
}
