// A snake in the garden: its body and face, animated by what happens to it.

import type { Food, Point, SnakeEvent } from "../../../engine/index.ts";
import { scatter, smooth, spring } from "../../motion.ts";
import { blend, rgbOf } from "../../shapes.ts";
import type { Context, Surface } from "../../surface.ts";
import { angleOf, moved } from "../directions.ts";
import { FOODS } from "../foods.ts";
import type { Frame } from "../frame.ts";
import { isFlip } from "../moves.ts";
import { type Skin, skinOf } from "../skins.ts";
import type { ShownGame } from "../turned.ts";
import { type Bulge, paintBody } from "./body.ts";
import { Face } from "./face.ts";
import { narrowing, type SnakeShape, Spine, shapeOf } from "./spine.ts";

const DRAIN_MS = 700;
/** How much shows through a ghost's body. Its head stays solid, so that it is never lost. */
const SEE_THROUGH = 0.62;
/** A dead snake that has left the board shrivels in this time. Its cells are free already, so it is brief. */
export const LEAVE_MS = 300;
/** With more snakes than this in view, all but the viewer's are drawn in coarser steps. */
const MOST_FINE_SNAKES = 6;

type Tones = Omit<Skin, "pattern">;

/** What a skin turns towards in death, after poison, and as a ghost. */
const ASH: Tones = { back: "#a8a084", belly: "#706a5a", sheen: "#bab399", marks: "#8a826b" };
const SICKLY: Tones = { back: "#a45be0", belly: "#66289e", sheen: "#bb82ec", marks: "#c6f53c" };
const PALLOR: Tones = { back: "#eef4ff", belly: "#b9cdf5", sheen: "#ffffff", marks: "#93a8d6" };

function tinted(skin: Skin, towards: Tones, amount: number): Skin {
  if (amount === 0) return skin;
  const tone = (part: keyof Tones): string => blend(rgbOf(skin[part]), rgbOf(towards[part]), amount);
  return { ...skin, back: tone("back"), belly: tone("belly"), sheen: tone("sheen"), marks: tone("marks") };
}

function nearest(foods: readonly Point[], from: Point): Point | undefined {
  let best: Point | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const food of foods) {
    const [x, y] = [food.x + 0.5 - from.x, food.y + 0.5 - from.y];
    if (x * x + y * y < least) [best, least] = [{ x, y }, x * x + y * y];
  }
  return best;
}

/** One snake for as long as it is in view: its face, its animation, and its last shape once it has left the board. */
export class AnimatedSnake {
  readonly animation = new SnakeAnimation();
  readonly #index: number;
  readonly #face: Face;
  #shape: SnakeShape | undefined;

  constructor(index: number) {
    this.#index = index;
    // So that they do not all blink together.
    this.#face = new Face(index && scatter(index, 0) * 10_000);
  }

  react(event: SnakeEvent, game: ShownGame): void {
    this.animation.react(event, game);
    if (isFlip(event)) this.#face.forgetAngle();
  }

  get isLeaving(): boolean {
    return this.animation.sinceImpactMs < LEAVE_MS;
  }

  /** The cells in view that it covered when it was last painted, head first. */
  get cells(): Point[] {
    return this.#shape?.front.cells() ?? [];
  }

