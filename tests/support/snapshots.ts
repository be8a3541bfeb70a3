// What a forger does: changes a snapshot, and gives it checksums that fit.

import { joinSnapshot, splitSnapshot } from "../../web/engine/replay/recorder.ts";

/** The core's magic, format, checksum and fingerprint. */
export const HEADER_BYTES = 24;
export const UNSOUND = "the snapshot is not a sound state";
const CHECKSUM_AT = 8;
const CHECKED_FROM = 16;

export const viewOfBytes = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function mix(hash: bigint, value: bigint): bigint {
  const product = BigInt.asUintN(64, (hash ^ value) * 0x9e3779b97f4a7c15n);
  return BigInt.asUintN(64, (product ^ (product >> 29n)) + 1n);
}

function checksum(bytes: Uint8Array): bigint {
  const view = viewOfBytes(bytes);
  const lanes = Uint32Array.from({ length: 16 }, (_, lane) => 1 + (lane >> 2));
  const whole = bytes.length & ~63;
  for (let at = 0; at < whole; at += 4) {
    const lane = (at >> 2) & 15;
    const product = Math.imul(lanes[lane] ^ view.getInt32(at, true), 0x2c1b3c6d);
    lanes[lane] = product ^ (product >>> 15);
  }
  const hash = new BigUint64Array(lanes.buffer).reduce(mix, BigInt(bytes.length));
  return bytes.subarray(whole).reduce((sum, byte) => mix(sum, BigInt(byte)), hash);
}

/** A copy of a plain snapshot, with its checksum repaired. */
export function resealed(bytes: Uint8Array): Uint8Array {
  const copy = Uint8Array.from(bytes);
  viewOfBytes(copy).setBigUint64(CHECKSUM_AT, checksum(copy.subarray(CHECKED_FROM)), true);
  return copy;
}

/** A recording game's snapshot, with some fields of its tape replaced. */
export function withTape(snapshot: Uint8Array, change: (tape) => object): Uint8Array {
  const { state, tape } = splitSnapshot(snapshot);
  return joinSnapshot({ ...tape, ...change(tape) }, state);
}
