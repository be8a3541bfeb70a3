// Draws sprites and text. Each sprite is rasterised once for a scale, and then only copied.

import { TURN } from "../motion.ts";
import { placed, rect } from "../shapes.ts";
import { type Context, cached, offscreen } from "../surface.ts";
import { type Art, COLOURS } from "./art.ts";
import type { ShooterPainterConfig, ShooterWords } from "./config.ts";
import type { FieldSize } from "./layout.ts";

interface Sprite {
  readonly body: HTMLCanvasElement;
  shadow?: HTMLCanvasElement;
  white?: HTMLCanvasElement;
}

interface Pose {
  readonly angle?: number;
  readonly size?: number;
  /** Narrows it, as when a plane banks. */
  readonly squeeze?: number;
  readonly alpha?: number;
}

interface TextStyle {
  readonly size: number;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
  /** Capitals, spaced out. */
  readonly caption?: boolean;
  /** Longer words are squeezed to this. */
  readonly maxWidth?: number;
}

/** Hangul, kana and Han characters have more strokes than capitals, and blur below this size. */
const DENSE = { letters: /[\u3040-\ud7af]/, leastSize: 11.5 };
const SHADOW = { x: 13, y: 22, size: 0.78, colour: "#020c14", alpha: 0.3 };

/** The context must be set to the field's units. `scale` is device pixels per unit. */
export class Graphics {
  readonly context: Context;
  readonly scale: number;
  readonly field: FieldSize;
  readonly config: ShooterPainterConfig;
  /** For `drawText`. */
  fontFamily = "sans-serif";
  readonly #sprites = new Map<Art, Sprite>();
  #inShadow = false;
  #flash = 0;

  constructor(context: Context, scale: number, field: FieldSize, config: ShooterPainterConfig) {
    this.context = context;
    this.scale = scale;
    this.field = field;
    this.config = config;
  }

  get words(): ShooterWords["shooterHud"] {
    return this.config.words.shooterHud;
  }

  /** Paints a thing about its own centre, whitened by `flash` from 0 to 1. */
  drawAt(x: number, y: number, angle: number, flash: number, paint: () => void): void {
    this.#flash = flash;
    placed(this.context, x, y, 1, angle, paint);
    this.#flash = 0;
  }

  /** Paints only the shadow that the thing casts on the ground far below. Lights and flames cast none. */
  drawShadow(x: number, y: number, angle: number, paint: () => void): void {
    this.#inShadow = true;
    placed(this.context, x + SHADOW.x, y + SHADOW.y, SHADOW.size, angle, paint);
    this.#inShadow = false;
  }

  drawSprite(art: Art, x = 0, y = 0, { angle = 0, size = 1, squeeze = 1, alpha = 1 }: Pose = {}): void {
    if (alpha <= 0 || (this.#inShadow && !art.inked)) return;
    const { context } = this;
    const sprite = cached(this.#sprites, art, (): Sprite => ({ body: rasterise(art, this.scale) }));
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale((size * squeeze) / this.scale, size / this.scale);
    context.globalAlpha *= alpha;
    if (this.#inShadow) {
      sprite.shadow ??= silhouette(sprite.body, SHADOW.colour);
      this.#copy(sprite.shadow, SHADOW.alpha);
    } else {
      this.#copy(sprite.body, 1);
      if (this.#flash > 0 && art.inked) {
        sprite.white ??= silhouette(sprite.body, "#ffffff");
        this.#copy(sprite.white, this.#flash);
      }
    }
    context.restore();
  }

  /** Writes in the page's font, centred on `y`, with a dark edge that keeps it legible over anything. */
  drawText(words: string, x: number, y: number, style: TextStyle): void {
    const { context } = this;
    const { colour = COLOURS.cream, align = "center", caption, maxWidth = 600 } = style;
    const size = DENSE.letters.test(words) ? Math.max(style.size, DENSE.leastSize) : style.size;
    const shown = caption ? words.toLocaleUpperCase() : words;
    context.font = `800 ${size}px ${this.fontFamily}`;
    context.letterSpacing = `${caption ? size * 0.14 : 0}px`;
    context.textAlign = align;
    context.textBaseline = "middle";
    context.lineJoin = "round";
    context.lineWidth = 2 + size * 0.09;
    context.strokeStyle = `${COLOURS.ink}cc`;
    context.strokeText(shown, x, y + size * 0.04, maxWidth);
    context.fillStyle = colour;
    context.fillText(shown, x, y, maxWidth);
  }

  #copy(image: HTMLCanvasElement, alpha: number): void {
    this.context.globalAlpha *= alpha;
    this.context.drawImage(image, -image.width / 2, -image.height / 2);
  }
}

const MARGIN = 3;
const INK_WIDTH = 1.1;

/** Draws the art once, in the middle of a canvas of its own, at `scale` screen pixels to one of the field's. */
export function rasterise({ reach, inked, draw }: Art, scale: number, margin = MARGIN): HTMLCanvasElement {
  const [halfWidth, halfHeight] = reach.map((length) => Math.ceil((length + margin) * scale));
  const context = offscreen(halfWidth * 2, halfHeight * 2);
  context.setTransform(scale, 0, 0, scale, halfWidth, halfHeight);
  draw(context);
  if (inked) {
    const ink = silhouette(context.canvas, "#0c1820");
    const width = INK_WIDTH * scale;
    context.resetTransform();
    context.globalCompositeOperation = "destination-over";
    context.globalAlpha = 0.55;
    for (let angle = 0; angle < TURN; angle += TURN / 8) {
      context.drawImage(ink, Math.cos(angle) * width, Math.sin(angle) * width);
    }
  }
  return context.canvas;
}

export function silhouette(image: HTMLCanvasElement, colour: string): HTMLCanvasElement {
  const context = offscreen(image.width, image.height);
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  rect(context, colour, 0, 0, image.width, image.height);
  return context.canvas;
}
