import { lerp, TURN } from "../motion.ts";
import type { Preferences } from "../painter.ts";
import { blend, disc, type Rgb } from "../shapes.ts";

const MOST_PIECES = 420;
/** A flame cools through these. */
const HEAT: readonly Rgb[] = [
  [255, 250, 225],
  [255, 214, 92],
  [255, 150, 44],
  [226, 88, 40],
  [84, 60, 58],
];
const STEPS = 24;
const FLAME = Array.from({ length: STEPS }, (_, step) => {
  const place = (step / STEPS) * (HEAT.length - 1);
  return blend(HEAT[Math.floor(place)], HEAT[Math.floor(place) + 1], place % 1);
});

interface Piece {
  readonly shape: "smoke" | "debris" | "flame";
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly size: number;
  readonly lifeMs: number;
  readonly colour: string;
  ageMs: number;
}

/** Flames, smoke and wreckage. Only for show, so it draws on `Math.random`. */
export class Fire {
  readonly #preferences: Preferences;
  #pieces: Piece[] = [];

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  /** `size` is about the radius of what blew up, and `colour` that of its paint. */
  explode(x: number, y: number, size: number, colour: string, delayMs = 0): void {
    const scatter = (shape: Piece["shape"], count: number, reach: number, bulk: number, lifeMs: number): void => {
      for (let n = 0; n < count; n++) {
        const angle = ((n + Math.random()) / count) * TURN;
        const distance = reach * lerp(0.45, 1, Math.random());
        this.#add({
          shape,
          x,
          y,
          dx: Math.cos(angle) * distance,
          dy: Math.sin(angle) * distance,
          size: bulk * lerp(0.6, 1, Math.random()),
          lifeMs: lifeMs * lerp(0.7, 1, Math.random()),
          colour: n % 3 ? colour : "#2b3944",
          ageMs: -delayMs,
        });
      }
    };
    const slow = 0.75 + size / 50;
    if (!this.#preferences.reducedMotion) {
      scatter("smoke", 5, size * 1.5, size * 0.8, 850 * slow);
      scatter("debris", 7, size * 3.6, 2.4 + size * 0.1, 720 * slow);
      scatter("flame", 7, size * 1.25, size * 0.72, 430 * slow);
    }
    scatter("flame", 1, 0, size * 1.2, 300 * slow);
  }

  /** One lick of flame and its smoke, left behind by something that burns as it flies. */
  smoulder(x: number, y: number, size: number): void {
    if (this.#preferences.reducedMotion) return;
    const puff = { x, y, dx: (Math.random() - 0.5) * 14, colour: "", ageMs: 0 };
    this.#add({ ...puff, shape: "smoke", dy: -size * 9, size: size * 1.4, lifeMs: 650 });
    this.#add({ ...puff, shape: "flame", dy: -size * 3, size, lifeMs: 300 });
  }

  paint(context: CanvasRenderingContext2D, ms: number): void {
    for (const piece of this.#pieces) piece.ageMs += ms;
    this.#pieces = this.#pieces.filter(({ ageMs, lifeMs }) => ageMs < lifeMs);
    for (const layer of ["smoke", "debris", "flame"]) {
      for (const piece of this.#pieces) if (piece.shape === layer && piece.ageMs >= 0) paintPiece(context, piece);
      context.globalAlpha = 1;
    }
  }

  #add(piece: Piece): void {
    if (this.#pieces.length < MOST_PIECES) this.#pieces.push(piece);
  }
}

function paintPiece(context: CanvasRenderingContext2D, piece: Piece): void {
  const { shape, dx, dy, size, ageMs, lifeMs, colour } = piece;
  const age = ageMs / lifeMs;
  const flown = 1 - (1 - age) ** 3;
  const [x, y] = [piece.x + dx * flown, piece.y + dy * flown];
  if (shape === "smoke") {
    context.globalAlpha = 0.42 * (1 - age);
    disc(context, "#3a4048", x, y + age * 14, size * (0.4 + flown * 0.7));
  } else if (shape === "flame") {
    const radius = size * Math.min(0.5 + age * 4, 1) * (1 - age ** 2.5);
    const step = Math.floor(age * STEPS);
    disc(context, FLAME[Math.min(STEPS - 1, step + 4)], x, y, radius);
    disc(context, FLAME[Math.max(0, step - 3)], x - dx * 0.1 * flown, y - dy * 0.1 * flown, radius * 0.66);
  } else {
    const [spin, reach] = [dx + age * dy * 0.25, size * (1 - age ** 3)];
    context.fillStyle = colour;
    context.beginPath();
    for (const corner of [0, 2.3, 3.6]) {
      context.lineTo(x + Math.cos(spin + corner) * reach, y + age * age * 26 + Math.sin(spin + corner) * reach);
    }
    context.fill();
  }
}
