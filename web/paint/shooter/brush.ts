import type { Art } from "./art/plates.ts";
import { COLOURS } from "./art/tones.ts";
import { render, silhouette } from "./sprites.ts";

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

/** Stamps art on a context that is set to the field's units, from sprites kept at one scale. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly scale: number;
  /** For `write`. */
  fontFamily = "sans-serif";
  readonly #sprites = new Map<Art, Sprite>();
  #casting = false;
  #flash = 0;

  constructor(context: CanvasRenderingContext2D, scale: number) {
    this.context = context;
    this.scale = scale;
  }

  /** Paints a thing about its own centre, whitened by `flash` from 0 to 1. */
  place(x: number, y: number, angle: number, flash: number, paint: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    this.#flash = flash;
    paint();
    this.#flash = 0;
    context.restore();
  }

  /** Paints only the shadow that the thing casts on the ground far below. Lights and flames cast none. */
  cast(x: number, y: number, angle: number, paint: () => void): void {
    this.#casting = true;
    this.place(x + SHADOW.x, y + SHADOW.y, angle, 0, () => {
      this.context.scale(SHADOW.size, SHADOW.size);
      paint();
    });
    this.#casting = false;
  }

  stamp(art: Art, x = 0, y = 0, { angle = 0, size = 1, squeeze = 1, alpha = 1 }: Pose = {}): void {
    if (alpha <= 0 || (this.#casting && !art.inked)) return;
    const { context } = this;
    const sprite = this.#spriteOf(art);
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale((size * squeeze) / this.scale, size / this.scale);
    context.globalAlpha *= alpha;
    if (this.#casting) {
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
  write(words: string, x: number, y: number, style: TextStyle): void {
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

  #spriteOf(art: Art): Sprite {
    const sprite = this.#sprites.get(art) ?? { body: render(art, this.scale) };
    this.#sprites.set(art, sprite);
    return sprite;
  }
}
