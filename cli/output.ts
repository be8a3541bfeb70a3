import { messageOf } from "../web/engine/error.ts";

const LONGEST_ERROR = 400;

/** Keeps a message to one line of plain text, whatever the user typed into it. A long one loses its middle. */
export function oneLine(message: string): string {
  const line = message.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  const half = LONGEST_ERROR / 2;
  return line.length > LONGEST_ERROR ? `${line.slice(0, half)}…${line.slice(-half)}` : line;
}

export function fail(error: unknown): never {
  process.stderr.write(`ouro: ${oneLine(messageOf(error))}\n`);
  process.exit(1);
}

export function warn(message: string): void {
  process.stderr.write(`ouro: warning: ${oneLine(message)}\n`);
}

/** A reader that has had enough, such as `head`, is no error. */
export function ignoreClosedPipes(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") fail(`cannot write the output: ${error.message}`);
  });
  process.stderr.on("error", () => {});
}

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** A line for each figure, with the values in a column. */
export function figureLines(figures: object): string[] {
  return Object.entries(figures).map(([name, value]) => `${name.padEnd(8)}${value}`);
}

/** A result as one line of JSON for programs, or as the lines of `describe` for people. */
export function printResult<Result>(result: Result, json: boolean, describe: (result: Result) => string[]): void {
  print(...(json ? [JSON.stringify(result)] : describe(result)));
}
