// The files that a user names, with errors in plain words.

import { createReadStream } from "node:fs";
import { access, constants, lstat, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { OuroError } from "../engine/index.ts";

type Causes = Readonly<Partial<Record<string, string>>>;

const IS_FOLDER = "this is a folder, not a file";
const READING: Causes = {
  ENOENT: "there is no such file",
  EISDIR: IS_FOLDER,
  EACCES: "there is no permission to read it",
};
const EXISTS = "the file exists already; name another, or replace it with --force";
const WRITING: Causes = {
  EEXIST: EXISTS,
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EACCES: "there is no permission to write it",
  ENOSPC: "the disk is full",
};

async function naming<Result>(name: string, causes: Causes, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new OuroError(`${name}: ${causes[code] ?? message}`);
  }
}

/** A file is measured before it is read. A pipe has no size, so it is read only up to the limit. */
async function readBytes(file: string, checkSize: (size: number) => void): Promise<Uint8Array> {
  if (file !== "-") checkSize((await stat(file)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Hands `use` a file, or standard input for `-`. Every error, those of `use` too, begins with the file's name. */
export function withFile<Result>(
  file: string,
  checkSize: (size: number) => void,
  use: (bytes: Uint8Array, name: string) => Result,
): Promise<Result> {
  const name = file === "-" ? "standard input" : file;
  return naming(name, READING, async () => use(await readBytes(file, checkSize), name));
}

/** Finds out before long work what `saveFile` would refuse after it. */
export async function checkSavable(file: string, mayReplace: boolean): Promise<void> {
  if (file === "-" || file === "") throw new OuroError("--save needs the name of a file");
  await naming(file, WRITING, async () => {
    const existing = await lstat(file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (existing && !existing.isFile())
      throw new Error(existing.isDirectory() ? IS_FOLDER : "this is not a plain file");
    if (existing && !mayReplace) throw new Error(EXISTS);
    await access(dirname(file), constants.W_OK);
  });
}

/** An old file is replaced only by a new one that is whole. */
export function saveFile(file: string, text: string, mayReplace: boolean): Promise<void> {
  return naming(file, WRITING, async () => {
    if (!mayReplace) return writeFile(file, text, { flag: "wx" });
    const draft = `${file}.${process.pid}.tmp`;
    try {
      await writeFile(draft, text);
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
  });
}
