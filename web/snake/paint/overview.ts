import type { Point, SnakeGame } from "../../engine/index.ts";
import { type Area, blocksOver, type Colours, Survey } from "../../engine/snake/survey.ts";
import type { Rgb } from "../../shell/paint/shapes.ts";
import { offscreen } from "../../shell/paint/surface.ts";
import type { View } from "./view.ts";

/** How many cells of the board are read into the map each frame: usually, and after the snake has leapt. */
const ROLLING_CELLS = 2 ** 20;
const LEAP_CELLS = 2 ** 24;
/** The map is kept exact this far round the head and the tail, where ordinary ticks change it. */
const NEAR = 16;

/** Food fades as blocks grow, since soon every block would hold some. */
function fadeFood(colours: Colours, level: number): Colours {
  const share = [1, 0.9, 0.5, 0.14][level] ?? 0;
  const mix = (channel: 0 | 1 | 2): number =>
    colours.floor[channel] + (colours.food[channel] - colours.floor[channel]) * share;
  const food: Rgb = [mix(0), mix(1), mix(2)];
  return { ...colours, food };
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
    const blocks = blocksOver(view, level);
    const image = this.#image(name, blocks, level, fadeFood(colours, level));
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
