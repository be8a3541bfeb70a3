// The files that a user names, with errors in plain words.

import { randomUUID } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  createReadStream,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { OuroError } from "../web/engine/index.ts";

type Causes = Readonly<Partial<Record<string, string>>>;

const IS_FOLDER = "this is a folder, not a file";
const IS_FILE = "this is a file, not a folder";
const READING: Causes = {
  ENOENT: "there is no such file",
  EISDIR: IS_FOLDER,
  EACCES: "there is no permission to read it",
};
const WRITING: Causes = {
  EEXIST: "the file exists already; name another, or replace it with --force",
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EACCES: "there is no permission to write it",
  EISDIR: IS_FOLDER,
  ENAMETOOLONG: "the name is too long",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it is larger than the system lets a file be",
};

function named(name: string, causes: Causes, error: unknown): OuroError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new OuroError(`${name}: ${causes[code] ?? message}`);
}

async function naming<Result>(name: string, causes: Causes, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw named(name, causes, error);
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

/** Never touches a file that exists, and leaves none if it fails. It blocks, so that no other error can end it halfway. */
function createWhole(file: string, text: string): void {
  const descriptor = openSync(file, "wx");
  try {
    try {
      writeFileSync(descriptor, text);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    rmSync(file);
    throw error;
  }
}

function draftBeside(file: string): string {
  return join(dirname(file), `.ouro-${randomUUID()}.tmp`);
}

/** Finds out before long work what `saveFile` would refuse after it. */
export async function checkSavable(flag: string, file: string, mayReplace: boolean): Promise<void> {
  if (file === "-" || file === "") throw new OuroError(`${flag} needs the name of a file`);
  await naming(file, WRITING, () => {
    const existing = lstatSync(file, { throwIfNoEntry: false });
    if (existing && !existing.isFile())
      throw new Error(existing.isDirectory() ? IS_FOLDER : "this is not a plain file");
    // Only writing shows a full disk, or a name that the file system does not take.
    const trial = existing && mayReplace ? draftBeside(file) : file;
    createWhole(trial, "\n");
    rmSync(trial);
  });
}

/** Makes the folder if it is missing, and finds out whether files can be saved in it. */
export async function prepareFolder(flag: string, folder: string): Promise<void> {
  if (folder === "-" || folder === "") throw new OuroError(`${flag} needs the name of a folder`);
  await naming(folder, { ...WRITING, EEXIST: IS_FILE, ENOTDIR: "a part of this path is a file" }, () => {
    mkdirSync(folder, { recursive: true });
    const trial = draftBeside(join(folder, "file"));
    createWhole(trial, "\n");
    rmSync(trial);
  });
}

/** Saves as `stem.txt`, or if that is taken as `stem-2.txt` and so on, and returns the name. It blocks, as `createWhole` does. */
export function saveAsNew(stem: string, text: string): string {
  for (let count = 1; ; count++) {
    const file = `${stem}${count > 1 ? `-${count}` : ""}.txt`;
    try {
      createWhole(file, text);
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw named(file, WRITING, error);
    }
  }
}

/** Finds out whether a file can be read, without reading it. */
export function checkReadable(file: string, ifMissing: string): Promise<void> {
  return naming(file, { ...READING, ENOENT: ifMissing }, () => {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? IS_FOLDER : "this is not a plain file");
    accessSync(file, constants.R_OK);
  });
}

/** An old file is replaced only by a new one that is whole. */
export function saveFile(file: string, text: string, mayReplace: boolean): Promise<void> {
  return naming(file, WRITING, () => {
    if (!mayReplace) return createWhole(file, text);
    const draft = draftBeside(file);
    createWhole(draft, text);
    try {
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
