import type { Heading } from "../cabinet.ts";

/** How far a finger moves, in CSS pixels, before it counts: just more than the wobble of a tap. */
const FIRST_STROKE = 12;
/** A turn within one stroke takes more, so that a thumb's natural arc is not read as one. */
const FURTHER_STROKE = 24;
const CLEARLY_ALONG = 1.6;

/** Follows one finger, and names each change of its direction as it happens. */
export class Swipe {
  #x: number;
  #y: number;
  #heading: Heading | undefined;

  constructor(x: number, y: number) {
    this.#x = x;
    this.#y = y;
  }

  get hasMoved(): boolean {
    return this.#heading !== undefined;
  }

  moveTo(x: number, y: number): Heading | undefined {
    const dx = x - this.#x;
    const dy = y - this.#y;
    const along = Math.max(Math.abs(dx), Math.abs(dy));
    const across = Math.min(Math.abs(dx), Math.abs(dy));
    if (along < FIRST_STROKE) return undefined;
    const heading = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    const turns = heading !== this.#heading;
    if (turns && this.hasMoved && along < FURTHER_STROKE) return undefined;
    // A slanting stretch is left behind too, or it would outweigh the turn that follows it.
    this.#x = x;
    this.#y = y;
    if (!turns || (this.hasMoved && along < across * CLEARLY_ALONG)) return undefined;
    this.#heading = heading;
    return heading;
  }
}
