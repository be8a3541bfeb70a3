// The scrolling ground and the clouds over it.

import { scatter, smooth } from "../motion.ts";
import { disc, rect } from "../shapes.ts";
import { type Context, cached, offscreen } from "../surface.ts";
import { rasterise, silhouette } from "./graphics.ts";
import type { FieldSize } from "./layout.ts";
import { GROUND_WIDTH, TERRAINS, type Terrain } from "./terrains.ts";

/** In the screen's pixels, so that strips meet without a seam, and low enough to draw one within a frame. */
const STRIP_HEIGHT = 64;
/** Drawn beyond the field's edges, for a shake to show. */
const OVERHANG = 10;
/** Clouds are nearer than the ground, so they pass faster. */
const CLOUD_LAYERS = [
  { speed: 1.55, gap: 250, size: 0.8 },
  { speed: 2.3, gap: 470, size: 1.35 },
];
const CLOUD_SHAPES = 3;

/** One stage's scenery at one scale. It is drawn a strip at a time as it comes into view, and then only copied. */
class StageBackground {
  readonly stage: number;
  readonly scale: number;
  readonly #field: FieldSize;
  readonly #terrain: Terrain;
  readonly #strips = new Map<number, HTMLCanvasElement>();
  readonly #clouds = new Map<number, HTMLCanvasElement>();

  constructor(stage: number, scale: number, field: FieldSize) {
    this.stage = stage;
    this.scale = scale;
    this.#field = field;
    this.#terrain = TERRAINS[stage - 1];
  }

  /** The context is in the screen's pixels, from the field's corner: whole-pixel copies are the fastest. */
  paintLand(context: Context, scroll: number): void {
    const overhang = Math.ceil(OVERHANG * this.scale);
    const shift = Math.round(scroll * this.scale);
    const first = Math.floor((-shift - overhang) / STRIP_HEIGHT);
    const last = Math.floor((this.#field.height * this.scale + overhang - shift) / STRIP_HEIGHT);
    for (const index of this.#strips.keys()) if (index < first || index > last) this.#strips.delete(index);
    for (let index = first; index <= last; index++) {
      const strip = cached(this.#strips, index, () => this.#strip(index, overhang));
      context.drawImage(strip, -overhang, index * STRIP_HEIGHT + shift);
    }
  }

  paintClouds(context: Context, scroll: number): void {
    for (const [layer, { speed, gap, size }] of CLOUD_LAYERS.entries()) {
      const flown = scroll * speed;
      for (let n = Math.floor((flown - this.#field.height - 100) / gap); n * gap < flown + 100; n++) {
        const seed = layer * CLOUD_SHAPES + Math.floor(scatter(n, layer + 7) * CLOUD_SHAPES);
        const cloud = cached(this.#clouds, seed, () => this.#cloud(seed, size));
        const x = scatter(n, layer) * this.#field.width * this.scale - cloud.width / 2;
        context.drawImage(cloud, Math.round(x), Math.round((flown - n * gap) * this.scale - cloud.height / 2));
      }
    }
  }

  #strip(index: number, overhang: number): HTMLCanvasElement {
    const { scale } = this;
    const context = offscreen(this.#field.width * scale + overhang * 2, STRIP_HEIGHT);
    rect(context, this.#terrain.base, 0, 0, context.canvas.width, STRIP_HEIGHT);
    const unseen = ((GROUND_WIDTH - this.#field.width) / 2) * scale;
    context.setTransform(scale, 0, 0, scale, overhang - unseen, -index * STRIP_HEIGHT);
    this.#terrain.draw({ context, top: (index * STRIP_HEIGHT) / scale, bottom: ((index + 1) * STRIP_HEIGHT) / scale });
    return context.canvas;
  }

  #cloud(seed: number, size: number): HTMLCanvasElement {
    const { colour, alpha } = this.#terrain.cloud;
    const draw = (context: Context): void => {
      for (let puff = 0; puff < 14; puff++) {
        const across = puff / 6.5 - 1;
        const radius = (11 + scatter(seed, puff) * 12) * (1.45 - Math.abs(across) * 0.8);
        disc(context, "#fff", across * 74, (scatter(puff, seed + 40) - 0.5) * 34 * (1.2 - Math.abs(across)), radius);
      }
    };
    const shape = silhouette(rasterise({ reach: [92, 54], draw }, this.scale * size), colour);
    const context = offscreen(shape.width, shape.height);
    context.globalAlpha = alpha;
    context.drawImage(shape, 0, 0);
    context.globalAlpha = alpha * 0.7;
    context.drawImage(shape, shape.width * 0.1, shape.height * 0.08, shape.width * 0.74, shape.height * 0.7);
    return context.canvas;
  }
}

const CHANGE_MS = 1200;

/** The ground of the stage being flown, which dissolves into that of the next. */
export class Background {
  readonly #field: FieldSize;
  #ground: StageBackground | undefined;
  #leaving: StageBackground | undefined;
  #changeMs = 0;
  #cuts = false;

  constructor(field: FieldSize) {
    this.#field = field;
  }

  /** The next frame shows its stage at once. */
  cut(): void {
    this.#cuts = true;
  }

  paintLand(context: Context, stage: number, scale: number, scroll: number, ms: number): void {
    if (this.#ground?.stage !== stage || this.#ground.scale !== scale) {
      this.#leaving = this.#ground?.scale === scale ? this.#ground : undefined;
      this.#ground = new StageBackground(stage, scale, this.#field);
      this.#changeMs = 0;
    }
    this.#changeMs += ms;
    if (this.#cuts || this.#changeMs >= CHANGE_MS) this.#leaving = undefined;
    this.#cuts = false;
    this.#leaving?.paintLand(context, scroll);
    context.globalAlpha = this.#arrived;
    this.#ground.paintLand(context, scroll);
    context.globalAlpha = 1;
  }

  paintClouds(context: Context, scroll: number): void {
    context.globalAlpha = 1 - this.#arrived;
    this.#leaving?.paintClouds(context, scroll);
    context.globalAlpha = this.#arrived;
    this.#ground?.paintClouds(context, scroll);
    context.globalAlpha = 1;
  }

  get #arrived(): number {
    return this.#leaving ? smooth(this.#changeMs / CHANGE_MS) : 1;
  }
}
