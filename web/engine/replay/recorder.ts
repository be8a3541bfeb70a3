// Records a game's commands, and carries them through its snapshots.

import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { Fault } from "../../../assembly/layout.ts";
import { isBytes } from "../checks.ts";
import { core } from "../core.ts";
import { faultError } from "../error.ts";
import type { Game } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { checksum, NumberReader, pastLimit, pastTicks, pushNumber, unwritable, writeReplay } from "./format.ts";

/** How one game is written in a replay. None of it changes in play. */
export interface Encoding {
  readonly rulesVersion: number;
  /** As the replay holds them, without the seed. */
  readonly options: string;
  readonly bytesPerTick: number;
  /** Every byte is below this. */
  readonly range: number;
  /** What each byte of the command holds before its first change. */
  readonly idle: number;
  readonly mostTicks: number;
  /** The limit that the options are past, if any. */
  readonly excess?: string;
}

/** The commands of a game's first ticks. Laid end to end, they are a row of slots, `bytesPerTick` for each tick. */
export interface Tape {
  readonly ticks: number;
  /** A number for each slot that differs from the tick before: the slots skipped times `range`, plus its byte. */
  readonly changes: string;
  /** The slot after the latest change. */
  readonly nextSlot: number;
  /** The latest tick's command. */
  readonly held: Uint8Array;
}

export function blankTape({ bytesPerTick, idle }: Encoding): Tape {
  return { ticks: 0, changes: "", nextSlot: 0, held: new Uint8Array(bytesPerTick).fill(idle) };
}

/** Visits a tape's changes in order, and returns the slot after the last. Throws if they cannot be read. */
export function forEachChange(changes: string, range: number, visit: (slot: number, byte: number) => void): number {
  let slot = 0;
  for (const numbers = new NumberReader(changes); !numbers.isDone; slot++) {
    const change = numbers.next();
    slot += Math.floor(change / range);
    visit(slot, change % range);
  }
  return slot;
}

/** A string that is added to a little at a time takes many times its length, so changes are joined in batches. */
const BATCH = 1024;
/** From this many ticks on, it pays to look for repeated commands a word at a time. */
const LONG_RUN = 32;

function viewOf(bytes: Uint8Array, length: number): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, length);
}

/** How many of the commands from byte `start` on are the same as the one before. */
function countRepeats(commands: DataView, start: number, stride: number): number {
  const end = commands.byteLength;
  let at = start;
  for (; at + 8 <= end; at += 8) {
    const low = commands.getInt32(at, true) ^ commands.getInt32(at - stride, true);
    if (low | (commands.getInt32(at + 4, true) ^ commands.getInt32(at + 4 - stride, true))) break;
  }
  while (at < end && commands.getUint8(at) === commands.getUint8(at - stride)) at++;
  return Math.floor((at - start) / stride);
}

/** Keeps a game's commands as the text that its replay will hold. Copies share that text. */
export class Recorder {
  readonly encoding: Encoding;
  readonly #held: Uint8Array;
  #ticks: number;
  #nextSlot: number;
  #length: number;
  #joined: string;
  /** The codes of the characters that are not joined yet. */
  #batch: number[] = [];

  constructor(encoding: Encoding, tape: Tape = blankTape(encoding)) {
    this.encoding = encoding;
    this.#held = tape.held.slice();
    this.#ticks = tape.ticks;
    this.#nextSlot = tape.nextSlot;
    this.#joined = tape.changes;
    this.#length = tape.changes.length;
  }

  /** Valid until the next `add`. */
  get tape(): Tape {
    return { ticks: this.#ticks, changes: this.#join(), nextSlot: this.#nextSlot, held: this.#held };
  }

  /** Past a limit, it records no more. */
  get isFull(): boolean {
    return (
      this.#ticks > this.encoding.mostTicks || this.#length > LIMITS.replay.commandsLength || !!this.encoding.excess
    );
  }

  #join(): string {
    this.#joined += String.fromCharCode(...this.#batch);
    this.#batch = [];
    return this.#joined;
  }

  /**
   * Takes the commands that brought the game to `tick`, `stride` bytes for each tick; the rest of each command is 0.
   * Commands that were not played, because the game ended or memory ran out, are thus left out.
   */
  add(commands: ArrayLike<number>, tick: number, stride: number = this.encoding.bytesPerTick): void {
    if (this.isFull) return;
    if (tick === this.#ticks + 1) this.#addTick(commands, 0, stride);
    else this.#addTicks(commands, Math.min(tick, this.encoding.mostTicks + 1) - this.#ticks, stride);
  }

  #addTicks(commands: ArrayLike<number>, count: number, stride: number): void {
    const first = this.#ticks;
    const view = count >= LONG_RUN && isBytes(commands) ? viewOf(commands, count * stride) : undefined;
    for (let done = 0; done < count && !this.isFull; done = this.#ticks - first) {
      const hasChanged = this.#addTick(commands, done * stride, stride);
      if (view && !hasChanged) this.#ticks += countRepeats(view, (done + 1) * stride, stride);
    }
  }

