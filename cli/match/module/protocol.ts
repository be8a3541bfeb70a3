// What a table, a module's process and that process's watchdog share. Requests and answers are lines of JSON, on pipes
// of their own, so that nothing which a module prints can be taken for one.

import { writeSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { SnakeOptions } from "../../../web/engine/index.ts";
import type { Answer, Fault } from "../player.ts";

export const REQUESTS_FD = 3;
export const ANSWERS_FD = 4;

export interface NewGame {
  /** Their seed is the seat's, not the game's. */
  readonly options: SnakeOptions & { readonly seed: number };
  readonly snake: number;
}

/** `ms` is the time allowed, and `snapshot` is in base64. `end` asks what went wrong after a game's last move. */
export type Request =
  | { readonly ms: number; readonly load: string; readonly seed: number }
  | { readonly ms: number; readonly end: true }
  | { readonly ms: number; readonly snapshot: string; readonly start?: NewGame };

/** After `last`, the process is of no more use. */
export type Reply = Answer | { readonly last: Fault };

export function reply(message: Reply): void {
  writeSync(ANSWERS_FD, `${JSON.stringify(message)}\n`);
}

/** The words of the array that the watchdog reads. `turn` counts up while all is well, and is `SEIZED` once it is not. */
export const Shared = { turn: 0, ms: 1 } as const;
export const SEIZED = -1;

export function tooSlow(ms: number, place?: string): Fault {
  return { kind: "timeout", message: `took more than ${ms} ms`, place };
}

/** Where a process can lead a group, ending the group also ends whatever the module has started. */
export const HAS_GROUPS: boolean = process.platform !== "win32";

export function kill(pid: number): void {
  try {
    process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

export interface Frame {
  /** A path or a URL. */
  readonly source: string;
  readonly line: number | string;
  readonly column: number | string;
}

const STARTED_IN = process.cwd();

/** The innermost frame in the user's own code, or failing that in a package of theirs. */
export function placeOf(frames: readonly Frame[]): string | undefined {
  const theirs = frames
    .map((frame) => ({ ...frame, file: frame.source.startsWith("file:") ? fileURLToPath(frame.source) : frame.source }))
    .filter(({ file }) => isAbsolute(file) && !file.startsWith(import.meta.dirname + sep));
  const frame = theirs.find(({ file }) => !file.includes(`${sep}node_modules${sep}`)) ?? theirs.at(0);
  if (!frame) return undefined;
  const near = relative(STARTED_IN, frame.file);
  return `${near.startsWith("..") ? frame.file : near}:${frame.line}:${frame.column}`;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
