import { EventWord, Fault } from "../../assembly/layout.ts";
import { checkWhole, isBytes, LARGEST_SEED } from "./checks.ts";
import { bytes, core, withBuffer, wordAt } from "./core.ts";
import { mustBe, OuroError } from "./error.ts";
import { faultError, outOfMemory } from "./faults.ts";
import { cancelFreeing, freeWhenForgotten } from "./forgotten.ts";
import type { Game, GameEvent, GameStatus } from "./game.ts";

/** A kind of game as the core offers it: one table of functions over a handle. */
export interface Rules<Event> {
  destroy(handle: number): void;
  reset(handle: number, seed: number): number;
  clone(handle: number): number;
  snapshotSize(handle: number): number;
  save(handle: number, snapshot: number, size: number): void;
  restore(handle: number, snapshot: number, size: number): number;
  hash(handle: number): bigint;
  readEvent(type: number, actor: number, x: number, y: number, value: number): Event;
}

const STATUSES: readonly GameStatus[] = ["running", "over", "won"];
const TICK = core.GAME_TICK.value;
const STATUS = core.GAME_STATUS.value;
const SEED = core.GAME_SEED.value;
const EVENT_COUNT = core.GAME_EVENT_COUNT.value;
const EVENTS = core.GAME_EVENTS.value;

/** The reason for the core's latest refusal. */
export function refusal(): OuroError {
  return faultError(core.lastFault(), core.lastFaultDetail());
}

/** Owns a handle, and does for it all that is the same in every game. */
export abstract class CoreGame<Event extends GameEvent> implements Game<Event> {
  #handle: number;
  readonly #rules: Rules<Event>;

  protected constructor(rules: Rules<Event>, handle: number) {
    if (!handle) throw refusal();
    this.#rules = rules;
    this.#handle = handle;
    freeWhenForgotten(this, () => rules.destroy(handle));
  }

  abstract readonly tickMs: number;
  abstract readonly score: number;
  /** A game like this one round another handle. */
  protected abstract adopt(handle: number): this;

  protected checkNotDisposed(): void {
    if (this.#handle === 0) throw new OuroError("the game was used after dispose()");
  }

  /** Negative past 2 GiB, which both the core and `wordAt` take as it is. */
  get handle(): number {
    this.checkNotDisposed();
    return this.#handle;
  }

  get status(): GameStatus {
    return STATUSES[wordAt(this.handle + STATUS)];
  }

  get tick(): number {
    return wordAt(this.handle + TICK) + wordAt(this.handle + TICK + 4) * 2 ** 32;
  }

  get seed(): number {
    return wordAt(this.handle + SEED);
  }

  events(): Event[] {
    const events: Event[] = [];
    let at = wordAt(this.handle + EVENTS);
    const read = (word: EventWord): number => wordAt(at + word * 4) | 0;
    for (let left = wordAt(this.handle + EVENT_COUNT); left > 0; left--, at += EventWord.count * 4) {
      const { type, actor, x, y, value } = EventWord;
      events.push(this.#rules.readEvent(read(type), read(actor), read(x), read(y), read(value)));
    }
    return events;
  }

  reset(seed: number = this.seed): void {
    if (this.#rules.reset(this.handle, checkWhole("seed", seed, 0, LARGEST_SEED)) !== Fault.none) throw refusal();
  }

  clone(): this {
    return this.adopt(this.#rules.clone(this.handle));
  }

  snapshot(): Uint8Array {
    const size = this.#rules.snapshotSize(this.handle);
    return withBuffer(size, (address) => {
      this.#rules.save(this.handle, address, size);
      try {
        return bytes().slice(address, address + size);
      } catch {
        throw outOfMemory();
      }
    });
  }

  restore(snapshot: Uint8Array): void {
    const handle = this.handle;
    if (!isBytes(snapshot)) throw mustBe("snapshot", "the Uint8Array that snapshot() returned", snapshot);
    const size = snapshot.length;
    withBuffer(size, (address) => {
      // A view of the core's own memory is empty if lending the buffer detached it.
      if (snapshot.length > 0) bytes().set(snapshot, address);
      if (this.#rules.restore(handle, address, snapshot.length) !== Fault.none) throw refusal();
    });
  }

  hash(): string {
    return BigInt.asUintN(64, this.#rules.hash(this.handle)).toString(16).padStart(16, "0");
  }

  dispose(): void {
    if (this.#handle === 0) return;
    cancelFreeing(this);
    this.#rules.destroy(this.#handle);
    this.#handle = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
