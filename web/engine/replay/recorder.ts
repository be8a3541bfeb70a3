import type { Game } from "../game.ts";
import { unwritable } from "./damage.ts";
import { RULES_VERSIONS, writeReplay } from "./format.ts";
import { LONGEST_COMMANDS, MOST_WORK, overLimit } from "./limits.ts";
import { writeNumber } from "./numbers.ts";
import { blankTape, type Script, type Tape } from "./script.ts";

/** A string that is added to a little at a time takes many times its length, so changes are joined in batches. */
const BATCH = 256;

/** Keeps a game's commands as the text that its replay will hold. Copies share that text. */
export class Recorder {
  readonly script: Script;
  readonly #held: Uint8Array;
  #ticks: number;
  #nextSlot: number;
  #length: number;
  #joined: string;
  #batch: string[] = [];

  constructor(script: Script, tape: Tape = blankTape(script)) {
    this.script = script;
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

  /** Past a limit, it takes no more. */
  get isFull(): boolean {
    return this.#ticks > this.script.mostTicks || this.#length > LONGEST_COMMANDS || !!this.script.excess;
  }

  #join(): string {
    this.#joined += this.#batch.join("");
    this.#batch = [];
    return this.#joined;
  }

  /**
   * Takes the commands that brought the game to `tick`, `stride` bytes for each tick; lanes past those hold 0.
   * Commands that were not played, because the game ended or memory ran out, are thus left out.
   */
  add(commands: ArrayLike<number>, tick: number, stride: number = this.script.lanes): void {
    const { lanes, range } = this.script;
    const held = this.#held;
    for (let at = 0; this.#ticks < tick && !this.isFull; at += stride, this.#ticks++) {
      for (let lane = 0; lane < lanes; lane++) {
        const byte = lane < stride ? commands[at + lane] : 0;
        if (byte === held[lane]) continue;
        const slot = this.#ticks * lanes + lane;
        const change = writeNumber((slot - this.#nextSlot) * range + byte);
        held[lane] = byte;
        this.#nextSlot = slot + 1;
        this.#length += change.length;
        if (this.#batch.push(change) === BATCH) this.#join();
      }
    }
  }

  /** Throws if `work`, or what has been recorded, is past a limit. */
  #checkLimits(work: number): void {
    const { mostTicks, excess } = this.script;
    if (excess) throw unwritable(excess);
    if (this.#ticks > mostTicks) throw unwritable(overLimit("ticks of this game", mostTicks));
    if (this.#length > LONGEST_COMMANDS) throw unwritable(overLimit("characters of commands", LONGEST_COMMANDS));
    if (work > MOST_WORK) throw unwritable(overLimit("units of work", MOST_WORK));
  }

  write(game: Game & { readonly work: number }): string {
    this.#checkLimits(game.work);
    const { game: name, options } = this.script;
    const ticks = this.#ticks;
    const rules = RULES_VERSIONS[name];
    return writeReplay({
      game: name,
      rules,
      seed: game.seed,
      ticks,
      hash: game.hash(),
      options,
      commands: this.#join(),
    });
  }
}
