import { clamp } from "../../../paint/motion.ts";
import type { Camera } from "../../../paint/snake/camera.ts";

// Cell sizes are in CSS pixels.
const WHOLE_BOARD = 0;
const CLOSEST = 64;

/** Decides the zoom. A camera that cannot follow the head would show bare ground, so then it shows the whole board. */
export class Framing {
  readonly #camera: Pick<Camera, "zoomTo">;
  readonly #first: number;
  #cell = WHOLE_BOARD;
  #following = true;
  /** Where to come back to, unless the viewer has zoomed since. */
  #closeUp: number | undefined;

  constructor(camera: Pick<Camera, "zoomTo">, first: number) {
    this.#camera = camera;
    this.#first = first;
    this.#zoomTo(first);
  }

  /** A frame of the opening, which pulls out by itself. */
  open(cell: number, following: boolean): void {
    this.#following = following;
    this.#closeUp = following ? undefined : this.#first;
    this.#zoomTo(cell);
  }

  /** The viewer's own zoom. At `fitting` the whole board shows. */
  zoomBy(factor: number, fitting: number): void {
    this.#closeUp = undefined;
    const cell = clamp(Math.max(this.#cell, fitting) * factor, 0, CLOSEST);
    this.#zoomTo(cell > fitting ? cell : WHOLE_BOARD);
  }

  follow(following: boolean): void {
    if (following === this.#following) return;
    this.#following = following;
    const closeUp = this.#closeUp;
    this.#closeUp = following ? undefined : this.#cell;
    this.#zoomTo(following ? (closeUp ?? this.#cell) : WHOLE_BOARD);
  }

  #zoomTo(cell: number): void {
    this.#cell = cell;
    this.#camera.zoomTo(cell);
  }
}
