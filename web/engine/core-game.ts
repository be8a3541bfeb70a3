// The two parts that each kind of game fills in: its definition, and a subclass of `CoreGame`.

import * as v from "valibot";
import { EventWord, Fault } from "../../assembly/layout.ts";
import { checkWhole, fields, isBytes, parseOptions, unshared, whole } from "./checks.ts";
import { deepFreeze, flatten, hexOf } from "./comparing.ts";
import { bytes, core, refusal, withBuffer, withCopy, wordAt, words } from "./core.ts";
import { CoreObject } from "./core-object.ts";
import { isNoRoom, mustBe, OuroError, outOfMemory } from "./error.ts";
import type { Game, GameEvent, GameKind, GameState, GameStatus } from "./game.ts";
import { LIMITS } from "./limits.ts";
import type { FieldTexts } from "./replay/format.ts";
import { type Encoding, joinSnapshot, Recorder, splitSnapshot } from "./replay/recorder.ts";

/** All that replays and the command know of a kind of game. `games.ts` lists them. */
export interface GameDefinition<Played extends Game = Game> {
  /** The newest that it can play. Raise it when the same commands would play differently, and keep the old rules. */
  readonly rulesVersion: number;
  readonly modes: readonly string[];
  /** Checks the options, fills in the defaults, and makes the game at tick 0. */
  create(options: object): Played;
  encode(options: Played["options"]): Encoding;
  /** The reverse of `encode`. The options that it returns have passed the same checks as a caller's. */
  decode(fields: FieldTexts, seed: number): Played["options"];
  /** Whether a byte below the encoding's `range` may stand at this index of a tick's command. By default all may. */
  isCommandByte?(byte: number, index: number): boolean;
  /** Plays encoded commands, `bytesPerTick` for each tick, until the game ends. */
  play(game: Played, commands: Uint8Array): void;
  /** Whether a death or a continue takes the score away. A record is then the highest score reached, not the last. */
  losesScore(options: Played["options"]): boolean;
  /** Whether no commands can end it. */
  isEndless(options: Played["options"]): boolean;
}

