import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { type Level, OuroError, parseLevel } from "../../web/engine/index.ts";
import { checkFileSize } from "../../web/engine/level/source.ts";
import { warn } from "../output.ts";

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "there is no permission to read it",
};

/** A file is measured before it is read. A pipe has no size, so it is read only up to the limit. */
async function readBytes(file: string): Promise<Uint8Array> {
  if (file !== "-") checkFileSize((await stat(file)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    checkFileSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for `-`, and prints the reader's warnings on standard error. */
export async function readLevelFile(file: string): Promise<Level> {
  const name = file === "-" ? "standard input" : file;
  try {
    const level = parseLevel(await readBytes(file));
    for (const { line, column, message } of level.warnings) {
      warn(`${name}: ${line === undefined ? "" : `line ${line}, column ${column}: `}${message}`);
    }
    return level;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new OuroError(`${name}: ${CAUSES[code] ?? message}`);
  }
}
