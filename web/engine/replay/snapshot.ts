// A recording game's snapshot: a header, the tape, and then the core's own snapshot.

import { Fault } from "../../../assembly/layout.ts";
import { core } from "../core.ts";
import { faultError } from "../faults.ts";
import { ascii, fromAscii } from "./ascii.ts";
import { checksum } from "./format.ts";
import { NumberReader } from "./number-reader.ts";
import { Recorder } from "./recorder.ts";
import { blankTape, type Script, type Tape } from "./script.ts";

const CORE_MARK = "OURO";
const MARK = "TAPE";
const HEADER = /^TAPE(\w{8})(\d+),(\d+),(\d+),(\d+);/;
const LONGEST_HEADER = 64;
const CORE_HEADER_BYTES = 24;
const TICK_AT = CORE_HEADER_BYTES + core.GAME_TICK.value;
/** The core's snapshot starts with its checksum and its tick, so summing up to here ties the tape to that state. */
const TICK_END = TICK_AT + 8;
const CHECKED_FROM = MARK.length + 8;

export function joinSnapshot({ ticks, nextSlot, held, changes }: Tape, state: Uint8Array): Uint8Array {
  const text = `${ticks},${nextSlot},${held.length},${changes.length};${changes}`;
  const heldAt = CHECKED_FROM + text.length;
  const stateAt = heldAt + held.length;
  const snapshot = new Uint8Array(stateAt + state.length);
  snapshot.set(ascii(text), CHECKED_FROM);
  snapshot.set(held, heldAt);
  snapshot.set(state, stateAt);
  snapshot.set(ascii(MARK + checksum(snapshot.subarray(CHECKED_FROM, stateAt + TICK_END))));
  return snapshot;
}

/** Whether the changes can be read, lie within the tape's ticks, and lead to its `nextSlot` and `held`. */
function isConsistent({ ticks, changes, nextSlot, held }: Tape, script: Script): boolean {
  const { lanes, range } = script;
  const latest = blankTape(script).held;
  let slot = -1;
  try {
    for (const numbers = new NumberReader(changes); !numbers.isDone; ) {
      const change = numbers.next();
      slot += 1 + Math.floor(change / range);
      latest[slot % lanes] = change % range;
    }
  } catch {
    return false;
  }
  return slot + 1 === nextSlot && nextSlot <= ticks * lanes && latest.every((byte, lane) => byte === held[lane]);
}

/** A full recorder has stopped counting, so only its game may be further on. */
function endsAt(tape: Tape, state: Uint8Array, script: Script): boolean {
  const tick = state.subarray(TICK_AT, TICK_END).reduceRight((high, byte) => high * 256 + byte, 0);
  return tape.ticks === tick || (tape.ticks < tick && new Recorder(script, tape).isFull);
}

/** With the `script` of the game that is to go on recording, it also checks that the tape is sound. */
export function splitSnapshot(given: Uint8Array, script?: Script): { state: Uint8Array; tape?: Tape } {
  if (given.length === 0) throw faultError(Fault.notASnapshot, 0);
  // A plain view, whose length cannot change between finding room in the core and copying it there.
  const snapshot = new Uint8Array(given.buffer, given.byteOffset, given.length);
  if (String.fromCharCode(snapshot[0], snapshot[1], snapshot[2], snapshot[3]) === CORE_MARK) return { state: snapshot };
  const header = HEADER.exec(fromAscii(snapshot.subarray(0, LONGEST_HEADER)));
  if (!header) throw faultError(Fault.notASnapshot, 0);
  const [ticks, nextSlot, lanes, length] = header.slice(2).map(Number);
  const heldAt = header[0].length + length;
  const stateAt = heldAt + lanes;
  if (header[1] !== checksum(snapshot.subarray(CHECKED_FROM, stateAt + TICK_END))) {
    throw faultError(Fault.snapshotDamaged, 0);
  }
  const changes = fromAscii(snapshot.subarray(header[0].length, heldAt));
  const held = new Uint8Array(snapshot.subarray(heldAt, stateAt));
  const state = snapshot.subarray(stateAt);
  const tape = { ticks, nextSlot, changes, held };
  if (script) {
    if (lanes !== script.lanes) throw faultError(Fault.snapshotOfOtherOptions, 0);
    if (!endsAt(tape, state, script) || !isConsistent(tape, script)) throw faultError(Fault.snapshotUnsound, 0);
  }
  return { state, tape };
}