/** The functions that the core exports for every kind of game. */
export interface CoreFunctions<Event> {
  destroy(handle: number): void;
  reset(handle: number, seed: number): number;
  clone(handle: number): number;
  mark(handle: number): number;
  rewind(handle: number, depth: number): void;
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
const NEEDS_COMMANDS =
  "snapshot must be from a game with record: true, outside lookAhead(), since this game records and needs its commands";
const SYNCHRONOUS = "a function that has finished when it returns";

const luck = fields({ seed: v.optional(whole(0, LIMITS.seed)) });

/** A count of 64 bits. */
function longAt(address: number): number {
  const view = words();
  const low = view[address >>> 2];
  const high = view[(address >>> 2) + 1];
  // Small integers are quicker than the product, which is a float.
  return high === 0 ? low : low + high * 2 ** 32;
}

/** The usual options go round the schema, which takes longer than a tick. */
function seedOf(options: { readonly seed?: number }): number | undefined {
  let isUsual = options?.constructor === Object;
  for (const key in options) isUsual &&= key === "seed";
  const { seed } = isUsual ? options : parseOptions(luck, options);
  return seed === undefined ? seed : checkWhole("seed", seed, 0, LIMITS.seed);
}

/** Async functions and generators have a tag. They would go on playing after the game was put back. */
function checkSynchronous(play: unknown): void {
  if (typeof play !== "function") throw mustBe("lookAhead's argument", "a function", play);
  const tag = (play as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  if (tag) throw new OuroError(`lookAhead() takes ${SYNCHRONOUS}, not an async function or a generator`);
}

/** The getters that every game has, and that test runners compare. */
export const GAME_GETTERS = ["status", "tick", "tickMs", "score", "seed"] as const;

/** What is the same in every game. */
export abstract class CoreGame<Event extends GameEvent, Options extends Game["options"]>
  extends CoreObject
  implements Game<Event>
{
  readonly #functions: CoreFunctions<Event>;
  #recorder: Recorder | undefined;
  #options: Options | undefined;
  /** How many calls of `lookAhead` are under way. */
  #depth = 0;
  readonly #undos: (() => void)[] = [];

  protected constructor(functions: CoreFunctions<Event>, handle: number) {
    super(handle, functions.destroy, "the game was");
    this.#functions = functions;
  }

  abstract readonly kind: GameKind;
  abstract readonly tickMs: number;
  abstract readonly score: number;
  /** What comparisons need besides the public getters: the hash, and what the methods list. */
  abstract readonly contents: object;
  abstract state(): GameState;
  protected abstract readOptions(): Omit<Options, "seed">;
  /** Wraps the handle of a clone. */
  protected abstract adopt(handle: number): this;

  /** Whatever plays ticks without `step` or `run` must `add` their commands to it. A look-ahead has none. */
  get recorder(): Recorder | undefined {
    return this.#depth === 0 ? this.#recorder : undefined;
  }

  set recorder(recorder: Recorder) {
    this.#recorder = recorder;
  }

  get snapshotSize(): number {
    return this.#functions.snapshotSize(this.handle);
  }

  get status(): GameStatus {
    return STATUSES[wordAt(this.handle + STATUS)];
  }

  get tick(): number {
    return longAt(this.handle + TICK);
  }

  /** What the ticks so far have cost, the same on every machine: see assembly/snake/state.ts. */
  get work(): number {
    return longAt(this.handle + WORK);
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
      events.push(this.#functions.readEvent(read(type), read(actor), read(x), read(y), read(value)));
    }
    return events;
  }

  lookAhead<Result>(play: () => Result, options?: { readonly seed?: number }): Result {
    checkSynchronous(play);
    const seed = options === undefined ? undefined : seedOf(options);
    const { handle } = this;
    const depth = this.#depth;
    const undos = this.#undos.length;
    if (depth === LIMITS.lookAheadDepth) throw new OuroError(`lookAhead() nests at most ${depth} deep`);
    if (this.#functions.mark(handle) !== Fault.none) throw refusal();
    this.#depth = depth + 1;
    try {
      if (seed !== undefined) core.changeLuck(handle, seed);
      const result = play();
      if (typeof (result as PromiseLike<unknown> | undefined)?.then !== "function") return result;
      throw new OuroError(`lookAhead() takes ${SYNCHRONOUS}, not one that returns a promise`);
    } finally {
      // Unless `dispose` has ended it already.
      if (this.#depth > depth) {
        this.#functions.rewind(handle, depth);
        this.#depth = depth;
        while (this.#undos.length > undos) this.#undos.pop()?.();
      }
    }
  }

  /** For state outside the core: calls `undo` when the current look-ahead ends, if there is one. */
  onPutBack(undo: () => void): void {
    if (this.#depth > 0) this.#undos.push(undo);
  }

  #checkNotLookingAhead(call: string, advice: string): void {
    if (this.#depth > 0) throw new OuroError(`${call} cannot be used inside lookAhead(): ${advice}`);
  }

  reset(seed: number = this.seed): void {
    this.#checkNotLookingAhead("reset()", "reset a clone");
    if (this.#functions.reset(this.handle, checkWhole("seed", seed, 0, LIMITS.seed)) !== Fault.none) throw refusal();
    this.#recorder &&= new Recorder(this.#recorder.encoding);
  }

  clone(): this {
    const copy = this.adopt(this.#functions.clone(this.handle));
    const { recorder } = this;
    if (recorder) copy.recorder = new Recorder(recorder.encoding, recorder.tape);
    return copy;
  }

  snapshot(): Uint8Array {
    const size = this.snapshotSize;
    return withBuffer(size, (address) => {
      this.#functions.save(this.handle, address, size);
      try {
        if (this.recorder) return joinSnapshot(this.recorder.tape, bytes().subarray(address, address + size));
        return bytes().slice(address, address + size);
      } catch (error) {
        throw isNoRoom(error) ? outOfMemory() : error;
      }
    });
  }

  restore(snapshot: Uint8Array): void {
    this.checkNotDisposed();
    this.#checkNotLookingAhead("restore()", "nest another lookAhead(), or restore a clone");
    if (!isBytes(snapshot)) throw mustBe("snapshot", "the Uint8Array that snapshot() returned", snapshot);
    const { state, tape } = splitSnapshot(snapshot, this.#recorder?.encoding);
    if (this.#recorder && !tape) throw new OuroError(NEEDS_COMMANDS);
    const fault = withCopy(state, (address) => this.#functions.restore(this.handle, address, state.length));
    if (fault !== Fault.none) throw refusal();
    this.#recorder &&= new Recorder(this.#recorder.encoding, tape);
  }

  /** Runs `play`, and records as many of the commands as it played, even if it then failed. */
  protected recordRun(commands: Uint8Array, stride: number, play: (commands: Uint8Array) => number): number {
    const kept = isBytes(commands) ? unshared(commands) : commands;
    try {
      return play(kept);
    } finally {
      this.recorder?.add(kept, this.tick, stride);
    }
  }

  replay(): string {
    this.checkNotDisposed();
    this.#checkNotLookingAhead("replay()", "nothing is recorded there");
    if (!this.#recorder) throw new OuroError("replay() needs a game that was made with the option record: true");
    return this.#recorder.write(this);
  }

  hash(): string {
    return hexOf(this.#functions.hash(this.handle));
  }

  toJSON(): object {
    return flatten(this);
  }

  override dispose(): void {
    if (this.#depth > 0) this.#functions.rewind(this.handle, 0);
    this.#depth = 0;
    super.dispose();
    this.#recorder = undefined;
  }
}
