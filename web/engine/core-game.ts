import { EventWord, Fault } from "../../assembly/layout.ts";
import { checkWhole, isBytes, LARGEST_SEED, unshared } from "./checks.ts";
import { deepFreeze, flatten, hexOf } from "./comparing.ts";
import { bytes, core, withBuffer, wordAt } from "./core.ts";
import { mustBe, OuroError } from "./error.ts";
import { faultError, isNoRoom, outOfMemory } from "./faults.ts";
import { cancelFreeing, freeWhenForgotten } from "./forgotten.ts";
import type { Game, GameEvent, GameState, GameStatus } from "./game.ts";
import { Recorder } from "./replay/recorder.ts";
import { joinSnapshot, splitSnapshot } from "./replay/snapshot.ts";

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
const WORK = core.GAME_WORK.value;
const STATUS = core.GAME_STATUS.value;
const SEED = core.GAME_SEED.value;
const EVENT_COUNT = core.GAME_EVENT_COUNT.value;
const EVENTS = core.GAME_EVENTS.value;
const NEEDS_COMMANDS = "snapshot must be from a game with record: true, since this game records and needs its commands";

/** The reason for the core's latest refusal. */
export function refusal(): OuroError {
  return faultError(core.lastFault(), core.lastFaultDetail());
}

/** Owns a handle, and does for it all that is the same in every game. */
export abstract class CoreGame<Event extends GameEvent, Options extends Game["options"]> implements Game<Event> {
  #handle: number;
  readonly #rules: Rules<Event>;
  #recorder: Recorder | undefined;
  #options: Options | undefined;

  protected constructor(rules: Rules<Event>, handle: number) {
    if (!handle) throw refusal();
    this.#rules = rules;
    this.#handle = handle;
    freeWhenForgotten(this, () => rules.destroy(handle));
  }

  abstract readonly kind: GameState["kind"];
  abstract readonly tickMs: number;
  abstract readonly score: number;
  /** What comparisons need besides the public getters: the hash, and what the methods list. */
  abstract readonly contents: object;
  abstract state(): GameState;
  protected abstract readOptions(): Omit<Options, "seed">;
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

  /** Whatever plays ticks without `step` or `run` must `add` their commands to it. */
  get recorder(): Recorder | undefined {
    return this.#recorder;
  }

  set recorder(recorder: Recorder) {
    this.#recorder = recorder;
  }

  get snapshotSize(): number {
    return this.#rules.snapshotSize(this.handle);
  }

  get status(): GameStatus {
    return STATUSES[wordAt(this.handle + STATUS)];
  }

  get tick(): number {
    return wordAt(this.handle + TICK) + wordAt(this.handle + TICK + 4) * 2 ** 32;
  }

  /** What the ticks so far have cost, the same on every machine: see assembly/snake/state.ts. */
  get work(): number {
    return wordAt(this.handle + WORK) + wordAt(this.handle + WORK + 4) * 2 ** 32;
  }

  get seed(): number {
    return wordAt(this.handle + SEED);
  }

  /** Built at the first read, and again only for another seed. */
  get options(): Options {
    const { seed } = this;
    if (this.#options?.seed !== seed) {
      this.#options = deepFreeze({ ...(this.#options ?? this.readOptions()), seed } as Options);
    }
    return this.#options;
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
    this.#recorder &&= new Recorder(this.#recorder.script);
  }

  clone(): this {
    const copy = this.adopt(this.#rules.clone(this.handle));
    if (this.#recorder) copy.recorder = new Recorder(this.#recorder.script, this.#recorder.tape);
    return copy;
  }

  snapshot(): Uint8Array {
    const size = this.snapshotSize;
    return withBuffer(size, (address) => {
      this.#rules.save(this.handle, address, size);
      try {
        if (this.#recorder) return joinSnapshot(this.#recorder.tape, bytes().subarray(address, address + size));
        return bytes().slice(address, address + size);
      } catch (error) {
        throw isNoRoom(error) ? outOfMemory() : error;
      }
    });
  }

  restore(snapshot: Uint8Array): void {
    this.checkNotDisposed();
    if (!isBytes(snapshot)) throw mustBe("snapshot", "the Uint8Array that snapshot() returned", snapshot);
    const { state, tape } = splitSnapshot(snapshot, this.#recorder?.script);
    if (this.#recorder && !tape) throw new OuroError(NEEDS_COMMANDS);
    withBuffer(state.length, (address) => {
      bytes().set(state, address);
      if (this.#rules.restore(this.handle, address, state.length) !== Fault.none) throw refusal();
    });
    this.#recorder &&= new Recorder(this.#recorder.script, tape);
  }

  /** Runs `play`, and records as many of the commands as it played, even if it then failed. */
  protected recordRun(commands: Uint8Array, stride: number, play: (commands: Uint8Array) => number): number {
    const kept = isBytes(commands) ? unshared(commands) : commands;
    try {
      return play(kept);
    } finally {
      this.#recorder?.add(kept, this.tick, stride);
    }
  }

  replay(): string {
    this.checkNotDisposed();
    if (!this.#recorder) throw new OuroError("replay() needs a game that was made with the option record: true");
    return this.#recorder.write(this);
  }

  hash(): string {
    return hexOf(this.#rules.hash(this.handle));
  }

  toJSON(): object {
    return flatten(this);
  }

  dispose(): void {
    if (this.#handle === 0) return;
    cancelFreeing(this);
    this.#rules.destroy(this.#handle);
    this.#handle = 0;
    this.#recorder = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
