// Keeps the viewer's tick and snake in the page's address, so that a reload or a copy of it opens at the same place.

import type { Position } from "../../engine/replay/link.ts";
import { type Link, showLink } from "../link.ts";

/** Browsers limit how often a page may change its address, so a moving tick is written only this often. */
const WRITE_EVERY_MS = { playing: 1000, paused: 350 };

/** The first snake is followed unless the link says otherwise. In a match it is a loser, so there every snake is named. */
export function linkAt(link: Link, { tick, snake }: Partial<Position>): Link {
  const isNamed = snake !== undefined && (snake > 0 || link.match !== undefined);
  return { ...link, ...(tick !== undefined && { tick: String(tick) }), ...(isNamed && { snake: String(snake) }) };
}

export class Address {
  readonly #link: Link;
  readonly #position: () => Position;
  #written: Position;
  #sinceMs = 0;

  constructor(link: Link, position: () => Position) {
    this.#link = link;
    this.#position = position;
    this.#written = position();
  }

  write(): void {
    const position = this.#position();
    if (position.tick === this.#written.tick && position.snake === this.#written.snake) return;
    this.#written = position;
    this.#sinceMs = 0;
    showLink(linkAt(this.#link, position), "replace");
  }

  afterFrame(ms: number, isPlaying: boolean): void {
    this.#sinceMs += ms;
    if (this.#sinceMs >= WRITE_EVERY_MS[isPlaying ? "playing" : "paused"]) this.write();
  }
}
