import { Fault } from "../layout";
import { refuse } from "./fault";
import { checksum } from "./hash";

/** "OURO" */
const MAGIC: u32 = 0x4f52554f;
/** Raise it whenever the bytes of any game's snapshot change their meaning. */
const FORMAT: u32 = 3;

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
}

const sharedCursor = changetype<Cursor>(memory.data(offsetof<Cursor>(), 8));

export function beginPass(pass: Pass, snapshot: usize): Cursor {
  sharedCursor.at = <u64>(snapshot + HEADER_BYTES);
  sharedCursor.pass = pass;
  return sharedCursor;
}

/** Writes the header in front of a finished body. */
export function seal(snapshot: usize, size: usize, fingerprint: u64): void {
  const header = changetype<Header>(snapshot);
  header.magic = MAGIC;
  header.format = FORMAT;
  header.fingerprint = fingerprint;
  header.checksum = checksum(snapshot + CHECKED_FROM, size - CHECKED_FROM);
}

export function verify(snapshot: usize, size: usize, fingerprint: u64): Fault {
  const header = changetype<Header>(snapshot);
  if (size < HEADER_BYTES || header.magic !== MAGIC || header.format !== FORMAT) return refuse(Fault.notASnapshot);
  if (header.checksum !== checksum(snapshot + CHECKED_FROM, size - CHECKED_FROM)) return refuse(Fault.snapshotDamaged);
  return header.fingerprint === fingerprint ? Fault.none : refuse(Fault.snapshotOfOtherOptions);
}