  /** Returns whether the command differs from the one before. */
  #addTick(commands: ArrayLike<number>, at: number, stride: number): boolean {
    const held = this.#held;
    const firstSlot = this.#ticks++ * held.length;
    for (let index = 0; index < held.length; index++) {
      const byte = index < stride ? commands[at + index] : 0;
      if (byte === held[index]) continue;
      held[index] = byte;
      this.#addChange(firstSlot + index, byte);
    }
    return this.#nextSlot > firstSlot;
  }

  #addChange(slot: number, byte: number): void {
    this.#length += pushNumber(this.#batch, (slot - this.#nextSlot) * this.encoding.range + byte);
    this.#nextSlot = slot + 1;
    if (this.#batch.length >= BATCH) this.#join();
  }

  /** Throws if the game, or what has been recorded, is past a limit. */
  write(game: Game & { readonly work: number }): string {
    const { rulesVersion: rules, options } = this.encoding;
    const ticks = this.#ticks;
    const excess =
      this.encoding.excess ??
      pastTicks(ticks, this.encoding) ??
      pastLimit("commandsLength", this.#length) ??
      pastLimit("work", game.work);
    if (excess) throw unwritable(excess);
    const { kind, seed } = game;
    return writeReplay({ game: kind, rules, seed, ticks, hash: game.hash(), options, commands: this.#join() });
  }
}

// A recording game's snapshot: a header, the tape, and then the core's own snapshot.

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
  snapshot.set(utf8fromStringLoose(text), CHECKED_FROM);
  snapshot.set(held, heldAt);
  snapshot.set(state, stateAt);
  snapshot.set(utf8fromStringLoose(MARK + checksum(snapshot.subarray(CHECKED_FROM, stateAt + TICK_END))));
  return snapshot;
}

/** Whether the changes can be read, lie within the tape's ticks, and lead to its `nextSlot` and `held`. */
function isConsistent({ ticks, changes, nextSlot, held }: Tape, encoding: Encoding): boolean {
  const { bytesPerTick, range } = encoding;
  const latest = blankTape(encoding).held;
  try {
    const end = forEachChange(changes, range, (slot, byte) => {
      latest[slot % bytesPerTick] = byte;
    });
    return end === nextSlot && end <= ticks * bytesPerTick && latest.every((byte, index) => byte === held[index]);
  } catch {
    return false;
  }
}

/** A full recorder has stopped counting, so only its game may be further on. */
function endsAt(tape: Tape, state: Uint8Array, encoding: Encoding): boolean {
  const tick = state.subarray(TICK_AT, TICK_END).reduceRight((high, byte) => high * 256 + byte, 0);
  return tape.ticks === tick || (tape.ticks < tick && new Recorder(encoding, tape).isFull);
}

/** With the `encoding` of the game that is to go on recording, it also checks that the tape is sound. */
export function splitSnapshot(given: Uint8Array, encoding?: Encoding): { state: Uint8Array; tape?: Tape } {
  if (given.length === 0) throw faultError(Fault.notASnapshot, 0);
  // A plain view, whose length cannot change between finding room in the core and copying it there.
  const snapshot = new Uint8Array(given.buffer, given.byteOffset, given.length);
  if (String.fromCharCode(snapshot[0], snapshot[1], snapshot[2], snapshot[3]) === CORE_MARK) return { state: snapshot };
  const header = HEADER.exec(utf8toStringLoose(snapshot.subarray(0, LONGEST_HEADER)));
  if (!header) throw faultError(Fault.notASnapshot, 0);
  const [ticks, nextSlot, bytesPerTick, length] = header.slice(2).map(Number);
  const heldAt = header[0].length + length;
  const stateAt = heldAt + bytesPerTick;
  if (header[1] !== checksum(snapshot.subarray(CHECKED_FROM, stateAt + TICK_END))) {
    throw faultError(Fault.snapshotDamaged, 0);
  }
  const changes = utf8toStringLoose(snapshot.subarray(header[0].length, heldAt));
  const held = new Uint8Array(snapshot.subarray(heldAt, stateAt));
  const state = snapshot.subarray(stateAt);
  const tape = { ticks, nextSlot, changes, held };
  if (encoding) {
    if (bytesPerTick !== encoding.bytesPerTick) throw faultError(Fault.snapshotOfOtherOptions, 0);
    if (!endsAt(tape, state, encoding) || !isConsistent(tape, encoding)) throw faultError(Fault.snapshotUnsound, 0);
  }
  return { state, tape };
}
