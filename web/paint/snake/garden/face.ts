import type { Point } from "../../../engine/index.ts";
import { approach, approachAngle, clamp, TURN } from "../../motion.ts";
import { disc, line, oval, sparkle } from "../../shapes.ts";
import type { Context } from "../../surface.ts";
import type { Skin } from "../skins.ts";
import { GARDEN } from "./palette.ts";

const BLINK = { everyMs: 3700, forMs: 130 };
const FLICK = { everyMs: 2900, forMs: 420 };
const SMILE_MS = 380;
/** The mouth opens for food that is this near, and ahead. */
const BITE_RANGE = 2.1;

interface Expression {
  readonly angle: number;
  /** From the head to the nearest food. */
  readonly toFood: Point | undefined;
  readonly inDanger: boolean;
  readonly dead: boolean;
  readonly dizzy: boolean;
  readonly sinceMealMs: number;
}

/** The head, and its expression, which eases towards each new one. It is painted facing right. */
export class Face {
  #angle: number | undefined;
  #gaze = 0;
  #gape = 0;
  #fright = 0;
  #time: number;
  #smiling = false;
  #dead = false;
  #dizzy = false;

  /** `aheadMs` sets its blinks and flicks apart from another face's. */
  constructor(aheadMs = 0) {
    this.#time = 1000 + aheadMs;
  }

  /** The next update snaps to its angle instead of turning. */
  forgetAngle(): void {
    this.#angle = undefined;
  }

  update({ angle, toFood, inDanger, dead, dizzy, sinceMealMs }: Expression, ms: number): void {
    this.#time += ms;
    this.#angle = approachAngle(this.#angle ?? angle, angle, ms, 18);
    const bearing = toFood && !inDanger ? Math.atan2(toFood.y, toFood.x) : angle;
    const hungry = toFood && !dead && Math.hypot(toFood.x, toFood.y) < BITE_RANGE && Math.cos(bearing - angle) > 0.8;
    this.#gaze = approachAngle(this.#gaze, bearing, ms, 45);
    this.#gape = approach(this.#gape, hungry && !inDanger ? 1 : 0, ms, hungry ? 40 : 22);
    this.#fright = approach(this.#fright, inDanger ? 1 : 0, ms, inDanger ? 20 : 110);
    this.#smiling = sinceMealMs > 0 && sinceMealMs < SMILE_MS && !inDanger && !dizzy;
    this.#dizzy = dizzy;
    this.#dead = dead;
  }

  /** `squash` flattens the head against what it hit. */
  paint(context: Context, { x, y }: Point, skin: Skin, squash: number, size = 1): void {
    const layer = (lift: number, paint: () => void): void => {
      context.save();
      context.translate(x, y - lift * size);
      context.rotate(this.#angle ?? 0);
      context.scale(size * (1 - squash * 0.35), size * (1 + squash * 0.3));
      paint();
      context.restore();
    };
    layer(-0.04, () => this.#paintSkull(context, skin.belly));
    layer(0.02, () => this.#paintTongue(context));
    layer(0.04, () => {
      this.#paintSkull(context, skin.back);
      oval(context, skin.sheen, 0.04, 0, 0.36, 0.24);
      this.#paintSnout(context, skin);
    });
    layer(0.09, () => {
      for (const side of [-1, 1]) this.#paintEye(context, side, skin);
    });
    if ((this.#dead || this.#dizzy) && size > 0.9) this.#paintStars(context, x, y);
  }

  #paintSkull(context: Context, colour: string): void {
    oval(context, colour, -0.03, 0, 0.45, 0.43);
    oval(context, colour, 0.16, 0, 0.36 + this.#gape * 0.1, 0.34 + this.#gape * 0.08);
  }

  #paintSnout(context: Context, skin: Skin): void {
    const gape = this.#gape;
    if (gape > 0.05) {
      oval(context, GARDEN.mouth, 0.44 - gape * 0.05, 0, gape * 0.18, 0.12 + gape * 0.18);
      oval(context, GARDEN.tongue, 0.46, 0, gape * 0.09, gape * 0.12);
      for (const side of [-1, 1]) oval(context, GARDEN.eye, 0.31, side * 0.15, gape * 0.075, gape * 0.04);
    }
    for (const side of [-1, 1]) disc(context, skin.belly, 0.37 - gape * 0.22, side * 0.09, 0.032);
  }

  #paintTongue(context: Context): void {
    const flick = Math.sin(clamp((this.#time % FLICK.everyMs) / FLICK.forMs) * (TURN / 2));
    const out = this.#dead ? 0.55 : flick * (1 - this.#gape);
    if (out < 0.05) return;
    const x = 0.42 + out * 0.32;
    const y = this.#dead ? 0.2 : Math.sin(this.#time / 28) * 0.04;
    line(context, GARDEN.tongue, 0.06, [0.3, 0, x, y, x + 0.1, y - 0.07, x, y, x + 0.1, y + 0.07]);
  }

  #paintEye(context: Context, side: number, skin: Skin): void {
    const [x, y] = [-0.08, side * 0.24];
    const radius = 0.185 + this.#fright * 0.035;
    disc(context, skin.marks, x - 0.015, y, radius + 0.04);
    if (!this.#dead && (this.#smiling || this.#time % BLINK.everyMs < BLINK.forMs)) {
      disc(context, skin.sheen, x, y, radius);
      const arch = this.#smiling ? -0.1 : 0.03;
      line(context, GARDEN.ink, 0.055, [x + 0.04, y - 0.11, x + 0.04 + arch, y, x + 0.04, y + 0.11]);
      return;
    }
    disc(context, GARDEN.eye, x, y, radius);
    if (this.#dead) {
      for (const slant of [-0.08, 0.08]) line(context, GARDEN.ink, 0.06, [x - 0.08, y - slant, x + 0.08, y + slant]);
      return;
    }
    const gaze = this.#dizzy ? (side * this.#time) / 70 : this.#gaze - (this.#angle ?? 0);
    const [pupilX, pupilY] = [x + Math.cos(gaze) * 0.07, y + Math.sin(gaze) * 0.07];
    const pupil = 0.105 + this.#gape * 0.015 - this.#fright * 0.045;
    const light = -(this.#angle ?? 0) - TURN / 3;
    disc(context, GARDEN.ink, pupilX, pupilY, pupil);
    const glint = pupil * 0.5;
    disc(context, GARDEN.eye, pupilX + Math.cos(light) * glint, pupilY + Math.sin(light) * glint, pupil * 0.3);
  }

  #paintStars(context: Context, x: number, y: number): void {
    for (let star = 0; star < 3; star++) {
      const angle = this.#time / 320 + (star / 3) * TURN;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      sparkle(context, GARDEN.cream, x + cos * 0.5, y - 0.55 + sin * 0.16, 0.15 + sin * 0.04);
    }
  }
}
