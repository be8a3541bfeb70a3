import { type Level, parseLevel } from "../../web/engine/index.ts";
import { checkFileSize } from "../../web/engine/level/source.ts";
import { withFile } from "../files.ts";
import { warn } from "../output.ts";

/** Reads a file, or standard input for `-`, and prints the reader's warnings on standard error. */
export function readLevelFile(file: string): Promise<Level> {
  return withFile(file, checkFileSize, (bytes, name) => {
    const level = parseLevel(bytes);
    for (const { line, column, message } of level.warnings) {
      warn(`${name}: ${line === undefined ? "" : `line ${line}, column ${column}: `}${message}`);
    }
    return level;
  });
}
