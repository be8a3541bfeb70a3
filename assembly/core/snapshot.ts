import { Fault } from "../layout";
import { refuse } from "./fault";
import { checksum } from "./hash";

/** "OURO" */
const MAGIC: u32 = 0x4f52554f;
/** Raise it whenever the bytes of any game's snapshot change their meaning. */
const FORMAT: u32 = 6;

@unmanaged
class Header {
  magic: u32;
  format: u32;
  /** Of everything after this field. */
  checksum: u64;
  fingerprint: u64;
}

const HEADER_BYTES = offsetof<Header>();
const CHECKED_FROM = offsetof<Header>("fingerprint");

/** For a constant size of 16 bytes or more. It is several times as quick as `memory.copy`, which calls out of WebAssembly. */
export function copyFields(target: usize, source: usize, bytes: usize): void {
  assert(bytes >= 16);
  for (let i: usize = 0; i < bytes - 16; i += 16) v128.store(target + i, v128.load(source + i));
  v128.store(target + bytes - 16, v128.load(source + bytes - 16));
}

export enum Pass {
  measure,
  save,
  load,
}

/** Walks a snapshot's body. A game lists its parts once, and that list measures, saves and loads it. */
@unmanaged
export class Cursor {
  at: u64;
  pass: Pass;

  /** Steps over `bytes` and returns where they begin. */
  @inline take(bytes: usize): usize {
    const start = <usize>this.at;
    this.at += <u64>bytes;
    return start;
  }

  transfer(state: usize, bytes: usize): void {
    const stored = this.take(bytes);
    if (bytes === 0) return;
    if (this.pass === Pass.save) memory.copy(stored, state, bytes);
    else if (this.pass === Pass.load) memory.copy(state, stored, bytes);
  }

  /** See `copyFields`. */
  @inline transferFields(state: usize, bytes: usize): void {
    const stored = this.take(bytes);
    if (this.pass === Pass.measure) return;
    const source = select<usize>(state, stored, this.pass === Pass.save);
    const target = select<usize>(stored, state, this.pass === Pass.save);
    inline.always(copyFields(target, source, bytes));
  }
}

const sharedCursor = changetype<Cursor>(memory.data(offsetof<Cursor>(), 8));

/** Finds the parts of a body that has not been checked yet, whose counts may be anything. */
@unmanaged
export class Reader {
  at: u64;
  end: u64;

  /** Steps over `count` items and returns where they begin, or 0 if the snapshot ends before they do. */
  take(count: u64, itemBytes: usize): usize {
    const start = <usize>this.at;
    this.at += count * <u64>itemBytes;
    return this.at <= this.end ? start : 0;
  }

  /** False, with nothing copied, if the snapshot ends too soon. */
  copyTo(target: usize, bytes: usize): bool {
    const stored = this.take(1, bytes);
    if (stored) memory.copy(target, stored, bytes);
    return stored !== 0;
  }

  /** Whether every part was there, and nothing else. */
  get isDone(): bool {
    return this.at === this.end;
  }
}

const sharedReader = changetype<Reader>(memory.data(offsetof<Reader>(), 8));

export function beginReading(snapshot: usize, size: usize): Reader {
  sharedReader.at = <u64>(snapshot + HEADER_BYTES);
  sharedReader.end = <u64>snapshot + <u64>size;
  return sharedReader;
}

export function isWithin(value: i32, least: i32, most: i32): bool {
  return value >= least && value <= most;
}

export function cursorAt(pass: Pass, at: usize): Cursor {
  sharedCursor.at = <u64>at;
  sharedCursor.pass = pass;
  return sharedCursor;
}

export function beginPass(pass: Pass, snapshot: usize): Cursor {
  return cursorAt(pass, snapshot + HEADER_BYTES);
}

/** Writes the header in front of a finished body. */
export function seal(snapshot: usize, size: usize, fingerprint: u64): void {
  const header = changetype<Header>(snapshot);
  header.magic = MAGIC;
  header.format = FORMAT;
  header.fingerprint = fingerprint;
  header.checksum = checksum(snapshot + CHECKED_FROM, size - CHECKED_FROM);
}

/** Notices damage, but not a forgery, so each game also checks that the state is valid. */
export function verify(snapshot: usize, size: usize, fingerprint: u64): Fault {
  const header = changetype<Header>(snapshot);
  if (size < HEADER_BYTES || header.magic !== MAGIC || header.format !== FORMAT) return refuse(Fault.notASnapshot);
  if (header.checksum !== checksum(snapshot + CHECKED_FROM, size - CHECKED_FROM)) return refuse(Fault.snapshotDamaged);
  return header.fingerprint === fingerprint ? Fault.none : refuse(Fault.snapshotOfOtherOptions);
}
