import type { Point, SnakeGame } from "../../engine/index.ts";
import { type Area, blocksOver, type Colours, Survey } from "../../engine/snake/survey.ts";
import { lerp } from "../motion.ts";
import type { Rgb } from "../shapes.ts";
import { offscreen } from "../surface.ts";
import { liveryColour } from "./liveries.ts";
import { isInView, type View } from "./view.ts";

/** How many cells of the board are read into the map each frame: usually, and after the snake has leapt. */
const ROLLING_CELLS = 2 ** 20;
const LEAP_CELLS = 2 ** 24;
/** The map is kept exact this far round the head and the tail, where ordinary ticks change it. */
const NEAR = 16;
/** In a game of several snakes, all but the first, which is painted over them. */
const RIVALS: Rgb = [122, 168, 214];
/** A frame's cost must not follow the first snake's length, so only this much of it is picked out. */
const PICKED_OUT = 1000;

/** Food, portals and a crowd fade as blocks grow, since soon every block would hold some. */
function coloursAt(colours: Colours, level: number, several: boolean): Colours {
  const faded = (colour: Rgb, share: number): Rgb => {
    const mix = (channel: 0 | 1 | 2): number => lerp(colours.floor[channel], colour[channel], share);
    return [mix(0), mix(1), mix(2)];
  };
  const crowd = [1, 0.85, 0.55][level] ?? 0.35;
  const rivals = faded(RIVALS, crowd);
  return {
    ...colours,
    food: faded(colours.food, (several ? [1, 0.5, 0.15] : [1, 0.9, 0.5, 0.14])[level] ?? 0),
    portal: faded(colours.portal, crowd),
    wall: several ? faded(colours.wall, crowd ** 2) : colours.wall,
    body: several ? [rivals, rivals, rivals, rivals] : colours.body,
  };
}

/** Paints a board from afar, a pixel for each block of cells, at a cost that follows the pixels. */
export class Overview {
  readonly #game: SnakeGame;
  readonly #survey: Survey;
  readonly #buffers = new Map<string, CanvasRenderingContext2D>();
  #row = 0;
  #seenTick: number;
  #staleRows = 0;

  constructor(game: SnakeGame) {
    this.#game = game;
    this.#survey = new Survey(game);
    this.#seenTick = game.tick;
  }

  /** Once a frame, before painting. `thorough` spends more on a map that fills the screen. */
  update(ends: readonly Point[], thorough: boolean): void {
    const { width, height, tick } = this.#game;
    if (Math.abs(tick - this.#seenTick) > NEAR) this.#staleRows = height;
    this.#seenTick = tick;
    for (const { x, y } of ends) {
      const [left, top] = [Math.max(0, x - NEAR), Math.max(0, y - NEAR)];
      this.#survey.refresh({ left, top, right: Math.min(width, x + NEAR), bottom: Math.min(height, y + NEAR) });
    }
    const budget = this.#staleRows > 0 ? (thorough ? LEAP_CELLS : 4 * ROLLING_CELLS) : ROLLING_CELLS;
    const bottom = Math.min(height, this.#row + Math.ceil(budget / width));
    this.#survey.refresh({ left: 0, top: this.#row, right: width, bottom });
    this.#staleRows -= bottom - this.#row;
    this.#row = bottom % height;
  }

  /** `name` keeps each use's buffer apart. A block is at least `leastPixels` wide. */
  paint(
    context: CanvasRenderingContext2D,
    name: string,
    view: Omit<View, "zooming">,
    leastPixels: number,
    colours: Colours,
  ): void {
    const level = Math.max(0, Math.ceil(Math.log2(leastPixels / view.cell)));
    const several = this.#game.snakes.length > 1;
    const blocks = blocksOver(view, level);
    const image = this.#image(name, blocks, level, coloursAt(colours, level, several));
    const [left, top] = [blocks.left << level, blocks.top << level];
    const width = Math.min(this.#game.width, blocks.right << level) - left;
    const height = Math.min(this.#game.height, blocks.bottom << level) - top;
    const { x, y, cell } = view;
    // Small blocks are blended, or their uneven widths on the screen would show as stripes.
    context.imageSmoothingEnabled = cell * 2 ** level < 3;
    context.drawImage(
      image,
      0,
      0,
      width / 2 ** level,
      height / 2 ** level,
      x + left * cell,
      y + top * cell,
      width * cell,
      height * cell,
    );
    context.imageSmoothingEnabled = true;
    if (!several) return;
    const side = Math.max(cell, 1.5 * leastPixels);
    context.fillStyle = liveryColour(0);
    for (const segment of this.#game.snakes[0].body(0, PICKED_OUT)) {
      if (isInView(view, segment)) context.fillRect(x + segment.x * cell, y + segment.y * cell, side, side);
    }
  }

  #image(name: string, blocks: Area, level: number, colours: Colours): HTMLCanvasElement {
    const [width, height] = [blocks.right - blocks.left, blocks.bottom - blocks.top];
    let buffer = this.#buffers.get(name);
    const fits = (have: number, need: number): boolean => have >= need && have <= need * 1.3 + 16;
    if (!buffer || !fits(buffer.canvas.width, width) || !fits(buffer.canvas.height, height)) {
      buffer = offscreen(width + 8, height + 8);
      this.#buffers.set(name, buffer);
    }
    buffer.putImageData(new ImageData(this.#survey.pixels(blocks, level, colours), width, height), 0, 0);
    return buffer.canvas;
  }

  dispose(): void {
    this.#survey.dispose();
  }
}
