import { BulletKind, FIXED_ONE } from "../../../assembly/shooter/layout.ts";
import type { Point } from "../../engine/point.ts";
import type { BulletView } from "../../engine/shooter/read.ts";
import type { Enemy } from "../../engine/shooter/types.ts";
import { TURN } from "../motion.ts";
import { disc, line, oval } from "../shapes.ts";
import type { Context } from "../surface.ts";
import { type Art, drawing } from "./art.ts";
import { rasterise } from "./graphics.ts";
import { SpriteBatch } from "./sprite-batch.ts";

const PINK = "#ff2fa8";
const RIM = "#30021f";
/** A long bullet has a sprite for each of this many headings, because turning one as it is copied is slow. */
const HEADINGS = 64;
/** A batch's cost follows the canvas's size, so it pays off once there is a bullet per this many pixels. */
const PIXELS_A_BULLET = 1500;
const SMALLEST_BATCH = 400;

function ball(across: number, along: number, core: number): Art {
  return drawing(across + 1.3, along + 1.3, (context) => {
    oval(context, RIM, 0, 0, across + 1.3, along + 1.3);
    oval(context, PINK, 0, 0, across, along);
    oval(context, "#ffffff", 0, 0, across * core, along * core);
  });
}

function tracer(colour: string, width: number, length: number): Art {
  return drawing(width / 2, length + width / 2, (context) => {
    // Only the tip is bright, or a stream of them would make a whole lane flicker.
    line(context, `${colour}10`, width * 0.7, [0, -length, 0, 0]);
    oval(context, `${colour}38`, 0, length * 0.25, width / 2.4, length * 0.75);
    oval(context, colour, 0, length * 0.7, width / 5.5, length * 0.28);
  });
}

/** Each points down. */
const LOOKS: Record<BulletKind, Art> = {
  [BulletKind.shot]: tracer("#ffcf56", 4.6, 10),
  [BulletKind.wing]: tracer("#8feaff", 3.6, 7),
  [BulletKind.pellet]: ball(4, 4, 0.55),
  [BulletKind.orb]: ball(7.4, 7.4, 0.6),
  [BulletKind.needle]: ball(3.2, 9, 0.52),
};

const BLACK_SHOT = drawing(2, 7, (context) => line(context, "#000", 4, [0, -5, 0, 5]));
const BLACK_PELLET = drawing(4, 4, (context) => disc(context, "#000", 0, 0, 4));

interface BulletSprite {
  readonly image: HTMLCanvasElement;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Whether a bullet at this place on the field is left out. */
type Cover = (x: number, y: number) => boolean;

/** In the field's pixels: how far a boss's cover reaches beyond its body, and how far the ship sees into it. */
const COVER = { margin: 18, sight: 90 };

/** Bullets are so dense round a boss that they would flash, so there they show only to a ship that comes near. */
export function coverOf(boss: Enemy, ship: Point): Cover {
  return (x, y) =>
    Math.abs(x - boss.x) < boss.halfWidth + COVER.margin &&
    Math.abs(y - boss.y) < boss.halfHeight + COVER.margin &&
    Math.hypot(x - ship.x, y - ship.y) > COVER.sight;
}

/** Paints bullets by the thousand: each is one copy of a ready sprite, to whole pixels. */
export class BulletPainter {
  readonly #scale: number;
  readonly #looks: readonly Art[];
  readonly #sprites: (BulletSprite | undefined)[];
  #batch: SpriteBatch | undefined;

  /** `scale` is the screen's pixels in one of the field's. `black` is the look of `original`. */
  constructor(scale: number, black = false) {
    this.#scale = scale;
    this.#looks = Object.values(LOOKS).map((look, kind) => {
      if (!black) return look;
      return kind === BulletKind.shot ? BLACK_SHOT : BLACK_PELLET;
    });
    this.#sprites = new Array(this.#looks.length * HEADINGS).fill(undefined);
  }

  /** The context is in the screen's pixels, from the field's corner. `progress` runs from the tick before to the last. */
  paint(context: Context, pools: readonly BulletView[], progress = 1, covers?: Cover): void {
    const toScreen = this.#scale / FIXED_ONE;
    const back = 1 - progress;
    const long = this.#looks.map(({ reach }) => reach[0] !== reach[1]);
    const bullets = pools.reduce((sum, { count }) => sum + count, 0);
    const batch = this.#batchFor(bullets, context.canvas);
    const { e: left, f: top } = context.getTransform();
    for (const { count, x, y, dx, dy, kind } of pools) {
      for (let i = 0; i < count; i++) {
        if (covers?.(x[i] / FIXED_ONE, y[i] / FIXED_ONE)) continue;
        const heading = long[kind[i]] ? Math.round((Math.atan2(-dx[i], dy[i]) / TURN) * HEADINGS) & (HEADINGS - 1) : 0;
        const sprite = this.#sprites[kind[i] * HEADINGS + heading] ?? this.#make(kind[i], heading);
        const across = (x[i] - dx[i] * back) * toScreen - sprite.halfWidth;
        const down = (y[i] - dy[i] * back) * toScreen - sprite.halfHeight;
        if (batch) batch.add(sprite.image, Math.round(across + left), Math.round(down + top));
        else context.drawImage(sprite.image, Math.round(across), Math.round(down));
      }
    }
    batch?.flush(context);
  }

  #batchFor(bullets: number, { width, height }: HTMLCanvasElement): SpriteBatch | undefined {
    if (bullets < Math.max(SMALLEST_BATCH, (width * height) / PIXELS_A_BULLET)) return undefined;
    if (this.#batch?.width !== width || this.#batch.height !== height) {
      const longest = Math.max(...this.#looks.flatMap(({ reach }) => reach));
      this.#batch = new SpriteBatch(width, height, Math.ceil(longest * this.#scale + 1) * 2);
    }
    return this.#batch;
  }

  #make(kind: number, heading: number): BulletSprite {
    const look = this.#looks[kind];
    const angle = (heading / HEADINGS) * TURN;
    const [across, along] = look.reach;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const draw = (context: Context): void => {
      context.rotate(angle);
      look.draw(context);
    };
    const reach = [Math.hypot(across * cos, along * sin), Math.hypot(across * sin, along * cos)] as const;
    const image = rasterise({ reach, draw }, this.#scale, 0);
    const sprite = { image, halfWidth: image.width / 2, halfHeight: image.height / 2 };
    this.#sprites[kind * HEADINGS + heading] = sprite;
    return sprite;
  }
}
