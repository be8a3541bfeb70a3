// A recording game's snapshot: a header, the tape, and then the core's own snapshot.

import { Fault } from "../../assembly/layout.ts";
import { faultError } from "../faults.ts";
import { ascii, fromAscii } from "./ascii.ts";
import { checksum } from "./format.ts";
import type { Tape } from "./script.ts";

const CORE_MARK = "OURO";
const MARK = "TAPE";
const HEADER = /^TAPE(\w{8})(\d+),(\d+),(\d+),(\d+);/;
const LONGEST_HEADER = 64;
/** The start of the core's snapshot holds its checksum, so summing it ties the tape to that state. */
const CORE_HEADER_BYTES = 16;
const CHECKED_FROM = MARK.length + 8;

export function joinSnapshot({ ticks, nextSlot, held, changes }: Tape, state: Uint8Array): Uint8Array {
  const text = `${ticks},${nextSlot},${held.length},${changes.length};${changes}`;
  const heldAt = CHECKED_FROM + text.length;
  const stateAt = heldAt + held.length;
  const snapshot = new Uint8Array(stateAt + state.length);
  snapshot.set(ascii(text), CHECKED_FROM);
  snapshot.set(held, heldAt);
  snapshot.set(state, stateAt);
  snapshot.set(ascii(MARK + checksum(snapshot.subarray(CHECKED_FROM, stateAt + CORE_HEADER_BYTES))));
  return snapshot;
}

export function splitSnapshot(snapshot: Uint8Array): { state: Uint8Array; tape?: Tape } {
  if (String.fromCharCode(snapshot[0], snapshot[1], snapshot[2], snapshot[3]) === CORE_MARK) return { state: snapshot };
  const header = HEADER.exec(fromAscii(snapshot.subarray(0, LONGEST_HEADER)));
  if (!header) throw faultError(Fault.notASnapshot, 0);
  const [ticks, nextSlot, lanes, length] = header.slice(2).map(Number);
  const heldAt = header[0].length + length;
  const stateAt = heldAt + lanes;
  if (header[1] !== checksum(snapshot.subarray(CHECKED_FROM, stateAt + CORE_HEADER_BYTES))) {
    throw faultError(Fault.snapshotDamaged, 0);
  }
  const changes = fromAscii(snapshot.subarray(header[0].length, heldAt));
  const held = new Uint8Array(snapshot.subarray(heldAt, stateAt));
  return { state: snapshot.subarray(stateAt), tape: { ticks, nextSlot, changes, held } };
}
