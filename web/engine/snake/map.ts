// Pictures of a board from afar, for a painter. Not part of the public surface.

import { PALETTE_BODY } from "../../../assembly/layout.ts";
import { allocate, bytes, core } from "../core.ts";
import { Cell } from "./names.ts";
import type { Area } from "./survey.ts";
import type { SnakeGame } from "./types.ts";

/** The map has one cell for each block of 2^`MAP_LEVEL` cells a side. */
const MAP_LEVEL = 3;
const PALETTE_ENTRIES = 16;
/** SIMD reads and writes run a little past their last cell. */
const SLACK = 64;

type Rgb = readonly [red: number, green: number, blue: number];

export interface Colours {
  readonly floor: Rgb;
  readonly wall: Rgb;
  readonly food: Rgb;
  readonly portal: Rgb;
  /** By the heading with which a cell was entered. A block of several cells takes the first. */
  readonly body: readonly [up: Rgb, right: Rgb, down: Rgb, left: Rgb];
}

/** The blocks of 2^`level` cells a side that cover an area of cells. */
export function blocksOver({ left, top, right, bottom }: Area, level: number): Area {
  return {
    left: left >> level,
    top: top >> level,
    right: ((right - 1) >> level) + 1,
    bottom: ((bottom - 1) >> level) + 1,
  };
}

interface Plane {
  readonly address: number;
  readonly stride: number;
  readonly width: number;
  readonly height: number;
}

function shrinkInto(target: number, targetStride: number, plane: Plane, blocks: Area, level: number): void {
  const [x, y] = [blocks.left << level, blocks.top << level];
  const width = Math.min(plane.width, blocks.right << level) - x;
  const height = Math.min(plane.height, blocks.bottom << level) - y;
  core.shrink(plane.address + y * plane.stride + x, plane.stride, width, height, level, target, targetStride);
}

/**
 * Pictures of a board at any scale. Near ones come from the grid, and far ones from a small map of it, which the
 * caller refreshes a part at a time: so no picture reads more than 16 cells for each of its pixels, or the map.
 */
export class Survey {
  readonly #game: SnakeGame;
  readonly #map: Plane;
  #work = { address: 0, size: 0 };
  #pixels = new Uint8ClampedArray(0);

  constructor(game: SnakeGame) {
    const board = { left: 0, top: 0, right: game.width, bottom: game.height };
    const { right: width, bottom: height } = blocksOver(board, MAP_LEVEL);
    this.#game = game;
    this.#map = { address: allocate(width * height + SLACK), stride: width, width, height };
    this.refresh(board);
  }

  #grid(): Plane {
    const { grid, stride, width, height } = this.#game;
    return { address: grid.byteOffset, stride, width, height };
  }

  /** Brings the map up to date over an area of cells, which lies on the board. */
  refresh(cells: Area): void {
    const blocks = blocksOver(cells, MAP_LEVEL);
    const { address, stride } = this.#map;
    shrinkInto(address + blocks.top * stride + blocks.left, stride, this.#grid(), blocks, MAP_LEVEL);
  }

  /** An RGBA pixel for each of the blocks, valid until the next call. */
  pixels(blocks: Area, level: number, colours: Colours): Uint8ClampedArray<ArrayBuffer> {
    const [width, height] = [blocks.right - blocks.left, blocks.bottom - blocks.top];
    const size = width * height * 4;
    const palette = this.#reserve(3 * PALETTE_ENTRIES + size + SLACK + width * height);
    // Aligned, since copying out of a shared memory is otherwise done a byte at a time.
    const pixels = palette + 3 * PALETTE_ENTRIES;
    const cells = pixels + size + SLACK;
    writePalette(palette, colours);
    const [plane, steps] = level < MAP_LEVEL ? [this.#grid(), level] : [this.#map, level - MAP_LEVEL];
    if (steps === 0) {
      const first = plane.address + blocks.top * plane.stride + blocks.left;
      core.colour(first, plane.stride, width, height, palette, pixels);
    } else {
      shrinkInto(cells, width, plane, blocks, steps);
      core.colour(cells, width, width, height, palette, pixels);
    }
    // `ImageData` takes no view of a shared memory.
    if (this.#pixels.length < size) this.#pixels = new Uint8ClampedArray(size * 2);
    this.#pixels.set(bytes().subarray(pixels, pixels + size));
    return this.#pixels.subarray(0, size);
  }

  #reserve(size: number): number {
    if (size > this.#work.size) {
      const address = allocate(size * 2 + SLACK);
      core.release(this.#work.address);
      this.#work = { address, size: size * 2 };
    }
    return this.#work.address;
  }

  /** Once, when the game is done with. */
  dispose(): void {
    core.release(this.#map.address);
    core.release(this.#work.address);
  }
}

function writePalette(address: number, { floor, wall, food, portal, body }: Colours): void {
  const memory = bytes();
  const write = (entry: number, colour: Rgb): void => {
    for (const [channel, value] of colour.entries()) memory[address + channel * PALETTE_ENTRIES + entry] = value;
  };
  write(Cell.empty, floor);
  write(Cell.wall, wall);
  write(Cell.food, food);
  write(Cell.portal, portal);
  for (const [heading, colour] of body.entries()) write(PALETTE_BODY + heading, colour);
}
