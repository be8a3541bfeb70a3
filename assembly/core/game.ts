import { EventWord, Status } from "../layout";
import { HASH_START, mix, mixWords } from "./hash";
import { allocate, release } from "./heap";
import { Random } from "./random";
import { Cursor, isWithin, Reader } from "./snapshot";

const EVENT_BYTES: usize = EventWord.count * 4;
const RANDOM_BYTES = offsetof<Random>();
/** The largest integer that JavaScript holds exactly. */
const LAST_TICK: u64 = (1 << 53) - 1;

/** What every game has. A handle is the address of one of these. */
@unmanaged
export class Game {
  /** 64 bits, because a headless game passes 2³² ticks within seconds. */
  tick: u64;
  /** What the ticks' searches have cost. Replays have a limit on it. No rule reads it, and the hash leaves it out. */
  work: u64;
  status: Status;
  seed: u32;
  eventCount: u32;
  /** Snapshots copy the fields above byte for byte, and none of those below. */
  events: usize;
  private eventCapacity: u32;
  random: Random;
  /** A hash of the options, which matches a snapshot to its game. */
  fingerprint: u64;
  // The journal of journal.ts, with its sizes in bytes.
  journal: usize;
  journalUsed: u32;
  journalRoom: u32;
  /** How many look-aheads are open. */
  depth: u32;
  /** Whether changes must be noted in the journal. */
  isNoting: bool;

  allocateBase(eventCapacity: u32): bool {
    this.eventCapacity = eventCapacity;
    this.events = allocate(<u64>eventCapacity * EVENT_BYTES);
    this.random = changetype<Random>(allocate(RANDOM_BYTES));
    return this.events !== 0 && changetype<usize>(this.random) !== 0;
  }

  releaseBase(): void {
    release(this.journal);
    release(this.events);
    release(changetype<usize>(this.random));
    release(changetype<usize>(this));
  }

  restart(seed: u32): void {
    assert(this.depth === 0);
    this.tick = 0;
    this.work = 0;
    this.status = Status.running;
    this.seed = seed;
    this.eventCount = 0;
    this.random.seed(seed);
  }

  /** Counts the ticks and forgets the events of the one before. */
  @inline passTicks(count: u32): void {
    this.tick += count;
    this.eventCount = 0;
  }

  /** Events are only for show, so one that does not fit is dropped. */
  emit(type: i32, actor: i32, x: i32, y: i32, value: i32): void {
    if (this.eventCount === this.eventCapacity) return;
    const event = this.events + <usize>this.eventCount * EVENT_BYTES;
    this.eventCount++;
    store<i32>(event + EventWord.type * 4, type);
    store<i32>(event + EventWord.actor * 4, actor);
    store<i32>(event + EventWord.x * 4, x);
    store<i32>(event + EventWord.y * 4, y);
    store<i32>(event + EventWord.value * 4, value);
  }

  hashBase(): u64 {
    return mixWords(mix(mix(HASH_START, this.tick), this.status), changetype<usize>(this.random), 4);
  }

  /** What `transferBase` comes to. */
  @inline get baseBytes(): usize {
    return offsetof<Game>("events") + RANDOM_BYTES + <usize>this.eventCount * EVENT_BYTES;
  }

  /** Saves, loads or measures, as the cursor says. It comes first in a snapshot, where the host reads the tick. */
  transferBase(cursor: Cursor): void {
    cursor.transferFields(changetype<usize>(this), offsetof<Game>("events"));
    cursor.transferFields(changetype<usize>(this.random), RANDOM_BYTES);
    if (this.eventCount > 0) cursor.transfer(this.events, <usize>this.eventCount * EVENT_BYTES);
  }

  /** For a draft: takes the numbers of a snapshot, and points at its generator and events. False if they are invalid. */
  readBase(reader: Reader): bool {
    if (!reader.copyTo(changetype<usize>(this), offsetof<Game>("events"))) return false;
    this.random = changetype<Random>(reader.take(1, RANDOM_BYTES));
    this.events = reader.take(this.eventCount, EVENT_BYTES);
    if (!this.events || this.eventCount > this.eventCapacity) return false;
    return this.tick <= LAST_TICK && isWithin(this.status, Status.running, Status.won) && this.random.isValid;
  }

  eventWord(index: u32, word: EventWord): i32 {
    return load<i32>(this.events + <usize>index * EVENT_BYTES + word * 4);
  }

  copyBase(source: Game): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), offsetof<Game>("events"));
    memory.copy(changetype<usize>(this.random), changetype<usize>(source.random), RANDOM_BYTES);
    if (source.eventCount > 0) memory.copy(this.events, source.events, <usize>source.eventCount * EVENT_BYTES);
  }
}

// The host reads these fields in place.
export const GAME_TICK = offsetof<Game>("tick");
export const GAME_WORK = offsetof<Game>("work");
export const GAME_STATUS = offsetof<Game>("status");
export const GAME_SEED = offsetof<Game>("seed");
export const GAME_EVENT_COUNT = offsetof<Game>("eventCount");
export const GAME_EVENTS = offsetof<Game>("events");