  paint(context: Context, frame: Frame, foods: readonly Point[], ghostAmount: number): void {
    const { game, view, progress, visibleSnakes } = frame;
    const { animation } = this;
    const { alive, onBoard, direction } = game.snakes[this.#index];
    const lunge = alive ? 0 : animation.lunge;
    if (onBoard) this.#shape = shapeOf(frame, this.#index, Math.max(0, -lunge));
    else if (!this.isLeaving) this.#shape = undefined;
    if (!this.#shape) return;

    const spine = this.#shape.front;
    const head = moved(spine.at(spine.head), direction, Math.max(0, lunge));
    this.#updateFace(frame, nearest(animation.bitten ? [animation.bitten] : foods, head));
    const skin = this.#tint(frame.skinOf(this.#index), alive, onBoard, ghostAmount);
    const left = onBoard ? 1 : 1 - (Math.max(0, animation.sinceImpactMs) / LEAVE_MS) ** 2;
    context.save();
    if (game.wrap || spine.leaps || this.#shape.coils) {
      context.beginPath();
      context.rect(0, 0, game.width, game.height);
      context.clip();
    }
    const style = {
      bulges: animation.bulges(game.tick - 1 + (alive ? progress : 0), spine.length),
      girth: left,
      coarse: this.#index !== frame.cache.ownSnake && visibleSnakes.length > MOST_FINE_SNAKES,
      shadow: frame.looks.world.solidShadow,
      cellsInView: (view.right - view.left) * (view.bottom - view.top),
      opacity: 1 - ghostAmount * SEE_THROUGH,
    };
    if (frame.twists) frame.twists.paintBody(context, frame, { index: this.#index, shape: this.#shape, skin, style });
    else paintBody(context, this.#shape, skin, style);
    for (const strand of spine.strands) {
      const size = left * animation.headSize * narrowing(strand, spine.head);
      if (strand.from !== spine.head || size <= 0) continue;
      const at = { x: head.x + strand.shift.x, y: head.y + strand.shift.y };
      this.#face.paint(context, at, skin, animation.squash, size);
    }
    context.restore();
  }

  #updateFace({ game, queuedTurn, ms }: Frame, toFood: Point | undefined): void {
    const { alive, direction } = game.snakes[this.#index];
    const { sinceImpactMs, sinceBiteMs, sickness } = this.animation;
    const turn = alive ? queuedTurn(this.#index) : undefined;
    const inDanger = alive && game.status === "running" && !game.safeMoves(this.#index).includes(turn ?? direction);
    // A pressed turn shows at once as a glance, and the head comes round fully when the tick takes it.
    const angle = angleOf(direction) + (turn ? Math.sin(angleOf(turn) - angleOf(direction)) * 0.6 : 0);
    const dead = !alive && sinceImpactMs >= 0;
    // Where the tail has a sleeping face, a smile with shut eyes would leave no telling which end is the head.
    const sinceMealMs = game.options.flipping ? 0 : sinceBiteMs;
    this.#face.update({ angle, toFood, inDanger, dead, dizzy: sickness > 0.3, sinceMealMs }, ms);
  }

  #tint(own: Skin, alive: boolean, onBoard: boolean, ghostAmount: number): Skin {
    const { sinceImpactMs, sickness } = this.animation;
    if (!alive) return tinted(own, ASH, smooth(sinceImpactMs / (onBoard ? DRAIN_MS : LEAVE_MS)));
    return sickness > 0 ? tinted(own, SICKLY, sickness * 0.85) : tinted(own, PALLOR, ghostAmount * 0.3);
  }
}

const SWATCH = { shortest: 2, longest: 5, height: 1.1 };

/** A short snake that fills the surface, for scoreboards. It looks best about three times as wide as high. */
export function paintSwatch({ context, width, height }: Surface, index: number): void {
  const cell = Math.min(height / SWATCH.height, width / SWATCH.shortest);
  const length = Math.min(SWATCH.longest, width / cell);
  const cells = Array.from({ length: SWATCH.longest }, (_, i) => ({ x: -i, y: 0 }));
  const spine = new Spine(cells, { x: 1, y: 0 }, 0, length - 0.8);
  context.save();
  context.clearRect(0, 0, width, height);
  context.translate((width + length * cell) / 2 - 1.08 * cell, (height - cell) / 2 + 0.02 * cell);
  context.scale(cell, cell);
  paintBody(context, { front: spine }, skinOf(index), { bulges: [], girth: 1, opacity: 1 });
  new Face().paint(context, spine.at(0), skinOf(index), 0);
  context.restore();
}

/** The game eats a food at the start of a tick, but the drawn mouth reaches it this far through. */
export const BITE_AT = 0.5;
export const IMPACT_MS = 45;
const SWALLOW_CELLS_PER_TICK = 1.5;
const LONGEST_SWALLOW = 60;
const SICK_MS = 1300;
const POP_MS = 380;
const NEVER = Number.NEGATIVE_INFINITY;

/** The timers of one snake's animations: biting, swallowing, sickness, reappearing and crashing. */
class SnakeAnimation {
  time = 0;
  #bite: { readonly food: Food; readonly at: number } | undefined;
  #diedAt = NEVER;
  #poisonedAt = NEVER;
  #poppedAt = NEVER;
  #mealTicks: number[] = [];

  react(event: SnakeEvent, game: ShownGame): void {
    if (event.type === "ate") this.#eat(event, game);
    else if (event.type === "died") this.#diedAt = this.time;
    else if (event.type === "returned" || event.type === "flipped") this.#pop();
  }

  #eat(food: Food, { tick, tickMs }: ShownGame): void {
    this.#bite = { food, at: this.time + tickMs * BITE_AT };
    this.#mealTicks = this.#mealTicks.filter((meal) => (tick - meal) * SWALLOW_CELLS_PER_TICK < LONGEST_SWALLOW);
    if (food.kind === "flip") this.#pop();
    else if (FOODS[food.kind].harmful) this.#poisonedAt = this.#bite.at;
    else if (!FOODS[food.kind].shedsTail) this.#mealTicks.push(tick);
  }

  /** The head has appeared somewhere new. */
  #pop(): void {
    this.#poppedAt = this.time;
    this.#mealTicks = [];
  }

  /** The food that the rules have taken and the mouth has yet to reach. */
  get bitten(): Food | undefined {
    return this.sinceBiteMs <= 0 ? this.#bite?.food : undefined;
  }

  get sinceBiteMs(): number {
    return this.time - (this.#bite?.at ?? NEVER);
  }

  /** Negative while the head is still lunging, and endless if the death was never seen. */
  get sinceImpactMs(): number {
    return this.time - this.#diedAt - IMPACT_MS;
  }

  /** 0 to 1. */
  get sickness(): number {
    const ms = this.time - this.#poisonedAt;
    return smooth(ms / 90) * smooth((2 * (SICK_MS - ms)) / SICK_MS);
  }

  /** It starts large enough to be found at once, since the player steers from there in the next tick. */
  get headSize(): number {
    return 0.5 + 0.5 * spring((this.time - this.#poppedAt) / POP_MS);
  }

  /** How far a dying head is from its cell's centre: it lunges into the obstacle and is thrown back. */
  get lunge(): number {
    const ms = this.sinceImpactMs;
    return ms < 0 ? 0.26 * (1 + ms / IMPACT_MS) : 0.26 - 0.42 * smooth(ms / 260);
  }

  get squash(): number {
    const ms = this.sinceImpactMs;
    return ms < 0 || ms > 700 ? 0 : Math.exp(-ms / 130) * Math.cos(ms / 45);
  }

  /** The swellings of swallowed food and of a crash. `tick` may be fractional. */
  bulges(tick: number, length: number): Bulge[] {
    const reach = Math.min(length + 1, LONGEST_SWALLOW);
    const meals = this.#mealTicks.map((mealTick) => (tick - mealTick + 1 - BITE_AT) * SWALLOW_CELLS_PER_TICK);
    const bulges = meals.map((behind) => ({
      behind,
      size: smooth(behind + 0.5) * smooth(((reach - behind) * 2) / reach),
    }));
    const shock = this.sinceImpactMs / 28;
    if (shock > 0) bulges.push({ behind: shock, size: 1 - shock / 20 });
    return bulges.filter(({ size }) => size > 0);
  }
}
